//! Plays the games of `simulate` and `duel`, between levels or Python functions.

use std::ops::Range;

use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use xadrez_sorte::{
    Action, DuelPair, EngineError, Estimate, Game, GameError, HouseRules, Language, Level,
    Position, Row, Simulation, Step,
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

    /// Plays a game again. The functions are not called: the table kept their choices.
    fn replay(
        &self,
        table: &PyTable,
        row: &Row,
        mut must_stop: impl FnMut() -> bool,
    ) -> Option<Game> {
        let (mut choices, mut actions) = (table.choices(row).iter().copied(), 0_u32);
        let game = self.simulation.game_with(row.game, |position| {
            actions += 1;
            // Reading the clock costs as much as an action of level 0, so check only every eighth.
            match actions % 8 == 1 && must_stop() {
                true => Err(GameError::GameOver),
                false if self.by_function[position.turn() as usize] => Ok(choices.next()),
                false => Ok(None),
            }
        });
        game.ok().filter(|game| Row::of_game(row.game, game) == *row)
    }

    /// Plays all the games again, on all cores.
    fn replay_all(&self, py: Python<'_>, table: &PyTable) -> PyResult<Vec<Played>> {
        // The room is made here, because a thread that ran out of memory would abort.
        let mut games = Vec::new();
        reserve(&mut games, table.rows.len())?;
        for row in &table.rows {
            let mut steps = Vec::new();
            reserve(&mut steps, 2 * row.actions as usize)?;
            games.push(Played { start: None, steps });
        }
        on_all_cores(py, None, 16, &mut games, |at, played, must_stop| {
            if let Some(game) = self.replay(table, &table.rows[at], must_stop) {
                played.start = Some(*game.start());
                played.steps.extend(game.history());
            }
        })?;
        games.iter().all(|it| it.start.is_some()).then_some(games).ok_or_else(played_differently)
    }
}

struct Played {
    start: Option<Position>,
    steps: Vec<Step>,
}

impl Played {
    fn replay(&self) -> impl Iterator<Item = (Position, Step)> {
        let mut game = Game::from_position(self.start.unwrap_or_default());
        self.steps
            .iter()
            .map_while(move |&it| Some((*game.position(), game.apply(it).ok().map(|()| it)?)))
    }
}

fn played_differently() -> PyErr {
    PyRuntimeError::new_err(
        "this game was played by another release, whose levels choose differently",
    )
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
        Ok(PySimulation { simulation: simulation.max_actions(limit).or_raise()?, by_function })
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
        let game = interruptible(number.py(), |it| self.replay(table, row, || it.must_stop()))?;
        let game = game.ok_or_else(played_differently)?;
        let dice = Dice::Seed(game.seed().unwrap_or_default());
        Ok(PyGame::new(game, dice, Language::English))
    }

    fn positions(&self, py: Python<'_>, table: &PyTable) -> PyResult<PyPositions> {
        let (games, mut all) = (self.replay_all(py, table)?, Vec::new());
        reserve(&mut all, games.iter().map(|it| it.steps.len()).sum())?;
        interruptible(py, |watch| {
            let wanted = games.iter().take_while(|_| !watch.must_stop());
            wanted.for_each(|game| all.extend(game.replay().map(|it| it.0)));
        })?;
        Ok(PyPositions(all))
    }

    fn steps<'py>(&self, py: Python<'py>, table: &PyTable, fen: bool) -> Converted<'py> {
        let games = self.replay_all(py, table)?;
        check_room(games.iter().map(|it| it.steps.len()).sum(), "rows", steps::BYTES_A_ROW)?;
        let (numbers, indices, columns) = (PyList::empty(py), PyList::empty(py), PyDict::new(py));
        let longest = games.iter().map(|game| game.steps.len()).max().unwrap_or(0);
        // The rows share their integers.
        let counting = PyList::new(py, 0..longest)?;
        for (row, game) in table.rows.iter().zip(&games) {
            let number = row.game.into_pyobject(py)?;
            for index in counting.iter().take(game.steps.len()) {
                numbers.append(&number)?;
                indices.append(index)?;
            }
        }
        let rest = steps::columns(py, games.iter().flat_map(Played::replay), fen)?;
        columns.set_item("game", numbers)?;
        columns.set_item("step", indices)?;
        columns.update(rest.as_mapping()).map(|()| columns.into_any())
    }
}
