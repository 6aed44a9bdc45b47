//! The command line, with its help and its errors in the player's language.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::str::FromStr;

use lexopt::Arg::{Long, Short};
use xadrez_sorte::{
    Language, Level, Localize, NotationError, Player, Position, Role, Setup, Square, Start,
    TextStyle, printable,
};

#[derive(Default)]
pub(crate) struct Options {
    /// The players by colour, if given.
    pub(crate) players: [Option<Player>; 2],
    pub(crate) seed: Option<u64>,
    pub(crate) real_dice: Option<bool>,
    pub(crate) start: Start,
    /// The pieces of `--start`, and the squares that `--without` empties.
    pieces: Option<Position>,
    without: BTreeSet<Square>,
    pub(crate) resume: Option<PathBuf>,
    pub(crate) save: Option<PathBuf>,
    pub(crate) keeps_seed: bool,
    pub(crate) style: TextStyle,
    pub(crate) wants_help: bool,
}

pub(crate) fn help(language: Language) -> String {
    tr!(language,
        en: "\
Xadrez da Sorte: chess with two dice. Type help or rules during the game.

  --white WHO     human, or a computer level from 0 (random) to 5; otherwise human
  --black WHO     the same; otherwise level 2, or human with --resume
  --real-dice     type in the throws of real dice, for both sides
  --virtual-dice  let the program throw, in a game that was saved with real dice
  --seed NUMBER   the same dice and the same computer choices again
  --rules A,B     house rules: free-knight, late-promotion, returning-pawn
  --start NAME    a short game: pawns, kings, rooks, bishops, knights, queens, chess
  --without A,B   a handicap: start without the pieces on these squares
  --first SIDE    white or black starts, without a roll-off
  --position FEN  go on from this position text, without a roll-off
  --save FILE     keep the game saved as it goes: JSON if the name ends in .json
  --save-seed     save the seed too, so that the dice go on as they would have
  --resume FILE   go on with a saved game, its players and its kind of dice
  --lang en|pt    the language; otherwise the system's
  --ascii         draw the pieces as letters",
        pt: "\
Xadrez da Sorte: xadrez com dois dados. Digite ajuda ou regras durante o jogo.

  --white QUEM      quem joga com as brancas: humano (o padrão), ou um nível do computador, de 0 (ao acaso) a 5
  --black QUEM      quem joga com as pretas; o padrão é o nível 2, ou humano com --resume
  --real-dice       usar dados de verdade e digitar quanto saiu, para os dois lados
  --virtual-dice    deixar o programa jogar os dados, em um jogo salvo com dados de verdade
  --seed NÚMERO     repetir os mesmos dados e as mesmas escolhas do computador
  --rules A,B       regras da casa: free-knight, late-promotion, returning-pawn
  --start NOME      um jogo curto: peões, reis, torres, bispos, cavalos, rainhas, xadrez
  --without A,B     dar vantagem: começar sem as peças destas casas
  --first LADO      brancas ou pretas começam, sem sorteio
  --position FEN    continuar desta posição, sem sorteio
  --save ARQUIVO    ir salvando o jogo: em JSON se o nome terminar em .json
  --save-seed       salvar também o número de --seed, para os dados continuarem iguais
  --resume ARQUIVO  continuar um jogo salvo, com os mesmos jogadores e o mesmo tipo de dados
  --lang en|pt      o idioma; o padrão é o do sistema
  --ascii           desenhar as peças com letras")
}

/// The language of `--lang`, or else the system's. It is found before the other options are read,
/// so that their errors are in that language.
pub(crate) fn language() -> Language {
    let words: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let named = parts.skip_while(|&part| part != "--lang").nth(1).and_then(Language::from_locale);
    named.unwrap_or_else(xadrez_sorte_examples::locale_language)
}

impl Options {
    pub(crate) fn parse(language: Language) -> Result<Options, String> {
        let (mut options, mut parser) = (Options::default(), lexopt::Parser::from_env());
        let needless = |_| {
            tr!(language,
            en: "An option has a value that it does not take. See --help.",
            pt: "Uma opção recebeu um valor, mas não leva nenhum. Veja --ajuda.")
        };
        while let Some(argument) = parser.next().map_err(needless)? {
            let name = match argument {
                Long(name) => format!("--{name}"),
                Short(letter) => format!("-{letter}"),
                lexopt::Arg::Value(word) => word.to_string_lossy().into_owned(),
            };
            let taken = options.take(&name, &mut parser, language);
            taken.map_err(|why| format!("{}: {why}", printable(&name)))?;
        }
        let has_pieces = options.pieces.is_some() || !options.without.is_empty();
        if options.resume.is_some() && (options.start != Start::default() || has_pieces) {
            return Err(tr!(language,
                en: "A saved game has its own start: --resume takes no --rules, --first or --position, and no --start or --without.",
                pt: "Um jogo salvo já tem o seu começo: --resume não aceita --rules, --first, --position, --start nem --without."));
        } else if options.start.position.is_some() && has_pieces {
            return Err(tr!(language,
                en: "--position has all the pieces already: it takes no --start or --without.",
                pt: "--position já tem todas as peças: não aceita --start nem --without."));
        }
        Ok(options)
    }

    /// What `--start` and `--without` set up, if either is given.
    pub(crate) fn pieces(&self, language: Language) -> Result<Option<Position>, String> {
        if self.without.is_empty() {
            return Ok(self.pieces);
        }
        let mut setup = Setup::from(self.pieces.unwrap_or_default());
        for &square in &self.without {
            let piece = setup.remove(square).ok_or(tr!(language,
                en: "--without: There is no piece on {square}.",
                pt: "--without: Não há peça em {square}."))?;
            if piece.role == Role::King {
                return Err(tr!(language,
                    en: "--without: Keep the king on {square}. A side without one is much harder to beat.",
                    pt: "--without: Deixe o rei em {square}. Um lado sem rei é muito mais difícil de vencer."));
            }
        }
        setup.validate().ok().filter(|it| !it.is_over()).map(Some).ok_or(tr!(language,
            en: "--without: That leaves no game to play.",
            pt: "--without: Assim não sobra jogo para jogar."))
    }

    fn take(
        &mut self,
        name: &str,
        parser: &mut lexopt::Parser,
        language: Language,
    ) -> Result<(), String> {
        let mut raw = || {
            parser
                .value()
                .map_err(|_| tr!(language, en: "Its value is missing.", pt: "Falta o valor."))
        };
        let mut text = || raw().map(|it| it.to_string_lossy().into_owned());
        let start = &mut self.start;
        match name {
            "--white" => self.players[0] = Some(player(&text()?, language)?),
            "--black" => self.players[1] = Some(player(&text()?, language)?),
            "--real-dice" | "--virtual-dice" => self.real_dice = Some(name == "--real-dice"),
            "--seed" => {
                let why = tr!(language, en: "Write a whole number, such as 7.", pt: "Escreva um número inteiro, como 7.");
                self.seed = Some(text()?.parse().map_err(|_| why)?);
            }
            "--rules" => {
                start.rules = Some(start.rules.unwrap_or_default() | read(&text()?, language)?)
            }
            "--start" => self.pieces = Some(read(&text()?, language)?),
            "--without" => {
                for square in text()?.split(',') {
                    self.without.insert(read(square.trim(), language)?);
                }
            }
            "--first" => start.first = Some(read(&text()?, language)?),
            "--position" => start.position = Some(read(&text()?, language)?),
            "--save" => self.save = Some(raw()?.into()),
            "--save-seed" => self.keeps_seed = true,
            "--resume" => self.resume = Some(raw()?.into()),
            "--lang" => _ = read::<Language>(&text()?, language)?,
            "--ascii" => self.style = TextStyle::Ascii,
            "--help" | "--ajuda" | "-h" => self.wants_help = true,
            _ => Err(tr!(language,
                en: "There is no such option. See --help.",
                pt: "Esta opção não existe. Veja --ajuda."))?,
        }
        Ok(())
    }
}

fn read<T: FromStr<Err = NotationError>>(text: &str, language: Language) -> Result<T, String> {
    let explain = |it: NotationError| {
        format!("\"{}\": {}", printable(it.token()), it.cause().describe(language))
    };
    text.parse().map_err(explain)
}

fn player(text: &str, language: Language) -> Result<Player, String> {
    if ["human", "humano", "humana", "pessoa"].contains(&text.to_lowercase().as_str()) {
        return Ok(Player::Person);
    }
    let (level, top) = (text.parse().ok().and_then(|number| Level::new(number).ok()), Level::MAX);
    level.map(Player::Computer).ok_or(tr!(language,
        en: "Write human, or a level from 0 to {top}.",
        pt: "Escreva humano, ou um nível de 0 a {top}."))
}
