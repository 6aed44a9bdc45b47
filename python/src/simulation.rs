//! Plays the games of `simulate`, between levels or Python functions.

use std::ops::Range;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use xadrez_sorte::{
    Action, EngineError, GameError, HouseRules, Language, Level, Position, Row, Simulation,
};

use crate::action::action_in;
use crate::arguments::{Arg, Object, bounded, in_range, integer, or, or_default};
use crate::errors::{Failure, OrRaise, Raise};
use crate::game::PyGame;
use crate::interrupt::{Watch, interruptible};
use crate::position::PyPosition;
use crate::table::PyTable;
use crate::throws::Dice;

/// A numbered series of games. A side whose level is None is played by a function.
#[pyclass(name = "Simulation", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PySimulation {
    simulation: Simulation,
    by_function: [bool; 2],
}

impl PySimulation {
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
            if must_stop() {
                // The watch's own exception takes this one's place.
                return Err(GameError::GameOver.into());
            } else if !self.by_function[side] {
                return Ok(None);
            }
            let action = Python::attach(|py| {
                action_in(position, &players[side].bind(py).call1((PyPosition(*position),))?)
            })
            .map_err(Failure)?;
            choices.push(action);
            Ok(Some(action))
        });
        Ok((Row::of_game(number, &game.map_err(|failure| failure.0)?), choices))
    }
}

fn numbers(games: Object, first_game: Object) -> PyResult<Range<u64>> {
    let count = integer(games, "an integer for games")?;
    if count > Simulation::MAX_GAMES.into() {
        return Err(EngineError::TooManyGames.raise());
    }
    let count = in_range(count, "games", 0..=Simulation::MAX_GAMES)?;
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
        max_actions: Object,
    ) -> PyResult<PySimulation> {
        let [white_level, black_level] = [white, black].map(|it| or(it, Level::RANDOM));
        let simulation =
            Simulation::new(white_level, black_level, bounded(seed, "seed", 0..=u64::MAX)?);
        let simulation = match position {
            Some(start) => simulation.start(start.0),
            None => simulation.rules(or_default(rules)),
        };
        let limit = integer(max_actions, "an integer for max_actions")?.min(u32::MAX.into());
        let limit = in_range(limit, "max_actions", 0..=u32::MAX)?;
        let by_function = [white.is_none(), black.is_none()];
        Ok(PySimulation { simulation: simulation.max_actions(limit).or_raise()?, by_function })
    }

    /// Plays the games, and now and then tells `report` how many are done.
    fn run(
        &self,
        games: Object,
        first_game: Object,
        threads: Object,
        players: [Py<PyAny>; 2],
        report: Py<PyAny>,
    ) -> PyResult<PyTable> {
        let (py, numbers) = (games.py(), numbers(games, first_game)?);
        let threads = bounded(threads, "threads", 0..=usize::from(u16::MAX))?;
        let must_stop = |watch: &mut Watch, done: u64| {
            watch.must_stop_after(|py| report.call1(py, (done,)).map(drop))
        };
        interruptible(py, |watch| {
            let mut table = PyTable::default();
            if self.by_function == [false; 2] {
                let simulation = self.simulation.clone().threads(threads);
                let rows = simulation.run_until(numbers, |done| must_stop(watch, done));
                table.rows = rows.or_raise()?.unwrap_or_default();
                return Ok(table);
            }
            for (number, done) in numbers.zip(0..) {
                if must_stop(watch, done) {
                    break;
                }
                let (row, choices) = self.play(number, &players, || must_stop(watch, done))?;
                table.push(row, choices);
            }
            Ok(table)
        })?
    }

    /// Plays a game of the table again, with the choices that it keeps in place of the functions.
    fn game(&self, table: &PyTable, number: Object) -> PyResult<PyGame> {
        let (row, choices) = table.find(integer(number, "a game's number")?)?;
        let mut choices = choices.iter().copied();
        let game = interruptible(number.py(), |watch| {
            self.simulation.game_with(row.game, |position| match watch.must_stop() {
                true => Err(GameError::GameOver),
                false if self.by_function[position.turn() as usize] => Ok(choices.next()),
                false => Ok(None),
            })
        })?;
        let game =
            game.ok().filter(|game| Row::of_game(row.game, game) == row).ok_or_else(|| {
                PyRuntimeError::new_err(
                    "this game was played by another release, whose levels choose differently",
                )
            })?;
        let dice = Dice::Seed(game.seed().unwrap_or_default());
        Ok(PyGame::new(game, dice, Language::English))
    }
}
