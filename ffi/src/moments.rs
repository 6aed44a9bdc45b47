//! A review's moments, for everyone or for one player, and another try at them.

use xadrez_sorte::{
    Action, Color, Language, Localize, Moment, MomentKind, Review, Session, Viewer,
};
use xadrez_sorte_export::export;

use crate::action::{XDS_PASS, XdsAction};
use crate::failure::{Result, out_of_range};
use crate::numbered::{Numbered, numbered};
use crate::values::XdsColor;

numbered! { XdsMomentKind = MomentKind as "XDS_MOMENT_" { Find, Lesson, Luck } }

/// A step that a review talks about.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsMoment {
    /// The step's index. Pass it as `index` to xds_review_describe_moment() and the like.
    pub index: usize,
    /// After how many steps it is best seen: with the dice thrown and the action still to come.
    pub steps: usize,
    pub kind: XdsMomentKind,
    /// Whose step it is.
    pub color: XdsColor,
    /// By `kind`: the good action that was found, the better action that was missed, or the action
    /// that the throw allowed. XDS_PASS if there is none.
    pub action: XdsAction,
    pub is_deciding: bool,
}

fn moments(review: &Review, reader: Viewer) -> Vec<Moment> {
    match reader.side() {
        Some(player) => review.for_player(player).moments().to_vec(),
        None => review.moments(),
    }
}

fn moment(review: &Review, reader: Viewer, index: usize) -> Result<Moment> {
    let found = moments(review, reader).into_iter().find(|it| it.step.index == index);
    found.ok_or_else(|| out_of_range("index", index))
}

/// Lists the moments that one player is told of, in the order of the turns. With XDS_TABLE it lists
/// each person's best find, the moments to learn from, and the most important throws.
#[export]
fn xds_review_moments_for(
    review: &Review,
    reader: Viewer,
) -> impl ExactSizeIterator<Item = XdsMoment> {
    moments(review, reader).into_iter().map(|it| XdsMoment {
        index: it.step.index,
        steps: it.steps(),
        kind: it.kind.number(),
        color: it.step.color.number(),
        action: it.action().map_or(XDS_PASS, Action::number),
        is_deciding: it.is_deciding,
    })
}

/// Writes what happened in the moment with this `index`, and why it matters. It must be one that
/// xds_review_moments_for() lists for this `reader`, who is called "you" if it is a side.
#[export]
fn xds_review_describe_moment(
    review: &Review,
    reader: Viewer,
    index: usize,
    language: Language,
) -> Result<String> {
    Ok(moment(review, reader, index)?.describe(language).to_string())
}

/// Draws the moment with this `index` as SVG, with its description. Its action is green, and a
/// worse action that was played is red.
#[export]
fn xds_review_moment_svg(
    review: &Review,
    reader: Viewer,
    index: usize,
    language: Language,
) -> Result<String> {
    Ok(moment(review, reader, index)?.picture(language).svg())
}

/// Writes the review for one player, in under 120 words.
#[export]
fn xds_review_describe_for(review: &Review, player: Color, language: Language) -> String {
    review.for_player(player).describe(language).to_string()
}

/// Writes the review for one player as an HTML page to print, with a diagram for each moment.
#[export]
fn xds_review_html(review: &Review, player: Color, language: Language) -> String {
    review.for_player(player).html(language)
}

/// xds_session_look_at() that also shows `action` as the view's hint and in its picture. Take
/// `steps` and `action` from an XdsMoment.
#[export]
fn xds_session_show_moment(session: &mut Session, steps: usize, action: Action) {
    session.show_moment(steps, Some(action));
}

/// Lets a person choose again after `steps` steps, where the game had a choice of actions. Clicks,
/// actions and hints then work on that position, but an action is only judged, not played: see
/// `trial` and `advice` in XdsView. xds_session_look_at() comes back to the unchanged game.
#[export]
fn xds_session_try_again(session: &mut Session, steps: usize) -> Result {
    Ok(session.try_again(steps)?)
}
