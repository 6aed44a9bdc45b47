//! What has just happened, for the script to give a motion and a sound.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::board::Piece;
use xadrez_sorte::game::Event;
use xadrez_sorte::session::Promotion;
use xadrez_sorte::{Square, View};

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Cue {
    Throw,
    Move { from: Square, square: Square },
    Capture { piece: Piece, square: Square },
    Place { square: Square },
    Pass,
    Arrival,
    Promotion { piece: Piece },
    Win,
    Loss,
    Solved,
    Missed,
}

/// Someone has won, and not the computer against the only person.
pub(crate) fn is_won(view: &View) -> bool {
    view.outcome.and_then(|it| it.winner()).is_some_and(|it| view.viewer.side() != Some(!it))
}

impl Cue {
    pub(crate) fn of(event: &Event, is_won: bool) -> Option<Cue> {
        Some(match *event {
            Event::Threw { .. } | Event::RolledOff { .. } => Cue::Throw,
            Event::Moved { from, to, .. } => Cue::Move { from, square: to },
            Event::Captured { piece, square } => Cue::Capture { piece, square },
            Event::Placed { square, .. } => Cue::Place { square },
            Event::TurnLost { .. } => Cue::Pass,
            Event::GameOver(_) if is_won => Cue::Win,
            Event::GameOver(_) => Cue::Loss,
            _ => return None,
        })
    }
}

pub(crate) fn cues(view: &View) -> Vec<Cue> {
    let promotion = match view.to_place {
        Some(piece) => Some(Cue::Promotion { piece }),
        None => (view.promotion == Some(Promotion::Due)).then_some(Cue::Arrival),
    };
    let promotion = promotion.filter(|_| !view.events.is_empty());
    // A capture is heard after its move.
    let mut events = view.events.clone();
    events.sort_by_key(|it| !matches!(it, Event::Moved { .. }));
    events.iter().filter_map(|it| Cue::of(it, is_won(view))).chain(promotion).collect()
}
