//! Replays one record's tags and words into a game.

use std::collections::HashMap;

use super::lexer::Tag;
use super::word::{Claim, Word, claim};
use crate::board::Color;
use crate::dice::Roll;
use crate::game::{Game, RollOff};
use crate::notation::error::Token;
use crate::notation::moves::Spelling;
use crate::notation::{Cause, NotationError, is_blank};
use crate::rules::{Action, Position};

type Fallible<T = ()> = Result<T, NotationError>;

pub(super) struct Builder {
    game: Game,
    /// The values so far, by lower-case name.
    tags: HashMap<String, String>,
    fen: Option<Position>,
    roll_off: Option<RollOff>,
    /// Who starts, once anything has said. Until then the game is replayed as White's.
    first: Option<Color>,
    result: Option<(Claim, Token)>,
}

impl Builder {
    pub(super) fn new() -> Builder {
        let game = Game::from_position(Position::default());
        Builder { game, tags: HashMap::new(), fen: None, roll_off: None, first: None, result: None }
    }

    pub(super) fn tag(&mut self, tag: Tag, token: Token) -> Fallible {
        let Tag { name, value, value_token } = tag;
        let key = name.to_lowercase();
        match self.tags.get(&key) {
            Some(earlier) if *earlier == value => return Ok(()),
            Some(_) => return Err(token.error(Cause::Repeated)),
            None => {}
        }
        let inside = |error| value_token.relocate(error);
        let trimmed = value.trim_matches(is_blank);
        match key.as_str() {
            // A form with blanks left unfilled says nothing.
            "fen" | "first" | "rolloff" | "result" if trimmed.is_empty() || trimmed == "?" => {}
            "fen" => {
                let first = self.fen.insert(value.parse().map_err(inside)?).turn();
                self.agree_on(first, value_token)?;
            }
            "rolloff" => {
                let first = self.roll_off.insert(value.parse().map_err(inside)?).winner();
                self.agree_on(first, value_token)?;
            }
            "first" => self.agree_on(value.parse().map_err(inside)?, value_token)?,
            "result" => {
                let claim = claim(trimmed).ok_or(value_token.error(Cause::NotAResult))?;
                self.claim(claim, value_token)?;
            }
            _ => self.game.set_tag(&name, &value).map_err(|it| token.error(Cause::Note(it)))?,
        }
        self.tags.insert(key, value);
        Ok(())
    }

    pub(super) fn comment(&mut self, text: &str, token: Token) -> Fallible {
        self.game.add_comment(text).map_err(|error| token.error(Cause::Note(error)))
    }

    pub(super) fn word(&mut self, word: Word, token: Token) -> Fallible {
        let step = match word {
            Word::TurnNumber => Ok(()),
            Word::Result(claim) => return self.claim(claim, token),
            Word::Roll(roll) => roll.and_then(|roll| self.roll(roll)),
            Word::RollOrAction(roll, _) if self.game.needs_roll() || self.must_pass() => {
                self.roll(roll)
            }
            Word::Action(spelling) | Word::RollOrAction(_, spelling) => self.act(spelling),
            Word::Unknown => Err(Cause::NotAStep),
        };
        step.map_err(|cause| token.error(cause))
    }

    pub(super) fn finish(mut self) -> Fallible<Game> {
        let Some((claim, token)) = self.result else { return Ok(self.game) };
        let holds = match (claim, self.game.outcome()) {
            (Claim::Win(winner), None) => self.game.resign(!winner).is_ok(),
            (_, outcome) => {
                outcome.is_some_and(|it| claim == it.winner().map_or(Claim::Dead, Claim::Win))
            }
        };
        if holds { Ok(self.game) } else { Err(token.error(Cause::ResultContradicted)) }
    }

    fn claim(&mut self, claim: Claim, token: Token) -> Fallible {
        if claim != Claim::Nothing && self.result.get_or_insert((claim, token)).0 != claim {
            return Err(token.error(Cause::ResultContradicted));
        }
        Ok(())
    }

    fn agree_on(&mut self, first: Color, token: Token) -> Fallible {
        if self.first.is_some_and(|earlier| earlier != first) {
            return Err(token.error(Cause::FirstContradicted));
        }
        self.start_with(first);
        Ok(())
    }

    /// Only passes can have been played so far, and at the start those are the same for both sides.
    fn start_with(&mut self, first: Color) {
        let start = self.fen.unwrap_or(Position::start(first, crate::rules::HouseRules::NONE));
        self.game.restart(start, self.roll_off.clone());
        self.first = Some(first);
    }

    fn must_pass(&self) -> bool {
        self.game.check(Action::PASS).is_ok()
    }

    fn roll(&mut self, roll: Roll) -> Result<(), Cause> {
        if self.must_pass() {
            self.game.play(Action::PASS).map_err(Cause::Game)?;
        }
        self.game.enter_roll(roll).map_err(Cause::Game)
    }

    fn act(&mut self, spelling: Spelling) -> Result<(), Cause> {
        if self.first.is_none()
            && let Some(square) = spelling.first_square()
        {
            // A first move stays within its own half of the board.
            let mover = if square.rank() < 4 { Color::White } else { Color::Black };
            let as_assumed = mover == self.game.position().turn();
            self.start_with(if as_assumed { Color::White } else { Color::Black });
        }
        let action = spelling.resolve(self.game.position())?;
        self.game.play(action).map_err(Cause::Game)
    }
}
