//! From JSON text to a game, or to an error with its place in the text.

use core::str::FromStr;

use super::VERSION;
use super::document::{Document, KEYS, Text};
use crate::game::{Game, GameError, RollOff};
use crate::notation::error::{Fault, offset};
use crate::notation::lines::{Lines, check_size, first_bad_line};
use crate::notation::{Cause, NotationError, is_blank};
use crate::rules::Position;

type Fallible<T> = Result<T, NotationError>;

/// More than any game has. A text with more is refused before serde spends memory on its strings.
const MAX_QUOTES: usize = 12 * Game::MAX_STEPS;

impl Game {
    /// Reads a JSON game, from text or from the bytes of a file, replaying each step.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Game, NotationError> {
        check_size(json.as_ref())?;
        // Memory has no stream to fail.
        let (game, verdict) = read(&Lines::new(json.as_ref()).all().unwrap_or_default());
        verdict.map(|()| game)
    }
}

/// Whether a file is meant as JSON, judging by its start with the blanks removed. A record may start
/// with the `{` of a comment, so a quoted key with a value, or `version:1,`, must follow the `{`.
pub(in crate::notation) fn starts_game(start: &str) -> bool {
    let key = start.trim_start_matches('[').strip_prefix('{').and_then(|it| it.split_once(':'));
    key.is_some_and(|(key, value)| {
        let is_of_game =
            KEYS.contains(&key.trim_matches(['"', '\''])) || value.starts_with(['"', '[', '{']);
        (key == "version" && value.starts_with("1,"))
            || (key.starts_with(['"', '\'']) && is_of_game)
    })
}

/// The game of a text as far as it can be read, and what is wrong with the rest.
pub(in crate::notation) fn read(text: &str) -> (Game, Fallible<()>) {
    let mut game = Game::from_position(Position::default());
    let source = text.trim_end_matches(is_blank);
    let quotes =
        || source.as_bytes().windows(2).filter(|it| it[1] == b'"' && it[0] != b'\\').count();
    let verdict = match first_bad_line(source) {
        Some(at) => Err(NotationError::at(source, (at, Cause::NotText))),
        None if source.is_empty() => Err(NotationError::at("", ("", Cause::NoGame))),
        None if source.len() > MAX_QUOTES && quotes() > MAX_QUOTES => {
            Err(NotationError::at("", ("", Cause::Game(GameError::TooManySteps))))
        }
        None => check_size(source.as_bytes())
            .and_then(|()| serde_json::from_str(source).map_err(|it| explain(source, &it)))
            .and_then(|document: Document<'_>| document.replay(source, &mut game)),
    };
    (game, verdict)
}

/// serde's complaint about the syntax or the shape of a text, as one of our causes.
fn explain(source: &str, error: &serde_json::Error) -> NotationError {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }

    let line = source.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
    let column = if error.is_eof() { line.len() } else { error.column().saturating_sub(1) };
    let at = (0..=column).rfind(|&at| line.is_char_boundary(at)).unwrap_or(0);
    let ((before, rest), message) = (line.split_at(at), error.to_string());
    // serde stops at the last character of what it refuses.
    let is_edge = |c| if rest.starts_with('"') { c == '"' } else { ":,[]{} ".contains(c) };
    let refused = &line[before.rfind(is_edge).map_or(0, |it| it + 1)..];
    let refused = refused.split(is_edge).next().unwrap_or(refused);
    let lacks = |key: &&&str| message.starts_with(&format!("missing field `{key}`"));
    let fault =
        match (serde_json::from_str(source), KEYS.iter().chain(&["after", "text"]).find(lacks)) {
            _ if message.starts_with("trailing char") && rest.starts_with('{') => {
                (&rest[..1], Cause::SeveralGames)
            }
            _ if !error.is_data() => {
                (rest.split(is_blank).next().unwrap_or(rest), Cause::JsonSyntax)
            }
            // A newer version may have keys that this one does not know.
            (Ok(Versioned { version }), _) if version > VERSION => {
                ("version", Cause::NewerVersion(version))
            }
            (_, Some(key)) => (&rest[..0], Cause::MissingKey(key)),
            _ if message.starts_with("unknown field") => (refused, Cause::UnknownKey),
            _ if message.starts_with("duplicate field") => (refused, Cause::Repeated),
            _ => (refused, Cause::JsonValue),
        };
    locate(source, fault)
}

/// An error at a slice of the source, or else at the first text there that equals it.
fn locate(source: &str, (part, cause): Fault<'_>) -> NotationError {
    let copy = source.find(part).filter(|_| offset(source, part) > source.len());
    NotationError::at(source, (copy.map_or(part, |at| &source[at..][..part.len()]), cause))
}

fn parse<T: FromStr<Err = NotationError>>(source: &str, Text(text): &Text<'_>) -> Fallible<T> {
    text.parse().map_err(|it: NotationError| it.inside(locate(source, (text, it.cause()))))
}

impl Document<'_> {
    /// Plays it into `game`, up to its first mistake. `source` is the text that it was read from.
    pub(super) fn replay(self, source: &str, game: &mut Game) -> Fallible<()> {
        let fail = |part: &str, cause| locate(source, (part, cause));
        let start: Position = parse(source, &self.start)?;
        let rolls = self.roll_off.iter().flatten().map(|it| parse(source, it));
        let rolls = rolls.collect::<Fallible<Vec<_>>>()?;
        let roll_off = (!rolls.is_empty()).then(|| RollOff::new(rolls)).transpose();
        let roll_off = roll_off.map_err(|it| fail("roll_off", Cause::RollOff(it)))?;
        if roll_off.as_ref().is_some_and(|it| it.winner() != start.turn()) {
            return Err(fail("roll_off", Cause::FirstContradicted));
        }
        *game = Game::starting(start, roll_off);
        for (Text(name), Text(value)) in &self.tags {
            if game.tag(name).is_some() {
                return Err(fail(name, Cause::Repeated));
            }
            game.set_tag(name, value).map_err(|it| fail(name, Cause::Note(it)))?;
        }

        let mut comments = self.comments.unwrap_or_default();
        comments.sort_by_key(|it| it.after);
        let (mut comments, mut steps) = (comments.iter().peekable(), self.steps.iter());
        loop {
            while let Some(comment) = comments.next_if(|it| it.after == game.history().len()) {
                let Text(text) = &comment.text;
                game.add_comment(text).map_err(|it| fail(text, Cause::Note(it)))?;
            }
            let Some(step) = steps.next() else { break };
            game.apply(parse(source, step)?).map_err(|error| match error {
                GameError::Illegal(illegal) => fail(&step.0, Cause::Illegal(illegal)),
                other => fail(&step.0, Cause::Game(other)),
            })?;
        }
        if let Some(beyond_the_end) = comments.next() {
            return Err(fail(&beyond_the_end.text.0, Cause::CommentOutsideGame));
        }
        if let Some(side) = &self.resigned {
            game.resign(parse(source, side)?)
                .map_err(|_| fail(&side.0, Cause::ResultContradicted))?;
        }
        if self.outcome.is_some_and(|it| it.reason().is_on_board() || game.end(it).is_err()) {
            return Err(fail("outcome", Cause::ResultContradicted));
        }
        Ok(())
    }
}
