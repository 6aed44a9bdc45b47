//! The pieces that a new game starts with: the inventor's or a named start's, less a handicap.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use xadrez_sorte::rules::{STARTS, Setup};
use xadrez_sorte::{Color, Position, Square};

const INVENTORS: &str = "original";
/// The choice of chess without dice.
const CHESS: &str = "real_chess";

#[derive(Debug, Deserialize, Serialize, TS)]
pub(crate) struct Start {
    name: String,
    without: Vec<Square>,
}

pub(crate) fn all() -> impl Iterator<Item = (&'static str, Position)> {
    let named = STARTS.iter().filter_map(|&name| Some((name, name.parse().ok()?)));
    [(INVENTORS, Position::default())].into_iter().chain(named)
}

impl Start {
    pub(crate) fn chess() -> Start {
        Start { name: CHESS.into(), without: Vec::new() }
    }

    pub(crate) fn is_chess(&self) -> bool {
        self.name == CHESS
    }

    /// The choice that gives these pieces with the smallest handicap, or else the inventor's.
    pub(crate) fn of(position: &Position) -> Start {
        let holds_it = |(_, whole): &(&str, Position)| {
            position.pieces().all(|(square, piece)| whole.piece_at(square) == Some(piece))
                && Color::ALL.iter().all(|&it| whole.reserve(it) == position.reserve(it))
        };
        let choices = all().filter(holds_it).map(|(name, whole)| {
            let without =
                whole.pieces().map(|it| it.0).filter(|&it| position.piece_at(it).is_none());
            Start { name: name.into(), without: without.collect() }
        });
        choices
            .min_by_key(|it| it.without.len())
            .unwrap_or(Start { name: INVENTORS.into(), without: Vec::new() })
    }

    /// None if the handicap leaves a side no piece.
    pub(crate) fn position(&self) -> Option<Position> {
        let mut setup = Setup::from(all().find(|it| it.0 == self.name)?.1);
        self.without.iter().for_each(|&square| _ = setup.remove(square));
        setup.validate().ok().filter(|it| !it.is_over())
    }
}
