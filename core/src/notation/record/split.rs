//! Where one game ends and the next begins. This is decided without playing any moves, so a bad
//! game does not spoil the games around it.
//!
//! A game is a [`Head`] of tags and titles, and then lines of play. The lines between two lines of
//! play are a [`Gap`]. The line after a gap decides whether a new game starts, and the gap decides
//! which of its lines go to each game.

use core::ops::Range;
use std::io::{self, Read};

use super::gap::Gap;
use super::head::Head;
use super::line::{Kind, Line};
use super::shared::SharedHead;
use super::source::Source;
use super::whole::is_old;
use super::word::{Word, words};
use crate::game::Game;

/// The limit on a game's lines, and on the items of one line. No game that can be saved reaches it.
pub(super) const MAX_PARTS: usize = 3_200_000;

#[derive(Debug)]
pub(super) struct Splitter<R> {
    pub(super) source: Source<R>,
    /// From `start` on, the current game and the lines that were read to find its end.
    lines: Vec<Line>,
    start: usize,
    /// The bytes of those lines.
    size: usize,
    /// The current game's last turn number, and whether its last line of play ends in a result.
    last: Option<u32>,
    is_closed: bool,
    /// Whether the last game was too large. Its rest is skipped only if the reading goes on.
    is_cut: bool,
    shared_head: SharedHead,
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(source: R) -> Splitter<R> {
        let (source, lines) = (Source::new(source), Vec::new());
        Splitter {
            source,
            lines,
            start: 0,
            size: 0,
            last: None,
            is_closed: false,
            is_cut: false,
            shared_head: SharedHead::default(),
        }
    }

    /// The lines of the next game, and whether they were cut short because the game is too large.
    /// At the file's end there are no lines.
    pub(super) fn next(&mut self) -> io::Result<(&mut [Line], bool)> {
        while self.is_cut {
            let length = self.end_of_turns(0, &Head::default())?;
            self.take(length);
        }
        let length = self.end_of_game()?;
        let game = self.take(length);
        let shared = self.shared_head.lacking(&self.lines[game.clone()]);
        self.start += shared.len();
        self.lines.splice(game.start..game.start, shared);
        Ok((&mut self.lines[game.start..self.start], self.is_cut))
    }

    fn is_full(&self) -> bool {
        self.size > Game::MAX_BYTES + 1 || self.lines.len() - self.start >= MAX_PARTS
    }

    /// A line, counting from the game's first. There is none past the file's end or a game's limit.
    #[inline]
    fn line(&mut self, at: usize) -> io::Result<Option<&Line>> {
        if self.start + at == self.lines.len() && !self.is_full() {
            let line = self.source.next()?;
            self.size += line.as_ref().map_or(0, |it| it.text.len());
            self.lines.extend(line);
        }
        Ok(self.lines.get(self.start + at))
    }

    /// Moves past a game, and returns where its lines are.
    fn take(&mut self, length: usize) -> Range<usize> {
        if self.start > self.lines.len() / 2 {
            self.lines.drain(..core::mem::take(&mut self.start));
        }
        let game = self.start..self.start + length;
        self.is_cut = self.is_full() && game.end == self.lines.len();
        self.size -= self.lines[game.clone()].iter().map(|it| it.text.len()).sum::<usize>();
        self.start = game.end;
        game
    }

    /// The first line from `at` on that is play or a tag in quotes, or else the number of lines.
    #[inline]
    fn after_gap(&mut self, mut at: usize) -> io::Result<usize> {
        while self.line(at)?.is_some_and(|it| !it.is_play() && !it.opens_tags()) {
            let (above, line) = self.lines.split_at_mut(self.start + at);
            let (above, line) = (above.last().filter(|it| it.is_play()), &mut line[0]);
            let after_throw = || {
                above.and_then(|it| words(&it.text).last()).is_some_and(|it| it.0.may_be_throw())
            };
            match (line.kind, line.number(false), self.last) {
                // `8. smudged` below turn 7 is a turn, with a mistake.
                (Kind::Prose, Some([number, _]), Some(last @ 1..))
                    if number.checked_sub(1) == Some(last) && !self.is_closed =>
                {
                    line.kind = Kind::Turns;
                    break;
                }
                // `---` right below a throw stands for a pass, so it must not separate two games.
                (Kind::Rule, ..) if line.text.trim() == "---" && after_throw() => {
                    line.kind = Kind::Ignored
                }
                _ => {}
            }
            at += 1;
        }
        Ok(at)
    }

    /// How many lines the next game has.
    fn end_of_game(&mut self) -> io::Result<usize> {
        let (mut head, mut at) = (Head::default(), 0);
        while let Some(line) = self.line(at)? {
            let ends_tags = line.kind == Kind::Blank && head.is_in_first_tags();
            if let Some(end) = head.end_before(line, at) {
                return Ok(end);
            } else if line.is_play() {
                (self.last, self.is_closed) =
                    (line.number(false).map(|it| it[1]), line.ends_in_result);
                return self.end_of_turns(at + 1, &head);
            } else if ends_tags && is_old(&self.lines[self.start..][..=at]) {
                self.source.old_turn = Some(0);
            }
            at += 1;
        }
        Ok(at)
    }

    /// `end_of_game` for a game whose last line of play so far is the one before `at`.
    fn end_of_turns(&mut self, mut at: usize, head: &Head) -> io::Result<usize> {
        loop {
            let next = self.after_gap(at)?;
            let number =
                self.lines.get(self.start + next).and_then(|it| it.number(self.last.is_some()));
            let goes_back =
                self.last > Some(1) && (next > at || number.is_some_and(|it| it[0] < 2));
            let following = if goes_back { self.following(next)? } else { None };
            let (lines, rest) = self.lines[self.start + at..].split_at(next - at);
            let gap = Gap { lines, next: rest.first(), is_closed: self.is_closed, head };
            let Some(line) = gap.next else { return Ok(at + gap.closing_lines_at_end()) };
            if line.opens_tags()
                || line.starts_game
                || starts_game(&gap, line, self.last, following)
            {
                return Ok(at + gap.closing_lines());
            }
            // The `4` of a promotion's row `;4;5;R@f8` is no turn's number.
            let number =
                number.filter(|it| !line.number_is_unsure || goes_on(self.last, Some(it[0])));
            (self.last, self.is_closed) =
                (number.map(|it| it[1]).or(self.last), line.ends_in_result);
            at = next + 1;
        }
    }

    /// The turn number that follows the first number of line `at`, on the same line or on the next line of play.
    fn following(&mut self, at: usize) -> io::Result<Option<u32>> {
        let Some(line) = self.line(at)?.filter(|it| it.is_play()) else { return Ok(None) };
        if let Some([first, last]) = line.numbers
            && first < last
        {
            return Ok(Some(first + 1));
        }
        let next = self.after_gap(at + 1)?;
        Ok(self.line(next)?.and_then(|it| it.numbers).map(|it| it[0]))
    }
}

/// Whether a line of play starts another game. `last` is the last turn number before the line, and
/// `following` the number after the line's own.
#[inline]
fn starts_game(gap: &Gap<'_>, line: &Line, last: Option<u32>, following: Option<u32>) -> bool {
    let starts_over = matches!(following, Some(2 | 3)) && following <= last;
    let is_damaged =
        || line.separator.is_none() && matches!(words(&line.text).next(), Some((Word::Unknown, _)));
    match line.number(last.is_some() || gap.has_title()).map(|it| it[0]) {
        // A result belongs to another game if it stands apart from an earlier result, or below a
        // title: `Game 2` and then `1-0` is a game that was not played.
        _ if line.kind == Kind::Result => {
            (gap.is_closed && gap.is_apart())
                || (gap.is_break() && gap.has_title() && !gap.signs_game())
        }
        // The numbers go on, as in `7.`, `Page 2`, `8.`: the same game, unless it has a result and
        // something separates the two.
        number if goes_on(last, number) => gap.is_apart() && gap.closes(),
        // A `1.` starts a game after a result or a separating line, or if `2.` follows it.
        Some(0 | 1) => gap.closes() || gap.is_apart() || following == Some(2),
        // After `7.` and a blank line, the next game's `1.` may be damaged: `17.` with `2.` after
        // it, or `l.` with no `8.` after it.
        _ if gap.is_apart()
            && last > Some(1)
            && (starts_over || (is_damaged() && !goes_on(last, following))) =>
        {
            true
        }
        // Any other turn starts a game after a result or a break such as `Game 2`. A row that
        // repeats the last number after a result is a promotion's, and does not.
        number => {
            (gap.closes() && (number.is_none() || number != last))
                || (gap.is_break() && (number.is_none() || gap.has_title()))
        }
    }
}

/// Whether a number follows the last one: `8.` after `7.`, or `9.` in rows of two turns.
fn goes_on(last: Option<u32>, number: Option<u32>) -> bool {
    last.zip(number).is_some_and(|(last, number)| matches!(number.wrapping_sub(last), 1 | 2))
}
