use std::collections::VecDeque;

use super::VERSION;
use super::document::KEYS;
use super::source::{Fallible, Value};
use crate::game::{Game, GameError, NoteError, RollOff};
use crate::notation::decode::{Lines, check_size, first_bad_line, into_one_encoding};
use crate::notation::error::Token;
use crate::notation::{Cause, NotationError, is_blank};
use crate::rules::{Outcome, Position};

const GAME: &str = r#"{"version": 1, "start": "…", "steps": []}"#;
const COMMENT: &str = r#"{"after": 0, "text": "…"}"#;
const OUTCOME: &str = r#"{"winner": "white", "reason": "time-forfeit"}"#;
const ROLLS: &str = r#"["6+3", "2+2"]"#;

/// More than fit in a game, whose notes take at least 32 bytes each.
const TOO_MANY_COMMENTS: usize = Game::MAX_BYTES / 32;

impl Game {
    /// Reads a JSON game, from text or from the bytes of a file, replaying each step.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Game, NotationError> {
        check_size(json.as_ref())?;
        let (mut lines, mut text) = (Lines::new(json.as_ref()), String::new());
        while let Ok(true) = lines.append_to(&mut text) {}
        let (game, verdict) = read_lines(text);
        verdict.map(|()| game)
    }
}

/// Whether a file is meant as JSON, judging by its start with the blanks removed. A record may start
/// with the `{` of a comment, so a quoted key of a game, or `version:1,`, must follow the `{`.
pub(in crate::notation) fn starts_game(start: &str) -> bool {
    let key = start.trim_start_matches('[').strip_prefix('{').and_then(|it| it.split_once(':'));
    key.is_some_and(|(key, value)| {
        (key == "version" && value.starts_with("1,"))
            || (key.starts_with(['"', '\'']) && KEYS.contains(&key.trim_matches(['"', '\''])))
    })
}

/// The game of a file's decoded lines as far as it can be read, and what is wrong with the rest.
pub(in crate::notation) fn read_lines(mut text: String) -> (Game, Fallible<()>) {
    let mut game = Game::from_position(Position::default());
    into_one_encoding(core::slice::from_mut(&mut text), |it| it);
    let source = text.trim_end_matches(is_blank);
    let verdict = match first_bad_line(source) {
        Some(at) => Err(Token::within(source, at).error(Cause::NotText)),
        None if source.is_empty() => Err(Token::new(1, 1, "").error(Cause::NoGame)),
        None => check_size(source.as_bytes()).and_then(|()| read(source, &mut game)),
    };
    (game, verdict)
}

/// The values of an object's keys, which must be among `names` and appear once. A null value counts
/// as a missing key.
fn fields<'a, const N: usize>(
    entries: &[[Value<'a>; 2]],
    names: &[&str],
) -> Fallible<[Option<Value<'a>>; N]> {
    let mut values = [None; N];
    for &[key, value] in entries {
        let name: String = key.get("\"…\"")?;
        let index = names.iter().position(|&known| known == name);
        if values[index.ok_or_else(|| key.error(Cause::UnknownKey))?].replace(value).is_some() {
            return Err(key.error(Cause::Repeated));
        }
    }
    Ok(values.map(|value| value.filter(|value| !value.is_null())))
}

fn require<'a>(
    parent: Value<'a>,
    value: Option<Value<'a>>,
    key: &'static str,
) -> Fallible<Value<'a>> {
    value.ok_or_else(|| parent.error(Cause::MissingKey(key)))
}

fn read(source: &str, game: &mut Game) -> Fallible<()> {
    let root = Value::root(source)?;
    let entries = root.entries(GAME)?;
    // Before any other key, since a newer version may have keys that this one does not know.
    let is_version = |key: Value<'_>| key.get::<String>("").is_ok_and(|key| key == "version");
    let version = entries.iter().find(|entry| is_version(entry[0])).map(|entry| entry[1]);
    let version = require(root, version, "version")?;
    match version.get("1")? {
        0 => return Err(version.error(Cause::JsonValue("1"))),
        1..=VERSION => {}
        newer => return Err(version.error(Cause::NewerVersion(newer))),
    }
    let [_, tags, start, roll_off, steps, comments, resigned, outcome] =
        fields::<{ KEYS.len() }>(&entries, KEYS)?;

    let start: Position = require(root, start, "start")?.parse("\"8/8/8/8/8/8/8/Pp6[] w -\"")?;
    let roll_off = roll_off.map_or(Ok(None), |value| read_roll_off(value, &start))?;
    *game = Game::starting(start, roll_off);
    tags.map_or(Ok(()), |tags| read_tags(tags, game))?;

    let mut comments = comments.map_or(Ok(VecDeque::new()), read_comments)?;
    add_comments(&mut comments, game)?;
    require(root, steps, "steps")?.for_each(r#"["5+6", "e1e4"]"#, |step| {
        game.apply(step.parse("\"e1e4\"")?).map_err(|error| match error {
            GameError::Illegal(illegal) => step.error(Cause::Illegal(illegal)),
            other => step.error(Cause::Game(other)),
        })?;
        add_comments(&mut comments, game)
    })?;
    if let Some(beyond_the_end) = comments.front() {
        return Err(beyond_the_end.value.error(Cause::CommentOutsideGame));
    }
    if let Some(resigned) = resigned {
        let color = resigned.parse("\"white\"")?;
        game.resign(color).map_err(|_| resigned.error(Cause::ResultContradicted))?;
    }
    if let Some(value) = outcome {
        let outcome: Outcome = value.get(OUTCOME)?;
        if outcome.reason().is_on_board() || game.end(outcome).is_err() {
            return Err(value.error(Cause::ResultContradicted));
        }
    }
    Ok(())
}

fn read_roll_off(value: Value<'_>, start: &Position) -> Fallible<Option<RollOff>> {
    let mut rolls = Vec::new();
    value.for_each(ROLLS, |roll| {
        if rolls.len() <= 2 * RollOff::MAX_PAIRS {
            rolls.push(roll.parse("\"6+3\"")?);
        }
        Ok(())
    })?;
    if rolls.is_empty() {
        return Ok(None);
    }
    match RollOff::new(rolls) {
        Ok(roll_off) if roll_off.winner() == start.turn() => Ok(Some(roll_off)),
        Ok(_) => Err(value.error(Cause::FirstContradicted)),
        Err(error) => Err(value.error(Cause::RollOff(error))),
    }
}

fn read_tags(tags: Value<'_>, game: &mut Game) -> Fallible<()> {
    for [key, value] in tags.entries(r#"{"White": "…"}"#)? {
        let (name, text): (String, String) = (key.get("\"White\"")?, value.get("\"…\"")?);
        if game.tag(&name).is_some() {
            return Err(key.error(Cause::Repeated));
        }
        game.set_tag(&name, &text).map_err(|error| key.error(Cause::Note(error)))?;
    }
    Ok(())
}

struct Pending<'a> {
    after: usize,
    text: Value<'a>,
    value: Value<'a>,
}

fn read_comments(list: Value<'_>) -> Fallible<VecDeque<Pending<'_>>> {
    let mut comments = Vec::new();
    list.for_each(r#"[{"after": 0, "text": "…"}]"#, |comment| {
        let [after, text] = fields(&comment.entries(COMMENT)?, &["after", "text"])?;
        let (value, text) = (require(comment, after, "after")?, require(comment, text, "text")?);
        comments.push(Pending { after: value.get("0")?, text, value });
        if comments.len() == TOO_MANY_COMMENTS {
            return Err(comment.error(Cause::Note(NoteError::TooMuchText)));
        }
        Ok(())
    })?;
    comments.sort_by_key(|comment| comment.after);
    Ok(comments.into())
}

/// Adds the comments that follow the game's last step.
fn add_comments(comments: &mut VecDeque<Pending<'_>>, game: &mut Game) -> Fallible<()> {
    while let Some(&Pending { after, text, .. }) = comments.front()
        && after == game.history().len()
    {
        game.add_comment(&text.get::<String>("\"…\"")?)
            .map_err(|it| text.error(Cause::Note(it)))?;
        comments.pop_front();
    }
    Ok(())
}
