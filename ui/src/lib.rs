//! The board of the web page and the notebook. It uses only the core's public API.
//!
//! The script sends a message for each thing that a person does, and draws the reply that
//! [`answer`] gives. `script/types.d.ts` describes both. A [`Host`] holds the session and carries
//! the messages.

mod attempt;
mod catalog;
mod command;
mod file;
mod lesson;
mod obey;
mod pages;
mod scene;
mod shelf;
mod start;

use serde_json::{Value, json};
use xadrez_sorte::coach::Review;
use xadrez_sorte::{Language, Session};

pub use shelf::Shelf;

macro_rules! files {
    ($folder:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../", $folder, "/", $name))),*)
    };
}

/// The board's styles, in the order in which `styles/*` expands.
pub const STYLE: &str = files!("styles": "1-theme.css", "2-game.css", "3-screens.css", "4-layout.css", "5-lessons.css", "6-effects.css");

/// The board's script and a host's own, as one module. Joining them needs no bundler, because an
/// import is always one line, and only the host's script does anything when it loads.
pub fn script(host: &str) -> String {
    let board = files!("script":
        "actions.js", "board.js", "dom.js", "effects.js", "faces.js", "family.js", "files.js",
        "form.js", "icons.js", "input.js", "keys.js", "layers.js", "lessons.js", "line.js",
        "markup.js", "panel.js", "pause.js", "pointer.js", "review.js", "screens.js", "sound.js",
        "stage.js", "store.js", "voice.js", "words.js");
    let lines = board.lines().chain(host.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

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
pub fn answer<H: Host>(host: &mut H, shelf: &mut Shelf, message: Value) -> Result<Value, H::Error> {
    let id = message["id"].clone();
    let mut reply = match serde_json::from_value(message) {
        Ok(command) => obey::obey(host, shelf, command)?,
        Err(error) => json!({"failure": error.to_string()}),
    };
    let language = host.language();
    let mut scene =
        host.with(|session| scene::scene(session, shelf.about(session.game()), language));
    if let Some(lesson) = shelf.lesson.as_ref().and_then(|it| it.scene(language)) {
        // These keys stay the real game's, which is still what the page stores and returns to.
        let mut game = std::mem::replace(&mut scene, lesson);
        for key in ["record", "is_under_way", "game_lesson"] {
            scene[key] = game[key].take();
        }
    }
    reply["scene"] = scene;
    reply["id"] = id;
    Ok(reply)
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
