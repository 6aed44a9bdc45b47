//! What sets an action apart from the others.

use super::Fact;
use super::effects::{facts, gains_by_arriving};
use crate::board::{Color, Role};
use crate::engine::network::points;
use crate::engine::search::Search;
use crate::engine::style::Style;
use crate::rules::{Action, Phase, Position, throws_where};

/// An action with less of a [lead] than this is about as good as the other.
pub(super) const CLEAR: f64 = 0.015;

/// A fact of this weight is worth telling even beside another. It is the weight of a pawn that 6 of
/// the 36 throws capture.
pub(super) const SERIOUS: i32 = 18;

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

/// Whether the side that has just acted is left with one piece, whose capture would lose the game.
pub(super) fn has_one_piece(position: &Position, color: Color) -> bool {
    position.board.side(color).count_ones() == 1 && position.phase() != Phase::PlacePawn
}

/// A legal action with all that can be said of it.
pub(super) struct Candidate {
    pub(super) action: Action,
    facts: Vec<Fact>,
    /// The throws on which the opponent can then capture.
    exposure: u8,
}

impl Candidate {
    pub(super) fn new(position: &Position, action: Action) -> Candidate {
        let (mut facts, after) = (facts(position, action), position.played(action));
        let color = position.turn();
        let failures = throws_where(|sum| !after.can_promote_to(sum.promotion().of(color)));
        let is_leaving = facts.contains(&Fact::Promotes)
            && after.turn() == color
            && failures < RARE
            && !has_one_piece(&after, color);
        facts.retain(|fact| match *fact {
            // The dice chose the piece to place, so it is no merit of the action.
            Fact::Places(_) => false,
            Fact::Leaves(_, square, _) | Fact::Guards(_, square, _) => {
                !is_leaving || Some(square) != action.target()
            }
            // A pawn that cannot be promoted gains nothing by running.
            Fact::NearsFarRank(piece, _) | Fact::Advances(piece) => {
                gains_by_arriving(&after, piece)
            }
            _ => true,
        });
        let (targets, own) = (after.targets_by_sum(!color), after.board.side(color));
        let exposure = throws_where(|sum| targets[sum.movement() as usize] & own != 0);
        Candidate { action, facts, exposure }
    }

    /// The total weight of the risks after the action: the pieces that can be captured, and an
    /// enemy king that can reach its far rank.
    fn danger(&self) -> i32 {
        let risks = self.facts.iter().filter(|it| matches!(it, Fact::Leaves(..)) || it.is_grave());
        -risks.map(Fact::weight).sum::<i32>()
    }

    /// The risk to the piece that acted.
    fn own_risk(&self) -> Option<Fact> {
        let is_own =
            |it: &Fact| matches!(it, Fact::Leaves(..)) && it.square() == self.action.target();
        self.facts.iter().copied().find(is_own)
    }

    /// The risk to the piece that is most in danger.
    pub(super) fn greatest_risk(&self) -> Option<Fact> {
        self.facts.iter().copied().find(|it| matches!(it, Fact::Leaves(..)))
    }

    /// The weight, without its sign, of the action's strongest fact on the same topic as `like`.
    fn strength(&self, like: Fact) -> i32 {
        let alike = self.facts.iter().filter(|&&it| topic(it) == topic(like));
        alike.map(|it| it.weight().abs()).max().unwrap_or(0)
    }

    /// By how much this fact puts the action ahead of a rival. It is 0 if the fact's sentence would
    /// also be true of the rival, or if the difference is slight.
    fn edge(&self, fact: Fact, rival: &Candidate) -> i32 {
        let fits = |other: &Fact| match (fact, *other) {
            // The sentences for these facts give no number of throws, so they fit a weaker rival too.
            (Fact::Forks(..), Fact::Forks(..)) | (Fact::Guards(..), Fact::Guards(..)) => true,
            (Fact::Saves(piece, .., left), Fact::Saves(same, .., also_left))
            | (Fact::Stops(piece, .., left), Fact::Stops(same, .., also_left)) => {
                piece == same && (left > 0 || also_left == 0)
            }
            _ => false,
        };
        let edge = match fact {
            _ if rival.facts.iter().any(fits) => 0,
            Fact::Safe(..) if rival.own_risk().is_none() => 0,
            Fact::Safer(_) if rival.exposure == self.exposure => 0,
            Fact::Safe(..) | Fact::Safer(_) => rival.danger() - self.danger(),
            _ => fact.weight() - rival.strength(fact),
        };
        if edge < SLIGHT { 0 } else { edge }
    }

    /// Whether at least one of the facts in `told` puts the action ahead of the rival.
    pub(super) fn is_apart(&self, told: &[Fact], rival: &Candidate) -> bool {
        told.iter().any(|&fact| self.edge(fact, rival) > 0)
    }

    /// The obvious gains, which are always told: the end of the game, a capture, a promotion, or an
    /// enemy king stopped.
    fn headline(&self) -> Vec<Fact> {
        let first = self.facts.iter().copied().filter(|fact| match fact {
            Fact::Stops(piece, ..) => piece.role == Role::King,
            _ => matches!(
                fact,
                Fact::Wins(_)
                    | Fact::Draws
                    | Fact::Captures(_)
                    | Fact::Promotes
                    | Fact::BringsPawnBack
            ),
        });
        let is_end = matches!(self.facts.first(), Some(Fact::Wins(_) | Fact::Draws));
        first.take(if is_end { 1 } else { 2 }).collect()
    }

    /// The headline, and then the facts that put the action furthest ahead of these rivals. Facts are
    /// added until the action is ahead of every rival, no fact helps, or there are `most` reasons.
    pub(super) fn reasons(&self, rivals: &[Candidate], most: usize) -> Vec<Fact> {
        let (mut told, mut left) = (self.headline(), Vec::from_iter(rivals));
        loop {
            left.retain(|rival| !self.is_apart(&told, rival));
            let is_new = |fact: &Fact| {
                fact.weight() >= 0 && told.iter().all(|&it| topic(it) != topic(*fact))
            };
            let merit = |fact: Fact| {
                let edges = left.iter().map(|rival| self.edge(fact, rival)).filter(|&it| it > 0);
                // The first reason goes by its total edge. A later reason goes first by how many of
                // the remaining rivals it beats.
                (if told.is_empty() { 0 } else { edges.clone().count() }, edges.sum::<i32>())
            };
            let next = self.facts.iter().copied().filter(is_new).rev().max_by_key(|&it| merit(it));
            match next.filter(|&it| merit(it).1 > 0 && told.len() < most) {
                Some(fact) => told.push(fact),
                None => return self.with_whole_forks(told),
            }
        }
    }

    /// Its one or two weightiest gains, whatever the other actions do.
    pub(super) fn gains(&self) -> Vec<Fact> {
        let mut told = self.headline();
        let is_end = matches!(told[..], [Fact::Wins(_) | Fact::Draws]);
        for &fact in self.facts.iter().filter(|_| !is_end) {
            let least = [1, SERIOUS, i32::MAX][told.len()];
            if fact.weight() >= least && told.iter().all(|&it| topic(it) != topic(fact)) {
                told.push(fact);
            }
        }
        self.with_whole_forks(told)
    }

    /// Replaces a `Forks` fact with both facts of the fork, one for each piece attacked.
    fn with_whole_forks(&self, told: Vec<Fact>) -> Vec<Fact> {
        let is_fork = |it: &Fact| matches!(it, Fact::Forks(..));
        let whole = |fact| match is_fork(&fact) {
            true => self.facts.iter().copied().filter(is_fork).collect(),
            false => vec![fact],
        };
        told.into_iter().flat_map(whole).collect()
    }

    /// The risks that must follow any praise: those of losing the game to a king's capture or
    /// arrival, or else the risk to the piece that acted.
    pub(super) fn warnings(&self) -> Vec<Fact> {
        let grave: Vec<_> = self.facts.iter().copied().filter(Fact::is_grave).collect();
        if grave.is_empty() { Vec::from_iter(self.own_risk()) } else { grave }
    }

    /// Its weightiest risk that a better action makes clearly smaller.
    pub(super) fn needless_risk(&self, better: &Candidate) -> Option<Fact> {
        self.facts.iter().copied().find(|&risk| {
            let is_no_swap = matches!(risk, Fact::LetsRun(..)) || self.danger() > better.danger();
            is_no_swap && -risk.weight() >= better.strength(risk) + 3 * SLIGHT
        })
    }
}

/// Facts on one topic are compared with each other, and only one of them is told.
fn topic(fact: Fact) -> &'static str {
    match fact {
        Fact::Threatens(..) | Fact::Forks(..) | Fact::OpensLine(..) => "attack",
        Fact::NearsFarRank(..) | Fact::Advances(_) | Fact::Promotes => "progress",
        Fact::Safe(..) | Fact::Safer(_) => "safety",
        _ => fact.code(),
    }
}

/// A legal action beside all the others, each judged one throw ahead.
pub(super) struct Field {
    pub(super) chosen: Candidate,
    /// Those that are clearly worse.
    pub(super) worse: Vec<Candidate>,
    /// Those that are about as good.
    pub(super) alike: Vec<Candidate>,
}

impl Field {
    pub(super) fn new(position: &Position, action: Action) -> Field {
        let never = &mut || false;
        let search = &mut Search::new(Style::unlimited(), never);
        let ranking = search.rank_at(position, position.legal_actions(), 1).unwrap_or_default();
        let own = ranking.iter().find(|it| it.0 == action).map_or(0.5, |it| points(it.1));
        let mut chosen = Candidate::new(position, action);
        let (mut worse, mut alike) = (Vec::new(), Vec::new());
        // A piece that is still to be placed might change the danger.
        let mut is_safest = position.played(action).turn() != position.turn();
        for &(other, score) in ranking.iter().filter(|it| it.0 != action) {
            let (rival, lead) = (Candidate::new(position, other), lead(own, points(score)));
            is_safest &= rival.exposure >= chosen.exposure;
            is_safest &= lead < CLEAR || rival.danger() >= chosen.danger();
            // "Closer to the other end" is no reason beside a move that gets closer still.
            chosen.facts.retain(|&it| {
                !matches!(it, Fact::Advances(_) | Fact::NearsFarRank(..))
                    || rival.strength(it) <= it.weight()
            });
            if lead >= CLEAR {
                worse.push(rival);
            } else if lead > -CLEAR {
                alike.push(rival);
            }
        }
        chosen.facts.extend(is_safest.then_some(Fact::Safer(chosen.exposure)));
        Field { chosen, worse, alike }
    }
}
