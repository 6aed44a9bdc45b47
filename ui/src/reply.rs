//! What the script gets for each message.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::{Language, Session};

use crate::catalog::Catalog;
use crate::chess::Chess;
use crate::family::Family;
use crate::file::Entry;
use crate::home::Home;
use crate::pages::{Review, Sheet};
use crate::scene::Scene;
use crate::{Sentence, pick};

#[derive(Debug, Serialize, TS)]
pub struct Reply {
    /// The message that it answers, if any.
    id: Option<u64>,
    scene: Scene,
    pub(crate) game: GameState,
    family: Family,
    /// The playing child's place in the family.
    playing: usize,
    #[serde(flatten)]
    extra: Extra,
}

/// The game itself, which waits while the scene is a lesson's.
#[derive(Debug, Serialize, TS)]
pub(crate) struct GameState {
    /// Of the dice game, even if a game of chess is played in its place.
    pub(crate) record: String,
    pgn: Option<String>,
    is_under_way: bool,
    /// The id of the lesson whose game it is.
    lesson: Option<String>,
    has_earned_star: bool,
    has_others: bool,
}

impl Reply {
    pub(crate) fn new(
        id: Option<u64>,
        session: &Session,
        home: &Home,
        extra: Extra,
        language: Language,
    ) -> Reply {
        let (game, shelf) = (session.game(), &home.shelf);
        let lesson = shelf.lesson_of_game(session);
        let of_chess = |chess: &Chess| {
            let mut scene = chess.scene(Vec::new(), language);
            // How to mate a lone king stays in sight until it is done.
            if let Some(lesson) = lesson.filter(|_| chess.start.is_some() && !chess.earns_star())
                && scene.danger.is_none()
            {
                scene.advice = [&scene.advice, pick(&lesson.say, language)].join(" ").trim().into();
            }
            scene
        };
        let scene = shelf.lesson.as_ref().and_then(|it| it.scene(language));
        let scene = scene.or_else(|| shelf.chess.as_ref().map(of_chess));
        let is_under_way = !game.history().is_empty() && !game.is_over();
        Reply {
            id,
            scene: scene.unwrap_or_else(|| Scene::new(session, shelf.about(game), language)),
            game: GameState {
                // The session's tags may have no room in the game.
                record: session.save(false).unwrap_or_else(|_| game.clone()).to_record(),
                pgn: shelf.chess.as_ref().map(Chess::pgn),
                is_under_way: shelf.chess.as_ref().map_or(is_under_way, Chess::is_under_way),
                lesson: lesson.map(|it| it.id.clone()),
                has_earned_star: shelf.completed(session).is_some(),
                has_others: !shelf.games.is_empty() || shelf.is_waiting(session),
            },
            family: home.family.clone(),
            playing: home.place(),
            extra,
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
    pub(crate) family_file: Option<String>,
    pub(crate) is_family_opened: bool,
    /// The new name is this child's. Nothing has changed: first ask whether the two are one.
    pub(crate) namesake: Option<String>,
}

impl Extra {
    pub(crate) fn failed(why: impl ToString) -> Extra {
        Extra { failure: Some(why.to_string()), ..Extra::default() }
    }
}
