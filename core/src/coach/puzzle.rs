//! A position in which one action is clearly best, for a reason that can be said.

use core::fmt::{self, Formatter};

use super::effects::facts;
use super::rivals::{CLEAR, Candidate, lead};
use super::voice::Voice;
use super::{Fact, chess};
use crate::board::Role;
use crate::board::bitboard::squares;
use crate::engine::style::Style;
use crate::render::Picture;
use crate::rules::{Action, HouseRules, Phase, Position};
use crate::text::{Language, Localize, People, say, sentence};

/// Every wrong action scores at least this much less than the best, where a win is 1.
const MARGIN: f64 = 0.04;

/// Beside a win at once, an action is wrong unless it wins all but surely too.
const MARGIN_OF_A_WIN: f64 = 0.01;

/// Searches of up to this many throws ahead must all give the same answers.
const DEPTH: u8 = 2;

/// An easy puzzle has at most this many legal actions, and this many pieces.
const FEW_ACTIONS: usize = 8;
const FEW_PIECES: usize = 16;

/// What a puzzle's answer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Theme {
    /// It wins at once.
    Win,
    /// It captures a piece.
    Capture,
    /// It ends the danger to a piece.
    Escape,
    /// It takes a pawn to its promotion.
    Promote,
    /// It is a fork, as in chess.
    Fork,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Grade {
    /// It has few pieces and few moves, and no wrong move captures or fits the theme.
    Easy,
    /// Any other.
    Hard,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Theme] =
        &[Theme::Win, Theme::Capture, Theme::Escape, Theme::Promote, Theme::Fork];

    /// Its stable name: `win`, `capture`, `escape`, `promote` or `fork`.
    pub const fn code(self) -> &'static str {
        ["win", "capture", "escape", "promote", "fork"][self as usize]
    }

    fn of(fact: Fact) -> Option<Theme> {
        match fact {
            Fact::Wins(_) => Some(Theme::Win),
            Fact::Captures(_) | Fact::Trades(_) => Some(Theme::Capture),
            Fact::Saves(.., 0) => Some(Theme::Escape),
            Fact::Promotes => Some(Theme::Promote),
            Fact::Forks(..) => Some(Theme::Fork),
            _ => None,
        }
    }
}

impl Grade {
    /// Both grades.
    pub const ALL: &[Grade] = &[Grade::Easy, Grade::Hard];

    /// Its stable name: `easy` or `hard`.
    pub const fn code(self) -> &'static str {
        ["easy", "hard"][self as usize]
    }
}

/// A position with its throw made, in which one move is clearly best, or a few that are equally
/// good. Describing it gives the question. [`Puzzles`](super::Puzzles) finds them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The position, with its throw made.
    pub position: Position,
    /// Every right answer.
    pub answers: Vec<Action>,
    /// What each answer does.
    pub theme: Theme,
    /// How hard it is.
    pub grade: Grade,
    /// Why the first answer is right.
    reason: Vec<Fact>,
    /// The first wrong move that this reason fits too, with what is wrong with it.
    trap: Option<(Action, Fact)>,
}

impl Puzzle {
    /// The most answers that a puzzle has.
    pub const MAX_ANSWERS: usize = 3;

    /// The puzzle in this position, if it is one.
    pub fn new(position: &Position) -> Option<Puzzle> {
        Puzzle::if_wanted(position, None, |_| true)
    }

    /// [`Puzzle::new`] that gives up early on one that lacks this theme, or would not be wanted.
    pub(super) fn if_wanted(
        position: &Position,
        theme: Option<Theme>,
        wants: impl Fn(&Puzzle) -> bool,
    ) -> Option<Puzzle> {
        let Phase::Move(_) = position.phase() else { return None };
        let (answers, legal) = (answers(position, 0)?, position.legal_actions());
        let is_wanted = |it: &Theme| theme.is_none_or(|theme| theme == *it);
        facts(position, answers[0]).into_iter().filter_map(Theme::of).find(is_wanted)?;
        let wrong = legal.iter().filter(|it| !answers.contains(it));
        let wrong = Vec::from_iter(wrong.map(|it| Candidate::new(position, it)));
        let right = Vec::from_iter(answers.iter().map(|&it| Candidate::new(position, it)));
        let reason = right[0].reason(&wrong);
        let theme = Theme::of(*reason.first()?).filter(is_wanted)?;
        // An answer must not leave the game to be lost, here or in chess, nor escape into danger.
        let is_sound = |it: &Candidate| {
            let is_in_check = chess::is_in_check(&position.played(it.action), position.turn());
            let risk = it.grave_risk().or(it.own_risk().filter(|_| theme == Theme::Escape));
            it.reason(&wrong).first().and_then(|&fact| Theme::of(fact)) == Some(theme)
                && (theme == Theme::Win || (risk.is_none() && !is_in_check))
        };
        // A wrong move that does as much must have a fault that can be said.
        let alike = wrong.iter().filter(|it| right[0].edge(reason[0], it) == 0);
        let traps = alike.map(|it| Some((it.action, it.needless_risk(&right[0])?)));
        let trap = traps.collect::<Option<Vec<_>>>()?.first().copied();
        let tempts = |it: &Candidate| {
            let mut themes = it.facts.iter().filter_map(|&fact| Theme::of(fact));
            let (after, to) = (position.played(it.action), it.action.target());
            let enemies = squares(after.board.side(!position.turn()));
            let attacked =
                enemies.filter(|at| to.is_some_and(|to| after.reach_from(to, at.bit()) > 0));
            themes.any(|it| it == theme || it == Theme::Capture)
                || (theme == Theme::Fork && attacked.count() > 1)
        };
        let is_small = legal.len() <= FEW_ACTIONS && position.pieces().count() <= FEW_PIECES;
        let grade = if is_small && !wrong.iter().any(tempts) { Grade::Easy } else { Grade::Hard };
        let puzzle = Puzzle { position: *position, answers, theme, grade, reason, trap };
        let agrees = |depth| self::answers(position, depth).as_ref() == Some(&puzzle.answers);
        (right.iter().all(is_sound) && wants(&puzzle) && (1..=DEPTH).all(agrees)).then_some(puzzle)
    }

    /// The answers and why they are right, and why a wrong move that looks as good is not.
    pub fn solution(&self, language: Language) -> String {
        let Some((&best, others)) = self.answers.split_first() else { return String::new() };
        let voice = Voice::to_mover(&self.position, best, language);
        let (what, why) = (voice.named(&self.position, best), voice.that(&self.reason));
        let others = others.iter().map(|&it| voice.named(&self.position, it));
        let others = others.reduce(|one, other| format!("{one}; {other}")).map(|others| {
            sentence!(language, en: "Just as good: {others}.", pt: "Também vale: {others}.")
        });
        let first = sentence!(language, en: "Move {what}.", pt: "Leve {what}.");
        let trap = self.trap.map(|(action, fault)| {
            let what = voice.named(&self.position, action);
            let does = voice.about(&self.position, action).phrase(fault);
            sentence!(language, en: "Moving {what} {does}.", pt: "Levar {what} {does}.")
        });
        [Some(first), why, others, trap].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The board from the side that is to move, with the question as its caption. It shows no answer.
    pub fn picture(&self, language: Language) -> Picture {
        let picture = Picture::new(&self.position).bottom(self.position.turn()).targets(false);
        picture.language(language).caption(&self.describe(language).to_string())
    }
}

/// The question: "White threw 7: two squares sideways. Find the best capture."
impl Localize for Puzzle {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        if let Phase::Move(movement) = self.position.phase() {
            let (side, _) = People::sides(language).of(self.position.turn()).first();
            let (sum, way) = (movement.sum(), movement.describe(language));
            say!(f, language, en: "{side} threw {sum}: {way}. ", pt: "{side} tiraram {sum}: {way}. ")?;
        }
        f.write_str(match self.theme {
            Theme::Win => language.pick("Win at once.", "Vença agora."),
            Theme::Capture => language.pick("Find the best capture.", "Ache a melhor captura."),
            Theme::Escape => language.pick(
                "Find the best way out of danger.",
                "Ache o melhor jeito de fugir do perigo.",
            ),
            Theme::Promote => language.pick(
                "Find the best way to promote a pawn.",
                "Ache o melhor jeito de promover um peão.",
            ),
            Theme::Fork => language.pick(
                "Find the best fork: attack two pieces at once.",
                "Ache o melhor garfo: ataque duas peças de uma vez.",
            ),
        })?;
        // No other house rule changes which moves there are.
        let mut movers = self.position.legal_actions().into_iter().filter_map(Action::origin);
        let has_knight = movers.any(|it| self.position.board.role_on(it) == Role::Knight);
        if has_knight && self.position.rules().contains(HouseRules::FREE_KNIGHT) {
            say!(f, language, en: " Knights make any L.", pt: " O cavalo faz qualquer L.")?;
        }
        Ok(())
    }
}

/// The actions that are as good as the best, in their usual order, if a few are and all the others
/// are clearly worse. One wrong action alone would be too easy to guess.
fn answers(position: &Position, depth: u8) -> Option<Vec<Action>> {
    let ranking = Style::unlimited().ahead(depth).rank(position);
    let best = ranking.first()?.1;
    let can_win = ranking.iter().any(|it| position.wins(it.0));
    let is_right =
        |it: &(Action, f64)| if can_win { position.wins(it.0) } else { lead(best, it.1) < CLEAR };
    let (right, wrong): (Vec<_>, Vec<_>) = ranking.into_iter().partition(is_right);
    let margin = if can_win { MARGIN_OF_A_WIN } else { MARGIN };
    let is_clear = wrong.iter().all(|it| right.iter().all(|good| good.1 - it.1 >= margin));
    let mut answers = Vec::from_iter(right.into_iter().map(|it| it.0));
    answers.sort_by_key(|it| it.number());
    (is_clear && wrong.len() > answers.len() && answers.len() <= Puzzle::MAX_ANSWERS)
        .then_some(answers)
}
