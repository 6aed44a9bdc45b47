//! What the script gets for each message.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::Session;

use crate::Sentence;
use crate::catalog::Catalog;
use crate::file::Entry;
use crate::lesson::Lesson;
use crate::pages::{Review, Sheet};
use crate::scene::Scene;

#[derive(Debug, Serialize, TS)]
pub struct Reply {
    /// The message that it answers, if any.
    pub(crate) id: Option<u64>,
    pub(crate) scene: Scene,
    pub(crate) game: GameState,
    #[serde(flatten)]
    pub(crate) extra: Extra,
}

/// The game itself, which waits while the scene is a lesson's.
#[derive(Debug, Serialize, TS)]
pub(crate) struct GameState {
    pub(crate) record: String,
    is_under_way: bool,
    /// If it is a lesson's short game: the ids of that lesson and of the child who plays it.
    lesson: Option<&'static str>,
    child: Option<String>,
}

impl GameState {
    pub(crate) fn of(session: &Session) -> GameState {
        let game = session.game();
        let (lesson, child) = Lesson::of_game(game).map(|(it, by)| (&*it.id, by.into())).unzip();
        GameState {
            // The session's tags may have no room in the game.
            record: session.save(false).unwrap_or_else(|_| game.clone()).to_record(),
            is_under_way: !game.history().is_empty() && !game.is_over(),
            lesson,
            child,
        }
    }
}

/// What a command brings besides the scene.
#[derive(Debug, Default, Serialize, TS)]
pub(crate) struct Extra {
    pub(crate) failure: Option<String>,
    /// No new game was started: first ask the person whether to leave the one in progress.
    pub(crate) is_in_progress: bool,
    pub(crate) is_put_aside: bool,
    pub(crate) unopened: Option<Sentence>,
    /// The games of a file.
    pub(crate) games: Option<Vec<Entry>>,
    pub(crate) shelf: Option<Vec<Entry>>,
    pub(crate) review: Option<Review>,
    pub(crate) catalog: Option<Catalog>,
    pub(crate) sheet: Option<Sheet>,
}

impl Extra {
    pub(crate) fn failed(why: impl ToString) -> Extra {
        Extra { failure: Some(why.to_string()), ..Extra::default() }
    }
}
