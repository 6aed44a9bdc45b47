//! The names of colours, pieces and throws, with the articles that sentences need.

use core::fmt::{self, Display, Formatter};

use super::{Language, Localize, phrase};
use crate::board::{Color, Piece, Role};
use crate::dice::{Direction, Movement};

/// *Torre* and *rainha* are feminine.
pub(super) fn by_gender<T>(role: Role, masculine: T, feminine: T) -> T {
    if matches!(role, Role::Rook | Role::Queen) { feminine } else { masculine }
}

/// The ending of a Portuguese word that agrees with the role.
pub(crate) fn ending(role: Role) -> char {
    by_gender(role, 'o', 'a')
}

fn with_article(article: &'static str, noun: impl Localize, language: Language) -> impl Display {
    phrase(move |f| write!(f, "{article} {}", noun.describe(language)))
}

/// "the white rook", "a torre branca".
pub(crate) fn the(piece: Piece, language: Language) -> impl Display {
    with_article(language.pick("the", by_gender(piece.role, "o", "a")), piece, language)
}

/// [`the`] at the start of a sentence.
#[cfg(feature = "std")]
pub(crate) fn the_first(piece: Piece, language: Language) -> impl Display {
    with_article(language.pick("The", by_gender(piece.role, "O", "A")), piece, language)
}

/// "the rook", "a torre".
#[cfg(feature = "engine")]
pub(crate) fn the_plain(role: Role, language: Language) -> impl Display {
    with_article(language.pick("the", by_gender(role, "o", "a")), role, language)
}

/// "a rook", "uma torre".
pub(crate) fn a(role: Role, language: Language) -> impl Display {
    with_article(language.pick("a", by_gender(role, "um", "uma")), role, language)
}

/// "your rook", "a sua torre".
pub(crate) fn your(role: Role, language: Language) -> impl Display {
    with_article(language.pick("your", by_gender(role, "o seu", "a sua")), role, language)
}

/// A side as the subject at the start of a sentence. In Portuguese it is plural.
pub(crate) fn side_first(color: Color, language: Language) -> &'static str {
    language.pick(["White", "Black"], ["As brancas", "As pretas"])[color as usize]
}

/// A side within a sentence.
pub(crate) fn side(color: Color, language: Language) -> &'static str {
    language.pick(["White", "Black"], ["as brancas", "as pretas"])[color as usize]
}

/// "11 chances in 36".
#[cfg(feature = "std")]
pub(crate) fn chances(throws: u8, language: Language) -> impl Display {
    let s = if throws == 1 { "" } else { "s" };
    phrase(
        move |f| say!(f, language, en: "{throws} chance{s} in 36", pt: "{throws} chance{s} em 36"),
    )
}

/// "White", "Brancas".
impl Localize for Color {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(language.pick(["White", "Black"], ["Brancas", "Pretas"])[*self as usize])
    }
}

/// "rook", "torre".
impl Localize for Role {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let english = ["pawn", "knight", "bishop", "rook", "queen", "king"];
        let portuguese = ["peão", "cavalo", "bispo", "torre", "rainha", "rei"];
        f.write_str(language.pick(english, portuguese)[*self as usize])
    }
}

/// "white rook", "torre branca".
impl Localize for Piece {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (role, ending) = (self.role.describe(language), ending(self.role));
        match self.color {
            Color::White => say!(f, language, en: "white {role}", pt: "{role} branc{ending}"),
            Color::Black => say!(f, language, en: "black {role}", pt: "{role} pret{ending}"),
        }
    }
}

/// "two squares sideways", "duas casas na horizontal".
impl Localize for Movement {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        write!(f, "{}", way(*self, None, language))
    }
}

/// A throw in words, for any piece or for one role: a pawn's V is only "forward".
pub(super) fn way(movement: Movement, role: Option<Role>, language: Language) -> impl Display {
    phrase(move |f| {
        let direction = match movement.direction() {
            Direction::Free => return say!(f, language, en: "a free move", pt: "jogada livre"),
            Direction::Back => language.pick("back", "para trás"),
            Direction::Vertical if role == Some(Role::Pawn) => {
                language.pick("forward", "para a frente")
            }
            Direction::Vertical if role.is_none() => {
                language.pick("forward, or back if not a pawn", "na vertical")
            }
            Direction::Vertical => language.pick("forward or back", "na vertical"),
            Direction::Horizontal => language.pick("sideways", "na horizontal"),
            Direction::Diagonal => language.pick("diagonally", "na diagonal"),
        };
        let distance = match movement.distance() {
            Some(1) => language.pick("one square", "uma casa"),
            Some(2) => language.pick("two squares", "duas casas"),
            _ => language.pick("three squares", "três casas"),
        };
        write!(f, "{distance} {direction}")
    })
}
