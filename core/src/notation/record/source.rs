//! The lines of a stream: where each one ends, and its place in the file.
//!
//! Most of these lines are simply the file's lines. The exceptions follow, with `⏎` for a line break:
//!
//! | the file has | the lines are | see |
//! |---|---|---|
//! | `[White "A"] 1. 7` | `[White "A"]` and `1. 7` | `next` |
//! | `White: A {late}` | `White: A` and `{late}` | `next` |
//! | `1. 7 1-0 1. 8` | `1. 7 1-0` and `1. 8` | `end_of_play` |
//! | `1. 7 {bad⏎luck}`, `1. 7 (bad⏎luck)` | one | `end_of_play` |
//! | `1;7;"bad⏎luck"` | one | `join_cells` |

use std::io::{self, Read};

use super::cells::{as_typed, cells, is_open, is_quoted};
use super::items::{after_brackets, items};
use super::line::{Kind, Line, is_typed_line};
use super::marks::{without_bullet, without_marks};
use super::prose::holds_play;
use super::rows::Rows;
use super::tag::Tag;
use super::word::{Word, is_cell_quote, is_filler};
use crate::game::Game;
use crate::notation::error::offset;
use crate::notation::lines::Lines;
use crate::notation::spelling::Spelling;
use crate::notation::throws::number;

/// The most line breaks in a variation.
const MAX_BREAKS: usize = 50;

#[derive(Debug)]
pub(super) struct Source<R> {
    pub(super) lines: Lines<R>,
    /// The file's current line, how many of its bytes `next` has returned, and the line and column
    /// at which the rest starts.
    text: String,
    at: usize,
    place: (u32, u32),
    /// The table that the last header began, until a tag or a turn that is no row.
    rows: Option<Rows>,
    /// In a record of version 0.1, the last turn number, which is 0 before the first turn.
    pub(super) old_turn: Option<u32>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(source: R) -> Source<R> {
        let (lines, text) = (Lines::new(source), String::new());
        Source { lines, text, at: 0, place: (1, 1), rows: None, old_turn: None }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        if self.at == 0 {
            let Some(length) = self.lines.peek(0)?.map(str::len) else { return Ok(None) };
            let text = self.lines.take(length);
            if let Some(line) = Line::at_a_glance(&text) {
                let line = self.join_turns(Line { text, place: self.place, ..line })?;
                return Ok(Some(self.note(line)));
            }
            self.text = without_bullet(without_marks(text.into()));
        }
        let mut line = match self.at {
            0 => self.whole_line()?,
            _ if Tag::scan(self.rest()).is_some() => Line { kind: Kind::Tag, ..Line::default() },
            // The rest of a line is a comment unless `end_of_play` finds a step or a result in it.
            _ => Line { kind: Kind::Comment, ..Line::default() },
        };
        let end = match line.kind {
            _ if line.is_below_header => None,
            Kind::Tag => Tag::scan(self.rest()).map(|it| self.text.len() - it.1.len()),
            // A row is not searched for the end of a game, because its columns' roles are not known yet.
            Kind::Turns | Kind::Prose
                if line.separator.is_some_and(|it| cells(&self.text, it).nth(2).is_some()) =>
            {
                self.join_cells(line.separator.unwrap_or(',')).map(|()| None)?
            }
            Kind::Turns | Kind::Result | Kind::Comment => self.end_of_play(&mut line)?,
            Kind::Heading | Kind::Prose => self.text.find('{'),
            // A crash can leave zero bytes before the next record.
            Kind::Junk => self.text.find('[').filter(|&at| Tag::starts(&self.text[at..])),
            _ => None,
        };
        (line.place, line.text) = (self.place, self.take(end).into());
        if line.kind == Kind::Heading {
            let end = &line.text[line.text.trim_end_matches(is_filler).len()..];
            line.text =
                (as_typed(&line.text).into_owned() + &end.replace(is_cell_quote, "")).into();
        }
        Ok(Some(self.note(line)))
    }

    /// In a very long game, adds the plain turns that follow this one, since a line for each would
    /// take five times the text's memory.
    fn join_turns(&mut self, mut line: Line) -> io::Result<Line> {
        self.place.0 = self.place.0.saturating_add(1);
        while let Some([first, last @ 1000..1_000_000]) =
            line.numbers.filter(|_| line.text.len() < 1024)
            && let Some(next) = self.lines.peek(0)?
            && Line::at_a_glance(next).is_some_and(|it| it.numbers == Some([last + 1; 2]))
        {
            let length = next.len();
            line.text += &self.lines.take(length);
            (line.numbers, self.place.0) =
                (Some([first, last + 1]), self.place.0.saturating_add(1));
        }
        Ok(line)
    }

    fn rest(&self) -> &str {
        self.text[self.at..].trim_start_matches(is_filler)
    }

    /// What the current line is, below a header or not.
    fn whole_line(&mut self) -> io::Result<Line> {
        match self.rows.as_ref().map(|it| it.separator).filter(|&it| !is_typed_line(&self.text, it))
        {
            Some(separator) => self.join_cells(separator)?,
            None => return Ok(Line::of(&self.text)),
        }
        Ok(self.rows.as_mut().map(|it| it.line(&self.text)).unwrap_or_default())
    }

    /// Takes the current line up to `end`. It takes the whole rest if there is no `end`, or if only
    /// filler would be left.
    fn take(&mut self, end: Option<usize>) -> String {
        let end = end.filter(|&end| !self.text[end..].chars().all(is_filler));
        let taken = self.text[self.at..end.unwrap_or(self.text.len())].to_owned();
        self.at = end.unwrap_or(0);
        let last = taken.rsplit('\n').next().unwrap_or("");
        let breaks = taken.matches('\n').count() as u32;
        let column = last.chars().count() as u32 + if breaks > 0 { 1 } else { self.place.1 };
        self.place = (self.place.0.saturating_add(breaks), column);
        taken
    }

    /// Updates `rows` and `old_turn` for this line.
    fn note(&mut self, line: Line) -> Line {
        match line.kind {
            Kind::Header => self.rows = line.separator.map(|it| Rows::below(&line.text, it)),
            Kind::Tag | Kind::Turns if line.separator.is_none() => self.rows = None,
            _ => {}
        }
        self.old_turn = match (line.kind, self.old_turn) {
            (Kind::Comment, Some(0)) => Some(0),
            (Kind::Turns, Some(_)) => line.numbers.map(|it| it[1]),
            _ => None,
        };
        line
    }

    /// Carries a row over the line breaks in its quoted cells, but never over another row of play.
    fn join_cells(&mut self, separator: char) -> io::Result<()> {
        let closes = |line: &str| {
            let inside = line.split('"').next().unwrap_or(line);
            // A person puts a blank after a comma, and a program does not.
            let later = inside.split(separator).skip(1).filter(|it| !it.starts_with(' '));
            let is_row = later.count() > 1 && holds_play(inside);
            let is_last = line.replace("\"\"", "").contains('"');
            let cell = || cells(&format!("\"{line}"), separator).next().is_some_and(is_quoted);
            (is_row || is_last).then(|| !is_row && cell())
        };
        let mut at = 0;
        while self.text[at..].contains('"') {
            let Some(open) = cells(&self.text[at..], separator).find(|it| is_open(it)) else {
                break;
            };
            at = offset(&self.text, open);
            let size = self.size_until(closes)?;
            if !self.join(size) {
                break;
            }
        }
        Ok(())
    }

    /// Where a line of play ends, or `None` if it runs to its line break. This also records the line's
    /// turn numbers and result in `line`, and joins the further lines of a comment or a variation.
    fn end_of_play(&mut self, line: &mut Line) -> io::Result<Option<usize>> {
        let (mut at, mut has_play) = (self.at, false);
        loop {
            let (mut open, mut was_move) = (None, false);
            for item in items(&self.text[at..]) {
                let start = offset(&self.text, item.text);
                let is_unnumbered = line.numbers.is_none() || line.number_is_unsure;
                let is_after_move = core::mem::replace(
                    &mut was_move,
                    matches!(item.word, Word::Action(Spelling::Full(..))),
                );
                match item.word {
                    // `7 -- [White "A"]`
                    Word::Tag => return Ok(Some(start)),
                    // `1-0 1. 7` and `7 -- 1. 7`
                    Word::Number(number) if line.ends_in_result || (number == 1 && has_play) => {
                        return Ok(Some(start));
                    }
                    // `7 -- 1-0 7`
                    word if line.ends_in_result
                        && has_play
                        && is_unnumbered
                        && word.may_be_throw() =>
                    {
                        return Ok(Some(start));
                    }
                    // A very long line goes on in parts, so that its items fit the processor's cache.
                    word if start - self.at > 8192
                        && is_after_move
                        && (matches!(word, Word::Number(_))
                            || is_unnumbered && word.may_be_throw()) =>
                    {
                        return Ok(Some(start));
                    }
                    Word::Open => open = Some(start),
                    Word::Result(_) => line.ends_in_result = true,
                    Word::Number(number) => line.numbers.get_or_insert([number; 2])[1] = number,
                    Word::Comment | Word::Note | Word::Time | Word::Brackets => continue,
                    _ => has_play = true,
                }
                if line.kind == Kind::Comment && open.is_none() {
                    line.kind = if line.ends_in_result { Kind::Result } else { Kind::Turns };
                }
            }
            let Some(start) = open else { return Ok(None) };
            let is_closed = match self.text.as_bytes()[start] {
                b'{' => self.join_comment(line)?,
                _ => self.join_variation(start)?,
            };
            if !is_closed {
                self.old_turn = None;
                line.kind = if line.kind == Kind::Comment { Kind::Junk } else { line.kind };
                return Ok(None);
            }
            at = start;
        }
    }

    /// The size of the next lines, up to the first of which `closes` says anything, if it says `true`.
    fn size_until(
        &mut self,
        mut closes: impl FnMut(&str) -> Option<bool>,
    ) -> io::Result<Option<usize>> {
        let mut size = 0;
        while size.max(self.text.len()) <= Game::MAX_BYTES
            && let Some(next) = self.lines.peek(size)?
        {
            size += next.len();
            if let Some(is_closed) = closes(next) {
                return Ok(is_closed.then_some(size));
            }
        }
        Ok(None)
    }

    /// Adds the lines up to the `)` of the variation at `start`. Returns false if it was left open.
    fn join_variation(&mut self, start: usize) -> io::Result<bool> {
        let (mut joined, mut breaks) = (self.text[start..].to_owned(), 0);
        let size = self.size_until(|line| {
            joined.push_str(line);
            breaks += 1;
            let stops = breaks > MAX_BREAKS || line.trim().is_empty() || Tag::starts(line);
            (stops || after_brackets(&joined).is_some()).then_some(!stops)
        })?;
        Ok(self.join(size))
    }

    /// Adds the lines up to a comment's `}`. Returns false if the comment was left open: a tag or another `{`
    /// comes before the `}`, as in `1. 7 {a⏎2. 7 {b}`. Version 0.1 could write that very text as one comment,
    /// so in its records it is accepted if the next line is as it would write it, here `2. …`.
    fn join_comment(&mut self, line: &Line) -> io::Result<bool> {
        let old_turn = self.old_turn.map(|turn| line.numbers.map_or(turn, |it| it[1]));
        let (mut is_nested, mut opens_another) = (false, false);
        let mut size = self.size_until(|line| {
            let (inside, rest) = line.split_once('}').unwrap_or((line, ""));
            (is_nested, opens_another) = (is_nested || inside.contains('{'), rest.contains('{'));
            let stops = Tag::starts(line) || (is_nested && old_turn.is_none());
            (stops || inside.len() < line.len()).then_some(!stops)
        })?;
        if let Some((end, turn)) = size.zip(old_turn).filter(|_| is_nested && !opens_another) {
            size = self.lines.peek(end)?.is_none_or(|it| follows_turn(it, turn)).then_some(end);
        }
        Ok(self.join(size))
    }

    fn join(&mut self, size: Option<usize>) -> bool {
        self.text += &self.lines.take(size.unwrap_or(0));
        size.is_some()
    }
}

/// Whether version 0.1 might write this line below that turn's.
fn follows_turn(line: &str, turn: u32) -> bool {
    match number(line) {
        Some((number, rest)) => number.checked_sub(1) == Some(turn) && rest.starts_with(". "),
        None => line.starts_with(['[', '{', '%', '\n']),
    }
}
