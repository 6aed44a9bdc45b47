//! The lines above a game's turns, and where a game without turns ends.
//!
//! | the next game starts at | example, in which it starts at the last line |
//! |---|---|
//! | a tag after a comment or `% end`, or the title before that tag | `[A "1"]`, `{not played}`, `[B "2"]` |
//! | a paragraph that repeats the first tag, or changes another | `[A "1"]`, a blank line, `[A "1"]` |
//! | `Variant` again, with which each record starts | `[Variant "…"]`, `[A "1"]`, `[Variant "…"]` |
//! | a tag whose name completes that of a tag cut short above it | `[Whi`, `[White "A"]` |
//! | a title below a walkover | `Result: 1-0 W.O.`, a blank line, `Game 2` |
//! | a paragraph after a damaged line, unless it is turns below tags | `[Whi`, a blank line, `[A "1"]` |

use std::collections::HashMap;

use super::line::{Kind, Line};
use super::remarks::reason;
use super::tag::Tag;
use super::whole::{END, PROMISE};
use crate::game::Game;
use crate::rules::Ending;

/// What the lines above the turns have held so far. Places are indexes into the game's lines.
#[derive(Default)]
pub(super) struct Head {
    /// Each tag's place and value, by lower-case name.
    tags: HashMap<String, (usize, String)>,
    first_tag: Option<usize>,
    /// The first line after the last blank one.
    paragraph: usize,
    /// Whether a comment or a record's last line has followed the tags, and the place of a title that has.
    is_closed: bool,
    title: Option<usize>,
    is_damaged: bool,
    /// Whether a record has promised its last line, so that a heading is only typed into it.
    is_in_record: bool,
    /// What is left of the name of a tag that was cut short, in lower case.
    cut_name: Option<String>,
}

impl Head {
    pub(super) fn has(&self, name: &str) -> bool {
        self.tags.contains_key(&name.to_lowercase())
    }

    /// Whether a blank line here would end the first block of tags.
    pub(super) fn is_in_first_tags(&self) -> bool {
        self.first_tag >= Some(self.paragraph)
    }

    /// Notes a line. Returns where the next game starts, if this line shows that one does.
    pub(super) fn end_before(&mut self, line: &Line, at: usize) -> Option<usize> {
        let (has_tags, starts_paragraph) = (self.first_tag.is_some(), self.paragraph == at);
        match line.kind {
            Kind::Blank | Kind::Rule => self.paragraph = at + 1,
            _ if self.is_damaged && starts_paragraph && !(line.is_play() && has_tags) => {
                return Some(at);
            }
            Kind::Tag if self.is_damaged && !has_tags && line.text.starts_with("[Variant ") => {
                return Some(at);
            }
            Kind::Tag if self.is_closed || self.title.is_some() => {
                return self.title.or(Some(at));
            }
            Kind::Heading if self.is_in_record => {}
            Kind::Tag | Kind::Heading => {
                self.first_tag = self.first_tag.or((line.kind == Kind::Tag).then_some(at));
                return line.tags().find_map(|(tag, _)| self.end_before_tag(tag, at));
            }
            Kind::BadTag => {
                let name = line.text.split(|c: char| !c.is_alphanumeric()).nth(1);
                self.cut_name = name.filter(|it| !it.is_empty()).map(str::to_lowercase);
                (self.first_tag, self.is_damaged) = (self.first_tag.or(Some(at)), true);
            }
            Kind::Junk => self.is_damaged = true,
            Kind::Ignored if self.is_closed && line.is_mark(PROMISE) => return Some(at),
            Kind::Ignored if line.is_mark(PROMISE) => self.is_in_record = true,
            Kind::Ignored if line.is_mark(END) => {
                (self.is_closed, self.is_in_record) = (true, false)
            }
            Kind::Prose if starts_paragraph && self.is_walkover() => return Some(at),
            Kind::Prose if has_tags && starts_paragraph => self.title = Some(at),
            Kind::Comment if has_tags && line.place.1 == 1 => self.is_closed = true,
            _ => {}
        }
        None
    }

    fn is_walkover(&self) -> bool {
        self.tags.get("result").is_some_and(|it| reason(&it.1) == Some(Ending::Abandoned))
    }

    fn end_before_tag(&mut self, tag: Tag<'_>, at: usize) -> Option<usize> {
        let name = tag.name.to_lowercase();
        let was_cut = self.cut_name.take().is_some_and(|cut| name.starts_with(&cut));
        match self.tags.get(&name).map(|(at, value)| (*at, Some(*at) == self.first_tag, value)) {
            Some((earlier, is_first, value))
                if earlier < self.paragraph && (is_first || value != tag.value) =>
            {
                return Some(self.paragraph);
            }
            Some((_, true, _)) if self.is_damaged || (tag.is("Variant") && self.tags.len() > 1) => {
                return Some(at);
            }
            None if self.tags.len() < 2 * Game::MAX_TAGS => {
                _ = self.tags.insert(name, (at, tag.value.into()))
            }
            _ => {}
        }
        was_cut.then_some(at)
    }
}
