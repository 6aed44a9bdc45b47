//! Plays the games of `simulate` and `duel`, between levels or Python functions.

use std::ops::Range;

use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use xadrez_sorte::{
    Action, DuelPair, EngineError, Estimate, Game, GameError, HouseRules, Language, Level,
    Position, Row, Simulation,
};

use crate::arguments::{Arg, Object, bounded, in_range, integer, or, or_default, thread_count};
use crate::cache::Converted;
use crate::calls::Callee;
use crate::errors::{Failure, OrRaise, Raise};
use crate::game::PyGame;
use crate::interrupt::{Watch, interruptible, on_all_cores};
use crate::memory::{check_room, reserve};
use crate::player::ask;
use crate::positions::PyPositions;
use crate::reports::estimate;
use crate::steps;
use crate::table::PyTable;
use crate::throws::Dice;

/// A numbered series of games. A side whose level is None is played by a function.
#[pyclass(name = "Simulation", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PySimulation {
    simulation: Simulation,
    by_function: [bool; 2],
    /// Whether a level looks ahead, which makes a game slow.
    thinks: bool,
}

impl PySimulation {
    fn on(&self, threads: Option<Object>) -> PyResult<Simulation> {
        Ok(self.simulation.clone().threads(thread_count(threads)?))
    }

    /// One game, and the actions that the functions chose in it.
    fn play(
        &self,
        number: u64,
        players: &[Py<PyAny>; 2],
        mut must_stop: impl FnMut() -> bool,
    ) -> PyResult<(Row, Vec<Action>)> {
        let mut choices = Vec::new();
        let game = self.simulation.game_with::<Failure>(number, |position| {
            let side = position.turn() as usize;
            let function = self.by_function[side].then_some(&players[side]);
            ask(function, position, must_stop()).inspect(|action| choices.extend(*action))
        });
        Ok((Row::of_game(number, &game.map_err(|failure| failure.0)?), choices))
    }

    /// Plays these games of the table again. The functions are not called: it kept their choices.
    fn replay(&self, py: Python<'_>, table: &PyTable, rows: &[Row]) -> PyResult<Vec<Game>> {
        check_room(most_steps(rows).saturating_add(64 * rows.len()), "steps", 12)?;
        let mut games = vec![None; rows.len()];
        // Quick games stay on this thread, since only its room for a great many has been checked.
        let share = if self.thinks { 1 } else { rows.len().max(1) };
        on_all_cores(py, None, share, &mut games, |at, game, must_stop| {
            let (row, mut actions) = (&rows[at], 0_u32);
            let mut choices = table.choices(row).iter().copied();
            let played = self.simulation.game_with(row.game, |position| {
                actions += 1;
                // Reading the clock costs as much as an action of level 0, so check only every eighth.
                match actions % 8 == 1 && must_stop() {
                    true => Err(GameError::GameOver),
                    false if self.by_function[position.turn() as usize] => Ok(choices.next()),
                    false => Ok(None),
                }
            });
            *game = played.ok().filter(|game| Row::of_game(row.game, game) == *row);
        })?;
        let why = "this game was played by another release, whose levels choose differently";
        games.into_iter().collect::<Option<_>>().ok_or_else(|| PyRuntimeError::new_err(why))
    }
}

/// Each action has at most one throw.
fn most_steps(rows: &[Row]) -> usize {
    rows.iter().fold(0, |sum, it| sum.saturating_add(2 * it.actions as usize))
}

fn count(games: Object, least: u64) -> PyResult<u64> {
    let count = integer(games, "an integer for games")?;
    if count > Simulation::MAX_GAMES.into() {
        return Err(EngineError::TooManyGames.raise());
    }
    in_range(count, "games", least..=Simulation::MAX_GAMES)
}

/// Whether to stop. Now and then it tells `report` how many games are done.
fn must_stop(watch: &mut Watch, report: &Py<PyAny>, done: u64) -> bool {
    watch.must_stop_after(|py| Callee::of(py, report).call1((done,)).map(drop))
}

fn numbers(games: Object, first_game: Object) -> PyResult<Range<u64>> {
    let count = count(games, 0)?;
    let first = bounded(first_game, "first_game", 0..=u64::MAX - count)?;
    Ok(first..first + count)
}

#[pymethods]
impl PySimulation {
    #[new]
    fn new(
        white: Option<Arg<Level>>,
        black: Option<Arg<Level>>,
        seed: Object,
        rules: Option<Arg<HouseRules>>,
        position: Option<Arg<Position>>,
        start: Option<Arg<Position>>,
        max_actions: Object,
    ) -> PyResult<PySimulation> {
        let [white_level, black_level] = [white, black].map(|it| or(it, Level::RANDOM));
        let simulation =
            Simulation::new(white_level, black_level, bounded(seed, "seed", 0..=u64::MAX)?);
        let simulation = match (position, start) {
            (Some(position), _) => simulation.start(position.0),
            (None, Some(start)) => simulation.roll_off_from(start.0).or_raise()?,
            (None, None) => simulation.rules(or_default(rules)),
        };
        let limit = integer(max_actions, "an integer for max_actions")?;
        if limit > Simulation::MAX_ACTIONS.into() {
            return Err(EngineError::TooManyActions.raise());
        }
        let limit = in_range(limit, "max_actions", 0..=Simulation::MAX_ACTIONS)?;
        let by_function = [white.is_none(), black.is_none()];
        let thinks = white_level.max(black_level).looks_ahead();
        Ok(PySimulation {
            simulation: simulation.max_actions(limit).or_raise()?,
            by_function,
            thinks,
        })
    }

    /// Plays the games, and now and then tells `report` how many are done.
    fn run(
        &self,
        games: Object,
        first_game: Object,
        threads: Option<Object>,
        players: [Py<PyAny>; 2],
        report: Py<PyAny>,
    ) -> PyResult<PyTable> {
        let (py, numbers) = (games.py(), numbers(games, first_game)?);
        let simulation = self.on(threads)?;
        interruptible(py, |watch| {
            let mut table = PyTable::default();
            if self.by_function == [false; 2] {
                let rows = simulation.run_until(numbers, |done| must_stop(watch, &report, done));
                table.rows = rows.or_raise()?.unwrap_or_default();
                return Ok(table);
            }
            reserve(&mut table.rows, (numbers.end - numbers.start) as usize)?;
            for (number, done) in numbers.zip(0..) {
                if must_stop(watch, &report, done) {
                    break;
                }
                let (row, choices) =
                    self.play(number, &players, || must_stop(watch, &report, done))?;
                table.push(row, choices);
            }
            Ok(table)
        })?
    }

    /// The first player's score against the second. `report` is as for `run`.
    fn duel<'py>(
        &self,
        games: &Bound<'py, PyAny>,
        threads: Option<Object>,
        players: [Py<PyAny>; 2],
        report: Py<PyAny>,
    ) -> Converted<'py> {
        let (py, games, simulation) = (games.py(), count(games, 1)?, self.on(threads)?);
        let score = interruptible(py, |watch| {
            if self.by_function == [false; 2] {
                return simulation
                    .duel_until(games, |done| must_stop(watch, &report, done))
                    .or_raise();
            }
            check_room(games as usize, "games", size_of::<DuelPair>())?;
            let pair = |number| {
                simulation.duel_pair(number, |player, position| {
                    let function = self.by_function[player].then_some(&players[player]);
                    ask(function, position, must_stop(watch, &report, 2 * number))
                })
            };
            let pairs = (0..games.div_ceil(2)).map(pair).collect::<Result<Vec<_>, Failure>>();
            Ok(Some(Estimate::of_duel(&pairs.map_err(|failure| failure.0)?)))
        })??;
        estimate(py, score.expect("only an exception stops a duel"))
    }

    fn game(&self, table: &PyTable, number: Object) -> PyResult<PyGame> {
        let row = table.find(integer(number, "a game's number")?);
        let row =
            row.ok_or_else(|| PyIndexError::new_err("no game of these runs has that number"))?;
        let game = self.replay(number.py(), table, &[*row])?.remove(0);
        let dice = Dice::Seed(game.seed().unwrap_or_default());
        Ok(PyGame::new(game, dice, Language::English))
    }

    fn positions(&self, py: Python<'_>, table: &PyTable) -> PyResult<PyPositions> {
        let mut all = Vec::new();
        reserve(&mut all, most_steps(&table.rows))?;
        let games = self.replay(py, table, &table.rows)?;
        interruptible(py, |watch| {
            let wanted = games.iter().take_while(|_| !watch.must_stop());
            wanted.for_each(|game| all.extend(game.replay().map(|it| it.0)));
        })?;
        Ok(PyPositions(all))
    }

    fn steps<'py>(&self, py: Python<'py>, table: &PyTable, fen: bool) -> Converted<'py> {
        check_room(most_steps(&table.rows), "rows", steps::BYTES_A_ROW / if fen { 1 } else { 2 })?;
        let games = self.replay(py, table, &table.rows)?;
        let (numbers, indices, columns) = (PyList::empty(py), PyList::empty(py), PyDict::new(py));
        let longest = games.iter().map(|game| game.history().len()).max().unwrap_or(0);
        // The rows share their integers.
        let counting = PyList::new(py, 0..longest)?;
        for (row, game) in table.rows.iter().zip(&games) {
            let number = row.game.into_pyobject(py)?;
            for index in counting.iter().take(game.history().len()) {
                numbers.append(&number)?;
                indices.append(index)?;
            }
        }
        let rest = steps::columns(py, games.iter().flat_map(Game::replay), fen)?;
        columns.set_item("game", numbers)?;
        columns.set_item("step", indices)?;
        columns.update(rest.as_mapping()).map(|()| columns.into_any())
    }
}
