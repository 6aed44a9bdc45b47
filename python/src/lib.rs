//! The native module of the `xadrez_sorte` package. Its doc comments are Python's docstrings.
#![deny(unsafe_code)]

mod action;
mod arguments;
mod charts;
mod dice;
mod engine;
mod enums;
mod errors;
mod event;
mod game;
mod interrupt;
mod outcome;
mod picture;
mod position;
mod reader;
mod reports;
mod sentences;
mod session;
mod setup;
mod simulation;
mod table;
mod throws;

use pyo3::prelude::*;

/// Something that one of the package's Python files defines, such as `("_errors", "Error")`.
fn python_item<'py>(py: Python<'py>, file: &str, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("xadrez_sorte.{file}"))?.getattr(name)
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        action::PyAction,
        charts::{die_svg, piece_svg, sums_svg, throws_svg},
        dice::{PyRoll, PyRollOff},
        engine::PyEngine,
        enums::{color_code, describe_member, figurine, language_code, role_probabilities},
        event::PyEvent,
        game::PyGame,
        outcome::PyOutcome,
        position::PyPosition,
        reader::PyGameReader,
        reports::{explain, judge, review},
        session::{PyQuestion, PySession},
        setup::PySetup,
        simulation::PySimulation,
        table::PyTable,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_BYTES: usize = xadrez_sorte::Game::MAX_BYTES;
}
