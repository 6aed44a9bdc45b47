//! What each column of a table is for: from its heading, or else from what it holds.

use super::cells::{cells, is_unused, trimmed};
use super::items::{Item, is_steps, items};
use super::prose::{holds_play, names};
use super::word::{Word, words};
use crate::notation::vocabulary::is_among;
use crate::notation::vocabulary::sheet::{
    DICE_COLUMNS, GAME_COLUMNS, NOTE_COLUMNS, NUMBER_COLUMNS, OTHER_COLUMNS, PLAY_COLUMNS,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// `Game`, which must not change within one.
    Game,
    Number,
    Play,
    /// Notes or times, which are kept as comments.
    Notes,
    /// A word or two, with no heading to say that they are notes and not a smudged step.
    LikelyNotes,
}

/// What a heading names.
#[derive(Clone, Copy, Default, PartialEq)]
enum Named {
    Notes,
    Games,
    Dice,
    Moves,
    Numbers,
    Other,
    #[default]
    Nothing,
}

/// What a cell holds. If a column has as many of two kinds, the later kind counts.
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
    named: Named,
    /// How many cells hold each kind.
    counts: [usize; 5],
}

/// Whether a row names its columns: two of its cells are known headings, as in `Nº;Dados;Jogada;Hora`.
/// `White;Class A;Black;Class B` names no dice or move, and has other words.
pub(super) fn is_header(row: &str, separator: char) -> bool {
    let lists = [DICE_COLUMNS, PLAY_COLUMNS, NUMBER_COLUMNS, NOTE_COLUMNS, OTHER_COLUMNS];
    let is_known = |cell: &&str| {
        cell.split(|c: char| !c.is_ascii_digit()).all(|it| matches!(it, "" | "1" | "2"))
            && names(cell).all(|name| lists.iter().any(|it| is_among(name, it)))
            && cell.contains(|c: char| c.is_alphabetic() || c == '#')
    };
    let filled = cells(row, separator).map(trimmed).filter(|it| !it.is_empty());
    let (known, mut others) = (filled.clone().filter(is_known), filled.filter(|it| !is_known(it)));
    let names_play = || {
        known.clone().any(|it| {
            matches!(named(it), Named::Dice | Named::Moves)
                || (named(it) == Named::Numbers
                    && known.clone().any(|it| named(it) == Named::Notes))
        })
    };
    row.contains(separator)
        && known.clone().nth(1).is_some()
        && names(row).any(|name| name.len() > 2)
        && !row.contains([':', '{', '['])
        && (others.clone().next().is_none() || names_play())
        && others.all(|it| !it.starts_with(char::is_numeric))
}

fn named(heading: &str) -> Named {
    let says = |words| names(heading).any(|name| is_among(name, words));
    let lists = [
        (NOTE_COLUMNS, Named::Notes),
        (GAME_COLUMNS, Named::Games),
        (DICE_COLUMNS, Named::Dice),
        (NUMBER_COLUMNS, Named::Numbers),
        (PLAY_COLUMNS, Named::Moves),
    ];
    match lists.into_iter().find(|it| says(it.0)) {
        Some((_, named)) => named,
        None if heading.is_empty() => Named::Nothing,
        None => Named::Other,
    }
}

impl<'a> Column<'a> {
    pub(super) fn new(heading: &'a str) -> Column<'a> {
        Column { heading, named: named(heading), counts: [0; 5] }
    }

    pub(super) fn count(&mut self, cell: &str) {
        let mut words = words(cell).map(|it| it.0).filter(|it| !matches!(it, Word::Dash));
        let is_aside =
            |it: Item<'_>| matches!(it.word, Word::Comment | Word::Brackets | Word::Mark);
        // `2+3 cavlo e1` is play with a mistake.
        let is_turn = |first: Word| first.is_number_or_throw() && holds_play(cell);
        let holds = match (words.next(), words.next()) {
            _ if is_unused(cell) => return,
            (Some(Word::Bare(_) | Word::Number(_)), None) => Holds::Numbers,
            (Some(Word::Throw(_)), None | Some(Word::Bare(_) | Word::Throw(_))) => Holds::Throws,
            (Some(Word::Date), _) => Holds::Dates,
            (Some(Word::Action(_)), None) => Holds::Actions,
            (Some(first), _) if is_steps(cell) || is_turn(first) => Holds::Actions,
            _ if items(cell).all(is_aside) && !cell.contains('?') => return,
            _ => Holds::Words,
        };
        self.counts[holds as usize] += 1;
    }

    /// What most of its cells hold, and how many do.
    fn holds(&self) -> Option<(Holds, usize)> {
        let kinds = [Holds::Numbers, Holds::Throws, Holds::Dates, Holds::Words, Holds::Actions];
        kinds.into_iter().zip(self.counts).filter(|it| it.1 > 0).max_by_key(|it| it.1)
    }

    pub(super) fn role(&self, left: &[Column<'_>], right: &[Column<'_>], rows: usize) -> Role {
        let any = |columns: &[Column<'_>], kinds: &[Holds]| {
            columns.iter().any(|it| it.holds().is_some_and(|it| kinds.contains(&it.0)))
        };
        let throws = [Holds::Throws, Holds::Numbers];
        let is_after_moves = any(left, &[Holds::Actions]);
        let is_before_play = any(right, &[Holds::Actions, Holds::Throws, Holds::Numbers]);
        let has_steps =
            self.counts[Holds::Throws as usize] + self.counts[Holds::Actions as usize] > 0;
        let last_heading = || left.iter().map(|it| it.named).rfind(|&it| it != Named::Nothing);
        match (self.named, self.holds()) {
            (Named::Notes, _) => Role::Notes,
            (Named::Games, Some((Holds::Numbers | Holds::Words, _))) if !is_after_moves => {
                Role::Game
            }
            (Named::Numbers, Some((Holds::Numbers, _))) => Role::Number,
            // `Jogada;Soma` says the throw again.
            (Named::Dice, Some((Holds::Numbers, _)))
                if last_heading() == Some(Named::Moves)
                    && right.iter().all(|it| it.named == Named::Notes) =>
            {
                Role::Notes
            }
            (Named::Dice | Named::Moves, _) => Role::Play,
            // The comma of `slow, but safe` makes a cell past the last heading.
            (Named::Nothing, _) if last_heading() == Some(Named::Notes) => Role::Notes,
            // `1;5+6;e1-e4;oops;3+4;--` has a smudged promotion, and `1;oops;--` above `2;3+4;--` a throw.
            (Named::Nothing, Some((Holds::Words, ..3)))
                if is_before_play && (is_after_moves || has_steps) =>
            {
                Role::Play
            }
            (_, Some((Holds::Words, ..3))) => Role::LikelyNotes,
            (_, Some((Holds::Words, _))) => Role::Notes,
            // `1;12/03/26;5+6;e1-e4` has a date. In `1;05/jun;e1-e4` it was the throw.
            (_, Some((Holds::Dates, _)))
                if !has_steps
                    && (any(right, &throws) || any(left.get(1..).unwrap_or(&[]), &throws)) =>
            {
                Role::Notes
            }
            // Points, under a heading of their own or after the last move of most rows.
            (Named::Other, Some((Holds::Numbers, _)))
                if any(left, &throws)
                    && left.iter().chain(right).any(|it| it.named == Named::Dice) =>
            {
                Role::Notes
            }
            (_, Some((Holds::Numbers, count)))
                if is_after_moves
                    && !has_steps
                    && right.iter().all(|it| matches!(it.holds(), Some((Holds::Words, _))))
                    && 2 * count > rows.max(2) =>
            {
                Role::LikelyNotes
            }
            _ => Role::Play,
        }
    }
}
