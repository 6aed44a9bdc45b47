use super::Level;
use super::network::Network;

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

    /// A search with no budget, which drops no action below the root.
    pub fn thorough() -> Style<'static> {
        Style { nodes: u64::MAX, width: usize::MAX, ..Style::of(Level::MAX) }
    }
}
