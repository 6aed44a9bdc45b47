use super::Level;
use super::endings::Endings;
use super::network::{Network, points};
use super::search::{Search, luck};
use crate::dice::Sum;
use crate::rules::{Action, Position};

/// All the settings of a search, so that the trainer can search with weights of its own.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    /// The evaluation.
    pub network: &'a Network,
    /// The exact scores, which come before the network's.
    pub endings: Endings<'a>,
    /// The search gives up once it has looked at this many positions.
    pub nodes: u64,
    /// How many throws to look ahead. Without it, the search looks as far as `nodes` allows.
    pub depth: Option<u8>,
}

impl Style<'static> {
    /// A level's search.
    pub fn of(level: Level) -> Style<'static> {
        let (network, nodes) = (Network::shipped(), level.nodes());
        Style { network, endings: Endings::SHIPPED, nodes, depth: None }
    }

    /// A search with no budget.
    pub fn unlimited() -> Style<'static> {
        Style { nodes: u64::MAX, ..Style::of(Level::MAX) }
    }
}

impl Style<'_> {
    /// The same weights, looking exactly this many throws ahead.
    #[must_use]
    pub fn ahead(self, depth: u8) -> Self {
        Style { nodes: u64::MAX, depth: Some(depth), ..self }
    }

    /// Every legal action with its expected score, best first.
    pub fn rank(self, position: &Position) -> Vec<(Action, f64)> {
        let ranking = Search::new(self, &mut || false).rank(position, position.legal_actions());
        ranking.into_iter().map(|(action, score)| (action, points(score))).collect()
    }

    /// The expected score of the side to act.
    pub fn evaluate(self, position: &Position) -> f64 {
        points(Search::new(self, &mut || false).evaluate(position))
    }

    /// What a throw is worth to the side that is about to make it, less the mean over all 36.
    pub fn luck(self, position: &Position, thrown: Sum) -> f64 {
        let scores = Search::new(self.ahead(0), &mut || false).by_sum(position, 0);
        luck(&scores.expect("nothing stops this search"), thrown)
    }
}
