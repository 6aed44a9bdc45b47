//! A game's result: its score, and the words that speak of it. Only a score ends a game.
//!
//! | an unfinished game has | and reads as |
//! |---|---|
//! | `1-0`, with or without `Black resigns` | Black's resignation |
//! | `Winner: Ana` or `Black resigns`, and no score | an error, or the result would be lost |
//! | `1-0` with `Winner: Black` or `White resigns` | an error: many put the winner's point first |
//! | `White wins a tempo`, and then a step | unfinished |

use super::prose::names;
use super::word::{Claim, Word, claim, is_filler, words};
use crate::board::Color;
use crate::game::{Game, NAME_TAGS};
use crate::notation::Cause;
use crate::notation::error::Fault;
use crate::notation::vocabulary::sheet::{ARTICLES, BY, ENDINGS, FOR, HEADINGS, RESIGNS, WINS};
use crate::notation::vocabulary::{is_among, look_up, strip_word};

/// Where words stand, which decides how plain they must be to tell a result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// Among the steps, a score or a resignation does: `(Ana resigns)`, but not `(wins a pawn)`.
    InBrackets,
    /// Above the turns, so does a winner: `Winner: Ana`, `Vitória das pretas`, but not `Vitória`.
    Above,
    /// On a line below them, so does any word for an ending: `a draw was agreed`.
    Below,
    /// On a score's line, any words do: `1x0 Bia`.
    AfterScore,
}

#[derive(Default)]
pub(super) struct Ending<'a> {
    score: Option<(Claim, &'a str)>,
    /// The score or the `*` after the turns, which no step may follow.
    pub(super) closed_by: Option<&'a str>,
    /// The words that tell a result, above the first step or since the last.
    told: Vec<&'a str>,
    /// How many of them came before the first step.
    above: Option<usize>,
}

impl<'a> Ending<'a> {
    pub(super) fn score(&mut self, claim: Claim, at: &'a str) -> Result<(), Fault<'a>> {
        let agrees = claim == Claim::Nothing || self.score.get_or_insert((claim, at)).0 == claim;
        if agrees { Ok(()) } else { Err((at, Cause::ResultContradicted)) }
    }

    /// Notes words, unless a `*` has said that there is no result.
    pub(super) fn remark(&mut self, text: &'a str, place: Place) {
        let is_stopped = self.closed_by.is_some() || place == Place::AfterScore;
        if (self.score.is_some() || !is_stopped) && tells_result(text, place) {
            self.told.push(text);
        }
    }

    pub(super) fn play_goes_on(&mut self) {
        self.told.truncate(*self.above.get_or_insert(self.told.len()));
    }

    /// Checks the score and the words against the game, and resigns it if they say so.
    pub(super) fn close(&self, game: &mut Game) -> Result<(), Fault<'a>> {
        let Some((claim, at)) = self.score else {
            let lost = self.told.first().filter(|_| !game.is_over());
            return lost.map_or(Ok(()), |&words| Err((words, Cause::ResultInWords)));
        };
        match (claim, game.outcome().map(|it| it.winner())) {
            (Claim::Win(winner), _) if self.told.iter().any(|it| favours(it, !winner, game)) => {
                Err((at, Cause::ResultContradicted))
            }
            (Claim::Win(winner), None) => game.resign(!winner).map_err(|it| (at, Cause::Game(it))),
            (_, Some(winner)) if claim == winner.map_or(Claim::Dead, Claim::Win) => Ok(()),
            (Claim::Dead, _) => Err((at, Cause::NotDrawn)),
            _ => Err((at, Cause::ResultContradicted)),
        }
    }
}

pub(super) fn tells_result(text: &str, place: Place) -> bool {
    let says = |list| names(text).any(|name| is_among(name, list));
    let is_victory_of = |rest: &str| rest.starts_with(':') || strip_word(rest, ARTICLES).is_some();
    match place {
        Place::AfterScore => true,
        // `Winner: ____` is a blank to fill in.
        _ if text.trim_end_matches(|c| is_filler(c) || c == '_').ends_with(':') => false,
        Place::InBrackets => holds_score(text) || says(RESIGNS),
        Place::Above => {
            tells_result(text, Place::InBrackets)
                || says(WINS)
                || strip_word(text, "vitoria victory").is_some_and(is_victory_of)
        }
        Place::Below => tells_result(text, Place::Above) || says(ENDINGS),
    }
}

/// Whether a text has a score such as `1-0`, even in brackets.
pub(super) fn holds_score(text: &str) -> bool {
    let mut all = text.split(['(', ')']).flat_map(words);
    all.any(|(word, text)| matches!(word, Word::Result(_)) && text.contains(char::is_numeric))
}

/// Whether words give the game to a side, by its colour or its player's name: `Bia`, `for Black`,
/// `Winner: Bia`, `Black won on time`, `White resigned`. `Bia won the roll-off` does not.
fn favours(text: &str, side: Color, game: &Game) -> bool {
    let bare = |text| str::trim_matches(text, |c: char| !c.is_alphanumeric());
    let skip = |text, list| bare(strip_word(text, list).unwrap_or(text));
    let text = bare(claim(text).map_or(text, |it| it.1));
    let text = [WINS, FOR, ARTICLES].into_iter().fold(text, skip);
    let after_name = |side: Color| {
        let tag = NAME_TAGS[side as usize];
        let colour = look_up(text, &HEADINGS).filter(|it| it.0 == tag).map(|it| it.1);
        colour.or_else(|| text.strip_prefix(game.tag(tag).filter(|it| !it.is_empty())?))
    };
    let is_all = |rest: &str| rest.is_empty() || strip_word(rest, BY).is_some();
    after_name(side).is_some_and(|it| it.is_empty() || strip_word(it, WINS).is_some_and(is_all))
        || after_name(!side).is_some_and(|it| strip_word(it, RESIGNS).is_some())
}
