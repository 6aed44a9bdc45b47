//! What the terminal game and `replay` share.

use xadrez_sorte::Language;

/// The first of the user's languages that the library speaks, or else English.
pub fn locale_language() -> Language {
    sys_locale::get_locales().find_map(|it| Language::from_locale(&it)).unwrap_or_default()
}

/// Runs the Rust programs of both READMEs as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../README.pt-BR.md")]
struct Readmes;
