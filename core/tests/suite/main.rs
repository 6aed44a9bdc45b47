//! The core's tests, in one binary so that they link once.

#[cfg(feature = "engine")]
mod batch;
#[cfg(feature = "engine")]
mod chess_words;
#[cfg(feature = "engine")]
mod coach;
mod conformance;
mod dice;
mod docs;
#[cfg(feature = "engine")]
mod duel;
#[cfg(feature = "engine")]
mod endings;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod fair;
mod fixtures;
#[cfg(feature = "engine")]
mod frames;
mod game;
#[cfg(feature = "engine")]
mod hosts;
mod json;
#[cfg(feature = "engine")]
mod limits;
mod model;
mod pictures;
mod position_text;
#[cfg(feature = "engine")]
mod puzzles;
mod records;
#[cfg(feature = "engine")]
mod reviews;
mod rules;
mod samples;
#[cfg(feature = "engine")]
mod scores;
mod sentences;
#[cfg(feature = "engine")]
mod servers;
#[cfg(feature = "engine")]
mod session;
mod setup;
#[cfg(feature = "engine")]
mod starts;
mod strategies;
mod support;
#[cfg(feature = "engine")]
mod trying;
