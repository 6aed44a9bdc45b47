use super::{Game, RollOff, RollOffError};
use crate::board::Color;
use crate::dice::Roll;
use crate::rules::{HouseRules, Position, Setup};

/// How a game is to start, from options that may each be missing, as on a command line.
///
/// Give at most one of `position`, `first` and `roll_off`. With none, the sides roll off.
/// For a roll-off from other pieces, see [`Game::set_start`].
///
/// ```
/// use xadrez_sorte::{Color, HouseRules, Start};
///
/// let rules = Some(HouseRules::FREE_KNIGHT);
/// let game = Start { rules, first: Some(Color::Black), ..Start::default() }.game()?.unwrap();
/// assert!(game.position().to_string().ends_with(" b - free-knight"));
/// assert_eq!(Start { rules, ..Start::default() }.game()?, None);
/// # Ok::<(), xadrez_sorte::StartError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// The house rules. A position without any gets these; one with others is refused.
    pub rules: Option<HouseRules>,
    /// A position to start from.
    pub position: Option<Position>,
    /// The side that starts.
    pub first: Option<Color>,
    /// A roll-off that has been thrown already.
    pub roll_off: Option<RollOff>,
}

/// Why a game cannot start as it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// More than one of a position, a first player and a roll-off.
    SeveralStarts,
    /// House rules other than the position's own.
    RulesContradicted,
    /// Another start or roll-off for a game that has a step or has ended.
    AlreadyBegun,
    /// A start in the middle of a turn, or at the end of a game.
    NotAStart,
}

impl Start {
    /// The game, without a seed, or `None` if a roll-off must still decide who starts.
    pub fn game(self) -> Result<Option<Game>, StartError> {
        let rules = self.rules.unwrap_or_default();
        Ok(match (self.position, self.first, self.roll_off) {
            (None, None, None) => None,
            (None, None, Some(roll_off)) => Some(Game::from_roll_off(roll_off, rules)),
            (None, Some(first), None) => Some(Game::from_position(Position::start(first, rules))),
            (Some(position), None, None) => Some(Game::from_position(under(self.rules, position)?)),
            _ => return Err(StartError::SeveralStarts),
        })
    }
}

impl Game {
    /// Sets up other pieces before the first throw: one of the [`STARTS`](crate::rules::STARTS), or
    /// any position. The roll-off stands, so whoever was to move first still does. A game without
    /// house rules gets the position's.
    pub fn set_start(&mut self, start: Position) -> Result<(), StartError> {
        self.check_start(&start)?;
        let rules = Some(self.start().rules()).filter(|&it| it != HouseRules::NONE);
        let start = Position { turn: self.start().turn(), ..under(rules, start)? };
        self.restart(start, self.roll_off().cloned());
        Ok(())
    }

    /// Lets the next throws decide who starts, in place of any roll-off or first player so far.
    /// Until they have, the game is one that White would start.
    pub fn begin_roll_off(&mut self) -> Result<(), StartError> {
        self.check_start(self.start())?;
        self.resume_roll_off(Vec::new());
        Ok(())
    }

    /// The throws so far of a roll-off that is under way, as in a session's new game. The game's
    /// record does not hold them.
    pub fn rolling_off(&self) -> Option<&[Roll]> {
        self.rolling_off.as_deref()
    }

    /// The caller has checked that the game has no step, and that these throws decide nothing.
    pub(crate) fn resume_roll_off(&mut self, throws: Vec<Roll>) {
        self.restart(Position { turn: Color::White, ..*self.start() }, None);
        self.rolling_off = Some(throws);
    }

    #[cold]
    pub(super) fn go_on_rolling_off(&mut self, roll: Roll) -> Result<(), RollOffError> {
        let throws = self.rolling_off.get_or_insert_default();
        match RollOff::new(throws.iter().copied().chain([roll])) {
            Err(RollOffError::Undecided) => throws.push(roll),
            decided => {
                let roll_off = decided?;
                self.restart(Position { turn: roll_off.winner(), ..*self.start() }, Some(roll_off));
                self.rolling_off = None;
            }
        }
        Ok(())
    }

    fn check_start(&self, start: &Position) -> Result<(), StartError> {
        if !self.history().is_empty() || self.is_over() {
            return Err(StartError::AlreadyBegun);
        }
        start.needs_roll().then_some(()).ok_or(StartError::NotAStart)
    }
}

/// The position with these house rules, if any are given. It fails if the position has different ones.
fn under(rules: Option<HouseRules>, position: Position) -> Result<Position, StartError> {
    let (own, rules) = (position.rules(), rules.unwrap_or(position.rules()));
    if own != HouseRules::NONE && own != rules {
        return Err(StartError::RulesContradicted);
    }
    // Adding `returning-pawn` can make a promotion due, which is invalid if the side has already
    // thrown to move.
    Setup { rules, ..position.into() }.validate().map_err(|_| StartError::RulesContradicted)
}
