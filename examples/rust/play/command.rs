//! What a player can type besides a move or a throw, in either language.

use xadrez_sorte::Language;

pub(crate) enum Command<'a> {
    Help,
    Board,
    Danger,
    Hint,
    Undo,
    /// To this file, or else to the last one.
    Save(&'a str),
    Resign,
    Quit,
}

impl Command<'_> {
    pub(crate) fn parse(line: &str) -> Option<Command<'_>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (word.to_lowercase().as_str(), rest.trim().trim_matches(['"', '\''])) {
            ("save" | "salvar", file) => Command::Save(file),
            ("help" | "ajuda" | "h" | "?", "") => Command::Help,
            ("board" | "tabuleiro", "") => Command::Board,
            ("danger" | "perigo", "") => Command::Danger,
            ("hint" | "dica", "") => Command::Hint,
            ("undo" | "desfazer" | "u", "") => Command::Undo,
            ("resign" | "desistir", "") => Command::Resign,
            ("quit" | "exit" | "sair" | "q", "") => Command::Quit,
            _ => return None,
        })
    }
}

pub(crate) fn help(language: Language) -> String {
    tr!(language,
        en: "\
Capture the king or every enemy piece, or take your king to the far rank.
The dice say how to move. A pawn on the far rank brings a new piece in.

  e1e3, Nf3, @b1  a move or a placement, or else its number in the list
  3+4, 3 4, 7     a throw of real dice, when one is asked for
  hint            what the computer would play
  danger          show or hide what the opponent can reach
  undo            go back to the previous question
  board           show the board again
  save FILE       save the game; go on with it later with --resume FILE
  resign, quit",
        pt: "\
Capture o rei ou todas as peças adversárias, ou leve o seu rei à última fileira.
Os dados dizem como andar. Um peão na última fileira traz uma peça nova.

  e1e3, Cf3, @b1  um movimento ou uma colocação, ou então o número na lista
  3+4, 3 4, 7     a pontuação de dados de verdade, quando for pedida
  dica            o que o computador jogaria
  perigo          mostra ou esconde o que o adversário alcança
  desfazer        volta à pergunta anterior
  tabuleiro       mostra o tabuleiro de novo
  salvar ARQUIVO  salva o jogo; continue depois com --resume ARQUIVO
  desistir, sair")
}
