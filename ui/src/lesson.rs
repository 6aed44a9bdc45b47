//! The lessons of `lessons.json`, and whether a turn meets a lesson's goal.

use std::sync::LazyLock;

use serde::Deserialize;
use xadrez_sorte::board::Role;
use xadrez_sorte::dice::Sum;
use xadrez_sorte::rules::{Phase, Setup, Step};
use xadrez_sorte::{Action, Color, Game, Language, Level, Localize, Position, Roll, Square};

use crate::{Sentence, sentence};

pub(crate) static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../lessons.json")).expect("the tests read every lesson")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    /// A piece's letter.
    pub(crate) figure: char,
    pub(crate) title: Sentence,
    pub(crate) lessons: Vec<Lesson>,
}

/// One turn of White's, a picture, or a short game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// Children's progress is stored by this id, so it never changes.
    pub(crate) id: String,
    pub(crate) position: Position,
    #[serde(default)]
    pub(crate) throws: Vec<Roll>,
    pub(crate) goal: Goal,
    pub(crate) say: Sentence,
    /// Drawn in blue until the move is made, to show such things as the knight's L or a check.
    #[serde(default)]
    pub(crate) arrows: Vec<Action>,
    /// In place of the usual words for a right move, and for a wrong one.
    pub(crate) praise: Option<Sentence>,
    wrong: Option<Sentence>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Star(Square),
    /// To move a piece of this role.
    Piece(Role),
    Capture,
    /// To leave no piece that Black could capture.
    Safe,
    Pass,
    /// To bring a piece in from the reserve.
    Promotion,
    Win,
    /// To play one of these actions. It is for goals of real chess, such as a check.
    OneOf(Vec<Action>),
    /// A picture, with arrows for what chess allows and for what it does not.
    Look(Vec<Action>, Vec<Action>),
    /// A real game from the position, against this level.
    Game(Level),
}

pub(crate) enum Verdict {
    Open,
    Solved,
    Missed(Sentence),
}

impl Lesson {
    /// The tag that holds a short game's lesson id and child id, as in "kings-game 0". As a tag,
    /// they stay with the game on the shelf and in a file.
    pub(crate) const TAG: &str = "Lesson";

    pub(crate) fn find(id: &str) -> Option<&'static Lesson> {
        CHAPTERS.iter().flat_map(|it| &it.lessons).find(|it| it.id == id)
    }

    /// The lesson whose short game this is, and the child whose it is.
    pub(crate) fn of_game(game: &Game) -> Option<(&'static Lesson, &str)> {
        let (id, child) = game.tag(Lesson::TAG)?.split_once(' ')?;
        Some((Lesson::find(id)?, child))
    }

    pub(crate) fn next_throw(&self, game: &Game) -> Option<Roll> {
        let made = game.history().iter().filter(|it| matches!(it, Step::Roll(_))).count();
        self.throws.get(made).copied().filter(|_| game.needs_roll() && is_whites_turn(game))
    }

    pub(crate) fn judge(&self, game: &Game) -> Verdict {
        let actions = Vec::from_iter(game.history().iter().filter_map(Step::action));
        let Some(&first) = actions.first().filter(|_| !is_whites_turn(game)) else {
            return Verdict::Open;
        };
        let piece_on = |square: Option<Square>| self.position.piece_at(square?);
        let moved = piece_on(first.origin()).map_or(Role::Pawn, |it| it.role);
        let (is_met, why_not) = match &self.goal {
            Goal::Star(star) => (
                first.target() == Some(*star),
                sentence("That square has no star.", "Essa casa não tem estrela."),
            ),
            Goal::Piece(role) => (
                moved == *role,
                [
                    format!("That piece is the {}.", moved.describe(Language::English)),
                    format!("Essa peça se chama {}.", moved.describe(Language::Portuguese)),
                ],
            ),
            Goal::Capture => (
                piece_on(first.target()).is_some(),
                sentence(
                    "That square was empty. To capture, land on a black piece.",
                    "Essa casa estava vazia. Para capturar, pare em cima de uma peça preta.",
                ),
            ),
            Goal::Safe => (
                threats(game.position()).is_empty(),
                sentence(
                    "Black could capture you there: see the red arrow.",
                    "Aí as pretas podem capturar você: veja a seta vermelha.",
                ),
            ),
            Goal::Promotion => (
                actions.len() > 1,
                sentence(
                    "That move does not reach the top row.",
                    "Essa jogada não chega à fileira de cima.",
                ),
            ),
            Goal::Win => (
                game.is_over(),
                sentence(
                    "After that move the game goes on. Another one wins at once.",
                    "Depois dessa jogada o jogo continua. Outra jogada vence na hora.",
                ),
            ),
            Goal::OneOf(answers) => (answers.contains(&first), Sentence::default()),
            Goal::Pass | Goal::Look(..) | Goal::Game(_) => return Verdict::Solved,
        };
        if is_met {
            Verdict::Solved
        } else {
            Verdict::Missed(self.wrong.clone().unwrap_or(why_not))
        }
    }

    /// An action, if there is one now, after which the lesson can still be solved.
    pub(crate) fn hint(&self, game: &Game) -> Option<Action> {
        game.legal_actions().iter().find(|&action| {
            let mut next = game.clone();
            _ = next.play(action);
            if let Some(roll) = self.next_throw(&next) {
                _ = next.enter_roll(roll);
            }
            match self.judge(&next) {
                Verdict::Open => self.hint(&next).is_some(),
                verdict => matches!(verdict, Verdict::Solved),
            }
        })
    }
}

fn is_whites_turn(game: &Game) -> bool {
    !game.is_over() && game.position().turn() == Color::White
}

/// Every capture that Black could make on some throw.
pub(crate) fn threats(position: &Position) -> Vec<Action> {
    let mut setup = Setup::from(*position);
    (setup.turn, setup.phase) = (Color::Black, Phase::Roll);
    let Ok(blacks_turn) = setup.validate() else { return Vec::new() };
    let thrown = Sum::ALL.into_iter().filter_map(|sum| blacks_turn.after_roll(sum).ok());
    let is_capture = |it: &Action| it.target().is_some_and(|to| position.piece_at(to).is_some());
    thrown.flat_map(|it| it.legal_actions()).filter(is_capture).collect()
}
