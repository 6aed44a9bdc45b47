//! The games that were left for another, so that none is lost.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::{Deserialize, Serialize};
use xadrez_sorte::{Game, Language, Session};

use crate::Sentence;
use crate::attempt::Attempt;
use crate::file::{Entry, entry};
use crate::scene::Background;

/// The most games on the shelf. `words.js` has the same number, in the note under the list.
const MOST_GAMES: usize = 100;

/// What the board remembers besides its session. The page stores it, so it only ever gains fields.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Shelf {
    /// Serialised sessions, the latest first. They are read only when they are needed.
    games: Vec<String>,
    /// If the present game came from a file: the hash of its [`play`] there, and what was wrong.
    opened: Option<(u64, Option<Sentence>)>,
    /// The hash of that game's whole record, names and comments too.
    opened_record: Option<u64>,
    /// The lesson that is shown in the game's place.
    pub(crate) lesson: Option<Attempt>,
}

impl Shelf {
    /// Keeps a session's game, unless it has not begun or is unchanged since it was opened from a file. A
    /// full shelf drops its oldest finished game, or else its oldest. Returns whether the game was kept.
    ///
    /// Another game is about to be shown, so any lesson ends, and the file is forgotten.
    pub fn put_aside(&mut self, session: &Session) -> bool {
        let kept = serde_json::to_string(session).ok().filter(|_| self.is_own(session));
        (self.lesson, self.opened, self.opened_record) = (None, None, None);
        let Some(kept) = kept else { return false };
        // A game replaces an equal game on the shelf, unless both were undone to their start: those
        // may differ in what can be redone.
        let is_same = |it: Session| it.game() == session.game() && !it.game().history().is_empty();
        self.games.retain(|it| !read(it).is_some_and(is_same));
        if self.games.len() >= MOST_GAMES {
            let is_spare = |text: &String| read(text).is_none_or(|it| it.game().is_over());
            self.games.remove(self.games.iter().rposition(is_spare).unwrap_or(MOST_GAMES - 1));
        }
        self.games.insert(0, kept);
        true
    }

    /// Puts another shelf's games after these.
    pub(crate) fn take_in(&mut self, mut other: Shelf) {
        other.games.retain(|it| !self.games.contains(it));
        self.games.extend(other.games);
    }

    pub(crate) fn take(&mut self, place: usize) -> Option<Session> {
        let mut session = read(self.games.get(place)?)?;
        self.games.remove(place);
        session.look_at(None);
        session.put_down();
        Some(session)
    }

    /// The place of the latest game that `is_wanted` accepts.
    pub(crate) fn find(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<usize> {
        self.games.iter().position(|it| read(it).is_some_and(|it| is_wanted(it.game())))
    }

    pub(crate) fn list(&self) -> Vec<Entry> {
        let sessions = self.games.iter().enumerate().filter_map(|(at, it)| Some((at, read(it)?)));
        sessions.map(|(place, session)| entry(place, session, None)).collect()
    }

    pub(crate) fn note_opened(&mut self, game: &Game, mistake: Option<Sentence>) {
        self.opened = Some((play(game), mistake));
        self.opened_record = Some(hash(game.to_record()));
    }

    pub(crate) fn about(&self, game: &Game) -> Background<'_> {
        let opened = self.opened.as_ref().filter(|it| it.0 == play(game));
        Background {
            has_other_games: !self.games.is_empty(),
            is_as_opened: opened.is_some() && self.opened_record == Some(hash(game.to_record())),
            mistake: opened.and_then(|it| it.1.as_ref()),
        }
    }

    pub(crate) fn is_in_progress(&self, session: &Session) -> bool {
        self.is_own(session) && !session.game().is_over()
    }

    /// Whether the game is worth keeping: it has a step or something to redo, and is not just as
    /// its file had it.
    fn is_own(&self, session: &Session) -> bool {
        let game = session.game();
        (!game.history().is_empty() || session.view(Language::English).can_redo)
            && !self.about(game).is_as_opened
    }
}

fn read(session: &str) -> Option<Session> {
    serde_json::from_str(session).ok()
}

fn play(game: &Game) -> u64 {
    hash((game.start(), game.history(), game.outcome()))
}

/// It may change with the Rust version. An opened game is then no longer recognised, and is merely
/// put on the shelf like any other.
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
