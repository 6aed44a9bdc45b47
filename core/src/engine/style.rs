use super::Level;
use super::network::{Network, points};
use super::root::{find_best, first_glance};
use super::search::{EVERYTHING, Search};
use crate::rules::{Action, Position};

/// All that tells one search from another, so that two can be played against each other.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    /// The evaluation.
    pub network: &'a Network,
    /// The most positions that one choice may look at.
    pub nodes: u64,
    /// Below the root, only this many of a throw's actions are searched on, and any that tie.
    pub width: usize,
    /// At the root, an action is dropped once it is this far behind, in thousandths of a point:
    /// after one throw, and after more.
    pub behind: [i32; 2],
    /// Another throw is looked at only if there is room for this many times the cost of the last.
    pub growth: u64,
}

impl Style<'static> {
    /// A level's search.
    pub fn of(level: Level) -> Style<'static> {
        let (network, nodes) = (Network::shipped(), level.nodes());
        Style { network, nodes, width: 2, behind: [30, 12], growth: 12 }
    }

    /// A search that passes over nothing.
    pub fn thorough() -> Style<'static> {
        Style { nodes: u64::MAX, width: usize::MAX, ..Style::of(Level::MAX) }
    }
}

impl Style<'_> {
    /// Its choice, overlooking nothing.
    pub fn choose(self, position: &Position) -> Option<Action> {
        let mut ranking = first_glance(self, position, position.legal_actions());
        find_best(&mut Search::new(self, &mut || false), position, &mut ranking);
        ranking.first().map(|best| best.0)
    }

    /// The expected score of the side to act, this many throws ahead.
    pub fn evaluate(self, position: &Position, throws: u8) -> f64 {
        let unlimited = Style { nodes: u64::MAX, ..self };
        let score = Search::new(unlimited, &mut || false).score(position, throws, EVERYTHING);
        points(score.unwrap_or_default())
    }
}
