//! Plays a game's words, settling with the position what the text alone cannot.

use super::lexer::{Item, Kind};
use super::numbers::Numbered;
use super::word::Word;
use crate::board::Color;
use crate::game::Game;
use crate::notation::Cause;
use crate::notation::error::Fault;
use crate::notation::spelling::Spelling;
use crate::notation::throws::{Form, Throw};
use crate::rules::{Action, Phase, Position};

pub(super) struct Turns {
    pub(super) game: Game,
    /// Whether anything has said who starts. Until then the game is replayed as White's.
    pub(super) knows_first: bool,
    /// The last word, if it was a throw and no comment has followed it.
    pub(super) thrown: Option<Throw>,
}

impl Turns {
    pub(super) fn new(start: Position, knows_first: bool) -> Turns {
        Turns { game: Game::from_position(start), knows_first, thrown: None }
    }

    /// Plays a word, and with it the next one if the two are the squares of a move.
    pub(super) fn play<'a>(
        &mut self,
        word: Word,
        item: &Item<'a>,
        ahead: &mut Numbered<'a>,
    ) -> Result<(), Fault<'a>> {
        let earlier = self.thrown.take().filter(|_| item.is_adjacent());
        let played = match word {
            Word::Number(_) | Word::SecondHalf | Word::Mark => Ok(()),
            Word::Throw(throw) => self.throw(throw, item, earlier, ahead),
            Word::ThrowOrSquare(throw, square) => {
                let agrees =
                    earlier.is_some_and(|it| it.is_unlike(throw) && it.and(throw).roll.is_ok());
                let is_throw = self.game.needs_roll()
                    || self.must_pass()
                    || (agrees && !self.is_square(square, ahead));
                if !is_throw {
                    return self.act(square, item, ahead);
                }
                self.throw(throw, item, earlier, ahead)
            }
            Word::Action(spelling) => return self.act(spelling, item, ahead),
            Word::Dash => return self.act(Spelling::PASS, item, ahead),
            Word::Unknown if leaves_the_board(item.text) => Err(Cause::NoSuchSquare),
            Word::Bare(_) | Word::Result(_) | Word::Unknown => Err(Cause::NotAStep),
        };
        played.map_err(|cause| (item.text, cause))
    }

    /// Whether these items are only steps that go on with the game. It plays none of them.
    pub(super) fn go_on_with(&self, mut items: Numbered<'_>) -> bool {
        let (mut trial, last) = (Turns::new(*self.game.position(), self.knows_first), items.number);
        while let Some(item) = items.next() {
            match item.kind {
                Kind::Word(Word::Number(number)) if number < last => return false,
                Kind::Word(Word::Result(_))
                | Kind::Comment(_)
                | Kind::Variation(_)
                | Kind::Remark(_) => {}
                Kind::Word(word) if trial.play(word, &item, &mut items).is_ok() => {}
                _ => return false,
            }
        }
        !trial.game.history().is_empty()
    }

    pub(super) fn is_between_turns(&self) -> bool {
        self.game.needs_roll() || self.game.is_over()
    }

    pub(super) fn owes_move(&self) -> bool {
        !self.is_between_turns() && !self.must_pass()
    }

    fn must_pass(&self) -> bool {
        !self.game.needs_roll() && self.game.check(Action::PASS).is_ok()
    }

    fn throw(
        &mut self,
        mut throw: Throw,
        item: &Item<'_>,
        earlier: Option<Throw>,
        ahead: &Numbered<'_>,
    ) -> Result<(), Cause> {
        let mut roll = throw.roll?;
        if let Some(earlier) = earlier
            && self.repeats([earlier, throw], item, ahead)?
        {
            throw = earlier.and(throw);
            roll = throw.roll?;
            if earlier.roll == Ok(roll) {
                self.thrown = Some(throw);
                return Ok(());
            }
            self.game.undo();
        } else if self.must_pass() {
            self.game.play(Action::PASS).map_err(Cause::Game)?;
        }
        self.thrown = Some(throw);
        self.game.enter_roll(roll).map_err(Cause::Game)
    }

    /// Whether a throw says the one before it again, rather than following a pass that is left out.
    fn repeats(
        &self,
        [earlier, throw]: [Throw; 2],
        item: &Item<'_>,
        ahead: &Numbered<'_>,
    ) -> Result<bool, Cause> {
        let next = || ahead.clone().next().filter(Item::is_adjacent).and_then(|it| it.word());
        // A second turn would have a number or a row of its own.
        let is_one_turn = ahead.number > 0 || item.cells > 0;
        match (earlier.form, throw.form) {
            _ if !earlier.is_unlike(throw) => Ok(false),
            (Form::Dice, _) if throw.in_brackets => Ok(true),
            _ if earlier.and(throw).roll.is_err() => Ok(is_one_turn && !self.game.needs_roll()),
            _ if !self.must_pass() => Ok(true),
            _ if matches!(next(), Some(Word::Action(it)) if it.first_square().is_some()) => {
                Ok(false)
            }
            (Form::Dice, Form::Code) => Ok(true),
            _ if is_one_turn => Ok(true),
            // This sheet leaves its passes out.
            _ if next().is_some_and(Word::may_be_throw) => Ok(false),
            _ => Err(Cause::AmbiguousNumber),
        }
    }

    /// Whether the `D2` of `3+3 D2` is the move or its first square, rather than the throw again.
    fn is_square(&self, square: Spelling, ahead: &Numbered<'_>) -> bool {
        let position = *self.game.position();
        let is_legal = |spelling: Spelling| {
            let if_black_started = || spelling.resolve(&position.swap_colors()).is_ok();
            spelling.resolve(&position).is_ok() || (!self.knows_first && if_black_started())
        };
        let is_move = |from: Spelling, to| from.joined_to(to).is_some_and(is_legal);
        let rest = ahead.clone().take_while(Item::is_adjacent).take(4).filter(|it| !is_dash(it));
        let mut actions = rest.map_while(|it| Some((spelling_of(&it)?, it.text)));
        match (actions.next(), actions.next()) {
            (None, _) => is_legal(square),
            (Some((from, _)), Some((to, _))) if is_move(from, to) => false,
            // The case tells `D1 E2`, a move, from `D1 e2`, a throw and a move.
            (Some((next, text)), _) if is_legal(next) => {
                text.starts_with(char::is_uppercase) && is_move(square, next)
            }
            (Some((next, _)), _) => is_legal(square) || is_move(square, next),
        }
    }

    fn act<'a>(
        &mut self,
        mut spelling: Spelling,
        item: &Item<'a>,
        ahead: &mut Numbered<'a>,
    ) -> Result<(), Fault<'a>> {
        self.learn_first(spelling);
        let mut text = item.text;
        if self.is_origin(spelling) {
            let mut after = ahead.clone();
            let mut rest = after.by_ref().take_while(Item::is_adjacent).take(2);
            if let Some(next) = rest.find(|it| !is_dash(it))
                && let Some(joined) = spelling_of(&next).and_then(|to| spelling.joined_to(to))
            {
                (spelling, text, *ahead) = (joined, ahead.lexer.span(item, &next), after);
            }
        }
        let action = spelling.resolve(self.game.position());
        action.and_then(|it| self.game.play(it).map_err(Cause::Game)).map_err(|cause| (text, cause))
    }

    /// Whether it names a square on which the mover stands, and so cannot be a whole move.
    fn is_origin(&self, spelling: Spelling) -> bool {
        let position = self.game.position();
        let Spelling::Short { to, .. } = spelling else { return false };
        matches!(position.phase(), Phase::Move(_))
            && position.piece_at(to).is_some_and(|piece| piece.color == position.turn())
    }

    /// A first move stays within its own half of the board. Only passes can have come before it,
    /// and at the start those are the same for both sides.
    fn learn_first(&mut self, spelling: Spelling) {
        if !self.knows_first
            && !self.game.needs_roll()
            && let Some(square) = spelling.first_square()
        {
            let mover = if square.rank() < 4 { Color::White } else { Color::Black };
            if mover != self.game.position().turn() {
                self.game.restart(self.game.start().swap_colors(), None);
            }
            self.knows_first = true;
        }
    }
}

/// Whether a word is two squares, as `e1-e9` is, of which one does not exist.
fn leaves_the_board(word: &str) -> bool {
    let squares = word
        .as_bytes()
        .windows(2)
        .filter(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit());
    squares.clone().count() == 2
        && squares.into_iter().any(|it| !matches!(it, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']))
}

fn is_dash(item: &Item<'_>) -> bool {
    matches!(item.word(), Some(Word::Dash))
}

fn spelling_of(item: &Item<'_>) -> Option<Spelling> {
    match item.word()? {
        Word::Action(spelling) | Word::ThrowOrSquare(_, spelling) => Some(spelling),
        _ => None,
    }
}
