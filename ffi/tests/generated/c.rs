//! The C header: a section for each file, in which cbindgen declares each type before its first use.

use std::collections::BTreeMap;
use std::path::Path;

use regex::Regex;

use crate::source::{Api, comment, doc, generator_input, text};

/// Each part's title, and its files in the order in which a reader needs them.
const PARTS: [(&str, &[&str]); 3] = [
    (
        "Part 1: a game for people",
        &[
            "error",
            "session",
            "table",
            "view",
            "question",
            "seat",
            "position",
            "action",
            "dice",
            "sentences",
            "review",
            "moments",
            "cancel",
        ],
    ),
    (
        "Part 2: a game for a program",
        &["setup", "game", "saving", "history", "event", "notes", "odds", "facts", "engine"],
    ),
    (
        "Part 3: pictures, puzzles, score sheets, observations and simulation",
        &["picture", "puzzles", "reader", "observation", "simulation", "summary"],
    ),
];

pub(crate) fn header(api: &Api) -> String {
    for (name, module) in &api.modules {
        let is_listed = PARTS.iter().any(|part| part.1.contains(&name.as_str()));
        assert!(is_listed || module.functions.is_empty(), "no part of the header has {name}.rs");
    }
    let mut body = constants(api);
    for (title, files) in PARTS {
        let rule = "=".repeat(97);
        body += &format!("// {rule}\n// {title}\n// {rule}\n\n");
        for name in files {
            body += &section(api, name, &body);
        }
    }
    let frame = include_str!("../../header.h.in").replace("@VERSION@", env!("CARGO_PKG_VERSION"));
    frame.replace("@DECLARATIONS@\n", &body)
}

/// An enum for the constants of each type, which a debugger and LuaJIT can read. XDS_NONE is a macro,
/// because compilers warn of comparing two enums, and it is compared with many.
fn constants(api: &Api) -> String {
    let (mut macros, mut enums) = (String::new(), BTreeMap::<_, String>::new());
    for it in &api.constants {
        let (name, value) = (&it.ident, text(&it.expr).replace([' ', '_'], ""));
        let doc = comment(&doc(&it.attrs));
        if name == "XDS_NONE" {
            macros += &format!("{doc}#define {name} ({value})\n\n");
        } else {
            let lines = format!("{doc}{name} = {value},");
            let indented = lines.lines().map(|line| format!("    {line}\n"));
            enums.entry(text(&it.ty)).or_default().extend(indented);
        }
    }
    enums.values().fold(macros, |all, values| all + &format!("enum {{\n{values}}};\n\n"))
}

/// A file's functions, with the types that they need and that `earlier` sections have not declared.
fn section(api: &Api, name: &str, earlier: &str) -> String {
    let module = &api.modules[name];
    let mut source: String = api.enums.iter().map(|it| it.source("C", |it| &it.c_name)).collect();
    source.extend(api.aliases.iter().map(text));
    source.extend(api.structs.iter().map(text));
    source.extend(module.functions.iter().map(text));

    let config = Path::new(env!("CARGO_MANIFEST_DIR")).join("cbindgen.toml");
    let mut config = cbindgen::Config::from_file(config).unwrap();
    let declared = Regex::new(r"(?m)^(?:\}|typedef .*) \(?\*?(Xds\w+)(?:;|\)\()").unwrap();
    config.export.exclude = declared.captures_iter(earlier).map(|it| it[1].into()).collect();
    let input = generator_input("c.rs", &source);
    let mut output = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(input)
        .generate()
        .unwrap()
        .write(&mut output);

    // cbindgen gives tags either everywhere or nowhere, and only a definition needs one.
    let untagged = Regex::new(r"(?s)typedef (enum|struct) (\{.*?\n\} (\w+);)").unwrap();
    let output = untagged.replace_all(str::from_utf8(&output).unwrap(), "typedef $1 $3 $2");
    format!("// ---- {}\n\n{}\n\n", module.doc[0], output.trim())
}
