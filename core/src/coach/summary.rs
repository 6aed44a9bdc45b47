//! A whole review in words: for one player, or for whoever looks after both.

use core::fmt::{self, Formatter};

use super::moments::Theme;
use super::{Answer, Band, Moment, MomentKind, Review, Totals};
use crate::board::Color;
use crate::rules::{Ending, Outcome};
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
    moments: Vec<Moment>,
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
        let mut review = PlayerReview { player, name, ending: self.ending(), moments: Vec::new() };
        // Whatever does not fit is left out, the least needed first.
        for moment in needed {
            let mut longer = review.clone();
            longer.moments.push(moment);
            longer.moments.sort_by_key(|it| (it.is_deciding, it.kind as u8, it.step.index));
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
        let names = Color::ALL.map(|color| self.name(color, language));
        let people =
            People { names: names.each_ref().map(Option::as_deref), reader: None, language };
        [self.ending().tell(people).join(" "), white, black]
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
}

/// The result and its answer, each player's accuracy, and then the moments under their headings.
impl Localize for Review {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let mut moments = self.moments();
        moments.sort_by_key(|it| it.is_deciding);
        f.write_str(&self.conclusion(language).join("\n"))?;
        list(f, &moments, language, |it| self.heading(it, language))
    }
}

impl PlayerReview {
    /// The player's best find, up to two moments to learn from, and the moment that decided the
    /// game, which may be the opponent's. Any may be missing, but a game won on the board has a
    /// deciding moment.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The habit that would have avoided the player's worst mistake, as a sentence.
    pub fn tip(&self, language: Language) -> Option<&'static str> {
        let own = self.moments.iter().filter(|it| it.step.color == self.player);
        let weight = |it: &Moment| f64::from(it.step.misses_a_win()) - it.step.verdict.swing();
        let lessons = own.filter_map(|it| Some((weight(it), it.theme()?)));
        let (en, pt) = match lessons.max_by(|a, b| a.0.total_cmp(&b.0))?.1 {
            Theme::Win => {
                ("Tip: first see if you can win at once.", "Dica: veja primeiro se dá para vencer.")
            }
            Theme::King => {
                ("Tip: keep your king out of reach.", "Dica: deixe o seu rei longe do perigo.")
            }
            Theme::Capture => (
                "Tip: before you move, look for a capture.",
                "Dica: antes de jogar, procure uma captura.",
            ),
            Theme::Danger => (
                "Tip: check what can capture your pieces.",
                "Dica: veja quem pode capturar as suas peças.",
            ),
            Theme::Runner => (
                "Tip: watch for enemies near your first row.",
                "Dica: vigie quem chega perto da sua primeira fileira.",
            ),
            Theme::Promotion => (
                "Tip: reaching the other end brings in pieces.",
                "Dica: chegar à última fileira traz peças novas.",
            ),
            Theme::Compare => (
                "Tip: compare two moves before you choose.",
                "Dica: compare duas jogadas antes de escolher.",
            ),
        };
        Some(language.pick(en, pt))
    }

    /// The two lines that it starts with: the result, and "luck or skill?" with its answer.
    pub fn verdict(&self, language: Language) -> [String; 2] {
        self.ending.tell(People { reader: Some(self.player), ..People::sides(language) })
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
        let is_lost = people.reader == Some(!winner);
        let how = match outcome.reason() {
            Ending::KingCaptured if is_lost => sentence!(language,
                en: "your king was captured", pt: "o seu rei foi capturado"),
            Ending::AllCaptured if is_lost => sentence!(language,
                en: "your last piece was captured", pt: "a sua última peça foi capturada"),
            Ending::KingPromoted if is_lost => sentence!(language,
                en: "the enemy king reached the other end", pt: "o rei adversário chegou à última fileira"),
            Ending::KingCaptured => sentence!(language,
                en: "the enemy king was captured", pt: "o rei adversário foi capturado"),
            Ending::AllCaptured => sentence!(language,
                en: "the last enemy piece was captured", pt: "a última peça adversária foi capturada"),
            _ => people.ending(outcome).to_string(),
        };
        match is_lost {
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
