//! A game as a table: its one separator, and one role for each column.

use super::cells::{cells, trimmed};
use super::items::{Item, is_steps, items, offset};
use super::line::{Kind, Line};
use super::prose::{holds_play, names};
use super::word::{SEPARATORS, Word, is_filler, words};
use crate::notation::is_dash;
use crate::notation::throws::number;
use crate::notation::vocabulary::sheet::{
    DICE_COLUMNS, NOTE_COLUMNS, NUMBER_COLUMNS, OTHER_COLUMNS, PLAY_COLUMNS,
};
use crate::notation::vocabulary::{Words, is_among};

/// Columns past these are play, as in a whole game on one line.
const MAX_COLUMNS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Number,
    Play,
    /// Notes or times, which are kept as comments. A word or two and no heading make it a guess.
    Notes {
        is_guess: bool,
    },
}

/// A column's heading, and how many of its cells hold each kind of thing.
#[derive(Clone, Copy, Default)]
struct Column<'a> {
    heading: &'a str,
    /// `e1-e4`, `2+3 N@e1`, `1-0`
    actions: usize,
    /// `5+6`
    throws: usize,
    /// `5`, `5.`
    numbers: usize,
    /// `12/03/2026`, `05/jun`
    dates: usize,
    /// `good`, `2:07`, `?`
    words: usize,
}

pub(super) struct Table<'a> {
    separator: char,
    columns: Vec<(&'a str, Role)>,
}

/// Whether a row names its columns: two of its cells are known headings, as in `Nº;Dados;Jogada;Hora`.
/// `White;Class A;Black;Class B` names no number, dice or move, and has other words.
pub(super) fn is_header(row: &str, separator: char) -> bool {
    const KNOWN: [Words; 5] =
        [DICE_COLUMNS, PLAY_COLUMNS, NUMBER_COLUMNS, NOTE_COLUMNS, OTHER_COLUMNS];
    let is_known = |cell: &&str| {
        let is_numbered =
            cell.split(|c: char| !c.is_ascii_digit()).all(|it| matches!(it, "" | "1" | "2"));
        let has_name = names(cell).next().is_some() || trimmed(cell) == "#";
        has_name && is_numbered && names(cell).all(|name| KNOWN.iter().any(|it| is_among(name, it)))
    };
    let filled = cells(row, separator).filter(|it| !trimmed(it).is_empty());
    let known = filled.clone().filter(is_known);
    let names_play = |cell| says(cell, DICE_COLUMNS) || says(cell, PLAY_COLUMNS);
    row.contains(separator)
        && known.clone().nth(1).is_some()
        && names(row).any(|name| name.len() > 2)
        && (known.clone().any(names_play) || known.count() == filled.clone().count())
        && filled.clone().all(|cell| {
            !cell.contains([':', '{', '[']) && !trimmed(cell).starts_with(char::is_numeric)
                || is_known(&cell)
        })
}

fn says(heading: &str, words: Words) -> bool {
    names(heading).any(|name| is_among(name, words))
}

impl<'a> Table<'a> {
    /// The table of a game with a header row, or of one whose lines of turns are mostly rows.
    pub(super) fn of(lines: &'a [Line]) -> Option<Table<'a>> {
        lines.iter().find_map(|it| it.separator)?;
        let turns = || lines.iter().filter(|it| it.kind == Kind::Turns);
        let rows = |separator| turns().filter(|it| it.separator == Some(separator)).count();
        let header = lines.iter().find(|it| it.kind == Kind::Header);
        let commonest =
            || SEPARATORS.into_iter().find(|&it| 2 * rows(it) >= turns().count().max(1));
        // Outside a table, the `;` of even one row `2;3+4;pasa` would hide its mistake.
        let any_row =
            || turns().find(|it| it.separator == Some(';') && cells(&it.text, ';').count() > 2);
        let separator = commonest().or_else(|| header.or_else(any_row)?.separator)?;

        let header = header.filter(|it| it.separator == Some(separator));
        let headings =
            header.into_iter().flat_map(|it| cells(&it.text, separator).take(MAX_COLUMNS));
        let mut all: Vec<_> =
            headings.map(|it| Column { heading: trimmed(it), ..Column::default() }).collect();
        for row in turns().filter(|it| it.text.contains(separator)) {
            for (at, cell) in cells(&row.text, separator).take(MAX_COLUMNS).enumerate() {
                all.resize(all.len().max(at + 1), Column::default());
                all[at].count(without_decimals(cell));
            }
        }
        let role = |at: usize| {
            (all[at].heading, all[at].role(&all[..at], &all[at + 1..], turns().count()))
        };
        Some(Table { separator, columns: (0..all.len()).map(role).collect() })
    }

    /// The heading above a slice of a row.
    pub(super) fn heading(&self, row: &str, part: &str) -> Option<&'a str> {
        let later = cells(row, self.separator).skip(1);
        let column = later.take_while(|cell| offset(row, cell) <= offset(row, part)).count();
        self.columns.get(column).filter(|_| row.contains(self.separator)).map(|it| it.0)
    }

    /// Whether a line is read cell by cell. Words or a score are, if they start among the notes.
    pub(super) fn has(&self, line: &Line) -> bool {
        let first = || cells(&line.text, self.separator).position(|it| !is_unused(it));
        let role = || first().and_then(|at| self.columns.get(at)).map(|it| it.1);
        line.text.contains(self.separator)
            && match line.kind {
                Kind::Turns => true,
                Kind::Result => role() == Some(Role::Notes { is_guess: false }),
                _ => matches!(role(), Some(Role::Notes { .. })),
            }
    }

    pub(super) fn items(&self, row: &'a str) -> impl Iterator<Item = Item<'a>> {
        cells(row, self.separator).enumerate().flat_map(|(column, cell)| {
            let role = self.columns.get(column).map_or(Role::Play, |it| it.1);
            let (note, play) = match role {
                Role::Notes { is_guess } if !is_unused(cell) => (Some(Word::Cell { is_guess }), ""),
                Role::Notes { .. } => (None, ""),
                _ => (None, without_decimals(cell)),
            };
            let steps = items(play).map(move |Item { word, text, .. }| match word {
                Word::Bare(number) if role == Role::Number && offset(play, text) == 0 => {
                    (Word::Number(number), text)
                }
                // Alone in a cell of play, it was play: a spreadsheet makes `03:04` of `3:4`.
                Word::Time if text == play => (Word::Date, text),
                _ => (word, text),
            });
            note.map(|word| (word, cell)).into_iter().chain(steps).map(move |(word, text)| Item {
                word,
                text,
                column,
            })
        })
    }
}

impl Column<'_> {
    fn count(&mut self, cell: &str) {
        let mut words = words(cell).map(|it| it.0).filter(|it| !matches!(it, Word::Dash));
        let is_aside =
            |it: Item<'_>| matches!(it.word, Word::Comment | Word::Brackets | Word::Mark);
        *match (words.next(), words.next()) {
            _ if is_unused(cell) => return,
            (Some(Word::Bare(_) | Word::Number(_)), None) => &mut self.numbers,
            (Some(Word::Throw(_)), None | Some(Word::Bare(_) | Word::Throw(_))) => &mut self.throws,
            (Some(Word::Date), _) => &mut self.dates,
            (Some(Word::Action(_)), None) => &mut self.actions,
            // `2+3 cavlo e1` is play with a mistake.
            (Some(first), _)
                if is_steps(cell) || (first.is_number_or_throw() && holds_play(cell)) =>
            {
                &mut self.actions
            }
            _ if items(cell).all(is_aside) && !cell.contains('?') => return,
            _ => &mut self.words,
        } += 1;
    }

    /// Its role, from its heading or else from what it and the columns around it hold.
    fn role(&self, left: &[Column<'_>], right: &[Column<'_>], rows: usize) -> Role {
        let Column { heading, actions, throws, numbers, dates, words } = *self;
        let is_dice = |it: &Column<'_>| says(it.heading, DICE_COLUMNS);
        let is_notes = |it: &Column<'_>| says(it.heading, NOTE_COLUMNS);
        let is_moves = |it: &Column<'_>| it.actions > 0 && !is_notes(it);
        let (after_moves, before_moves) = (left.iter().any(is_moves), right.iter().any(is_moves));
        let has_numbers = numbers > actions + throws + dates + words;
        // Where no other column has throws, dates were throws.
        let others = || left.iter().skip(1).chain(right);
        let words = words
            + if throws == 0 && others().any(|it| it.throws + it.numbers > 0) { dates } else { 0 };
        match () {
            () if is_notes(self) => Role::Notes { is_guess: false },
            () if is_dice(self) => Role::Play,
            // `Nº`, or the first numbers under any other heading, such as `#` or `Lance`.
            () if has_numbers
                && (says(heading, NUMBER_COLUMNS)
                    || (left.iter().all(|it| it.words > 0) && right.iter().any(is_dice))) =>
            {
                Role::Number
            }
            () if says(heading, PLAY_COLUMNS) => Role::Play,
            // The comma of `slow, but safe` makes a cell past the last heading.
            () if heading.is_empty()
                && left.iter().rfind(|it| !it.heading.is_empty()).is_some_and(is_notes) =>
            {
                Role::Notes { is_guess: false }
            }
            // One word between two turns is likelier a smudged promotion.
            () if words < 3
                && after_moves
                && right.iter().any(|it| is_moves(it) || it.throws > it.words)
                && heading.is_empty() =>
            {
                Role::Play
            }
            // A tie is play with a mistake, unless it is `good` and `2x1` after the last move.
            () if words > actions && words + usize::from(!before_moves) > throws + numbers => {
                Role::Notes { is_guess: words < 3 || actions > 0 }
            }
            // Points, under a heading of their own or after the last move of most rows.
            () if has_numbers
                && !(after_moves && before_moves)
                && !heading.is_empty()
                && left.iter().chain(right).any(is_dice) =>
            {
                Role::Notes { is_guess: false }
            }
            () if has_numbers
                && after_moves
                && right.iter().all(|it| it.words > 0)
                && actions == 0
                && 2 * numbers > rows.max(2) =>
            {
                Role::Notes { is_guess: true }
            }
            () => Role::Play,
        }
    }
}

/// Whether a cell is empty, or has only the dashes that mark it so.
fn is_unused(cell: &str) -> bool {
    cell.chars().all(|c| is_filler(c) || is_dash(c))
}

/// A cell without its quotes, and a whole number without the `,0` of `5,0`.
fn without_decimals(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| c != ';' && is_filler(c));
    match number(cell) {
        Some((_, rest @ (",0" | ",00"))) => &cell[..cell.len() - rest.len()],
        _ => cell,
    }
}
