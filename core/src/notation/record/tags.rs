//! What a game's tags and headings say.

use std::collections::HashMap;

use super::escape::unescape;
use super::heading::is_label;
use super::prose::was_converted;
use super::remarks::Place;
use super::sheet::Sheet;
use super::tag::{Tag, TagStyle};
use super::turns::Turns;
use super::word::{claim, is_filler};
use crate::game::RollOff;
use crate::notation::{Cause, NotationError, is_blank};
use crate::rules::{HouseRules, Position};

#[derive(Default)]
pub(super) struct Tags {
    /// The values so far, by lower-case name.
    pub(super) values: HashMap<String, String>,
    pub(super) fen: Option<Position>,
    roll_off: Option<RollOff>,
}

impl Tags {
    /// Adds a tag or a heading to the game. Below the turns, only headings and `Result` are allowed.
    pub(super) fn add<'a>(
        &mut self,
        (tag, at): (Tag<'a>, &'a str),
        turns: &mut Turns<'a>,
        sheet: &Sheet<'_>,
    ) -> Result<(), NotationError> {
        let (is_heading, is_below) = (tag.style == TagStyle::Heading, turns.has_started);
        let value = if tag.style == TagStyle::Quoted {
            unescape(tag.value, true)
        } else {
            tag.value.into()
        };
        let (key, trimmed) = (tag.name.to_lowercase(), value.trim_matches(is_blank));
        let fail = |at, cause| sheet.error((at, cause));
        match self.values.get(&key) {
            _ if is_heading && is_label(tag.value) => return Err(fail(at, Cause::HeadingsInCells)),
            _ if is_below && key == "result" => {}
            _ if is_below && !is_heading => return Err(fail(at, Cause::BadTag)),
            Some(earlier) if *earlier == value => return Ok(()),
            Some(_) => return Err(fail(at, Cause::Repeated)),
            None => {}
        }
        let inside = |error| sheet.token(tag.value).relocate(error);
        let mut first = None;
        match key.as_str() {
            // A form with blanks left unfilled says nothing.
            "fen" | "first" | "rolloff" | "result" if trimmed.is_empty() || trimmed == "?" => {}
            _ if is_heading && trimmed.is_empty() => {}
            "fen" => first = Some(self.fen.insert(value.parse().map_err(inside)?).turn()),
            "rolloff" => {
                first = Some(self.roll_off.insert(value.parse().map_err(inside)?).winner())
            }
            "first" => first = Some(value.parse().map_err(inside)?),
            "result" => result_tag(trimmed, tag.value, turns).map_err(|it| fail(tag.value, it))?,
            _ => {
                // `White: Ana (won)` tells a result, but `White: Ji Won` is only a name.
                if is_heading && value.contains(['(', ':', ';', ',', '\t']) {
                    turns.ending.remark(tag.value, Place::Above);
                }
                turns
                    .player
                    .game
                    .set_tag(tag.name, &value)
                    .map_err(|it| fail(at, Cause::Note(it)))?
            }
        }
        if let Some(first) = first {
            let player = &mut turns.player;
            if player.knows_first && player.game.start().turn() != first {
                return Err(fail(tag.value, Cause::FirstContradicted));
            }
            player.game.restart(
                self.fen.unwrap_or(Position::start(first, HouseRules::NONE)),
                self.roll_off.clone(),
            );
            player.knows_first = true;
        }
        self.values.insert(key, value);
        Ok(())
    }
}

/// `1-0`, or `1-0 (time)`, whose remark is kept.
fn result_tag<'a>(value: &str, at: &'a str, turns: &mut Turns<'a>) -> Result<(), Cause> {
    let cause = if was_converted(value) { Cause::BecameDate } else { Cause::NotAResult };
    let (claim, remark) = claim(value).ok_or(cause)?;
    turns.ending.score(claim, at).map_err(|it| it.1)?;
    match remark.trim_matches(|c| is_filler(c) || c == '(' || c == ')') {
        "" => Ok(()),
        remark => {
            turns.ending.remark(at, Place::AfterScore);
            turns.player.game.add_comment(remark).map_err(Cause::Note)
        }
    }
}
