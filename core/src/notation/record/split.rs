//! Where one game ends and the next begins. No game is played to tell, so a bad one costs only
//! itself.
//!
//! A game is a *head* of tags and titles, and then lines of play. The lines between two of those
//! are a *gap*. The line after a gap says whether a new game starts, and the gap then says where.

use std::collections::HashMap;
use std::io::{self, Read};

use super::line::{Kind, Line};
use super::prose::{resembles_a_turn, tells_result, was_converted};
use super::source::Source;
use super::tag::TagStyle;
use super::word::{Word, words};
use crate::game::Game;
use crate::notation::decode::into_one_encoding;

/// More lines, and more items in one, than the longest game that can be saved has.
pub(super) const MAX_PARTS: usize = 3_200_000;

#[derive(Debug)]
pub(super) struct Splitter<R> {
    pub(super) source: Source<R>,
    /// From `start` on, the current game and the lines that were read to find its end.
    lines: Vec<Line>,
    start: usize,
    /// What is known of a game that was too large. Its rest is skipped if the reading goes on.
    unfinished: Option<Turns>,
}

impl<R: Read> Splitter<R> {
    pub(super) fn new(source: R) -> Splitter<R> {
        Splitter { source: Source::new(source), lines: Vec::new(), start: 0, unfinished: None }
    }

    /// The lines of the next game, none at the end, and whether they are only its start.
    pub(super) fn next(&mut self) -> io::Result<(&[Line], bool)> {
        while let Some(turns) = self.unfinished.take() {
            self.start += self.find_end(Some(turns))?;
        }
        let length = self.find_end(None)?;
        let lines = &mut self.lines[self.start..][..length];
        self.start += length;
        into_one_encoding(lines, |line| &mut line.text);
        Ok((lines, self.unfinished.is_some()))
    }

    /// How many lines the game has.
    fn find_end(&mut self, mut turns: Option<Turns>) -> io::Result<usize> {
        if self.start > self.lines.len() / 2 {
            self.lines.drain(..core::mem::take(&mut self.start));
        }
        let (mut head, mut size, mut count) = (Head::default(), 0, 0);
        while size <= Game::MAX_BYTES + 1 && count < MAX_PARTS {
            if self.start + count == self.lines.len() {
                let Some(line) = self.source.next()? else {
                    let lines = &self.lines[self.start..];
                    return Ok(turns.and_then(|it| it.stray_end(lines, &head)).unwrap_or(count));
                };
                self.lines.push(line);
            }
            let lines = &mut self.lines[self.start..][..=count];
            let end = match &mut turns {
                Some(turns) => turns.see(lines, &head),
                None => head.see(lines),
            };
            match end {
                Some(end) => return Ok(end),
                None if turns.is_none() && lines[count].is_play() => {
                    turns.insert(Turns::default()).add(lines)
                }
                None => {}
            }
            (size, count) = (size + lines[count].text.len(), count + 1);
        }
        if let Some(end) = turns
            .and_then(|it| it.stray_end(&self.lines[self.start..][..count], &head))
            .filter(|&end| end > 0)
        {
            return Ok(end);
        }
        self.unfinished = Some(Turns { gap: 0, restart: None, ..turns.unwrap_or_default() });
        Ok(count)
    }
}

/// The lines before a game's turns. Places count the game's lines from 0.
#[derive(Default)]
struct Head {
    /// Each tag's place and value, by lower-case name.
    tags: HashMap<String, (usize, String)>,
    first_tag: Option<usize>,
    /// The first line after the last blank one.
    paragraph: usize,
    /// A comment, or a title after a blank line, that has ended the block of tags.
    ended_at: Option<usize>,
    is_damaged: bool,
    /// What is left of the name of a tag that was cut short, in lower case.
    cut_name: Option<String>,
}

impl Head {
    /// Notes the last line. Returns where the game ends, if it turns out to have no turns.
    fn see(&mut self, lines: &[Line]) -> Option<usize> {
        let (at, line) = (lines.len() - 1, lines.last()?);
        match line.kind {
            Kind::Blank | Kind::Rule => self.paragraph = at + 1,
            Kind::Ignored => {}
            // Damage ends at a blank line, though turns still go with the tags above them.
            _ if self.is_damaged
                && self.paragraph == at
                && !(line.is_play() && self.first_tag.is_some()) =>
            {
                return Some(at);
            }
            Kind::Tag | Kind::Heading => return self.see_tags(lines),
            Kind::BadTag => {
                let name = line.text.split(|c: char| !c.is_alphanumeric()).nth(1);
                self.cut_name = name.filter(|it| !it.is_empty()).map(str::to_lowercase);
                (self.first_tag, self.is_damaged) = (self.first_tag.or(Some(at)), true);
            }
            Kind::Junk => self.is_damaged = true,
            _ if self.first_tag.is_none() => {}
            Kind::Prose if self.paragraph == at => self.ended_at = Some(at),
            Kind::Comment if line.place.1 == 1 => _ = self.ended_at.get_or_insert(usize::MAX),
            _ => {}
        }
        None
    }

    /// A tag starts another game after the block has ended, or when it comes again: the first tag or
    /// a new value after a blank line, `Variant` anywhere, and `[White "A"]` below `[Whi`.
    fn see_tags(&mut self, lines: &[Line]) -> Option<usize> {
        let (at, line) = (lines.len() - 1, lines.last()?);
        for (tag, _) in line.tags() {
            let name = tag.name.to_lowercase();
            if let Some(end) = self.ended_at.filter(|_| line.kind == Kind::Tag) {
                return Some(end.min(at));
            }
            if let Some((earlier, value)) = self.tags.get(&name) {
                let is_first = Some(*earlier) == self.first_tag;
                if *earlier < self.paragraph && (is_first || value != tag.value) {
                    return Some(self.paragraph);
                } else if is_first
                    && (self.is_damaged || (tag.is("Variant") && self.tags.len() > 1))
                {
                    return Some(at);
                }
            }
            if self.cut_name.take().is_some_and(|cut| name.starts_with(&cut)) {
                return Some(at);
            }
            self.first_tag = self.first_tag.or((line.kind == Kind::Tag).then_some(at));
            if self.tags.len() < 2 * Game::MAX_TAGS {
                self.tags.entry(name).or_insert_with(|| (at, tag.value.to_owned()));
            }
        }
        None
    }
}

/// A game's lines of play so far.
#[derive(Clone, Copy, Debug, Default)]
struct Turns {
    /// Where the gap after the last one starts.
    gap: usize,
    last_number: Option<u32>,
    is_closed: bool,
    /// Where another game starts if the next number is 2 or 3, and the last number before there.
    restart: Option<(usize, u32)>,
}

impl Turns {
    /// Notes the last line. Returns where the next game starts, once that is known.
    #[inline]
    fn see(&mut self, lines: &mut [Line], head: &Head) -> Option<usize> {
        let line = lines.last_mut()?;
        let (number, last) = (self.number_of(line), self.last_number.unwrap_or(0));
        // `8. smudged` below turn 7 is a turn, with a mistake.
        let is_due = last > 0 && number == last.checked_add(1) && !line.number_is_unsure;
        if line.kind == Kind::Prose && is_due && !self.is_closed {
            line.kind = Kind::Turns;
        }
        // `---` right below a throw is its pass, and no rule.
        if let [.., above, line] = lines
            && line.kind == Kind::Rule
            && line.text.trim() == "---"
            && above.is_play()
            && words(&above.text).last().is_some_and(|it| it.0.may_be_throw())
        {
            line.kind = Kind::Ignored;
        }
        let since_play = &lines[self.gap..];
        let (line, gap) = since_play.split_last()?;
        let starts_game = match line.kind {
            Kind::Tag => {
                !is_result_tag(line) && line.tags().any(|it| it.0.style == TagStyle::Quoted)
            }
            _ => {
                line.is_play() && (self.is_closed || !gap.is_empty()) && self.starts_game(gap, line)
            }
        };
        if starts_game || !line.is_play() {
            let damaged = || self.damaged_start(lines).filter(|_| !line.is_play());
            return starts_game.then(|| damaged().unwrap_or_else(|| self.end(since_play, head)));
        }
        // Below turn 7, a `1.` or a damaged turn after a gap starts a game if `2.` or `3.` follows.
        let newest = line.numbers.filter(|_| number.is_some()).map(|it| it[1]);
        let goes_back = number == Some(1) || (!gap.is_empty() && number.is_none_or(|it| it < last));
        match self.restart {
            None if goes_back && last > 1 && newest > number => {
                return Some(self.end(since_play, head));
            }
            None if goes_back && last > 1 => {
                self.restart = Some((self.end(since_play, head), last))
            }
            Some((end, last)) if number.is_some_and(|it| (2..=last.min(3)).contains(&it)) => {
                return Some(end);
            }
            _ => _ = self.restart.take_if(|_| number > Some(1)),
        }
        self.add(lines);
        None
    }

    #[inline]
    fn add(&mut self, lines: &[Line]) {
        let Some(line) = lines.last() else { return };
        (self.gap, self.is_closed) = (lines.len(), line.ends_in_result);
        self.last_number =
            self.number_of(line).and(line.numbers).map(|it| it[1]).or(self.last_number);
    }

    /// A number that may be a throw counts only in a game that has had a sure one.
    fn number_of(&self, line: &Line) -> Option<u32> {
        line.numbers
            .filter(|_| !line.number_is_unsure || self.last_number.is_some())
            .map(|it| it[0])
    }

    /// Whether a line of play, after a gap or a result, is another game's.
    fn starts_game(&self, gap: &[Line], line: &Line) -> bool {
        let is_closed = self.is_closed || gap.iter().any(is_result_tag);
        let gap = || {
            gap.iter().filter(|it| {
                !is_result_tag(it) && !matches!(it.kind, Kind::Comment | Kind::Ignored)
            })
        };
        let (is_apart, has_title) = (gap().next().is_some(), gap().any(|it| !it.is_blank()));
        // A rule, a heading, or a title with a blank line above it.
        let is_break = gap().any(|it| !matches!(it.kind, Kind::Blank | Kind::Prose | Kind::Junk))
            || gap()
                .skip_while(|it| !it.is_blank())
                .any(|it| it.kind == Kind::Prose && !resembles_a_turn(&it.text));
        match (self.number_of(line), self.last_number) {
            // A game that was not played: `Game 2`, `1-0`.
            _ if line.kind == Kind::Result => {
                (self.is_closed && is_apart) || (is_break && has_title)
            }
            // Another page goes on counting, by one or by a row of two turns.
            (Some(number), Some(last))
                if number > 1 && matches!(number.wrapping_sub(last), 1 | 2) =>
            {
                is_closed && is_apart
            }
            (Some(1), Some(0)) => is_closed,
            (Some(0 | 1), _) => is_closed || is_apart,
            (Some(number), last) => {
                (is_closed && (is_apart || Some(number) != last))
                    || (has_title && (is_break || Some(number) < last))
            }
            (None, _) => {
                is_closed || is_break || (has_title && matches!(line.numbers, Some([1, _])))
            }
        }
    }

    /// Where the next game starts, given the gap and that game's first tag or turn, if there is one.
    /// What closes this game stays: a comment right below it, words there that a blank line follows
    /// or that tell the result, and a lone `Result` tag.
    fn end(&self, gap: &[Line], head: &Head) -> usize {
        let below = gap
            .iter()
            .take_while(|it| !it.is_blank() && !it.is_play() && it.kind != Kind::Tag)
            .count();
        let is_apart = gap.get(below).is_none_or(|it| it.kind == Kind::Blank);
        let is_before_tags =
            gap.iter().all(|it| matches!(it.kind, Kind::Blank | Kind::Comment | Kind::Tag));
        let (mut kept, mut after_blank) = (0, false);
        for (at, line) in gap.iter().enumerate() {
            after_blank |= line.is_blank();
            let stays = match line.kind {
                Kind::Blank | Kind::Rule | Kind::Ignored => continue,
                Kind::Comment => !after_blank || (is_before_tags && !self.is_closed),
                Kind::Prose | Kind::Junk if at < below => {
                    is_apart
                        || (!self.is_closed
                            && (tells_result(&line.text, true) || was_converted(&line.text)))
                }
                _ => is_result_tag(line) && !self.leads_next_game(&gap[at..], after_blank, head),
            };
            if !stays {
                break;
            }
            kept = at + 1;
        }
        self.gap + kept
    }

    /// Whether a `Result` tag, with the lines after it, is the first of the next game's tags.
    fn leads_next_game(&self, lines: &[Line], after_blank: bool, head: &Head) -> bool {
        match lines {
            [tag, next, ..] if tag.kind == Kind::Tag && next.kind == Kind::Tag => true,
            [_, next, ..] if !next.is_blank() => {
                after_blank && !matches!(next.kind, Kind::Comment | Kind::Prose)
            }
            // Between two blank lines and before turns, it goes to the game that still lacks one.
            [tag, _, next, ..]
                if tag.kind == Kind::Tag && (next.is_play() || next.kind == Kind::Header) =>
            {
                after_blank && (self.is_closed || head.tags.contains_key("result"))
            }
            _ => false,
        }
    }

    /// Where a game starts that has only a damaged first turn, such as `l. 5+6`, after a gap.
    fn damaged_start(&self, lines: &[Line]) -> Option<usize> {
        let (start, _) = self.restart?;
        let line =
            lines[start..].iter().find(|it| it.is_play()).filter(|it| it.separator.is_none())?;
        matches!(words(&line.text).next()?.0, Word::Unknown).then_some(start)
    }

    /// Where the last game of a file ends, if what follows it cannot be its own: a damaged line, a
    /// heading that it has already, or words that look like a turn or hold a score.
    fn stray_end(&self, lines: &[Line], head: &Head) -> Option<usize> {
        let end = self.end(&lines[self.gap..], head);
        let is_stray = |line: &Line| match line.kind {
            Kind::Tag | Kind::BadTag | Kind::Junk => true,
            Kind::Heading => {
                line.tags().any(|it| head.tags.contains_key(&it.0.name.to_lowercase()))
            }
            Kind::Prose => {
                resembles_a_turn(&line.text)
                    || words(&line.text).any(|it| matches!(it.0, Word::Result(_)))
            }
            _ => false,
        };
        self.damaged_start(lines).or(lines[end..].iter().any(is_stray).then_some(end))
    }
}

fn is_result_tag(line: &Line) -> bool {
    matches!(line.kind, Kind::Tag | Kind::Heading) && line.tags().all(|it| it.0.is("Result"))
}
