use super::effects::captured;
use super::judgement::shortfall;
use super::rivals::{CLEAR, lead};
use crate::board::Color;
use crate::dice::Sum;
use crate::engine::network::{Score, points};
use crate::engine::search::{Search, Stopped, luck, mean, sign};
use crate::engine::style::Style;
use crate::game::{Game, SEAT_TAGS};
use crate::rules::{Action, Position, Step};

/// How many throws the search looks ahead: after each of a throw's eleven sums, and after a choice.
const LUCK_DEPTH: u8 = 1;
const CHOICE_DEPTH: u8 = LUCK_DEPTH + 1;

/// An action that is this far behind the best, one throw ahead, is not searched further.
const HOPELESS: f64 = 0.02;

/// A turning point moves the expected score by at least this much.
const TURNING: f64 = 0.1;
const MAX_TURNING_POINTS: usize = 3;

/// A game taken apart into what the dice did and what the players did.
///
/// All figures are in points, of which a win is one. They may improve between releases.
///
/// ```
/// use xadrez_sorte::{Color, Game, Language, Localize, Review};
///
/// let game = Game::from_record("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 1. 4+4 Rd4-d2")?;
/// let review = Review::new(&game);
/// assert!(review.totals(Color::White).luck > 0.0); // the throw that takes the king
/// assert!(review.totals(Color::White).loss > 0.0); // and it was not taken
/// println!("{}", review.describe(Language::Portuguese));
/// # Ok::<(), xadrez_sorte::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(super) steps: Vec<ReviewedStep>,
    pub(super) start_score: f64,
    pub(super) game: Game,
    /// By colour, whether the side is the computer. It is then called so, and has no find or lesson
    /// unless that decided the game.
    pub(crate) is_computer: [bool; 2],
}

/// One step of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedStep {
    /// Its index in the game's history.
    pub index: usize,
    /// The number of its turn, as in the game's record.
    pub turn: usize,
    /// Whose step it is.
    pub color: Color,
    /// The throw or the action.
    pub step: Step,
    /// What it was worth.
    pub verdict: Verdict,
    /// White's expected score after it.
    pub white_score: f64,
    pub(super) before: Position,
    /// For a choice, the action's score less the mean score of the other actions, with no look-ahead.
    pub(super) lead: f64,
    /// For a throw, the best action that it allowed. For an action, the opponent's reply, if that
    /// captured a piece or won.
    pub(super) sequel: Option<Action>,
}

/// What a step was worth to the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Verdict {
    /// A throw: the score after it, less the mean over all 36 throws.
    Luck(f64),
    /// A choice among several actions.
    Choice {
        /// The best action, which is the action played if no other was better. A win at once always
        /// counts as best.
        best: Action,
        /// How much less than the best it scores. Never negative.
        loss: f64,
    },
    /// The only legal action.
    Forced,
}

/// One player's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// How many throws they made.
    pub throws: usize,
    /// The luck of those throws together.
    pub luck: f64,
    /// How many times they had a choice.
    pub choices: usize,
    /// The loss of those choices together.
    pub loss: f64,
    /// The share of what was at stake that they lost: 0 for the best actions, and about 1 for choosing
    /// at random. `None` if they had no choice, and in totals that version 0.1 stored.
    pub shortfall: Option<f64>,
}

impl Verdict {
    /// How far the step moved its player's expected score.
    pub(super) fn swing(self) -> f64 {
        match self {
            Verdict::Luck(luck) => luck,
            Verdict::Choice { loss, .. } => -loss,
            Verdict::Forced => 0.0,
        }
    }
}

impl Review {
    /// Reviews a game, finished or not.
    pub fn new(game: &Game) -> Review {
        Review::until(game, || false).expect("only the caller can stop a review")
    }

    /// [`Review::new`] that gives up with `None` once `stop` returns true. `stop` is called roughly
    /// once a millisecond.
    pub fn until(game: &Game, mut stop: impl FnMut() -> bool) -> Option<Review> {
        let judge = &mut Judge::new(&mut stop);
        let start = game.start();
        let start_score = points(judge.search.score(start, LUCK_DEPTH).ok()?);
        let start_score = for_white(start.turn(), start_score);
        let mut steps: Vec<ReviewedStep> = Vec::with_capacity(game.history().len());
        for (index, (position, step)) in game.replay().enumerate() {
            steps.push(judge.step(&position, step, index, game.standing_at(index)?.turn).ok()?);
        }
        for index in 0..steps.len() {
            steps[index].sequel = sequel(&steps[index], &steps[index + 1..]);
        }
        let [white, black] = SEAT_TAGS.map(|tag| Some(game.tag(tag)? == "human"));
        let is_computer =
            [(white, black), (black, white)].map(|it| it == (Some(false), Some(true)));
        Some(Review { steps, start_score, game: game.clone(), is_computer })
    }

    /// Every step of the game, in order.
    pub fn steps(&self) -> &[ReviewedStep] {
        &self.steps
    }

    /// White's expected score before the first step.
    pub fn start_score(&self) -> f64 {
        self.start_score
    }

    /// A player's luck and loss over the whole game.
    pub fn totals(&self, color: Color) -> Totals {
        let own = self.steps.iter().filter(|step| step.color == color);
        let mut totals = Totals { shortfall: shortfall(own.clone()), ..Totals::default() };
        for step in own {
            match step.verdict {
                Verdict::Luck(luck) => {
                    totals.throws += 1;
                    totals.luck += luck;
                }
                Verdict::Choice { loss, .. } => {
                    totals.choices += 1;
                    totals.loss += loss;
                }
                Verdict::Forced => {}
            }
        }
        totals
    }

    /// The few throws and choices of a player that changed the game most, in the order played.
    pub fn turning_points(&self, color: Color) -> Vec<ReviewedStep> {
        let size = |step: &ReviewedStep| step.verdict.swing().abs();
        let own = self.steps.iter().filter(|step| step.color == color && size(step) >= TURNING);
        let mut points: Vec<_> = own.copied().collect();
        points.sort_by(|a, b| size(b).total_cmp(&size(a)));
        points.truncate(MAX_TURNING_POINTS);
        points.sort_by_key(|step| step.index);
        points
    }
}

impl ReviewedStep {
    /// The best action at this step. For a throw it is the best action that the throw allowed, or
    /// `None` if the game stops before the throw is used.
    pub fn best(&self) -> Option<Action> {
        match (self.step, self.verdict) {
            (_, Verdict::Choice { best, .. }) => Some(best),
            (Step::Action(only), _) => Some(only),
            (Step::Roll(_), _) => self.sequel,
        }
    }

    /// The position in which its action, or the one that its throw allows, is played.
    pub(super) fn rolled(&self) -> Position {
        self.step.roll().map_or(self.before, |roll| self.before.rolled(roll.sum()))
    }

    /// Whether it is a choice that could have won at once, and did not.
    pub(super) fn misses_a_win(&self) -> bool {
        matches!(self.verdict, Verdict::Choice { best, .. }
            if self.step != Step::Action(best) && self.before.wins(best))
    }

    /// Whether it is a choice about as good as the best, or no choice.
    pub(super) fn is_good(&self) -> bool {
        let Verdict::Choice { loss, .. } = self.verdict else { return true };
        let score = for_white(self.color, self.white_score);
        lead(score + loss, score) < CLEAR && !self.misses_a_win()
    }
}

fn sequel(step: &ReviewedStep, later: &[ReviewedStep]) -> Option<Action> {
    match step.step {
        Step::Roll(_) => later.first()?.best(),
        Step::Action(_) => later
            .iter()
            .find_map(|it| match it.step {
                Step::Action(reply) if it.color != step.color => Some((it.before, reply)),
                _ => None,
            })
            .filter(|(before, reply)| before.wins(*reply) || captured(before, *reply).is_some())
            .map(|it| it.1),
    }
}

pub(super) fn for_white(color: Color, score: f64) -> f64 {
    if color == Color::White { score } else { 1.0 - score }
}

/// The verdict, the side's score after the step, and the lead of a choice.
type Judged = Result<(Verdict, f64, f64), Stopped>;

/// Judges steps, and is quickest when they come in the order of a game.
pub(super) struct Judge<'a> {
    search: Search<'a>,
    /// The last position that was searched for each sum, with the scores. Scoring a choice searches
    /// every sum of the next throw, so judging that throw needs no second search.
    last_throw: Option<(Position, [Score; 11])>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(stop: &'a mut dyn FnMut() -> bool) -> Judge<'a> {
        Judge { search: Search::new(Style::unlimited(), stop), last_throw: None }
    }

    /// The step from this position, with its index and its turn's number. It has no sequel yet.
    pub(super) fn step(
        &mut self,
        position: &Position,
        step: Step,
        index: usize,
        turn: usize,
    ) -> Result<ReviewedStep, Stopped> {
        let (verdict, score, lead) = match step {
            Step::Roll(roll) => self.throw(position, roll.sum())?,
            Step::Action(action) => self.action(position, action)?,
        };
        let (color, before, sequel) = (position.turn(), *position, None);
        let white_score = for_white(color, score);
        Ok(ReviewedStep { index, turn, color, step, verdict, white_score, before, lead, sequel })
    }

    fn by_sum(&mut self, position: &Position) -> Result<[Score; 11], Stopped> {
        let scores = match self.last_throw {
            Some((last, scores)) if last == *position => scores,
            _ => self.search.by_sum(position, LUCK_DEPTH)?,
        };
        self.last_throw = Some((*position, scores));
        Ok(scores)
    }

    fn throw(&mut self, position: &Position, thrown: Sum) -> Judged {
        let scores = self.by_sum(position)?;
        Ok((Verdict::Luck(luck(&scores, thrown)), points(scores[thrown.movement() as usize]), 0.0))
    }

    /// The score of the action that was played, [`CHOICE_DEPTH`] throws ahead.
    fn own_score(&mut self, position: &Position, played: Action) -> Result<Score, Stopped> {
        let next = position.played(played);
        if !next.needs_roll() {
            return self.search.after(position, played, CHOICE_DEPTH);
        }
        Ok(mean(&self.by_sum(&next)?) * sign(position, &next))
    }

    fn action(&mut self, position: &Position, played: Action) -> Judged {
        let legal = position.legal_actions();
        if legal.len() == 1 {
            let score = self.search.after(position, played, LUCK_DEPTH)?;
            return Ok((Verdict::Forced, points(score), 0.0));
        }
        let (own, search) = (self.own_score(position, played)?, &mut self.search);
        let mut best = (played, own);
        let others = search.rank_at_a_glance(position, legal.iter().filter(|&it| it != played));
        let mean = others.iter().map(|it| points(it.1)).sum::<f64>() / others.len() as f64;
        let lead = points(search.glance_after(position, played)) - mean;
        for (action, near) in search.rank_at(position, others.iter().map(|it| it.0), LUCK_DEPTH)? {
            if points(near) < points(best.1) - HOPELESS {
                break;
            }
            let score = search.after(position, action, CHOICE_DEPTH)?;
            // A sure win later scores the same as a win at once, but the review should teach the
            // win at once.
            if score > best.1 || (position.wins(action) && !position.wins(best.0)) {
                best = (action, score);
            }
        }
        Ok((
            Verdict::Choice { best: best.0, loss: points(best.1) - points(own) },
            points(own),
            lead,
        ))
    }
}
