//! Makes a game of one game's text: its tags, its comments, its turns and its result.

use std::collections::HashMap;
use std::ops::Range;

use super::escape::unescape;
use super::lexer::{Item, Kind, Lexer};
use super::numbers::{Layout, Numbered};
use super::prose::{self, as_in_a_cell, holds_play, holds_turn, is_prose};
use super::split::Sheet;
use super::tag::{Tag, TagStyle};
use super::turns::Turns;
use super::word::{Claim, Word, claim, is_filler, leading_number, words};
use crate::board::Color;
use crate::game::{Game, GameError, NoteError, RollOff};
use crate::notation::decode::first_bad_line;
use crate::notation::error::Fault;
use crate::notation::throws::{Form, Throw};
use crate::notation::{Cause, NotationError, is_blank, is_dash};
use crate::rules::{HouseRules, Position, Reason};

type Fallible<T = ()> = Result<T, NotationError>;

/// The game as far as it was read, and whether the sheet holds one or else what is wrong with it.
pub(super) fn build(sheet: &Sheet<'_>) -> (Game, Fallible<bool>) {
    let bad_line = first_bad_line(&sheet.text);
    let text = &sheet.text[..bad_line.unwrap_or(sheet.text.len())];
    let mut read = in_best_layout(sheet, text);
    // A limit that was reached on the way is the more telling one.
    let is_limit = |it: NotationError| match it.cause() {
        Cause::Note(NoteError::TooMuchText) => !read.0.comments().is_empty(),
        cause => matches!(
            cause,
            Cause::Note(NoteError::TooManyTags) | Cause::Game(GameError::TooManySteps)
        ),
    };
    if let Some(at) = bad_line {
        read.1 = Err(sheet.error((&sheet.text[at..at], Cause::NotText)));
    } else if sheet.is_too_large && !read.1.is_err_and(is_limit) {
        read.1 = Err(sheet.error((&text[..0], Cause::GameTooLarge)));
    }
    read
}

/// The one reading that gives a game or, if none does, the one that gets furthest.
fn in_best_layout(sheet: &Sheet<'_>, text: &str) -> (Game, Fallible<bool>) {
    let (likeliest, others) = sheet.count.layouts();
    let mut best = Builder::read(sheet, text, likeliest);
    for other in others.map(|layout| Builder::read(sheet, text, layout)) {
        match (&best.1, &other.1) {
            (Ok(_), Ok(_)) if best.0 != other.0 => {
                let first = Lexer::new(text).find(|it| matches!(it.word(), Some(Word::Bare(_))));
                let fault = (first.map_or(text, |it| it.text), Cause::AmbiguousNumber);
                return (Game::from_position(*best.0.start()), Err(sheet.error(fault)));
            }
            (Err(_), Ok(_)) => best = other,
            (Err(_), Err(_)) if other.0.history().len() > best.0.history().len() => best = other,
            _ => {}
        }
    }
    best
}

struct Builder<'a> {
    sheet: &'a Sheet<'a>,
    turns: Turns,
    /// The values so far, by lower-case name.
    tags: HashMap<String, String>,
    fen: Option<Position>,
    roll_off: Option<RollOff>,
    result: Option<(Claim, &'a str)>,
    /// The result after the turns, which no step may follow.
    closed_by: Option<&'a str>,
    title: Option<&'a str>,
    /// Words that stand where a turn may, until the numbers show that none is missing.
    stray: Option<&'a str>,
    /// Words that seem to tell the result, unless a tag has since.
    told: Option<&'a str>,
    extra_columns: Range<usize>,
    has_turns: bool,
    /// The number of the last step's turn, and the first number since that step.
    turn: Option<(u32, &'a str)>,
    opened: Option<(u32, &'a str)>,
    /// The turn number after the current one, once it has been looked for.
    next_number: Option<Option<u32>>,
}

impl<'a> Builder<'a> {
    fn read(sheet: &'a Sheet<'a>, text: &'a str, layout: Layout) -> (Game, Fallible<bool>) {
        let mut builder = Builder {
            sheet,
            turns: Turns::new(Position::default(), false),
            tags: HashMap::new(),
            fen: None,
            roll_off: None,
            result: None,
            closed_by: None,
            title: None,
            stray: None,
            told: None,
            extra_columns: 0..0,
            has_turns: false,
            turn: None,
            opened: None,
            next_number: None,
        };
        let items = Numbered::new(Lexer::new(text), layout);
        let verdict = builder.items(&mut items.clone()).and_then(|()| builder.finish());
        let has_throws = || items.into_iter().any(|it| matches!(it.word(), Some(Word::Throw(_))));
        let verdict = verdict.map_err(|error| match error.cause() {
            Cause::Illegal(it)
                if it.reason == Reason::MustRoll
                    && builder.turns.game.history().is_empty()
                    && !has_throws() =>
            {
                error.because(Cause::NoThrows)
            }
            _ => error,
        });
        (builder.turns.game, verdict)
    }

    fn items(&mut self, items: &mut Numbered<'a>) -> Fallible {
        while let Some(item) = items.next() {
            if matches!(item.kind, Kind::Header | Kind::Title)
                && let Some(columns) = prose::extra_columns(items.lexer.line_from(&item))
            {
                self.extra_columns = columns;
            }
            let done = match item.kind {
                Kind::Word(word) => self.word(word, &item, items),
                Kind::Blank | Kind::Rule | Kind::Header => {
                    self.stray = self.stray.filter(|_| self.has_turns);
                    Ok(())
                }
                Kind::Title => self.title(item.text),
                Kind::Tag(tag) => Ok(self.tag(tag, item.text)?),
                Kind::BadTag => Err((item.text, Cause::BadTag)),
                Kind::Comment(text) if !self.was_left_open(text, items) => {
                    self.comment(&unescape(text, false), &item.text[..1])
                }
                Kind::Comment(_) | Kind::OpenComment => {
                    Err((&item.text[..1], Cause::UnclosedComment))
                }
                Kind::Variation(text) if !self.was_left_open(text, items) => {
                    let is_note = words(text).any(is_prose) && !holds_play(text);
                    if is_note { self.comment(text, item.text) } else { Ok(()) }
                }
                Kind::Variation(_) | Kind::OpenVariation => {
                    Err((&item.text[..1], Cause::UnclosedVariation))
                }
                Kind::Remark(text) => self.comment(text, item.text),
                Kind::Aside(text) => Ok(self.aside(text, item.text, items)?),
            };
            done.map_err(|fault| self.sheet.error(fault))?;
        }
        Ok(())
    }

    fn word(
        &mut self,
        word: Word,
        item: &Item<'a>,
        ahead: &mut Numbered<'a>,
    ) -> Result<(), Fault<'a>> {
        let is_first = !core::mem::replace(&mut self.has_turns, true);
        match (word, self.closed_by) {
            (Word::Result(claim), _) => {
                self.closed_by = Some(item.text);
                return self.claim(claim, item.text);
            }
            // With no step before it to judge, it stands for one that could not be read.
            (Word::Mark, None)
                if item.text.starts_with('?') && (item.starts_line || self.opened.is_some()) =>
            {
                let empty = |(number, at)| (at, Cause::EmptyTurn(number));
                return Err(self.opened.map_or((item.text, Cause::NotAStep), empty));
            }
            (Word::Mark, _) => self.has_turns = !is_first,
            (_, Some(result)) => return Err((result, Cause::ResultContradicted)),
            (Word::Number(number), None) => {
                self.next_number = None;
                self.opened.get_or_insert((number, item.text));
                if number.checked_sub(1) == Some(self.turn.map_or(0, |it| it.0)) {
                    self.stray = None;
                }
                // What the second turn follows was the first one, however it is spelt.
                if let Some(title) = self.title.filter(|_| is_first && number == 2)
                    && (leading_number(title) == Some(1)
                        || words(title).any(|it| matches!(it.0, Word::Action(_))))
                {
                    return Err(not_a_step(title));
                }
            }
            (Word::SecondHalf, None) => {}
            // It fills a cell that is not needed.
            (Word::Dash, None) if item.cells > 0 && self.turns.is_between_turns() => return Ok(()),
            _ => return self.step(word, item, ahead),
        }
        self.turns.play(word, item, ahead)
    }

    /// Plays a step, unless a turn may be missing before it or it may be no step.
    fn step(
        &mut self,
        word: Word,
        item: &Item<'a>,
        ahead: &mut Numbered<'a>,
    ) -> Result<(), Fault<'a>> {
        if let Some(words) = self.stray {
            return Err(not_a_step(words));
        }
        match (self.opened.take(), self.turn, word) {
            (Some((number, at)), ..) if number < ahead.number => {
                return Err((at, Cause::EmptyTurn(number)));
            }
            (Some(_), Some((number, at)), Word::Throw(_)) if self.turns.owes_move() => {
                return Err((at, Cause::NoMove(number)));
            }
            (Some((_, at)), ..) => self.turn = Some((ahead.number, at)),
            (None, _, Word::Throw(throw)) => {
                self.doubt(throw, item, ahead).map_err(|it| (item.text, it))?
            }
            _ => {}
        }
        self.turns.play(word, item, ahead)
    }

    /// Refuses a throw with no number and no action if it may as well be points, a date or a draw.
    fn doubt(&self, throw: Throw, item: &Item<'_>, ahead: &Numbered<'_>) -> Result<(), Cause> {
        let next = || ahead.clone().find(|it| it.word().is_some());
        let is_alone =
            || next().is_none_or(|it| it.starts_line || it.word().is_some_and(Word::may_be_throw));
        let is_points =
            matches!(throw.form, Form::Sum(_)) && self.extra_columns.contains(&ahead.lexer.column);
        if (is_points || item.text.contains('/')) && is_alone() {
            return Err(Cause::AmbiguousNumber);
        }
        let position = self.turns.game.position();
        let is_draw = item.starts_line
            && ahead.number > 0
            && item.text.split(|c| is_dash(c) || "xX×".contains(c)).map(str::trim).eq(["1", "1"])
            && !position.promotion_due(position.turn());
        if is_draw && next().is_none() { Err(Cause::NotDrawn) } else { Ok(()) }
    }

    fn title(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        if self.has_turns && prose::resembles_a_turn(text) {
            return Err(not_a_step(text));
        }
        if self.has_turns || words(text).next().is_some_and(|it| it.0.may_be_throw()) {
            self.stray.get_or_insert(text);
        }
        if prose::tells_result(text, self.has_turns) {
            self.told = Some(as_in_a_cell(text));
        }
        self.title = Some(text);
        self.comment(as_in_a_cell(text), text)
    }

    fn comment(&mut self, text: &str, at: &'a str) -> Result<(), Fault<'a>> {
        self.turns.thrown = None;
        self.turns.game.add_comment(text).map_err(|error| (at, Cause::Note(error)))
    }

    /// Plays what follows a `;` if it is only steps that go on with the game.
    fn aside(&mut self, text: &'a str, at: &'a str, items: &mut Numbered<'a>) -> Fallible {
        let mut steps = items.clone();
        steps.lexer = Lexer::of_aside(text);
        // The turn that is due and comes nowhere else is play too, with a mistake in it.
        let due = items.number.saturating_add(1);
        let is_due = items.number > 0
            && matches!(words(text).next(), Some((Word::Number(number), _)) if number == due)
            && holds_play(text)
            && self.next_number(items).map_or(!words(text).any(is_prose), |next| next > due);
        let is_result = self.has_turns
            && matches!(claim(text), Some((Claim::Win(_), _)))
            && self.next_number(items).is_none()
            && !items.clone().take(4).any(|it| it.word().is_some_and(Word::may_be_throw));
        if self.closed_by.is_some()
            || !(is_due || is_result || self.turns.go_on_with(steps.clone()))
        {
            return self.comment(text, at).map_err(|fault| self.sheet.error(fault));
        }
        self.items(&mut steps)?;
        items.number = steps.number;
        Ok(())
    }

    fn next_number(&mut self, ahead: &Numbered<'_>) -> Option<u32> {
        let number = |it: Item<'_>| if let Word::Number(it) = it.word()? { Some(it) } else { None };
        *self.next_number.get_or_insert_with(|| ahead.clone().find_map(number))
    }

    /// Whether a comment or a variation holds the very turn that the numbers around it skip.
    fn was_left_open(&mut self, text: &str, ahead: &Numbered<'_>) -> bool {
        let due = ahead.number.saturating_add(1);
        holds_turn(text, due)
            && match self.next_number(ahead) {
                Some(next) => next > due,
                // The library's own records, which have `First`, may hold anything in a comment.
                None => text.contains('{') && !self.tags.contains_key("first"),
            }
    }

    fn tag(&mut self, tag: Tag<'a>, at: &'a str) -> Fallible {
        let sheet = self.sheet;
        let value = match tag.style {
            TagStyle::Quoted => unescape(tag.value, true),
            _ => tag.value.to_owned(),
        };
        let (key, trimmed) = (tag.name.to_lowercase(), value.trim_matches(is_blank));
        let is_late_result = self.has_turns && key == "result";
        match self.tags.get(&key) {
            _ if tag.style == TagStyle::Heading && prose::holds_labels(tag.value) => {
                return Err(sheet.error((at, Cause::HeadingsInCells)));
            }
            _ if is_late_result => {}
            _ if self.has_turns && tag.style != TagStyle::Heading => {
                return Err(sheet.error((at, Cause::BadTag)));
            }
            Some(earlier) if *earlier == value => return Ok(()),
            Some(_) => return Err(sheet.error((at, Cause::Repeated))),
            None => {}
        }
        let inside = |error| sheet.token(tag.value).relocate(error);
        let done = match key.as_str() {
            // A form with blanks left unfilled says nothing.
            "fen" | "first" | "rolloff" | "result" if trimmed.is_empty() || trimmed == "?" => {
                Ok(())
            }
            _ if tag.style == TagStyle::Heading && trimmed.is_empty() => Ok(()),
            "fen" => {
                let first = self.fen.insert(value.parse().map_err(inside)?).turn();
                self.start_with(first, tag.value)
            }
            "rolloff" => {
                let first = self.roll_off.insert(value.parse().map_err(inside)?).winner();
                self.start_with(first, tag.value)
            }
            "first" => self.start_with(value.parse().map_err(inside)?, tag.value),
            "result" => self.result_tag(trimmed, tag.value),
            _ => self.turns.game.set_tag(tag.name, &value).map_err(|it| (at, Cause::Note(it))),
        };
        self.tags.insert(key, value);
        done.map_err(|fault| sheet.error(fault))
    }

    fn start_with(&mut self, first: Color, at: &'a str) -> Result<(), Fault<'a>> {
        if self.turns.knows_first && self.turns.game.start().turn() != first {
            return Err((at, Cause::FirstContradicted));
        }
        let start = self.fen.unwrap_or(Position::start(first, HouseRules::NONE));
        self.turns.game.restart(start, self.roll_off.clone());
        self.turns.knows_first = true;
        Ok(())
    }

    fn result_tag(&mut self, value: &str, at: &'a str) -> Result<(), Fault<'a>> {
        let (claim, remark) = claim(value).ok_or((at, Cause::NotAResult))?;
        self.claim(claim, at)?;
        self.told = None;
        match remark.trim_matches(|c| is_filler(c) || c == '(' || c == ')') {
            "" => Ok(()),
            remark => self.comment(remark, at),
        }
    }

    fn claim(&mut self, claim: Claim, at: &'a str) -> Result<(), Fault<'a>> {
        if claim != Claim::Nothing && self.result.get_or_insert((claim, at)).0 != claim {
            return Err((at, Cause::ResultContradicted));
        }
        Ok(())
    }

    /// Checks the result. Returns whether there was a game at all.
    fn finish(&mut self) -> Fallible<bool> {
        let game = &mut self.turns.game;
        if let (Some(told), None, None) = (self.told, self.result, game.outcome()) {
            return Err(self.sheet.error((told, Cause::ResultInWords)));
        }
        let fault = match (self.result, game.outcome().map(|it| it.winner())) {
            (None, _) if self.has_turns || !self.tags.is_empty() => return Ok(true),
            (None, _) => match self.title {
                Some(title) => not_a_step(title),
                None => return Ok(false),
            },
            (Some((Claim::Win(winner), _)), None) => return Ok(game.resign(!winner).is_ok()),
            (Some((claim, _)), Some(winner)) if claim == winner.map_or(Claim::Dead, Claim::Win) => {
                return Ok(true);
            }
            (Some((Claim::Dead, at)), _) => (at, Cause::NotDrawn),
            (Some((_, at)), _) => (at, Cause::ResultContradicted),
        };
        Err(self.sheet.error(fault))
    }
}

/// The error of a title where none can be: its first word that is no step.
fn not_a_step(title: &str) -> Fault<'_> {
    let title = title.trim_start_matches(is_filler);
    (words(title).find(|&it| is_prose(it)).map_or(title, |it| it.1), Cause::NotAStep)
}
