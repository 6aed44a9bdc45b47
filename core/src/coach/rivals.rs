//! What sets an action apart from the others.

use super::Fact;
use super::effects::{facts, gains_by_arriving};
use crate::engine::style::Style;
use crate::rules::{Action, Phase, Position, throws_where};

/// An action with less of a [lead] than this is about as good as the other.
pub(super) const CLEAR: f64 = 0.015;

/// A difference of less weight than this is too slight to be a reason.
const SLIGHT: i32 = 3;

/// If a promotion fails on fewer throws than this, the pawn will almost surely leave the board at
/// once, so the danger to it is not told.
const RARE: u8 = 6;

/// How far `score` is ahead of `other` in log odds, scaled to match the plain difference in an even
/// game. Going from 0.96 to 0.98 halves the chance of losing, so it is a lead of 0.18, not 0.02.
pub(super) fn lead(score: f64, other: f64) -> f64 {
    let log_odds = |score: f64| (1.0 / (1.0 - score.clamp(0.005, 0.995)) - 1.0).ln();
    (log_odds(score) - log_odds(other)) / 4.0
}

/// A legal action with all that can be said of it.
pub(super) struct Candidate {
    pub(super) action: Action,
    pub(super) facts: Vec<Fact>,
    /// Whether it leaves the side with one piece, whose capture would lose the game.
    is_last: bool,
}

impl Candidate {
    pub(super) fn new(position: &Position, action: Action) -> Candidate {
        let (mut facts, after) = (facts(position, action), position.played(action));
        let color = position.turn();
        let is_last =
            after.board.side(color).count_ones() == 1 && after.phase() != Phase::PlacePawn;
        let failures = throws_where(|sum| !after.can_promote_to(sum.promotion().of(color)));
        let is_leaving =
            facts.contains(&Fact::Promotes) && after.turn() == color && failures < RARE && !is_last;
        facts.retain(|fact| match *fact {
            // The dice chose the piece to place, so it is no merit of the action.
            Fact::Places(_) => false,
            Fact::Leaves(_, square, _) | Fact::Covers(_, square, _) => {
                !is_leaving || Some(square) != action.target()
            }
            // A pawn that cannot be promoted gains nothing by running.
            Fact::NearsFarRank(piece, _) | Fact::Advances(piece) => {
                gains_by_arriving(&after, piece)
            }
            _ => true,
        });
        Candidate { action, facts, is_last }
    }

    /// The total weight of the risks after the action: the pieces that can be captured, and an
    /// enemy king that can reach its far rank.
    fn danger(&self) -> i32 {
        let risks = self.facts.iter().filter(|it| matches!(it, Fact::Leaves(..)) || it.is_grave());
        -risks.map(Fact::weight).sum::<i32>()
    }

    fn is_out_of_reach(&self) -> bool {
        !self.facts.iter().any(|it| matches!(it, Fact::Leaves(..)))
    }

    /// The risk to the piece that acted.
    pub(super) fn own_risk(&self) -> Option<Fact> {
        let is_own =
            |it: &Fact| matches!(it, Fact::Leaves(..)) && it.square() == self.action.target();
        self.facts.iter().copied().find(is_own)
    }

    /// The weightiest way to lose the game on the next throw.
    pub(super) fn grave_risk(&self) -> Option<Fact> {
        let loses = |it: &Fact| it.is_grave() || (self.is_last && matches!(it, Fact::Leaves(..)));
        self.facts.iter().copied().find(loses)
    }

    /// Its weightiest risk that a better action makes clearly smaller.
    pub(super) fn needless_risk(&self, better: &Candidate) -> Option<Fact> {
        self.facts.iter().copied().find(|&risk| {
            let is_no_swap = matches!(risk, Fact::LetsRun(..)) || self.danger() > better.danger();
            is_no_swap && -risk.weight() >= better.strength(risk) + 3 * SLIGHT
        })
    }

    /// The weight, without its sign, of the action's strongest fact on the same topic as `like`.
    fn strength(&self, like: Fact) -> i32 {
        let alike = self.facts.iter().filter(|&&it| topic(it) == topic(like));
        alike.map(|it| it.weight().abs()).max().unwrap_or(0)
    }

    /// By how much this fact puts the action ahead of a rival. It is 0 if the fact's sentence would
    /// also be true of the rival, or if the difference is slight.
    pub(super) fn edge(&self, fact: Fact, rival: &Candidate) -> i32 {
        // Most sentences give no number of throws, so they fit a weaker rival too.
        let fits = |other: &Fact| match (fact, *other) {
            (Fact::Saves(piece, .., left), Fact::Saves(same, .., also_left))
            | (Fact::Stops(piece, .., left), Fact::Stops(same, .., also_left)) => {
                piece == same && (left > 0 || also_left == 0)
            }
            (Fact::NearsFarRank(..), _) => false,
            _ => fact.code() == other.code() && fact.piece() == other.piece(),
        };
        let edge = match fact {
            _ if rival.facts.iter().any(fits) => 0,
            Fact::Safe(..) if rival.own_risk().is_none() => 0,
            Fact::Safer(_) if rival.is_out_of_reach() => 0,
            Fact::Safe(..) | Fact::Safer(_) => rival.danger() - self.danger(),
            _ => fact.weight() - rival.strength(fact),
        };
        if edge < SLIGHT { 0 } else { edge }
    }

    /// The gain that puts the action furthest ahead of these worse ones, if any does. With none to
    /// compare, it is the weightiest gain. It is one fact, or a fork's two.
    pub(super) fn reason(&self, worse: &[Candidate]) -> Vec<Fact> {
        // An obvious gain comes first, and otherwise the one that fits the fewest of them.
        let merit = |fact: Fact| {
            let edges = worse.iter().map(|rival| self.edge(fact, rival)).filter(|&it| it > 0);
            let total = if worse.is_empty() { fact.weight() } else { edges.clone().sum() };
            (total > 0).then(|| (fact.is_obvious(), edges.count(), total))
        };
        let gains =
            self.facts.iter().copied().filter(|&it| it.weight() >= 0 && merit(it).is_some());
        match gains.rev().max_by_key(|&it| merit(it)) {
            Some(Fact::Forks(..)) => {
                self.facts.iter().copied().filter(|it| matches!(it, Fact::Forks(..))).collect()
            }
            best => Vec::from_iter(best),
        }
    }
}

/// Facts on one topic are compared with each other.
fn topic(fact: Fact) -> &'static str {
    match fact {
        Fact::Captures(_) | Fact::Trades(_) => "capture",
        Fact::Threatens(..) | Fact::Checks(..) | Fact::Forks(..) | Fact::OpensLine(..) => "attack",
        Fact::Covers(..) | Fact::Guards(..) => "cover",
        Fact::NearsFarRank(..) | Fact::Advances(_) | Fact::Promotes => "progress",
        _ => fact.code(),
    }
}

/// A legal action beside all the others, each judged one throw ahead.
pub(super) struct Field {
    pub(super) chosen: Candidate,
    /// Those that are clearly worse.
    pub(super) worse: Vec<Candidate>,
    /// Whether none is clearly worse or clearly better.
    is_level: bool,
}

impl Field {
    pub(super) fn new(position: &Position, action: Action) -> Field {
        let ranking = Style::unlimited().ahead(1).rank(position);
        let own = ranking.iter().find(|it| it.0 == action).map_or(0.5, |it| it.1);
        let (mut chosen, mut worse) = (Candidate::new(position, action), Vec::new());
        for &(other, score) in ranking.iter().filter(|it| it.0 != action) {
            let rival = Candidate::new(position, other);
            // "Closer to the other end" is no reason beside a move that gets closer still.
            chosen.facts.retain(|&it| {
                !matches!(it, Fact::Advances(_) | Fact::NearsFarRank(..))
                    || rival.strength(it) <= it.weight()
            });
            worse.extend((lead(own, score) >= CLEAR).then_some(rival));
        }
        // A piece that is still to be placed might change the danger.
        let is_safe = chosen.is_out_of_reach() && position.played(action).turn() != position.turn();
        chosen.facts.extend(is_safe.then_some(Fact::Safer(0)));
        Field { chosen, worse, is_level: ranking.iter().all(|it| lead(own, it.1).abs() < CLEAR) }
    }

    /// The one reason to play the chosen action, if there is one that can be said.
    pub(super) fn reason(&self) -> Vec<Fact> {
        match self.chosen.reason(&self.worse) {
            win if matches!(win[..], [Fact::Wins(_)]) => win,
            _ if self.chosen.facts.contains(&Fact::Forced) => vec![Fact::Forced],
            none if none.is_empty() && self.is_level => vec![Fact::AllAsGood],
            reason => reason,
        }
    }
}
