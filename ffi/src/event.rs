//! What a front end shows of each step.

use xadrez_sorte::{Color, Event, Game, Role, Square};
use xadrez_sorte_export::export;

use crate::dice::XdsRoll;
use crate::failure::{Result, out_of_range};
use crate::numbered::{Checked, Numbered, XDS_NONE, numbered, or_none};
use crate::values::{XdsOutcome, XdsPiece, XdsSquare};

numbered! {
    /// What an event is, and which of its fields count.
    XdsEventKind = enum EventKind as "XDS_EVENT_" {
        /// `piece.color` threw `roll`. For a promotion throw `piece.role` is the piece thrown.
        Threw,
        /// `piece` moved from `from` to `to`.
        Moved,
        /// `piece`, which stood on `from`, was captured. The move onto its square follows.
        Captured,
        /// `piece`, a promoted pawn, left `from` for the reserve.
        PawnToReserve,
        /// `piece` came from the reserve onto `to`.
        Placed,
        /// `piece.color` could not use its throw.
        TurnLost,
        /// The game ended with `outcome`.
        GameOver,
        /// `piece.color` threw `roll` to see who starts. Only a session has this kind of event.
        RolledOff,
    } checked "kind"
}

/// Room for the events of any step.
pub const XDS_MAX_EVENTS: usize = 8;

/// Something to show. Fields that its kind does not name are XDS_NONE, or zeros for `roll`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsEvent {
    /// What happened.
    pub kind: XdsEventKind,
    /// The piece, or only the side.
    pub piece: XdsPiece,
    /// The square that the piece leaves.
    pub from: XdsSquare,
    /// The square that the piece arrives on.
    pub to: XdsSquare,
    /// The throw.
    pub roll: XdsRoll,
    /// How the game ended.
    pub outcome: XdsOutcome,
}

impl XdsEvent {
    pub(crate) fn new(event: Event) -> XdsEvent {
        let of = |kind: EventKind, piece, from: Option<Square>, to: Option<Square>| XdsEvent {
            kind: kind.number(),
            piece: XdsPiece::new(piece),
            from: or_none(from),
            to: or_none(to),
            roll: XdsRoll::default(),
            outcome: XdsOutcome::new(None),
        };
        let of_side = |kind, color: Color, role: Option<Role>| XdsEvent {
            piece: XdsPiece { color: color.number(), role: or_none(role) },
            ..of(kind, None, None, None)
        };
        match event {
            Event::Threw { color, roll, promotion } => XdsEvent {
                roll: XdsRoll::new(roll),
                ..of_side(EventKind::Threw, color, promotion.then(|| roll.sum().promotion()))
            },
            Event::Moved { piece, from, to } => {
                of(EventKind::Moved, Some(piece), Some(from), Some(to))
            }
            Event::Captured { piece, square } => {
                of(EventKind::Captured, Some(piece), Some(square), None)
            }
            Event::PawnToReserve { color, square } => {
                of(EventKind::PawnToReserve, Some(Role::Pawn.of(color)), Some(square), None)
            }
            Event::Placed { piece, square } => {
                of(EventKind::Placed, Some(piece), None, Some(square))
            }
            Event::TurnLost { color } => of_side(EventKind::TurnLost, color, None),
            Event::GameOver(outcome) => XdsEvent {
                outcome: XdsOutcome::new(Some(outcome)),
                ..of(EventKind::GameOver, None, None, None)
            },
            Event::RolledOff { color, roll } => {
                XdsEvent { roll: XdsRoll::new(roll), ..of_side(EventKind::RolledOff, color, None) }
            }
        }
    }

    pub(crate) fn checked(self) -> Result<Event> {
        let (color, piece) = (|| Color::checked(self.piece.color), || self.piece.checked());
        let (from, to) = (|| Square::checked(self.from), || Square::checked(self.to));
        Ok(match EventKind::checked(self.kind)? {
            EventKind::Threw => {
                let promotion = self.piece.role != XDS_NONE && piece().map(|_| true)?;
                Event::Threw { color: color()?, roll: self.roll.checked()?, promotion }
            }
            EventKind::Moved => Event::Moved { piece: piece()?, from: from()?, to: to()? },
            EventKind::Captured => Event::Captured { piece: piece()?, square: from()? },
            EventKind::PawnToReserve => Event::PawnToReserve { color: color()?, square: from()? },
            EventKind::Placed => Event::Placed { piece: piece()?, square: to()? },
            EventKind::TurnLost => Event::TurnLost { color: color()? },
            EventKind::GameOver => Event::GameOver(self.outcome.checked()?),
            EventKind::RolledOff => {
                Event::RolledOff { color: color()?, roll: self.roll.checked()? }
            }
        })
    }
}

/// Lists what happened in the step with this index, in the order in which to show it.
/// Applied one by one to a map of squares, the events give the position after the step.
#[export]
fn xds_game_events(game: &Game, step: usize) -> Result<impl ExactSizeIterator<Item = XdsEvent>> {
    let events = game.events(step).ok_or_else(|| out_of_range("step", step))?;
    Ok(events.into_iter().map(XdsEvent::new))
}
