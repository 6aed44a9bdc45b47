//! Each thing that can be wrong with a text: its name, its code and its sentence.

use core::fmt::{self, Formatter};

use crate::board::{Piece, Role, Square};
use crate::dice::DiceError;
use crate::rules::{Action, HouseRules, IllegalAction, SetupError};
use crate::text::names::{a, the};
use crate::text::{Language, Localize, in_english, say};

/// Defines `Cause`. The causes whose sentence is always the same come from the list below this macro.
macro_rules! causes {
    ($($name:ident, $code:literal, $english:literal, $portuguese:literal;)*) => {
        /// What is wrong with a text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cause {
            $(#[doc = $english] $name,)*
            /// The token is not a house rule.
            NotAHouseRule,
            /// No piece of this role can go to this square.
            NoSuchMove(Role, Square),
            /// The letter names the wrong piece. This is the piece that would move or be placed.
            WrongLetter(Piece),
            /// The text fits both of these actions, each with its piece.
            Ambiguous([(Role, Action); 2]),
            /// A turn has the wrong number, and this number is due.
            OutOfStep(u32),
            /// The turn with this number is empty or illegible, though play goes on.
            EmptyTurn(u32),
            /// The turn with this number has a throw and lacks its action.
            NoMove(u32),
            /// A JSON game lacks this key.
            MissingKey(&'static str),
            /// A JSON game has this version, which is newer than the library.
            NewerVersion(u64),
            /// The token is a throw that dice cannot show.
            Dice(DiceError),
            /// No game can hold the position.
            Setup(SetupError),
            /// The action is illegal.
            Illegal(IllegalAction),
            /// The game refused the step.
            #[cfg(feature = "std")]
            Game(crate::game::GameError),
            /// The game cannot keep the tag or comment.
            #[cfg(feature = "std")]
            Note(crate::game::NoteError),
            /// The throws do not make a roll-off.
            #[cfg(feature = "std")]
            RollOff(crate::game::RollOffError),
        }

        impl Cause {
            /// Its stable name, such as `ambiguous`. A cause that wraps another error has that one's name.
            pub const fn code(&self) -> &'static str {
                match self {
                    $(Cause::$name => $code,)*
                    Cause::NotAHouseRule => "not-a-house-rule",
                    Cause::NoSuchMove(..) => "no-such-move",
                    Cause::WrongLetter(_) => "wrong-letter",
                    Cause::Ambiguous(_) => "ambiguous",
                    Cause::OutOfStep(_) => "out-of-step",
                    Cause::EmptyTurn(_) => "empty-turn",
                    Cause::NoMove(_) => "no-move",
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
                match *self {
                    $(Cause::$name => f.write_str(language.pick($english, $portuguese)),)*
                    Cause::NotAHouseRule => {
                        let [(_, first), others @ ..] = HouseRules::NAMED;
                        say!(f, language, en: "The house rules are: {first}", pt: "As regras da casa são: {first}")?;
                        others.iter().try_for_each(|(_, name)| write!(f, ", {name}"))?;
                        f.write_str(language.pick(".", ". Em uma súmula valem também cavalo livre, promoção adiada e peão que volta."))
                    }
                    Cause::NoSuchMove(role, square) => {
                        let piece = a(role, language);
                        say!(f, language,
                            en: "This throw does not take {piece} to {square}.",
                            pt: "Estes dados não levam {piece} até {square}.")
                    }
                    Cause::WrongLetter(piece) => {
                        let piece = the(piece, language);
                        say!(f, language,
                            en: "The letter names another piece: this is {piece}.",
                            pt: "A letra indica outra peça: esta é {piece}.")
                    }
                    Cause::Ambiguous([(first_role, first), (second_role, second)]) => {
                        let (one, other) = (first_role.describe(language), second_role.describe(language));
                        say!(f, language,
                            en: "This could be {first} ({one}) or {second} ({other}): write both squares.",
                            pt: "Pode ser {first} ({one}) ou {second} ({other}): escreva as duas casas.")
                    }
                    Cause::OutOfStep(due) => say!(f, language,
                        en: "Number {due} is due here. Look for a row that is missing, repeated or swapped, or for a lost turn that was left out.",
                        pt: "Aqui deveria vir o número {due}. Procure uma linha que falte, esteja repetida ou trocada, ou uma vez perdida que não foi anotada."),
                    Cause::EmptyTurn(number) => say!(f, language,
                        en: "Turn {number} is empty or illegible: write its throw and its move.",
                        pt: "O lance {number} está vazio ou ilegível: escreva os dados e a jogada."),
                    Cause::NoMove(number) => say!(f, language,
                        en: "Turn {number} has no move, though its throw allows one.",
                        pt: "Falta a jogada do lance {number}: os dados permitem jogar."),
                    Cause::MissingKey(key) => say!(f, language,
                        en: "The key \"{key}\" is missing.",
                        pt: "Falta a chave \"{key}\"."),
                    Cause::NewerVersion(version) => say!(f, language,
                        en: "This game is in version {version} of the format, which needs a newer library.",
                        pt: "Este jogo está na versão {version} do formato, que exige uma biblioteca mais nova."),
                    Cause::Dice(error) => error.write_in(f, language),
                    Cause::Setup(error) => error.write_in(f, language),
                    Cause::Illegal(illegal) => illegal.write_in(f, language),
                    #[cfg(feature = "std")]
                    Cause::Game(error) => error.write_in(f, language),
                    #[cfg(feature = "std")]
                    Cause::Note(error) => error.write_in(f, language),
                    #[cfg(feature = "std")]
                    Cause::RollOff(error) => error.write_in(f, language),
                }
            }
        }
    };
}

in_english!(Cause);

causes! {
    NotASquare, "not-a-square",
        "This is not a square from a1 to h8.",
        "Isto não é uma casa de a1 a h8.";
    NotAColor, "not-a-color",
        "This is not a side: write white or black (w or b).",
        "Isto não é um lado: escreva brancas ou pretas (w ou b).";
    NotAPiece, "not-a-piece",
        "This is not a piece: the letters are KQRBNP, in lower case for Black.",
        "Isto não é uma peça: as letras são KQRBNP, minúsculas para as pretas.";
    NotALanguage, "not-a-language",
        "The languages are en and pt-BR.",
        "Os idiomas são en e pt-BR.";
    NotAPhase, "not-a-phase",
        "This is not a phase, such as -, H2, =N, +P or king-captured.",
        "Isto não é uma fase, como -, H2, =N, +P ou king-captured.";
    NotARoll, "not-a-roll",
        "This is not a throw, such as 3+4 or 7.",
        "Escreva os dois dados (3+4) ou a soma deles (7).";
    NotAnAction, "not-an-action",
        "This is not a move (e1e3), a placement (@b1) or a pass (--).",
        "Isto não é andar com uma peça (e1e3), pôr uma peça (@b1) nem passar a vez (--).";
    NotAStep, "not-a-step",
        "This is not a throw (3+4), a move (e1-e3), a placement (@b1) or a pass (--). A sheet has lines such as 1. 5+6 e1-e4, with any other words in {braces}.",
        "Isto não é jogar os dados (3+4), andar com uma peça (e1-e3), pôr uma peça (@b1) nem passar a vez (--). Uma súmula tem linhas como 1. 5+6 e1-e4, e as outras palavras ficam entre {chaves}.";
    NotAResult, "not-a-result",
        "A result is 1-0, 0-1, 1/2-1/2 or *.",
        "O resultado é 1-0, 0-1, 1/2-1/2 ou *.";
    RankCount, "rank-count",
        "A board is 8 ranks with / between them, or the name of a start: pawns, kings, rooks, bishops, knights, queens or chess.",
        "O tabuleiro são 8 fileiras separadas por /, ou o nome de um começo: peões, reis, torres, bispos, cavalos, rainhas ou xadrez.";
    RankLength, "rank-length",
        "This rank does not have 8 squares.",
        "Esta fileira não tem 8 casas.";
    BadReserve, "bad-reserve",
        "The reserve lacks its closing ].",
        "Falta o ] que fecha a reserva.";
    TrailingText, "trailing-text",
        "This comes after the end of the position.",
        "Isto vem depois do fim da posição.";
    PositionTooLong, "position-too-long",
        "A position text has at most 1 KiB.",
        "O texto de uma posição tem no máximo 1 KiB.";
    BadTag, "bad-tag",
        "A tag is written [Name \"value\"], on one line.",
        "Uma etiqueta se escreve [Nome \"valor\"], em uma linha.";
    Repeated, "repeated",
        "This is given twice.",
        "Isto aparece duas vezes.";
    UnclosedComment, "unclosed-comment",
        "This comment lacks its closing }.",
        "Falta o } que fecha este comentário.";
    FirstContradicted, "first-contradicted",
        "The start position, First and the roll-off disagree about who starts.",
        "A posição inicial, First e o sorteio discordam sobre quem começa.";
    ResultContradicted, "result-contradicted",
        "This result contradicts the moves or another result. Write it once, below the turns: 1-0 if White won, 0-1 if Black did.",
        "Este resultado contradiz as jogadas ou outro resultado. Escreva-o uma vez, abaixo dos lances: 1-0 se as brancas venceram, 0-1 se foram as pretas.";
    OtherWinner, "other-winner",
        "This names another winner than the score or the moves do. 1-0 is White's win and 0-1 Black's. Check the score and the players' colours.",
        "Isto indica outro vencedor que não o do placar ou o das jogadas. 1-0 é vitória das brancas e 0-1, das pretas. Confira o placar e as cores dos jogadores.";
    DrawOrThrow, "draw-or-throw",
        "This may be a draw or a throw. Write a draw as 1/2-1/2, and the dice as 1+1.",
        "Isto pode ser um empate ou os dados. Escreva o empate como 1/2-1/2 e os dados como 1+1.";
    CutShort, "cut-short",
        "This saved game was cut short: its last line, % end, is missing. Look for a whole copy. To go on from what is left, put that line back and write * in the Result tag.",
        "Este jogo salvo foi cortado: falta a última linha, % end. Procure uma cópia inteira. Para continuar com o que sobrou, ponha essa linha de volta e escreva * na etiqueta Result.";
    EndIsMissing, "end-is-missing",
        "This game was played to its end, but its last turns are missing. To go on without them, write * as the result. If a player resigned here instead, delete the words that name the ending, such as the line % reason.",
        "Este jogo foi jogado até o fim, mas faltam os últimos lances. Para continuar sem eles, escreva * como resultado. Se alguém desistiu neste ponto, apague as palavras que dizem como acabou, como a linha % reason.";
    ThrowContradicted, "throw-contradicted",
        "This throw is written twice, and the two do not agree: check the sum of the dice.",
        "Os dados estão escritos duas vezes, e as duas não batem: confira a soma.";
    SideContradicted, "side-contradicted",
        "This turn is the other side's. Check the side, and look for a lost turn that was left out.",
        "Este lance é do outro lado. Confira o lado e procure uma vez perdida que não foi anotada.";
    PieceContradicted, "piece-contradicted",
        "This is not the piece that the row moves or places.",
        "Não é esta a peça que anda ou entra nesta linha.";
    AmbiguousNumber, "ambiguous-number",
        "This number can be read in two ways. Write a turn's number as 1., the dice as 3+4, their sum as 3+4=7 and a lost turn as --. Put any other number in {braces}.",
        "Este número pode ser lido de dois jeitos. Escreva o número do lance como 1., os dados como 3+4, a soma como 3+4=7 e a vez perdida como --. Ponha qualquer outro número entre {chaves}.";
    UnclosedVariation, "unclosed-variation",
        "This bracket lacks its closing ).",
        "Falta o ) que fecha este parêntese.";
    NoThrows, "no-throws",
        "This sheet has no throws before its moves. Write the dice to the left of each move, as in 5+6 e1-e4.",
        "Esta súmula não tem os dados antes das jogadas. Escreva os dados à esquerda de cada jogada, como em 5+6 e1-e4.";
    NoSuchSquare, "no-such-square",
        "There is no such square: they go from a1 to h8.",
        "Esta casa não existe: elas vão de a1 a h8.";
    ResultInWords, "result-in-words",
        "This gives a winner or a score, but the game has no result. Write one on a line of its own, below the turns: 1-0 if White won, 0-1 if Black did, 1/2-1/2 for a draw. If this is only a remark, put it in {braces}.",
        "Isto dá um vencedor ou um placar, mas o jogo está sem resultado. Escreva-o sozinho em uma linha, abaixo dos lances: 1-0 se as brancas venceram, 0-1 se foram as pretas, 1/2-1/2 se houve empate. Se isto for só um comentário, ponha-o entre {chaves}.";
    HeadingsInCells, "headings-in-cells",
        "Write each heading with a colon and its value, as in White: Ana. If these are a table's columns, call the one with the turns Moves.",
        "Escreva cada item do cabeçalho com dois-pontos e o seu valor, como em Brancas: Ana. Se estas são as colunas de uma tabela, dê à dos lances o nome Jogadas.";
    BecameDate, "became-date",
        "A spreadsheet seems to have turned this into a date or a time. Format the cells as text and type it again: the dice as 5+6, the result as 1-0.",
        "Parece que a planilha transformou isto em data ou hora. Formate as células como texto e digite de novo: os dados como 5+6, o resultado como 1-0.";
    Workbook, "workbook",
        "This is a spreadsheet's or a word processor's own file, such as .xlsx. Open it there, and save it as CSV or as plain text.",
        "Este é um arquivo próprio de planilha ou de editor de texto, como .xlsx. Abra-o no programa e salve como CSV ou como texto simples.";
    NoGame, "no-game",
        "There is no game here.",
        "Não há nenhum jogo aqui.";
    SeveralGames, "several-games",
        "Another game starts here, but only one was expected.",
        "Outro jogo começa aqui, mas só um era esperado.";
    GameTooLarge, "game-too-large",
        "A game has at most 64 MiB and 3,200,000 lines.",
        "Um jogo tem no máximo 64 MiB e 3.200.000 linhas.";
    NotText, "not-text",
        "These bytes are not text, or are in another encoding than the rest of the file. Open the file in an editor, mend this line and save it as UTF-8.",
        "Estes bytes não são texto, ou estão em outra codificação que não a do resto do arquivo. Abra o arquivo em um editor, corrija esta linha e salve como UTF-8.";
    JsonSyntax, "json-syntax",
        "This is not valid JSON. It may have been cut short, or have a missing or extra comma, bracket or straight quote.",
        "Isto não é JSON válido. Ele pode ter sido cortado, ou ter vírgula, colchete ou aspas retas a mais ou a menos.";
    JsonValue, "json-value",
        "This is the wrong kind of value. A game is like {\"version\": 1, \"start\": \"rooks\", \"steps\": [\"5+6\", \"d2d5\"]}.",
        "Este valor é do tipo errado. Um jogo é como {\"version\": 1, \"start\": \"torres\", \"steps\": [\"5+6\", \"d2d5\"]}.";
    UnknownKey, "unknown-key",
        "A JSON game has no such key.",
        "Um jogo em JSON não tem esta chave.";
    CommentOutsideGame, "comment-outside-game",
        "This comment follows more steps than the game has.",
        "Este comentário vem depois de mais passos do que o jogo tem.";
}
