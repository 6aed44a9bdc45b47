//! The core's tests, in one binary so that they link once.

mod conformance;
mod samples;
mod support;
