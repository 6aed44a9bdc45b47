//! What a session shows.

use xadrez_sorte::{
    Color, Dice, Event, Fact, Language, Localize, LostTurn, Player, Promotion, Refusal, Role,
    RollOffResult, Session, Square, Task, Trial, View, Viewer, Wait,
};
use xadrez_sorte_export::export;

use crate::action::{XDS_MAX_ACTIONS, XdsAction, XdsMaybeAction, maybe_action};
use crate::dice::{XdsDirection, XdsRoll};
use crate::event::{XDS_MAX_EVENTS, XdsEvent};
use crate::facts::{XdsFact, fact};
use crate::failure::{Failure, Result, XdsStatus};
use crate::numbered::{Maybe, Numbered, XDS_NONE, numbered, or_none};
use crate::position::{XdsPosition, XdsTray};
use crate::session::{XDS_BOT, XDS_PERSON, XdsPlayer, XdsSession};
use crate::values::{XdsColor, XdsOutcome, XdsPiece, XdsRole, XdsSquare, XdsSquares};

numbered! {
    XdsWait = Wait as "XDS_WAIT_" {
        RollOff,
        Roll,
        Action,
        Computer,
        /// Nothing: the game is over or too long, or else the view `is_looking_back`.
        Nothing,
    }
}

numbered! {
    XdsDice = Dice as "XDS_DICE_" {
        Seed,
        /// From xds_session_supply_dice().
        Host,
        Real,
    }
}

numbered! {
    XdsTask = Task as "XDS_TASK_" {
        RollOff,
        Roll,
        PromotionRoll,
        /// Move, by `direction` and `distance`.
        Move,
        /// Place `to_place` on the home rank.
        Place,
        /// Pass, because of `lost_turn`.
        Pass,
        Over,
        /// Nothing: the game has no winner yet, but has reached 1,000,000 steps.
        TooLong,
    }
}

numbered! {
    XdsLostTurn = LostTurn as "XDS_LOST_" {
        /// A promotion throw brought `lost_turn_role`, which is not in the reserve.
        NotInReserve,
        /// The side has only pieces of `lost_turn_role`, which never move on this throw.
        RoleCannotUseThrow,
        NoPieceCanUseThrow,
        OffTheBoard,
        BlockedOrOffTheBoard,
        PawnsBlockEachOther,
        Blocked,
    }
}

numbered! {
    XdsPromotion = Promotion as "XDS_PROMOTION_" {
        Due, RoomMade, PawnReturns, HomeRankFull, ReserveEmpty, NoPawnInReserve
    }
}

numbered! { XdsRollOffResult = RollOffResult as "XDS_ROLL_OFF_" { Tied, Decided } }

numbered! {
    /// How good the action that was tried after xds_session_try_again() is.
    XdsTrial = Trial as "XDS_TRIAL_" { Open, Good, Better, NoBetter }
}

/// Room for the facts that advice tells.
pub const XDS_MAX_HINT_FACTS: usize = 8;

/// A session as it is now or, after xds_session_look_at(), as it was at that earlier moment. It is a
/// plain value that points to nothing. xds_session_text() gives its texts, and all that they say is
/// here too. A field that does not apply is XDS_NONE.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsView {
    pub waiting_for: XdsWait,
    pub side: Maybe<XdsColor>,
    pub task: XdsTask,
    pub can_act: bool,
    /// Whether the person to act has lost the turn, and can only play XDS_PASS.
    pub must_pass: bool,
    /// Whether an undo would work for the viewer.
    pub can_undo: bool,
    /// Whether a redo would work for the viewer.
    pub can_redo: bool,
    pub is_looking_back: bool,
    pub position: XdsPosition,
    /// By colour, the pieces that the side has lost in this game so far.
    pub captured: [XdsTray; 2],
    /// By colour, who plays.
    pub players: [XdsPlayer; 2],
    pub bottom: XdsColor,
    pub outcome: Maybe<XdsOutcome>,
    pub dice: XdsDice,
    pub roll: Maybe<XdsRoll>,
    pub direction: Maybe<XdsDirection>,
    pub distance: Maybe<i32>,
    pub to_place: Maybe<XdsPiece>,
    pub legal_actions: [XdsAction; XDS_MAX_ACTIONS],
    /// How many of `legal_actions` count.
    pub legal_action_count: usize,
    /// The person's pieces that can move.
    pub movable: XdsSquares,
    /// Where the picked-up piece can go, or where a promotion's piece can be placed.
    pub targets: XdsSquares,
    /// By square: for a target, on how many of the 36 throws the piece could be captured there.
    pub risks: [u8; 64],
    pub selected: Maybe<XdsSquare>,
    pub danger: Maybe<XdsColor>,
    pub turn: usize,
    pub step: usize,
    pub steps: usize,
    pub revision: u64,
    pub events: [XdsEvent; XDS_MAX_EVENTS],
    /// How many of `events` count.
    pub event_count: usize,
    pub last_events: [XdsEvent; XDS_MAX_EVENTS],
    /// How many of `last_events` count.
    pub last_event_count: usize,
    pub lost_turn: Maybe<XdsLostTurn>,
    /// The role that `lost_turn` is about.
    pub lost_turn_role: Maybe<XdsRole>,
    pub promotion: Maybe<XdsPromotion>,
    /// What the two `roll_off_throws` decided.
    pub roll_off: Maybe<XdsRollOffResult>,
    pub roll_off_throws: [XdsRoll; 2],
    /// How many of `roll_off_throws` count.
    pub roll_off_throw_count: usize,
    /// The piece that the refusal is about.
    pub refusal_piece: Maybe<XdsPiece>,
    /// The square from which the refused move was tried.
    pub refusal_origin: Maybe<XdsSquare>,
    /// The square that the refusal is about, such as the one that blocks the way.
    pub refusal_square: Maybe<XdsSquare>,
    /// The action that xds_session_hint() suggested.
    pub hint: XdsMaybeAction,
    pub hint_facts: [XdsFact; XDS_MAX_HINT_FACTS],
    /// How many of `hint_facts` count.
    pub hint_fact_count: usize,
    /// After xds_session_try_again(), how good the action that was tried is.
    pub trial: Maybe<XdsTrial>,
    pub tried: XdsMaybeAction,
    /// The facts that XDS_TEXT_ADVICE gives about `tried`. Otherwise, while the danger is shown, an
    /// XDS_FACT_LETS_RUN if the enemy king could win by reaching its far rank.
    pub advice_facts: [XdsFact; XDS_MAX_HINT_FACTS],
    /// How many of `advice_facts` count.
    pub advice_fact_count: usize,
}

/// The items that fit in an array, and then `spare`.
fn filled<T: Copy, const N: usize>(mut items: impl Iterator<Item = T>, spare: T) -> [T; N] {
    std::array::from_fn(|_| items.next().unwrap_or(spare))
}

impl XdsView {
    fn new(view: &View, players: [Player; 2]) -> XdsView {
        // Every field is named, so one that the core gains does not compile until C has it. The
        // texts are in `text`, and the caller knows the viewer.
        #[rustfmt::skip]
        let &View {
            waiting_for, side, task, can_act, must_pass, can_undo, can_redo, position, ref captured,
            bottom, outcome, dice, roll, direction, distance, to_place, ref movable, ref targets,
            ref risks, selected, danger, turn, step, steps, revision, ref events, ref last_events,
            lost_turn, promotion, roll_off, ref roll_off_throws, ref refusal, hint, ref hint_facts,
            trial, tried, ref advice_facts, ref legal_actions, is_looking_back, status: _,
            narration: _, advice: _, names: _, viewer: _,
        } = view;
        let set = |squares: &[Square]| squares.iter().map(|square| 1 << square.index()).sum();
        let tray = |roles: &Vec<Role>| XdsTray {
            counts: Role::ALL.map(|role| roles.iter().filter(|&&it| it == role).count() as _),
        };
        // No kind fills the spare places, so that reading past a count cannot pass for an event or a fact.
        let no_event =
            XdsEvent { kind: XDS_NONE, ..XdsEvent::new(Event::TurnLost { color: bottom }) };
        let no_fact = XdsFact { kind: XDS_NONE, ..fact(&Fact::Forced) };
        let event_list = |all: &[Event]| filled(all.iter().copied().map(XdsEvent::new), no_event);
        let fact_list = |all: &[Fact]| filled(all.iter().map(fact), no_fact);
        let throws = roll_off_throws.iter().copied().map(XdsRoll::new);
        let (refusal, mut by_square) = (refusal.as_ref(), [0; 64]);
        targets.iter().zip(risks).for_each(|(to, &risk)| by_square[to.index()] = risk);
        XdsView {
            waiting_for: waiting_for.number(),
            side: or_none(side),
            task: task.number(),
            can_act,
            must_pass,
            can_undo,
            can_redo,
            is_looking_back,
            position: XdsPosition::new(&position),
            captured: captured.each_ref().map(tray),
            players: players.map(|player| match player {
                Player::Person => XDS_PERSON,
                Player::Computer(level) => level.get().into(),
                Player::Bot => XDS_BOT,
            }),
            bottom: bottom.number(),
            outcome: XdsOutcome::new(outcome),
            dice: dice.number(),
            roll: roll.map(XdsRoll::new).unwrap_or_default(),
            direction: or_none(direction),
            distance: distance.map_or(XDS_NONE, i32::from),
            to_place: XdsPiece::new(to_place),
            legal_actions: filled(legal_actions.iter().map(|it| it.number()), XdsAction::MAX),
            legal_action_count: legal_actions.len(),
            movable: set(movable),
            targets: set(targets),
            risks: by_square,
            selected: or_none(selected),
            danger: or_none(danger),
            turn,
            step,
            steps,
            revision,
            events: event_list(events),
            event_count: events.len(),
            last_events: event_list(last_events),
            last_event_count: last_events.len(),
            lost_turn: or_none(lost_turn),
            lost_turn_role: or_none(lost_turn.and_then(LostTurn::role)),
            promotion: or_none(promotion),
            roll_off: or_none(roll_off),
            roll_off_throws: filled(throws, XdsRoll::default()),
            roll_off_throw_count: roll_off_throws.len(),
            refusal_piece: XdsPiece::new(refusal.and_then(Refusal::piece)),
            refusal_origin: or_none(refusal.and_then(Refusal::origin)),
            refusal_square: or_none(refusal.and_then(Refusal::square)),
            hint: maybe_action(hint),
            hint_facts: fact_list(hint_facts),
            hint_fact_count: hint_facts.len().min(XDS_MAX_HINT_FACTS),
            trial: or_none(trial),
            tried: maybe_action(tried),
            advice_facts: fact_list(advice_facts),
            advice_fact_count: advice_facts.len().min(XDS_MAX_HINT_FACTS),
        }
    }
}

numbered! {
    /// One of a view's texts. Each is "" when there is nothing to say.
    XdsText = enum Text as "XDS_TEXT_" {
        /// What must happen next, or how the game ended.
        Status,
        /// What the last step did, and why it led where it did.
        Narration,
        /// Why the last call was refused.
        Refusal,
        /// The stable name of that refusal.
        RefusalCode,
        /// The hint with its reason. Without a hint, how good a tried action is, or else what is
        /// said of the danger while that is shown.
        Advice,
        /// The name in the tag White, safe to print and cut after 40 characters.
        WhiteName,
        /// The same for Black.
        BlackName,
    } checked "which"
}

fn view(session: &XdsSession, viewer: Viewer) -> XdsView {
    let players = Color::ALL.map(|color| session.look().player(color));
    session.with_view(viewer, None, |view| XdsView::new(view, players))
}

fn text(session: &XdsSession, viewer: Viewer, which: Text, language: Language) -> String {
    let text = session.with_view(viewer, Some(language), |view| match which {
        Text::Status => Some(view.status.clone()),
        Text::Narration => Some(view.narration.clone()),
        Text::Refusal => view.refusal.as_ref().map(|it| it.describe(language).to_string()),
        Text::RefusalCode => view.refusal.as_ref().map(|it| it.code().into()),
        Text::Advice => Some(view.advice.clone()),
        Text::WhiteName => view.names[0].clone(),
        Text::BlackName => view.names[1].clone(),
    });
    text.unwrap_or_default()
}

/// All that a front end shows, on one screen that everyone shares.
#[export]
fn xds_session_view(session: &XdsSession) -> XdsView {
    view(session, Viewer::Table)
}

/// Lists every event from the view with this `revision` to the one shown now, in order. After an
/// undo, a load, a new game or a jump in time, it returns XDS_ERROR_NOT_FOUND and leaves the last
/// error as it was: draw the board afresh then.
#[export]
fn xds_session_events_since(
    session: &Session,
    revision: u64,
) -> Result<impl ExactSizeIterator<Item = XdsEvent>> {
    let events = session.events_since(revision).ok_or(Failure(XdsStatus::NotFound))?;
    Ok(events.into_iter().map(XdsEvent::new))
}

/// Writes one of the view's texts.
#[export]
fn xds_session_text(session: &XdsSession, which: Text, language: Language) -> String {
    text(session, Viewer::Table, which, language)
}

/// The view for one side or for a spectator, where each has a screen. It does not show another
/// player's picked-up piece, hint or refusal.
#[export]
fn xds_seat_view(session: &XdsSession, viewer: Viewer) -> XdsView {
    view(session, viewer)
}

/// Writes one of the texts of xds_seat_view(). They call the viewer's side "you".
#[export]
fn xds_seat_text(session: &XdsSession, viewer: Viewer, which: Text, language: Language) -> String {
    text(session, viewer, which, language)
}

/// Draws the session as this viewer sees it, as SVG.
#[export]
fn xds_session_svg(session: &Session, viewer: Viewer, language: Language) -> String {
    session.picture_for(viewer, language).svg()
}
