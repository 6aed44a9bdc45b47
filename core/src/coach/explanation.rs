//! An action's facts, whatever the other actions do.

use core::fmt::{self, Formatter};

use super::Fact;
use super::effects::facts;
use super::rivals::Candidate;
use super::voice::Voice;
use crate::rules::{Action, IllegalAction, Position};
use crate::text::names::chances;
use crate::text::{Language, Localize, People, say};

/// What a legal action gains and risks. Describing it gives one or two short sentences.
///
/// ```
/// use xadrez_sorte::{Fact, Language, Localize, Position};
///
/// let position: Position = "8/8/3p4/8/3p4/8/3P4/7P[] w V2".parse()?;
/// let explanation = position.explain("d2d4".parse()?)?;
/// assert!(matches!(explanation.facts(), [Fact::Captures(_), .., Fact::Leaves(_, _, 6)]));
/// assert!(explanation.describe(Language::English).to_string().starts_with("It captures the"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    position: Position,
    action: Action,
    facts: Vec<Fact>,
}

impl Position {
    /// What an action gains and risks, or why it is illegal.
    pub fn explain(&self, action: Action) -> Result<Explanation, IllegalAction> {
        self.check(action).map(|()| Explanation {
            position: *self,
            action,
            facts: facts(self, action),
        })
    }
}

impl Explanation {
    /// Its gains, the most important first, then its risks likewise, then the rest.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }
}

impl Localize for Explanation {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        if self.action == Action::PASS {
            return f.write_str(Voice::only_pass(language));
        }
        let it = Candidate::new(&self.position, self.action);
        let voice = Voice::new(People::sides(language), self.position.turn());
        let voice = voice.about(&self.position, self.action);
        let plain = self.facts.iter().find(|it| matches!(it, Fact::Places(_) | Fact::Safe(..)));
        let gain = voice.does(&it.reason(&[])).or(plain.map(|&it| voice.phrase(it)));
        let risk = it.grave_risk().or(it.own_risk()).map(|risk| {
            format!("{} ({})", voice.phrase(risk), chances(risk.throws().unwrap_or(0), language))
        });
        let told = Vec::from_iter(gain.into_iter().chain(risk));
        let told = told.join(language.pick(". But it ", ". Mas "));
        say!(f, language, en: "It {told}.", pt: "Essa jogada {told}.")
    }
}
