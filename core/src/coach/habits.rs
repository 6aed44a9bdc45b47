//! The kinds of mistake, and the tip for each.

use super::moments::Lesson;
use super::{Fact, ReviewedStep};
use crate::board::Role;
use crate::text::Language;

/// The habit that would have avoided a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(super) enum Habit {
    Win,
    King,
    Capture,
    Landing,
    Rescue,
    Runner,
    Promotion,
    Attack,
    Compare,
}

impl Habit {
    /// The habit that a step lacked, if it is a mistake whose point can be put into words.
    pub(super) fn of(step: &ReviewedStep) -> Option<Habit> {
        use Fact::*;
        let lesson = Lesson::of(step)?;
        let (gain, lands_on) = (lesson.gains.first().copied(), step.step.action()?.target());
        Some(match (gain, lesson.risk) {
            (Some(Wins(_)), _) => Habit::Win,
            (Some(Saves(piece, ..)), _) | (_, Some(Leaves(piece, ..)))
                if piece.role == Role::King =>
            {
                Habit::King
            }
            (Some(Stops(..)), _) | (_, Some(LetsRun(..))) => Habit::Runner,
            (Some(Captures(_) | Trades(_)), _) => Habit::Capture,
            (_, Some(risk)) if risk.square() == lands_on => Habit::Landing,
            (Some(Safe(..)), _) => Habit::Landing,
            (_, Some(_)) | (Some(Saves(..) | Covers(..) | Guards(..)), _) => Habit::Rescue,
            (Some(Promotes | BringsPawnBack | NearsFarRank(..) | Advances(_)), _) => {
                Habit::Promotion
            }
            (Some(Threatens(..) | Checks(..) | Forks(..) | OpensLine(..)), _) => Habit::Attack,
            _ => gain.map(|_| Habit::Compare)?,
        })
    }

    /// The kind of mistake that cost most in these steps. `Compare` if they have none.
    pub(super) fn costliest<'a>(steps: impl Iterator<Item = &'a ReviewedStep>) -> Habit {
        let mut costs = std::collections::BTreeMap::new();
        for (habit, step) in steps.filter_map(|it| Some((Habit::of(it)?, it))) {
            *costs.entry(habit).or_insert(0.0) -= step.verdict.swing();
        }
        costs
            .into_iter()
            .max_by(|a, b| f64::total_cmp(&a.1, &b.1))
            .map_or(Habit::Compare, |it| it.0)
    }

    pub(super) fn tip(self, language: Language) -> &'static str {
        match self {
            Habit::Win => language.pick(
                "Tip: first see if you can win at once.",
                "Dica: veja primeiro se dá para vencer.",
            ),
            Habit::King => language.pick(
                "Tip: keep your king out of reach.",
                "Dica: deixe o seu rei longe do perigo.",
            ),
            Habit::Capture => language.pick(
                "Tip: before you move, look for the best capture.",
                "Dica: antes de jogar, procure a melhor captura.",
            ),
            Habit::Landing => language.pick(
                "Tip: check that the square you go to is safe.",
                "Dica: veja se a casa de chegada é segura.",
            ),
            Habit::Rescue => language.pick(
                "Tip: first see which of your pieces are in danger.",
                "Dica: veja primeiro quais peças suas estão em perigo.",
            ),
            Habit::Runner => language.pick(
                "Tip: watch for enemies near your first row.",
                "Dica: vigie quem chega perto da sua primeira fileira.",
            ),
            Habit::Promotion => language.pick(
                "Tip: see who can get to the other end.",
                "Dica: veja quem pode chegar à última fileira.",
            ),
            Habit::Attack => language.pick(
                "Tip: look for a move that threatens a piece.",
                "Dica: procure uma jogada que ameace uma peça.",
            ),
            Habit::Compare => language.pick(
                "Tip: compare two moves before you choose.",
                "Dica: compare duas jogadas antes de escolher.",
            ),
        }
    }
}
