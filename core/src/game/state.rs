use rand_core::Rng;

use super::event::events;
use super::history::{History, Standing};
use super::notes::Notes;
use super::{Event, RollOff, RollOffError};
use crate::board::{Color, Tray};
use crate::dice::Roll;
use crate::rules::{
    Action, HouseRules, IllegalAction, LegalActions, Outcome, Position, Reason, RollError, Step,
};

/// A game from its start: the roll-off, every step, tags and comments.
///
/// Dice come from a seed ([`Game::roll`]), from your generator ([`Game::roll_with`]) or from real
/// dice ([`Game::enter_roll`]), in any mix. A call that fails changes nothing.
///
/// Two games are equal when their records are: the seed is not compared.
#[derive(Clone)]
pub struct Game {
    history: History,
    roll_off: Option<RollOff>,
    /// The throws so far of a roll-off that has not decided. The game then has no steps.
    pub(super) rolling_off: Option<Vec<Roll>>,
    /// How people ended the game, if they did.
    pub(crate) off_board: Option<Outcome>,
    pub(crate) seed: Option<u64>,
    pub(crate) notes: Notes,
}

/// Why a game refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The action is illegal.
    Illegal(IllegalAction),
    /// A throw, while the side must act.
    ActionOwed,
    /// A throw, or another ending, after the end.
    GameOver,
    /// [`Game::roll`] on a game without a seed.
    NoSeed,
    /// The game already has [`Game::MAX_STEPS`] steps.
    TooManySteps,
    /// The roll-off cannot take the throw.
    RollOff(RollOffError),
    /// [`Game::forfeit`] for a reason other than time or abandonment.
    NotAForfeit,
}

impl From<IllegalAction> for GameError {
    fn from(illegal: IllegalAction) -> GameError {
        GameError::Illegal(illegal)
    }
}

impl From<RollError> for GameError {
    fn from(error: RollError) -> GameError {
        match error {
            RollError::ActionOwed => GameError::ActionOwed,
            RollError::GameOver => GameError::GameOver,
        }
    }
}

impl Game {
    /// The most steps, throws and actions together, that a game can have.
    pub const MAX_STEPS: usize = 1_000_000;

    /// The most bytes that a saved game can have.
    pub const MAX_BYTES: usize = 64 << 20;

    /// A standard game whose roll-off and dice come from a seed.
    pub fn new(seed: u64) -> Game {
        Game::from_roll_off(RollOff::from_seed(seed), HouseRules::NONE).with_seed(seed)
    }

    /// A game without a seed that the winner of a roll-off starts.
    pub fn from_roll_off(roll_off: RollOff, rules: HouseRules) -> Game {
        Game::starting(Position::start(roll_off.winner(), rules), Some(roll_off))
    }

    /// A game without a seed or a roll-off. [`Position::start`] lets you pick the first player.
    pub fn from_position(start: Position) -> Game {
        Game::starting(start, None)
    }

    /// The caller has checked that the roll-off's winner is the side to act.
    pub(crate) fn starting(start: Position, roll_off: Option<RollOff>) -> Game {
        let (history, notes) = (History::new(start), Notes::default());
        Game { history, roll_off, rolling_off: None, off_board: None, seed: None, notes }
    }

    /// Replays the steps from another start. The caller must know that they are legal from there too.
    pub(crate) fn restart(&mut self, start: Position, roll_off: Option<RollOff>) {
        let earlier = core::mem::replace(&mut self.history, History::new(start));
        for &step in earlier.steps() {
            self.history.push(step, self.position().stepped(step));
        }
        self.roll_off = roll_off;
    }

    /// The same game, with its further dice from a seed. A loaded game that is given the seed it
    /// was played with gets the dice that it would have had.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Game {
        Game { seed: Some(seed), ..self }
    }

    /// The seed, if there is one.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The throws that decided who started, if any did.
    pub fn roll_off(&self) -> Option<&RollOff> {
        self.roll_off.as_ref()
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Position {
        self.history.start()
    }

    /// The current position. It knows nothing of an ending off the board, such as a resignation.
    #[inline]
    pub fn position(&self) -> &Position {
        self.history.current()
    }

    /// Every throw and action so far, without the roll-off.
    #[inline]
    pub fn history(&self) -> &[Step] {
        self.history.steps()
    }

    /// The position after the first `steps` steps, if there are that many.
    pub fn position_at(&self, steps: usize) -> Option<Position> {
        self.standing_at(steps).map(|it| it.position)
    }

    pub(crate) fn standing_at(&self, steps: usize) -> Option<Standing> {
        self.history.at(steps)
    }

    /// Each step with the position before it.
    pub fn replay(&self) -> impl Iterator<Item = (Position, Step)> {
        self.replay_from(0)
    }

    /// [`Game::replay`] from the step with this index, without going through those before it.
    pub fn replay_from(&self, first: usize) -> impl Iterator<Item = (Position, Step)> {
        let start = self.position_at(first).unwrap_or_default();
        self.history().iter().skip(first).scan(start, |position, &step| {
            Some((core::mem::replace(position, position.stepped(step)), step))
        })
    }

    /// What happened in the step with this index in the history, if there is one.
    pub fn events(&self, step: usize) -> Option<Vec<Event>> {
        Some(events(&self.position_at(step)?, *self.history().get(step)?))
    }

    /// The pieces of this colour that have been captured in this game. Those that its start lacks
    /// do not count.
    pub fn captured(&self, color: Color) -> Tray {
        self.position().captured_since(self.start(), color)
    }

    /// Whether the next step is a throw.
    #[inline]
    pub fn needs_roll(&self) -> bool {
        self.off_board.is_none() && self.position().needs_roll()
    }

    /// Whether the game has ended, on the board or off it.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.off_board.is_some() || self.position().is_over()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.off_board.or(self.position().outcome())
    }

    /// The legal actions: none before a throw or after the end.
    #[inline]
    pub fn legal_actions(&self) -> LegalActions {
        if self.off_board.is_some() {
            LegalActions::none(self.position())
        } else {
            self.position().legal_actions()
        }
    }

    /// Checks an action without playing it.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        match self.off_board {
            Some(_) => Err(IllegalAction { action, reason: Reason::GameOver }),
            None => self.position().check(action),
        }
    }

    /// Checks that the dice may be thrown now, before you trouble a generator or a person.
    #[inline]
    pub fn check_roll(&self) -> Result<(), GameError> {
        match (self.is_over(), self.needs_roll()) {
            (true, _) => Err(GameError::GameOver),
            (false, false) => Err(GameError::ActionOwed),
            (false, true) => self.check_room(),
        }
    }

    /// Throws the seed's dice. The throw depends only on the seed and on how many throws the
    /// history holds, so undoing it and throwing again gives the same.
    #[inline]
    pub fn roll(&mut self) -> Result<Roll, GameError> {
        self.check_roll()?;
        let roll = self.seeded_throw(self.seed.ok_or(GameError::NoSeed)?);
        self.enter_roll(roll).map(|()| roll)
    }

    #[inline]
    pub(crate) fn seeded_throw(&self, seed: u64) -> Roll {
        match &self.rolling_off {
            Some(throws) => RollOff::seeded_throw(seed, throws.len()),
            None => Roll::from_seed(seed, self.rolls()),
        }
    }

    /// How many of the steps are throws.
    #[inline]
    pub(crate) fn rolls(&self) -> u64 {
        self.history.rolls()
    }

    /// Throws with your generator.
    #[inline]
    pub fn roll_with<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Result<Roll, GameError> {
        self.check_roll()?;
        let roll = Roll::random(rng);
        self.enter_roll(roll).map(|()| roll)
    }

    /// Records a throw of real dice. While a [roll-off is under way](Game::rolling_off), this and
    /// every other way to throw goes on with that.
    #[inline]
    pub fn enter_roll(&mut self, roll: Roll) -> Result<(), GameError> {
        self.check_roll()?;
        if self.rolling_off.is_some() {
            return self.go_on_rolling_off(roll).map_err(GameError::RollOff);
        }
        self.history.push(roll.into(), self.position().rolled(roll.sum()));
        Ok(())
    }

    /// Plays an action.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<(), GameError> {
        self.check(action)?;
        self.check_room()?;
        self.history.push(action.into(), self.position().played(action));
        Ok(())
    }

    /// Enters a throw or plays an action, as when steps arrive over a network.
    pub fn apply(&mut self, step: Step) -> Result<(), GameError> {
        match step {
            Step::Roll(roll) => self.enter_roll(roll),
            Step::Action(action) => self.play(action),
        }
    }

    /// Takes back an ending off the board or else the last step. Returns whether there was either.
    pub fn undo(&mut self) -> bool {
        let earlier = self.history().len().checked_sub(1);
        self.off_board.take().is_some() || earlier.map(|steps| self.rewind(steps)).is_some()
    }

    /// Goes back to just before `color` last chose among several actions, with that throw still
    /// on the table. Returns false, and changes nothing, if it has not had such a choice.
    pub fn undo_choice(&mut self, color: Color) -> bool {
        let is_choice = |it: Position| it.turn() == color && it.legal_actions().len() > 1;
        let mut steps = 0..self.history().len();
        let choice = steps.rfind(|&step| self.position_at(step).is_some_and(is_choice));
        choice.map(|steps| self.rewind(steps)).is_some()
    }

    /// Takes back any ending off the board, and all but the first `steps` steps.
    pub(crate) fn rewind(&mut self, steps: usize) {
        self.off_board = None;
        self.history.truncate(steps);
        self.notes.truncate(steps);
    }

    #[inline]
    fn check_room(&self) -> Result<(), GameError> {
        if self.history().len() < Game::MAX_STEPS { Ok(()) } else { Err(GameError::TooManySteps) }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let Game { history, roll_off, off_board, notes, rolling_off: _, seed: _ } = self;
        (history, roll_off, off_board, notes)
            == (&other.history, &other.roll_off, &other.off_board, &other.notes)
    }
}

impl Eq for Game {}

impl core::fmt::Debug for Game {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Game")
            .field("position", self.position())
            .field("steps", &self.history().len())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
