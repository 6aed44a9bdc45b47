//! Other weights, or another depth, against today's level 5.

use std::path::PathBuf;

use xadrez_sorte::Level;
use xadrez_sorte::training::{Network, Style};
use xadrez_sorte_trainer::arena::{Tally, starts};

use crate::duel_from;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many games to play from each start
    games: u64,
    /// Other weights for the challenger
    #[arg(long)]
    network: Option<PathBuf>,
    /// How many throws the challenger looks ahead
    #[arg(long)]
    depth: Option<u8>,
}

pub(crate) fn report(Options { games, network, depth }: Options) {
    let network = network.map(|path| Network::from_bytes(&std::fs::read(path).unwrap()).unwrap());
    let shipped = Style::of(Level::MAX);
    let challenger = Style { network: network.as_ref().unwrap_or(shipped.network), ..shipped };
    let styles = [depth.map_or(challenger, |depth| challenger.ahead(depth)), shipped];
    for (name, start) in starts() {
        println!("{name}: {}", Tally::of_styles(&duel_from(start, [Level::MAX; 2]), games, styles));
    }
}
