//! What each column of a table is for: from its heading, or else from what it holds.

use super::cells::{cells, is_unused, trimmed};
use super::items::{Item, is_steps, items};
use super::prose::{holds_play, names};
use super::word::{Word, words};
use crate::notation::vocabulary::sheet::{
    DICE_COLUMNS, GAME_COLUMNS, NOTE_COLUMNS, NUMBER_COLUMNS, OTHER_COLUMNS, PLAY_COLUMNS,
};
use crate::notation::vocabulary::{Words, is_among};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// A column headed `Game`. Its value must not change within one game.
    Game,
    Number,
    Play,
    /// Notes or times, which are kept as comments.
    Notes,
    /// Probably notes, but no heading says so, and a cell may be a smudged step.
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
    named: Named,
    /// How many cells hold each kind.
    counts: [usize; 5],
}

/// The words of headings. If a heading has words of several lists, as `Move number` does, the
/// earliest list decides.
const NAMES: [(Words, Named); 6] = [
    (NOTE_COLUMNS, Named::Notes),
    (GAME_COLUMNS, Named::Games),
    (DICE_COLUMNS, Named::Dice),
    (NUMBER_COLUMNS, Named::Numbers),
    (PLAY_COLUMNS, Named::Moves),
    (OTHER_COLUMNS, Named::Other),
];

/// Whether a row names its columns: at least two of its cells are known headings, as in
/// `Nº;Dados;Jogada;Hora`. Unknown cells are allowed only if the known ones name play, so
/// `White;Class A;Black;Class B` is no header. `Game 1;Round 2` is a title, and `D1;a2 to b1;good` a turn.
pub(super) fn is_header(row: &str, separator: char) -> bool {
    let is_known = |cell: &&str| {
        cell.split(|c: char| !c.is_ascii_digit()).all(|it| matches!(it, "" | "1" | "2"))
            && names(cell)
                .all(|name| NAMES.iter().any(|it| it.1 != Named::Games && is_among(name, it.0)))
            && cell.contains(|c: char| c.is_alphabetic() || c == '#')
    };
    let filled = cells(row, separator).map(trimmed).filter(|it| !it.is_empty());
    let (known, mut others) =
        (filled.clone().filter(is_known), filled.clone().filter(|it| !is_known(it)));
    let is_action = |cell: &str| matches!(words(cell).next(), Some((Word::Action(_), _)));
    let is_word = |cell: &str| names(cell).any(|name| name.len() > 2) && !is_action(cell);
    let has = |kind| known.clone().any(|it| named(it) == kind);
    let names_play =
        || has(Named::Dice) || has(Named::Moves) || (has(Named::Numbers) && has(Named::Notes));
    row.contains(separator)
        && known.clone().nth(1).is_some()
        && (known.clone().any(is_word)
            || (filled.clone().any(is_word) && !filled.clone().any(is_action)))
        && !row.contains(['{', '['])
        // `Dice;Move;Notes:` is a header, but `White: A;Black: B` and `White:;Black:` are headings.
        && (!row.contains(':')
            || (names_play() && filled.clone().all(|it| !it.trim_end_matches(':').contains(':'))))
        && (others.clone().next().is_none() || names_play())
        && others.all(|it| !it.starts_with(char::is_numeric))
}

fn named(heading: &str) -> Named {
    let found = NAMES.iter().find(|it| names(heading).any(|name| is_among(name, it.0)));
    found.map_or(if heading.is_empty() { Named::Nothing } else { Named::Other }, |it| it.1)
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

    fn cells(&self, kind: Holds) -> usize {
        self.counts[kind as usize]
    }

    /// What most of its cells hold.
    fn holds(&self) -> Option<Holds> {
        let kinds = [Holds::Numbers, Holds::Throws, Holds::Dates, Holds::Words, Holds::Actions];
        kinds.into_iter().filter(|&it| self.cells(it) > 0).max_by_key(|&it| self.cells(it))
    }

    /// Its role, given the columns on each side of it and the number of rows.
    pub(super) fn role(&self, left: &[Column<'_>], right: &[Column<'_>], rows: usize) -> Role {
        self.role_by_heading(left, right).unwrap_or_else(|| self.role_by_cells(left, right, rows))
    }

    fn role_by_heading(&self, left: &[Column<'_>], right: &[Column<'_>]) -> Option<Role> {
        let before = left.iter().map(|it| it.named).rfind(|&it| it != Named::Nothing);
        let is_last = || right.iter().all(|it| it.named == Named::Notes);
        let has_dice = || left.iter().chain(right).any(|it| it.named == Named::Dice);
        Some(match (self.named, self.holds()) {
            (Named::Notes, _) => Role::Notes,
            // `Game;Dice;Move`
            (Named::Games, Some(Holds::Numbers | Holds::Words))
                if !any(left, &[Holds::Actions]) =>
            {
                Role::Game
            }
            // `Turn` holds turn numbers if its cells are like `3`, but play if they are like `5+6 e1-e4`.
            (Named::Numbers, Some(Holds::Numbers)) => Role::Number,
            // The `Sum` of `Dice;Move;Sum` only repeats the throw.
            (Named::Dice, Some(Holds::Numbers)) if before == Some(Named::Moves) && is_last() => {
                Role::Notes
            }
            (Named::Dice | Named::Moves, _) => Role::Play,
            // `Dice;Move;Captures`
            (Named::Other, Some(Holds::Numbers)) if any(left, THROWS) && has_dice() => Role::Notes,
            // The comma of `slow, but safe` makes a cell past the heading `Notes`.
            (Named::Nothing, _) if before == Some(Named::Notes) => Role::Notes,
            _ => return None,
        })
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
                if self.named == Named::Nothing
                    && is_before_play
                    && (is_after_moves || has_steps) =>
            {
                Role::Play
            }
            // `1;5+6;e1-e4;good`
            Some(Holds::Words) => Role::LikelyNotes,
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
                Role::LikelyNotes
            }
            _ => Role::Play,
        }
    }
}

const THROWS: &[Holds] = &[Holds::Throws, Holds::Numbers];

fn any(columns: &[Column<'_>], kinds: &[Holds]) -> bool {
    columns.iter().filter_map(Column::holds).any(|it| kinds.contains(&it))
}
