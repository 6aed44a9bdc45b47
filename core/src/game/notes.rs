//! What people write about a game: tags and comments.

use super::Game;

/// The tags that hold the players' names, by colour.
pub(crate) const NAME_TAGS: [&str; 2] = ["White", "Black"];

/// The tags in which a session says who plays: `human`, or the computer's level.
#[cfg(feature = "engine")]
pub(crate) const SEAT_TAGS: [&str; 2] = ["SessionWhite", "SessionBlack"];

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

/// A game's tags and comments. The caller passes in how many bytes each takes when saved, because
/// only the `notation` layer knows that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    tags: Vec<Tag>,
    comments: Vec<Comment>,
    comment_sizes: Vec<usize>,
    size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Tag {
    name: String,
    lowercase_name: String,
    value: String,
    size: usize,
}

impl Notes {
    /// This leaves room within [`Game::MAX_BYTES`] for the longest possible history, so that every
    /// saved game can be loaded.
    const MAX_SIZE: usize = 48 << 20;

    fn find(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.tags.iter().position(|tag| tag.lowercase_name == name)
    }

    fn resize(&mut self, freed: usize, needed: usize) -> Result<(), NoteError> {
        let size = self.size - freed + needed;
        if size > Notes::MAX_SIZE {
            return Err(NoteError::TooMuchText);
        }
        self.size = size;
        Ok(())
    }

    /// Sets a tag. Those named in `first` are kept before the others, in that order.
    pub(crate) fn set_tag(
        &mut self,
        name: &str,
        value: &str,
        size: usize,
        first: &[&str],
    ) -> Result<(), NoteError> {
        let lowercase_name = name.to_lowercase();
        let tag = Tag { name: name.into(), lowercase_name, value: value.into(), size };
        match self.find(name) {
            Some(index) => {
                self.resize(self.tags[index].size, size)?;
                self.tags[index] = tag;
            }
            None if self.tags.len() == Game::MAX_TAGS => return Err(NoteError::TooManyTags),
            None => {
                self.resize(0, size)?;
                self.tags.push(tag);
                self.tags.sort_by_key(|tag| first.iter().take_while(|&&it| it != tag.name).count());
            }
        }
        Ok(())
    }

    pub(crate) fn add_comment(
        &mut self,
        after: usize,
        text: &str,
        size: usize,
    ) -> Result<(), NoteError> {
        self.resize(0, size)?;
        self.comments.push(Comment { after, text: text.into() });
        self.comment_sizes.push(size);
        Ok(())
    }

    /// Forgets the comments on steps that have been taken back.
    pub(super) fn truncate(&mut self, steps: usize) {
        self.keep_comments(self.comments.partition_point(|comment| comment.after <= steps));
    }

    pub(crate) fn keep_comments(&mut self, kept: usize) {
        self.comments.truncate(kept);
        self.size -= self.comment_sizes.drain(kept..).sum::<usize>();
    }
}

impl Game {
    /// The most tags that a game can have.
    pub const MAX_TAGS: usize = 1000;

    /// Each tag's name and value: `Variant`, `White` and `Black` first, then the rest in the order
    /// they were set.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.notes.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    /// The value of a tag. Case does not matter in its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.notes.find(name).map(|index| self.notes.tags[index].value.as_str())
    }

    /// Removes a tag and returns its value.
    pub fn remove_tag(&mut self, name: &str) -> Option<String> {
        let tag = self.notes.tags.remove(self.notes.find(name)?);
        self.notes.size -= tag.size;
        Some(tag.value)
    }

    /// The comments, in the order of the steps that they follow.
    pub fn comments(&self) -> &[Comment] {
        &self.notes.comments
    }
}
