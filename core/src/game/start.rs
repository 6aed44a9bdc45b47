use super::{Game, RollOff};
use crate::board::Color;
use crate::rules::{HouseRules, Position, Setup};

/// How a game is to start, from options that may each be missing, as on a command line.
///
/// Give at most one of `position`, `first` and `roll_off`. With none, the sides roll off.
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

/// Options of a [`Start`] that contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// More than one of a position, a first player and a roll-off.
    SeveralStarts,
    /// House rules other than the position's own.
    RulesContradicted,
}

impl Start {
    /// The game, without a seed, or `None` if a roll-off must still decide who starts.
    pub fn game(self) -> Result<Option<Game>, StartError> {
        let rules = self.rules.unwrap_or_default();
        Ok(match (self.position, self.first, self.roll_off) {
            (None, None, None) => None,
            (None, None, Some(roll_off)) => Some(Game::from_roll_off(roll_off, rules)),
            (None, Some(first), None) => Some(Game::from_position(Position::start(first, rules))),
            (Some(position), None, None) => {
                let (own, rules) = (position.rules(), self.rules.unwrap_or(position.rules()));
                if own != HouseRules::NONE && own != rules {
                    return Err(StartError::RulesContradicted);
                }
                // Under `returning-pawn` a promotion may be due where the phase says that none is.
                let setup = Setup { rules, ..position.into() };
                let position = setup.validate().map_err(|_| StartError::RulesContradicted)?;
                Some(Game::from_position(position))
            }
            _ => return Err(StartError::SeveralStarts),
        })
    }
}
