use super::Level;
use super::network::Network;

/// All the settings of a search, so that two searches can be played against each other.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    /// The evaluation.
    pub network: &'a Network,
    /// The most positions that one choice may look at.
    pub nodes: u64,
    /// Below the root, only this many of a throw's best actions are searched deeper, along with any
    /// that tie with the last of them.
    pub width: usize,
    /// At the root, an action is dropped once it is this far behind the best, in thousandths of a point.
    /// The first margin applies after searching one throw ahead, and the second after any deeper search.
    pub behind: [i32; 2],
    /// The search goes a throw deeper only if the budget has room for this many times what the
    /// remaining actions cost at the last depth.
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
