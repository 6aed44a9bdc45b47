//! One child's games that were left for another, so that none is lost, and what is shown in the
//! dice game's place.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xadrez_sorte::{Color, Game, Language, Session};

use crate::attempt::Attempt;
use crate::chess::Chess;
use crate::family::Child;
use crate::file::{Entry, chess_entry, entry};
use crate::lesson::Lesson;
use crate::scene::Background;
use crate::{Sentence, hash, read, write};

/// The most games on the shelf. `words.js` has the same number, in the note under the list.
const MOST_GAMES: usize = 100;

/// The page and a family's file store it, so it only ever gains fields.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Shelf {
    /// Serialised sessions and games of chess, the latest first. They are read only when needed.
    pub(crate) games: Vec<String>,
    /// If the present game came from a file: the hash of its [`play`] there, and what was wrong.
    pub(crate) opened: Option<(u64, Option<Sentence>)>,
    /// The hash of that game's whole record, names and comments too.
    pub(crate) opened_record: Option<u64>,
    /// The lesson or the puzzle that is shown in the game's place.
    pub(crate) lesson: Option<Attempt>,
    /// The game of chess that is played while the dice game waits.
    pub(crate) chess: Option<Chess>,
    /// The serialised session and the language, while another child plays.
    pub(crate) left: Option<String>,
    pub(crate) language: Option<Language>,
    /// The hashes of the missed chances that were solved or skipped, and of the games that have no more.
    pub(crate) practised: BTreeSet<u64>,
}

impl Shelf {
    /// Keeps a session's game, unless it has not begun or is unchanged since it was opened from a
    /// file. Returns whether the game was kept.
    ///
    /// Another dice game is about to be shown, so any lesson or chess ends, and the file is forgotten.
    pub(crate) fn put_aside(&mut self, session: &Session) -> bool {
        let is_own = self.is_own(session);
        (self.opened, self.opened_record) = (None, None);
        if is_own {
            // A game replaces an equal game on the shelf, unless both were undone to their start:
            // those may differ in what can be redone.
            let game = session.game();
            let is_same = |it: Session| it.game() == game && !game.history().is_empty();
            self.games.retain(|it| !read(it).is_some_and(is_same));
            self.keep(write(session));
        }
        self.show_chess(None);
        is_own
    }

    /// Ends any lesson, keeps any game of chess that has begun, and shows this one or the dice game.
    pub(crate) fn show_chess(&mut self, next: Option<Chess>) {
        self.lesson = None;
        let last = std::mem::replace(&mut self.chess, next);
        last.iter().filter(|it| !it.moves.is_empty()).for_each(|it| self.keep(write(it)));
    }

    /// A full shelf drops its oldest finished game, or else its oldest.
    fn keep(&mut self, game: String) {
        if self.games.len() >= MOST_GAMES {
            let is_spare = |text: &String| match read::<Chess>(text) {
                Some(chess) => chess.is_over(),
                None => read::<Session>(text).is_none_or(|it| it.game().is_over()),
            };
            self.games.remove(self.games.iter().rposition(is_spare).unwrap_or(MOST_GAMES - 1));
        }
        self.games.insert(0, game);
    }

    /// Puts a game after these, unless it is here already.
    pub(crate) fn take_in(&mut self, game: String) {
        if !self.games.iter().chain(&self.left).any(|it| *it == game) {
            self.games.push(game);
        }
    }

    /// The session that the child left, if it is worth keeping.
    pub(crate) fn begun(&self) -> Option<String> {
        self.left.clone().filter(|it| read(it).is_some_and(|it| self.is_own(&it)))
    }

    /// Whether one of the games is between these two.
    pub(crate) fn has_match(&self, present: &Session, pair: [&Child; 2]) -> bool {
        let names = |it: Session| Color::ALL.map(|side| it.game().name(side).unwrap_or("").into());
        let chess = self.games.iter().filter_map(|it| read(it)).chain(self.chess.clone());
        let dice = self.sessions().chain([present.clone()]).map(names);
        dice.chain(chess.map(|it| it.names)).any(|names: [String; 2]| {
            [0, 1]
                .iter()
                .any(|at| pair[0].is_called(&names[*at]) && pair[1].is_called(&names[1 - at]))
        })
    }

    /// Gives the games a child's new name.
    pub(crate) fn sign(&mut self, child: &Child, old: &Child) {
        self.chess.iter_mut().for_each(|it| it.sign(child, old));
        for text in self.games.iter_mut().chain(&mut self.left) {
            if let Some(mut session) = read(text) {
                child.sign(&mut session, old);
                *text = write(&session);
            } else if let Some(mut chess) = read::<Chess>(text) {
                chess.sign(child, old);
                *text = write(&chess);
            }
        }
    }

    /// Takes the game at this place off the shelf, if it is of this kind.
    pub(crate) fn take<T: DeserializeOwned>(&mut self, place: usize) -> Option<T> {
        let game = read(self.games.get(place)?)?;
        self.games.remove(place);
        Some(game)
    }

    pub(crate) fn sessions(&self) -> impl Iterator<Item = Session> {
        self.games.iter().filter_map(|it| read(it))
    }

    /// The place of the latest unfinished game of this lesson.
    pub(crate) fn find(&self, lesson: &Lesson) -> Option<usize> {
        self.games.iter().position(|text| {
            read(text).is_some_and(|it: Session| lesson.is_played_in(it.game()))
                || read(text).is_some_and(|it| lesson.is_played_as(&it))
        })
    }

    pub(crate) fn list(&self, present: &Session) -> Vec<Entry> {
        let listed = |(place, text): (usize, &String)| match read(text) {
            Some(session) => Some(entry(Some(place), session, None)),
            None => Some(chess_entry(place, &read(text)?)),
        };
        let waiting = self.is_waiting(present).then(|| entry(None, present.clone(), None));
        waiting.into_iter().chain(self.games.iter().enumerate().filter_map(listed)).collect()
    }

    pub(crate) fn note_opened(&mut self, game: &Game, mistake: Option<Sentence>) {
        self.opened = Some((play(game), mistake));
        self.opened_record = Some(hash(game.to_record()));
    }

    pub(crate) fn about(&self, game: &Game) -> Background<'_> {
        let opened = self.opened.as_ref().filter(|it| it.0 == play(game));
        Background {
            is_as_opened: opened.is_some() && self.opened_record == Some(hash(game.to_record())),
            mistake: opened.and_then(|it| it.1.as_ref()),
        }
    }

    /// The lesson whose game is being played.
    pub(crate) fn lesson_of_game(&self, session: &Session) -> Option<&'static Lesson> {
        match &self.chess {
            Some(chess) => Lesson::find(chess.lesson.as_ref()?),
            None => Lesson::of_game(session.game()),
        }
    }

    /// The id of the lesson, or of the kind of puzzle, that the board shows as completed.
    pub(crate) fn completed(&self, session: &Session) -> Option<String> {
        if let Some(attempt) = &self.lesson {
            return attempt.completed();
        }
        let is_played_out = session.game().position().is_over();
        let is_earned = self.chess.as_ref().map_or(is_played_out, Chess::earns_star);
        self.lesson_of_game(session).filter(|_| is_earned).map(|it| it.id.clone())
    }

    pub(crate) fn is_in_progress(&self, session: &Session) -> bool {
        let is_dice_game = self.is_own(session) && !session.game().is_over();
        self.chess.as_ref().map_or(is_dice_game, Chess::is_under_way)
    }

    /// Whether a dice game that has begun waits behind a game of chess.
    pub(crate) fn is_waiting(&self, session: &Session) -> bool {
        self.chess.is_some() && !session.game().history().is_empty()
    }

    pub(crate) fn has_games(&self, session: &Session) -> bool {
        self.is_own(session) || self.chess.is_some() || !self.games.is_empty()
    }

    /// Whether the game is worth keeping: it has a step or something to redo, and is not just as
    /// its file had it.
    fn is_own(&self, session: &Session) -> bool {
        let game = session.game();
        (!game.history().is_empty() || session.view(Language::English).can_redo)
            && !self.about(game).is_as_opened
    }
}

pub(crate) fn play(game: &Game) -> u64 {
    hash((game.start(), game.history(), game.outcome()))
}
