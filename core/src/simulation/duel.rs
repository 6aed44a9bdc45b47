//! Which of two players is better: games in pairs, with the luck taken off.

use super::summary::Z;
use super::threads::{MustStop, STOPPED};
use super::{Estimate, Simulation};
use crate::board::Color;
use crate::engine::search::{Search, luck};
use crate::engine::style::Style;
use crate::engine::{EngineError, Level};
use crate::game::GameError;
use crate::rules::{Action, Phase, Position, Step};

/// Two games of a duel on the same dice, in which the first player has each colour once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DuelPair {
    /// The first player's points per game. A dead or unfinished game counts as a half.
    pub score: f64,
    /// How many points per game the throws gave the first player, as the engine judges them. This
    /// averages to 0, whoever plays.
    pub luck: f64,
    /// How many of the two games reached the limit on actions.
    pub unfinished: u8,
}

impl Simulation {
    /// Plays the first level, the one given for White, against the second, and returns its points
    /// per game with the luck taken out. The first level is the better player if the whole interval
    /// is above a half.
    ///
    /// The games are played in [pairs](DuelPair), so an odd number is rounded up.
    ///
    /// ```
    /// use xadrez_sorte::{Level, Simulation};
    ///
    /// let score = Simulation::new(Level::new(2)?, Level::new(1)?, 1).duel(100)?;
    /// assert!(score.low > 0.5);
    /// # Ok::<(), xadrez_sorte::EngineError>(())
    /// ```
    pub fn duel(&self, games: u64) -> Result<Estimate, EngineError> {
        Ok(self.duel_until(games, |_| false)?.expect("only the caller can stop a duel"))
    }

    /// [`Simulation::duel`] that gives up with `None` once `stop` returns true. `stop` is called as
    /// in [`Simulation::run_until`].
    pub fn duel_until(
        &self,
        games: u64,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Result<Option<Estimate>, EngineError> {
        if games > Simulation::MAX_GAMES {
            return Err(EngineError::TooManyGames);
        }
        let play = |number, must_stop: MustStop<'_>| {
            let by_level = |_, _: &_| if must_stop() { Err(STOPPED) } else { Ok(None) };
            self.duel_pair(number, by_level).unwrap_or_default()
        };
        let (numbers, stop) = (0..games.div_ceil(2), &mut |pairs| stop(2 * pairs));
        let pairs = self.in_shares_of(1).map(numbers, DuelPair::default(), &play, stop)?;
        Ok(pairs.as_deref().map(Estimate::of_duel))
    }

    /// Plays the pair with this number, with players of your own.
    ///
    /// `player` is asked for every action, and is told whose it is: 0 for the first player and 1
    /// for the second. It returns `None` to leave the action to that one's level. Its error, or that
    /// of an illegal action, ends the pair.
    ///
    /// ```
    /// use xadrez_sorte::{Estimate, GameError, Level, Position, Simulation};
    ///
    /// let duel = Simulation::new(Level::RANDOM, Level::new(2)?, 1);
    /// let bot = |player, position: &Position| {
    ///     Ok::<_, GameError>(position.legal_actions().get(0).filter(|_| player == 0))
    /// };
    /// let pairs = (0..20).map(|number| duel.duel_pair(number, bot));
    /// assert!(Estimate::of_duel(&pairs.collect::<Result<Vec<_>, _>>()?).high < 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn duel_pair<E: From<GameError>>(
        &self,
        number: u64,
        mut player: impl FnMut(usize, &Position) -> Result<Option<Action>, E>,
    ) -> Result<DuelPair, E> {
        // Judging a throw ahead removes more of the luck. It takes about as long as level 5's
        // own search, and far longer than the other levels'.
        let depth = u8::from(self.top_level() == Level::MAX);
        let never = &mut || false;
        let (judge, mut pair) = (&mut Search::new(Style::unlimited(), never), DuelPair::default());
        for (own, simulation) in [(Color::White, self), (Color::Black, &self.swapped())] {
            let game = simulation.game_watched(number, |game| {
                let position = game.position();
                // Each throw is judged during the game rather than afterwards, so that `player` can
                // stop a long game at once.
                if let Some(Step::Roll(roll)) = game.history().last() {
                    let before = Position { phase: Phase::Roll, ..*position };
                    let scores = judge.by_sum(&before, depth).expect("nothing stops this search");
                    let luck = luck(&scores, roll.sum()) / 2.0;
                    pair.luck += if position.turn() == own { luck } else { -luck };
                }
                player(usize::from(position.turn() != own), position)
            })?;
            pair.unfinished += u8::from(!game.is_over());
            pair.score += game.outcome().map_or(0.5, |it| it.score(own)) / 2.0;
        }
        Ok(pair)
    }
}

impl Estimate {
    /// The first player's points per game in these pairs, with the luck taken out. With no pairs
    /// the mean is a half, and the interval is 0 to 1.
    ///
    /// A lucky throw is worth less to a player who may not see it. So the scores are fitted to the
    /// luck with a straight line, and the estimate is that line's score at no luck.
    ///
    /// Either player might have won an unfinished game, so those widen the interval.
    pub fn of_duel(pairs: &[DuelPair]) -> Estimate {
        let unfinished: f64 = pairs.iter().map(|it| f64::from(it.unfinished)).sum();
        // An unfinished game could be half a point off either way, which is a quarter of a point in
        // its pair's score.
        let doubt = unfinished / (4 * pairs.len().max(1)) as f64;
        let Estimate { mean, low, high } = Estimate::less_luck(pairs);
        Estimate { mean, low: (low - doubt).max(0.0), high: (high + doubt).min(1.0) }
    }

    fn less_luck(pairs: &[DuelPair]) -> Estimate {
        let count = pairs.len() as f64;
        let sum = |term: &dyn Fn(&DuelPair) -> f64| pairs.iter().map(term).sum::<f64>();
        let (score, luck) = (sum(&|it| it.score) / count, sum(&|it| it.luck) / count);
        let spread = sum(&|it| (it.luck - luck).powi(2));
        // With so few pairs, neither the line nor the scatter around it can be estimated.
        if pairs.len() < 5 {
            let unknown = Estimate { mean: 0.5, low: 0.0, high: 1.0 };
            return Estimate::wilson(score, count).unwrap_or(unknown);
        }
        let (slope, leverage) = match spread > 0.0 {
            true => {
                (sum(&|it| (it.luck - luck) * (it.score - score)) / spread, luck * luck / spread)
            }
            false => (0.0, 0.0),
        };
        let slope = slope.clamp(0.0, 1.0);
        let mean = (score - slope * luck).clamp(0.0, 1.0);
        let misfit = sum(&|it| (it.score - score - slope * (it.luck - luck)).powi(2));
        // A little is added for kinds of pair that are too rare to have turned up yet.
        let freedom = count - 2.0;
        let variance = (misfit + 0.25 / count) / freedom * (1.0 / count + leverage);
        // Student's t, by its series, in place of Z: the variance is itself only an estimate.
        let t = Z + 2.37 / freedom + 2.82 / (freedom * freedom);
        // `worth` is how many plain games would give an estimate this precise. Wilson's interval
        // for that many games stays within 0 and 1.
        let worth = mean * (1.0 - mean) / variance * (Z / t).powi(2);
        Estimate::wilson(mean, worth.max(count)).expect("there are pairs")
    }
}
