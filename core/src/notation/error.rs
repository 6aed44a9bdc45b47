use arrayvec::ArrayString;

use crate::board::{Piece, Role, Square};
use crate::dice::DiceError;
use crate::rules::{Action, IllegalAction, SetupError};

/// Text that could not be read: where, which token, and why.
// It is packed so that a `SessionError` stays under 128 bytes, where Clippy warns whoever returns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError {
    line: u32,
    column: u32,
    /// The token, followed by the heading of its column in a table.
    texts: ArrayString<64>,
    token_length: u8,
    cause: Cause,
    /// 0 if the error is in no turn.
    turn: u32,
    /// Unused places hold a pass.
    nearest: [Action; 3],
}

/// A piece of the input and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    line: usize,
    column: usize,
    text: ArrayString<48>,
}

/// The slice of a text that is wrong, and why. Finding its line and column is left for the end.
pub(super) type Fault<'a> = (&'a str, Cause);

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The token is not a square.
    NotASquare,
    /// The token is not a colour.
    NotAColor,
    /// The token is not a piece.
    NotAPiece,
    /// The token is not a language that the library speaks.
    NotALanguage,
    /// The token is not a house rule.
    NotAHouseRule,
    /// The token is not a phase.
    NotAPhase,
    /// The token is not a throw.
    NotARoll,
    /// The token is not an action.
    NotAnAction,
    /// The token is neither a throw nor an action.
    NotAStep,
    /// The token is not a result.
    NotAResult,
    /// The token is a throw that dice cannot show.
    Dice(DiceError),
    /// The board does not have 8 ranks, and is not the name of a start.
    RankCount,
    /// A rank does not have 8 squares.
    RankLength,
    /// The reserve lacks its closing `]`.
    BadReserve,
    /// There is more text after the end.
    TrailingText,
    /// No game can hold the position.
    Setup(SetupError),
    /// A position text has more than 1 KiB.
    PositionTooLong,
    /// The action is illegal.
    Illegal(IllegalAction),
    /// No piece of this role can go to this square.
    NoSuchMove(Role, Square),
    /// The letter names the wrong piece. This is the piece that would move or be placed.
    WrongLetter(Piece),
    /// The text fits both of these actions, each with its piece.
    Ambiguous([(Role, Action); 2]),
    /// The game refused the step.
    #[cfg(feature = "std")]
    Game(crate::game::GameError),
    /// The game cannot keep the tag or comment.
    #[cfg(feature = "std")]
    Note(crate::game::NoteError),
    /// The throws do not make a roll-off.
    #[cfg(feature = "std")]
    RollOff(crate::game::RollOffError),
    /// A tag is not of the form `[Name "value"]`.
    BadTag,
    /// A tag or a JSON key is given twice.
    Repeated,
    /// A `{` has no `}`.
    UnclosedComment,
    /// `FEN`, `First` and the roll-off disagree about who starts.
    FirstContradicted,
    /// The result disagrees with the moves or with another result.
    ResultContradicted,
    /// There is no game.
    NoGame,
    /// There is a second game where one was expected.
    SeveralGames,
    /// A game has more than 64 MiB or 3,200,000 lines.
    GameTooLarge,
    /// The bytes are not text in an encoding that can be recognised.
    NotText,
    /// The text is not JSON.
    JsonSyntax,
    /// A JSON value is of the wrong kind. This text is an example of a right one.
    JsonValue(&'static str),
    /// A JSON game lacks this key.
    MissingKey(&'static str),
    /// The token is no key of a JSON game.
    UnknownKey,
    /// A comment follows more steps than the game has.
    CommentOutsideGame,
    /// A JSON game has this version, which is newer than the library.
    NewerVersion(u64),
    /// A throw is said twice, and the two do not agree.
    ThrowContradicted,
    /// A bare number can be read in two ways: as a turn's number or a die, or as a new throw or the
    /// sum of the last throw.
    AmbiguousNumber,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A record has no throws, or has them after the moves. Its code is `must-roll`, as for one missing throw.
    NoThrows,
    /// A last `1-1` may be a draw or a throw. Its code is `result-contradicted`.
    DrawOrThrow,
    /// The turn with this number is empty or illegible, though play goes on.
    EmptyTurn(u32),
    /// The turn with this number has a throw and lacks its action. Its code is `action-owed`.
    NoMove(u32),
    /// A move names a square that is off the board. Its code is `not-a-step`.
    NoSuchSquare,
    /// A line of words seems to tell a result that the game does not have.
    ResultInWords,
    /// Labels stand side by side without their values, as in `White;Black;Date`.
    HeadingsInCells,
    /// A turn has the wrong number, and this number is due. A row may be missing, repeated or swapped.
    OutOfStep(u32),
    /// A spreadsheet has made a date or a time of a throw or a result. Its code is `not-a-step`.
    BecameDate,
    /// A table's `Game` column changes. Its code is `several-games`.
    GamesInOneTable,
    /// The game is told in sentences. Its code is `not-a-step`.
    Story,
    /// The text is a chat's export. Its code is `not-a-step`.
    ChatExport,
    /// The file is in the format of a spreadsheet or a word processor, such as `.xlsx`. Its code is `not-text`.
    Workbook,
    /// Words name another winner than the score or the moves do. Its code is `result-contradicted`.
    OtherWinner,
    /// A record stops before its last line.
    CutShort,
    /// A record's turns stop before the ending that it names. Its code is `result-contradicted`.
    EndIsMissing,
}

/// Where a slice of a text starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize)
}

/// Adds a text, or as much of it as fits before a `…`.
fn push_cut<const N: usize>(into: &mut ArrayString<N>, whole: &str) {
    if into.try_push_str(whole).is_err() {
        let room = into.remaining_capacity() - '…'.len_utf8();
        into.push_str(&whole[..(0..=room).rfind(|&end| whole.is_char_boundary(end)).unwrap_or(0)]);
        into.push('…');
    }
}

impl Token {
    pub(super) fn new(line: usize, column: usize, whole: &str) -> Token {
        let mut text = ArrayString::new();
        push_cut(&mut text, whole);
        Token { line, column, text }
    }

    /// The token `part`, which is a slice of `source`.
    pub(super) fn within(source: &str, part: &str) -> Token {
        let before = source.get(..offset(source, part)).unwrap_or("");
        let crlf = before.matches("\r\n").count();
        let line = 1 + before.matches(['\n', '\r']).count() - crlf;
        let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
        Token::new(line, column, part)
    }

    /// Moves a token from a text that starts at this line and column to its place in the file.
    #[cfg(feature = "std")]
    pub(super) fn after(self, line: usize, column: usize) -> Token {
        let column = if self.line == 1 { column + self.column - 1 } else { self.column };
        Token { line: line + self.line - 1, column, ..self }
    }

    pub(super) fn error(self, cause: Cause) -> NotationError {
        let (mut texts, token_length) = (ArrayString::new(), self.text.len() as u8);
        texts.push_str(&self.text);
        let [line, column] = [self.line, self.column].map(|it| it.try_into().unwrap_or(u32::MAX));
        NotationError {
            line,
            column,
            texts,
            token_length,
            cause,
            turn: 0,
            nearest: [Action::PASS; 3],
        }
    }

    /// Moves an error in the text that starts at this token to its place in the file.
    #[cfg(feature = "std")]
    pub(super) fn relocate(self, inner: NotationError) -> NotationError {
        Token::new(self.line, self.column + inner.column() - 1, inner.token()).error(inner.cause)
    }
}

impl NotationError {
    /// The line, counting from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The column in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.column as usize
    }

    /// The text at fault. One of more than 48 bytes is cut short and ends in `…`.
    pub fn token(&self) -> &str {
        &self.texts[..self.token_length.into()]
    }

    /// What is wrong.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// In a record or a score sheet, the turn at fault: its number as written, or else counted.
    pub fn turn(&self) -> Option<u32> {
        (self.turn > 0).then_some(self.turn)
    }

    /// In a table, the heading of the column at fault. A long one is cut short.
    pub fn heading(&self) -> Option<&str> {
        Some(&self.texts[self.token_length.into()..]).filter(|it| !it.is_empty())
    }

    /// For a sheet's move or placement that cannot be played, up to three legal ones that are
    /// nearest to what was written, the nearest first.
    pub fn nearest(&self) -> &[Action] {
        &self.nearest[..self.nearest.iter().take_while(|&&it| it != Action::PASS).count()]
    }

    #[cfg(feature = "std")]
    pub(super) fn in_turn(mut self, turn: u32, heading: &str, nearest: &[Action]) -> NotationError {
        self.turn = turn;
        push_cut(&mut self.texts, heading);
        self.nearest.iter_mut().zip(nearest).for_each(|(place, &action)| *place = action);
        self
    }
}

/// A game that could not be read from a stream.
#[cfg(feature = "std")]
#[derive(Debug)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum ReadError {
    /// The stream failed.
    Io(std::io::Error),
    /// The text is wrong.
    Notation(NotationError),
}

#[cfg(feature = "std")]
impl From<NotationError> for ReadError {
    fn from(error: NotationError) -> ReadError {
        ReadError::Notation(error)
    }
}
