//! A game's result: its score, and the words that speak of it. Only a score ends a game.
//!
//! | an unfinished game has | and reads as |
//! |---|---|
//! | `1-0`, with or without `Black resigns` | Black's resignation |
//! | `Winner: Ana` or `Black resigns`, and no score | an error, or the result would be lost |
//! | `1-0` with `Winner: Black` or `White resigns` | an error: many put the winner's point first |
//! | `Black resigns`, and then a step | unfinished |

use super::remarks::{Place, tells_result, winner};
use super::word::Claim;
use crate::game::Game;
use crate::notation::Cause;
use crate::notation::error::Fault;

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

    /// Keeps words that tell a result for `close` to check, unless a `*` has said that there is no result.
    pub(super) fn remark(&mut self, text: &'a str, place: Place) {
        let is_stopped = self.closed_by.is_some() || place == Place::AfterScore;
        if (self.score.is_some() || !is_stopped) && tells_result(text, place) {
            self.told.push(text);
        }
    }

    pub(super) fn play_goes_on(&mut self) {
        self.told.truncate(*self.above.get_or_insert(self.told.len()));
    }

    /// Checks the score and the words against the game, and resigns it if the score says so.
    pub(super) fn close(&self, game: &mut Game) -> Result<(), Fault<'a>> {
        let ended = game.outcome().map(|it| it.winner().map_or(Claim::Dead, Claim::Win));
        let result = match (self.score, ended) {
            (None, None) => {
                return self.told.first().map_or(Ok(()), |&it| Err((it, Cause::ResultInWords)));
            }
            (Some((claim, at)), _) if Some(claim) != ended && claim == Claim::Dead => {
                return Err((at, Cause::NotDrawn));
            }
            (Some((claim, at)), Some(ended)) if claim != ended => {
                return Err((at, Cause::ResultContradicted));
            }
            (Some((result, _)), _) | (_, Some(result)) => result,
        };
        let Claim::Win(side) = result else { return Ok(()) };
        if let Some(words) = self.told.iter().find(|it| winner(it, game) == Some(!side)) {
            return Err((words, Cause::OtherWinner));
        }
        let resignation = self.score.filter(|_| ended.is_none());
        resignation.map_or(Ok(()), |(_, at)| game.resign(!side).map_err(|it| (at, Cause::Game(it))))
    }
}
