//! Writes a game as a person might, with or without a slip.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xadrez_sorte::{Action, ActionKind, Game, Language, Localize, Position, Roll, Step};

const NOTES: [&str; 9] = [
    "boa",
    "slow, but safe",
    "1 a 0 em peças",
    "2x1",
    "podia e1-e3",
    "disse \"xeque\"; riu",
    "duas\nlinhas",
    "White wins a tempo",
    ":(",
];

/// Where the steps after a turn's first action go.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Promotions {
    /// In as many more cells as they take, so that the columns are ragged.
    Inline,
    InOneCell,
    InNextRow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    RowMissing,
    RowRepeated,
    RowsSwapped,
    LostTurnsLeftOut,
    CellSmudged,
    TimeAdded,
    WordAdded,
}

/// A person's habits. The layout holds for a whole sheet, and the spellings change at every step.
#[derive(Debug)]
pub(crate) struct Hand {
    rng: StdRng,
    /// Between cells, or a blank if the sheet is no table.
    separator: &'static str,
    quotes_all: bool,
    /// After a turn's number, if it has one.
    pub(crate) mark: Option<&'static str>,
    turns_a_line: usize,
    pub(crate) dice_in_two_cells: bool,
    promotions: Promotions,
    has_header: bool,
    has_notes: bool,
    has_times: bool,
}

type Row = Vec<String>;

impl Hand {
    pub(crate) fn new(seed: u64) -> Hand {
        let mut rng = StdRng::seed_from_u64(seed);
        let separator = *[" ", " ", " ", ";", ",", "\t", "|"].choose(&mut rng).unwrap();
        let marks = [Some("."), Some(")"), Some("º"), Some(" -"), Some(""), None];
        let turns_a_line = rng.random_range(1..=2);
        let layouts = [Promotions::Inline, Promotions::InOneCell, Promotions::InNextRow];
        let promotions = *layouts[..4 - turns_a_line].choose(&mut rng).unwrap();
        let is_table = separator != " ";
        let has_columns = is_table && promotions != Promotions::Inline;
        Hand {
            separator,
            quotes_all: is_table && rng.random(),
            mark: *marks.choose(&mut rng).unwrap(),
            turns_a_line,
            dice_in_two_cells: is_table && rng.random(),
            promotions,
            has_header: is_table && rng.random(),
            has_notes: has_columns && rng.random(),
            has_times: has_columns && rng.random_ratio(1, 3),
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

    /// The cells of each turn, and whether it was lost. A pass that is left out is an empty cell.
    fn turns(&mut self, game: &Game) -> Vec<(Row, bool)> {
        let (mut turns, mut side) = (Vec::<(Row, bool)>::new(), None);
        for (index, (position, step)) in game.replay().enumerate() {
            if side.replace(position.turn()) != Some(position.turn()) {
                turns.push((Vec::new(), true));
            }
            let goes_on = index + 1 < game.history().len();
            let may_skip = goes_on && self.turns_a_line == 1;
            let cells = match step {
                Step::Roll(roll) => {
                    self.throw(roll, goes_on && !position.promotion_due(position.turn()))
                }
                Step::Action(Action::PASS) if may_skip && self.rng.random() => vec![String::new()],
                Step::Action(action) => vec![self.action(&position, action)],
            };
            let turn = turns.last_mut().unwrap();
            turn.0.extend(cells);
            turn.1 &= goes_on && matches!(step, Step::Roll(_) | Step::Action(Action::PASS));
        }
        turns
    }

    /// The rows of play, those with one number together.
    fn rows(&mut self, game: &Game, slip: Option<Slip>) -> Vec<Vec<Row>> {
        let (mut turns, width) = (self.turns(game), 2 + usize::from(self.dice_in_two_cells));
        // A lost turn among the first or the last of a game leaves no trace.
        let middle = 2..turns.len() - 2;
        for turn in
            turns[middle].iter_mut().filter(|it| it.1 && slip == Some(Slip::LostTurnsLeftOut))
        {
            turn.0.fill(String::new());
        }
        let mut rows = Vec::new();
        for (index, turns) in turns.chunks(self.turns_a_line).enumerate() {
            let (mut row, mut next_row) = (Row::new(), Row::new());
            for mut cells in turns.iter().map(|it| it.0.clone()) {
                let more = cells.split_off(width.min(cells.len()));
                cells.resize(width, String::new());
                row.extend(cells);
                match self.promotions {
                    Promotions::Inline => row.extend(more),
                    Promotions::InOneCell => row.push(more.join(" ")),
                    Promotions::InNextRow => next_row = more,
                }
            }
            if row.concat().is_empty() {
                continue;
            }
            let number = self.mark.map(|mark| format!("{}{mark}", index + 1));
            let mut group = vec![number.clone().into_iter().chain(row).collect()];
            if !next_row.is_empty() {
                let blanks = usize::from(number.is_some()) + width.saturating_sub(next_row.len());
                let last = next_row.split_off(width.min(next_row.len()) - 1).join(" ");
                group.push([vec![String::new(); blanks], next_row, vec![last]].concat());
            }
            rows.push(group);
        }
        rows
    }

    /// The last row leaves no trace if it is missing, and the first looks like a new game anywhere else.
    fn make_slip(&mut self, rows: &mut Vec<Vec<Row>>, slip: Slip) {
        let count = rows.len();
        let [one, other] = [(); 2].map(|()| self.rng.random_range(1..count));
        // Half of all slips are in the last row, where no later one can show them.
        let any = self.any(&[one - 1, count - 1]);
        let row = rows[any].last_mut().unwrap();
        let filled: Vec<_> = (0..row.len()).filter(|&at| !row[at].is_empty()).collect();
        let at = self.any(&filled);
        let cell = &mut row[at];
        match slip {
            Slip::RowMissing => drop(rows.remove(one - 1)),
            Slip::RowRepeated => rows.insert(one, rows[one].clone()),
            Slip::RowsSwapped => rows.swap(one, self.any(&[other, (one + 1).min(count - 1)])),
            Slip::LostTurnsLeftOut => {}
            // `borrado` and `borrado 7` cannot be told from `Fim` and `Folha 7`.
            Slip::CellSmudged if filled.len() < 3 && self.separator == " " && at == filled[0] => {}
            Slip::CellSmudged => *cell = self.any(&["?", "??", "borrado", "###", "x"]).into(),
            Slip::TimeAdded | Slip::WordAdded => {
                let added: &[&str] = match slip {
                    Slip::TimeAdded => &["2:07", "14:05:33", "9h30", "1:06"],
                    _ => &["boa", "(boa)", "White wins a tempo", "1 a 0 em peças", "(ou d1-d4)"],
                };
                let added = self.any(added).to_owned();
                match self.rng.random_range(0..4) {
                    0 => *cell = format!("{added} {cell}"),
                    1 => *cell = format!("{cell} {added}"),
                    2 => row.push(added),
                    _ => rows[any].push(vec![added]),
                }
            }
        }
    }

    pub(crate) fn sheet(&mut self, game: &Game, slip: Option<Slip>) -> String {
        let dice: &[&str] = if self.dice_in_two_cells { &["Dado 1", "Dado 2"] } else { &["Dados"] };
        let promotion = (self.promotions == Promotions::InOneCell).then_some("Promoção");
        let turn = dice.iter().copied().chain(["Jogada"]).chain(promotion).collect::<Vec<_>>();
        let number = self.mark.map(|_| self.any(&["Lance", "Nº", "#"]));
        let mut header: Row =
            number.into_iter().chain(turn.repeat(self.turns_a_line)).map(String::from).collect();
        let (width, time_at) =
            (header.len(), self.rng.random_range(0..=usize::from(number.is_some())));
        header.extend(self.has_notes.then(|| self.any(&["Obs", "Notes", "O que houve"]).into()));
        header.splice(time_at..time_at, self.has_times.then(|| "Hora".into()));

        let mut rows = self.rows(game, slip);
        for (index, row) in rows.iter_mut().flatten().enumerate() {
            if self.has_notes {
                row.resize(width, String::new());
                // Without its heading, only words can show what the column is.
                let note = if index < 3 { NOTES[index] } else { self.any(&NOTES) };
                row.push(if index < 3 || self.rng.random_ratio(1, 4) { note } else { "" }.into());
            }
            row.splice(
                time_at..time_at,
                self.has_times.then(|| format!("{}:{:02}", 2 + index / 60, index % 60)),
            );
        }
        slip.inspect(|&slip| self.make_slip(&mut rows, slip));

        let mut lines = vec![vec![self.any(&["", "Jogo de domingo", "Brancas: Turma A"]).into()]];
        lines.extend(self.has_header.then_some(header));
        for group in rows {
            lines.extend(group);
            lines.extend(
                (self.mark.is_some() && self.rng.random_ratio(1, 10))
                    .then(|| vec![String::new(); 3]),
            );
        }
        if let Some(outcome) = game.outcome() {
            let link = self.any(&["-", " - ", "x", ":"]);
            lines.push(vec![outcome.to_string().replace('-', link) + self.any(&["", " (fim)"])]);
        }
        let quoted = |cell: &String| {
            let must = self.separator != " "
                && (cell.contains(self.separator) || cell.contains(['"', '\n']));
            if must || self.quotes_all {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.clone()
            }
        };
        lines
            .iter()
            .map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(self.separator) + "\n")
            .collect()
    }
}
