//! The languages, and the words for the board, the dice, the rules and the game. The later layers,
//! such as the coach and the session, keep their own sentences.
//!
//! Whatever is [`Localize`] can [describe](Localize::describe) itself in a [`Language`]: pieces,
//! positions, events, outcomes and errors. The wording may improve between releases, so a program
//! goes by typed values and never by a sentence.

/// Writes a sentence in the language asked for. Leaving a language out does not compile.
macro_rules! say {
    ($out:expr, $language:expr, en: $en:literal, pt: $pt:literal $(,)?) => {
        match $language {
            $crate::text::Language::English => write!($out, $en),
            $crate::text::Language::Portuguese => write!($out, $pt),
        }
    };
}

/// [`say`] into a new `String`.
#[cfg(feature = "std")]
macro_rules! sentence {
    ($language:expr, en: $en:literal, pt: $pt:literal $(,)?) => {
        match $language {
            $crate::text::Language::English => format!($en),
            $crate::text::Language::Portuguese => format!($pt),
        }
    };
}

/// Implements `Error` for these types, with their English sentence as `Display`.
macro_rules! in_english {
    ($($type:ty),*) => {$(
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::Localize::write_in(self, f, $crate::text::Language::English)
            }
        }

        impl core::error::Error for $type {}
    )*};
}

/// Makes a type an error, from one list of its variants: `pattern, code => sentence`. Before
/// it come the names that the sentences use: the formatter's, the language's, and any others.
macro_rules! coded {
    ($(#[$doc:meta])* $type:ty, $f:ident, $language:ident $(, $name:ident = $value:expr)*;
        $($variant:pat, $code:expr => $words:expr,)*) => {
        impl $type {
            $(#[$doc])*
            #[allow(unused_variables, reason = "most codes need no field")]
            pub const fn code(&self) -> &'static str {
                match *self { $($variant => $code,)* }
            }
        }

        impl Localize for $type {
            fn write_in(&self, $f: &mut core::fmt::Formatter<'_>, $language: Language) -> core::fmt::Result {
                $(let $name = $value;)*
                match *self { $($variant => $words,)* }
            }
        }

        $crate::text::in_english!($type);
    };
}

#[cfg(feature = "engine")]
pub(crate) use coded;
#[cfg(feature = "std")]
pub(crate) use sentence;
pub(crate) use {in_english, say};

mod errors;
#[cfg(feature = "std")]
mod events;
mod language;
pub(crate) mod names;
mod people;
mod reasons;
mod situation;
mod stuck;

#[cfg(feature = "engine")]
pub(crate) use language::decimal;
#[cfg(feature = "std")]
pub(crate) use language::is_unsafe;
pub(crate) use language::phrase;
pub use language::{Language, Localize, printable};
pub(crate) use people::{People, Person};
#[cfg(feature = "engine")]
pub(crate) use {
    people::{LONGEST_NAME, short_name},
    stuck::why_turn_is_lost,
};
