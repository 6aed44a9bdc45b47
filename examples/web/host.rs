//! Carries the board's messages for the web page, as one function from a request to a reply. The
//! page keeps the state, so that it can store it, share it between tabs, and drop a busy worker.

use std::cell::RefCell;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use xadrez_sorte::{Game, HouseRules, Language, Level, Session};
use xadrez_sorte_ui::{Host, Shelf};

#[derive(Deserialize)]
struct Request {
    stored: Stored,
    message: Value,
    /// For a session that is new, or is made again from its record.
    seed: u64,
}

/// The browser's storage, by key. Every later page must read what this one writes.
#[derive(Deserialize, Serialize)]
struct Stored {
    session: Option<String>,
    /// The second copy of the game.
    record: Option<String>,
    /// What was left when neither copy could be read.
    damaged: Option<String>,
    shelf: Option<String>,
    language: Option<String>,
}

struct Page {
    session: Session,
    language: Language,
}

impl Host for Page {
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
}

impl Stored {
    fn restore(&mut self, seed: u64) -> Session {
        if let Some(Ok(session)) = self.session.as_deref().map(serde_json::from_str) {
            return session;
        }
        let mut session = Session::new(None, Level::new(1).ok(), HouseRules::NONE, seed);
        let game = self.record.as_ref().and_then(|it| Game::from_record(it).ok());
        if game.is_none_or(|game| session.load(game).is_err()) {
            let left = [self.record.take(), self.session.take(), self.damaged.take()];
            self.damaged = left.into_iter().flatten().find(|it| !it.is_empty());
        }
        session
    }
}

fn reply(request: &[u8]) -> serde_json::Result<Value> {
    let Request { mut stored, message, seed } = serde_json::from_slice(request)?;
    let language = stored.language.as_deref().and_then(Language::from_locale).unwrap_or_default();
    let mut page = Page { session: stored.restore(seed), language };
    let shelf = stored.shelf.as_deref().and_then(|it| serde_json::from_str(it).ok());
    let mut shelf: Shelf = shelf.unwrap_or_default();
    let Ok(reply) = xadrez_sorte_ui::answer(&mut page, &mut shelf, message);
    stored.session = Some(serde_json::to_string(&page.session)?);
    stored.record = reply["scene"]["record"].as_str().map(Into::into);
    stored.shelf = Some(serde_json::to_string(&shelf)?);
    if page.language != language {
        stored.language = Some(page.language.to_string());
    }
    Ok(json!({"stored": stored, "reply": reply}))
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where a request of this length is to be written, and then where the reply is to be read.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = reply(buffer).unwrap_or_else(|error| json!({"error": error.to_string()}));
        *buffer = reply.to_string().into_bytes();
        buffer.len()
    })
}
