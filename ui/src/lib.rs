//! The board of the web page and the notebook. It uses only the core's public API.
//!
//! The script sends a message for each thing that a person does, and draws the reply that
//! [`answer`] gives. The script's types are generated from [`Reply`]. A [`Host`] holds the session
//! and carries the messages.

mod attempt;
mod catalog;
mod chess;
mod command;
mod cue;
pub mod element;
mod family;
mod family_file;
mod file;
mod heading;
mod home;
mod join;
mod lesson;
mod new_game;
mod obey;
mod pages;
mod practice;
mod reply;
mod scene;
mod shelf;
mod start;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use xadrez_sorte::coach::Review;
use xadrez_sorte::{Language, Localize, Session};

pub use home::Home;
pub use reply::Reply;

use family::Family;
use reply::Extra;

/// Where a session lives. Python overrides the methods that have a default, because it has dice and
/// players of its own and must respond to Ctrl-C.
pub trait Host {
    type Error;

    fn with<T>(&mut self, work: impl FnOnce(&mut Session) -> T + Send) -> T;

    fn language(&self) -> Language;

    fn set_language(&mut self, language: Language);

    /// The game that a new child finds.
    fn first_game(&self, seed: u64) -> Session;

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
///
/// A message has an `id`, a `command` and its `value`. Ids start at random, so they serve as seeds.
/// It may also bring the `family`, as the text that the browser has kept.
pub fn answer<H: Host>(host: &mut H, home: &mut Home, message: Value) -> Result<Reply, H::Error> {
    let id = message["id"].as_u64();
    if let Some(text) = message["family"].as_str() {
        home.family = Family::read(text);
        home.settle(host, id.unwrap_or_default())?;
    }
    let extra = match serde_json::from_value(message) {
        Ok(command) => obey::obey(host, home, command, id.unwrap_or_default())?,
        Err(error) => Extra::failed(error),
    };
    let language = host.language();
    Ok(host.with(|session| Reply::new(id, session, home, extra, language)))
}

/// Formats the English sentence or the Portuguese one.
macro_rules! speaking {
    ($language:expr, $english:literal, $portuguese:literal) => {
        match $language {
            xadrez_sorte::Language::Portuguese => format!($portuguese),
            _ => format!($english),
        }
    };
}
use speaking;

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

/// It may change with the Rust version. A game that was opened from a file is then put on the shelf
/// like any other, and a missed chance comes as a puzzle once more.
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Games are stored as JSON text within JSON, so that a damaged one leaves the others readable.
fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
