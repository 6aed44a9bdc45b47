#![cfg_attr(feature = "json", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "json"), doc = "The rules of Xadrez da Sorte, chess with two dice.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![deny(missing_docs, unsafe_code)]

// Each layer uses only those listed before it, and its `mod.rs` lists its public names.
mod board;
pub use board::*;

mod dice;
pub use dice::*;

mod rules;
pub use rules::*;

#[cfg(feature = "std")]
mod game;
#[cfg(feature = "std")]
pub use game::*;

mod text;
pub use text::*;

mod notation;
pub use notation::*;

#[cfg(feature = "std")]
mod render;
#[cfg(feature = "std")]
pub use render::*;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
pub use engine::*;

#[cfg(feature = "engine")]
mod simulation;
#[cfg(feature = "engine")]
pub use simulation::*;

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
pub use coach::*;

#[cfg(feature = "engine")]
mod session;
#[cfg(feature = "engine")]
pub use session::*;

pub use rand_core;
