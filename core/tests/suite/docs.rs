//! The manual's samples and tables say what the library does.

use std::collections::BTreeSet;

use xadrez_sorte::{Color, Game, GameReader, Position, Role, STARTS};

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn blocks(page: &str) -> Vec<&str> {
    page.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap().1).collect()
}

#[test]
fn the_sample_sheets_read_as_the_manual_says() {
    let describe = |game: Game| {
        let (start, outcome) =
            (game.start().to_string(), game.outcome().map_or("*".into(), |it| it.to_string()));
        format!(
            "{} {} {} {outcome} {}",
            game.name(Color::White).unwrap_or("?"),
            &start[..3],
            game.history().len(),
            game.start().rules()
        )
    };
    let page = page("score-sheets.md");
    let read = blocks(&page).into_iter().flat_map(|it| GameReader::new(it.as_bytes()));
    assert_eq!(
        Vec::from_iter(read.map(|it| describe(it.unwrap()))),
        [
            "Turma A ppp 12 1-0 ",
            "? r3k 4 * free-knight,late-promotion",
            "Turma A r3k 2 * ",
            "Turma B r3k 2 * ",
            "Turma A ppp 4 * ",
            "Turma A ppp 4 0-1 free-knight",
            "Turma C r3k 2 * free-knight",
            "Turma A ppp 6 1-0 ",
            "Turma C ppp 0 0-1 ",
        ]
    );
}

#[test]
fn the_samples_of_the_formats_are_as_the_library_writes_them() {
    let page = page("formats.md");
    let [positions, record, json] = blocks(&page)[..] else { panic!("{page}") };
    for line in positions.lines() {
        assert_eq!(line.parse::<Position>().unwrap().to_string(), line);
    }
    assert_eq!(Game::from_record(record).unwrap().to_record(), record);
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(value(&Game::from_json(json).unwrap().to_json()), value(json));
}

#[test]
fn the_printed_score_sheet_is_read_when_typed_up() {
    let svg = page("images/score-sheet.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts = |id: &str| -> Vec<&str> {
        let group = svg.descendants().find(|it| it.attribute("id") == Some(id)).unwrap();
        group.children().filter(|it| it.is_element()).filter_map(|it| it.text()).collect()
    };
    let turns = [
        vec!["1", "5+6", "e8-e5", "", "3+4", "--", ""],
        vec!["2", "6+5", "e5-e2", "", "2+3", "a1-a2", ""],
        vec!["3", "1+2", "e2-d1", "2+3 cavalo e8", "", "", ""],
        vec!["4", "", "", "", "", "", ""],
    ];
    let played = "5+6 e8e5 3+4 -- 6+5 e5e2 2+3 a1a2 1+2 e2d1 2+3 @e8 0-1";
    let short = [vec!["1", "5+6", "d2-d5", "", "2+5", "a8-c8", ""]];
    for (answers, turns, expected) in [
        (
            ["Turma A", "Turma B", "", "", "12/03/2026", "0-1"],
            &turns[..],
            format!("[White Turma A] [Black Turma B] [Date 12/03/2026] {played}"),
        ),
        (
            ["", "", "torres", "cavalo livre", "", ""],
            &short,
            "[FEN \"rooks w - free-knight\"] 5+6 d2d5 2+5 a8c8".into(),
        ),
    ] {
        let fields =
            Vec::from_iter(texts("heading").into_iter().zip(answers).flat_map(<[_; 2]>::from));
        let mut rows = vec![texts("title")];
        rows.extend(
            fields.chunks(4).map(Vec::from).chain([texts("columns")]).chain(turns.iter().cloned()),
        );
        rows.extend(texts("notes").into_iter().map(|it| vec![it]));
        let expected = Game::from_record(expected).unwrap();
        for separator in [";", ",", "\t", " "] {
            let typed: String = rows.iter().map(|row| row.join(separator) + "\n").collect();
            let game = Game::from_record(&typed).unwrap_or_else(|error| panic!("{error}\n{typed}"));
            assert_eq!((game.start(), game.history()), (expected.start(), expected.history()));
            assert!(
                game.tags().eq(expected.tags()) && game.outcome() == expected.outcome(),
                "{typed}"
            );
        }
    }
}

#[test]
fn the_manual_gives_each_start_as_it_is() {
    let page = page("starts.md");
    let rows = page.lines().filter(|it| it.ends_with("]` |"));
    let read =
        |row: &str| Vec::from_iter(row.split('`').skip(1).step_by(2).map(str::parse::<Position>));
    assert!(rows.map(read).eq(STARTS.iter().map(|it| vec![it.parse(); 3])));
}

#[test]
fn the_rules_pages_have_the_exact_odds() {
    let columns = [Role::Bishop, Role::Rook, Role::Knight, Role::King, Role::Queen, Role::Pawn];
    for table in [Role::promotion_throws, Role::usable_throws] {
        let row = columns.map(|role| table(role).to_string()).join(" | ");
        assert!(page("rules.md").contains(&row) && page("rules.pt-BR.md").contains(&row), "{row}");
    }
}

/// The codes in the manual's tables of refusals.
pub(crate) fn listed_refusals() -> BTreeSet<String> {
    let page = page("session.md");
    let rows =
        page.split_once("\n## Refusals").unwrap().1.lines().filter(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

#[test]
fn the_manual_lists_every_refusal_code_and_no_other() {
    let sources = [
        include_str!("../../src/session/error.rs"),
        include_str!("../../src/text/errors.rs"),
        include_str!("../../src/text/reasons.rs"),
        include_str!("../../src/notation/causes.rs"),
    ];
    let bodies = sources.iter().flat_map(|it| it.split("fn code(").skip(1));
    let lines = bodies.flat_map(|it| it.lines().take_while(|line| line.trim() != "}"));
    let codes = lines.filter(|it| !it.contains("#[cfg")).filter_map(|it| it.split('"').nth(1));
    let arms = sources[..3].iter().flat_map(|it| it.lines()).filter(|it| it.contains("\" => "));
    let codes = codes.chain(arms.filter_map(|it| it.split('"').nth(1)));
    let listed = sources[3].split_once("\ncauses! {").unwrap().1.lines();
    let codes = codes
        .chain(listed.filter(|it| !it.starts_with("     ")).filter_map(|it| it.split('"').nth(1)));
    let of_no_session =
        ["no-seed", "several-starts", "rules-contradicted", "not-a-square", "not-a-language"];
    let of_no_view = [&of_no_session[..], &["already-begun", "not-a-start"]].concat();
    let codes = codes.filter(|code| !of_no_view.contains(code)).map(str::to_owned);
    assert_eq!(Vec::from_iter(&listed_refusals() ^ &codes.collect()), [""; 0]);
}
