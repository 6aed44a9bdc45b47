//! The side that a colour or a player's name stands for.

use super::items::Item;
use super::player::{Owed, Player};
use super::prose::names;
use super::word::{Word, is_filler};
use crate::board::Color;
use crate::game::{Game, NAME_TAGS};
use crate::notation::error::Fault;
use crate::notation::vocabulary::sheet::{ARTICLES, HEADINGS};
use crate::notation::vocabulary::{is_among, is_same_word, look_up, strip_word};
use crate::notation::{Cause, is_dash};

/// The one side that all the words of a text name: `as pretas`, `P`, `Ana` for Ana Lima.
pub(super) fn side_named(text: &str, game: &Game) -> Option<Color> {
    let text = strip_word(text, ARTICLES).filter(|it| names(it).next().is_some()).unwrap_or(text);
    let parts = |text| {
        str::split(text, |c: char| c.is_ascii() && !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .take(16)
    };
    let mut sides = Color::ALL.into_iter().filter(|&side| {
        let tag = NAME_TAGS[side as usize];
        parts(text).all(|word| {
            // `B` may be *brancas* or Black.
            is_among(word, ["w", "p"][side as usize])
                || look_up(word, &HEADINGS) == Some((tag, ""))
                || parts(game.tag(tag).unwrap_or("")).any(|it| is_same_word(it, word))
        })
    });
    sides.next().filter(|_| sides.next().is_none())
}

/// The names before the turns that no tag has: the first player's, and the second's.
#[derive(Default)]
pub(super) struct Names<'a>([Option<&'a str>; 2]);

impl<'a> Names<'a> {
    /// Checks a name against the side of the line's next step from `at` on, or else of its last one.
    /// Returns whether it is a player's. A new one needs a colon or a cell, in a side's first turn.
    pub(super) fn check(
        &mut self,
        item: &Item<'a>,
        line: &[Item<'_>],
        at: usize,
        player: &mut Player<'_>,
    ) -> Result<bool, Fault<'a>> {
        let name = item.text.trim_matches(|c| is_filler(c) || is_dash(c) || c == ':');
        let may_be_new =
            item.text.ends_with(':') || matches!(item.word, Word::Name { is_cell: true });
        let (turn, owed) = (player.game.position().turn(), player.owed());
        let (side, number) = match line[at..].iter().find(|it| it.word.is_step()) {
            Some(next) if next.word.may_be_throw() && owed == Owed::Pass => {
                (!turn, player.turns + 2)
            }
            None if !line.iter().any(|it| it.word.is_step()) => return Ok(true),
            None if owed == Owed::Nothing && !player.game.is_over() => (!turn, player.turns),
            _ => (turn, player.turns + 1),
        };
        let order = usize::from(side != player.game.start().turn());
        let is_known = |order: usize| self.0[order].is_some_and(|it| is_same_word(it, name));
        match side_named(name, &player.game) {
            Some(named) if !player.knows_first => player.learn_first(named != side),
            Some(named) if named == side => {}
            None if !is_known(1 - order) => {
                let is_first = may_be_new && number <= 2 && self.0[order].is_none();
                let is_player = is_first || is_known(order);
                self.0[order] = self.0[order].or(is_first.then_some(name));
                return Ok(is_player);
            }
            _ => return Err((name, Cause::SideContradicted)),
        }
        Ok(true)
    }

    /// Gives the names to the sides that have none.
    pub(super) fn keep(&self, game: &mut Game) -> Result<(), Fault<'a>> {
        let first = game.start().turn();
        for (name, side) in self.0.into_iter().zip([first, !first]) {
            if let Some(name) = name.filter(|it| it.len() > 1 && game.name(side).is_none()) {
                game.set_name(side, name).map_err(|it| (name, Cause::Note(it)))?;
            }
        }
        Ok(())
    }
}
