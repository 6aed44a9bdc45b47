//! What a front end shows of each step.

use xadrez_sorte::{Color, Event, Role, Square};

use crate::boundary::{call, write_list};
use crate::error::{Result, out_of_range};
use crate::game::view;
use crate::values::{Numbered, or_none};
use crate::{XDS_NONE, XdsGame, XdsOutcome, XdsPiece, XdsRoll, XdsSquare, XdsStatus};

/// One of the XDS_EVENT_ values.
pub type XdsEventKind = i32;
/// `piece.color` threw `roll`. For a promotion throw `piece.role` is the piece thrown.
pub const XDS_EVENT_THREW: XdsEventKind = 0;
/// `piece` moved from `from` to `to`.
pub const XDS_EVENT_MOVED: XdsEventKind = 1;
/// `piece`, which stood on `from`, was captured by the piece that had just moved.
pub const XDS_EVENT_CAPTURED: XdsEventKind = 2;
/// `piece`, a promoted pawn, left `from` for the reserve.
pub const XDS_EVENT_PAWN_TO_RESERVE: XdsEventKind = 3;
/// `piece` came from the reserve onto `to`.
pub const XDS_EVENT_PLACED: XdsEventKind = 4;
/// `piece.color` could not use its throw.
pub const XDS_EVENT_TURN_LOST: XdsEventKind = 5;
/// The step ended the game with `outcome`.
pub const XDS_EVENT_GAME_OVER: XdsEventKind = 6;
/// `piece.color` threw `roll` to see who starts. Only a session's view has this kind of event.
pub const XDS_EVENT_ROLLED_OFF: XdsEventKind = 7;

/// Room for the events of any step.
pub const XDS_MAX_EVENTS: usize = 8;

/// Something to show. Fields that its kind does not name are XDS_NONE, or zeros for `roll`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsEvent {
    /// One of the XDS_EVENT_ values.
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
        let of = |kind, piece, from: Option<Square>, to: Option<Square>| XdsEvent {
            kind,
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
                ..of_side(XDS_EVENT_THREW, color, promotion.then(|| roll.sum().promotion()))
            },
            Event::Moved { piece, from, to } => {
                of(XDS_EVENT_MOVED, Some(piece), Some(from), Some(to))
            }
            Event::Captured { piece, square } => {
                of(XDS_EVENT_CAPTURED, Some(piece), Some(square), None)
            }
            Event::PawnToReserve { color, square } => {
                of(XDS_EVENT_PAWN_TO_RESERVE, Some(Role::Pawn.of(color)), Some(square), None)
            }
            Event::Placed { piece, square } => {
                of(XDS_EVENT_PLACED, Some(piece), None, Some(square))
            }
            Event::TurnLost { color } => of_side(XDS_EVENT_TURN_LOST, color, None),
            Event::GameOver(outcome) => XdsEvent {
                outcome: XdsOutcome::new(Some(outcome)),
                ..of(XDS_EVENT_GAME_OVER, None, None, None)
            },
            Event::RolledOff { color, roll } => {
                XdsEvent { roll: XdsRoll::new(roll), ..of_side(XDS_EVENT_ROLLED_OFF, color, None) }
            }
        }
    }

    pub(crate) fn checked(self) -> Result<Event> {
        let (color, piece) = (|| Color::checked(self.piece.color), || self.piece.checked());
        let (from, to) = (|| Square::checked(self.from), || Square::checked(self.to));
        Ok(match self.kind {
            XDS_EVENT_THREW => {
                let promotion = self.piece.role != XDS_NONE && piece().map(|_| true)?;
                Event::Threw { color: color()?, roll: self.roll.checked()?, promotion }
            }
            XDS_EVENT_MOVED => Event::Moved { piece: piece()?, from: from()?, to: to()? },
            XDS_EVENT_CAPTURED => Event::Captured { piece: piece()?, square: from()? },
            XDS_EVENT_PAWN_TO_RESERVE => Event::PawnToReserve { color: color()?, square: from()? },
            XDS_EVENT_PLACED => Event::Placed { piece: piece()?, square: to()? },
            XDS_EVENT_TURN_LOST => Event::TurnLost { color: color()? },
            XDS_EVENT_GAME_OVER => Event::GameOver(self.outcome.checked()?),
            XDS_EVENT_ROLLED_OFF => {
                Event::RolledOff { color: color()?, roll: self.roll.checked()? }
            }
            kind => return Err(out_of_range("kind", kind)),
        })
    }
}

/// Lists what happened in the step with this index, in the order in which to show it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_events(
    game: Option<&XdsGame>,
    step: usize,
    buffer: *mut XdsEvent,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| {
        let events = view(game)?.events(step).ok_or_else(|| out_of_range("step", step))?;
        unsafe { write_list(buffer, capacity, count, events.into_iter().map(XdsEvent::new)) }
    })
}
