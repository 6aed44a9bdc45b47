//! What a game's tags and headings say.

use std::collections::HashMap;

use super::cells::unquote;
use super::escape::unescape;
use super::heading::is_label;
use super::sheet::Sheet;
use super::start::{Start, is_moment};
use super::tag::{Tag, TagStyle};
use super::turns::Turns;
use super::word::{Word, claim, is_filler, words};
use crate::notation::error::offset;
use crate::notation::vocabulary::look_up;
use crate::notation::vocabulary::sheet::HEADINGS;
use crate::notation::{Cause, NotationError, is_blank};

#[derive(Default)]
pub(super) struct Tags {
    /// The values so far, by lower-case name.
    pub(super) values: HashMap<String, String>,
    pub(super) start: Start,
    /// Whether the library wrote the tags, so that a `Rules` or a `Variant` among them is the user's own.
    pub(super) are_saved: bool,
}

impl Tags {
    /// Adds a tag, a heading or a cell to the game. Below the turns, only headings and `Result` are allowed.
    pub(super) fn add<'a>(
        &mut self,
        (tag, at): (Tag<'a>, &'a str),
        turns: &mut Turns<'a>,
        sheet: &Sheet<'_>,
    ) -> Result<(), NotationError> {
        let (is_typed, is_below) = (!tag.is_bracketed(), turns.has_started);
        let value = match tag.style {
            TagStyle::Quoted => unescape(tag.value, true),
            TagStyle::Cell => unquote(tag.value).trim().into(),
            _ => tag.value.into(),
        };
        let (key, trimmed) = (tag.name.to_lowercase(), value.trim_matches(is_blank));
        let fail = |at, cause| sheet.error((at, cause));
        let of_start = self.part_of_start(&tag, trimmed);
        match self.values.get(&key) {
            _ if tag.style == TagStyle::Heading && is_label(tag.value) => {
                return Err(fail(at, Cause::HeadingsInCells));
            }
            _ if is_below && key == "result" => {}
            _ if is_below && !is_typed => return Err(fail(at, Cause::BadTag)),
            Some(earlier) if *earlier == value => return Ok(()),
            Some(_) if !(is_typed && (key == "result" || of_start.is_some())) => {
                return Err(fail(at, Cause::Repeated));
            }
            _ => {}
        }
        let (game, is_unfilled) = (&mut turns.player.game, matches!(trimmed, "" | "?" | "-"));
        match (key.as_str(), of_start) {
            // A form with blanks left unfilled says nothing.
            _ if is_unfilled && (is_typed || of_start.is_some() || key == "result") => {}
            (_, Some(name)) => match self.start.add(name, &value) {
                Ok(start) => {
                    game.restart(start, self.start.roll_off.clone());
                    turns.player.knows_first = self.start.first.is_some();
                }
                // Other programs have variants of their own.
                Err(it) if tag.is("Variant") && it.cause() == Cause::RankCount => {
                    game.set_tag(tag.name, &value).map_err(|it| fail(at, Cause::Note(it)))?
                }
                Err(error) => return Err(error.inside(fail(tag.value, error.cause()))),
            },
            ("result", _) => {
                result_tag(trimmed, tag.value, turns).map_err(|it| fail(tag.value, it))?
            }
            ("winner" | "began", _) if is_typed => {
                if key == "winner" {
                    turns.ending.told = Some(at);
                    turns.ending.winners.push(tag.value);
                }
                game.add_comment(at).map_err(|it| fail(at, Cause::Note(it)))?
            }
            _ => game.set_tag(tag.name, &value).map_err(|it| fail(at, Cause::Note(it)))?,
        }
        self.values.insert(key, value);
        Ok(())
    }

    /// The name by which [`Start`] knows a tag, if the tag says how the game starts.
    fn part_of_start(&self, tag: &Tag<'_>, value: &str) -> Option<&'static str> {
        let derived = [("First", "First"), ("RollOff", "RollOff"), ("FEN", "Start")];
        derived.iter().find(|it| tag.is(it.0)).map(|it| it.1).or_else(|| {
            let is_users = self.are_saved && tag.is_bracketed();
            match (!is_users).then(|| look_up(tag.name, &HEADINGS))?? {
                ("Rules", "") => Some("Rules"),
                ("Start", "") => (!is_moment(value)).then_some("Start"),
                _ => None,
            }
        })
    }
}

/// `1-0`, or `1-0 (time)`, whose remark is kept.
fn result_tag<'a>(value: &str, at: &'a str, turns: &mut Turns<'a>) -> Result<(), Cause> {
    let is_date = matches!(words(value).next(), Some((Word::Date | Word::Time, _)));
    let (claim, remark) =
        claim(value).ok_or(if is_date { Cause::BecameDate } else { Cause::NotAResult })?;
    turns.ending.score(claim, at).map_err(|it| it.1)?;
    match remark.trim_matches(|c| is_filler(c) || c == '(' || c == ')') {
        "" => Ok(()),
        remark => {
            turns.ending.remark(
                at.trim_start_matches(is_filler).get(offset(value, remark)..).unwrap_or(at),
            );
            turns.player.game.add_comment(remark).map_err(Cause::Note)
        }
    }
}
