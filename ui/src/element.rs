//! The host of `<xadrez-sorte-board>`, as one function from a request to its answer. The element
//! keeps the state, so that it can store it, and can drop a busy worker.

use std::convert::Infallible;
use std::mem::swap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use xadrez_sorte::game::Event;
use xadrez_sorte::rules::{Outcome, Step};
use xadrez_sorte::{Color, Game, Language, Level, Position, Session};

use crate::family::Family;
use crate::{Home, Host, Reply, Sentence, said, sentence, write};

#[derive(Debug, Deserialize, TS)]
pub struct Call {
    #[ts(type = "unknown")]
    message: Value,
    stored: Stored,
    /// What a page of an earlier release has stored, to be taken in.
    earlier: Option<Stored>,
    attributes: Attributes,
    /// Which attributes have changed since the last call.
    changed: Option<Changed>,
    /// Unless the person has chosen one.
    language: Language,
    /// For a session that is new, or is made again from its record.
    random: u64,
}

#[derive(Debug, Serialize, TS)]
pub struct Served {
    reply: Reply,
    stored: Stored,
    /// The steps that the message added to the game.
    steps: Vec<PlayedStep>,
    /// How the game ended, if the message ended it.
    end: Option<Outcome>,
}

/// A throw or an action that was just made.
#[derive(Debug, Serialize, TS)]
pub struct PlayedStep {
    step: Step,
    side: Color,
    /// The position after it.
    position: Position,
    events: Vec<Event>,
}

/// The browser's storage, by key. Every later release must read what this one writes.
#[derive(Debug, Deserialize, Serialize, TS)]
struct Stored {
    session: Option<String>,
    /// The second copy of the game.
    record: Option<String>,
    shelf: Option<String>,
    /// Whatever could not be read, until a person has saved it.
    damaged: Option<String>,
    language: Option<String>,
    family: Option<String>,
}

#[derive(Debug, Deserialize, TS)]
struct Attributes {
    white: Option<String>,
    black: Option<String>,
    start: Option<String>,
    rules: Option<String>,
    seed: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, TS)]
#[serde(rename_all = "snake_case")]
enum Changed {
    Players,
    Game,
}

/// The error says what is wrong with an attribute.
pub fn serve(call: Call) -> Result<Served, Sentence> {
    let Call { message, mut stored, changed, random, .. } = call;
    let blank = call.attributes.session(random)?;
    let (mut session, mut home) = stored.restore(&blank);
    let mut earlier_games = Vec::new();
    if let Some(mut earlier) = call.earlier {
        let (mut other, mut others) = earlier.restore(&blank);
        if session.is_none() && home.away.is_empty() && other.is_some() {
            swap(&mut session, &mut other);
            swap(&mut home, &mut others);
        }
        other.iter().for_each(|it| _ = others.put_aside(it));
        earlier_games = others.shelf.games;
        stored.keep_damaged(earlier.damaged);
        stored.language = stored.language.or(earlier.language);
    }
    home.family = Family::read(stored.family.as_deref().unwrap_or_default());
    let known = write(&home.family);
    stored.keep_damaged(home.family.damaged.take());
    if changed == Some(Changed::Game) {
        home.put_aside(session.take().as_ref().unwrap_or(&blank));
    }
    let mut session = session.unwrap_or_else(|| blank.clone());
    for color in Color::ALL.into_iter().filter(|_| changed == Some(Changed::Players)) {
        session.set_player(color, blank.player(color));
    }

    let chosen = stored.language.as_deref().and_then(Language::from_locale);
    let language = chosen.unwrap_or(call.language);
    let before = Some((session.game().history().len(), session.game().is_over()));
    let mut host = Element { session, blank: blank.clone(), language, before };
    let Ok(()) = home.settle(&mut host, random);
    home.hand_out(earlier_games);
    let Ok(reply) = crate::answer(&mut host, &mut home, message);

    // A game that nobody has touched is not kept, so it follows the attributes at the next visit.
    stored.session = Some(write(&host.session)).filter(|it| *it != write(&blank));
    stored.record = stored.session.as_ref().map(|_| reply.game.record.clone());
    stored.shelf = Some(write(&home));
    stored.family = Some(write(&home.family)).filter(|it| *it != known).or(stored.family);
    if host.language != language {
        stored.language = Some(host.language.to_string());
    }
    let game = host.session.game();
    let (known, was_over) = host.before.unwrap_or((game.history().len(), true));
    let steps = (known..game.history().len()).filter_map(|at| played(game, at)).collect();
    Ok(Served { reply, stored, steps, end: game.outcome().filter(|_| !was_over) })
}

fn played(game: &Game, at: usize) -> Option<PlayedStep> {
    Some(PlayedStep {
        step: game.history()[at],
        side: game.position_at(at)?.turn(),
        position: game.position_at(at + 1)?,
        events: game.events(at)?,
    })
}

impl Attributes {
    fn session(&self, random: u64) -> Result<Session, Sentence> {
        let level = |text: &str| {
            let level = text.parse().ok().and_then(|it| Level::new(it).ok());
            level.ok_or_else(|| sentence("The levels are 0 to 5.", "Os níveis vão de 0 a 5."))
        };
        let seed = |text: &str| {
            let why = (
                "A seed is a whole number from 0.",
                "A semente é um número inteiro a partir de 0.",
            );
            text.parse().map_err(|_| sentence(why.0, why.1))
        };
        let mut session = Session::new(
            read("white", &self.white, level)?,
            read("black", &self.black, level)?,
            read("rules", &self.rules, |it| it.parse().map_err(said))?.unwrap_or_default(),
            read("seed", &self.seed, seed)?.unwrap_or(random),
        );
        read("start", &self.start, |it| {
            session.set_start(it.parse().map_err(said)?).map_err(said)
        })?;
        Ok(session)
    }
}

/// An empty attribute counts as missing.
fn read<T>(
    name: &str,
    text: &Option<String>,
    parse: impl FnOnce(&str) -> Result<T, Sentence>,
) -> Result<Option<T>, Sentence> {
    let Some(text) = text.as_deref().map(str::trim).filter(|it| !it.is_empty()) else {
        return Ok(None);
    };
    parse(text).map(Some).map_err(|why| why.map(|why| format!("{name}={text:?}: {why}")))
}

impl Stored {
    fn restore(&mut self, blank: &Session) -> (Option<Session>, Home) {
        let (session, record, shelf) = (self.session.take(), self.record.take(), self.shelf.take());
        let whole = session.as_deref().and_then(crate::read);
        let restored = whole.or_else(|| {
            let mut session = blank.clone();
            session.load(Game::from_record(record.as_ref()?).ok()?).ok().map(|()| session)
        });
        if restored.is_none() {
            self.keep_damaged(record.or(session));
        }
        let games = shelf.as_deref().and_then(crate::read);
        if games.is_none() {
            self.keep_damaged(shelf);
        }
        (restored, games.unwrap_or_default())
    }

    fn keep_damaged(&mut self, text: Option<String>) {
        let all = Vec::from_iter(self.damaged.take().into_iter().chain(text));
        self.damaged = (!all.is_empty()).then(|| all.join("\n\n"));
    }
}

struct Element {
    session: Session,
    /// The game that the attributes describe.
    blank: Session,
    language: Language,
    /// The game's length before the message and whether it was over, unless it is another game now.
    before: Option<(usize, bool)>,
}

impl Host for Element {
    type Error = Infallible;

    fn with<T>(&mut self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        work(&mut self.session)
    }

    fn language(&self) -> Language {
        self.language
    }

    fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    fn first_game(&self, _: u64) -> Session {
        self.blank.clone()
    }

    fn replace(&mut self, next: Session) -> Result<(), Infallible> {
        (self.session, self.before) = (next, None);
        Ok(())
    }
}
