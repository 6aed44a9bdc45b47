//! Plays the items of a line, settling with the position what the text alone cannot.

use core::cmp::Ordering;

use super::items::{Item, span};
use super::numbers::Mark;
use super::word::{Word, leaves_the_board};
use crate::board::{Color, Role};
use crate::game::Game;
use crate::notation::Cause;
use crate::notation::error::Fault;
use crate::notation::moves::acting_piece;
use crate::notation::spelling::Spelling;
use crate::notation::throws::{Form, Throw};
use crate::rules::{Action, Phase, Position};

pub(super) struct Player<'a> {
    pub(super) game: Game,
    /// Whether anything has said who starts. Until then the game is replayed as White's.
    pub(super) knows_first: bool,
    /// Whether the first move fits both sides, as `d5` may, and whether Black then starts.
    pub(super) either_starts: bool,
    pub(super) prefers_black: bool,
    /// How many turns are complete.
    pub(super) turns: u32,
    /// Whether the last action left the turn with the same side.
    goes_on: bool,
    /// The turn numbers that steps have followed.
    pub(super) marks: Vec<Mark<'a>>,
    /// The last item of this line, if it was a throw.
    pub(super) thrown: Option<(Throw, Item<'a>)>,
    /// Which roles have moved or been placed in this line.
    pub(super) acted: [bool; 6],
}

/// What the turn in progress still needs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owed {
    Nothing,
    /// A pass, which a sheet may leave out.
    Pass,
    Move,
    /// A throw, and then a placement or a pass.
    Promotion,
    Placement,
}

impl Owed {
    pub(super) fn is_action(self) -> bool {
        !matches!(self, Owed::Nothing | Owed::Promotion)
    }

    /// Whether the first action in `rest`, before any turn number, may be the one that is owed.
    pub(super) fn is_given_by(self, rest: &[Item<'_>]) -> bool {
        let mut steps =
            rest.iter().take(8).map(|it| it.word).take_while(|it| !matches!(it, Word::Number(_)));
        match steps.find(|it| it.is_step() && !(self == Owed::Promotion && it.may_be_throw())) {
            Some(Word::Action(Spelling::Full(_, action))) => {
                action.origin().is_none() || self == Owed::Move
            }
            next => next.is_some_and(|it| !matches!(it, Word::Throw(_))),
        }
    }
}

impl Default for Player<'_> {
    fn default() -> Self {
        let game = Game::from_position(Position::default());
        Player {
            game,
            knows_first: false,
            either_starts: false,
            prefers_black: false,
            turns: 0,
            goes_on: false,
            marks: Vec::new(),
            thrown: None,
            acted: [false; 6],
        }
    }
}

impl<'a> Player<'a> {
    #[inline]
    pub(super) fn owed(&self) -> Owed {
        let position = self.game.position();
        match position.phase() {
            _ if position.needs_roll() && self.goes_on => Owed::Promotion,
            _ if position.needs_roll() || self.game.is_over() => Owed::Nothing,
            _ if position.check(Action::PASS).is_ok() => Owed::Pass,
            Phase::Move(_) => Owed::Move,
            _ => Owed::Placement,
        }
    }

    /// The turn number after the last one.
    pub(super) fn due(&self) -> u32 {
        self.marks.last().map_or(1, |it| it.number.saturating_add(1))
    }

    /// Compares how many turns have followed the last turn number with how many followed the number
    /// before it. It is `None` until there are three numbers.
    pub(super) fn row_against_above(&self) -> Option<Ordering> {
        let [_, .., above, last] = self.marks[..] else { return None };
        Some((self.turns - last.turns).cmp(&(last.turns - above.turns).max(1)))
    }

    /// Checks that each piece that a row names has acted in it, unless none has.
    pub(super) fn check_pieces(&self, row: &[Item<'a>]) -> Result<(), Fault<'a>> {
        let has_acted = |roles: [Role; 2]| roles.iter().any(|&it| self.acted[it as usize]);
        let wrong = row.iter().find(|it| matches!(it.word, Word::Piece(it) if !has_acted(it.0)));
        wrong
            .filter(|_| self.acted.contains(&true))
            .map_or(Ok(()), |it| Err((it.text, Cause::PieceContradicted)))
    }

    /// Notes the turn number that stands before a step.
    #[inline]
    pub(super) fn mark(&mut self, number: u32, text: &'a str, step: Word) -> Result<(), Fault<'a>> {
        // A pass that was left out belongs to the turn before.
        let is_throw = matches!(step, Word::Throw(_) | Word::ThrowOrSquare(..));
        if is_throw && self.owed() == Owed::Pass {
            self.apply(Action::PASS).map_err(|cause| (text, cause))?;
        }
        let (before, steps) = (self.marks.last().copied(), self.game.history().len() as u32);
        // A row that only goes on with a turn may repeat its number.
        if before.is_none_or(|it| it.number != number) || self.owed() == Owed::Nothing {
            self.marks.push(Mark { number, text, turns: self.turns, steps });
        }
        match before {
            Some(it) if matches!(step, Word::Throw(_)) && self.owed().is_action() => {
                Err((it.text, Cause::NoMove(it.number)))
            }
            _ => Ok(()),
        }
    }

    /// Plays an item. Returns how many of the next ones it has used too: `e1 - e4` is one move.
    #[inline]
    pub(super) fn play(
        &mut self,
        line: &'a str,
        item: &Item<'a>,
        rest: &[Item<'a>],
    ) -> Result<usize, Fault<'a>> {
        let earlier = self.thrown.take().filter(|it| it.1.touches(item));
        let throw = match item.word {
            Word::Throw(throw) => throw,
            Word::ThrowOrSquare(throw, square) => {
                let agrees = earlier
                    .is_some_and(|(it, _)| it.is_unlike(throw) && it.and(throw).roll.is_ok());
                if matches!(self.owed(), Owed::Move | Owed::Placement)
                    && (!agrees || self.is_square(square, item, rest))
                {
                    return self.act(square, line, item, rest);
                }
                throw
            }
            Word::Action(spelling) => return self.act(spelling, line, item, rest),
            Word::Dash => return self.act(Spelling::PASS, line, item, rest),
            _ => return Err(not_a_step(item.word, item.text)),
        };
        self.throw(throw, item, earlier, rest).map(|()| 0).map_err(|cause| (item.text, cause))
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<(), Cause> {
        let side = self.game.position().turn();
        if let Some(piece) = acting_piece(self.game.position(), action) {
            self.acted[piece.role as usize] = true;
        }
        self.game.play(action).map_err(Cause::Game)?;
        self.goes_on = self.game.position().turn() == side;
        self.turns += u32::from(!self.goes_on);
        Ok(())
    }

    #[inline]
    fn throw(
        &mut self,
        mut throw: Throw,
        item: &Item<'a>,
        earlier: Option<(Throw, Item<'_>)>,
        rest: &[Item<'_>],
    ) -> Result<(), Cause> {
        let mut roll = throw.roll?;
        if let Some((earlier, _)) = earlier
            && self.repeats([earlier, throw], item, rest)?
        {
            throw = earlier.and(throw);
            roll = throw.roll?;
            // The dice replace their sum, as in `7 (3+4)`.
            self.game.undo();
        } else if self.owed() == Owed::Pass {
            self.apply(Action::PASS)?;
        }
        self.thrown = Some((throw, *item));
        self.game.enter_roll(roll).map_err(Cause::Game)
    }

    /// Whether a throw says the one before it again, rather than following a pass that is left out.
    fn repeats(
        &self,
        [earlier, throw]: [Throw; 2],
        item: &Item<'_>,
        rest: &[Item<'_>],
    ) -> Result<bool, Cause> {
        let next = rest.first().filter(|it| item.touches(it)).map(|it| it.word);
        // A second turn would have a number or a row of its own.
        let is_one_turn = !self.marks.is_empty() || item.column > 0;
        match (earlier.form, throw.form) {
            // `3+4 3+5`
            _ if !earlier.is_unlike(throw) => Ok(false),
            // `3+4 (7)`
            (Form::Dice, _) if throw.in_brackets => Ok(true),
            // `1. 3+4 8` has a wrong sum, and `3+4 8` two turns.
            _ if earlier.and(throw).roll.is_err() => Ok(is_one_turn),
            // The throw is repeated in `1. 3+4 7`, which is one turn, and in `5+6 11`, where a move is owed.
            _ if is_one_turn || self.owed() != Owed::Pass => Ok(true),
            // In `3+4 7 e4-c4` the `3+4` allows no move, so the move belongs to a new throw.
            _ if matches!(next, Some(Word::Action(it)) if it.first_square().is_some()) => Ok(false),
            // `3+4 H2`
            (Form::Dice, Form::Code) => Ok(true),
            // `3+4 7 11` is from a sheet that leaves its passes out.
            _ if next.is_some_and(Word::may_be_throw) => Ok(false),
            _ => Err(Cause::AmbiguousNumber),
        }
    }

    /// Whether the `D2` of `3+3 D2` is the move or its first square, rather than the throw again.
    fn is_square(&self, square: Spelling, item: &Item<'_>, rest: &[Item<'_>]) -> bool {
        let position = *self.game.position();
        let is_legal = |spelling: Spelling| {
            let if_black_started = || spelling.resolve(&position.swap_colors()).is_ok();
            spelling.resolve(&position).is_ok() || (!self.knows_first && if_black_started())
        };
        let is_move = |from: Spelling, to| from.joined_to(to).is_some_and(is_legal);
        let mut actions = next_actions(item, rest);
        match (actions.next(), actions.next()) {
            // `3+3 D2`
            (None, _) => is_legal(square),
            // `3+3 D2 c8 e6`
            (Some((from, _)), Some((to, _))) if is_move(from, to) => false,
            // The case tells `D1 E2`, a move, from `D1 e2`, a throw and a move.
            (Some((next, at)), _) if is_legal(next) => {
                rest[at].text.starts_with(char::is_uppercase) && is_move(square, next)
            }
            (Some((next, _)), _) => is_legal(square) || is_move(square, next),
        }
    }

    #[inline]
    fn act(
        &mut self,
        mut spelling: Spelling,
        line: &'a str,
        item: &Item<'a>,
        rest: &[Item<'a>],
    ) -> Result<usize, Fault<'a>> {
        if !self.knows_first
            && let Some(square) = spelling.first_square()
        {
            // The first move tells who started: by being legal for one side, or else by its half of the board.
            let position = *self.game.position();
            let fits = [position, position.swap_colors()].map(|it| spelling.resolve(&it).is_ok());
            self.either_starts = fits == [true; 2];
            self.learn_first(match fits {
                [true, true] => self.prefers_black,
                [false, false] => (square.rank() < 4) != (position.turn() == Color::White),
                [_, is_the_other] => is_the_other,
            });
        }
        let (mut text, mut used) = (item.text, 0);
        if self.is_origin(spelling) {
            let joined = next_actions(item, rest)
                .next()
                .and_then(|(to, at)| Some((spelling.joined_to(to)?, at)));
            match (joined, rest.first()) {
                (Some((joined, at)), _) => {
                    (spelling, text, used) = (joined, span(line, item, &rest[at]), at + 1)
                }
                // In `e4 flies e5` the mistake is the word, not a move to e4.
                (None, Some(next)) if matches!(next.word, Word::Unknown) => {
                    return Err(not_a_step(next.word, next.text));
                }
                (None, _) => {}
            }
        }
        let action = spelling.resolve(self.game.position());
        action.and_then(|it| self.apply(it)).map(|()| used).map_err(|cause| (text, cause))
    }

    /// Whether a spelling is a square that holds one of the mover's own pieces, so that it can only
    /// be the first half of a move.
    fn is_origin(&self, spelling: Spelling) -> bool {
        let position = self.game.position();
        let Spelling::Short { to, .. } = spelling else { return false };
        matches!(position.phase(), Phase::Move(_))
            && position.piece_at(to).is_some_and(|piece| piece.color == position.turn())
    }

    /// Settles who started. Only passes can have been played, and in the inventor's start and the
    /// named ones both sides pass on the same throws, so those steps stay legal if the colours swap.
    pub(super) fn learn_first(&mut self, is_the_other: bool) {
        if is_the_other {
            self.game.restart(self.game.start().swap_colors(), None);
        }
        self.knows_first = true;
    }
}

/// The actions or squares that follow an item, dashes aside, each with its place in the rest.
fn next_actions(item: &Item<'_>, rest: &[Item<'_>]) -> impl Iterator<Item = (Spelling, usize)> {
    let touching = (0..rest.len().min(4))
        .take_while(move |&at| at.checked_sub(1).map_or(item, |it| &rest[it]).touches(&rest[at]));
    touching.filter(|&at| !matches!(rest[at].word, Word::Dash)).map_while(|at| {
        match rest[at].word {
            Word::Action(spelling) | Word::ThrowOrSquare(_, spelling) => Some((spelling, at)),
            _ => None,
        }
    })
}

pub(super) fn not_a_step(word: Word, text: &str) -> Fault<'_> {
    match word {
        Word::Date => (text, Cause::BecameDate),
        _ if leaves_the_board(text) => (text, Cause::NoSuchSquare),
        _ => (text, Cause::NotAStep),
    }
}
