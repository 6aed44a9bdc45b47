//! A game as a table: its one separator, and one role for each column.

use super::cells::{cells, is_unused, trimmed};
use super::columns::{Column, Role};
use super::items::{Item, items};
use super::line::{Kind, Line};
use super::word::{SEPARATORS, Word, is_filler};
use crate::notation::error::offset;
use crate::notation::throws::number;

/// Later columns get no role of their own and are read as play, as when a whole game is on one line.
const MAX_COLUMNS: usize = 256;

pub(super) struct Table<'a> {
    separator: char,
    columns: Vec<(&'a str, Role)>,
}

impl<'a> Table<'a> {
    /// The table of a game with a header row, or of one whose lines of turns are mostly rows.
    pub(super) fn of(lines: &'a [Line]) -> Option<Table<'a>> {
        lines.iter().find_map(|it| it.separator)?;
        let turns = || lines.iter().filter(|it| it.kind == Kind::Turns);
        let rows = |separator| turns().filter(|it| it.separator == Some(separator)).count();
        let count = turns().count();
        let header = lines.iter().find(|it| it.kind == Kind::Header);
        let commonest = || SEPARATORS.into_iter().find(|&it| 2 * rows(it) >= count.max(1));
        // One row such as `2;3+4;pasa` is enough to make a table. Otherwise its `;` would start a
        // comment and hide the mistake.
        let any_row =
            || turns().find(|it| it.separator == Some(';') && cells(&it.text, ';').count() > 2);
        let separator = commonest().or_else(|| header.or_else(any_row)?.separator)?;

        let header = header.filter(|it| it.separator == Some(separator));
        let headings =
            header.into_iter().flat_map(|it| cells(&it.text, separator).take(MAX_COLUMNS));
        let mut all: Vec<_> = headings.map(|it| Column::new(trimmed(it))).collect();
        for row in turns().filter(|it| it.text.contains(separator)) {
            for (at, cell) in cells(&row.text, separator).take(MAX_COLUMNS).enumerate() {
                all.resize(all.len().max(at + 1), Column::default());
                all[at].count(without_decimals(cell));
            }
        }
        let role = |at: usize| (all[at].heading, all[at].role(&all[..at], &all[at + 1..], count));
        Some(Table { separator, columns: (0..all.len()).map(role).collect() })
    }

    /// The first cell under `Game` that differs from the one above it.
    pub(super) fn second_game(&self, lines: &'a [Line]) -> Option<&'a str> {
        let column = self.columns.iter().position(|it| it.1 == Role::Game)?;
        let rows = lines.iter().filter(|it| it.kind == Kind::Turns);
        let mut games = rows
            .filter_map(|it| cells(&it.text, self.separator).nth(column))
            .filter(|it| !is_unused(it));
        let first = games.next()?;
        games.find(|&it| it != first)
    }

    /// The heading above a slice of a row.
    pub(super) fn heading(&self, row: &str, part: &str) -> Option<&'a str> {
        let later = cells(row, self.separator).skip(1);
        let column = later.take_while(|cell| offset(row, cell) <= offset(row, part)).count();
        self.columns.get(column).filter(|_| row.contains(self.separator)).map(|it| it.0)
    }

    /// Whether a line is read cell by cell. A line of words or a score is read so only if its first
    /// filled cell is in a column of notes.
    pub(super) fn has(&self, line: &Line) -> bool {
        let first = || cells(&line.text, self.separator).position(|it| !is_unused(it));
        let role = || first().and_then(|at| self.columns.get(at)).map(|it| it.1);
        line.text.contains(self.separator)
            && match line.kind {
                Kind::Turns | Kind::Junk => true,
                Kind::Result => role() == Some(Role::Notes),
                _ => matches!(role(), Some(Role::Notes | Role::LikelyNotes)),
            }
    }

    pub(super) fn items(&self, row: &'a str) -> impl Iterator<Item = Item<'a>> {
        cells(row, self.separator).enumerate().flat_map(|(column, cell)| {
            let role = self.columns.get(column).map_or(Role::Play, |it| it.1);
            let is_notes = matches!(role, Role::Game | Role::Notes | Role::LikelyNotes);
            let note = (is_notes && !is_unused(cell))
                .then_some(Word::Cell { is_guess: role == Role::LikelyNotes });
            let play = if is_notes { "" } else { without_decimals(cell) };
            let steps = items(play).map(move |Item { word, text, .. }| match word {
                Word::Bare(number) if role == Role::Number && offset(play, text) == 0 => {
                    (Word::Number(number), text)
                }
                // A time alone in a cell of play was a throw: a spreadsheet turns `3:4` into `03:04`.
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

/// A cell without its quotes, and a whole number without the `,0` of `5,0`.
fn without_decimals(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| c != ';' && is_filler(c));
    match number(cell) {
        Some((_, rest @ (",0" | ",00"))) => &cell[..cell.len() - rest.len()],
        _ => cell,
    }
}
