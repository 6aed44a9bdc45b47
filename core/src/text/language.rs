use core::fmt::{self, Display, Formatter, Write};

use crate::board::display;

/// A language that the library speaks. It is always an argument, never a global.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "'en' | 'pt-BR'"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Language {
    /// English, `en`.
    #[default]
    English,
    /// Brazilian Portuguese, `pt-BR`, with the inventor's terms.
    Portuguese,
}

impl Language {
    /// Its tag: `en` or `pt-BR`.
    pub const fn code(self) -> &'static str {
        self.pick("en", "pt-BR")
    }

    /// The language of a tag or a locale such as `pt`, `pt-BR` or `en_GB.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let primary = locale.split(['-', '_', '.', '@']).next()?;
        let is_it = |language: &Language| language.code()[..2].eq_ignore_ascii_case(primary);
        [Language::English, Language::Portuguese].into_iter().find(is_it)
    }

    pub(crate) const fn pick<T: Copy>(self, english: T, portuguese: T) -> T {
        match self {
            Language::English => english,
            Language::Portuguese => portuguese,
        }
    }
}

/// A value that can be put into words for a player. The wording may improve between releases.
///
/// ```
/// use xadrez_sorte::{Color, Language, Localize, Role};
///
/// let rook = Role::Rook.of(Color::White);
/// assert_eq!(rook.describe(Language::English).to_string(), "white rook");
/// assert_eq!(rook.describe(Language::Portuguese).to_string(), "torre branca");
/// ```
pub trait Localize {
    /// Writes the words.
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result;

    /// The words, to print or to turn into a string.
    fn describe(&self, language: Language) -> impl Display
    where
        Self: Sized,
    {
        phrase(move |f| self.write_in(f, language))
    }
}

/// The phrase that a closure writes.
pub(crate) fn phrase(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Words<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Words<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    Words(write)
}

/// Users' text, such as a player's name, made safe to print: control characters, which could drive
/// a terminal, and marks that reverse the direction of writing become `\u{…}` escapes.
pub fn printable(text: &str) -> impl Display {
    phrase(move |f| {
        text.chars().try_for_each(|c| match is_unsafe(c) {
            true => write!(f, "{}", c.escape_unicode()),
            false => f.write_char(c),
        })
    })
}

/// Whether a character could drive a terminal, break a line, or turn the text after it round.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A number to one decimal place, with the language's decimal mark.
#[cfg(feature = "engine")]
pub(crate) fn decimal(value: f64, language: Language) -> String {
    format!("{value:.1}").replace('.', language.pick(".", ","))
}

display!(Language => |it, f| f.write_str(it.code()));
