//! The native module of the `xadrez_sorte` package. Its doc comments are Python's docstrings.
#![deny(unsafe_code)]

mod action;
mod arguments;
mod arrays;
mod batch;
mod board;
mod cache;
mod calls;
mod charts;
mod dataclass;
mod dice;
mod engine;
mod enums;
mod errors;
mod event;
mod game;
mod interrupt;
mod memory;
mod outcome;
mod picture;
mod player;
mod position;
mod positions;
mod puzzles;
mod reader;
mod reports;
mod review;
mod sentences;
mod session;
mod setup;
mod shared;
mod simulation;
mod steps;
mod table;
mod throws;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        action::PyAction,
        arrays::PyWriter,
        batch::PyBatch,
        board::PyBoardHost,
        charts::{die_svg, piece_svg, sums_svg, throws_svg},
        dice::{PyRoll, PyRollOff},
        engine::PyEngine,
        enums::{
            color_code, describe_member, figurine, language_code, movement_parts,
            role_probabilities,
        },
        event::PyEvent,
        game::{PyGame, PyPast},
        outcome::PyOutcome,
        position::PyPosition,
        positions::PyPositions,
        puzzles::PuzzleSource,
        reader::PyGameReader,
        reports::explain,
        review::{HeldReview, judge, moment_svg, review, review_html},
        session::{PyQuestion, PySession},
        setup::PySetup,
        simulation::PySimulation,
        table::PyTable,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const STARTS: &[&str] = xadrez_sorte::STARTS;

    #[pymodule_export]
    const MAX_BYTES: usize = xadrez_sorte::Game::MAX_BYTES;

    #[pymodule_export]
    const MAX_ACTIONS: u32 = xadrez_sorte::Simulation::MAX_ACTIONS;

    #[pymodule_export]
    const DEFAULT_ACTIONS: u32 = xadrez_sorte::Simulation::DEFAULT_ACTIONS;
}
