//! Which tags and comments a game may be given: those that both formats can hold.

use super::vocabulary::is_same_word;
use crate::board::Color;
use crate::game::{Game, NAME_TAGS, NoteError};
use crate::text::is_unsafe;

/// The value of the `Variant` tag, which every record has unless a game sets another.
pub(super) const VARIANT: &str = "Xadrez da Sorte";

const DERIVED: [&str; 4] = ["FEN", "First", "RollOff", "Result"];

/// These names are given this case, whatever case they come in.
const WELL_KNOWN: [&str; 7] = ["White", "Black", "Variant", "Event", "Site", "Date", "Round"];

/// A record lists these tags first. A game keeps them in the same order, so that saving and loading
/// does not reorder its tags.
const LISTED_FIRST: [&str; 3] = ["Variant", "White", "Black"];

/// An upper bound on the bytes that a note takes in either format, with its escapes and punctuation.
fn saved_size(text: &str) -> usize {
    let size = |c: char| match c {
        '\n' | '"' => 2,
        _ if is_unsafe(c) || "\\{}[]\u{feff}".contains(c) => 6,
        _ => c.len_utf8(),
    };
    32 + text.chars().map(size).sum::<usize>()
}

impl Game {
    /// Sets a tag, such as `White` or `Event`, to any text.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), NoteError> {
        let is_allowed = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let among = |names: &[&'static str]| {
            names.iter().copied().find(|known| known.eq_ignore_ascii_case(name))
        };
        if !(1..=255).contains(&name.len()) || !name.chars().all(is_allowed) {
            return Err(NoteError::InvalidName);
        }
        if among(&DERIVED).is_some() {
            return Err(NoteError::DerivedTag);
        }
        let name = among(&WELL_KNOWN).unwrap_or(name);
        if name == "Variant" && value.eq_ignore_ascii_case(VARIANT) {
            self.remove_tag(name);
            return Ok(());
        }
        self.notes.set_tag(name, value, name.len() + saved_size(value), &LISTED_FIRST)
    }

    /// A player's name: the tag `White` or `Black`, unless that is blank, `?`, or only the side's
    /// own word, such as `Brancas`.
    pub fn name(&self, color: Color) -> Option<&str> {
        let is_side = |name: &str| name.len() > 1 && name.parse::<Color>().is_ok();
        let name = self.tag(NAME_TAGS[color as usize])?.trim();
        (!matches!(name, "" | "?") && !is_side(name)).then_some(name)
    }

    /// The sides that have this [name](Game::name), whatever its case, accents and spacing.
    pub fn sides_named(&self, name: &str) -> impl Iterator<Item = Color> {
        let words = |name: &str| Vec::from_iter(name.to_lowercase().split_whitespace()).join(" ");
        let is_it = move |own: &str| is_same_word(&words(own), &words(name));
        Color::ALL.into_iter().filter(move |&color| self.name(color).is_some_and(is_it))
    }

    /// Sets the tag that holds a player's name.
    pub fn set_name(&mut self, color: Color, name: &str) -> Result<(), NoteError> {
        self.set_tag(NAME_TAGS[color as usize], name)
    }

    /// Adds a comment after the last step. Undoing that step removes it.
    pub fn add_comment(&mut self, text: &str) -> Result<(), NoteError> {
        self.notes.add_comment(self.history().len(), text, saved_size(text))
    }

    /// Replaces all comments. Each new one comes with the number of steps before it, and those
    /// numbers must not decrease.
    #[cfg(feature = "engine")]
    pub(crate) fn replace_comments(&mut self, all: Vec<(usize, String)>) -> Result<(), NoteError> {
        self.notes.keep_comments(0);
        all.iter()
            .try_for_each(|(after, text)| self.notes.add_comment(*after, text, saved_size(text)))
    }
}
