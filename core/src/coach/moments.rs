//! A step that a review talks about, and its point.

use super::cast::Cast;
use super::rivals::{Candidate, Field};
use super::{Fact, ReviewedStep};
use crate::board::{Color, Role};
use crate::render::{Ink, Picture};
use crate::rules::{Action, Phase, Step};
use crate::text::{Language, Localize, sentence};

/// A step that a review talks about. It describes itself, and has a [picture](Moment::picture).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// Why it was picked.
    pub kind: MomentKind,
    /// The step.
    pub step: ReviewedStep,
    /// Whether it is the one that decided the game.
    pub is_deciding: bool,
    /// The side that it calls "you".
    pub(super) reader: Option<Color>,
    /// For a throw, the action that was played with it.
    pub(super) played: Option<Action>,
    pub(super) cast: Cast,
}

/// Why a review talks about a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum MomentKind {
    /// The best action was found, where others were clearly worse.
    Find,
    /// Another action was clearly better, or would have won at once.
    Lesson,
    /// The throw was a lucky one, or a very unlucky one.
    Luck,
}

impl MomentKind {
    /// Its stable name: `find`, `lesson` or `luck`.
    pub const fn code(self) -> &'static str {
        ["find", "lesson", "luck"][self as usize]
    }
}

impl Moment {
    /// The number of steps after which to show the game: the dice are thrown, and the action is
    /// still to come.
    pub fn steps(&self) -> usize {
        self.step.index + usize::from(self.kind == MomentKind::Luck)
    }

    /// The action to point at: the one found, the better one, or the one that the throw allowed.
    pub fn action(&self) -> Option<Action> {
        match (self.kind, self.step.step) {
            (MomentKind::Find, Step::Action(found)) => Some(found),
            _ => self.played.or(self.step.best()),
        }
    }

    /// What a review writes above it, such as "Well played" or "The biggest moment".
    pub fn heading(&self, language: Language) -> String {
        match self.is_deciding {
            true => language.pick("The biggest moment", "O momento principal").into(),
            false => self.kind.describe(language).to_string(),
        }
    }

    /// The board at that moment, with the moment's words as the caption. The side called "you", or
    /// else the step's player, is at the bottom. A green arrow is [its action](Moment::action), and
    /// a red arrow is the worse action that was played.
    pub fn picture(&self, language: Language) -> Picture {
        let mut picture = Picture::new(&self.step.rolled()).board_only(true).targets(false);
        if let (MomentKind::Lesson, Step::Action(played)) = (self.kind, self.step.step) {
            picture = picture.action(played, Ink::Red);
            let at_risk = Lesson::of(&self.step).and_then(|it| it.risk?.square());
            picture = at_risk.into_iter().fold(picture, |it, square| it.mark(square, Ink::Red));
        }
        let picture = match self.action() {
            // An unlucky throw has no move to admire.
            _ if self.kind == MomentKind::Luck && self.step.verdict.swing() < 0.0 => {
                let square = match self.step.rolled().piece_to_place() {
                    Some(_) => self.played.and_then(Action::target),
                    None => what_was_missed(&self.step).and_then(|it| it.square()),
                };
                square.into_iter().fold(picture, |it, square| it.mark(square, Ink::Red))
            }
            Some(good) => picture.action(good, Ink::Green),
            None => picture,
        };
        let caption = format!("{} {}", self.describe(language), self.throw(language));
        picture
            .bottom(self.reader.unwrap_or(self.step.color))
            .language(language)
            .caption(caption.trim())
    }

    /// What the dice allowed, which a diagram alone does not show. It is empty for a placement.
    pub(super) fn throw(&self, language: Language) -> String {
        let Phase::Move(movement) = self.step.rolled().phase() else { return String::new() };
        let (sum, way) = (movement.sum(), movement.describe(language));
        sentence!(language, en: "The throw was {sum}: {way}.", pt: "Os dados deram {sum}: {way}.")
    }
}

/// What set a better action apart from the one played.
pub(super) struct Lesson {
    pub(super) better: Action,
    /// What the better action gains and the action played did not.
    pub(super) gains: Vec<Fact>,
    /// A risk that the action played took, and that the better action makes smaller.
    pub(super) risk: Option<Fact>,
    /// Whether the opponent's reply made that risk come true.
    pub(super) came_true: bool,
}

impl Lesson {
    /// The lesson of a step, or `None` unless the step is a choice that was clearly not the best.
    pub(super) fn of(step: &ReviewedStep) -> Option<Lesson> {
        let (Step::Action(played), Some(better), false) = (step.step, step.best(), step.is_good())
        else {
            return None;
        };
        let [own, other] = [played, better].map(|action| Candidate::new(&step.before, action));
        let risk = own.needless_risk(&other).filter(|_| !step.misses_a_win());
        let came_true = risk.zip(step.sequel).is_some_and(|(risk, reply)| match risk {
            Fact::Leaves(_, square, _) => reply.target() == Some(square),
            _ => {
                let arrives =
                    reply.target().is_some_and(|to| step.color.home_rank() & to.bit() != 0);
                risk.is_grave() && reply.origin() == risk.square() && arrives
            }
        });
        // There are words for one point: the risk or the gain, whichever weighs more. A risk that
        // came true or could lose the game is told in any case, and so is an obvious gain.
        let mut gains = other.reason(&[own]);
        let gain = gains.first().map_or(0, Fact::weight);
        let risk = risk.filter(|it| came_true || it.is_grave() || -it.weight() > gain);
        gains.retain(|it| risk.is_none() || it.is_obvious());
        // A danger that the better action only lessens must not sound as if it were gone.
        let is_like = |it: &&Fact| {
            risk.is_some_and(|risk| (it.code(), it.piece()) == (risk.code(), risk.piece()))
        };
        let left = other.facts.iter().filter(is_like).find_map(Fact::throws);
        gains.extend(left.filter(|_| gains.is_empty()).map(Fact::Safer));
        Some(Lesson { better, gains, risk, came_true })
    }
}

/// What sets a good choice apart from the clearly worse actions.
pub(super) fn merits(step: &ReviewedStep, played: Action) -> Vec<Fact> {
    let Field { chosen, worse, .. } = Field::new(&step.before, played);
    chosen.reason(&worse)
}

/// Why a throw was unlucky: a capture or a king's arrival that only other throws allowed, or a risk
/// of losing the game that no action of this throw removes. The weightiest of these is chosen.
pub(super) fn what_was_missed(step: &ReviewedStep) -> Option<Fact> {
    let (before, color, rolled) = (step.before, step.color, step.rolled());
    let all: Vec<_> =
        rolled.legal_actions().iter().filter_map(|it| rolled.explain(it).ok()).collect();
    let is_open = |square| rolled.legal_actions().iter().any(|it| it.target() == Some(square));
    let missed =
        before.pieces().filter(|&(square, piece)| piece.color != color && !is_open(square));
    let missed =
        missed.map(|(square, piece)| Fact::Threatens(piece, square, before.reach(color, square)));
    let arrival =
        before.running_king(color).map(|it| Fact::NearsFarRank(Role::King.of(color), it.1));
    let arrival =
        arrival.filter(|_| !all.iter().any(|it| matches!(it.facts(), [Fact::Wins(_), ..])));
    // The pieces that were in danger, and still are whatever is played.
    let stays = |risk: &Fact| {
        all.iter().all(|it| {
            it.facts().iter().any(|other| other.is_grave() && other.code() == risk.code())
        })
    };
    let stuck = all.first()?.facts().iter().copied().filter(|it| it.is_grave() && stays(it));
    missed
        .chain(arrival)
        .chain(stuck)
        .max_by_key(|it| it.weight().abs())
        .filter(|it| it.weight() != 0)
}
