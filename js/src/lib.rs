//! The core for JavaScript. It only translates: small values are their text, and larger ones are
//! serde's JSON. The comments on what is exported become those of the package's types.
//!
//! Each class has a `pack` and an `unpack`, which `script/collect.ts` uses and the types omit.

#![allow(missing_debug_implementations, unreachable_pub, reason = "`pub` is for wasm-bindgen")]

mod arguments;
mod engine;
mod error;
mod game;
mod picture;
mod position;
mod puzzles;
mod results;
mod review;
mod session;

pub use {game::Turn, puzzles::Puzzle, review::Moment};
