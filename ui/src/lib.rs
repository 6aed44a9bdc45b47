//! The board of the web page and the notebook. It uses only the core's public API.
//!
//! The script sends a message for each thing that a person does, and draws the reply that
//! [`answer`] gives. The script's types are generated from [`Reply`]. A [`Host`] holds the session
//! and carries the messages.

mod attempt;
mod catalog;
mod command;
mod cue;
pub mod element;
mod file;
mod heading;
mod lesson;
mod obey;
mod pages;
mod reply;
mod scene;
mod shelf;
mod start;

use serde_json::Value;
use xadrez_sorte::coach::Review;
use xadrez_sorte::{Language, Localize, Session};

pub use reply::Reply;
pub use shelf::Shelf;

use reply::Extra;

/// Where a session lives. Python overrides the methods that have a default, because it has dice and
/// players of its own and must respond to Ctrl-C.
pub trait Host {
    type Error;

    fn with<T>(&mut self, work: impl FnOnce(&mut Session) -> T + Send) -> T;

    fn language(&self) -> Language;

    fn set_language(&mut self, language: Language);

    /// Goes on with a session that holds another game.
    fn replace(&mut self, next: Session) -> Result<(), Self::Error> {
        self.with(|session| *session = next);
        Ok(())
    }

    /// Called before a throw, for [`Session::supply_dice`].
    fn supply_dice(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    fn advance(&mut self) -> Result<(), Self::Error> {
        self.with(Session::advance);
        Ok(())
    }

    fn review(&mut self) -> Result<Review, Self::Error> {
        Ok(self.with(|session| session.review()))
    }
}

/// Obeys a message, and returns the scene with whatever else was asked for.
pub fn answer<H: Host>(host: &mut H, shelf: &mut Shelf, message: Value) -> Result<Reply, H::Error> {
    let id = message["id"].as_u64();
    let extra = match serde_json::from_value(message) {
        Ok(command) => obey::obey(host, shelf, command)?,
        Err(error) => Extra::failed(error),
    };
    let language = host.language();
    let (game, scene) = host.with(|session| {
        let lesson = shelf.lesson.as_ref().and_then(|it| it.scene(language));
        let own = || scene::Scene::new(session, shelf.about(session.game()), language);
        (reply::GameState::of(session), lesson.unwrap_or_else(own))
    });
    Ok(Reply { id, scene, game, extra })
}

/// In English and in Portuguese.
type Sentence = [String; 2];

fn sentence(english: &str, portuguese: &str) -> Sentence {
    [english.into(), portuguese.into()]
}

fn pick(sentence: &Sentence, language: Language) -> &str {
    &sentence[usize::from(language == Language::Portuguese)]
}

/// In English and in Portuguese, for what the script keeps while the language may change.
fn both<T>(say: impl Fn(Language) -> T) -> [T; 2] {
    [Language::English, Language::Portuguese].map(say)
}

fn said(thing: impl Localize) -> Sentence {
    both(|language| thing.describe(language).to_string())
}
