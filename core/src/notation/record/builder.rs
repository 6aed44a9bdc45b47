//! Makes a game of one game's lines, and sees that nothing which may be play is passed over.

use core::cmp::Ordering;

use super::bare::Reading;
use super::cells::{as_typed, trimmed, unquote};
use super::escape::unescape;
use super::items::{Item, is_steps, items};
use super::line::{Kind, Line};
use super::numbers::first_slip;
use super::player::{Owed, Player, not_a_step};
use super::prose::{self, holds_turn, is_prose, names_a_move, resembles_a_turn, tells_result};
use super::sheet::Sheet;
use super::tags::Tags;
use super::word::{Word, words};
use crate::board::Color;
use crate::game::Game;
use crate::notation::decode::first_bad_line;
use crate::notation::error::Fault;
use crate::notation::{Cause, NotationError, is_blank, is_dash};

type Fallible<'a> = Result<(), Fault<'a>>;

/// The game as far as it was read, and whether the lines hold one or else what is wrong with it.
pub(super) type Built = (Game, Result<bool, NotationError>);

/// Reads a game. If it has bare numbers, each reading of them that could differ is tried: the one
/// that gives a game counts or, if none does, the one that gets furthest.
pub(super) fn build(sheet: &Sheet<'_>) -> Built {
    let (mut best, mut readings) = (None::<(Built, usize)>, vec![Reading::new(true, false)]);
    while let Some(reading) = readings.pop() {
        let mut builder = Builder { reading, ..Builder::default() };
        let (verdict, reached) = builder.read(sheet);
        let (met, game) = (builder.reading, builder.player.game);
        readings.extend((met.is_numbered && !reading.has_dice).then(|| Reading::new(false, false)));
        readings
            .extend((met.pairs > 0 && !met.has_dice).then(|| Reading::new(met.is_numbered, true)));
        match (&best, &verdict) {
            (Some(((other, Ok(_)), _)), Ok(_)) if *other != game => {
                let all =
                    sheet.lines.iter().filter(|it| it.is_play()).flat_map(|it| words(&it.text));
                let first = all.filter(|it| matches!(it.0, Word::Bare(_))).map(|it| it.1).next();
                let error = sheet.error((first.unwrap_or(""), Cause::AmbiguousNumber));
                return (Game::from_position(*game.start()), Err(error));
            }
            (Some(((_, Ok(_)), _)), _) => {}
            (Some((_, furthest)), Err(_)) if *furthest > reached => {}
            // A tie goes to the turn numbers, unless the first of them is already wrong.
            (Some(((_, Err(error)), furthest)), Err(_))
                if *furthest == reached
                    && (reached > 0 || error.cause() != Cause::OutOfStep(1)) => {}
            _ => best = Some(((game, verdict), reached)),
        }
    }
    best.map_or((Player::default().game, Ok(false)), |it| it.0)
}

#[derive(Default)]
struct Builder<'a> {
    reading: Reading<'a>,
    player: Player<'a>,
    tags: Tags<'a>,
    has_turns: bool,
    /// The result after the turns, which no step may follow.
    closed_by: Option<&'a str>,
    /// The first and the last turn number that no step has followed yet.
    opened: Option<[(u32, &'a str); 2]>,
    /// Words that may be a smudged turn. They are a mistake unless the next step has a number.
    unless_numbered: Option<&'a str>,
    /// What is a mistake if the game ends here, and nothing if a step follows.
    unless_more: Option<Fault<'a>>,
    /// A comment or a variation that holds the turn that is due. It was left open if that is skipped.
    unless_due: Option<Item<'a>>,
}

impl<'a> Builder<'a> {
    /// Returns the verdict, and how many steps were played on the way to it.
    fn read(&mut self, sheet: &Sheet<'a>) -> (Result<bool, NotationError>, usize) {
        let (mut items, mut played) = (Vec::new(), Ok(()));
        for line in sheet.lines {
            played = match (line.kind, first_bad_line(&line.text)) {
                (_, Some(at)) => Err((at, Cause::NotText)),
                _ if line.text.len() > Game::MAX_BYTES + 1 => {
                    return (Err(sheet.error((&line.text[..0], Cause::GameTooLarge))), 0);
                }
                (Kind::Tag | Kind::Heading, _) => {
                    let mut add = |tag| self.tags.add(tag, self.has_turns, &mut self.player, sheet);
                    match line.tags().try_for_each(&mut add) {
                        Ok(()) => Ok(()),
                        Err(error) => return (Err(error), self.player.game.history().len()),
                    }
                }
                _ => self.line(sheet, line, &mut items),
            };
            if played.is_err() {
                break;
            }
        }
        let reached = self.player.game.history().len();
        let verdict = self.check_numbers(played).and_then(|()| self.finish(sheet));
        let turn = self.number().unwrap_or(self.player.turns + 1);
        (verdict.map_err(|fault| sheet.explain(fault, &self.player.game, turn)), reached)
    }

    /// The last turn number.
    fn number(&self) -> Option<u32> {
        self.opened.map(|[_, last]| last.0).or(self.player.marks.last().map(|it| it.number))
    }

    #[inline]
    fn line(
        &mut self,
        sheet: &Sheet<'a>,
        line: &'a Line,
        items: &mut Vec<Item<'a>>,
    ) -> Fallible<'a> {
        match line.kind {
            // `7 de maio` with a blank line below it is a title.
            Kind::Blank | Kind::Rule | Kind::Header | Kind::Ignored => {
                self.unless_numbered.take_if(|it| !self.has_turns && !names_a_move(it));
                Ok(())
            }
            Kind::BadTag => Err((line.text.trim_matches(is_blank), Cause::BadTag)),
            Kind::Prose if !sheet.is_row(line) => self.prose(line.text.trim_matches(is_blank)),
            _ => {
                sheet.items(line, items)?;
                self.reading.is_promoting = self.player.owed() == Owed::Promotion;
                self.reading.settle(&line.text, items, self.number());
                self.items(&line.text, items)
            }
        }
    }

    #[inline]
    fn items(&mut self, line: &'a str, items: &[Item<'a>]) -> Fallible<'a> {
        // `before` is the last number, step or `?` of this line.
        let (mut at, mut before) = (0, None);
        self.player.thrown = None;
        while let [item, rest @ ..] = &items[at..] {
            at += 1;
            match (item.word, self.closed_by) {
                (Word::Comment | Word::Brackets, _) => self.aside(item, rest)?,
                (Word::Note | Word::Time, _) => self.comment(item.text, item.text)?,
                (Word::Cell { is_guess }, _) => {
                    // In `8;5+4;smudged` the cell is no note, even if no other row has a move there.
                    if is_guess
                        && self.is_within_turn()
                        && before.is_some_and(|it: &Item<'_>| it.touches(item))
                    {
                        self.unless_more = Some(first_wrong_word(item.text));
                    }
                    self.comment(&unquote(item.text), item.text)?;
                }
                (Word::Open, _) => return Err(left_open(item)),
                (Word::Tag | Word::BadTag, _) => return Err((item.text, Cause::BadTag)),
                (Word::Result(claim), _) => {
                    (self.has_turns, self.closed_by) = (true, Some(item.text));
                    self.tags.claim(claim, item.text)?;
                }
                (Word::Mark, Some(_)) => {}
                // `1...` is a number too, unless `1.` has been.
                (Word::SecondHalf(Some(number)), None) if self.number() != Some(number) => {
                    self.open(number, item.text)
                }
                (Word::Mark | Word::SecondHalf(_), None) => self.mark(item, before)?,
                (_, Some(result)) => return Err((result, Cause::ResultContradicted)),
                (Word::Number(number), None) => self.open(number, item.text),
                // It fills a cell that is not needed.
                (Word::Dash, None) if item.column > 0 && !self.player.owed().is_action() => {}
                _ => {
                    self.before_step(item, before.is_none() && rest.is_empty())?;
                    at += self.player.play(line, item, rest)?;
                }
            }
            if item.word.is_step()
                || matches!(item.word, Word::Number(_))
                || item.text.starts_with('?')
            {
                before = Some(&items[at - 1]);
            }
        }
        Ok(())
    }

    fn open(&mut self, number: u32, at: &'a str) {
        let first = self.opened.map_or((number, at), |it| it[0]);
        (self.opened, self.has_turns) = (Some([first, (number, at)]), true);
    }

    fn is_within_turn(&self) -> bool {
        self.opened.is_some() || self.player.owed() != Owed::Nothing
    }

    /// Checks that no turn is missing before a step, and that a throw with no number is one.
    #[inline]
    fn before_step(&mut self, item: &Item<'a>, is_alone: bool) -> Fallible<'a> {
        // `5+4?` at the end may stand for the move.
        let is_smudged = item.text.ends_with('?') && item.word.may_be_throw();
        (self.has_turns, self.unless_more) =
            (true, is_smudged.then_some((item.text, Cause::NotAStep)));
        match (self.opened.take(), self.unless_numbered.take()) {
            (Some([(first, at), (last, _)]), _) if first < last => {
                Err((at, Cause::EmptyTurn(first)))
            }
            (Some([_, (number, at)]), _) => match self.unless_due.take() {
                Some(aside) if number > self.player.due() => Err(left_open(&aside)),
                _ => self.player.mark(number, at, item.word),
            },
            (None, Some(words)) => Err(first_wrong_word(words)),
            (None, None) if matches!(item.word, Word::Throw(_)) => self.doubt(item.text, is_alone),
            (None, None) => Ok(()),
        }
    }

    /// Alone on its line, `1/2` may be a date, and `1-1` at the end a draw. The `2x1` of a last row
    /// `8. 4+4 g4-g2 2x1` may be a note, if the row above has just one turn.
    fn doubt(&mut self, throw: &'a str, is_alone: bool) -> Fallible<'a> {
        let is_draw =
            || throw.split(|c| is_dash(c) || "xX×".contains(c)).map(str::trim).eq(["1", "1"]);
        let cause = match self.player.row_against_above() {
            _ if is_alone && throw.contains('/') => return Err((throw, Cause::AmbiguousNumber)),
            _ if self.player.owed() != Owed::Nothing || self.player.marks.is_empty() => {
                return Ok(());
            }
            _ if is_alone && is_draw() => Cause::NotDrawn,
            Some(Ordering::Equal) if !is_alone => Cause::AmbiguousNumber,
            _ => return Ok(()),
        };
        self.unless_more = Some((throw, cause));
        Ok(())
    }

    /// A `?` judges the step before it. Anywhere else, as in `3. ?` and `8;5+4;?`, it stands for one
    /// that could not be read. So may `...`, and a `?` that ends a row with a turn too few.
    fn mark(&mut self, mark: &Item<'a>, before: Option<&Item<'_>>) -> Fallible<'a> {
        self.player.thrown = None;
        let judges = before.is_some_and(|it| it.column == mark.column && it.word.is_step());
        let empty = |[(number, at), _]: [(u32, &'a str); 2]| (at, Cause::EmptyTurn(number));
        let fault = self.opened.map_or((mark.text, Cause::NotAStep), empty);
        if mark.text.starts_with('?')
            && !judges
            && (self.opened.is_some() || !self.is_within_turn())
        {
            return Err(fault);
        } else if mark.text.contains(['?', '.', '…'])
            && (self.is_within_turn() || self.player.row_against_above() == Some(Ordering::Less))
        {
            self.unless_more = Some(fault);
        }
        Ok(())
    }

    /// Braces hold a comment, and so do brackets with a word in them. Other brackets hold the step
    /// that is owed, as in `e7xd8 (2+3 N@e1)`, or else a variation, as in `2+3 (N@d1) N@e1`.
    fn aside(&mut self, aside: &Item<'a>, rest: &[Item<'a>]) -> Fallible<'a> {
        let (text, owed) = (aside.inside(), self.player.owed());
        if self.unless_due.is_none() && self.opened.is_none() && holds_turn(text, self.player.due())
        {
            self.unless_due = Some(*aside);
        }
        let is_owed = self.closed_by.is_none() && !matches!(owed, Owed::Nothing | Owed::Pass);
        if matches!(aside.word, Word::Comment) {
            return self.comment(&unescape(text, false), &aside.text[..1]);
        } else if self.closed_by.is_some() || !is_steps(text) {
            if is_owed && (text.contains('?') || words(text).any(|it| it.0.is_step())) {
                self.unless_more = Some(first_wrong_word(text));
            }
            let is_remark = self.closed_by.is_some() || words(text).any(is_prose);
            return if is_remark { self.comment(text, aside.text) } else { Ok(()) };
        }
        let mut steps: Vec<_> = items(text)
            .filter(|it| it.word.is_step() || matches!(it.word, Word::Number(_)))
            .take(8)
            .collect();
        let is_pass =
            |it: &Item<'_>| matches!(it.word, Word::Action(it) if it.first_square().is_none());
        if !is_owed
            || !owed.is_given_by(&steps)
            || steps.iter().any(is_pass)
            || owed.is_given_by(rest)
        {
            return Ok(());
        }
        Reading::new(false, true).settle(text, &mut steps, None);
        self.items(text, &steps)
    }

    /// A line of words is a comment. Below the last turn it must not be a turn or a result.
    fn prose(&mut self, text: &'a str) -> Fallible<'a> {
        let is_among_turns = self.has_turns && self.closed_by.is_none();
        let opens_turn = words(text).next().is_some_and(|it| it.0.is_number_or_throw());
        if is_among_turns || opens_turn || names_a_move(text) {
            self.unless_numbered.get_or_insert(text);
        }
        match is_among_turns {
            true if prose::was_converted(text) => return Err((trimmed(text), Cause::BecameDate)),
            true if resembles_a_turn(text) || holds_turn(text, self.player.due()) => {
                self.unless_more = Some(first_wrong_word(text))
            }
            true if tells_result(text, true) => {
                _ = self.unless_more.get_or_insert((trimmed(text), Cause::ResultInWords))
            }
            _ => {}
        }
        self.comment(&as_typed(text), text)
    }

    fn comment(&mut self, text: &str, at: &'a str) -> Fallible<'a> {
        self.player.thrown = None;
        self.player.game.add_comment(text).map_err(|error| (at, Cause::Note(error)))
    }

    /// A number that is out of step comes before any mistake that it has led to, and the game is
    /// taken back to it.
    fn check_numbers(&mut self, played: Fallible<'a>) -> Fallible<'a> {
        let Player { game, marks, .. } = &mut self.player;
        let black_starts = game.start().turn() == Color::Black;
        let Some((at, due)) = first_slip(marks, self.tags.fen.is_some(), black_starts) else {
            return played;
        };
        game.rewind(Some(marks[at].steps as usize));
        (self.opened, _) = (None, marks.truncate(at + 1));
        Err((marks[at].text, Cause::OutOfStep(due)))
    }

    /// Checks what only the end can show. Returns whether there was a game at all.
    fn finish(&mut self, sheet: &Sheet<'a>) -> Result<bool, Fault<'a>> {
        let has_result = self.tags.result.is_some() || self.player.game.is_over();
        let head = sheet.lines.iter().take_while(|it| !it.is_play());
        // The library's own records, which have `First`, give their result and close their comments.
        let is_typed = !self.tags.values.contains_key("first");
        let told =
            head.clone().find(|it| is_typed && it.tells_result()).map(|it| trimmed(&it.text));
        // `7 {a 2. 7 {b}`
        let is_nested =
            |it: &Item<'_>| it.text.starts_with('{') && it.inside().contains('{') && is_typed;
        let faults = [
            self.unless_more,
            self.unless_due.filter(is_nested).map(|it| left_open(&it)),
            self.unless_numbered
                .filter(|it| !self.has_turns && names_a_move(it))
                .map(first_wrong_word),
            self.reading.lone_die().map(|die| (die, Cause::AmbiguousNumber)),
            told.map(|it| (it, Cause::ResultInWords)),
        ];
        let stands = |it: &Fault<'_>| !(has_result && it.1 == Cause::ResultInWords);
        faults.into_iter().flatten().find(stands).map_or(Ok(()), Err)?;
        self.tags.close(&mut self.player.game)?;
        let is_game = self.has_turns || !self.tags.values.is_empty();
        match head.filter(|it| it.kind == Kind::Prose).last() {
            Some(title) if !is_game => Err(first_wrong_word(&title.text)),
            _ => Ok(is_game),
        }
    }
}

/// The error of words where a step must be: the first of them that is none.
fn first_wrong_word(text: &str) -> Fault<'_> {
    let wrong = words(text).find(|&it| is_prose(it));
    wrong.map_or((trimmed(text), Cause::NotAStep), |(word, text)| not_a_step(word, text))
}

fn left_open<'a>(aside: &Item<'a>) -> Fault<'a> {
    let start = &aside.text[..1];
    (start, if start == "{" { Cause::UnclosedComment } else { Cause::UnclosedVariation })
}
