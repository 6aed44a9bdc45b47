//! The rows below a header, and which of them start a game.
//!
//! | the table has | a game starts |
//! |---|---|
//! | a column for the game, the board, the round or a player | where one of those cells changes |
//! | no column for the game or the dice, and many turns in a cell | in each row |
//! | neither | where `split` finds one, as when the numbers start over |

use super::cells::{cells, is_unused, trimmed};
use super::header::{Role, roles};
use super::heading::is_turn;
use super::items::{is_steps, items};
use super::line::{Kind, Line};
use super::prose::holds_play;
use super::tag::Tag;
use crate::game::NAME_TAGS;
use crate::notation::error::offset;
use crate::notation::vocabulary::is_same_word;

#[derive(Debug)]
pub(super) struct Rows {
    pub(super) separator: char,
    roles: Vec<Role>,
    /// This game's value in each column that tells games apart.
    game: Vec<(usize, String)>,
    has_game_a_row: bool,
}

impl Rows {
    pub(super) fn below(header: &str, separator: char) -> Rows {
        let roles: Vec<_> = roles(header, separator).into_iter().map(|it| it.1).collect();
        let tells_game = |&at: &usize| {
            matches!(roles[at], Role::Tag("Game" | "Board" | "Round" | "White" | "Black"))
        };
        let game = (0..roles.len()).filter(tells_game).map(|at| (at, String::new())).collect();
        Rows { separator, roles, game, has_game_a_row: false }
    }

    /// Makes a row of `line`, which is what `text` would be outside a table, if it is one.
    pub(super) fn claim(&mut self, text: &str, line: &mut Line) {
        let row: Vec<_> = cells(text, self.separator).take(self.roles.len()).collect();
        let play = || {
            row.iter()
                .zip(&self.roles)
                .filter(|it| matches!(it.1, Role::Number | Role::Dice | Role::Moves))
        };
        let has_step = || {
            matches!(self.roles[0], Role::Side | Role::Tag(_)) && play().any(|it| is_steps(it.0))
        };
        let is_row = match line.kind {
            Kind::Turns => true,
            Kind::Header | Kind::Ignored | Kind::Tag => false,
            // `white,,--` is no heading.
            Kind::Heading => has_step() && (self.roles[0] == Role::Side || holds_play(text)),
            // A game that was not played has no step.
            _ => {
                has_step()
                    || !self.game.is_empty() && row.iter().filter(|it| !is_unused(it)).count() > 2
            }
        };
        if !is_row || 2 * row.len() <= self.roles.len() {
            return;
        }
        (line.kind, line.separator, line.is_below_header) =
            (Kind::Turns, Some(self.separator), true);
        if !self.roles.iter().any(|it| matches!(it, Role::Tag(_))) {
            return;
        }
        // The row's first number may be its game's.
        line.find_number(play().next().map_or("", |it| &text[offset(text, it.0)..]));
        let has_turns =
            |cell: &&str| items(cell).filter(|it| it.word.may_be_throw()).nth(2).is_some();
        let has_dice = self.roles.contains(&Role::Dice);
        let is_whole = !has_dice && (self.has_game_a_row || row.iter().any(has_turns));
        self.has_game_a_row = is_whole && !self.roles.contains(&Role::Tag("Game"));
        line.holds_game = is_whole || !has_dice && !row.iter().any(|it| is_turn(it));
        line.starts_game = self.changes_game(&row) || self.has_game_a_row;
    }

    /// Notes the cells that tell games apart. An empty one changes nothing.
    fn changes_game(&mut self, row: &[&str]) -> bool {
        let value = |at: usize| {
            row.get(at).filter(|it| !is_unused(it) && !is_turn(it)).map(|it| trimmed(it))
        };
        let differs = |(at, old): &(usize, String)| {
            !old.is_empty() && value(*at).is_some_and(|it| !is_same_word(it, old))
        };
        let changes = self.game.iter().any(differs);
        for (at, old) in self.game.iter_mut().filter(|it| changes || it.1.is_empty()) {
            *old = value(*at).unwrap_or("").into();
        }
        changes
    }
}

/// A header that has columns for tags, and the lines above it that hold for every game of its
/// table: all the headings but the players and the result.
#[derive(Debug, Default)]
pub(super) struct SharedHead(Vec<Line>);

impl SharedHead {
    /// The lines that a game lacks for being a table's later one. Of a first one, they are noted.
    pub(super) fn lacking(&mut self, game: &[Line]) -> Vec<Line> {
        let head = &game[..game.iter().take_while(|it| !it.is_play()).count()];
        let is_own = |tag: Tag<'_>| tag.is_of_result() || NAME_TAGS.contains(&tag.name);
        let is_shared = |line: &&Line| match line.kind {
            Kind::Tag | Kind::Heading if !line.tags().any(|it| is_own(it.0)) => true,
            kind => kind == Kind::Header || line.start_tags().next().is_some(),
        };
        let is_replaced =
            |tag: Tag<'_>| head.iter().flat_map(Line::tags).any(|it| it.0.is(tag.name));
        if let Some(Line { text, separator: Some(separator), .. }) =
            head.iter().rfind(|it| it.kind == Kind::Header)
        {
            let has_tags = roles(text, *separator).iter().any(|it| matches!(it.1, Role::Tag(_)));
            self.0 = head.iter().filter(|it| has_tags && is_shared(it)).take(64).cloned().collect();
        } else if game.get(head.len()).is_some_and(|it| it.is_below_header) {
            return self
                .0
                .iter()
                .filter(|it| !it.tags().any(|it| is_replaced(it.0)))
                .cloned()
                .collect();
        }
        Vec::new()
    }
}
