//! The rows below a header, and which of them start a game.
//!
//! | the table has | a game starts |
//! |---|---|
//! | a column for the game, the board, the round or a player | where one of those cells changes |
//! | no column for the game or the dice, and many turns in a cell or a row | in each row |
//! | neither | where `split` finds one, as when the numbers start over |

use super::cells::{cells, is_unused, trimmed};
use super::header::{Role, roles};
use super::heading::is_turn;
use super::items::{is_steps, items};
use super::line::{Kind, Line};
use super::prose::holds_play;
use super::word::Word;
use crate::notation::error::offset;
use crate::notation::vocabulary::is_same_word;

#[derive(Debug)]
pub(super) struct Rows {
    pub(super) separator: char,
    roles: Vec<Role>,
    /// This game's value in each column that tells games apart.
    game: Vec<(usize, String)>,
    pub(super) has_tags: bool,
    has_game_a_row: bool,
}

impl Rows {
    pub(super) fn below(header: &str, separator: char) -> Rows {
        let roles: Vec<_> = roles(header, separator).into_iter().map(|it| it.1).collect();
        let tells_game = |&at: &usize| {
            matches!(roles[at], Role::Tag("Game" | "Board" | "Round" | "White" | "Black"))
        };
        let game = (0..roles.len()).filter(tells_game).map(|at| (at, String::new())).collect();
        let has_tags = roles.iter().any(|it| matches!(it, Role::Tag(_)));
        Rows { separator, roles, game, has_tags, has_game_a_row: false }
    }

    /// What a line is, below this header.
    pub(super) fn line(&mut self, text: &str) -> Line {
        let row: Vec<_> = cells(text, self.separator).take(self.roles.len()).collect();
        let play = || {
            row.iter()
                .zip(&self.roles)
                .filter(|it| matches!(it.1, Role::Number | Role::Dice | Role::Moves))
        };
        let has_step = || {
            matches!(self.roles[0], Role::Side | Role::Tag(_)) && play().any(|it| is_steps(it.0))
        };
        // Most rows are plain at a glance.
        let is_action = |cell| matches!(Word::scan(cell).0, Word::Action(_));
        let is_plain = text.starts_with(char::is_numeric)
            && row.len() == self.roles.len()
            && play().skip(1).any(|it| is_action(it.0));
        let mut line =
            if is_plain { Line { kind: Kind::Turns, ..Line::default() } } else { Line::of(text) };
        let is_row = match line.kind {
            Kind::Turns => true,
            Kind::Header | Kind::Ignored | Kind::Tag => false,
            // `white,,--` is no heading.
            Kind::Heading => has_step() && (self.roles[0] == Role::Side || holds_play(text)),
            // A game that was not played has no step.
            _ => {
                let named =
                    self.game.iter().filter(|it| row.get(it.0).is_some_and(|it| !is_unused(it)));
                has_step()
                    || named.count() > 1
                    || !self.game.is_empty() && row.iter().filter(|it| !is_unused(it)).count() > 2
            }
        };
        if !is_row || 2 * row.len() <= self.roles.len() {
            return line;
        }
        (line.kind, line.separator, line.is_below_header) =
            (Kind::Turns, Some(self.separator), true);
        // The row's first number may be its game's.
        line.find_number(
            play().next().filter(|_| self.has_tags).map_or(text, |it| &text[offset(text, it.0)..]),
        );
        let has_turns =
            |cell: &&str| items(cell).filter(|it| it.word.may_be_throw()).nth(2).is_some();
        let may_be_whole = self.has_tags && !self.roles.contains(&Role::Dice);
        let has_game =
            || row.iter().any(has_turns) || play().filter(|it| !is_unused(it.0)).count() > 8;
        let is_whole = may_be_whole && (self.has_game_a_row || has_game());
        self.has_game_a_row = is_whole && !self.roles.contains(&Role::Tag("Game"));
        // A row with no other play than its moves may be all of a game of a turn or two.
        let is_other_play = |(cell, role): (&&str, &Role)| match role {
            Role::Moves if cell.contains('+') && !self.roles.contains(&Role::Number) => false,
            _ => is_turn(cell),
        };
        line.holds_game =
            is_whole || may_be_whole && !row.iter().zip(&self.roles).any(is_other_play);
        let goes_on = line.number(false).is_some_and(|it| it[0] > 1) && !line.holds_game;
        line.starts_game = self.changes_game(&row, goes_on) || self.has_game_a_row;
        line
    }

    /// Notes the cells that tell games apart. An empty one changes nothing. Nor does one name
    /// past a game's first turn, which is more likely misspelt.
    fn changes_game(&mut self, row: &[&str], goes_on: bool) -> bool {
        let value = |at: usize| row.get(at).map(|it| trimmed(it)).filter(|it| !is_unused(it));
        let differs = |(at, old): &(usize, String)| {
            value(*at).is_some_and(|it| !old.is_empty() && !is_same_word(it, old) && !is_turn(it))
        };
        let is_slip = |at| goes_on && matches!(self.roles[at], Role::Tag("White" | "Black"));
        let mut changed = self.game.iter().filter(|it| differs(it));
        let changes = changed.next().is_some_and(|it| !is_slip(it.0)) || changed.next().is_some();
        for (at, old) in self.game.iter_mut().filter(|it| changes || it.1.is_empty()) {
            *old = value(*at).filter(|it| !is_turn(it)).unwrap_or("").into();
        }
        changes
    }
}
