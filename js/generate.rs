//! Writes what the scripts import: wasm-bindgen's glue for both modules, and the types of all that
//! crosses as JSON. `js/build` runs it: generate MODULES FOLDER

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use regex::Regex;
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen_cli_support::Bindgen;
use xadrez_sorte::{Answer, Language, Level, View};
use xadrez_sorte_js::{Moment, Puzzle, Turn};
use xadrez_sorte_ui::element::{Call, PlayedStep, Served};

/// By name, the declarations of the types that it has visited and of all that they hold.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_none()
            || self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

macro_rules! declare {
    ($keyword:literal: $($type:ty),*) => {{
        let mut all = Declarations::default();
        $(all.visit::<$type>();)*
        String::from_iter(all.0.values().map(|it| format!("{} {it}\n", $keyword)))
    }};
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [modules, folder] = &paths[..] else { return Err("usage: generate MODULES FOLDER".into()) };
    for name in ["library.wasm", "worker.wasm"] {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(modules.join(name)).web(true)?.typescript(true);
        bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    }

    let classes = fs::read_to_string(folder.join("library.d.ts"))?;
    let values =
        declare!("export": View, Answer, Language, Level, Moment, Puzzle, PlayedStep, Turn);
    // Nobody frees an object or sets the module up, and Rust's links lead nowhere.
    let unwanted =
        Regex::new(r"(?s) *(free|\[Symbol.dispose\])\(\): void;\n|export type InitInput.*")?;
    let values = Regex::new(r"\[([^\]]+)\]\([\w:]+\)")?.replace_all(&values, "$1");
    let error = r#"import { XadrezSorteError } from "./error.js"; export { XadrezSorteError };"#;
    let classes = unwanted.replace_all(&classes, "");
    fs::write(folder.join("index.d.ts"), format!("{error}\n{values}{classes}"))?;
    let set_up = r#"export * from "./index.js"; export function initSync(it: object): void;"#;
    fs::write(folder.join("library.d.ts"), set_up)?;
    Ok(fs::write(folder.join("board.d.ts"), declare!("declare": Call, Served))?)
}
