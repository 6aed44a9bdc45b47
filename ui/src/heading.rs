//! Who plays a game, and when.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::text::printable;
use xadrez_sorte::{Color, Level, Player, Session, View};

#[derive(Debug, Serialize, TS)]
pub(crate) struct Heading {
    white: Seat,
    black: Seat,
    date: Option<String>,
}

#[derive(Debug, Serialize, TS)]
struct Seat {
    name: Option<String>,
    is_person: bool,
    /// A bot, which is a host's own program, has none.
    level: Option<Level>,
}

impl Heading {
    pub(crate) fn new(session: &Session, view: &View) -> Heading {
        let names = view.names.clone().map(Option::unwrap_or_default);
        let date = session.game().tag("Date").unwrap_or_default();
        Heading::of(&names, Color::ALL.map(|it| session.player(it)), date)
    }

    pub(crate) fn of(names: &[String; 2], players: [Player; 2], date: &str) -> Heading {
        let [white, black] = [0, 1].map(|at| Seat {
            name: Some(names[at].clone()).filter(|it| !it.is_empty()),
            is_person: players[at] == Player::Person,
            level: players[at].level(),
        });
        let date = String::from_iter(date.trim().chars().take(40));
        let date = date.contains(char::is_alphanumeric).then(|| printable(&date).to_string());
        Heading { white, black, date }
    }
}
