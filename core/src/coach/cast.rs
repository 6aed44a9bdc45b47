//! Who played a reviewed game.

use arrayvec::ArrayString;

use super::{PlayerReview, Review};
use crate::board::Color;
use crate::text::{LONGEST_NAME, Language, People};

/// Room for one character more than is shown, so that a longer name is still marked as cut.
type Name = ArrayString<{ 4 * (LONGEST_NAME + 1) }>;

/// What a review calls the players. The names lie in it, so that a moment stays `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Cast {
    names: [Option<Name>; 2],
    computer: Option<Color>,
}

impl Cast {
    pub(super) fn people(&self, reader: Option<Color>, language: Language) -> People<'_> {
        let names = self.names.each_ref().map(Option::as_deref);
        People { names, computer: self.computer, reader, language }
    }
}

impl Review {
    pub(super) fn cast(&self) -> Cast {
        Cast {
            names: Color::ALL.map(|color| kept(self.game.name(color)?)),
            computer: Color::ALL.into_iter().find(|&it| self.is_computer[it as usize]),
        }
    }
}

impl PlayerReview {
    /// The same review with a front end's own name for the computer, unless the game names it.
    #[must_use]
    pub fn with_computer_name(mut self, name: &str) -> PlayerReview {
        if let Some(own) = self.cast.computer.map(|it| &mut self.cast.names[it as usize]) {
            *own = own.or(kept(name));
        }
        self.moments.iter_mut().for_each(|it| it.cast = self.cast);
        self
    }
}

fn kept(name: &str) -> Option<Name> {
    Name::from(&String::from_iter(name.chars().take(LONGEST_NAME + 1))).ok()
}
