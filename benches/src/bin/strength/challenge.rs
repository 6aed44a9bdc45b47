//! Today's level 5, or a change to it, against the reference one.

use std::path::PathBuf;

use xadrez_sorte::Level;
use xadrez_sorte::training::{Network, Style};
use xadrez_sorte_trainer::arena::{Tally, one_throw, reference};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The most games to play
    games: usize,
    /// Play all the games, because stopping once the result is clear exaggerates it
    #[arg(long)]
    all: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Other weights for the challenger
    #[arg(long)]
    network: Option<PathBuf>,
    /// Other weights for the opponent
    #[arg(long)]
    against: Option<PathBuf>,
    /// Both look one throw ahead, which compares networks quickly
    #[arg(long)]
    one_throw: bool,
    /// Another search for the challenger, as in `Style`: NODES WIDTH BEHIND BEHIND GROWTH
    #[arg(long, num_args = 5)]
    search: Option<Vec<i32>>,
}

pub(crate) fn report(options: Options) {
    let read = |path| Network::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let networks = [options.network, options.against].map(|path| path.map(read));
    let mut players = [Style::of(Level::MAX), reference()];
    if let Some(&[nodes, width, first, later, growth]) = options.search.as_deref() {
        let (nodes, width, growth) = (nodes as u64, width.max(1) as usize, growth as u64);
        players[0] = Style { nodes, width, behind: [first, later], growth, ..players[0] };
    }
    for (player, network) in players.iter_mut().zip(&networks) {
        player.network = network.as_ref().unwrap_or(player.network);
    }
    let (players, level) = if options.one_throw {
        (players.map(one_throw), Level::RANDOM)
    } else {
        (players, Level::MAX)
    };
    let mut tally = Tally::default();
    while tally.games() < options.games && (options.all || !tally.is_clear()) {
        tally.play_round(players, options.seed, level);
        eprint!("\r{tally} ");
    }
    println!("\r{tally}");
}
