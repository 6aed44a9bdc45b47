//! The C ABI. It only translates: every rule is in the core.
//!
//! Most functions are plain Rust, of which `#[export]` makes a C function: see `export/`.
//! `tests/generated` makes the declarations in `include/` from these files, with their doc comments.
//! An enum's variant or a struct's field that has none gets the comment of its namesake in the core.

#![expect(clippy::missing_safety_doc, reason = "one contract, in header.h.in, covers every call")]

mod boundary;

pub mod action;
pub mod cancel;
pub mod dice;
pub mod error;
pub mod event;
pub mod failure;
pub mod game;
pub mod history;
pub mod notes;
pub mod numbered;
pub mod observation;
pub mod odds;
pub mod picture;
pub mod position;
pub mod reader;
pub mod saving;
pub mod sentences;
pub mod setup;
pub mod values;

#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "engine")]
pub mod facts;
#[cfg(feature = "engine")]
pub mod moments;
#[cfg(feature = "engine")]
pub mod puzzles;
#[cfg(feature = "engine")]
pub mod question;
#[cfg(feature = "engine")]
pub mod review;
#[cfg(feature = "engine")]
pub mod seat;
#[cfg(feature = "engine")]
pub mod session;
#[cfg(feature = "engine")]
pub mod simulation;
#[cfg(feature = "engine")]
pub mod summary;
#[cfg(feature = "engine")]
pub mod table;
#[cfg(feature = "engine")]
pub mod view;
