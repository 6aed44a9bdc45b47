// The README links these names to source files. In Markdown the first definition of a link wins, so
// these make rustdoc link to the items instead.
#![cfg_attr(
    feature = "engine",
    doc = "[`Session`]: session::Session
[`View`]: session::View
[`Seat`]: session::Seat
[`Position`]: rules::Position
[`Game`]: game::Game
[`Picture`]: render::Picture
[`Engine`]: engine::Engine
[`Simulation`]: simulation::Simulation
[`Review`]: coach::Review
"
)]
#![cfg_attr(feature = "json", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "json"), doc = "The rules of Xadrez da Sorte, chess with two dice.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![deny(missing_docs, unsafe_code)]

// Each layer uses only those listed before it, and its `mod.rs` lists its public names.
pub mod board;

pub mod dice;

pub mod rules;

#[cfg(feature = "std")]
pub mod game;

pub mod text;

pub mod notation;

#[cfg(feature = "std")]
pub mod render;

#[cfg(feature = "engine")]
pub mod engine;

#[cfg(feature = "engine")]
pub mod simulation;

#[cfg(feature = "engine")]
pub mod coach;

#[cfg(feature = "engine")]
pub mod session;

// The names that a new user needs first. The documentation lists only these at the crate's root.
#[cfg(feature = "engine")]
pub use {
    engine::Level,
    session::{Player, Session, View, Wait},
};

#[cfg(feature = "std")]
pub use game::Game;

pub use {
    board::{Color, Square},
    dice::Roll,
    rand_core,
    rules::{Action, HouseRules, Position},
    text::{Language, Localize},
};

// Every other name works from the root too, but is listed only in its layer.
#[doc(hidden)]
pub use {board::*, dice::*, notation::*, rules::*, text::*};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use {coach::*, engine::*, session::*, simulation::*};
#[cfg(feature = "std")]
#[doc(hidden)]
pub use {game::*, render::*};
