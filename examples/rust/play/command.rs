//! What a player can type besides a move or a throw, in either language.

use xadrez_sorte::{HouseRules, Language, Localize, Sum, Viewer};

pub(crate) enum Command<'a> {
    Help,
    Rules,
    Board,
    Danger,
    DangerMap,
    Hint,
    Review,
    /// The turn with this number, again.
    Try(&'a str),
    Back,
    Undo,
    Redo,
    /// To this file, or else to the last one.
    Save(&'a str),
    /// For one side, or for whoever is asked.
    Resign(Viewer),
    Quit,
}

impl Command<'_> {
    pub(crate) fn parse(line: &str) -> Option<Command<'_>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (word.to_lowercase().as_str(), rest.trim().trim_matches(['"', '\''])) {
            ("save" | "salvar", file) => Command::Save(file),
            ("help" | "ajuda" | "h" | "?", "") => Command::Help,
            ("rules" | "regras" | "dice" | "dados", "") => Command::Rules,
            ("board" | "tabuleiro", "") => Command::Board,
            ("danger" | "perigo", "") => Command::Danger,
            ("map" | "mapa", "") => Command::DangerMap,
            ("try" | "tentar", turn) => Command::Try(turn.rsplit(' ').next().unwrap_or(turn)),
            ("back" | "voltar", "") => Command::Back,
            ("hint" | "dica", "") => Command::Hint,
            ("review" | "análise" | "analise", "") => Command::Review,
            ("undo" | "desfazer" | "u", "") => Command::Undo,
            ("redo" | "refazer", "") => Command::Redo,
            ("resign" | "desistir", "") => Command::Resign(Viewer::Table),
            ("resign" | "desistir", side) => Command::Resign(Viewer::Side(side.parse().ok()?)),
            ("quit" | "exit" | "sair" | "q", "") => Command::Quit,
            _ => return None,
        })
    }
}

pub(crate) fn help(language: Language) -> String {
    tr!(language,
        en: "\
You can type:
  e1e3, Nf3, @b1  a move or where a new piece goes, or else its number in the list
  3+4, 3 4, 7     a throw of real dice, when one is asked for
  rules           how to play, and what each throw means
  hint            what the computer would play, and why
  danger          show or hide which pieces and moves are in danger
  map             the danger on every square
  review          your best move so far, and the ones to learn from
  try TURN, back  choose again at an earlier turn, or return to the game
  undo, redo      take back your last move or throw of real dice, or restore it
  board           show the board again
  save FILE       save the game; go on with it later with --resume FILE
  resign [SIDE]   give up, for yourself or for white or black
  quit",
        pt: "\
Você pode digitar:
  e1e3, Cf3, @b1     uma jogada ou a casa da peça nova, ou então o número na lista
  3+4, 3 4, 7        quanto saiu nos dados de verdade, quando o jogo perguntar
  regras             como se joga, e o que cada número dos dados quer dizer
  dica               o que o computador jogaria, e por quê
  perigo             mostra ou esconde quais peças e jogadas correm perigo
  mapa               o perigo em todas as casas
  análise            a sua melhor jogada até aqui, e as que ensinam algo
  tentar LANCE       escolhe de novo em um lance que já passou
  voltar             volta dessa tentativa para a partida
  desfazer, refazer  desfaz a sua última jogada ou os últimos dados de verdade, ou os traz de volta
  tabuleiro          mostra o tabuleiro de novo
  salvar ARQUIVO     salva o jogo; continue depois com --resume ARQUIVO
  desistir [LADO]    desiste, por você ou pelas brancas ou pretas
  sair")
}

pub(crate) fn rules(rules: HouseRules, language: Language) -> String {
    let knight = match rules.contains(HouseRules::FREE_KNIGHT) {
        true => tr!(language,
            en: "The knight makes any L on H1, H2, V1 or V2.",
            pt: "O cavalo faz qualquer L com H1, H2, V1 ou V2."),
        false => tr!(language,
            en: "The knight's L has the leg that H1, H2, V1 or V2 names.",
            pt: "O L do cavalo tem a perna que H1, H2, V1 ou V2 diz."),
    };
    let row = |sum: Sum| {
        let (code, piece) = (sum.movement(), sum.promotion().describe(language).to_string());
        format!("\n{sum:>4}  {piece:<8} {code}  {}", code.describe(language))
    };
    let table = Sum::ALL.map(row).concat();
    tr!(language,
        en: "\
To win, capture the king or every enemy piece on the board, or take your king to the other end.

The dice say how to move, and you choose the piece. If you can move, you must; if not, you lose the turn. \
To capture, end the move on an enemy piece. Only the knight jumps.

Pawns go forward, sideways and diagonally forward, and back only on R1. Rooks go straight, bishops \
diagonally, and queens both ways. The king goes one square. {knight}

When a pawn reaches the other end, throw again: the dice say which piece of your reserve replaces it, \
on your first row. When a queen, rook, bishop or knight gets there, a pawn comes back from the reserve.

 sum  brings   moves{table}",
        pt: "\
Para vencer, capture o rei ou todas as peças adversárias do tabuleiro, ou leve o seu rei à última fileira.

Os dados dizem como andar, e você escolhe a peça. Quem pode andar tem de andar; quem não pode perde a vez. \
Para capturar, termine a jogada em cima de uma peça adversária. Só o cavalo pula.

O peão anda para a frente, para os lados e na diagonal para a frente, e só volta com R1. A torre anda reto, \
o bispo na diagonal, e a rainha dos dois jeitos. O rei anda uma casa. {knight}

Quando um peão chega à última fileira, jogue os dados de novo: eles dizem qual peça da sua reserva entra, \
na sua primeira fileira. Quando rainha, torre, bispo ou cavalo chega lá, um peão volta da reserva.

soma  traz     anda{table}")
}
