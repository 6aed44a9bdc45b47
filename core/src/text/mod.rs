//! Everything that a player reads, in each language.

/// Writes a sentence in the language asked for. Leaving a language out does not compile.
macro_rules! say {
    ($out:expr, $language:expr, en: $en:literal, pt: $pt:literal $(,)?) => {
        match $language {
            $crate::Language::English => write!($out, $en),
            $crate::Language::Portuguese => write!($out, $pt),
        }
    };
}

mod causes;
mod errors;
#[cfg(feature = "std")]
mod events;
mod language;
pub(crate) mod names;
mod reasons;
mod situation;

pub(crate) use language::words;
pub use language::{Language, Localize, printable};
