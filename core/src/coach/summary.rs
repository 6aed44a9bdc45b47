//! A whole review in words: for one player, or for whoever looks after both.

use core::fmt::{self, Formatter};

use super::cast::Cast;
use super::habits::Habit;
use super::{Answer, Band, Moment, MomentKind, Review, Totals};
use crate::board::Color;
use crate::rules::Outcome;
use crate::text::{Language, Localize, People, say, sentence, short_name};

/// A review for one player has fewer words than this, in each language.
const MOST_WORDS: usize = 120;

/// A player who lost by luck is told that they played better if their accuracy is higher by more
/// than this.
const CLEARLY_HIGHER: f64 = 0.03;

/// A [`Review`] for one player, whom it calls "you". Describing it takes under 120 words: the result
/// and "luck or skill?", and then its moments.
///
/// ```
/// use xadrez_sorte::{Color, Game, Language, Localize, Review};
///
/// let game = Game::from_record("[FEN \"8/8/3k4/8/3R4/8/1p6/8[] w -\"] 4+4 Rd2 3+4 b2xd2")?;
/// let review = Review::new(&game).for_player(Color::White);
/// assert!(review.describe(Language::English).to_string().starts_with("You lost"));
/// assert_eq!(review.moments()[0].action(), Some("d4d6".parse()?));
/// let page = review.html(Language::Portuguese);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayerReview {
    pub(super) player: Color,
    pub(super) name: Option<String>,
    ending: Conclusion,
    pub(super) moments: Vec<Moment>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) cast: Cast,
    /// `None` for a player who had no choice, and in a review that version 0.1 stored.
    #[cfg_attr(feature = "serde", serde(default))]
    habit: Option<Habit>,
}

/// How a game ended, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Conclusion {
    outcome: Option<Outcome>,
    answer: Answer,
    loser_chose_better: bool,
    #[cfg_attr(feature = "serde", serde(rename = "was_resigned_early"))]
    has_ended_early: bool,
}

impl Review {
    /// The review as it is told to one player.
    pub fn for_player(&self, player: Color) -> PlayerReview {
        let mut needed = self.pick(Review::FOR_A_PLAYER.map(|kind| (kind, player)).into_iter());
        needed.iter_mut().for_each(|moment| moment.reader = Some(player));
        needed.sort_by_key(|it| (!it.is_deciding, !it.step.misses_a_win()));
        let name = self.game.name(player).map(|name| short_name(name).to_string());
        let own = self.steps().iter().filter(|it| it.color == player);
        let habit = (self.totals(player).choices > 0).then(|| Habit::costliest(own));
        let (ending, cast) = (self.ending(), self.cast());
        let mut review = PlayerReview { player, name, ending, moments: Vec::new(), cast, habit };
        // Whatever does not fit is left out, the least needed first.
        for moment in needed {
            let mut longer = review.clone();
            longer.moments.push(moment);
            longer.moments.sort_by_key(|it| it.step.index);
            let words = |language| longer.describe(language).to_string().split_whitespace().count();
            if words(Language::English).max(words(Language::Portuguese)) < MOST_WORDS {
                review = longer;
            }
        }
        review
    }

    fn ending(&self) -> Conclusion {
        let outcome = self.game.outcome();
        let loser_chose_better = outcome.and_then(|it| it.winner()).is_some_and(|winner| {
            self.accuracy(!winner) > self.accuracy(winner).map(|it| it + CLEARLY_HIGHER)
        });
        Conclusion {
            outcome,
            answer: self.answer(),
            loser_chose_better,
            has_ended_early: self.has_ended_early(),
        }
    }

    /// "Well played – Turma A (White)".
    fn heading(&self, moment: &Moment, language: Language) -> String {
        let (heading, title) = (moment.heading(language), self.title(moment.step.color, language));
        if moment.is_deciding { heading } else { format!("{heading} – {title}") }
    }

    /// The result with its "luck or skill?", and a line for each player.
    pub(super) fn conclusion(&self, language: Language) -> [String; 3] {
        let [white, black] = Color::ALL.map(|color| {
            format!("{}: {}.", self.title(color, language), self.totals(color).describe(language))
        });
        [self.ending().tell(self.cast().people(None, language)).join(" "), white, black]
    }

    /// A player's name, if the game or its session gives one.
    pub(super) fn name(&self, color: Color, language: Language) -> Option<String> {
        self.cast().people(None, language).of(color).name()
    }

    fn title(&self, color: Color, language: Language) -> String {
        let side = color.describe(language);
        self.name(color, language).map_or(side.to_string(), |name| format!("{name} ({side})"))
    }
}

/// The result and its answer, each player's accuracy, and then the moments under their headings.
impl Localize for Review {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(&self.conclusion(language).join("\n"))?;
        list(f, &self.moments(), language, |it| self.heading(it, language))
    }
}

impl PlayerReview {
    /// In the order of the turns: the player's best find, up to two moments to learn from, and the
    /// moment that decided the game, which may be the opponent's. Any may be missing, but a game won
    /// on the board has a deciding moment.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// A sentence on how to avoid the kind of mistake that cost the player most in the whole game.
    /// `None` for a player who had no choice.
    pub fn tip(&self, language: Language) -> Option<&'static str> {
        let mut own = self.moments.iter().filter(|it| it.step.color == self.player);
        Some(self.habit.or_else(|| own.find_map(|it| Habit::of(&it.step)))?.tip(language))
    }

    /// The two lines that it starts with: the result, and "luck or skill?" with its answer.
    pub fn verdict(&self, language: Language) -> [String; 2] {
        self.ending.tell(self.cast.people(Some(self.player), language))
    }
}

impl Localize for PlayerReview {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(&self.verdict(language).join("\n"))?;
        list(f, &self.moments, language, |it| it.heading(language))?;
        self.tip(language).map_or(Ok(()), |tip| write!(f, "\n{tip}"))
    }
}

fn list(
    f: &mut Formatter<'_>,
    moments: &[Moment],
    language: Language,
    heading: impl Fn(&Moment) -> String,
) -> fmt::Result {
    for group in moments.chunk_by(|a, b| heading(a) == heading(b)) {
        write!(f, "\n{}:", heading(&group[0]))?;
        group.iter().try_for_each(|moment| write!(f, "\n  {}", moment.describe(language)))?;
    }
    Ok(())
}

impl Conclusion {
    fn tell(self, people: People<'_>) -> [String; 2] {
        let question = people.language.pick("Luck or skill?", "Sorte ou habilidade?");
        [self.result(people), format!("{question} {}", self.answer(people))]
    }

    fn result(self, people: People<'_>) -> String {
        let language = people.language;
        let Some(outcome) = self.outcome else {
            return sentence!(language, en: "The game is not over.", pt: "O jogo ainda não acabou.");
        };
        let Some(winner) = outcome.winner() else { return people.outcome(outcome).to_string() };
        let person = people.of(winner);
        let (who, won) = (person.first().0, person.past("won", ["venceu", "venceram"]));
        let how = people.ending(outcome);
        match people.reader == Some(!winner) {
            true => {
                sentence!(language, en: "You lost this time: {how}.", pt: "Desta vez você perdeu: {how}.")
            }
            false => format!("{who} {won}: {how}."),
        }
    }

    fn answer(self, people: People<'_>) -> String {
        let (language, winner) =
            (people.language, self.outcome.and_then(|it| it.winner()).unwrap_or(Color::White));
        let (person, loser) = (people.of(winner), people.of(!winner));
        let (who, had) = (person.first().0, person.past("had", ["teve", "tiveram"]));
        let played = person.past("played", ["jogou", "jogaram"]);
        match self.answer {
            _ if self.outcome.is_none() => sentence!(language,
                en: "It is too early to say.", pt: "Ainda é cedo para dizer."),
            _ if self.has_ended_early => {
                let (loser, had) = (loser.first().0, loser.past("had", ["tinha", "tinham"]));
                sentence!(language,
                    en: "Neither. {loser} still {had} a good chance to win.",
                    pt: "Nenhuma das duas. {loser} ainda {had} boas chances de vencer.")
            }
            Answer::TooShort => sentence!(language,
                en: "This game is too short to tell.", pt: "Este jogo foi curto demais para saber."),
            Answer::NoWinner => sentence!(language,
                en: "Neither, since nobody won.", pt: "Nenhuma das duas, pois ninguém venceu."),
            Answer::Skill => sentence!(language,
                en: "Mostly skill. {who} {played} better.",
                pt: "Valeu mais a habilidade. {who} {played} melhor."),
            Answer::Luck if self.loser_chose_better => {
                let (loser, played) = (loser.first().0, loser.past("played", ["jogou", "jogaram"]));
                let who = person.within().0;
                sentence!(language,
                    en: "Mostly luck. {loser} {played} better, but {who} {had} luckier dice.",
                    pt: "Valeu mais a sorte. {loser} {played} melhor, mas {who} {had} mais sorte.")
            }
            Answer::Luck => sentence!(language,
                en: "Mostly luck. {who} {had} luckier dice.",
                pt: "Valeu mais a sorte. {who} {had} mais sorte nos dados."),
            Answer::Both => sentence!(language,
                en: "Both. {who} {played} better and {had} luckier dice.",
                pt: "As duas. {who} {played} melhor e {had} mais sorte."),
            Answer::Start => {
                let began = person.past("began", ["começou", "começaram"]);
                sentence!(language,
                    en: "The start counted most. {who} {began} ahead.",
                    pt: "Valeu mais o começo. {who} {began} com vantagem.")
            }
            Answer::Neither => sentence!(language,
                en: "It is hard to say for this game.", pt: "Neste jogo, é difícil dizer."),
        }
    }
}

/// "many good moves".
impl Localize for Band {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        f.write_str(match self {
            Band::Exploring => language.pick("still learning", "ainda aprendendo"),
            Band::Promising => language.pick("some good moves", "algumas jogadas boas"),
            Band::Good => language.pick("many good moves", "muitas jogadas boas"),
            Band::VeryGood => language.pick("very good moves", "jogadas ótimas"),
            Band::Masterly => language.pick("a master's moves", "jogadas de mestre"),
        })
    }
}

/// "many good moves (accuracy 80 out of 100)".
impl Localize for Totals {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let accuracy = (100.0 * self.accuracy().unwrap_or(0.0)).floor();
        match self.band() {
            Some(band) => {
                let band = band.describe(language);
                say!(f, language,
                    en: "{band} (accuracy {accuracy} out of 100)",
                    pt: "{band} (nota {accuracy} de 100)")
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
            MomentKind::Find => language.pick("Well played", "Boa jogada"),
            MomentKind::Lesson => language.pick("To learn from", "Para aprender"),
            MomentKind::Luck => language.pick("Good and bad luck", "Sorte e azar"),
        })
    }
}
