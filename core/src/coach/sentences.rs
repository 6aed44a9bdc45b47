use core::fmt::{self, Formatter};

use super::{Review, ReviewedStep, Totals, Verdict};
use crate::board::Color;
use crate::text::names::{side, side_first};
use crate::text::{Language, Localize, say};

/// Points as whole percentage points of winning chance.
fn percent(points: f64) -> i64 {
    (100.0 * points).round() as i64
}

/// "Turn 12: White throws 6+6, a lucky throw (+21%)."
impl Localize for ReviewedStep {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (turn, step, who) = (self.turn, self.step, side(self.color, language));
        let swing = percent(self.verdict.swing());
        say!(f, language, en: "Turn {turn}: ", pt: "Lance {turn}: ")?;
        match self.verdict {
            Verdict::Luck(_) => {
                let kind = match swing {
                    2.. => language.pick("a lucky throw", "sorte"),
                    ..=-2 => language.pick("an unlucky throw", "azar"),
                    _ => language.pick("an ordinary throw", "nem sorte nem azar"),
                };
                say!(f, language,
                    en: "{who} throws {step}, {kind} ({swing:+}%).",
                    pt: "{who} tiram {step}, {kind} ({swing:+}%).")
            }
            Verdict::Choice { best, .. } if swing < 0 => say!(f, language,
                en: "{who} plays {step} ({swing}%); {best} was better.",
                pt: "{who} jogam {step} ({swing}%); {best} era melhor."),
            Verdict::Choice { .. } => say!(f, language,
                en: "{who} plays {step}, a good choice.",
                pt: "{who} jogam {step}, uma boa escolha."),
            Verdict::Forced => say!(f, language,
                en: "{who} has no choice but {step}.",
                pt: "{who} só podem jogar {step}."),
        }
    }
}

/// "luck +31% (throws: 80), mistakes -12% (choices: 61)"
impl Localize for Totals {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let Totals { throws, choices, .. } = *self;
        let (luck, loss) = (percent(self.luck), percent(-self.loss));
        say!(f, language,
            en: "luck {luck:+}% (throws: {throws}), mistakes {loss}% (choices: {choices})",
            pt: "sorte {luck:+}% (lançamentos: {throws}), erros {loss}% (escolhas: {choices})")
    }
}

/// Each player's totals and turning points, a line each, then the answer.
impl Localize for Review {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        for color in Color::ALL {
            writeln!(
                f,
                "{}: {}.",
                color.describe(language),
                self.totals(color).describe(language)
            )?;
            for step in self.turning_points(color) {
                writeln!(f, "  {}", step.describe(language))?;
            }
        }
        let [white, black] = Color::ALL.map(|color| self.totals(color));
        let (luck, skill) = (percent(white.luck - black.luck), percent(black.loss - white.loss));
        let ahead = |lead: i64| if lead > 0 { Color::White } else { Color::Black };
        if luck == 0 {
            say!(f, language, en: "The dice were even.", pt: "Os dados foram justos.")?;
        } else {
            let (who, lead) = (side(ahead(luck), language), luck.abs());
            say!(f, language,
                en: "The dice favoured {who} by {lead}%.",
                pt: "Os dados favoreceram {who} em {lead}%.")?;
        }
        if skill == 0 {
            say!(f, language, en: " Both chose equally well.", pt: " Os dois lados escolheram igualmente bem.")?;
        } else {
            let (who, lead) = (side_first(ahead(skill), language), skill.abs());
            say!(f, language,
                en: " {who} chose better by {lead}%.",
                pt: " {who} escolheram melhor, por {lead}%.")?;
        }
        let Some(winner) = self.outcome.and_then(|outcome| outcome.winner()) else { return Ok(()) };
        let (who, sign) = (side_first(winner, language), i64::from(winner.forward()));
        match (sign * luck, sign * skill) {
            (luck, skill) if luck <= 0 && skill <= 0 => Ok(()),
            (luck, skill) if luck > skill => say!(f, language,
                en: " {who} won more by luck than by skill.",
                pt: " {who} venceram mais pela sorte do que pela habilidade."),
            _ => say!(f, language,
                en: " {who} won more by skill than by luck.",
                pt: " {who} venceram mais pela habilidade do que pela sorte."),
        }
    }
}
