//! A game as a table: its one separator, and one role for each column.

use super::cells::{cells, is_unused, trimmed, without_decimals};
use super::columns::Column;
use super::header::{MAX_COLUMNS, Role, roles};
use super::items::{Item, items};
use super::line::{Kind, Line, is_typed_line};
use super::prose::{names, names_a_move};
use super::start::{names_rules, names_start};
use super::tag::{Tag, TagStyle};
use super::word::{SEPARATORS, Word, claim};
use crate::notation::error::offset;
use crate::notation::spelling::Letter;
use crate::notation::vocabulary::is_among;
use crate::notation::vocabulary::sheet::{SUM, YES};

pub(super) struct Table<'a> {
    separator: char,
    columns: Vec<Column<'a>>,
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
        let headings = header.into_iter().flat_map(|it| roles(&it.text, separator));
        let mut all: Vec<_> = headings.map(Column::new).collect();
        for row in turns().filter(|it| has_cells(it, separator)) {
            for (at, cell) in cells(&row.text, separator).take(MAX_COLUMNS).enumerate() {
                all.resize(all.len().max(at + 1), Column::default());
                all[at].count(cell);
            }
        }
        // Beside a whole game, no cell numbers its turns or holds its dice.
        let is_whole = count == 1 && turns().all(|it| it.holds_game);
        let role = |at: usize| match all[at].role {
            Role::Unknown | Role::Tag("Game")
                if names_start(all[at].heading, trimmed(all[at].first)) =>
            {
                Role::Tag("Start")
            }
            Role::Unknown if is_whole && claim(all[at].first).is_some() => Role::Tag("Result"),
            Role::Number | Role::Side | Role::Unknown
                if is_whole && !names_a_move(all[at].first) =>
            {
                Role::Notes
            }
            _ => all[at].settle(&all[..at], &all[at + 1..], count),
        };
        let roles: Vec<_> = (0..all.len()).map(role).collect();
        all.iter_mut().zip(roles).for_each(|(column, role)| column.role = role);
        Some(Table { separator, columns: all })
    }

    /// The tags that its columns hold: each column's first value, and every result.
    pub(super) fn tags(&self, lines: &'a [Line]) -> impl Iterator<Item = (Tag<'a>, &'a str)> {
        let has_tags = self.columns.iter().any(|it| matches!(it.role, Role::Tag(_)));
        let rows = lines.iter().filter(move |it| has_tags && it.is_play() && self.has(it));
        let cells = rows.flat_map(|it| cells(&it.text, self.separator).zip(&self.columns));
        cells.filter_map(|(cell, column)| match column.role {
            Role::Tag(name)
                if core::ptr::eq(cell, column.first)
                    || name == "Result" && !is_unused(cell) && cell != column.first =>
            {
                // A column for one house rule says only yes or no.
                let is_ticked = is_among(trimmed(cell), YES) && names_rules(column.heading);
                let value = if is_ticked { column.heading } else { cell };
                Some((Tag::labelled(name, value, TagStyle::Cell), cell))
            }
            _ => None,
        })
    }

    /// The heading above a slice of a row.
    pub(super) fn heading(&self, row: &str, part: &str) -> Option<&'a str> {
        let later = cells(row, self.separator).skip(1);
        let column = later.take_while(|cell| offset(row, cell) <= offset(row, part)).count();
        self.columns.get(column).filter(|_| row.contains(self.separator)).map(|it| it.heading)
    }

    /// Whether a line is read cell by cell. A line of words or a score is read so only if its first
    /// filled cell is in a column of notes.
    pub(super) fn has(&self, line: &Line) -> bool {
        let first = || cells(&line.text, self.separator).position(|it| !is_unused(it));
        let role = || first().and_then(|at| self.columns.get(at)).map(|it| it.role);
        has_cells(line, self.separator)
            && match line.kind {
                Kind::Turns | Kind::Junk => true,
                Kind::Result => role() == Some(Role::Notes),
                _ => matches!(role(), Some(Role::Notes | Role::Unknown | Role::Side)),
            }
    }

    pub(super) fn items(&self, row: &'a str) -> impl Iterator<Item = Item<'a>> {
        let mut before = "";
        cells(row, self.separator).enumerate().flat_map(move |(column, cell)| {
            let is_again = core::mem::replace(&mut before, without_decimals(cell)) == before;
            let (role, first) =
                self.columns.get(column).map_or((Role::Moves, ""), |it| (it.role, it.first));
            let (note, play) =
                match role {
                    // A throw that is known only by its sum stands in both of `roll,roll_sum`.
                    Role::Dice
                        if is_again
                            && names(self.columns[column].heading).any(|it| is_among(it, SUM)) =>
                    {
                        (None, "")
                    }
                    Role::Number | Role::Dice | Role::Moves => (None, before),
                    // A data frame gives the position in every row.
                    Role::Tag(name) if matches!(name, "Result" | "Start") || cell == first => {
                        (None, "")
                    }
                    _ if is_unused(cell) => (None, ""),
                    Role::Side => (Some(Word::Name { is_cell: true }), ""),
                    _ => {
                        let piece = Letter::named(trimmed(cell)).filter(|_| role == Role::Piece);
                        (
                            Some(piece.map_or(
                                Word::Cell { is_guess: role == Role::Unknown },
                                Word::Piece,
                            )),
                            "",
                        )
                    }
                };
            let steps = items(play).map(move |Item { word, text, .. }| match word {
                Word::Bare(number) if role == Role::Number && offset(play, text) == 0 => {
                    (Word::Number(number), text)
                }
                // A time alone in a cell of play was a throw: a spreadsheet turns `3:4` into `03:04`.
                Word::Time if text == play => (Word::Date, text),
                _ => (word, text),
            });
            let all = note.map(|word| (word, cell)).into_iter().chain(steps);
            all.map(move |(word, text)| Item { word, text, column })
        })
    }
}

fn has_cells(line: &Line, separator: char) -> bool {
    line.separator == Some(separator)
        || line.text.contains(separator) && !is_typed_line(&line.text, separator)
}
