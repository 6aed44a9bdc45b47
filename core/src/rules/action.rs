use crate::board::{Square, debug_as_text, display};
use crate::dice::Roll;

/// What a player does after a throw: a move, a placement or the pass. It need not be legal.
///
/// | action | text | number |
/// |---|---|---|
/// | a move | `e1e3` | 64 × from + to, so 0 to 4095 |
/// | a placement | `@b1` | 4096 + the square |
/// | the pass | `--` | 4160 |
///
/// Squares count from a1 = 0 to h8 = 63. Actions compare by their numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Action(pub(crate) u16);

/// An [`Action`] taken apart, to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    /// A piece moves, and captures what it lands on.
    Move {
        /// Where it stands.
        from: Square,
        /// Where it goes.
        to: Square,
    },
    /// The piece that a promotion brings is put on this square.
    Place(Square),
    /// The turn is lost.
    Pass,
}

impl Action {
    pub(super) const FIRST_PLACEMENT: u16 = 64 * 64;

    /// The pass, which is legal only when nothing else is.
    pub const PASS: Action = Action(Action::FIRST_PLACEMENT + 64);

    /// How many actions there are: every number below this is one.
    pub const COUNT: usize = Action::PASS.0 as usize + 1;

    /// The move between two squares.
    #[inline]
    pub const fn moving(from: Square, to: Square) -> Action {
        Action((from.index() * 64 + to.index()) as u16)
    }

    /// The placement on a square.
    #[inline]
    pub const fn placing(square: Square) -> Action {
        Action(Action::FIRST_PLACEMENT + square.index() as u16)
    }

    /// The action with this number, if it is below [`Action::COUNT`].
    #[inline]
    pub const fn from_number(number: u16) -> Option<Action> {
        if number <= Action::PASS.0 { Some(Action(number)) } else { None }
    }

    /// Its number, which is the same in every language and release.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Its parts.
    #[inline]
    pub const fn kind(self) -> ActionKind {
        let to = Square::from_low_bits(self.0 as u32);
        if self.0 < Action::FIRST_PLACEMENT {
            ActionKind::Move { from: Square::from_low_bits(self.0 as u32 / 64), to }
        } else if self.0 < Action::PASS.0 {
            ActionKind::Place(to)
        } else {
            ActionKind::Pass
        }
    }

    /// The square that a move leaves.
    #[inline]
    pub const fn origin(self) -> Option<Square> {
        match self.kind() {
            ActionKind::Move { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The square that a move or a placement ends on.
    #[inline]
    pub const fn target(self) -> Option<Square> {
        match self.kind() {
            ActionKind::Move { to, .. } | ActionKind::Place(to) => Some(to),
            ActionKind::Pass => None,
        }
    }

    /// The same action with the ranks reversed, as [`Position::swap_colors`](super::Position::swap_colors)
    /// has them.
    #[inline]
    pub const fn swap_colors(self) -> Action {
        const RANK: u16 = 0b111_000;
        match self.kind() {
            ActionKind::Move { .. } => Action(self.0 ^ (64 * RANK + RANK)),
            ActionKind::Place(_) => Action(self.0 ^ RANK),
            ActionKind::Pass => self,
        }
    }
}

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Step {
    /// The dice were thrown.
    Roll(Roll),
    /// An action was played.
    Action(Action),
}

impl From<Roll> for Step {
    #[inline]
    fn from(roll: Roll) -> Step {
        Step::Roll(roll)
    }
}

impl From<Action> for Step {
    #[inline]
    fn from(action: Action) -> Step {
        Step::Action(action)
    }
}

display!(Action => |it, f| match it.kind() {
    ActionKind::Move { from, to } => write!(f, "{from}{to}"),
    ActionKind::Place(square) => write!(f, "@{square}"),
    ActionKind::Pass => f.write_str("--"),
});
debug_as_text!(Action);
display!(Step => |it, f| match it {
    Step::Roll(roll) => write!(f, "{roll}"),
    Step::Action(action) => write!(f, "{action}"),
});

impl Step {
    /// The throw, if it is one.
    pub fn roll(&self) -> Option<Roll> {
        if let Step::Roll(roll) = *self { Some(roll) } else { None }
    }

    /// The action, if it is one.
    pub fn action(&self) -> Option<Action> {
        if let Step::Action(action) = *self { Some(action) } else { None }
    }
}
