//! Statuses, and each thread's last error.

use std::cell::RefCell;
use std::fmt::{Arguments, Display};
use std::io::Write;

use xadrez_sorte::{
    Action, Cause, DiceError, GameError, IllegalAction, Language, Localize, NotationError,
    NoteError, Reason, RollError, RollOffError, Square, StartError,
};

/// What became of a call. After any but XDS_OK, xds_last_error() says why.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum XdsStatus {
    /// The call worked.
    Ok,
    /// A pointer that is needed is NULL.
    NullPointer,
    /// The buffer is too small. The size needed has been written.
    ShortBuffer,
    /// A text is not UTF-8.
    InvalidUtf8,
    /// A number is out of range, a struct is not valid, or options contradict each other.
    InvalidArgument,
    /// A text cannot be read. xds_last_error_line() and xds_last_error_column() say where.
    Notation,
    /// The rules forbid the action.
    IllegalAction,
    /// It is not the time for this call: a throw or an action comes first, or the game is over.
    WrongPhase,
    /// The input or the game would pass a stated limit.
    Limit,
    /// There is no such tag, or nothing to undo.
    NotFound,
    /// A reader's callback failed.
    Read,
    /// The caller cancelled the work.
    Cancelled,
    /// A fault in the library itself. Free the handles that the call was given.
    Internal,
}

/// A failure whose message is already stored, so that results stay as small as a status.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) XdsStatus);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

/// Fixed buffers: failing allocates nothing, and a thread's end has nothing to free.
pub(crate) struct LastError {
    pub(crate) messages: [[u8; 1024]; 2],
    pub(crate) code: [u8; 48],
    pub(crate) token: [u8; 64],
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) square: Option<Square>,
    pub(crate) turn: u32,
    pub(crate) heading: [u8; 72],
    pub(crate) nearest: [Action; 3],
}

thread_local! {
    pub(crate) static LAST: RefCell<LastError> = const {
        let messages = [[0; 1024]; 2];
        RefCell::new(LastError { messages, code: [0; 48], token: [0; 64], line: 0, column: 0, square: None, turn: 0, heading: [0; 72], nearest: [Action::PASS; 3] })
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
            (last.token[0], last.line, last.column, last.square) = (0, 0, 0, None);
            (last.turn, last.heading[0], last.nearest) = (0, 0, [Action::PASS; 3]);
        });
        Failure(status)
    }

    #[cold]
    pub(crate) fn of(status: XdsStatus, code: &str, error: impl Localize) -> Failure {
        let [en, pt] = [Language::English, Language::Portuguese].map(|it| error.describe(it));
        Failure::new(status, code, format_args!("{en}"), format_args!("{pt}"))
    }

    fn about(self, illegal: IllegalAction) -> Failure {
        LAST.with_borrow_mut(|last| last.square = illegal.reason.square());
        self
    }
}

/// A failure that only C can cause, with its message in each language.
macro_rules! failure {
    ($status:ident, $code:literal, en: $en:literal, pt: $pt:literal $(,)?) => {
        $crate::failure::Failure::new(
            $crate::failure::XdsStatus::$status,
            $code,
            format_args!($en),
            format_args!($pt),
        )
    };
}
pub(crate) use failure;

#[cold]
pub(crate) fn out_of_range(name: &str, value: impl Display) -> Failure {
    failure!(InvalidArgument, "out-of-range",
        en: "`{name}` cannot be {value}.",
        pt: "`{name}` não pode ser {value}.")
}

impl From<GameError> for Failure {
    #[cold]
    fn from(error: GameError) -> Failure {
        let status = match error {
            GameError::Illegal(illegal) => match illegal.reason {
                Reason::MustRoll | Reason::GameOver => XdsStatus::WrongPhase,
                _ => XdsStatus::IllegalAction,
            },
            GameError::TooManySteps => XdsStatus::Limit,
            GameError::RollOff(error) => return error.into(),
            GameError::NotAForfeit => XdsStatus::InvalidArgument,
            _ => XdsStatus::WrongPhase,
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
        Failure::of(XdsStatus::InvalidArgument, error.code(), error)
    }
}

impl From<RollOffError> for Failure {
    fn from(error: RollOffError) -> Failure {
        let is_limit = error == RollOffError::OnlyTies;
        let status = if is_limit { XdsStatus::Limit } else { XdsStatus::InvalidArgument };
        Failure::of(status, error.code(), error)
    }
}

impl From<NoteError> for Failure {
    fn from(error: NoteError) -> Failure {
        let is_limit = matches!(error, NoteError::TooManyTags | NoteError::TooMuchText);
        let status = if is_limit { XdsStatus::Limit } else { XdsStatus::InvalidArgument };
        Failure::of(status, error.code(), error)
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Failure {
        Failure::of(XdsStatus::InvalidArgument, error.code(), error)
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
        | Cause::Note(NoteError::TooManyTags | NoteError::TooMuchText) => XdsStatus::Limit,
        _ => XdsStatus::Notation,
    };
    let failure = Failure::of(status, error.cause().code(), message);
    LAST.with_borrow_mut(|last| {
        store(&mut last.token, error.token());
        (last.line, last.column) = (error.line(), error.column());
        last.turn = error.turn().unwrap_or(0);
        store(&mut last.heading, error.heading().unwrap_or(""));
        last.nearest.iter_mut().zip(error.nearest()).for_each(|(place, it)| *place = *it);
    });
    if let Cause::Illegal(illegal) = error.cause() { failure.about(illegal) } else { failure }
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
