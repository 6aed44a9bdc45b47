//! A game's result: its score, and the words that speak of it. Only a score ends a game.
//!
//! | an unfinished game has | and reads as |
//! |---|---|
//! | `1-0`, with or without `Black resigns` | Black's resignation |
//! | `1-0 (time)`, `1-0 W.O.` or `1-0 (abandoned)` | Black's forfeit |
//! | `1/2-1/2` | an agreed draw |
//! | `1-0 (king captured)`, or that as its `% reason` | an error: its last turns are missing |
//! | `Winner: Ana` or `Black resigns`, and no score | an error, or the result would be lost |
//! | `1-0` with `Winner: Black` or `White resigns` | an error: many put the winner's point first |
//! | `Black resigns`, and then a step | unfinished |

use super::remarks::{Place, reason, tells_result, winner};
use super::word::Claim;
use crate::board::Color;
use crate::game::Game;
use crate::notation::Cause;
use crate::notation::error::Fault;
use crate::rules::{Ending, Outcome};

#[derive(Default)]
pub(super) struct Closing<'a> {
    score: Option<(Claim, &'a str)>,
    /// The score or the `*` after the turns, which no step may follow.
    pub(super) closed_by: Option<&'a str>,
    /// The words that tell a result, above the first step or since the last.
    told: Vec<&'a str>,
    /// How many of them came before the first step.
    above: Option<usize>,
}

impl<'a> Closing<'a> {
    pub(super) fn score(&mut self, claim: Claim, at: &'a str) -> Result<(), Fault<'a>> {
        let agrees = claim == Claim::Nothing || self.score.get_or_insert((claim, at)).0 == claim;
        if agrees { Ok(()) } else { Err((at, Cause::ResultContradicted)) }
    }

    /// Keeps words that tell a result for `close` to check, unless a `*` has said that there is no result.
    pub(super) fn remark(&mut self, text: &'a str, place: Place) {
        let is_stopped = self.closed_by.is_some() || place == Place::AfterScore;
        let tells_why = self.closed_by.is_some() && reason(text).is_some();
        if (self.score.is_some() || !is_stopped) && (tells_why || tells_result(text, place)) {
            self.told.push(text);
        }
    }

    pub(super) fn play_goes_on(&mut self) {
        self.told.truncate(*self.above.get_or_insert(self.told.len()));
    }

    /// Checks the score and the words against the game, and ends it off the board if the score says
    /// so. `named` finds the ending that the lines above the turns give.
    pub(super) fn close(
        &self,
        game: &mut Game,
        named: impl FnOnce() -> Option<Ending>,
    ) -> Result<(), Fault<'a>> {
        let ended = game.outcome().map(|it| it.winner().map_or(Claim::Draw, Claim::Win));
        let find_reason = || self.told.iter().copied().find_map(reason).or_else(named);
        let named = (self.score.is_some() && ended.is_none()).then(find_reason).flatten();
        let result = match (self.score, ended) {
            (None, None) => {
                return self.told.first().map_or(Ok(()), |&it| Err((it, Cause::ResultInWords)));
            }
            (Some((claim, at)), Some(ended)) if claim != ended => {
                return Err((at, Cause::ResultContradicted));
            }
            (Some((_, at)), None) if named.is_some_and(Ending::is_on_board) => {
                return Err((at, Cause::EndIsMissing));
            }
            (Some((result, _)), _) | (_, Some(result)) => result,
        };
        let outcome = match result {
            Claim::Win(side) => Outcome::new(side, named.unwrap_or(Ending::Resigned)),
            _ if ended.is_some() => return Ok(()),
            _ => Outcome::new(Color::White, Ending::DrawAgreed),
        };
        let names_other = |text| winner(text, game).is_some_and(|it| Some(it) != outcome.winner());
        if let Some(words) = self.told.iter().find(|&&it| names_other(it)) {
            return Err((words, Cause::OtherWinner));
        }
        game.off_board = Some(outcome).filter(|_| ended.is_none());
        Ok(())
    }
}
