//! What a game's tags say, and its result.

use std::collections::HashMap;

use super::escape::unescape;
use super::heading::is_label;
use super::player::Player;
use super::prose::was_converted;
use super::sheet::Sheet;
use super::tag::{Tag, TagStyle};
use super::word::{Claim, claim, is_filler};
use crate::board::Color;
use crate::game::{Game, NAME_TAGS, RollOff};
use crate::notation::error::Fault;
use crate::notation::vocabulary::sheet::{ARTICLES, FOR, HEADINGS, RESIGNS, WINS};
use crate::notation::vocabulary::{look_up, strip_word};
use crate::notation::{Cause, NotationError, is_blank};
use crate::rules::{HouseRules, Position};

#[derive(Default)]
pub(super) struct Tags<'a> {
    /// The values so far, by lower-case name.
    pub(super) values: HashMap<String, String>,
    pub(super) fen: Option<Position>,
    roll_off: Option<RollOff>,
    pub(super) result: Option<(Claim, &'a str)>,
    /// The words after the score.
    pub(super) remark: String,
}

impl<'a> Tags<'a> {
    /// Takes a tag in. Below the turns only a heading or `Result` can be one.
    pub(super) fn add(
        &mut self,
        (tag, at): (Tag<'a>, &'a str),
        is_below: bool,
        player: &mut Player<'_>,
        sheet: &Sheet<'_>,
    ) -> Result<(), NotationError> {
        let is_heading = tag.style == TagStyle::Heading;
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
            "result" => self
                .result_tag(trimmed, &mut player.game, tag.value)
                .map_err(|it| fail(tag.value, it))?,
            _ => player.game.set_tag(tag.name, &value).map_err(|it| fail(at, Cause::Note(it)))?,
        }
        if let Some(first) = first {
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

    /// `1-0`, or `1-0 (time)`, whose remark is kept.
    fn result_tag(&mut self, value: &str, game: &mut Game, at: &'a str) -> Result<(), Cause> {
        let cause = if was_converted(value) { Cause::BecameDate } else { Cause::NotAResult };
        let (claim, remark) = claim(value).ok_or(cause)?;
        self.claim(claim, at).map_err(|it| it.1)?;
        match remark.trim_matches(|c| is_filler(c) || c == '(' || c == ')') {
            "" => Ok(()),
            remark => {
                self.remark = remark.into();
                game.add_comment(remark).map_err(Cause::Note)
            }
        }
    }

    pub(super) fn claim(&mut self, claim: Claim, at: &'a str) -> Result<(), Fault<'a>> {
        let agrees = claim == Claim::Nothing || self.result.get_or_insert((claim, at)).0 == claim;
        if agrees { Ok(()) } else { Err((at, Cause::ResultContradicted)) }
    }

    /// Whether the remark gives the game to a side. People put the winner's point first, as in
    /// `1x0 para as pretas`, `1-0 Bia` and `1-0 White resigned`.
    fn remark_favours(&self, side: Color, game: &Game) -> bool {
        let remark = self.remark.trim_matches(|c: char| !c.is_alphanumeric());
        let winner = strip_word(remark, FOR)
            .map_or(remark, |it| strip_word(it, ARTICLES).unwrap_or(it))
            .trim();
        // What follows a side's colour or name, if the remark starts with one.
        let after = |side: Color| {
            let tag = NAME_TAGS[side as usize];
            let colour = look_up(winner, &HEADINGS).filter(|it| it.0 == tag).map(|it| it.1);
            colour.or_else(|| winner.strip_prefix(game.tag(tag).filter(|it| !it.is_empty())?))
        };
        after(side).is_some_and(|rest| rest.is_empty() || strip_word(rest, WINS).is_some())
            || after(!side).is_some_and(|rest| strip_word(rest, RESIGNS).is_some())
    }

    /// Checks the result against the game. A win in an unfinished one is a resignation.
    pub(super) fn close(&self, game: &mut Game) -> Result<(), Fault<'a>> {
        let Some((claim, at)) = self.result else { return Ok(()) };
        match (claim, game.outcome().map(|it| it.winner())) {
            (Claim::Win(winner), _) if self.remark_favours(!winner, game) => {
                Err((at, Cause::ResultContradicted))
            }
            (Claim::Win(winner), None) => game.resign(!winner).map_err(|it| (at, Cause::Game(it))),
            (_, Some(winner)) if claim == winner.map_or(Claim::Dead, Claim::Win) => Ok(()),
            (Claim::Dead, _) => Err((at, Cause::NotDrawn)),
            _ => Err((at, Cause::ResultContradicted)),
        }
    }
}
