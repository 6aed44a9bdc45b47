//! Generates the declarations in `include/` from `ffi/src`, and checks that the committed ones are
//! fresh. `UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi` writes them.

mod c;
mod cpp;
mod csharp;
#[path = "../../export/src/signature.rs"]
mod signature;
mod source;

use std::path::Path;
use std::{env, fs};

use source::Api;

const UPDATE: &str = "UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi";

fn is_committed(name: &str, declarations: &str) {
    let fresh = format!("// Generated from ffi/ by: {UPDATE}\n{declarations}");
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../include").join(name);
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&file, &fresh).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == fresh, "{name} is stale. Run: {UPDATE}");
}

#[test]
fn the_c_header_is_fresh() {
    is_committed("xadrez_sorte.h", &c::header(&Api::read()));
}

#[test]
fn the_cpp_enums_and_structs_are_fresh() {
    let api = Api::read();
    is_committed("xadrez_sorte/enums.hpp", &cpp::enums(&api));
    is_committed("xadrez_sorte/structs.hpp", &cpp::structs(&api));
}

#[test]
fn the_csharp_declarations_are_fresh() {
    is_committed("XadrezSorte.cs", &csharp::declarations(&Api::read()));
}
