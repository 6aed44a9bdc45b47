//! The manual's samples and tables say what the library does.

use xadrez_sorte::{Game, Position, Role};

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_samples_of_the_formats_are_as_the_library_writes_them() {
    let page = page("formats.md");
    let blocks: Vec<_> =
        page.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap().1).collect();
    let [positions, record, json] = blocks[..] else { panic!("{blocks:?}") };
    for line in positions.lines() {
        assert_eq!(line.parse::<Position>().unwrap().to_string(), line);
    }
    assert_eq!(Game::from_record(record).unwrap().to_record(), record);
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(value(&Game::from_json(json).unwrap().to_json()), value(json));
}

#[test]
fn the_rules_pages_have_the_exact_odds() {
    let columns = [Role::Bishop, Role::Rook, Role::Knight, Role::King, Role::Queen, Role::Pawn];
    for table in [Role::promotion_throws, Role::usable_throws] {
        let row = columns.map(|role| table(role).to_string()).join(" | ");
        assert!(page("rules.md").contains(&row) && page("rules.pt-BR.md").contains(&row), "{row}");
    }
}
