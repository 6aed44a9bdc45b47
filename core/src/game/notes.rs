//! What people write about a game: tags and comments.

use crate::Game;

/// The value of the `Variant` tag, which every record has unless a game sets another.
pub(crate) const VARIANT: &str = "Xadrez da Sorte";

const DERIVED: [&str; 4] = ["FEN", "First", "RollOff", "Result"];

/// These are spelt so whatever case they come in. The first two are also listed first.
const WELL_KNOWN: [&str; 7] = ["White", "Black", "Variant", "Event", "Site", "Date", "Round"];

/// A remark on a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Comment {
    /// How many steps come before it.
    pub after: usize,
    /// What it says.
    pub text: String,
}

/// A tag or a comment that a game cannot keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteError {
    /// A tag's name is not 1 to 255 bytes of letters, digits, `_` and `-`.
    InvalidName,
    /// `FEN`, `First`, `RollOff` and `Result` follow from the game.
    DerivedTag,
    /// The game already has [`Game::MAX_TAGS`] tags.
    TooManyTags,
    /// Tags and comments would take more than 48 MiB when saved.
    TooMuchText,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    tags: Vec<Tag>,
    comments: Vec<Comment>,
    saved_size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Tag {
    name: String,
    lowercase_name: String,
    value: String,
}

impl Tag {
    fn saved_size(&self) -> usize {
        self.name.len() + saved_size(&self.value)
    }
}

/// At least the bytes that a note takes in either format, with its escapes and punctuation.
fn saved_size(text: &str) -> usize {
    let size = |c: char| match c {
        '\n' | '"' => 2,
        _ if c.is_control() || "\\}[]\u{feff}".contains(c) => 6,
        _ => c.len_utf8(),
    };
    32 + text.chars().map(size).sum::<usize>()
}

impl Notes {
    /// Leaves room for the most steps within [`Game::MAX_BYTES`], so that every game can be loaded.
    const MAX_SAVED_SIZE: usize = 48 << 20;

    fn find(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.tags.iter().position(|tag| tag.lowercase_name == name)
    }

    fn resize(&mut self, freed: usize, needed: usize) -> Result<(), NoteError> {
        let size = self.saved_size - freed + needed;
        if size > Notes::MAX_SAVED_SIZE {
            return Err(NoteError::TooMuchText);
        }
        self.saved_size = size;
        Ok(())
    }

    /// Forgets the comments on steps that have been taken back.
    pub(super) fn truncate(&mut self, steps: usize) {
        while let Some(comment) = self.comments.pop_if(|comment| comment.after > steps) {
            self.saved_size -= saved_size(&comment.text);
        }
    }
}

impl Game {
    /// The most tags that a game can have.
    pub const MAX_TAGS: usize = 1000;

    /// Each tag's name and value: `White` and `Black` first, then in the order they were set.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.notes.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    /// The value of a tag. Case does not matter in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.notes.find(name).map(|index| self.notes.tags[index].value.as_str())
    }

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
        let notes = &mut self.notes;
        let tag =
            Tag { name: name.into(), lowercase_name: name.to_lowercase(), value: value.into() };
        match notes.find(name) {
            Some(index) => {
                notes.resize(notes.tags[index].saved_size(), tag.saved_size())?;
                notes.tags[index] = tag;
            }
            None if notes.tags.len() == Game::MAX_TAGS => return Err(NoteError::TooManyTags),
            None => {
                notes.resize(0, tag.saved_size())?;
                notes.tags.push(tag);
                // The order in which a record lists them, so that saving keeps it.
                let first = ["Variant", "White", "Black"];
                notes
                    .tags
                    .sort_by_key(|tag| first.iter().take_while(|&&it| it != tag.name).count());
            }
        }
        Ok(())
    }

    /// Removes a tag and returns its value.
    pub fn remove_tag(&mut self, name: &str) -> Option<String> {
        let tag = self.notes.tags.remove(self.notes.find(name)?);
        self.notes.saved_size -= tag.saved_size();
        Some(tag.value)
    }

    /// The comments, in the order of the steps that they follow.
    pub fn comments(&self) -> &[Comment] {
        &self.notes.comments
    }

    /// Adds a comment after the last step. Undoing that step removes it.
    pub fn add_comment(&mut self, text: &str) -> Result<(), NoteError> {
        self.notes.resize(0, saved_size(text))?;
        self.notes.comments.push(Comment { after: self.history().len(), text: text.into() });
        Ok(())
    }
}
