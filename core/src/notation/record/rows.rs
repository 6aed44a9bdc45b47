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
use super::word::Word;
use crate::game::NAME_TAGS;
use crate::notation::error::offset;
use crate::notation::vocabulary::is_same_word;

#[derive(Debug)]
pub(super) struct Rows {
    pub(super) separator: char,
    roles: Vec<Role>,
    /// This game's value in each column that tells games apart.
    game: Vec<(usize, String)>,
    has_tags: bool,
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
                has_step()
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
        let is_whole = may_be_whole && (self.has_game_a_row || row.iter().any(has_turns));
        self.has_game_a_row = is_whole && !self.roles.contains(&Role::Tag("Game"));
        line.holds_game = is_whole || may_be_whole && !row.iter().any(|it| is_turn(it));
        line.starts_game = self.changes_game(&row) || self.has_game_a_row;
        line
    }

    /// Notes the cells that tell games apart. An empty one changes nothing.
    fn changes_game(&mut self, row: &[&str]) -> bool {
        let value = |at: usize| row.get(at).map(|it| trimmed(it)).filter(|it| !is_unused(it));
        let differs = |(at, old): &(usize, String)| {
            value(*at).is_some_and(|it| !old.is_empty() && !is_same_word(it, old) && !is_turn(it))
        };
        let changes = self.game.iter().any(differs);
        for (at, old) in self.game.iter_mut().filter(|it| changes || it.1.is_empty()) {
            *old = value(*at).filter(|it| !is_turn(it)).unwrap_or("").into();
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
            let has_tags = Rows::below(text, *separator).has_tags;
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
