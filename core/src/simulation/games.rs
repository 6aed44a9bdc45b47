use core::hint::select_unpredictable as select;
use core::ops::Range;

use super::Row;
use super::threads::{MustStop, Threads};
use crate::board::Color;
use crate::dice::{Roll, derive_seed};
use crate::engine::{Engine, EngineError, Level};
use crate::game::{Game, GameError, RollOff, StartError};
use crate::rules::processor::at_its_best;
use crate::rules::{Action, HouseRules, Position};

/// A numbered series of games between two levels.
///
/// Game number i depends only on these settings and on i, so runs split and join exactly, on any
/// number of threads, and any game can be played again in full.
///
/// ```
/// use xadrez_sorte::{Level, Row, Simulation, Summary};
///
/// let simulation = Simulation::new(Level::RANDOM, Level::new(2)?, 1);
/// let rows = simulation.run(0..100)?;
/// assert!(Summary::new(&rows).black_wins > 80);
/// assert_eq!(Row::of_game(17, &simulation.game(17)), rows[17]);
/// # Ok::<(), xadrez_sorte::EngineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Simulation {
    levels: [Level; 2],
    seed: u64,
    start: Opening,
    max_actions: u32,
    threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    /// From these pieces, whichever side the position has to act.
    RollOff(Position),
    From(Position),
}

impl Simulation {
    /// The most games in one run.
    pub const MAX_GAMES: u64 = 100_000_000;

    /// The highest limit on a game's actions. That many actions, each with a throw, fill a [`Game`].
    pub const MAX_ACTIONS: u32 = Game::MAX_STEPS as u32 / 2;

    /// The limit on a game's actions, unless another is set.
    pub const DEFAULT_ACTIONS: u32 = 10_000;

    /// Standard games, each with its own roll-off, on all cores.
    pub fn new(white: Level, black: Level, seed: u64) -> Simulation {
        let start = Opening::RollOff(Position::default());
        Simulation {
            levels: [white, black],
            seed,
            start,
            max_actions: Simulation::DEFAULT_ACTIONS,
            threads: 0,
        }
    }

    /// Starts each game with a roll-off, under these house rules. This, [`Simulation::start`] and
    /// [`Simulation::roll_off_from`] each replace the others.
    pub fn rules(self, rules: HouseRules) -> Simulation {
        Simulation { start: Opening::RollOff(Position::start(Color::White, rules)), ..self }
    }

    /// Starts each game from this position, under its own house rules. [`Position::start`] fixes
    /// the first player.
    pub fn start(self, position: Position) -> Simulation {
        Simulation { start: Opening::From(position), ..self }
    }

    /// Starts each game with a roll-off, from these pieces and under their house rules: one of the
    /// [`STARTS`](crate::rules::STARTS), or any position that [`Game::set_start`] takes.
    pub fn roll_off_from(self, start: Position) -> Result<Simulation, StartError> {
        let start = start.needs_roll().then_some(start).ok_or(StartError::NotAStart)?;
        Ok(Simulation { start: Opening::RollOff(start), ..self })
    }

    /// Leaves a game unfinished after this many actions.
    pub fn max_actions(self, limit: u32) -> Result<Simulation, EngineError> {
        if limit > Simulation::MAX_ACTIONS {
            return Err(EngineError::TooManyActions);
        }
        Ok(Simulation { max_actions: limit, ..self })
    }

    /// Uses at most this many threads, or one for each core if it is 0.
    pub fn threads(self, threads: usize) -> Simulation {
        Simulation { threads, ..self }
    }

    /// Plays the games with these numbers, and returns their rows in order.
    pub fn run(&self, games: Range<u64>) -> Result<Vec<Row>, EngineError> {
        Ok(self.run_until(games, |_| false)?.unwrap_or_default())
    }

    /// [`Simulation::run`] that gives up with `None` once `stop` returns true.
    ///
    /// `stop` is called on this thread, about 20 times a second, with the number of games done.
    /// No thread outlives the call.
    pub fn run_until(
        &self,
        games: Range<u64>,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Result<Option<Vec<Row>>, EngineError> {
        // How many games a thread takes at a time, by level. A few milliseconds of work each keeps
        // the threads from waiting on one another.
        let share = [256, 16, 16, 16, 1, 1][usize::from(self.top_level().get())];
        let play = |number, stop: MustStop<'_>| self.row(number, stop);
        self.in_shares_of(share).map(games, Row::new(0, Color::White), &play, &mut stop)
    }

    pub(super) fn in_shares_of(&self, share: usize) -> Threads {
        Threads { most: self.threads, share }
    }

    pub(super) fn top_level(&self) -> Level {
        self.levels[0].max(self.levels[1])
    }

    /// The same games with the levels on the other sides.
    pub(super) fn swapped(&self) -> Simulation {
        Simulation { levels: [self.levels[1], self.levels[0]], ..*self }
    }

    /// Plays one game again in full. It has its seed, so an unfinished one can go on.
    pub fn game(&self, number: u64) -> Game {
        let game = self.game_with::<GameError>(number, |_| Ok(None));
        game.expect("levels play legally, and the limit on actions keeps within a game's")
    }

    /// Plays a game with players of your own, on the same dice as [`Simulation::game`].
    ///
    /// `player` is asked for every action, and returns `None` to leave it to that side's level.
    /// Its error, or that of an illegal action, ends the game.
    pub fn game_with<E: From<GameError>>(
        &self,
        number: u64,
        mut player: impl FnMut(&Position) -> Result<Option<Action>, E>,
    ) -> Result<Game, E> {
        self.game_watched(number, |game| player(game.position()))
    }

    /// [`Simulation::game_with`] for a player that sees the whole game.
    pub(super) fn game_watched<E: From<GameError>>(
        &self,
        number: u64,
        mut player: impl FnMut(&Game) -> Result<Option<Action>, E>,
    ) -> Result<Game, E> {
        let (dice, mut engines) = self.seeds(number);
        let mut game = self.new_game(dice);
        for _ in 0..self.max_actions {
            if game.is_over() {
                break;
            } else if game.needs_roll() {
                game.roll()?;
            }
            let position = game.position();
            let by_level = || engines[position.turn() as usize].choose(position).ok();
            game.play(player(&game)?.or_else(by_level).ok_or(GameError::GameOver)?)?;
        }
        Ok(game)
    }

    /// The dice's seed and the two players of a game.
    fn seeds(&self, number: u64) -> (u64, [Engine; 2]) {
        let own = |purpose| derive_seed(derive_seed(derive_seed(self.seed, 0), number), purpose);
        let engine = |color: Color| Engine::new(self.levels[color as usize], own(1 + color as u64));
        (own(0), Color::ALL.map(engine))
    }

    fn new_game(&self, dice: u64) -> Game {
        let game = match self.start {
            Opening::RollOff(pieces) => {
                let roll_off = RollOff::from_seed(dice);
                Game::starting(Position { turn: roll_off.winner(), ..pieces }, Some(roll_off))
            }
            Opening::From(position) => Game::from_position(position),
        };
        game.with_seed(dice)
    }

    /// [`Simulation::game`] without the history, which makes it much faster.
    fn row(&self, number: u64, stop: MustStop<'_>) -> Row {
        let (dice, [mut white, mut black]) = self.seeds(number);
        if self.levels == [Level::RANDOM; 2] {
            // Without a search or a call in it, the loop keeps its position in registers.
            return at_its_best(
                #[inline(always)]
                || {
                    self.play_out(
                        number,
                        dice,
                        #[inline(always)]
                        |position| {
                            let engine =
                                select(position.turn() == Color::White, &mut white, &mut black);
                            engine.choose_at_random(&position.legal_actions())
                        },
                    )
                },
            );
        }
        self.play_out(number, dice, |position| {
            let engine = if position.turn() == Color::White { &mut white } else { &mut black };
            engine.choose_until(position, stop).ok().filter(|_| !stop())
        })
    }

    #[inline(always)]
    fn play_out(
        &self,
        number: u64,
        dice: u64,
        mut choose: impl FnMut(&Position) -> Option<Action>,
    ) -> Row {
        let start = *self.new_game(dice).start();
        let (mut position, mut row) = (start, Row::new(number, start.turn()));
        // Each throw is computed one throw ahead, so that the processor can overlap that work with
        // choosing the action.
        let (mut sum, mut rolls) = (Roll::from_seed(dice, 0).sum(), 0);
        while row.actions < self.max_actions && !position.is_over() {
            if position.needs_roll() {
                position = position.rolled(sum);
                rolls += 1;
                sum = Roll::from_seed(dice, rolls).sum();
            }
            let Some(action) = choose(&position) else { break };
            row.count(action);
            position = position.played(action);
        }
        row.ended(&start, position)
    }
}
