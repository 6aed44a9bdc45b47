//! What the coach says to the side that is choosing: a hint, or a word on a move that was tried.

use super::review::{Judge, for_white};
use super::rivals::{CLEAR, Candidate, Field, lead};
use super::voice::Voice;
use super::{Fact, ReviewedStep};
use crate::rules::{Action, Position};
use crate::text::{Language, sentence};

/// An action, and the facts that are told of it: a risk, if one is told, and then its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Advice {
    pub(crate) action: Action,
    pub(crate) facts: Vec<Fact>,
}

/// How a moment that is [tried again](crate::session::Session::try_again) stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Trial {
    /// Nothing has been tried yet.
    Open,
    /// What was tried is about as good as the best.
    Good,
    /// It is clearly better than what the game had, and clearly worse than the best.
    Better,
    /// It is clearly worse than the best, and no better than what the game had.
    NoBetter,
}

impl Trial {
    /// Its stable name: `open`, `good`, `better` or `no-better`.
    pub const fn code(self) -> &'static str {
        ["open", "good", "better", "no-better"][self as usize]
    }
}

impl Advice {
    /// How the game could be lost after this legal action, and the one reason to play it.
    pub(crate) fn hint(position: &Position, action: Action) -> Advice {
        let field = Field::new(position, action);
        let facts = field.chosen.grave_risk().into_iter().chain(field.reason()).collect();
        Advice { action, facts }
    }

    /// The risk that is told.
    fn risk(&self) -> Option<Fact> {
        self.facts.first().copied().filter(|it| it.weight() < 0)
    }

    fn reason(&self) -> &[Fact] {
        &self.facts[usize::from(self.risk().is_some())..]
    }

    /// "Try moving the pawn from e1 to e3. That captures the black pawn." With a warning it is still
    /// two sentences.
    pub(crate) fn suggestion(&self, position: &Position, language: Language) -> String {
        if self.action == Action::PASS {
            return Voice::only_pass(language).into();
        }
        let voice = Voice::to_mover(position, self.action, language);
        let (what, does) = (voice.named(position, self.action), voice.does(self.reason()));
        let unexplained =
            language.pick("is what the computer likes best", "é o que o computador prefere");
        let does = does.as_deref().unwrap_or(unexplained);
        let verb = match self.action.origin() {
            Some(_) => language.pick("moving", "levar"),
            None => language.pick("putting", "pôr"),
        };
        match self.risk().map(|it| voice.alarm(it)) {
            Some(alarm) => sentence!(language,
                en: "{alarm} Try {verb} {what}: that {does}.",
                pt: "{alarm} Tente {verb} {what}: isso {does}."),
            None => sentence!(language,
                en: "Try {verb} {what}. That {does}.", pt: "Tente {verb} {what}. Isso {does}."),
        }
    }
}

/// An action that was tried where the game had another, judged as a review would.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Attempt {
    pub(crate) trial: Trial,
    pub(crate) advice: Advice,
}

impl Attempt {
    /// Both actions must be legal.
    pub(crate) fn new(position: &Position, action: Action, played: Action) -> Attempt {
        let (tried, color) = (judged(position, action), position.turn());
        if tried.is_good() {
            return Attempt { trial: Trial::Good, advice: Advice::hint(position, action) };
        }
        let [score, earlier] =
            [tried, judged(position, played)].map(|it| for_white(color, it.white_score));
        let is_better = lead(score, earlier) >= CLEAR;
        let [own, best] =
            [action, tried.best().unwrap_or(action)].map(|it| Candidate::new(position, it));
        let advice = Advice { action, facts: Vec::from_iter(own.needless_risk(&best)) };
        Attempt { trial: if is_better { Trial::Better } else { Trial::NoBetter }, advice }
    }

    /// Says whether the action tried is good, and why, without giving the best action away.
    pub(crate) fn tell(&self, position: &Position, was_played: bool, language: Language) -> String {
        let voice = Voice::to_mover(position, self.advice.action, language);
        let verdict = match self.trial {
            Trial::Good => language.pick("Good move!", "Boa jogada!"),
            Trial::Better => language.pick(
                "That is better than the move in the game. Can you find an even better one?",
                "Essa é melhor que a jogada da partida. Você acha uma melhor ainda?",
            ),
            _ if was_played => language.pick(
                "That is the move from the game. Can you find a better one?",
                "Essa é a jogada da partida. Você acha uma melhor?",
            ),
            _ => language.pick(
                "There is a better move. Try another, or ask for a hint.",
                "Existe uma jogada melhor. Tente outra, ou peça uma dica.",
            ),
        };
        let risk = self.advice.risk().and_then(|risk| match self.trial {
            Trial::Good => Some(voice.alarm(risk)),
            _ => voice.that(&[risk]),
        });
        let all = [risk, Some(verdict.into()), voice.that(self.advice.reason())];
        all.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

fn judged(position: &Position, action: Action) -> ReviewedStep {
    let judged = Judge::new(&mut || false).step(position, action.into(), 0, 0);
    judged.expect("nothing stops this search")
}
