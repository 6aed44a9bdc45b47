//! What a session shows.

use std::ffi::c_char;

use xadrez_sorte::{Color, Event, Language, Level, Localize, Session, Square, View, Wait};

use crate::boundary::{answer, call, write_text};
use crate::error::out_of_range;
use crate::session::{change, look};
use crate::values::{Numbered, numbered, or_none};
use crate::{
    XDS_BOT, XDS_MAX_EVENTS, XDS_NONE, XDS_PERSON, XdsColor, XdsEvent, XdsLanguage, XdsOutcome,
    XdsPosition, XdsRoll, XdsSession, XdsSquare, XdsStatus,
};

/// What a session needs in order to go on: one of the XDS_WAIT_ values.
pub type XdsWait = i32;
/// A throw to see who starts: a person's own or, with real dice, anyone's.
pub const XDS_WAIT_ROLL_OFF: XdsWait = 0;
/// A throw: a person's own or, with real dice, anyone's.
pub const XDS_WAIT_ROLL: XdsWait = 1;
/// A person's move, placement or pass.
pub const XDS_WAIT_ACTION: XdsWait = 2;
/// The computer's throw or choice.
pub const XDS_WAIT_COMPUTER: XdsWait = 3;
/// Nothing: the game is over or too long, or an earlier moment is being looked at.
pub const XDS_WAIT_NOTHING: XdsWait = 4;

/// One of a view's texts: an XDS_TEXT_ value. Each is "" when there is nothing to say.
pub type XdsText = i32;
/// What must happen next, or how the game ended.
pub const XDS_TEXT_STATUS: XdsText = 0;
/// What the last step did, and why it led where it did.
pub const XDS_TEXT_NARRATION: XdsText = 1;
/// Why the last call was refused.
pub const XDS_TEXT_REFUSAL: XdsText = 2;
/// The stable name of that refusal.
pub const XDS_TEXT_REFUSAL_CODE: XdsText = 3;
/// The hint with its reason. Without a hint, how good a tried action is (see
/// xds_session_try_again()), or else what is said of the danger while that is shown.
pub const XDS_TEXT_ADVICE: XdsText = 4;
/// The whole view as SVG.
pub const XDS_TEXT_SVG: XdsText = 5;

/// A session as it is now or, after xds_session_look_at(), as it was at that earlier moment. A set
/// of squares has bit n for square n.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsView {
    /// The board, the reserves and the phase.
    pub position: XdsPosition,
    /// The set of the person's pieces that can move.
    pub movable: u64,
    /// The squares where the picked-up piece can go, or where a promotion's piece can be placed.
    pub targets: u64,
    /// It grows whenever another moment is shown: animate `events` then.
    pub revision: u64,
    /// The number of the turn, as in the record; 0 during the roll-off.
    pub turn: usize,
    /// How many steps are shown.
    pub step: usize,
    /// How many steps the game has.
    pub steps: usize,
    /// How many of `events` count.
    pub event_count: usize,
    /// The events of the step that led here, if the view has just moved one step forward.
    pub events: [XdsEvent; XDS_MAX_EVENTS],
    /// What the session needs in order to go on.
    pub waiting_for: XdsWait,
    /// The side whose throw or action comes next; XDS_NONE at the end.
    pub side: XdsColor,
    /// The side to draw at the bottom.
    pub bottom: XdsColor,
    /// The side whose danger is to be shown, or XDS_NONE.
    pub danger: XdsColor,
    /// The square of the piece that is picked up, or XDS_NONE.
    pub selected: XdsSquare,
    /// The action that xds_session_hint() suggested, or XDS_NONE.
    pub hint: i32,
    /// By colour, a level, XDS_PERSON or XDS_BOT.
    pub players: [i32; 2],
    /// The last throw, of the roll-off too, or zeros.
    pub roll: XdsRoll,
    /// How the game ended, by resignation too.
    pub outcome: XdsOutcome,
    /// The square that the refusal is about, or XDS_NONE.
    pub refusal_square: XdsSquare,
    /// By square: for a target, on how many of the 36 throws the piece could be captured there.
    pub risks: [u8; 64],
    /// Whether the person to act has lost the turn, and can only play XDS_PASS.
    pub must_pass: bool,
    /// Whether xds_session_undo() would work.
    pub can_undo: bool,
    /// Whether xds_session_redo() would work.
    pub can_redo: bool,
    /// Whether the dice are real.
    pub real_dice: bool,
}

numbered!(Wait, "waiting_for", [RollOff, Roll, Action, Computer, Nothing]);

pub(crate) fn padded(events: &[Event]) -> [XdsEvent; XDS_MAX_EVENTS] {
    let spare = Event::TurnLost { color: Color::White };
    std::array::from_fn(|index| XdsEvent::new(*events.get(index).unwrap_or(&spare)))
}

impl XdsView {
    pub(crate) fn new(session: &Session, view: &View) -> XdsView {
        let set = |squares: &[Square]| squares.iter().map(|square| 1 << square.index()).sum();
        let mut risks = [0; 64];
        view.targets.iter().zip(&view.risks).for_each(|(to, &risk)| risks[to.index()] = risk);
        XdsView {
            position: XdsPosition::new(&view.position),
            movable: set(&view.movable),
            targets: set(&view.targets),
            revision: view.revision,
            turn: view.turn,
            step: view.step,
            steps: view.steps,
            event_count: view.events.len(),
            events: padded(&view.events),
            waiting_for: view.waiting_for.number(),
            side: or_none(view.side),
            bottom: view.bottom.number(),
            danger: or_none(view.danger),
            selected: or_none(view.selected),
            hint: view.hint.map_or(XDS_NONE, |action| action.number().into()),
            players: Color::ALL.map(|color| match session.player(color) {
                _ if session.is_bot(color) => XDS_BOT,
                level => level.map(Level::get).map_or(XDS_PERSON, i32::from),
            }),
            roll: view.roll.map(XdsRoll::new).unwrap_or_default(),
            outcome: XdsOutcome::new(view.outcome),
            refusal_square: or_none(view.refusal.as_ref().and_then(|refusal| refusal.square())),
            risks,
            must_pass: view.must_pass,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            real_dice: session.real_dice(),
        }
    }
}

/// The view for XDS_TABLE, without what xds_session_full_view() adds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_view(
    session: Option<&XdsSession>,
    out: *mut XdsView,
) -> XdsStatus {
    unsafe { answer(out, || look(session).map(|it| XdsView::new(it, &it.view(Language::English)))) }
}

/// Writes one of the view's texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_text(
    session: Option<&XdsSession>,
    which: XdsText,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let (session, language) = (look(session)?, Language::checked(language)?);
        let view = session.view(language);
        let text = match which {
            XDS_TEXT_STATUS => view.status,
            XDS_TEXT_NARRATION => view.narration,
            XDS_TEXT_REFUSAL => {
                view.refusal.map(|it| it.describe(language).to_string()).unwrap_or_default()
            }
            XDS_TEXT_REFUSAL_CODE => view.refusal.map(|it| it.code().into()).unwrap_or_default(),
            XDS_TEXT_ADVICE => view.advice,
            XDS_TEXT_SVG => session.picture(language).svg(),
            _ => return Err(out_of_range("which", which)),
        };
        unsafe { write_text(buffer, capacity, needed, &text) }
    })
}

/// Shows the game as it stood after `steps` steps, without changing it. Meanwhile nothing can be
/// played, and the computer waits. The game's own number of steps, or more, comes back to the
/// present.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_look_at(session: Option<&mut XdsSession>, steps: usize) -> XdsStatus {
    call(|| change(session).map(|it| it.look_at(steps)))
}

/// Puts the other side at the bottom.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_flip(session: Option<&mut XdsSession>) -> XdsStatus {
    call(|| change(session).map(Session::flip))
}

/// Shows or hides the danger. A side's view shows the danger to that side. Any other view shows it
/// for the only person or, failing that, for the side to act.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_show_danger(
    session: Option<&mut XdsSession>,
    shown: bool,
) -> XdsStatus {
    call(|| change(session).map(|it| it.show_danger(shown)))
}
