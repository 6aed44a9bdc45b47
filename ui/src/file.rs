//! A file of one game or of many.

use serde::Serialize;
use ts_rs::TS;
use xadrez_sorte::notation::{GameReader, ReadError};
use xadrez_sorte::{Game, HouseRules, Language, Session};

use crate::chess::Chess;
use crate::heading::Heading;
use crate::start::Start;
use crate::{Sentence, both, said};

/// The most games that are listed from one file. `screens.js` has the same number, and says when a
/// list is this long.
const MOST_LISTED: usize = 1000;

pub(crate) enum Opened {
    /// A game and, if its text has a mistake, what is wrong. The game then stops before the mistake.
    Game(Box<Session>, Option<Sentence>),
    List(Vec<Entry>),
    Refused(Sentence),
}

/// One game of a file: what can be shown of it, and what is wrong with it.
type Item = (Option<Game>, Option<Sentence>);

/// Opens the chosen game, or the file's only game, in this session. If the file has
/// several games and none is chosen, it lists them.
pub(crate) fn open(session: Session, bytes: &[u8], chosen: Option<usize>) -> Opened {
    let mut items: Vec<Item> = match chosen {
        Some(place) => items(bytes).nth(place).into_iter().collect(),
        None => items(bytes).take(MOST_LISTED).collect(),
    };
    if items.len() > 1 && items.iter().any(|it| it.0.is_some()) {
        return Opened::List(items.into_iter().enumerate().map(listed).collect());
    }
    items.truncate(1);
    match items.pop() {
        Some((Some(game), mistake)) => match seated(session, game) {
            Ok(next) => Opened::Game(Box::new(next), mistake),
            Err(why) => Opened::Refused(why),
        },
        Some((None, mistake)) => Opened::Refused(mistake.unwrap_or_default()),
        // The core has the words for a file without a game.
        None => Opened::Refused(Game::from_record("").err().map(said).unwrap_or_default()),
    }
}

fn items(bytes: &[u8]) -> impl Iterator<Item = Item> {
    let mut reader = GameReader::new(bytes);
    std::iter::from_fn(move || {
        Some(match reader.next()? {
            Ok(game) => (Some(game), None),
            Err(error) => {
                // The part before the mistake is shown only if it has a step, or the mistake is in
                // a turn. A game with no throws at all is most likely chess.
                let is_at_turn = matches!(&error, ReadError::Notation(it) if it.turn().is_some() && it.cause().code() != "no-throws");
                let so_far =
                    reader.partial_game().filter(|it| is_at_turn || !it.history().is_empty());
                (so_far.cloned(), Some(said(error)))
            }
        })
    })
}

/// The players stay, unless the game's tags say otherwise. Whether there is a generator, and
/// whether undo is allowed, stay the host's to say.
fn seated(mut session: Session, game: Game) -> Result<Session, Sentence> {
    let (host_dice, allows_undo) = (session.host_dice(), session.allows_undo());
    session.load(game).map_err(said)?;
    session.set_host_dice(host_dice);
    session.allow_undo(allows_undo);
    Ok(session)
}

fn listed((place, (game, mistake)): (usize, Item)) -> Entry {
    let blank = || Session::new(None, None, HouseRules::NONE, 0);
    match game.map_or(Ok(blank()), |game| seated(blank(), game)) {
        Ok(session) => entry(Some(place), session, mistake),
        Err(why) => entry(Some(place), blank(), Some(why)),
    }
}

/// A line of a list of games.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Entry {
    /// `None` for the dice game that waits while chess is played.
    place: Option<usize>,
    start: Start,
    heading: Heading,
    turns: usize,
    result: Option<Sentence>,
    mistake: Option<Sentence>,
}

pub(crate) fn entry(
    place: Option<usize>,
    mut session: Session,
    mistake: Option<Sentence>,
) -> Entry {
    session.look_at(None);
    Entry {
        place,
        start: Start::of(session.game().start()),
        heading: Heading::new(&session, &session.view(Language::English)),
        turns: session.game().turns().count(),
        result: session.game().is_over().then(|| both(|it| session.view(it).status)),
        mistake,
    }
}

pub(crate) fn chess_entry(place: usize, chess: &Chess) -> Entry {
    Entry {
        place: Some(place),
        start: Start::chess(),
        heading: chess.heading(),
        turns: chess.moves.len().div_ceil(2),
        result: chess.is_over().then(|| both(|it| chess.status(it))),
        mistake: None,
    }
}
