//! The role of each column of a table: from its heading where its cells agree, or else from them.

use super::cells::{is_unused, without_decimals};
use super::header::Role;
use super::heading::is_turn;
use super::items::{Item, is_steps, items};
use super::prose::holds_play;
use super::word::{Word, words};
use crate::notation::vocabulary::look_up;
use crate::notation::vocabulary::sheet::HEADINGS;

/// What a cell holds. If two kinds are equally common in a column, the one listed later wins.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    /// `5`, `5.`
    Numbers,
    /// `5+6`
    Throws,
    /// `12/03/2026`, `05/jun`
    Dates,
    /// `good`, `2:07`, `?`
    Words,
    /// `e1-e4`, `2+3 N@e1`, `1-0`
    Actions,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Column<'a> {
    pub(super) heading: &'a str,
    pub(super) role: Role,
    /// Its first cell that is filled.
    pub(super) first: &'a str,
    /// How many cells hold each kind.
    counts: [usize; 5],
}

impl<'a> Column<'a> {
    pub(super) fn new((heading, role): (&'a str, Role)) -> Column<'a> {
        Column { heading, role, ..Column::default() }
    }

    pub(super) fn count(&mut self, whole: &'a str) {
        // A game's tags stand in each of its rows.
        if matches!(self.role, Role::Tag(_)) && whole == self.first {
            return;
        }
        let cell = without_decimals(whole);
        let mut words = words(cell).map(|it| it.0).filter(|it| !matches!(it, Word::Dash));
        let is_aside =
            |it: Item<'_>| matches!(it.word, Word::Comment | Word::Brackets | Word::Mark);
        // `2+3 cavlo e1` is play with a mistake.
        let is_play = || {
            items(cell).next().is_some_and(|it| it.word.is_label() || it.word.is_number_or_throw())
                && holds_play(cell)
        };
        let holds = match (words.next(), words.next()) {
            _ if is_unused(cell) => return,
            _ if matches!(self.role, Role::Tag(_)) && !is_turn(cell) => Holds::Words,
            (Some(Word::Bare(_) | Word::Number(_)), None) => Holds::Numbers,
            (Some(Word::Throw(_)), None | Some(Word::Bare(_) | Word::Throw(_))) => Holds::Throws,
            (Some(Word::Date), _) => Holds::Dates,
            (Some(Word::Action(_)), None) => Holds::Actions,
            (Some(_), _) if is_steps(cell) || is_play() => Holds::Actions,
            _ if items(cell).all(is_aside) && !cell.contains('?') => return,
            _ => Holds::Words,
        };
        self.first = if self.first.is_empty() { whole } else { self.first };
        self.counts[holds as usize] += 1;
    }

    fn cells(&self, kind: Holds) -> usize {
        self.counts[kind as usize]
    }

    /// What most of its cells hold.
    fn holds(&self) -> Option<Holds> {
        let kinds = [Holds::Numbers, Holds::Throws, Holds::Dates, Holds::Words, Holds::Actions];
        kinds.into_iter().filter(|&it| self.cells(it) > 0).max_by_key(|&it| self.cells(it))
    }

    /// Its role, given the columns on each side of it and the number of rows.
    pub(super) fn settle(&self, left: &[Column<'_>], right: &[Column<'_>], rows: usize) -> Role {
        let before = left.iter().rfind(|it| !it.heading.is_empty()).map(|it| it.role);
        let has = |columns: &[Column<'_>], role| columns.iter().any(|it| it.role == role);
        let is_colour = || {
            matches!(
                look_up(without_decimals(self.first), &HEADINGS),
                Some(("White" | "Black", ""))
            )
        };
        let is_last = || right.iter().all(|it| it.role == Role::Notes);
        match (self.role, self.holds()) {
            // The `Sum` of `Dice;Move;Sum` only repeats the throw.
            (Role::Dice, Some(Holds::Numbers)) if before == Some(Role::Moves) && is_last() => {
                Role::Notes
            }
            (Role::Notes | Role::Dice | Role::Moves | Role::Tag("Date" | "Result"), _) => self.role,
            (Role::Tag(_) | Role::Side | Role::Piece, Some(Holds::Words) | None) => self.role,
            // `Turn` holds turn numbers if its cells are like `3`, but play if they are like `5+6 e1-e4`.
            (Role::Number, Some(Holds::Numbers)) => Role::Number,
            _ if is_colour() && !any(left, &[Holds::Actions]) => Role::Side,
            // `Class;No;Dice;Move`, and the index that a data frame adds.
            (Role::Unknown, _) if has(right, Role::Number) && !any(left, THROWS) => Role::Notes,
            // The comma of `slow, but safe` makes a cell past the heading `Notes`.
            _ if self.heading.is_empty() && before == Some(Role::Notes) => Role::Notes,
            // `Dice;Move;Captures`
            (Role::Unknown, Some(Holds::Numbers))
                if !self.heading.is_empty()
                    && any(left, THROWS)
                    && (has(left, Role::Dice) || has(right, Role::Dice)) =>
            {
                Role::Notes
            }
            _ => self.role_by_cells(left, right, rows),
        }
    }

    fn role_by_cells(&self, left: &[Column<'_>], right: &[Column<'_>], rows: usize) -> Role {
        let has_steps = self.cells(Holds::Throws) + self.cells(Holds::Actions) > 0;
        let is_after_moves = any(left, &[Holds::Actions]);
        let is_before_play = any(right, THROWS) || any(right, &[Holds::Actions]);
        match self.holds() {
            // Three or more cells of words are too many to be smudged steps.
            Some(Holds::Words) if self.cells(Holds::Words) >= 3 => Role::Notes,
            // Words with play to their right are a smudged step: a promotion in
            // `1;5+6;e1-e4;oops;3+4;--`, and a throw in `1;oops;--` above `2;3+4;--`.
            Some(Holds::Words)
                if self.heading.is_empty() && is_before_play && (is_after_moves || has_steps) =>
            {
                Role::Moves
            }
            // `1;5+6;e1-e4;good`
            Some(Holds::Words) => Role::Unknown,
            // `1;12/03/26;5+6;e1-e4` has a date. In `1;05/jun;e1-e4` it was the throw.
            Some(Holds::Dates)
                if !has_steps
                    && (any(right, THROWS) || any(left.get(1..).unwrap_or(&[]), THROWS)) =>
            {
                Role::Notes
            }
            // The `3` of `1;5+6;e1-e4;3` is points if most rows end so, and otherwise a throw.
            Some(Holds::Numbers)
                if is_after_moves
                    && !has_steps
                    && right.iter().all(|it| it.holds() == Some(Holds::Words))
                    && 2 * self.cells(Holds::Numbers) > rows.max(2) =>
            {
                Role::Unknown
            }
            _ => Role::Moves,
        }
    }
}

const THROWS: &[Holds] = &[Holds::Throws, Holds::Numbers];

fn any(columns: &[Column<'_>], kinds: &[Holds]) -> bool {
    columns.iter().filter_map(Column::holds).any(|it| kinds.contains(&it))
}
