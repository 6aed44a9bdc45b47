//! The WebAssembly of `xadrez-sorte`.

pub use xadrez_sorte_js::*;
