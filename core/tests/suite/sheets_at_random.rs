//! Random games, written as people write them, and then damaged.

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xadrez_sorte::{
    Action, ActionKind, Color, Game, GameReader, HouseRules, Language, Localize, Position, Roll,
    Step,
};

use crate::strategies::{advance, annotated_game, awkward_text, config};

/// A person's habits. The layout holds for a whole sheet, and the spellings change at every step.
struct Hand {
    rng: StdRng,
    /// Between cells, or a blank if the sheet is no table.
    separator: &'static str,
    quote: &'static str,
    /// After a turn's number, if it has one.
    mark: Option<&'static str>,
    turns_a_line: usize,
    dice_in_two_cells: bool,
}

impl Hand {
    fn new(seed: u64) -> Hand {
        let mut rng = StdRng::seed_from_u64(seed);
        let separator = *[" ", " ", " ", ";", ",", "\t"].choose(&mut rng).unwrap();
        let is_table = separator != " ";
        let marks = [Some("."), Some(")"), Some("º"), Some(" -"), Some(""), None];
        Hand {
            separator,
            quote: if is_table && rng.random() { "\"" } else { "" },
            mark: *marks.choose(&mut rng).unwrap(),
            turns_a_line: rng.random_range(1..=2),
            dice_in_two_cells: is_table && rng.random(),
            rng,
        }
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    /// No code stands for a promotion, and as a sheet's last word `D2` would be a square.
    fn throw(&mut self, roll: Roll, may_be_code: bool) -> Vec<String> {
        let sum = roll.sum();
        let code = if may_be_code { sum.movement().to_string() } else { format!("({sum})") };
        let Some([a, b]) = roll.dice() else { return vec![self.any(&[sum.to_string(), code])] };
        if self.dice_in_two_cells {
            return vec![a.to_string(), b.to_string()];
        }
        let face = |die| char::from_u32(0x267f + u32::from(die)).unwrap();
        let link = self.any(&["+", " + ", "-", "x", " x ", " e ", " and "]);
        let again = self.any(&[format!("={sum}"), format!(" ({sum})"), format!(" {code}")]);
        vec![self.any(&[
            format!("{a}{link}{b}"),
            format!("{a}{link}{b}:"),
            format!("{a}{link}{b}{again}"),
            format!("({a}, {b})"),
            format!("{}{}", face(a), face(b)),
        ])]
    }

    fn action(&mut self, position: &Position, action: Action) -> String {
        let language = self.any(&[Language::English, Language::Portuguese]);
        let spelt = position.spell_in(action, language).to_string();
        match action.kind() {
            ActionKind::Pass => {
                self.any(&["--", "-", "—", "pass", "Passou", "perdeu a vez"]).into()
            }
            ActionKind::Place(to) => {
                let name = position.piece_to_place().unwrap().role.describe(language).to_string();
                self.any(&[spelt, format!("@{to}"), format!("{to}"), format!("{name} {to}")])
            }
            ActionKind::Move { from, to } => {
                let link = self.any(&["", " ", "-", " – ", "x", "→", " -> ", " para ", " to "]);
                let short = format!("{}{to}", position.piece_at(from).unwrap().figurine());
                let is_clear = position.parse_action(&short) == Ok(action);
                let long = format!("{from}{link}{to}");
                let choices = [
                    long.to_uppercase(),
                    long,
                    if is_clear { short } else { spelt.clone() },
                    spelt,
                ];
                self.any(&choices)
                    + self.any(&["", "", "", "+", "!?", " $1", " ±", " (7 --)", " {7 --}"])
            }
        }
    }

    fn sheet(&mut self, game: &Game) -> String {
        let mut turns: Vec<Vec<String>> = Vec::new();
        let mut side = None;
        for (index, (position, step)) in game.replay().enumerate() {
            if side.replace(position.turn()) != Some(position.turn()) {
                turns.push(Vec::new());
            }
            let goes_on = index + 1 < game.history().len();
            let may_skip = goes_on && self.turns_a_line == 1;
            turns.last_mut().unwrap().extend(match step {
                Step::Roll(roll) => {
                    self.throw(roll, goes_on && !position.promotion_due(position.turn()))
                }
                Step::Action(Action::PASS) if may_skip && self.rng.random() => vec![],
                Step::Action(action) => vec![self.action(&position, action)],
            });
        }
        let mut rows =
            vec![vec![self.any(&["", "Jogo de domingo", "Brancas: Turma A"]).to_owned()]];
        if self.separator != " " && self.rng.random() {
            let names = self.mark.map(|_| "Lance").into_iter().chain(["Dados", "Jogada"]);
            rows.push(names.map(String::from).collect());
        }
        for (index, turns) in turns.chunks(self.turns_a_line).enumerate() {
            let number = self.mark.map(|mark| format!("{}{mark}", index + 1));
            rows.push(number.into_iter().chain(turns.concat()).collect());
            if self.mark.is_some() && self.rng.random_ratio(1, 10) {
                rows.push(vec![String::new(); 3]);
            }
        }
        if let Some(outcome) = game.outcome() {
            let link = self.any(&["-", " - ", "x", ":"]);
            rows.push(vec![outcome.to_string().replace('-', link) + self.any(&["", " (fim)"])]);
        }
        let quote = self.quote;
        let line = |row: &Vec<String>| {
            let cells: Vec<_> = row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
            cells.join(self.separator) + "\n"
        };
        rows.iter().map(line).collect()
    }
}

/// A game from the usual start that is long enough to show who started and how it is numbered.
fn played(seed: u64, steps: usize, with_sums: bool) -> Game {
    let start = Position::start(Color::ALL[(seed % 2) as usize], HouseRules::NONE);
    let (mut game, mut dice) = (Game::from_position(start), Game::from_position(start));
    advance(&mut game, seed, steps);
    for &step in game.history() {
        let step = match step {
            Step::Roll(roll) if !with_sums && roll.dice().is_none() => {
                Roll::new(roll.sum().get() / 2, roll.sum().get().div_ceil(2)).unwrap().into()
            }
            step => step,
        };
        dice.apply(step).unwrap();
    }
    if seed.is_multiple_of(3) && !dice.is_over() {
        dice.resign(Color::Black).unwrap();
    }
    dice
}

/// A game and its sheet, which has turn numbers if it must be told from its neighbours.
fn written(needs_numbers: bool) -> impl Strategy<Value = (Game, String)> {
    (any::<u64>(), 30..300_usize).prop_map(move |(seed, steps)| {
        let mut hand = Hand::new(seed);
        hand.mark = hand.mark.or(needs_numbers.then_some("."));
        let game = played(seed, steps, !hand.dice_in_two_cells);
        let sheet =
            if needs_numbers && seed % 5 < 2 { game.to_record() } else { hand.sheet(&game) };
        (game, sheet)
    })
}

fn play(game: &Game) -> (Position, &[Step], Option<Color>) {
    (*game.start(), game.history(), game.outcome().and_then(|it| it.winner()))
}

/// Bytes lost, changed or added anywhere, or the end cut off.
fn damage(sheet: &str, seed: u64) -> Vec<u8> {
    let (mut bytes, rng) = (sheet.as_bytes().to_vec(), &mut StdRng::seed_from_u64(seed));
    let at = rng.random_range(0..if seed.is_multiple_of(3) { 40 } else { bytes.len() });
    let lost = *[0, 1, 1, 5, 20, usize::MAX / 2].choose(rng).unwrap();
    let added: [&[u8]; 15] = [
        b"", b"\0", b"\xff", b"{", b"}", b"(", b"[", b"\"", b";", b"\n", b" 1-0 ", b"7", b"x",
        b"%", b" lixo ",
    ];
    bytes.splice(at..bytes.len().min(at + lost), added.choose(rng).unwrap().iter().copied());
    bytes
}

/// Text that looks like the lines of a sheet.
fn like_play() -> impl Strategy<Value = String> {
    let parts = [
        "\n",
        "\n\n",
        "1. 5+6 e1-e4",
        "2. 3+4 --",
        "3. 7",
        "1;7;",
        "{",
        "(",
        "1-0",
        "%",
        "Brancas: ",
        "[Round 3]",
        " ",
    ];
    let part = prop_oneof![4 => prop::sample::select(parts.to_vec()).prop_map(String::from), 1 => awkward_text()];
    prop::collection::vec(part, 0..8).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn any_mix_of_the_forms_reads_alike((game, sheet) in written(false)) {
        let mut reader = GameReader::new(sheet.as_bytes());
        let read = reader.only_game().unwrap_or_else(|_| reader.partial_game().unwrap().clone());
        let alike = read.history().iter().zip(game.history()).take_while(|it| it.0 == it.1).count();
        prop_assert!(play(&read) == play(&game) && reader.partial_game().is_none(), "wrong from {:?} on:\n{sheet}", &game.history()[alike.saturating_sub(2)..]);
    }

    #[test]
    fn damage_to_one_game_leaves_the_others([before, (_, middle), after] in [written(true), written(true), written(true)], seed: u64) {
        let middle = damage(&middle, seed);
        // A result that comes first is the last game's, as one below a blank line is.
        prop_assume!(!middle.starts_with(b" 1-0"));
        // Turns without tags cannot be told from those of a game that was cut in its tags.
        let after = if middle.len() < 100 { (after.0.clone(), after.0.to_record()) } else { after };
        let file = [before.1.as_bytes(), b"\n", &middle, b"\n\n", after.1.as_bytes()].concat();
        let read: Vec<_> = GameReader::new(&file[..]).collect();
        for (read, (game, _)) in [(&read[0], before), (&read[read.len() - 1], after)] {
            let survives = read.as_ref().is_ok_and(|read| play(read) == play(&game));
            prop_assert!(survives, "{read:?}\n{}", String::from_utf8_lossy(&middle));
        }
    }

    #[test]
    fn written_records_read_back_however_their_notes_look(
        games in prop::collection::vec((annotated_game(), like_play(), like_play(), 0..6_usize), 1..4),
    ) {
        let games: Vec<_> = games.into_iter().map(|(mut game, tag, comment, steps)| {
            game.set_tag("Site", &tag).unwrap();
            for _ in 0..2 {
                game.add_comment(&comment).unwrap();
                advance(&mut game, 1, steps);
            }
            game
        }).collect();
        for language in [Language::English, Language::Portuguese] {
            let file: String = games.iter().map(|game| game.to_record_in(language)).collect();
            let read: Vec<_> = GameReader::new(file.as_bytes()).flatten().collect();
            prop_assert_eq!(&read, &games, "{}", file);
        }
    }
}
