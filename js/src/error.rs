//! From the core's errors to `XadrezSorteError`.

use wasm_bindgen::prelude::*;
use xadrez_sorte::{
    EngineError, GameError, IllegalAction, Language, Localize, NotationError, NoteError, RollError,
    SessionError, StartError,
};

#[wasm_bindgen(raw_module = "../script/error.ts")]
extern "C" {
    /// What a call throws. It also carries, unchanged, whatever a caller's own code has thrown.
    #[wasm_bindgen(js_name = XadrezSorteError)]
    pub type Thrown;
    #[wasm_bindgen(constructor, js_class = XadrezSorteError)]
    fn new(code: &str, english: &str, portuguese: &str) -> Thrown;
    #[wasm_bindgen(method, js_class = XadrezSorteError)]
    fn at(this: &Thrown, line: usize, column: usize, token: &str) -> Thrown;
}

pub(crate) type Result<T = ()> = std::result::Result<T, Thrown>;

pub(crate) fn refusal(code: &str, error: &impl Localize) -> Thrown {
    let said = |language| error.describe(language).to_string();
    Thrown::new(code, &said(Language::English), &said(Language::Portuguese))
}

pub(crate) fn bad_argument(english: &str, portuguese: &str) -> Thrown {
    Thrown::new("bad-argument", english, portuguese)
}

/// For one word, whose message has no need of "line 1, column 1".
pub(crate) fn bad_word(error: NotationError) -> Thrown {
    refusal(error.cause().code(), &error.cause()).at(error.line(), error.column(), error.token())
}

macro_rules! refusals {
    ($($type:ty),*) => {$(
        impl From<$type> for Thrown {
            fn from(error: $type) -> Thrown {
                refusal(error.code(), &error)
            }
        }
    )*};
}

refusals!(EngineError, GameError, NoteError, RollError, StartError);

impl From<IllegalAction> for Thrown {
    fn from(illegal: IllegalAction) -> Thrown {
        GameError::from(illegal).into()
    }
}

impl From<SessionError> for Thrown {
    fn from(error: SessionError) -> Thrown {
        match error {
            SessionError::Unreadable(error) => error.into(),
            _ => refusal(error.code(), &error),
        }
    }
}

impl From<NotationError> for Thrown {
    fn from(error: NotationError) -> Thrown {
        refusal(error.cause().code(), &error).at(error.line(), error.column(), error.token())
    }
}
