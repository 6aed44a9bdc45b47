//! Statuses, and each thread's last error.

use std::cell::RefCell;
use std::ffi::c_char;
use std::fmt::{Arguments, Display};
use std::io::Write;

use xadrez_sorte::{
    Cause, DiceError, GameError, IllegalAction, Language, Localize, NotationError, NoteError,
    Reason, RollError, RollOffError, Square, StartError,
};

use crate::{XDS_NONE, XDS_PASS, XDS_PORTUGUESE, XdsAction, XdsLanguage, XdsSquare};

/// XDS_OK or one of the XDS_ERROR_ values.
pub type XdsStatus = i32;
/// The call worked.
pub const XDS_OK: XdsStatus = 0;
/// A pointer that is needed is NULL.
pub const XDS_ERROR_NULL_POINTER: XdsStatus = 1;
/// The buffer is too small. The size needed has been written.
pub const XDS_ERROR_SHORT_BUFFER: XdsStatus = 2;
/// A text is not UTF-8.
pub const XDS_ERROR_INVALID_UTF8: XdsStatus = 3;
/// A number is out of range, a struct is not valid, or options contradict each other.
pub const XDS_ERROR_INVALID_ARGUMENT: XdsStatus = 4;
/// A text cannot be read. xds_last_error_line() and xds_last_error_column() say where.
pub const XDS_ERROR_NOTATION: XdsStatus = 5;
/// The rules forbid the action.
pub const XDS_ERROR_ILLEGAL_ACTION: XdsStatus = 6;
/// It is not the time for this call: a throw or an action comes first, or the game is over.
pub const XDS_ERROR_WRONG_PHASE: XdsStatus = 7;
/// The input or the game would pass a stated limit.
pub const XDS_ERROR_LIMIT: XdsStatus = 8;
/// There is no such tag, or nothing to undo.
pub const XDS_ERROR_NOT_FOUND: XdsStatus = 9;
/// A reader's callback failed.
pub const XDS_ERROR_READ: XdsStatus = 10;
/// The caller cancelled the work.
pub const XDS_ERROR_CANCELLED: XdsStatus = 11;
/// A fault in the library itself. Free the handles that the call was given.
pub const XDS_ERROR_INTERNAL: XdsStatus = 12;

/// A failure whose message is already stored, so that results stay as small as a status.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) XdsStatus);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

/// Fixed buffers: failing allocates nothing, and a thread's end has nothing to free.
struct LastError {
    messages: [[u8; 1024]; 2],
    code: [u8; 48],
    token: [u8; 64],
    line: usize,
    column: usize,
    square: XdsSquare,
    turn: u32,
    heading: [u8; 72],
    nearest: [XdsAction; 3],
}

thread_local! {
    static LAST: RefCell<LastError> = const {
        let messages = [[0; 1024]; 2];
        RefCell::new(LastError { messages, code: [0; 48], token: [0; 64], line: 0, column: 0, square: XDS_NONE, turn: 0, heading: [0; 72], nearest: [XDS_PASS; 3] })
    };
}

fn store(buffer: &mut [u8], text: impl Display) {
    let room = buffer.len() - 1;
    let mut rest = &mut buffer[..room];
    let _ = write!(rest, "{text}");
    let written = room - rest.len();
    let end = str::from_utf8(&buffer[..written]).map_or_else(|cut| cut.valid_up_to(), str::len);
    buffer[end] = 0;
}

impl Failure {
    #[cold]
    pub(crate) fn new(status: XdsStatus, code: &str, en: Arguments, pt: Arguments) -> Failure {
        LAST.with_borrow_mut(|last| {
            store(&mut last.messages[0], en);
            store(&mut last.messages[1], pt);
            store(&mut last.code, code);
            (last.token[0], last.line, last.column, last.square) = (0, 0, 0, XDS_NONE);
            (last.turn, last.heading[0], last.nearest) = (0, 0, [XDS_PASS; 3]);
        });
        Failure(status)
    }

    #[cold]
    pub(crate) fn of(status: XdsStatus, code: &str, error: impl Localize) -> Failure {
        let [en, pt] = [Language::English, Language::Portuguese].map(|it| error.describe(it));
        Failure::new(status, code, format_args!("{en}"), format_args!("{pt}"))
    }

    fn about(self, illegal: IllegalAction) -> Failure {
        let square = illegal.reason.square().map(Square::index);
        LAST.with_borrow_mut(|last| last.square = square.map_or(XDS_NONE, |it| it as XdsSquare));
        self
    }
}

/// A failure that only C can cause, with its message in each language.
macro_rules! failure {
    ($status:ident, $code:literal, en: $en:literal, pt: $pt:literal $(,)?) => {
        $crate::error::Failure::new($crate::$status, $code, format_args!($en), format_args!($pt))
    };
}
pub(crate) use failure;

#[cold]
pub(crate) fn out_of_range(name: &str, value: impl Display) -> Failure {
    failure!(XDS_ERROR_INVALID_ARGUMENT, "out-of-range",
        en: "`{name}` cannot be {value}.",
        pt: "`{name}` não pode ser {value}.")
}

impl From<GameError> for Failure {
    #[cold]
    fn from(error: GameError) -> Failure {
        let status = match error {
            GameError::Illegal(illegal) => match illegal.reason {
                Reason::MustRoll | Reason::GameOver => XDS_ERROR_WRONG_PHASE,
                _ => XDS_ERROR_ILLEGAL_ACTION,
            },
            GameError::TooManySteps => XDS_ERROR_LIMIT,
            _ => XDS_ERROR_WRONG_PHASE,
        };
        let failure = Failure::of(status, error.code(), error);
        if let GameError::Illegal(illegal) = error { failure.about(illegal) } else { failure }
    }
}

impl From<IllegalAction> for Failure {
    fn from(illegal: IllegalAction) -> Failure {
        GameError::from(illegal).into()
    }
}

impl From<RollError> for Failure {
    fn from(error: RollError) -> Failure {
        GameError::from(error).into()
    }
}

impl From<DiceError> for Failure {
    fn from(error: DiceError) -> Failure {
        Failure::of(XDS_ERROR_INVALID_ARGUMENT, error.code(), error)
    }
}

impl From<RollOffError> for Failure {
    fn from(error: RollOffError) -> Failure {
        let is_limit = error == RollOffError::OnlyTies;
        let status = if is_limit { XDS_ERROR_LIMIT } else { XDS_ERROR_INVALID_ARGUMENT };
        Failure::of(status, error.code(), error)
    }
}

impl From<NoteError> for Failure {
    fn from(error: NoteError) -> Failure {
        let is_limit = matches!(error, NoteError::TooManyTags | NoteError::TooMuchText);
        let status = if is_limit { XDS_ERROR_LIMIT } else { XDS_ERROR_INVALID_ARGUMENT };
        Failure::of(status, error.code(), error)
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Failure {
        Failure::of(XDS_ERROR_INVALID_ARGUMENT, error.code(), error)
    }
}

impl From<NotationError> for Failure {
    fn from(error: NotationError) -> Failure {
        unreadable(error, error)
    }
}

/// The failure to parse one word that a person typed. Its message leaves out "line 1, column 1".
pub(crate) fn typed(error: NotationError) -> Failure {
    unreadable(error, error.cause())
}

fn unreadable(error: NotationError, message: impl Localize) -> Failure {
    let status = match error.cause() {
        Cause::PositionTooLong
        | Cause::GameTooLarge
        | Cause::Game(GameError::TooManySteps)
        | Cause::RollOff(RollOffError::OnlyTies)
        | Cause::Note(NoteError::TooManyTags | NoteError::TooMuchText) => XDS_ERROR_LIMIT,
        _ => XDS_ERROR_NOTATION,
    };
    let failure = Failure::of(status, error.cause().code(), message);
    LAST.with_borrow_mut(|last| {
        store(&mut last.token, error.token());
        (last.line, last.column) = (error.line(), error.column());
        last.turn = error.turn().unwrap_or(0);
        store(&mut last.heading, error.heading().unwrap_or(""));
        last.nearest.iter_mut().zip(error.nearest()).for_each(|(place, it)| *place = it.number());
    });
    if let Cause::Illegal(illegal) = error.cause() { failure.about(illegal) } else { failure }
}

/// Why this thread's last failed call failed, in English; "" if none has.
///
/// Like the other xds_last_error texts it is never NULL, and lasts until the thread's next
/// failure or its end.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error() -> *const c_char {
    xds_last_error_in(crate::XDS_ENGLISH)
}

/// xds_last_error() in a language. A number that is no language gives English.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_in(language: XdsLanguage) -> *const c_char {
    LAST.with_borrow(|last| last.messages[usize::from(language == XDS_PORTUGUESE)].as_ptr().cast())
}

/// The last error's stable name, such as "blocked", "no-such-die" or "null-pointer".
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_code() -> *const c_char {
    LAST.with_borrow(|last| last.code.as_ptr().cast())
}

/// The piece of text at fault in the last error, as it was typed; "" if it was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_token() -> *const c_char {
    LAST.with_borrow(|last| last.token.as_ptr().cast())
}

/// The line of that token, from 1; 0 if the error was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_line() -> usize {
    LAST.with_borrow(|last| last.line)
}

/// The column of that token in characters, from 1; 0 if the error was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_column() -> usize {
    LAST.with_borrow(|last| last.column)
}

/// In a record or a score sheet, the number of the turn at fault; otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_turn() -> u32 {
    LAST.with_borrow(|last| last.turn)
}

/// In a score sheet that is a table, the heading of the column at fault; otherwise "".
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_heading() -> *const c_char {
    LAST.with_borrow(|last| last.heading.as_ptr().cast())
}

/// When an action on a score sheet cannot be played, this gives the legal actions that are most
/// like what was written, from index 0 on. Past the last, and after other errors, it gives
/// XDS_PASS.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_nearest(index: usize) -> XdsAction {
    LAST.with_borrow(|last| last.nearest.get(index).copied().unwrap_or(XDS_PASS))
}

/// The square that the last refusal is about, such as the one that blocks the way, or XDS_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_square() -> XdsSquare {
    LAST.with_borrow(|last| last.square)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_message_is_cut_between_characters() {
        let mut buffer = [1; 4];
        super::store(&mut buffer, "peão");
        assert_eq!(&buffer[..3], b"pe\0");
    }
}
