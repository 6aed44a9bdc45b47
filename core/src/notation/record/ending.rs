//! A game's result. Only a score ends a game off the board.
//!
//! | an unfinished game has | and reads as |
//! |---|---|
//! | `1-0` | Black's resignation |
//! | `1-0 (time)`, `1-0 W.O.` or `1-0 (abandoned)` | Black's forfeit |
//! | `1/2-1/2` | an agreed draw |
//! | `1-0 (king captured)`, or that as its `% reason` | an error: its last turns are missing |
//! | `Winner: Ana` or `Ana 1-0 Bia`, and no other score | an error, or the result would be lost |
//! | `1-0` with `Winner: Black`, `1-0 for Black` or `1-0 Black won` | an error: many put the winner's point first |

use super::prose::names;
use super::remarks::reason;
use super::sides::side_named;
use super::word::Claim;
use crate::board::Color;
use crate::game::Game;
use crate::notation::Cause;
use crate::notation::error::{Fault, offset};
use crate::notation::vocabulary::sheet::{FOR, GAVE_UP, WON};
use crate::notation::vocabulary::{is_among, strip_word};
use crate::rules::{Ending, Outcome};

#[derive(Default)]
pub(super) struct Closing<'a> {
    score: Option<(Claim, &'a str)>,
    /// The score or the `*` after the turns, which no step may follow.
    pub(super) closed_by: Option<&'a str>,
    reason: Option<Ending>,
    /// A line above the turns that needs the game to have a result, and who is said to have won.
    pub(super) told: Option<&'a str>,
    pub(super) winners: Vec<&'a str>,
    losers: Vec<&'a str>,
}

impl<'a> Closing<'a> {
    pub(super) fn score(&mut self, claim: Claim, at: &'a str) -> Result<(), Fault<'a>> {
        let agrees = claim == Claim::Nothing || self.score.get_or_insert((claim, at)).0 == claim;
        if agrees { Ok(()) } else { Err((at, Cause::ResultContradicted)) }
    }

    /// Notes words that follow a score.
    pub(super) fn remark(&mut self, text: &'a str) {
        self.reason = self.reason.or_else(|| reason(text));
        self.winners.extend(strip_word(text, FOR).map(str::trim));
        // `Ana won`, `Ana won on time`, but not `Ana won a sweet`.
        let verb = names(text).find(|it| is_among(it, WON) || is_among(it, GAVE_UP));
        if let Some(verb) =
            verb.filter(|&it| names(text).last() == Some(it) || reason(text).is_some())
        {
            let sides = if is_among(verb, WON) { &mut self.winners } else { &mut self.losers };
            sides.push(text[..offset(text, verb)].trim());
        }
    }

    /// Checks the score and the words against the game, and ends it off the board if the score says
    /// so. `below` is a remark with a score after the last step, and `named` finds the ending that
    /// the lines above the turns give.
    pub(super) fn close(
        &self,
        game: &mut Game,
        below: Option<&'a str>,
        named: impl FnOnce() -> Option<Ending>,
    ) -> Result<(), Fault<'a>> {
        let ended = game.outcome().map(|it| it.winner().map_or(Claim::Draw, Claim::Win));
        let named =
            (self.score.is_some() && ended.is_none()).then(|| self.reason.or_else(named)).flatten();
        let result = match (self.score, ended) {
            (None, None) => {
                return self.told.or(below).map_or(Ok(()), |it| Err((it, Cause::ResultInWords)));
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
            _ => Outcome::new(Color::White, Ending::DrawAgreed),
        };
        let is_other = |name| side_named(name, game).is_some_and(|it| Some(it) != outcome.winner());
        let has_won = |name| side_named(name, game).is_some_and(|it| Some(!it) != outcome.winner());
        let winner = self.winners.iter().find(|it| is_other(it));
        if let Some(name) = winner.or(self.losers.iter().find(|it| has_won(it))) {
            return Err((name, Cause::OtherWinner));
        }
        game.off_board = Some(outcome).filter(|_| ended.is_none());
        Ok(())
    }
}
