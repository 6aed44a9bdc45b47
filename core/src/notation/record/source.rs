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

use super::cells::{after_quotes, as_typed, cells};
use super::items::{after_brackets, items};
use super::line::{Kind, Line};
use super::prose::holds_play;
use super::tag::Tag;
use super::whole::END;
use super::word::{Word, is_filler};
use crate::game::Game;
use crate::notation::decode::{Lines, is_line_end, without_marks};
use crate::notation::error::offset;
use crate::notation::throws::number;

/// The most line breaks in a variation or in a quoted cell.
const MAX_BREAKS: usize = 50;

#[derive(Debug)]
pub(super) struct Source<R> {
    lines: Lines<R>,
    /// Lines that were read to look ahead, and how many of their bytes have been taken since.
    ahead: String,
    taken: usize,
    /// The file's current line, how many of its bytes `next` has returned, and the line and column
    /// at which the rest starts.
    text: String,
    at: usize,
    place: (usize, usize),
    /// The last turn number (0 before the first turn) while the lines look like a record that the
    /// library wrote, and otherwise `None`.
    own_turn: Option<u32>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(source: R) -> Source<R> {
        let (lines, ahead, text) = (Lines::new(source), String::new(), String::new());
        Source { lines, ahead, taken: 0, text, at: 0, place: (1, 1), own_turn: None }
    }

    /// The line of the file that starts `at` bytes after the end of `text`, without taking it.
    pub(super) fn peek(&mut self, at: usize) -> io::Result<Option<&str>> {
        let start = self.taken + at;
        if start == self.ahead.len() {
            return Ok(self.lines.append_to(&mut self.ahead)?.then(|| &self.ahead[start..]));
        }
        Ok(self.ahead[start..].split_inclusive(['\n', '\r']).next())
    }

    /// Takes so many bytes of the lines that have been peeked at.
    fn advance(&mut self, length: usize) -> String {
        let text = self.ahead[self.taken..][..length].to_owned();
        self.taken += length;
        if self.taken > self.ahead.len() / 2 {
            self.ahead.drain(..core::mem::take(&mut self.taken));
        }
        text
    }

    /// Takes all the remaining lines, but stops once they are larger than a game may be.
    #[cfg(feature = "json")]
    pub(super) fn rest(&mut self) -> io::Result<String> {
        while self.ahead.len() <= Game::MAX_BYTES + 1 && self.lines.append_to(&mut self.ahead)? {}
        Ok(core::mem::take(&mut self.ahead).split_off(core::mem::take(&mut self.taken)))
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        if self.at == 0 {
            let Some(length) = self.peek(0)?.map(str::len) else { return Ok(None) };
            let text = self.advance(length);
            if let Some(line) = Line::at_a_glance(&text) {
                let place = self.place;
                self.place.0 += 1;
                return Ok(Some(self.note(Line { text, place, ..line })));
            }
            self.text = without_marks(text);
        }
        let rest = self.text[self.at..].trim_start_matches(is_filler);
        let mut line = match self.at {
            0 => Line::of(&self.text),
            _ if Tag::scan(rest).is_some() => Line { kind: Kind::Tag, ..Line::default() },
            // The rest of a line is a comment unless `end_of_play` finds a step or a result in it.
            _ => Line { kind: Kind::Comment, ..Line::default() },
        };
        let end = match line.kind {
            Kind::Tag => Tag::scan(rest).map(|it| self.text.len() - it.1.len()),
            Kind::Turns | Kind::Prose if self.is_row(&line) => {
                self.join_cells(&line).map(|()| None)?
            }
            Kind::Turns | Kind::Result | Kind::Comment => self.end_of_play(&mut line)?,
            Kind::Heading | Kind::Prose => self.text.find('{'),
            _ => None,
        };
        (line.place, line.text) = (self.place, self.take(end));
        if line.kind == Kind::Heading {
            line.text =
                as_typed(&line.text).into_owned() + &line.text[line.text.trim_end().len()..];
        }
        Ok(Some(self.note(line)))
    }

    /// Takes the current line up to `end`. It takes the whole rest if there is no `end`, or if only
    /// filler would be left.
    fn take(&mut self, end: Option<usize>) -> String {
        let end = end.filter(|&end| !self.text[end..].chars().all(is_filler));
        let taken = self.text[self.at..end.unwrap_or(self.text.len())].to_owned();
        self.at = end.unwrap_or(0);
        let last = taken.rsplit(['\n', '\r']).next().unwrap_or("");
        let breaks = taken.bytes().filter(|&it| is_line_end(it)).count();
        self.place = (
            self.place.0 + breaks,
            last.chars().count() + if breaks > 0 { 1 } else { self.place.1 },
        );
        taken
    }

    /// Updates `own_turn` for this line. A record that the library wrote always has a `First` tag.
    fn note(&mut self, line: Line) -> Line {
        self.own_turn = match (line.kind, self.own_turn) {
            // The tag must start its line, since only such a tag stops `join_comment`. Otherwise, in a
            // file of lines like `e4 [First "w"]`, each open `{` would be followed to the file's end.
            (Kind::Tag, _) if line.place.1 == 1 && line.text.starts_with("[First ") => Some(0),
            (Kind::Tag | Kind::Ignored | Kind::Blank | Kind::Comment, Some(0)) => Some(0),
            (Kind::Turns, Some(_)) => line.numbers.map(|it| it[1]),
            _ => None,
        };
        line
    }

    /// Whether the line is a row of three or more cells, with no comment left open. Such a line is
    /// not searched for the end of a game, because its columns' roles are not known yet.
    fn is_row(&self, line: &Line) -> bool {
        let has_open_comment = self.text.rfind('{') > self.text.rfind('}');
        line.separator.is_some_and(|it| cells(&self.text, it).nth(2).is_some()) && !has_open_comment
    }

    /// Carries a row over the line breaks in its quoted cells, but never over another row of play.
    fn join_cells(&mut self, line: &Line) -> io::Result<()> {
        let is_open = |cell: &&str| cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
        let separator = line.separator.unwrap_or(',');
        let mut at = 0;
        let open_cell =
            |text: &str, at| cells(&text[at..], separator).find(is_open).map(|it| offset(text, it));
        while let Some(start) = open_cell(&self.text, at) {
            at = start;
            let is_row = |line: &str| {
                let start = line.split('"').next().unwrap_or(line);
                start.matches(separator).count() > 1 && holds_play(start)
            };
            if !self.join_until(at, after_quotes, is_row)? {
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
            let mut open = None;
            for item in items(&self.text[at..]) {
                let start = offset(&self.text, item.text);
                let is_unnumbered = line.numbers.is_none() || line.number_is_unsure;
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
                _ => self.join_until(start, after_brackets, |it| {
                    it.trim().is_empty() || Tag::starts(it)
                })?,
            };
            if !is_closed {
                self.own_turn = None;
                line.kind = if line.kind == Kind::Comment { Kind::Junk } else { line.kind };
                return Ok(None);
            }
            at = start;
        }
    }

    /// Adds the next lines to `text`, up to the one that closes the bracket or quote at `start`. Returns
    /// false, and adds nothing, if a line for which `stops` holds or `MAX_BREAKS` comes first.
    fn join_until(
        &mut self,
        start: usize,
        after: fn(&str) -> Option<&str>,
        stops: impl Fn(&str) -> bool,
    ) -> io::Result<bool> {
        let (mut joined, mut size) = (self.text[start..].to_owned(), 0);
        for _ in 0..MAX_BREAKS {
            let Some(next) = self.peek(size)?.filter(|it| !stops(it)) else { break };
            joined.push_str(next);
            size += next.len();
            if after(&joined).is_some() {
                return Ok(self.join(size));
            }
        }
        Ok(false)
    }

    /// Adds the lines up to a comment's `}`. Returns false if the comment was left open: a tag or another `{`
    /// comes before the `}`, as in `1. 7 {a⏎2. 7 {b}`. The library can write that very text as one comment,
    /// so in its own records it is accepted if the next line is as the library would write it, here `2. …`.
    fn join_comment(&mut self, line: &Line) -> io::Result<bool> {
        let own_turn = self.own_turn.map(|turn| line.numbers.map_or(turn, |it| it[1]));
        let (mut size, mut is_nested) = (0, false);
        while size <= Game::MAX_BYTES
            && let Some(next) = self.peek(size)?.filter(|it| !Tag::starts(it))
        {
            size += next.len();
            let (inside, rest) = next.split_once('}').map_or((next, None), |it| (it.0, Some(it.1)));
            is_nested |= inside.contains('{');
            match (rest, own_turn) {
                (_, None) if is_nested => break,
                (None, _) => {}
                (Some(rest), Some(turn)) if is_nested && !rest.contains('{') => {
                    return Ok(
                        self.peek(size)?.is_none_or(|it| follows_own(it, turn)) && self.join(size)
                    );
                }
                (Some(_), _) => return Ok(self.join(size)),
            }
        }
        Ok(false)
    }

    fn join(&mut self, size: usize) -> bool {
        let has_room = self.text.len() <= Game::MAX_BYTES;
        let more = self.advance(if has_room { size } else { 0 });
        self.text.push_str(&more);
        has_room
    }
}

/// Whether the library might write this line below that turn's.
fn follows_own(line: &str, turn: u32) -> bool {
    match number(line) {
        Some((number, rest)) => number.checked_sub(1) == Some(turn) && rest.starts_with(". "),
        None => line.starts_with(['[', '{', '\n']) || line.trim_end() == END,
    }
}
