//! The core's tests, in one binary so that they link once.

mod conformance;
mod dice;
mod docs;
mod engine;
mod fixtures;
mod game;
mod json;
mod limits;
mod model;
mod pictures;
mod position_text;
mod records;
mod rules;
mod samples;
mod strategies;
mod support;
mod words;
