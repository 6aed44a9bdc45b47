//! The C ABI. It only translates: every rule is in the core.
//!
//! The doc comments become `include/xadrez_sorte.h`, in the order of the modules below.

#![expect(clippy::missing_safety_doc, reason = "one contract, in cbindgen.toml, covers every call")]
#![deny(missing_docs)]

mod boundary;

mod error;
pub use error::*;

mod values;
pub use values::*;

mod dice;
pub use dice::*;

mod action;
pub use action::*;

mod position;
pub use position::*;

mod odds;
pub use odds::*;

mod setup;
pub use setup::*;

mod game;
pub use game::*;

mod history;
pub use history::*;

mod event;
pub use event::*;

mod notes;
pub use notes::*;

mod saving;
pub use saving::*;

mod reader;
pub use reader::*;

mod sentences;
pub use sentences::*;

mod picture;
pub use picture::*;

mod cancel;
pub use cancel::*;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
pub use engine::*;

#[cfg(feature = "engine")]
mod simulation;
#[cfg(feature = "engine")]
pub use simulation::*;

#[cfg(feature = "engine")]
mod summary;
#[cfg(feature = "engine")]
pub use summary::*;

#[cfg(feature = "engine")]
mod review;
#[cfg(feature = "engine")]
pub use review::*;

#[cfg(feature = "engine")]
mod session;
#[cfg(feature = "engine")]
pub use session::*;

#[cfg(feature = "engine")]
mod seat;
#[cfg(feature = "engine")]
pub use seat::*;

#[cfg(feature = "engine")]
mod view;
#[cfg(feature = "engine")]
pub use view::*;

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
pub use coach::*;

#[cfg(feature = "engine")]
mod moments;
#[cfg(feature = "engine")]
pub use moments::*;

#[cfg(feature = "engine")]
mod full_view;
#[cfg(feature = "engine")]
pub use full_view::*;

/// The library's release, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn xds_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
