//! Reasons for an action, and how a review judges the players.

use std::ffi::c_char;

use xadrez_sorte::{Answer, Band, Color, Explanation, Fact, Language};

use crate::action::checked_action;
use crate::boundary::{answer, call, create, write_list, write_text};
use crate::cancel::{cancelled, is_requested};
use crate::error::Result;
use crate::position::read_position;
use crate::review::open;
use crate::sentences::described;
use crate::session::look;
use crate::values::{Numbered, numbered, or_none};
use crate::{
    XDS_NONE, XdsAction, XdsCancel, XdsColor, XdsEnding, XdsLanguage, XdsPiece, XdsPosition,
    XdsReview, XdsSession, XdsSquare, XdsStatus,
};

/// One of the XDS_FACT_ values.
pub type XdsFactKind = i32;
/// The action wins the game by `ending`.
pub const XDS_FACT_WINS: XdsFactKind = 0;
/// It leaves a dead position.
pub const XDS_FACT_DRAWS: XdsFactKind = 1;
/// It captures `piece`.
pub const XDS_FACT_CAPTURES: XdsFactKind = 2;
/// It takes a pawn to the far rank, and a promotion is then due.
pub const XDS_FACT_PROMOTES: XdsFactKind = 3;
/// It takes another piece to the far rank, which brings a pawn back.
pub const XDS_FACT_BRINGS_PAWN_BACK: XdsFactKind = 4;
/// It places `piece`.
pub const XDS_FACT_PLACES: XdsFactKind = 5;
/// The opponent's reach on `piece`, on `square`, falls from `throws_before` to `throws`.
pub const XDS_FACT_SAVES: XdsFactKind = 6;
/// The mover's reach on the enemy `piece`, on `square`, rises to `throws`.
pub const XDS_FACT_THREATENS: XdsFactKind = 7;
/// `piece`, a pawn or the king, can now reach the far rank on `throws`.
pub const XDS_FACT_NEARS_FAR_RANK: XdsFactKind = 8;
/// `piece`, a pawn or the king, has gone forward, not yet within reach of the far rank.
pub const XDS_FACT_ADVANCES: XdsFactKind = 9;
/// `piece` is left on `square`, where the opponent's reach is `throws`.
pub const XDS_FACT_LEAVES: XdsFactKind = 10;
/// `piece`, which acted, is on `square`, out of the opponent's reach.
pub const XDS_FACT_SAFE: XdsFactKind = 11;
/// There is no other legal action.
pub const XDS_FACT_FORCED: XdsFactKind = 12;
/// The piece that acted can capture the enemy `piece`, on `square`, on `throws`. It attacks a
/// second enemy piece too.
pub const XDS_FACT_FORKS: XdsFactKind = 13;
/// The move lets another piece attack the enemy `piece`, on `square`. The mover's reach on that
/// square is now `throws`.
pub const XDS_FACT_OPENS_LINE: XdsFactKind = 14;
/// If the mover's `piece`, on `square`, were captured, the mover could capture back on at least
/// `throws`.
pub const XDS_FACT_GUARDS: XdsFactKind = 15;
/// The throws that take the enemy `piece`, on `square`, to a promotion or a win on its far rank
/// fall from `throws_before` to `throws`.
pub const XDS_FACT_STOPS: XdsFactKind = 16;
/// The enemy `piece`, a pawn or the king on `square`, can still reach its far rank on `throws`.
pub const XDS_FACT_LETS_RUN: XdsFactKind = 17;
/// The throws on which the mover has a move rise from `throws_before` to `throws`.
pub const XDS_FACT_USES_MORE_THROWS: XdsFactKind = 18;
/// Only in advice: the opponent can then capture on `throws`, fewer than after a worse action.
pub const XDS_FACT_SAFER: XdsFactKind = 19;
/// Only in advice: some other actions are about as good.
pub const XDS_FACT_SOME_AS_GOOD: XdsFactKind = 20;
/// Only in advice: all the other actions are about as good.
pub const XDS_FACT_ALL_AS_GOOD: XdsFactKind = 21;

/// Room for the facts of any action.
pub const XDS_MAX_FACTS: usize = 64;

/// Something that is true of an action. Fields that its kind does not name are XDS_NONE.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsFact {
    /// One of the XDS_FACT_ values.
    pub kind: XdsFactKind,
    /// The piece that it is about.
    pub piece: XdsPiece,
    /// Where that piece stands after the action.
    pub square: XdsSquare,
    /// A count of the 36 throws, after the action.
    pub throws: i32,
    /// The same count before the action.
    pub throws_before: i32,
    /// How the game is won.
    pub ending: XdsEnding,
}

/// A word of encouragement that grades an accuracy: one of the XDS_BAND_ values.
pub type XdsBand = i32;
/// Like levels 0 and 1.
pub const XDS_BAND_EXPLORING: XdsBand = 0;
/// Like level 2.
pub const XDS_BAND_PROMISING: XdsBand = 1;
/// Like level 3.
pub const XDS_BAND_GOOD: XdsBand = 2;
/// Like level 4.
pub const XDS_BAND_VERY_GOOD: XdsBand = 3;
/// Like level 5.
pub const XDS_BAND_MASTERLY: XdsBand = 4;

/// How well a player chose.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsAccuracy {
    /// From 0 to 1, or XDS_NONE for a player who had no choice.
    pub accuracy: f64,
    /// XDS_NONE if the player had a choice of actions fewer than five times.
    pub band: XdsBand,
}

/// Was it luck or skill? One of the XDS_ANSWER_ values.
pub type XdsAnswer = i32;
/// A side had a choice of actions fewer than five times.
pub const XDS_ANSWER_TOO_SHORT: XdsAnswer = 0;
/// The game is not over, or is dead.
pub const XDS_ANSWER_NO_WINNER: XdsAnswer = 1;
/// The winner chose better, and that counted most.
pub const XDS_ANSWER_SKILL: XdsAnswer = 2;
/// The dice favoured the winner, and that counted most.
pub const XDS_ANSWER_LUCK: XdsAnswer = 3;
/// Both counted.
pub const XDS_ANSWER_BOTH: XdsAnswer = 4;
/// The winner was clearly ahead in neither.
pub const XDS_ANSWER_NEITHER: XdsAnswer = 5;

numbered!(Band, "band", [Exploring, Promising, Good, VeryGood, Masterly]);
numbered!(Answer, "answer", [TooShort, NoWinner, Skill, Luck, Both, Neither]);

pub(crate) fn fact(fact: &Fact) -> XdsFact {
    let kind = match *fact {
        Fact::Wins(_) => XDS_FACT_WINS,
        Fact::Saves(..) => XDS_FACT_SAVES,
        Fact::Draws => XDS_FACT_DRAWS,
        Fact::Captures(_) => XDS_FACT_CAPTURES,
        Fact::Promotes => XDS_FACT_PROMOTES,
        Fact::BringsPawnBack => XDS_FACT_BRINGS_PAWN_BACK,
        Fact::Places(_) => XDS_FACT_PLACES,
        Fact::Threatens(..) => XDS_FACT_THREATENS,
        Fact::NearsFarRank(..) => XDS_FACT_NEARS_FAR_RANK,
        Fact::Advances(_) => XDS_FACT_ADVANCES,
        Fact::Leaves(..) => XDS_FACT_LEAVES,
        Fact::Safe(..) => XDS_FACT_SAFE,
        Fact::Forced => XDS_FACT_FORCED,
        Fact::Forks(..) => XDS_FACT_FORKS,
        Fact::OpensLine(..) => XDS_FACT_OPENS_LINE,
        Fact::Guards(..) => XDS_FACT_GUARDS,
        Fact::Stops(..) => XDS_FACT_STOPS,
        Fact::LetsRun(..) => XDS_FACT_LETS_RUN,
        Fact::UsesMoreThrows(..) => XDS_FACT_USES_MORE_THROWS,
        Fact::Safer(_) => XDS_FACT_SAFER,
        Fact::SomeAsGood => XDS_FACT_SOME_AS_GOOD,
        Fact::AllAsGood => XDS_FACT_ALL_AS_GOOD,
    };
    let (piece, square) = (XdsPiece::new(fact.piece()), or_none(fact.square()));
    XdsFact {
        kind,
        piece,
        square,
        throws: fact.throws().map_or(XDS_NONE, i32::from),
        throws_before: fact.throws_before().map_or(XDS_NONE, i32::from),
        ending: if let Fact::Wins(how) = fact { how.number() } else { XDS_NONE },
    }
}

unsafe fn explanation(position: *const XdsPosition, action: XdsAction) -> Result<Explanation> {
    Ok(unsafe { read_position(position)? }.explain(checked_action(action)?)?)
}

/// Lists what a legal action gains, the most important first, and then what it risks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_facts(
    position: *const XdsPosition,
    action: XdsAction,
    buffer: *mut XdsFact,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_list(buffer, capacity, count, explanation(position, action)?.facts().iter().map(fact))
    })
}

/// Writes the most important of those facts in one or two short sentences.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_position_explain(
    position: *const XdsPosition,
    action: XdsAction,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&explanation(position, action)?, language)?)
    })
}

/// A player's accuracy, from the mean loss of their choices. Forced actions do not count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_accuracy(
    review: Option<&XdsReview>,
    color: XdsColor,
    out: *mut XdsAccuracy,
) -> XdsStatus {
    let judge = || {
        let totals = open(review)?.totals(Color::checked(color)?);
        Ok(XdsAccuracy {
            accuracy: totals.accuracy().unwrap_or(XDS_NONE.into()),
            band: or_none(totals.band()),
        })
    };
    unsafe { answer(out, judge) }
}

/// Was it luck or skill?
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_answer(
    review: Option<&XdsReview>,
    out: *mut XdsAnswer,
) -> XdsStatus {
    unsafe { answer(out, || Ok(open(review)?.answer().number())) }
}

/// Writes the game's record, with the review as comments in place of any earlier review's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_record(
    review: Option<&XdsReview>,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(
            buffer,
            capacity,
            needed,
            &open(review)?.annotated(Language::checked(language)?)?.to_record(),
        )
    })
}

/// xds_review_new() for a session's game. Where a person plays the computer, the review names the
/// computer as such, and has finds and lessons only for the person.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_session_review(
    session: Option<&XdsSession>,
    cancel: Option<&XdsCancel>,
    out: *mut *mut XdsReview,
) -> XdsStatus {
    let review = || look(session)?.review_until(|| is_requested(cancel)).ok_or_else(cancelled);
    unsafe { create(out, || review().map(XdsReview)) }
}
