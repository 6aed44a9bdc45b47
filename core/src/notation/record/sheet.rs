//! One game's lines, and the error of a mistake in them: its place, its turn and what may mend it.

use super::cells::trimmed;
use super::items::{Item, items};
use super::line::{Kind, Line};
use super::prose::is_prose;
use super::split::MAX_PARTS;
use super::table::Table;
use super::word::{Word, words, written_squares};
use crate::game::Game;
use crate::notation::error::{Fault, offset};
use crate::notation::spelling::Spelling;
use crate::notation::{Cause, NotationError};
use crate::rules::{Action, Position, Reason};

pub(super) struct Sheet<'a> {
    pub(super) lines: &'a [Line],
    pub(super) table: Option<Table<'a>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(lines: &'a [Line]) -> Sheet<'a> {
        Sheet { lines, table: Table::of(lines) }
    }

    pub(super) fn is_row(&self, line: &Line) -> bool {
        self.table.as_ref().is_some_and(|it| it.has(line))
    }

    /// Puts a line's items in `into`.
    #[inline]
    pub(super) fn items(&self, line: &'a Line, into: &mut Vec<Item<'a>>) -> Result<(), Fault<'a>> {
        into.clear();
        match self.table.as_ref().filter(|it| it.has(line)) {
            Some(table) => into.extend(table.items(&line.text).take(MAX_PARTS)),
            None => into.extend(items(&line.text).take(MAX_PARTS)),
        }
        // With `cavalo` in the cell before it, `f3` is `Nf3`.
        for at in 1..into.len() {
            if let [Item { word: Word::Piece(piece), .. }, next] = &mut into[at - 1..=at]
                && let Word::Action(Spelling::Short { letter, .. }) = &mut next.word
            {
                letter.get_or_insert(*piece);
            }
        }
        // Times and notes that stand before the line's first action move to its end, so that they
        // do not split the turn: `2:07;3;3+4;--`, `3. 2:07 3+4 --`.
        let is_aside = |it: &Item<'_>| matches!(it.word, Word::Time | Word::Cell { .. });
        if into.iter().any(is_aside) {
            let action = into.iter().find(|it| matches!(it.word, Word::Action(_)));
            let action = action.map_or(usize::MAX, |it| offset(&line.text, it.text));
            into.sort_by_key(|it| is_aside(it) && offset(&line.text, it.text) < action);
        }
        if into.len() < MAX_PARTS { Ok(()) } else { Err((&line.text[..0], Cause::GameTooLarge)) }
    }

    /// The line that a text is a slice of.
    fn line_of(&self, part: &str) -> &'a Line {
        self.lines
            .iter()
            .find(|it| offset(&it.text, part) < it.text.len())
            .unwrap_or(&self.lines[0])
    }

    pub(super) fn error(&self, fault: Fault<'_>) -> NotationError {
        let line = self.line_of(fault.0);
        NotationError::at(&line.text, fault).after(line.place)
    }

    /// The error of a fault that stopped a game in this turn.
    pub(super) fn explain(
        &self,
        (part, cause): Fault<'_>,
        game: &Game,
        turn: u32,
    ) -> NotationError {
        let line = self.line_of(part);
        if matches!(
            cause,
            Cause::NotText
                | Cause::GameTooLarge
                | Cause::ResultContradicted
                | Cause::DrawOrThrow
                | Cause::EndIsMissing
                | Cause::OtherWinner
        ) {
            return self.error((part, cause));
        }
        let has_throw = |line: &Line| words(&line.text).any(|it| matches!(it.0, Word::Throw(_)));
        let whole = trimmed(&line.text);
        let is_words = || {
            line.kind == Kind::Prose
                || words(whole).next().is_some_and(is_prose) && line.kind != Kind::BadTag
        };
        let cause = match cause {
            // `1;e1-e4;5+6`, or a sheet with no throw at all.
            Cause::Illegal(it)
                if it.reason == Reason::MustRoll
                    && game.history().is_empty()
                    && (has_throw(line) || !self.lines.iter().any(has_throw)) =>
            {
                Cause::NoThrows
            }
            // A line that does not even start as a turn is shown whole, and no cause is guessed.
            Cause::NotAStep | Cause::BecameDate | Cause::BadTag
                if part != whole && !self.is_row(line) && is_words() =>
            {
                return self.error((whole, Cause::NotAStep));
            }
            cause => cause,
        };
        let error = self.error((part, cause));
        let turn = match cause {
            Cause::EmptyTurn(turn) | Cause::NoMove(turn) => turn,
            _ if line.kind == Kind::Turns => turn,
            _ => return error,
        };
        let heading = self.table.as_ref().and_then(|it| it.heading(&line.text, part));
        let nearest = match cause {
            Cause::Illegal(_) | Cause::NoSuchMove(..) | Cause::NoSuchSquare | Cause::NotAStep => {
                nearest(part, game.position())
            }
            _ => Vec::new(),
        };
        error.in_turn(turn, heading.unwrap_or(""), &nearest)
    }
}

/// The legal actions that differ least from the squares of a text: in the fewest letters and digits,
/// and then by the shortest way on the board.
fn nearest(text: &str, position: &Position) -> Vec<Action> {
    let written: Vec<_> = written_squares(text).take(2).collect();
    let distance = |action: &Action| {
        let squares = [action.target(), action.origin()].into_iter().flatten();
        let names = squares.flat_map(|it| [b'a' + it.file(), b'1' + it.rank()]);
        let gaps = names
            .zip(written.iter().rev().flatten())
            .map(|(legal, &it)| u32::from(legal.abs_diff(it)));
        gaps.fold((0, 0), |(wrong, way), gap| (wrong + gap.min(1), way + gap))
    };
    let mut legal: Vec<_> = position
        .legal_actions()
        .into_iter()
        .filter(|&it| it != Action::PASS && !written.is_empty())
        .collect();
    legal.sort_by_key(distance);
    let least = legal.first().map_or(0, |it| distance(it).0);
    legal.retain(|it| distance(it).0 <= least + 1);
    legal
}
