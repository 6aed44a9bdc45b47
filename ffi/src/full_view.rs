//! A session's view with its texts, for any viewer. Unlike `XdsView`, it may gain fields.

use std::ffi::c_char;

use xadrez_sorte::{
    Color, Dice, Fact, Language, Localize, LostTurn, Promotion, Role, RollOffResult, Task, Viewer,
};

use crate::boundary::{call, known_size, write_growing, write_text};
use crate::coach::fact;
use crate::error::{Result, out_of_range};
use crate::session::look;
use crate::values::{Numbered, numbered, or_none};
use crate::view::padded;
use crate::{
    XDS_MAX_EVENTS, XDS_NONE, XdsDirection, XdsEvent, XdsFact, XdsLanguage, XdsPiece, XdsRole,
    XdsRoll, XdsSession, XdsSquare, XdsStatus, XdsTray, XdsTrial, XdsView,
};

/// Whom a view or a seat is for: XDS_WHITE, XDS_BLACK, XDS_SPECTATOR or XDS_TABLE.
pub type XdsViewer = i32;
/// Everyone at one screen.
pub const XDS_TABLE: XdsViewer = -1;
/// Someone who only watches.
pub const XDS_SPECTATOR: XdsViewer = 2;

/// Where a session's throws come from: one of the XDS_DICE_ values.
pub type XdsDice = i32;
/// From its seed.
pub const XDS_DICE_SEED: XdsDice = 0;
/// From xds_session_supply_dice().
pub const XDS_DICE_HOST: XdsDice = 1;
/// From people, who enter what their dice show.
pub const XDS_DICE_REAL: XdsDice = 2;

/// What the side to act must do next: one of the XDS_TASK_ values.
pub type XdsTask = i32;
/// Throw to see who starts.
pub const XDS_TASK_ROLL_OFF: XdsTask = 0;
/// Throw to move.
pub const XDS_TASK_ROLL: XdsTask = 1;
/// Throw for the promotion that is due.
pub const XDS_TASK_PROMOTION_ROLL: XdsTask = 2;
/// Move, by `direction` and `distance`.
pub const XDS_TASK_MOVE: XdsTask = 3;
/// Place `to_place` on the home rank.
pub const XDS_TASK_PLACE: XdsTask = 4;
/// Pass, because of `lost_turn`.
pub const XDS_TASK_PASS: XdsTask = 5;
/// Nothing: the game is over.
pub const XDS_TASK_OVER: XdsTask = 6;
/// Nothing: the game has no winner yet, but has reached 1,000,000 steps.
pub const XDS_TASK_TOO_LONG: XdsTask = 7;

/// Why a side can only pass: one of the XDS_LOST_ values.
pub type XdsLostTurn = i32;
/// A promotion throw brought `lost_turn_role`, which is not in the reserve.
pub const XDS_LOST_NOT_IN_RESERVE: XdsLostTurn = 0;
/// The side has only pieces of `lost_turn_role`, which never move on this throw.
pub const XDS_LOST_ROLE_CANNOT_USE_THROW: XdsLostTurn = 1;
/// The side has pieces of several roles, and none of them ever moves on this throw.
pub const XDS_LOST_NO_PIECE_CAN_USE_THROW: XdsLostTurn = 2;
/// Every move would leave the board.
pub const XDS_LOST_OFF_THE_BOARD: XdsLostTurn = 3;
/// Some pieces are blocked, and the others would leave the board.
pub const XDS_LOST_BLOCKED_OR_OFF_THE_BOARD: XdsLostTurn = 4;
/// Only the side's own pawns are in its pawns' way.
pub const XDS_LOST_PAWNS_BLOCK_EACH_OTHER: XdsLostTurn = 5;
/// Every piece that could use the throw has another in its way.
pub const XDS_LOST_BLOCKED: XdsLostTurn = 6;

/// The promotion that a move has led to, or why there is none: one of the XDS_PROMOTION_ values.
pub type XdsPromotion = i32;
/// A pawn has reached the far rank. Its throw comes at once if the mover is still the side to act.
pub const XDS_PROMOTION_DUE: XdsPromotion = 0;
/// The move has freed a home square, so a pawn that was waiting gets its throw.
pub const XDS_PROMOTION_ROOM_MADE: XdsPromotion = 1;
/// Another piece has reached the far rank, and a pawn comes back from the reserve.
pub const XDS_PROMOTION_PAWN_RETURNS: XdsPromotion = 2;
/// Nothing comes in, because the home rank is full.
pub const XDS_PROMOTION_HOME_RANK_FULL: XdsPromotion = 3;
/// Nothing comes in for a pawn, because the reserve is empty.
pub const XDS_PROMOTION_RESERVE_EMPTY: XdsPromotion = 4;
/// Nothing comes in for another piece, because the reserve has no pawn.
pub const XDS_PROMOTION_NO_PAWN_IN_RESERVE: XdsPromotion = 5;

/// What a pair of throws in the roll-off decided: one of the XDS_ROLL_OFF_ values.
pub type XdsRollOffResult = i32;
/// Both throw again.
pub const XDS_ROLL_OFF_TIED: XdsRollOffResult = 0;
/// The side that is now to act starts.
pub const XDS_ROLL_OFF_DECIDED: XdsRollOffResult = 1;

/// Room for the facts that a hint tells.
pub const XDS_MAX_HINT_FACTS: usize = 8;
/// Room for the texts of any view.
pub const XDS_MAX_VIEW_TEXT: usize = 8192;

/// An XdsView with its texts, and with a typed value for everything that the texts say. A field
/// that does not apply is XDS_NONE. Later releases add their fields here.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsFullView {
    /// Set it to sizeof(XdsFullView).
    pub size: usize,
    /// The table, as the viewer may see it.
    pub view: XdsView,
    /// Whether the session waits for the viewer to throw or to act.
    pub can_act: bool,
    /// Where the throws come from.
    pub dice: XdsDice,
    /// What `view.side` must do next, whether a person or the computer plays it.
    pub task: XdsTask,
    /// Which way the throw to move goes, until it is used.
    pub direction: XdsDirection,
    /// How many squares that throw moves a piece; XDS_NONE for the free move.
    pub distance: i32,
    /// The piece that is to be placed.
    pub to_place: XdsPiece,
    /// Why `view.side` can only pass, or why the last step was a pass.
    pub lost_turn: XdsLostTurn,
    /// The role that `lost_turn` is about.
    pub lost_turn_role: XdsRole,
    /// What the last move led to, if it reached the far rank or made room for a pawn there.
    pub promotion: XdsPromotion,
    /// Before the first step, the roll-off's latest throws by colour, or zeros.
    pub roll_off_throws: [XdsRoll; 2],
    /// What the two `roll_off_throws` decided.
    pub roll_off: XdsRollOffResult,
    /// The piece that the refusal is about.
    pub refusal_piece: XdsPiece,
    /// The square from which the refused move was tried.
    pub refusal_origin: XdsSquare,
    /// The events of the last step. Unlike `view.events`, they are there after an undo too.
    pub last_events: [XdsEvent; XDS_MAX_EVENTS],
    /// The facts that the hint gives as its reason.
    pub hint_facts: [XdsFact; XDS_MAX_HINT_FACTS],
    /// How many of `last_events` count.
    pub last_event_count: usize,
    /// How many of `hint_facts` count.
    pub hint_fact_count: usize,
    /// The players' names by colour, safe to print and cut after 40 characters. Like the other
    /// texts, each points into your buffer and may be "".
    pub names: [*const c_char; 2],
    /// XDS_TEXT_STATUS.
    pub status: *const c_char,
    /// XDS_TEXT_NARRATION.
    pub narration: *const c_char,
    /// XDS_TEXT_REFUSAL.
    pub refusal: *const c_char,
    /// XDS_TEXT_REFUSAL_CODE.
    pub refusal_code: *const c_char,
    /// XDS_TEXT_ADVICE.
    pub advice: *const c_char,
    /// After xds_session_try_again(), how good the action that was tried is.
    pub trial: XdsTrial,
    /// The last action that was tried after xds_session_try_again().
    pub tried: i32,
    /// By colour, the pieces that the side has lost in this game so far.
    pub captured: [XdsTray; 2],
    /// The facts that `advice` gives about `tried`. Otherwise, while the danger is shown, an
    /// XDS_FACT_LETS_RUN if the enemy king could win by reaching its far rank.
    pub advice_facts: [XdsFact; XDS_MAX_HINT_FACTS],
    /// How many of `advice_facts` count.
    pub advice_fact_count: usize,
}

numbered!(Dice, "dice", [Seed, Host, Real]);
numbered!(Task, "task", [RollOff, Roll, PromotionRoll, Move, Place, Pass, Over, TooLong]);
numbered!(RollOffResult, "roll_off", [Tied, Decided]);
numbered!(
    Promotion,
    "promotion",
    [Due, RoomMade, PawnReturns, HomeRankFull, ReserveEmpty, NoPawnInReserve]
);

fn lost_turn(why: LostTurn) -> XdsLostTurn {
    match why {
        LostTurn::NotInReserve(_) => XDS_LOST_NOT_IN_RESERVE,
        LostTurn::RoleCannotUseThrow(_) => XDS_LOST_ROLE_CANNOT_USE_THROW,
        LostTurn::NoPieceCanUseThrow => XDS_LOST_NO_PIECE_CAN_USE_THROW,
        LostTurn::OffTheBoard => XDS_LOST_OFF_THE_BOARD,
        LostTurn::BlockedOrOffTheBoard => XDS_LOST_BLOCKED_OR_OFF_THE_BOARD,
        LostTurn::PawnsBlockEachOther => XDS_LOST_PAWNS_BLOCK_EACH_OTHER,
        LostTurn::Blocked => XDS_LOST_BLOCKED,
    }
}

pub(crate) fn checked_viewer(viewer: XdsViewer) -> Result<Viewer> {
    match viewer {
        XDS_TABLE => Ok(Viewer::Table),
        XDS_SPECTATOR => Ok(Viewer::Spectator),
        0 | 1 => Color::checked(viewer).map(Viewer::Side),
        _ => Err(out_of_range("viewer", viewer)),
    }
}

/// Gives all that a front end shows, in one call. A view for one side calls that side "you". A side
/// or a spectator does not see another player's picked-up piece, hint or refusal.
///
/// Set `out->size` first. The texts go into `buffer`, one after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_full_view(
    session: Option<&XdsSession>,
    viewer: XdsViewer,
    language: XdsLanguage,
    out: *mut XdsFullView,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let (session, language) = (look(session)?, Language::checked(language)?);
        let size = unsafe { known_size(out, "out")? };
        let view = session.view_for(checked_viewer(viewer)?, language);
        let refusal = view.refusal.as_ref();
        let why = refusal.map(|it| it.describe(language).to_string()).unwrap_or_default();
        let [white, black] = view.names.each_ref().map(|it| it.as_deref().unwrap_or_default());
        let code = refusal.map_or("", |it| it.code());
        let texts = [white, black, &view.status, &view.narration, &why, code, &view.advice];
        unsafe { write_text(buffer, capacity, needed, &texts.join("\0"))? };
        let mut next = buffer.cast_const();
        let [white, black, status, narration, why, refusal_code, advice] = texts.map(|text| {
            let after = next.wrapping_add(text.len() + 1);
            std::mem::replace(&mut next, after)
        });
        let thrown = |at| view.roll_off_throws.get(at).copied().map(XdsRoll::new);
        let facts =
            |all: &[Fact]| std::array::from_fn(|at| fact(all.get(at).unwrap_or(&Fact::Forced)));
        let tray = |roles: &Vec<Role>| XdsTray {
            counts: Role::ALL.map(|role| roles.iter().filter(|&&it| it == role).count() as _),
        };
        let full = XdsFullView {
            size,
            view: XdsView::new(session, &view),
            can_act: view.can_act,
            dice: view.dice.number(),
            task: view.task.number(),
            direction: or_none(view.direction),
            distance: view.distance.map_or(XDS_NONE, i32::from),
            to_place: XdsPiece::new(view.to_place),
            lost_turn: view.lost_turn.map_or(XDS_NONE, lost_turn),
            lost_turn_role: or_none(view.lost_turn.and_then(LostTurn::role)),
            promotion: or_none(view.promotion),
            roll_off_throws: [0, 1].map(|at| thrown(at).unwrap_or_default()),
            roll_off: or_none(view.roll_off),
            refusal_piece: XdsPiece::new(refusal.and_then(|it| it.piece())),
            refusal_origin: or_none(refusal.and_then(|it| it.origin())),
            last_events: padded(&view.last_events),
            hint_facts: facts(&view.hint_facts),
            last_event_count: view.last_events.len(),
            hint_fact_count: view.hint_facts.len().min(XDS_MAX_HINT_FACTS),
            names: [white, black],
            status,
            narration,
            refusal: why,
            refusal_code,
            advice,
            trial: or_none(view.trial),
            tried: view.tried.map_or(XDS_NONE, |action| action.number().into()),
            captured: view.captured.each_ref().map(tray),
            advice_facts: facts(&view.advice_facts),
            advice_fact_count: view.advice_facts.len().min(XDS_MAX_HINT_FACTS),
        };
        unsafe { write_growing(out, &full, size) };
        Ok(())
    })
}

/// Draws the session as this viewer sees it, as SVG.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_svg(
    session: Option<&XdsSession>,
    viewer: XdsViewer,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let picture =
            look(session)?.picture_for(checked_viewer(viewer)?, Language::checked(language)?);
        unsafe { write_text(buffer, capacity, needed, &picture.svg()) }
    })
}
