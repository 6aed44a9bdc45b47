//! What a sentence calls each player: "White", a name, or "you".

use core::fmt::Display;

use super::names::{side, side_first, the, your};
use super::{Language, phrase, printable};
use crate::board::{Color, Role};

/// A name is cut after so many characters.
pub(crate) const LONGEST_NAME: usize = 40;

/// What to call the two players in sentences for one reader.
#[derive(Clone, Copy)]
pub(crate) struct People<'a> {
    pub(crate) names: [Option<&'a str>; 2],
    /// The side that is called "the computer", unless it has a name.
    pub(crate) computer: Option<Color>,
    /// The side of whoever reads.
    pub(crate) reader: Option<Color>,
    pub(crate) language: Language,
}

/// One of the [`People`].
#[derive(Clone, Copy)]
pub(crate) struct Person<'a> {
    pub(crate) language: Language,
    pub(super) color: Color,
    pub(super) called: Called<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Called<'a> {
    BySide,
    ByName(&'a str),
    Computer,
    You,
}

impl<'a> People<'a> {
    /// "White" and "Black".
    pub(crate) fn sides(language: Language) -> People<'a> {
        People { names: [None; 2], computer: None, reader: None, language }
    }

    pub(crate) fn of(self, color: Color) -> Person<'a> {
        let [white, black] = self.names.map(|name| name.map(|it| shortened(it).0));
        let called = match self.names[color as usize] {
            _ if self.reader == Some(color) => Called::You,
            None if self.computer == Some(color) => Called::Computer,
            // One name for both would not tell them apart.
            _ if white == black => Called::BySide,
            // A player with one of these names would be mistaken for the reader.
            Some("You" | "you" | "Você" | "você") => Called::BySide,
            name => name.map_or(Called::BySide, Called::ByName),
        };
        Person { language: self.language, color, called }
    }
}

impl Person<'_> {
    /// The subject at the start of a sentence, and the ending that its verb takes: "White
    /// throw**s**" but "You throw"; "As brancas joga**m**" but "Turma A joga".
    pub(crate) fn first(self) -> (impl Display, &'static str) {
        let others = self.language.pick(["You", "The computer"], ["Você", "O computador"]);
        self.subject(side_first(self.color, self.language), others)
    }

    /// [`Person::first`] within a sentence.
    pub(crate) fn within(self) -> (impl Display, &'static str) {
        let others = self.language.pick(["you", "the computer"], ["você", "o computador"]);
        self.subject(side(self.color, self.language), others)
    }

    /// The name, or "The computer"; `None` for a player who is called by the side.
    #[cfg(feature = "engine")]
    pub(crate) fn name(self) -> Option<String> {
        (self.called != Called::BySide).then(|| self.first().0.to_string())
    }

    /// "the white rook", "your rook".
    pub(crate) fn piece(self, role: Role) -> impl Display {
        phrase(move |f| match self.called {
            Called::You => write!(f, "{}", your(role, self.language)),
            _ => write!(f, "{}", the(role.of(self.color), self.language)),
        })
    }

    /// The past tense of a verb that agrees with this person. Pass the Portuguese singular and
    /// plural, such as `["jogou", "jogaram"]`.
    pub(crate) fn past(self, english: &'static str, portuguese: [&'static str; 2]) -> &'static str {
        self.language.pick(english, portuguese[usize::from(self.called == Called::BySide)])
    }

    fn subject(
        self,
        side: &'static str,
        [you, computer]: [&'static str; 2],
    ) -> (impl Display, &'static str) {
        let (words, english, portuguese) = match self.called {
            Called::BySide => (side, "s", "m"),
            Called::ByName(name) => (name, "s", ""),
            Called::Computer => (computer, "s", ""),
            Called::You => (you, "", ""),
        };
        (short_name(words), self.language.pick(english, portuguese))
    }

    /// "its pieces", "Turma A's pieces", "your pieces". In Portuguese, without the article.
    pub(crate) fn pieces(self) -> impl Display {
        phrase(move |f| match self.called {
            Called::BySide | Called::Computer => {
                say!(f, self.language, en: "its pieces", pt: "suas peças")
            }
            Called::ByName(name) => {
                let name = short_name(name);
                say!(f, self.language, en: "{name}'s pieces", pt: "peças de {name}")
            }
            Called::You => say!(f, self.language, en: "your pieces", pt: "suas peças"),
        })
    }

    /// The start of a sentence that asks for something: "White throws" or "As brancas jogam", but
    /// "Your turn: throw" or "É a sua vez: jogue". Portuguese gives its verb as `["joga", "jogue"]`.
    pub(crate) fn asked_to(
        self,
        english: &'static str,
        portuguese: [&'static str; 2],
    ) -> impl Display {
        let ((who, s), [plain, command]) = (self.first(), portuguese);
        phrase(move |f| match self.called {
            Called::You => {
                say!(f, self.language, en: "Your turn: {english}", pt: "É a sua vez: {command}")
            }
            _ => say!(f, self.language, en: "{who} {english}{s}", pt: "{who} {plain}{s}"),
        })
    }

    /// "The white rook", "Turma A's rook", "Your rook".
    #[cfg(feature = "std")]
    pub(crate) fn piece_first(self, role: Role) -> impl Display {
        use super::Localize;
        use super::names::{by_gender, the_first};

        let (language, the) = (self.language, by_gender(role, "O", "A"));
        phrase(move |f| {
            let (piece, your) = (role.describe(language), by_gender(role, "seu", "sua"));
            match self.called {
                Called::BySide | Called::Computer => {
                    write!(f, "{}", the_first(role.of(self.color), language))
                }
                Called::ByName(name) => {
                    let name = short_name(name);
                    say!(f, language, en: "{name}'s {piece}", pt: "{the} {piece} de {name}")
                }
                Called::You => say!(f, language, en: "Your {piece}", pt: "{the} {your} {piece}"),
            }
        })
    }
}

/// A name that is safe to print, and cut if it is too long.
pub(crate) fn short_name(name: &str) -> impl Display {
    let (kept, more) = shortened(name);
    phrase(move |f| write!(f, "{}{more}", printable(kept)))
}

fn shortened(name: &str) -> (&str, &str) {
    name.char_indices().nth(LONGEST_NAME).map_or((name, ""), |(at, _)| (&name[..at], "…"))
}
