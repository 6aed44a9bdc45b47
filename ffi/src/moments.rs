//! A review's moments, for everyone or for one player, and another try at them.

use std::ffi::c_char;

use xadrez_sorte::{Action, Color, Language, Moment, MomentKind, PlayerReview, Trial};

use crate::action::checked_action;
use crate::boundary::{answer, call, write_list, write_text};
use crate::error::{Result, out_of_range};
use crate::full_view::checked_viewer;
use crate::review::open;
use crate::sentences::described;
use crate::session::change;
use crate::values::{Numbered, numbered};
use crate::{
    XDS_PASS, XDS_TABLE, XdsAction, XdsColor, XdsLanguage, XdsReview, XdsSession, XdsStatus,
    XdsViewer,
};

/// One of the XDS_MOMENT_ values.
pub type XdsMomentKind = i32;
/// The best action was found, where others were clearly worse.
pub const XDS_MOMENT_FIND: XdsMomentKind = 0;
/// Another action was clearly better.
pub const XDS_MOMENT_LESSON: XdsMomentKind = 1;
/// The throw was a lucky one, or a very unlucky one.
pub const XDS_MOMENT_LUCK: XdsMomentKind = 2;

/// A step that a review talks about.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsMoment {
    /// The step's index. Pass it as `index` to xds_review_describe_moment() and the like.
    pub index: usize,
    /// After how many steps it is best seen: with the dice thrown and the action still to come.
    pub steps: usize,
    /// One of the XDS_MOMENT_ values.
    pub kind: XdsMomentKind,
    /// Whose step it is.
    pub color: XdsColor,
    /// By `kind`: the good action that was found, the better action that was missed, or the action
    /// that the throw allowed. XDS_PASS if there is none.
    pub action: XdsAction,
}

/// How good the action tried after xds_session_try_again() is: one of the XDS_TRIAL_ values.
pub type XdsTrial = i32;
/// Nothing has been tried yet.
pub const XDS_TRIAL_OPEN: XdsTrial = 0;
/// What was tried is about as good as the best.
pub const XDS_TRIAL_GOOD: XdsTrial = 1;
/// It is clearly better than the action played in the game, and clearly worse than the best.
pub const XDS_TRIAL_BETTER: XdsTrial = 2;
/// It is clearly worse than the best, and no better than the action played in the game.
pub const XDS_TRIAL_NO_BETTER: XdsTrial = 3;

numbered!(MomentKind, "kind", [Find, Lesson, Luck]);
numbered!(Trial, "trial", [Open, Good, Better, NoBetter]);

fn for_player(review: Option<&XdsReview>, player: XdsColor) -> Result<PlayerReview> {
    Ok(open(review)?.for_player(Color::checked(player)?))
}

fn moments(review: Option<&XdsReview>, reader: XdsViewer) -> Result<Vec<Moment>> {
    Ok(match checked_viewer(reader)?.side() {
        Some(player) => open(review)?.for_player(player).moments().to_vec(),
        None => open(review)?.moments(),
    })
}

fn moment(review: Option<&XdsReview>, reader: XdsViewer, index: usize) -> Result<Moment> {
    let found = moments(review, reader)?.into_iter().find(|it| it.step.index == index);
    found.ok_or_else(|| out_of_range("index", index))
}

/// Lists each person's best find, then the moments to learn from, then the most important throws.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_moments(
    review: Option<&XdsReview>,
    buffer: *mut XdsMoment,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    unsafe { xds_review_moments_for(review, XDS_TABLE, buffer, capacity, count) }
}

/// Lists the moments that one player is told of, or with XDS_TABLE those of xds_review_moments().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_moments_for(
    review: Option<&XdsReview>,
    reader: XdsViewer,
    buffer: *mut XdsMoment,
    capacity: usize,
    count: *mut usize,
) -> XdsStatus {
    let moment = |it: &Moment| XdsMoment {
        index: it.step.index,
        steps: it.steps(),
        kind: it.kind.number(),
        color: it.step.color.number(),
        action: it.action().map_or(XDS_PASS, Action::number),
    };
    call(|| unsafe {
        write_list(buffer, capacity, count, moments(review, reader)?.iter().map(moment))
    })
}

/// Whether the moment with this `index` decided the game. It must be one that
/// xds_review_moments_for() lists for this `reader`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_is_deciding(
    review: Option<&XdsReview>,
    reader: XdsViewer,
    index: usize,
    out: *mut bool,
) -> XdsStatus {
    unsafe { answer(out, || Ok(moment(review, reader, index)?.is_deciding)) }
}

/// Writes what happened in the moment with this `index`, and why it matters. If `reader` is a side,
/// that side is called "you".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_describe_moment(
    review: Option<&XdsReview>,
    reader: XdsViewer,
    index: usize,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&moment(review, reader, index)?, language)?)
    })
}

/// Draws the moment with this `index` as SVG, with its description. Its action is green, and a
/// worse action that was played is red.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_moment_svg(
    review: Option<&XdsReview>,
    reader: XdsViewer,
    index: usize,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let picture = moment(review, reader, index)?.picture(Language::checked(language)?);
        unsafe { write_text(buffer, capacity, needed, &picture.svg()) }
    })
}

/// Writes the review for one player, in under 120 words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_describe_for(
    review: Option<&XdsReview>,
    player: XdsColor,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&for_player(review, player)?, language)?)
    })
}

/// Writes the review for one player as an HTML page to print, with a diagram for each moment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_review_html(
    review: Option<&XdsReview>,
    player: XdsColor,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let page = for_player(review, player)?.html(Language::checked(language)?);
        unsafe { write_text(buffer, capacity, needed, &page) }
    })
}

/// xds_session_look_at() that also shows `action` as the view's hint and in its picture. Take
/// `steps` and `action` from an XdsMoment.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_show_moment(
    session: Option<&mut XdsSession>,
    steps: usize,
    action: XdsAction,
) -> XdsStatus {
    call(|| {
        change(session)?.show_moment(steps, Some(checked_action(action)?));
        Ok(())
    })
}

/// Lets a person choose again after `steps` steps, where the game had a choice of actions. Clicks,
/// actions and hints then work on that position, but an action is only judged, not played: see
/// `trial` and `advice` in XdsFullView. xds_session_look_at() comes back to the unchanged game.
#[unsafe(no_mangle)]
pub extern "C" fn xds_session_try_again(
    session: Option<&mut XdsSession>,
    steps: usize,
) -> XdsStatus {
    call(|| Ok(change(session)?.try_again(steps)?))
}
