#![cfg_attr(feature = "json", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "json"), doc = "The rules of Xadrez da Sorte, chess with two dice.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![deny(missing_docs, unsafe_code)]

// Each layer uses only those listed before it.
mod board;

mod dice;

mod rules;

#[cfg(feature = "std")]
mod game;

mod notation;

mod text;

#[cfg(feature = "std")]
mod render;

#[cfg(feature = "engine")]
mod engine;

pub use rand_core;

pub use board::{Color, Piece, Role, Square, Tray};
pub use dice::{DiceError, Movement, Roll, Sum};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use engine::training;
#[cfg(feature = "engine")]
pub use engine::{
    Engine, EngineError, Estimate, Level, Review, ReviewedStep, Row, Simulation, Summary, Totals,
    Verdict,
};
#[cfg(feature = "std")]
pub use game::{Comment, Event, Game, GameError, NoteError, RollOff, RollOffError};
pub use notation::{Cause, NotationError};
#[cfg(feature = "std")]
pub use notation::{GameReader, ReadError};
#[cfg(feature = "std")]
pub use render::{Picture, TextStyle};
pub use rules::{
    Action, ActionIter, ActionKind, Ending, HouseRules, IllegalAction, LegalActions, Outcome,
    Phase, Position, Reason, RollError, SetupError, Step,
};
pub use text::{Language, Localize, printable};
