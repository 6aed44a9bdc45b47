//! The code and the sentence of each thing that can be wrong with a text.

use core::fmt::{self, Formatter};

use super::{Cause, NotationError};
use crate::rules::HouseRules;
use crate::text::names::{a, the};
use crate::text::{Language, Localize, in_english, printable, say};

in_english!(Cause, NotationError);
#[cfg(feature = "std")]
in_english!(crate::notation::ReadError);

impl Cause {
    /// Its stable name, such as `ambiguous`. A cause that wraps another error has that one's name.
    pub const fn code(&self) -> &'static str {
        match self {
            Cause::NotASquare => "not-a-square",
            Cause::NotAColor => "not-a-color",
            Cause::NotAPiece => "not-a-piece",
            Cause::NotALanguage => "not-a-language",
            Cause::NotAHouseRule => "not-a-house-rule",
            Cause::NotAPhase => "not-a-phase",
            Cause::NotARoll => "not-a-roll",
            Cause::NotAnAction => "not-an-action",
            Cause::NotAStep
            | Cause::NoSuchSquare
            | Cause::BecameDate
            | Cause::Story
            | Cause::ChatExport => "not-a-step",
            Cause::NotAResult => "not-a-result",
            Cause::RankCount => "rank-count",
            Cause::RankLength => "rank-length",
            Cause::BadReserve => "bad-reserve",
            Cause::TrailingText => "trailing-text",
            Cause::PositionTooLong => "position-too-long",
            Cause::BadTag => "bad-tag",
            Cause::Repeated => "repeated",
            Cause::UnclosedComment => "unclosed-comment",
            Cause::FirstContradicted => "first-contradicted",
            Cause::ResultContradicted
            | Cause::DrawOrThrow
            | Cause::OtherWinner
            | Cause::EndIsMissing => "result-contradicted",
            Cause::ThrowContradicted => "throw-contradicted",
            Cause::AmbiguousNumber => "ambiguous-number",
            Cause::UnclosedVariation => "unclosed-variation",
            Cause::NoThrows => "must-roll",
            Cause::EmptyTurn(_) => "empty-turn",
            Cause::NoMove(_) => "action-owed",
            Cause::ResultInWords => "result-in-words",
            Cause::HeadingsInCells => "headings-in-cells",
            Cause::NoGame => "no-game",
            Cause::CutShort => "cut-short",
            Cause::SeveralGames | Cause::GamesInOneTable => "several-games",
            Cause::GameTooLarge => "game-too-large",
            Cause::NotText | Cause::Workbook => "not-text",
            Cause::OutOfStep(_) => "out-of-step",
            Cause::JsonSyntax => "json-syntax",
            Cause::UnknownKey => "unknown-key",
            Cause::CommentOutsideGame => "comment-outside-game",
            Cause::NoSuchMove(..) => "no-such-move",
            Cause::WrongLetter(_) => "wrong-letter",
            Cause::Ambiguous(_) => "ambiguous",
            Cause::JsonValue(_) => "json-value",
            Cause::MissingKey(_) => "missing-key",
            Cause::NewerVersion(_) => "newer-version",
            Cause::Dice(error) => error.code(),
            Cause::Setup(error) => error.code(),
            Cause::Illegal(illegal) => illegal.reason.code(),
            #[cfg(feature = "std")]
            Cause::Game(error) => error.code(),
            #[cfg(feature = "std")]
            Cause::Note(error) => error.code(),
            #[cfg(feature = "std")]
            Cause::RollOff(error) => error.code(),
        }
    }
}

impl Localize for Cause {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match *self {
            Cause::NotASquare => language.pick(
                "This is not a square from a1 to h8.",
                "Isto não é uma casa de a1 a h8.",
            ),
            Cause::NotAColor => language.pick(
                "This is not a side: write white or black (w or b).",
                "Isto não é um lado: escreva brancas ou pretas (w ou b).",
            ),
            Cause::NotAPiece => language.pick(
                "This is not a piece: the letters are KQRBNP, in lower case for Black.",
                "Isto não é uma peça: as letras são KQRBNP, minúsculas para as pretas.",
            ),
            Cause::NotALanguage => language.pick(
                "The languages are en and pt-BR.",
                "Os idiomas são en e pt-BR.",
            ),
            Cause::NotAHouseRule => {
                f.write_str(language.pick("The house rules are:", "As regras da casa são:"))?;
                HouseRules::NAMED.iter().enumerate().try_for_each(|(at, (_, name))| {
                    write!(f, "{} {name}", if at == 0 { "" } else { "," })
                })?;
                return f.write_str(".");
            }
            Cause::NotAPhase => language.pick(
                "This is not a phase, such as -, H2, =N, +P or king-captured.",
                "Isto não é uma fase, como -, H2, =N, +P ou king-captured.",
            ),
            Cause::NotARoll => language.pick(
                "This is not a throw, such as 3+4 or 7.",
                "Escreva os dois dados (3+4) ou a soma deles (7).",
            ),
            Cause::NotAnAction => language.pick(
                "This is not a move (e1e3), a placement (@b1) or a pass (--).",
                "Isto não é andar com uma peça (e1e3), pôr uma peça (@b1) nem passar a vez (--).",
            ),
            Cause::NotAStep => language.pick(
                "This is not a throw (3+4), a move (e1e3), a placement (@b1) or a pass (--).",
                "Isto não é jogar os dados (3+4), andar com uma peça (e1e3), pôr uma peça (@b1) nem passar a vez (--).",
            ),
            Cause::NotAResult => language.pick(
                "A result is 1-0, 0-1, 1/2-1/2 or *.",
                "O resultado é 1-0, 0-1, 1/2-1/2 ou *.",
            ),
            Cause::RankCount => language.pick(
                "A board is 8 ranks with / between them, or the name of a start: pawns, kings, \
                 rooks, bishops, knights, queens or chess.",
                "O tabuleiro são 8 fileiras separadas por /, ou o nome de um começo: peões, reis, \
                 torres, bispos, cavalos, rainhas ou xadrez.",
            ),
            Cause::RankLength => language.pick(
                "This rank does not have 8 squares.",
                "Esta fileira não tem 8 casas.",
            ),
            Cause::BadReserve => language.pick(
                "The reserve lacks its closing ].",
                "Falta o ] que fecha a reserva.",
            ),
            Cause::TrailingText => language.pick(
                "This comes after the end of the position.",
                "Isto vem depois do fim da posição.",
            ),
            Cause::PositionTooLong => language.pick(
                "A position text has at most 1 KiB.",
                "O texto de uma posição tem no máximo 1 KiB.",
            ),
            Cause::BadTag => language.pick(
                "A tag is written [Name \"value\"], on one line.",
                "Uma etiqueta se escreve [Nome \"valor\"], em uma linha.",
            ),
            Cause::Repeated => language.pick(
                "This is given twice.",
                "Isto aparece duas vezes.",
            ),
            Cause::UnclosedComment => language.pick(
                "This comment lacks its closing }.",
                "Falta o } que fecha este comentário.",
            ),
            Cause::FirstContradicted => language.pick(
                "The start position, First and the roll-off disagree about who starts.",
                "A posição inicial, First e o sorteio discordam sobre quem começa.",
            ),
            Cause::ResultContradicted => language.pick(
                "This result contradicts the moves or another result. Write it once, below the turns: 1-0 if White won, 0-1 if Black did.",
                "Este resultado contradiz as jogadas ou outro resultado. Escreva-o uma vez, abaixo dos lances: 1-0 se as brancas venceram, 0-1 se foram as pretas.",
            ),
            Cause::OtherWinner => language.pick(
                "These words seem to name another winner than the score or the moves. 1-0 is White's win and 0-1 Black's. Check that and the players' colours, or put the words in {braces}.",
                "Estas palavras parecem indicar outro vencedor que não o do placar ou o das jogadas. 1-0 é vitória das brancas e 0-1, das pretas. Confira isso e as cores dos jogadores, ou ponha as palavras entre {chaves}.",
            ),
            Cause::DrawOrThrow => language.pick(
                "This may be a draw or a throw. Write a draw as 1/2-1/2, and the dice as 1+1.",
                "Isto pode ser um empate ou os dados. Escreva o empate como 1/2-1/2 e os dados como 1+1.",
            ),
            Cause::CutShort => language.pick(
                "This saved game was cut short: its last line, % end, is missing. Look for a whole copy. To go on from what is left, put that line back and write * in the Result tag.",
                "Este jogo salvo foi cortado: falta a última linha, % end. Procure uma cópia inteira. Para continuar com o que sobrou, ponha essa linha de volta e escreva * na etiqueta Result.",
            ),
            Cause::EndIsMissing => language.pick(
                "This game was played to its end, but its last turns are missing. To go on without them, write * as the result. If a player resigned here instead, delete the words that name the ending, such as the line % reason.",
                "Este jogo foi jogado até o fim, mas faltam os últimos lances. Para continuar sem eles, escreva * como resultado. Se alguém desistiu neste ponto, apague as palavras que dizem como acabou, como a linha % reason.",
            ),
            Cause::ThrowContradicted => language.pick(
                "This throw is written twice, and the two do not agree: check the sum of the dice.",
                "Os dados estão escritos duas vezes, e as duas não batem: confira a soma.",
            ),
            Cause::AmbiguousNumber => language.pick(
                "This number can be read in two ways. Write a turn's number as 1., the dice as 3+4, their sum as 3+4=7 and a lost turn as --. Put any other number in {braces}.",
                "Este número pode ser lido de dois jeitos. Escreva o número do lance como 1., os dados como 3+4, a soma como 3+4=7 e a vez perdida como --. Ponha qualquer outro número entre {chaves}.",
            ),
            Cause::UnclosedVariation => language.pick(
                "This bracket lacks its closing ).",
                "Falta o ) que fecha este parêntese.",
            ),
            Cause::NoThrows => language.pick(
                "This sheet has no throws before its moves. Write the dice to the left of each move, as in 5+6 e1-e4.",
                "Esta súmula não tem os dados antes das jogadas. Escreva os dados à esquerda de cada jogada, como em 5+6 e1-e4.",
            ),
            Cause::NoSuchSquare => language.pick(
                "There is no such square: they go from a1 to h8.",
                "Esta casa não existe: elas vão de a1 a h8.",
            ),
            Cause::ResultInWords => language.pick(
                "This seems to tell the result. Write it below the turns: 1-0 if White won, 0-1 if Black did, 1/2-1/2 for a draw. If it is only a remark, put it in {braces}.",
                "Isto parece dizer o resultado. Escreva-o abaixo dos lances: 1-0 se as brancas venceram, 0-1 se foram as pretas, 1/2-1/2 se houve empate. Se for só um comentário, ponha-o entre {chaves}.",
            ),
            Cause::HeadingsInCells => language.pick(
                "Write each heading with a colon and its value, as in White: Ana.",
                "Escreva cada item do cabeçalho com dois-pontos e o seu valor, como em Brancas: Ana.",
            ),
            Cause::BecameDate => language.pick(
                "A spreadsheet seems to have turned this into a date or a time. Format the cells as text and type it again: the dice as 5+6, the result as 1-0.",
                "Parece que a planilha transformou isto em data ou hora. Formate as células como texto e digite de novo: os dados como 5+6, o resultado como 1-0.",
            ),
            Cause::GamesInOneTable => language.pick(
                "Another game starts in this row. Leave this column out, and put a blank row and a title above each game.",
                "Outro jogo começa nesta linha. Tire esta coluna e ponha uma linha vazia e um título acima de cada jogo.",
            ),
            Cause::Story => language.pick(
                "Sentences are not read as play. Write one turn a line, as in 1. 5+6 e1-e4, and put other words in {braces}.",
                "Frases não são lidas como jogadas. Escreva um lance por linha, como em 1. 5+6 e1-e4, e ponha as outras palavras entre {chaves}.",
            ),
            Cause::ChatExport => language.pick(
                "This seems to be a chat's export. Copy only the turns, one a line, without the times and the names: 1. 5+6 e1-e4.",
                "Isto parece uma conversa exportada. Copie só os lances, um por linha, sem as horas e os nomes: 1. 5+6 e1-e4.",
            ),
            Cause::Workbook => language.pick(
                "This is a spreadsheet's or a word processor's own file, such as .xlsx. Open it there, and save it as CSV or as plain text.",
                "Este é um arquivo próprio de planilha ou de editor de texto, como .xlsx. Abra-o no programa e salve como CSV ou como texto simples.",
            ),
            Cause::OutOfStep(due) => {
                return say!(f, language,
                    en: "Number {due} is due here. Look for a row that is missing, repeated or swapped, or for a lost turn that was left out.",
                    pt: "Aqui deveria vir o número {due}. Procure uma linha que falte, esteja repetida ou trocada, ou uma vez perdida que não foi anotada.");
            }
            Cause::NoGame => language.pick(
                "There is no game here.",
                "Não há nenhum jogo aqui.",
            ),
            Cause::SeveralGames => language.pick(
                "Another game starts here, but only one was expected.",
                "Outro jogo começa aqui, mas só um era esperado.",
            ),
            Cause::GameTooLarge => language.pick(
                "A game has at most 64 MiB and 3,200,000 lines.",
                "Um jogo tem no máximo 64 MiB e 3.200.000 linhas.",
            ),
            Cause::NotText => language.pick(
                "This is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it as UTF-8.",
                "Isto não é texto em UTF-8, Windows-1252 ou UTF-16 com marca de ordem de bytes. Salve como UTF-8.",
            ),
            Cause::JsonSyntax => language.pick(
                "This is not valid JSON. It may have been cut short, or have a missing or extra comma, bracket or straight quote.",
                "Isto não é JSON válido. Ele pode ter sido cortado, ou ter vírgula, colchete ou aspas retas a mais ou a menos.",
            ),
            Cause::UnknownKey => language.pick(
                "A JSON game has no such key.",
                "Um jogo em JSON não tem esta chave.",
            ),
            Cause::CommentOutsideGame => language.pick(
                "This comment follows more steps than the game has.",
                "Este comentário vem depois de mais passos do que o jogo tem.",
            ),
            Cause::NoSuchMove(role, square) => {
                let piece = a(role, language);
                return say!(f, language,
                    en: "This throw does not take {piece} to {square}.",
                    pt: "Estes dados não levam {piece} até {square}.");
            }
            Cause::WrongLetter(piece) => {
                let piece = the(piece, language);
                return say!(f, language,
                    en: "The letter names another piece: this is {piece}.",
                    pt: "A letra indica outra peça: esta é {piece}.");
            }
            Cause::Ambiguous([(first_role, first), (second_role, second)]) => {
                let (one, other) = (first_role.describe(language), second_role.describe(language));
                return say!(f, language,
                    en: "This could be {first} ({one}) or {second} ({other}): write both squares.",
                    pt: "Pode ser {first} ({one}) ou {second} ({other}): escreva as duas casas.");
            }
            Cause::EmptyTurn(number) => {
                return say!(f, language,
                    en: "Turn {number} is empty or illegible: write its throw and its move.",
                    pt: "O lance {number} está vazio ou ilegível: escreva os dados e a jogada.");
            }
            Cause::NoMove(number) => {
                return say!(f, language,
                    en: "Turn {number} has no move, though its throw allows one.",
                    pt: "Falta a jogada do lance {number}: os dados permitem jogar.");
            }
            Cause::JsonValue(example) => {
                return say!(f, language,
                    en: "A value such as {example} belongs here.",
                    pt: "Aqui cabe um valor como {example}.");
            }
            Cause::MissingKey(key) => {
                return say!(f, language,
                    en: "The key \"{key}\" is missing.",
                    pt: "Falta a chave \"{key}\".");
            }
            Cause::NewerVersion(version) => {
                return say!(f, language,
                    en: "This game is in version {version} of the format, which needs a newer library.",
                    pt: "Este jogo está na versão {version} do formato, que exige uma biblioteca mais nova.");
            }
            Cause::Dice(error) => return error.write_in(f, language),
            Cause::Setup(error) => return error.write_in(f, language),
            Cause::Illegal(illegal) => return illegal.write_in(f, language),
            #[cfg(feature = "std")]
            Cause::Game(error) => return error.write_in(f, language),
            #[cfg(feature = "std")]
            Cause::Note(error) => return error.write_in(f, language),
            #[cfg(feature = "std")]
            Cause::RollOff(error) => return error.write_in(f, language),
        })
    }
}

/// `line 3, column 8, "e4-e5": `, the cause and, in a sheet, the turn and the nearest legal actions.
impl Localize for NotationError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        say!(f, language, en: "line {line}, column {column}", pt: "linha {line}, coluna {column}")?;
        if !self.token().is_empty() {
            write!(f, ", \"{}\"", printable(self.token()))?;
        }
        f.write_str(": ")?;
        let word = self.token().trim_end_matches([',', '.', ':', '!', '?']);
        if self.cause() == Cause::NotAStep
            && word.len() > 1
            && word.chars().all(char::is_alphabetic)
        {
            f.write_str(language.pick(
                "This word is unknown. Write a throw (3+4), a move (e1-e3), a placement (@b1) or a pass (--), and put remarks in {braces}.",
                "Esta palavra é desconhecida. Escreva os dados (3+4), uma jogada (e1-e3), uma peça posta (@b1) ou a vez perdida (--), e ponha os comentários entre {chaves}.",
            ))?;
        } else {
            self.cause().write_in(f, language)?;
        }
        match (self.turn(), self.heading().map(printable)) {
            (Some(turn), Some(heading)) => say!(f, language,
                en: " See turn {turn}, under \"{heading}\".",
                pt: " Veja o lance {turn}, em \"{heading}\".")?,
            (Some(turn), None) => {
                say!(f, language, en: " See turn {turn}.", pt: " Veja o lance {turn}.")?
            }
            (None, _) => {}
        }
        match self.nearest() {
            [] => Ok(()),
            [a] => say!(f, language, en: " Was it {a}?", pt: " Seria {a}?"),
            [a, b] => say!(f, language, en: " Was it {a} or {b}?", pt: " Seria {a} ou {b}?"),
            [a, b, c, ..] => {
                say!(f, language, en: " Was it {a}, {b} or {c}?", pt: " Seria {a}, {b} ou {c}?")
            }
        }
    }
}

#[cfg(feature = "std")]
impl Localize for crate::notation::ReadError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        match self {
            Self::Notation(error) => error.write_in(f, language),
            Self::Io(error) => say!(f, language,
                en: "The file cannot be read: {error}",
                pt: "Não foi possível ler o arquivo: {error}"),
        }
    }
}
