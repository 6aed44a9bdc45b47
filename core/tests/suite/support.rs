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

#[track_caller]
pub(crate) fn game(record: &str) -> xadrez_sorte::Game {
    xadrez_sorte::Game::from_record(record).unwrap()
}

/// An error's line, column, token and code.
#[track_caller]
pub(crate) fn fault<T: std::fmt::Debug>(result: Result<T, xadrez_sorte::NotationError>) -> String {
    let error = result.unwrap_err();
    format!("{}:{} {} {}", error.line(), error.column(), error.token(), error.cause().code())
}

/// The text as different editors would save it, given that Windows-1252 can hold it.
pub(crate) fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let endings =
        [text.into(), text.replace('\n', "\r\n"), text.replace('\n', "\r"), text.trim_end().into()];
    let encodings = |text: String| {
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let windows =
            text.chars().map(|c| if c == '–' { 0x96 } else { u8::try_from(c).unwrap() }).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows, marked.into(), text.into()]
    };
    endings.into_iter().flat_map(encodings).collect()
}
