use std::path::PathBuf;

use serde_json::Value;
use xadrez_sorte::Position;

pub(crate) fn data(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../tests/data", path].iter().collect()
}

pub(crate) fn json_lines(path: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data(path)).unwrap();
    let lines: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines
}

#[track_caller]
pub(crate) fn position(text: &str) -> Position {
    text.parse().unwrap()
}
