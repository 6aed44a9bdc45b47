//! A review in words for a parent and a child.

use core::fmt::{self, Formatter};

use super::explanation::{listed, named};
use super::moments::{Contrast, NEGLIGIBLE};
use super::{Answer, Band, Explanation, Fact, MomentKind, Review, ReviewedStep, Totals};
use crate::board::{Color, Role};
use crate::dice::Roll;
use crate::game::{Game, NoteError};
use crate::rules::{Action, Phase, Step};
use crate::text::names::{a, ending, side, side_first};
use crate::text::{Language, Localize, People, say, sentence, short_name, why_turn_is_lost};

/// What happened and, where another action was better, why.
impl Localize for ReviewedStep {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (turn, who) = (self.turn, side(self.color, language));
        say!(f, language, en: "Turn {turn}", pt: "Lance {turn}")?;
        if let Phase::Move(movement) = self.before.phase() {
            write!(f, " ({})", movement.describe(language))?;
        }
        write!(f, ": {who} ")?;
        let played = match self.step {
            Step::Roll(roll) => return self.tell_throw(f, roll, language),
            Step::Action(Action::PASS) => {
                let why = why_turn_is_lost(&self.before, People::sides(language).of(self.color));
                return say!(f, language, en: "loses the turn: {why}.", pt: "perdem a vez: {why}.");
            }
            Step::Action(played) => played,
        };
        let what = named(&self.before, played, language);
        match played.origin() {
            Some(_) => say!(f, language, en: "plays {what}.", pt: "jogam {what}.")?,
            None => say!(f, language, en: "puts {what}.", pt: "põem {what}.")?,
        }
        let better = self.best().filter(|_| -self.verdict.swing() > NEGLIGIBLE);
        let mut gains = Explanation::new(&self.before, played).gains();
        // Beside a lesson, only a capture is worth the words.
        gains.retain(|it| {
            matches!(it, Fact::Captures(_)) || (better.is_none() && !matches!(it, Fact::Places(_)))
        });
        if let Some(gains) = listed(&gains, played, language) {
            say!(f, language, en: " It {gains}.", pt: " Essa jogada {gains}.")?;
        }
        better.map_or(Ok(()), |best| self.tell_lesson(f, played, best, language))
    }
}

impl ReviewedStep {
    fn tell_throw(&self, f: &mut Formatter<'_>, roll: Roll, language: Language) -> fmt::Result {
        let (luck, rolled) = (self.verdict.swing(), self.before.rolled(roll.sum()));
        say!(f, language, en: "throws {roll}", pt: "tiram {roll}")?;
        if luck.abs() < 2.0 * NEGLIGIBLE {
            return f.write_str(".");
        }
        f.write_str(match luck > 0.0 {
            true => language.pick(", a lucky throw.", ". Que sorte!"),
            false => language.pick(", an unlucky throw.", ". Que azar!"),
        })?;
        if rolled.check(Action::PASS).is_ok() {
            let why = why_turn_is_lost(&rolled, People::sides(language).of(self.color));
            return say!(f, language, en: " Nothing moves: {why}.", pt: " Nada anda: {why}.");
        } else if let Some(piece) = rolled.piece_to_place() {
            if piece.role == Role::King {
                return say!(f, language,
                    en: " It brings the king in, and whoever loses the king loses the game.",
                    pt: " Entra o rei, e quem perde o rei perde o jogo.");
            }
            let piece = a(piece.role, language);
            return say!(f, language, en: " It brings {piece} in.", pt: " Entra {piece}.");
        }
        let Some(best) = self.sequel else { return Ok(()) };
        let what = named(&rolled, best, language);
        say!(f, language, en: " Its best move was {what}", pt: " A melhor jogada com esses dados era {what}")?;
        let gains = listed(&Explanation::new(&rolled, best).gains(), best, language);
        match gains.filter(|_| luck > 0.0) {
            Some(gains) => say!(f, language, en: ", which {gains}.", pt: ", que {gains}."),
            None => f.write_str("."),
        }
    }

    fn tell_lesson(
        &self,
        f: &mut Formatter<'_>,
        played: Action,
        best: Action,
        language: Language,
    ) -> fmt::Result {
        let Contrast { risk, gains } = Contrast::new(self, played, best);
        if let Some(risk @ Fact::Leaves(piece, square, _)) = risk {
            let (risk, ending) = (risk.describe(language), ending(piece.role));
            let pronoun = if ending == 'a' { "a" } else { "e" };
            say!(f, language, en: " That {risk}.", pt: " Isso {risk}.")?;
            if self
                .sequel
                .is_some_and(|reply| reply.origin().is_some() && reply.target() == Some(square))
            {
                say!(f, language, en: " And it was captured.", pt: " E el{pronoun} foi capturad{ending}.")?;
            }
        }
        let what = named(&self.before, best, language);
        let verb = match best.origin() {
            Some(_) => language.pick("play", "jogar"),
            None => language.pick("put", "pôr"),
        };
        say!(f, language, en: " It was better to {verb} {what}", pt: " Era melhor {verb} {what}")?;
        match listed(&gains, best, language) {
            Some(gains) => say!(f, language, en: ", which {gains}.", pt: ", que {gains}."),
            None if risk.is_some() => {
                say!(f, language, en: ", which is safer.", pt: ", que é mais seguro.")
            }
            None => {
                say!(f, language, en: ", for the turns to come.", pt: ", pensando nos próximos lances.")
            }
        }
    }
}

/// "good choices".
impl Localize for Band {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match self {
            Band::Exploring => {
                language.pick("an explorer's choices", "escolhas de quem gosta de explorar")
            }
            Band::Promising => language.pick("promising choices", "escolhas que prometem"),
            Band::Good => language.pick("good choices", "boas escolhas"),
            Band::VeryGood => language.pick("very good choices", "ótimas escolhas"),
            Band::Masterly => language.pick("a master's choices", "escolhas de mestre"),
        })
    }
}

/// "good choices (accuracy 78 out of 100)".
impl Localize for Totals {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let accuracy = (100.0 * self.accuracy().unwrap_or(0.0)).floor();
        match self.band() {
            Some(band) => {
                let band = band.describe(language);
                say!(f, language,
                    en: "{band} (accuracy {accuracy} out of 100)",
                    pt: "{band} (precisão {accuracy} de 100)")
            }
            None if self.choices == 0 => {
                say!(f, language, en: "no choice to make", pt: "nenhuma escolha para fazer")
            }
            None => {
                say!(f, language, en: "too few choices to judge", pt: "poucas escolhas para avaliar")
            }
        }
    }
}

/// The heading of such moments.
impl Localize for MomentKind {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match self {
            MomentKind::Find => language.pick("Well played", "Boas jogadas"),
            MomentKind::Lesson => language.pick("To learn from", "Para aprender"),
            MomentKind::Luck => language.pick("Good and bad luck", "Sorte e azar"),
        })
    }
}

/// The moments under their headings, each player's accuracy, and then the answer.
impl Localize for Review {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let moments = self.moments();
        for group in moments.chunk_by(|a, b| (a.kind, a.step.color) == (b.kind, b.step.color)) {
            writeln!(f, "{}:", self.heading(group[0].kind, group[0].step.color, language))?;
            group
                .iter()
                .try_for_each(|moment| writeln!(f, "  {}", moment.step.describe(language)))?;
        }
        f.write_str(&self.conclusion(language).join("\n"))
    }
}

impl Review {
    /// The game with the review as comments: each moment at its step, and the answer at the end.
    /// It fails only if the game has no room for more text.
    pub fn annotated(&self, language: Language) -> Result<Game, NoteError> {
        let (mut game, moments) = (self.game.clone(), self.moments());
        game.rewind(Some(0));
        let mut comments = self.game.comments().iter().skip_while(|it| it.after == 0).peekable();
        for step in self.steps() {
            let _ = game.apply(step.step);
            while let Some(comment) = comments.next_if(|comment| comment.after == step.index + 1) {
                game.add_comment(&comment.text)?;
            }
            if moments.iter().any(|moment| moment.step.index == step.index) {
                game.add_comment(&step.describe(language).to_string())?;
            }
        }
        game.resigned = self.game.resigned;
        game.add_comment(&self.conclusion(language).join(" ")).map(|()| game)
    }

    /// "Well played – Turma A (White)".
    pub(crate) fn heading(&self, kind: MomentKind, color: Color, language: Language) -> String {
        format!("{} – {}", kind.describe(language), self.title(color, language))
    }

    /// A line for each player, and one for the answer.
    pub(crate) fn conclusion(&self, language: Language) -> [String; 3] {
        let [white, black] = Color::ALL.map(|color| {
            format!("{}: {}.", self.title(color, language), self.totals(color).describe(language))
        });
        [white, black, self.tell_answer(language)]
    }

    /// A player's name, if the game or its session gives one.
    pub(super) fn name(&self, color: Color, language: Language) -> Option<String> {
        let name = self.game.name(color).map(|name| short_name(name).to_string());
        name.or(self.is_computer[color as usize]
            .then(|| language.pick("The computer", "O computador").into()))
    }

    fn title(&self, color: Color, language: Language) -> String {
        let side = color.describe(language);
        self.name(color, language).map_or(side.to_string(), |name| format!("{name} ({side})"))
    }

    fn tell_answer(&self, language: Language) -> String {
        let winner = self.game.outcome().and_then(|it| it.winner()).unwrap_or(Color::White);
        let name = self.name(winner, language);
        // In Portuguese a side is plural, and a name is not.
        let (won, had, knew) = if name.is_some() {
            ("venceu", "teve", "soube")
        } else {
            ("venceram", "tiveram", "souberam")
        };
        let who = name.unwrap_or_else(|| side_first(winner, language).into());
        match self.answer() {
            Answer::TooShort => sentence!(language,
                en: "This game is too short to tell luck from skill.",
                pt: "Este jogo é curto demais para separar a sorte da habilidade."),
            Answer::NoWinner if self.game.is_over() => sentence!(language,
                en: "Nobody won, so neither luck nor skill decided.",
                pt: "Ninguém venceu, então nem a sorte nem a habilidade decidiram."),
            Answer::NoWinner => sentence!(language,
                en: "The game is not over, so nothing is decided yet.",
                pt: "O jogo ainda não acabou, então nada está decidido."),
            Answer::Skill => sentence!(language,
                en: "{who} won mostly by choosing better.",
                pt: "{who} {won} principalmente por escolher melhor."),
            Answer::Luck => sentence!(language,
                en: "{who} had the better dice, and turned them into a win.",
                pt: "{who} {had} mais sorte nos dados e {knew} aproveitar."),
            Answer::Both => sentence!(language,
                en: "{who} won with better choices and with help from the dice.",
                pt: "{who} {won} com escolhas melhores e com a ajuda dos dados."),
            Answer::Neither => sentence!(language,
                en: "{who} won, and neither the dice nor the choices made the difference alone.",
                pt: "{who} {won}, e nem os dados nem as escolhas fizeram a diferença sozinhos."),
        }
    }
}
