//! An action's facts, whatever the other actions do.

use core::fmt::{self, Formatter};

use super::Fact;
use super::effects::facts;
use super::rivals::Candidate;
use super::voice::Voice;
use crate::rules::{Action, IllegalAction, Position};
use crate::text::{Language, Localize, say};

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
            return say!(f, language,
                en: "With this throw you can only pass.",
                pt: "Com estes dados só dá para passar a vez.");
        }
        let it = Candidate::new(&self.position, self.action);
        let (mut gains, warnings) = (it.gains(), it.warnings());
        let voice =
            Voice::new(language, None, self.position.turn()).about(&self.position, self.action);
        let find = |holds: fn(&Fact) -> bool| self.facts.iter().copied().find(holds);
        if gains.is_empty() {
            gains.extend(find(|it| matches!(it, Fact::Places(_))));
            gains.extend(find(|it| matches!(it, Fact::Safe(..))));
        }
        let risks = Vec::from_iter(warnings.iter().map(|&risk| voice.warning(risk)));
        let risks = risks.join(language.pick(", and ", ", e "));
        match voice.listed(&gains) {
            Some(gains) if risks.is_empty() => {
                say!(f, language, en: "It {gains}.", pt: "Essa jogada {gains}.")
            }
            Some(gains) => {
                say!(f, language, en: "It {gains}. But {risks}.", pt: "Essa jogada {gains}. Mas {risks}.")
            }
            None => {
                say!(f, language, en: "After it, {risks}.", pt: "Depois dessa jogada, {risks}.")
            }
        }
    }
}
