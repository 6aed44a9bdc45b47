//! Where one game ends and the next begins. No game is played to tell, so a bad one costs only
//! itself.
//!
//! - In its head, a game ends at a tag that comes again or follows a comment, and at a blank line
//!   after damage (`in_head`).
//! - After its turns, it ends at a tag in quotes, other than a lone `Result`. Other lines that are
//!   not play make a gap (`after_turns`).
//! - The next word decides whose the gap is: the next game's, if the numbers start over, or if there
//!   are none and the gap is a plain break (`starts_game`). Without a gap it takes a 1 and then a 2
//!   (`Doubt`).

use std::collections::HashMap;

use super::lexer::{Item, Kind, Lexer};
use super::numbers::Count;
use super::prose::{holds_play, resembles_a_turn, tells_result};
use super::tag::{Tag, TagStyle};
use super::word::{Word, leading_number};
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    /// Titles, tags and comments.
    #[default]
    Head,
    Turns,
    /// After a result.
    Closed,
}

/// The lines since the last one that was surely this game's.
#[derive(Clone, Copy, Debug, Default)]
struct Gap {
    /// Where the next game starts, if it turns out that one does.
    next: Option<usize>,
    has_blank: bool,
    /// It holds what games start with, so a new `1.` starts one.
    has_title: bool,
    /// It is so plainly a break that a turn without a number starts a game too.
    is_break: bool,
    /// It holds what cannot end a game, so that stays apart even if no game follows.
    is_stray: bool,
}

impl Gap {
    fn is_apart(self) -> bool {
        self.has_blank || self.has_title
    }
}

/// A `Result` tag after the turns. It is this game's unless it leads the next one's tags.
#[derive(Clone, Copy, Debug)]
struct LateResult {
    at: usize,
    is_heading: bool,
    blank_before: bool,
    blank_after: bool,
}

/// Turns that may be a game that has lost its `1.`, or the gap before it. They are, if the next
/// number goes back to 2 or 3.
#[derive(Clone, Copy, Debug)]
struct Doubt {
    at: usize,
    number_before: u32,
    is_damaged: bool,
}

/// The head of a game. Places are offsets in the text that is being split.
#[derive(Debug, Default)]
struct Head {
    /// Each tag's place and value, by lower-case name.
    tags: HashMap<String, (usize, String)>,
    first_tag: Option<usize>,
    /// Where the last lines after a blank one start.
    paragraph: usize,
    /// A comment has ended the block of tags.
    is_ended: bool,
    /// What is left of the name of a tag that was cut short, in lower case.
    cut: Option<String>,
    is_damaged: bool,
}

/// As much about the current game as it takes to tell where it ends.
#[derive(Debug, Default)]
pub(super) struct Progress {
    stage: Stage,
    head: Head,
    gap: Gap,
    pub(super) count: Count,
    late_result: Option<LateResult>,
    doubt: Option<Doubt>,
    after_throw: bool,
    /// Whether the library may have written it, so that a comment can hold anything.
    pub(super) may_be_written: bool,
}

impl Progress {
    /// Notes an item that starts at `at`. Returns where the next game starts, once that is known.
    pub(super) fn see(&mut self, item: &Item<'_>, at: usize, ahead: &Lexer<'_>) -> Option<usize> {
        if self.late_result.is_some()
            && let Some(next) = self.after_late_result(item)
        {
            return Some(next);
        }
        match item.kind {
            Kind::Blank | Kind::Rule => {
                // Words right below a game and apart from the next one close it.
                let Gap { has_blank, is_break, is_stray, .. } = self.gap;
                if matches!(item.kind, Kind::Blank) && !(has_blank || is_break || is_stray) {
                    self.gap = Gap::default();
                }
                self.gap.has_blank = true;
                self.may_be_written &= self.stage == Stage::Head;
                // After a throw, a line of dashes may be its pass.
                self.gap.is_break |= matches!(item.kind, Kind::Rule) && !self.after_throw;
                None
            }
            Kind::Word(Word::Mark) => None,
            Kind::Word(word) if !matches!(word, Word::Unknown) => self.word(word, item, at, ahead),
            _ if self.stage == Stage::Head => self.in_head(item, at),
            _ => self.after_turns(item, at),
        }
    }

    pub(super) fn is_in_head(&self) -> bool {
        self.stage == Stage::Head
    }

    /// Whether it is the next turn's number, or the next game's.
    pub(super) fn is_due(&self, number: u32) -> bool {
        number == 1 || number.checked_sub(1) == Some(self.count.last)
    }

    /// Notes that a comment has no end.
    pub(super) fn comment_is_open(&mut self) {
        self.may_be_written = false;
        (self.head.is_ended, self.head.is_damaged) = (true, true);
        if self.gap.next.is_some() {
            (self.gap.has_title, self.gap.is_stray) = (true, true);
        }
    }

    /// Where the game ends if nothing more of it comes.
    pub(super) fn end(&self) -> Option<usize> {
        self.gap.next.filter(|_| self.gap.is_stray)
    }

    /// What is still needed to find the end of a game whose text so far has been dropped.
    pub(super) fn without_places(&self) -> Progress {
        let stage = if self.stage == Stage::Closed { Stage::Closed } else { Stage::Turns };
        Progress { stage, count: self.count, ..Progress::default() }
    }

    fn in_head(&mut self, item: &Item<'_>, at: usize) -> Option<usize> {
        let (head, gap) = (&mut self.head, self.gap);
        let start = gap.next.unwrap_or(at);
        if gap.has_blank {
            head.paragraph = start;
        }
        match item.kind {
            Kind::Tag(_) | Kind::BadTag | Kind::Word(_) | Kind::Title
                if head.is_damaged && gap.has_blank =>
            {
                return Some(start);
            }
            Kind::Tag(tag) => {
                if head.starts_again(tag, at, gap.has_title) {
                    return Some(if head.first_tag < Some(head.paragraph) && !head.is_ended {
                        head.paragraph
                    } else {
                        start
                    });
                }
                self.may_be_written |= tag.is("First");
                self.gap = Gap::default();
            }
            Kind::BadTag | Kind::Word(_) => {
                // `[12. 7 --` is a damaged turn, which has no turns below it to wait for.
                if matches!(item.kind, Kind::BadTag) && !holds_play(item.text) {
                    head.first_tag.get_or_insert(at);
                    let name = item.text.split(|c: char| !c.is_alphanumeric()).nth(1);
                    head.cut = name.filter(|it| !it.is_empty()).map(str::to_lowercase);
                }
                (head.is_damaged, self.gap) = (true, Gap::default());
            }
            Kind::Title if gap.has_blank && head.first_tag.is_some() => {
                (self.gap.next, self.gap.has_title) = (Some(start), true);
            }
            Kind::Comment(_) | Kind::OpenComment | Kind::Aside(_) if item.starts_line => {
                head.is_ended |= head.first_tag.is_some() && gap.next.is_none();
            }
            _ => {}
        }
        None
    }

    fn after_turns(&mut self, item: &Item<'_>, at: usize) -> Option<usize> {
        let Gap { next, has_blank, has_title, .. } = self.gap;
        let is_closed = self.stage == Stage::Closed;
        let is_apart = has_blank || next.is_some();
        let (is_break, is_stray) = match item.kind {
            Kind::Tag(tag) if tag.is("Result") && !has_title => {
                self.late_result = Some(LateResult {
                    at: next.filter(|_| is_closed).unwrap_or(at),
                    is_heading: tag.style == TagStyle::Heading,
                    blank_before: has_blank,
                    blank_after: false,
                });
                return None;
            }
            Kind::Tag(Tag { style: TagStyle::Quoted, .. }) => {
                return Some(next.filter(|_| has_title || is_closed).unwrap_or(at));
            }
            // A heading may be filled in below the turns, once.
            Kind::Tag(tag @ Tag { style: TagStyle::Heading, .. }) => {
                (true, self.head.tags.contains_key(&tag.name.to_lowercase()))
            }
            _ if !item.starts_line => return None,
            Kind::Tag(_) | Kind::BadTag => (true, true),
            Kind::Header => (true, false),
            Kind::Title if is_apart || is_closed || !self.is_continued_by(item.text) => {
                let is_play =
                    resembles_a_turn(item.text) || (has_blank && tells_result(item.text, false));
                (has_blank, (has_blank || is_closed) && is_play)
            }
            Kind::Word(_) if is_apart || is_closed => (false, true),
            // A comment goes with whichever game the lines around it do.
            _ => {
                self.gap.next = next.or(has_blank.then_some(at));
                return None;
            }
        };
        self.gap.next.get_or_insert(at);
        self.gap.has_title = true;
        self.gap.is_break |= is_break;
        self.gap.is_stray |= is_stray;
        None
    }

    /// Whether a line of words is the game's next turn, misspelt, or tells its result.
    fn is_continued_by(&self, line: &str) -> bool {
        leading_number(line).is_some_and(|number| number > 1 && self.is_due(number))
            || tells_result(line, true)
    }

    fn after_late_result(&mut self, item: &Item<'_>) -> Option<usize> {
        let result = self.late_result.take()?;
        let leads_next_game = match item.kind {
            Kind::Blank if result.blank_before && !result.is_heading => {
                self.late_result = Some(LateResult { blank_after: true, ..result });
                return None;
            }
            Kind::Tag(tag) => {
                let is_block = tag.style != TagStyle::Heading && !result.is_heading;
                !result.blank_after && (result.blank_before || is_block)
            }
            // Between two blank lines, it goes to the game that still lacks one.
            Kind::Word(_) | Kind::Header if result.blank_after => {
                self.stage == Stage::Closed || self.head.tags.contains_key("result")
            }
            Kind::Word(_) | Kind::Header => result.blank_before,
            _ => false,
        };
        self.stage = Stage::Closed;
        self.gap = Gap { has_blank: result.blank_after, ..Gap::default() };
        leads_next_game.then_some(result.at)
    }

    /// Whether a word, and with it the gap before it, is the next game's.
    fn starts_game(&self, word: Word, item: &Item<'_>, ahead: &Lexer<'_>) -> bool {
        let (gap, is_result) = (self.gap, matches!(word, Word::Result(_)));
        let number = || self.count.turn_number(item, ahead);
        match self.stage {
            Stage::Head => gap.has_blank && self.head.is_damaged && self.head.first_tag.is_none(),
            Stage::Turns if !gap.is_apart() => false,
            // A game that was not played.
            Stage::Turns if is_result => gap.has_title && (gap.is_break || gap.is_stray),
            Stage::Turns if gap.has_title && matches!(word, Word::Bare(1)) => true,
            Stage::Turns => match number() {
                Some(1) => true,
                // Another page goes on counting, by one or by a row of two turns.
                Some(number) if gap.has_title && gap.has_blank => {
                    !matches!(number.checked_sub(self.count.last), Some(1 | 2))
                }
                Some(number) => gap.has_title && number < self.count.last,
                None if gap.is_break => word.may_be_throw(),
                None => gap.is_stray && matches!(word, Word::Bare(1..=12)),
            },
            Stage::Closed if is_result || gap.is_apart() => gap.is_apart(),
            // Turns that go on past a result show that it is none.
            Stage::Closed => match (number(), self.count.is_numbered()) {
                (Some(number), true) if number > 1 => number.abs_diff(self.count.last) > 1,
                (number, is_numbered) => {
                    item.starts_line || number.is_some() || (!is_numbered && word.may_be_throw())
                }
            },
        }
    }

    fn word(&mut self, word: Word, item: &Item<'_>, at: usize, ahead: &Lexer<'_>) -> Option<usize> {
        let start = self.gap.next.unwrap_or(at);
        if self.starts_game(word, item, ahead) {
            return Some(start);
        }
        let gap = core::mem::take(&mut self.gap);
        if let Some(doubt) = self.doubt.filter(|it| it.is_damaged || !gap.is_apart())
            && let Some(number) = self.count.turn_number(item, ahead)
        {
            if (2..=doubt.number_before.min(3)).contains(&number) {
                return Some(doubt.at);
            }
            self.doubt = None;
        }
        if self.stage == Stage::Turns && (gap.is_apart() || self.count.goes_back(word, item, ahead))
        {
            let (number_before, is_damaged) = (self.count.last, gap.is_stray || gap.has_title);
            self.doubt = Some(Doubt { at: start, number_before, is_damaged });
        }
        self.count.see(word, item);
        self.stage = if matches!(word, Word::Result(_)) { Stage::Closed } else { Stage::Turns };
        self.after_throw = word.may_be_throw();
        None
    }
}

impl Head {
    /// Notes a tag, unless it shows that a game without turns has ended.
    fn starts_again(&mut self, tag: Tag<'_>, at: usize, after_title: bool) -> bool {
        let name = tag.name.to_lowercase();
        let comes_again = self.tags.get(&name).is_some_and(|(earlier, value)| {
            let is_first = Some(*earlier) == self.first_tag;
            // The library starts every record with `Variant`.
            let is_cut_short = self.is_damaged || (tag.is("Variant") && self.tags.len() > 1);
            (*earlier < self.paragraph && (is_first || value != tag.value))
                || (is_first && is_cut_short)
        });
        let was_cut = self.cut.take().is_some_and(|cut| name.starts_with(&cut));
        if comes_again
            || was_cut
            || (tag.style != TagStyle::Heading && (self.is_ended || after_title))
        {
            return true;
        }
        if tag.style != TagStyle::Heading {
            self.first_tag.get_or_insert(at);
        }
        if self.tags.len() < 2 * Game::MAX_TAGS {
            self.tags.entry(name).or_insert_with(|| (at, tag.value.to_owned()));
        }
        false
    }
}
