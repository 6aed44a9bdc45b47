//! What the coach says to the side that is choosing: a hint, or a word on a move that was tried.

use super::review::{Judge, for_white};
use super::rivals::{CLEAR, Candidate, Field, SERIOUS, has_one_piece, lead};
use super::voice::Voice;
use super::{Fact, ReviewedStep};
use crate::rules::{Action, Position};
use crate::text::names::a;
use crate::text::{Language, sentence};

/// An action, and the facts that are told of it in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Advice {
    pub(crate) action: Action,
    pub(crate) facts: Vec<Fact>,
}

/// How a moment that is [tried again](crate::session::Session::try_again) stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The facts that say why to play this legal action rather than another, and what it risks.
    pub(crate) fn hint(position: &Position, action: Action) -> Advice {
        let Field { chosen, worse, alike } = Field::new(position, action);
        let others = position.legal_actions().len() - 1;
        let mut facts = if worse.is_empty() { chosen.gains() } else { chosen.reasons(&worse, 2) };
        let stands_alone = !worse.is_empty() && alike.iter().all(|it| chosen.is_apart(&facts, it));
        let standing = match facts.first() {
            _ if others == 0 => Some(Fact::Forced),
            Some(Fact::Wins(_)) => None,
            _ if alike.is_empty() || stands_alone => None,
            _ if alike.len() == others => Some(Fact::AllAsGood),
            _ => Some(Fact::SomeAsGood),
        };
        // A hint that says "safe" would mislead if it left out even a slight danger to another piece.
        let sounds_safe = facts.iter().any(|it| ["safe", "safer", "saves"].contains(&it.code()));
        let warnings = chosen.warnings();
        let told = warnings.iter().map(|it| -it.weight()).max();
        let must_tell = sounds_safe || has_one_piece(&position.played(action), position.turn());
        let least = told.map_or(if must_tell { 0 } else { SERIOUS }, |it| SERIOUS.max(it + 1));
        let elsewhere = chosen.greatest_risk().filter(|it| -it.weight() >= least);
        facts.extend(warnings.into_iter().chain(elsewhere).chain(standing));
        // `Places` comes first, as in the hint's opening words. It is no reason for the choice.
        let places = position.piece_to_place().map(Fact::Places);
        Advice { action, facts: places.into_iter().chain(facts).collect() }
    }

    /// "Try the pawn from e1 to e3." and why.
    pub(crate) fn suggestion(&self, position: &Position, language: Language) -> String {
        let what = self.voice(position, language).named(position, self.action);
        let verb = if self.action.origin().is_some() {
            language.pick("moving", "levar")
        } else {
            language.pick("putting", "pôr")
        };
        let has = |fact| self.facts.contains(&fact);
        let opening = match self.action {
            Action::PASS => sentence!(language,
                en: "With this throw you can only pass.",
                pt: "Com estes dados só dá para passar a vez."),
            _ if has(Fact::Forced) => sentence!(language,
                en: "There is only one move: {what}.",
                pt: "Só há uma jogada: {what}."),
            _ if has(Fact::AllAsGood) => sentence!(language,
                en: "No move is much better than the others. Try {verb} {what}.",
                pt: "Nenhuma jogada é muito melhor que as outras. Tente {verb} {what}."),
            _ => sentence!(language, en: "Try {verb} {what}.", pt: "Tente {verb} {what}."),
        };
        let is_plain = self
            .facts
            .iter()
            .any(|it| it.weight() >= 0 && !matches!(it, Fact::SomeAsGood | Fact::Places(_)));
        let unexplained = (!is_plain).then(|| {
            sentence!(language,
            en: "The computer chose it by thinking of the next turns.",
            pt: "O computador escolheu essa jogada pensando nos próximos lances.")
        });
        let closing = has(Fact::SomeAsGood).then(|| {
            sentence!(language,
            en: "It is not the only good move.",
            pt: "Não é a única jogada boa.")
        });
        let all =
            [opening].into_iter().chain(unexplained).chain(self.sentences(position, language));
        all.chain(closing).collect::<Vec<_>>().join(" ")
    }

    fn voice(&self, position: &Position, language: Language) -> Voice {
        let mover = position.turn();
        Voice::new(language, Some(mover), mover).about(position, self.action)
    }

    /// The sentences about the action's gains, and then those about its risks.
    fn sentences(&self, position: &Position, language: Language) -> Vec<String> {
        let voice = self.voice(position, language);
        let is_said = |it: &Fact| {
            !matches!(it, Fact::Places(_) | Fact::Forced | Fact::SomeAsGood | Fact::AllAsGood)
        };
        let (risks, gains): (Vec<_>, Vec<_>) =
            self.facts.iter().copied().filter(is_said).partition(|it| it.weight() < 0);
        let mut sentences = voice.praise(&gains);
        if gains.iter().any(|it| matches!(it, Fact::Safe(..))) {
            sentences.push(sentence!(language,
                en: "Not every move ends on a safe square.",
                pt: "Nem toda jogada termina em casa segura."));
        }
        let is_last = has_one_piece(&position.played(self.action), position.turn());
        for (at, risk) in risks.into_iter().enumerate() {
            let (warning, is_own) = (voice.warning(risk), risk.square() == self.action.target());
            sentences.push(match risk {
                _ if risk.is_grave() => {
                    sentence!(language, en: "Careful: {warning}!", pt: "Cuidado: {warning}!")
                }
                Fact::Leaves(..) if is_last => sentence!(language,
                    en: "Careful: {warning}, and it is your last piece!",
                    pt: "Cuidado: {warning}, e é a sua última peça!"),
                Fact::Leaves(piece, square, _) if !is_own && (at > 0 || !gains.is_empty()) => {
                    let there = voice.standing(piece, square);
                    sentence!(language,
                        en: "Watch out: {there} is in danger.",
                        pt: "Atenção: {there} está em perigo.")
                }
                _ if gains.is_empty() => sentence!(language, en: "After that, {warning}.", pt: "Depois disso, {warning}."),
                _ => sentence!(language, en: "But {warning}.", pt: "Mas {warning}."),
            });
            if let (&[Fact::Captures(won)], Fact::Leaves(lost, ..)) = (&gains[..], risk)
                && is_own
                && !(risk.is_grave() || is_last)
            {
                let (lost, won) = (voice.piece(lost), a(won.role, language));
                sentences.push(sentence!(language,
                    en: "If that happens, chess calls it a trade: {lost} for {won}.",
                    pt: "Se isso acontecer, é uma troca, como no xadrez: {lost} por {won}."));
            }
        }
        sentences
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
            let mut advice = Advice::hint(position, action);
            advice.facts.retain(|it| !matches!(it, Fact::SomeAsGood | Fact::AllAsGood));
            return Attempt { trial: Trial::Good, advice };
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
        let [opening, closing] = match self.trial {
            Trial::Good => language.pick(["Good move!", ""], ["Boa jogada!", ""]),
            Trial::Better => language.pick(
                ["That is better than the move in the game.", "Can you find an even better one?"],
                ["Essa é melhor que a jogada da partida.", "Você acha uma melhor ainda?"],
            ),
            _ if was_played => language.pick(
                ["That is the move from the game.", "Can you find a better one?"],
                ["Essa é a jogada da partida.", "Você acha uma melhor?"],
            ),
            _ => language.pick(
                ["There is a better move.", "Try another, or ask for a hint."],
                ["Existe uma jogada melhor.", "Tente outra, ou peça uma dica."],
            ),
        };
        let why = self.advice.sentences(position, language).join(" ");
        // The reason goes first here, or its "After that" would seem to speak of the better move.
        let is_wrong = self.trial == Trial::NoBetter && !was_played;
        if is_wrong { [&why, opening, closing] } else { [opening, &why, closing] }
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn judged(position: &Position, action: Action) -> ReviewedStep {
    let judged = Judge::new(&mut || false).step(position, action.into(), 0, 0);
    judged.expect("nothing stops this search")
}
