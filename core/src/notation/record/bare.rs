//! Decides whether a bare number is a turn's number, a die or a sum. A `Reading` is one guess, used
//! for the whole game. A wrong guess fails within a turn or two, so `builder` tries each.

use super::items::{Item, span};
use super::word::Word;
use crate::notation::throws::{Form, Throw};

#[derive(Clone, Copy, Default)]
pub(super) struct Reading<'a> {
    /// Whether the `1` of `1 5 e1-e2` is a turn's number.
    is_numbered: bool,
    /// Whether `3 4` is two dice, rather than two sums with a pass between them.
    has_dice: bool,
    /// Whether the line before has left a promotion to throw for.
    pub(super) is_promoting: bool,
    /// The column of the game's first number or step.
    column: Option<usize>,
    /// How many pairs such as `3 4` were met, how many lone numbers up to 6, and the first lone number.
    pairs: usize,
    singles: usize,
    single: Option<&'a str>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(is_numbered: bool, has_dice: bool) -> Reading<'a> {
        Reading { is_numbered, has_dice, ..Reading::default() }
    }

    /// The other readings that are worth trying. `met` is this reading after it has gone through the game.
    pub(super) fn others(&self, met: &Reading<'_>) -> impl Iterator<Item = Reading<'a>> + use<'a> {
        let unnumbered = (met.is_numbered && !self.has_dice).then(|| Reading::new(false, false));
        let with_dice =
            (met.pairs > 0 && !met.has_dice).then(|| Reading::new(met.is_numbered, true));
        unnumbered.into_iter().chain(with_dice)
    }

    /// A die that has lost its partner, as the `4` of `;4;pass` among rows such as `3;4;pass`.
    pub(super) fn lone_die(&self) -> Option<&'a str> {
        self.single.filter(|_| self.has_dice && self.pairs > 3 * self.singles)
    }

    /// Turns each [`Word::Bare`] of a line into what it means in this reading, and removes each
    /// [`Word::Dash`] that is only a link. `last` is the last turn number.
    #[inline]
    pub(super) fn settle(
        &mut self,
        line: &'a str,
        items: &mut Vec<Item<'a>>,
        mut last: Option<u32>,
    ) {
        if self.column.is_none()
            && let Some(first) = items.iter().find(|it| it.word.is_number_or_step())
        {
            self.column = Some(first.column);
            self.is_numbered &= matches!(first.word, Word::Bare(_));
        }
        let Some(mut at) =
            items.iter().position(|it| matches!(it.word, Word::Bare(_) | Word::Dash))
        else {
            return;
        };
        let mut kept = at;
        while let [item, rest @ ..] = &items[at..] {
            let (mut item, before) =
                (*item, items[..kept].iter().rev().take(3).find(|it| !it.word.is_label()));
            at += 1;
            match item.word {
                Word::Bare(number) if self.is_turn_number(number, &item, before, rest, last) => {
                    (item.word, last) = (Word::Number(number), Some(number));
                }
                Word::Bare(number) => at += self.throw(number, line, &mut item, before, rest),
                Word::Dash if is_link(&item, before, rest) => continue,
                _ => {}
            }
            (items[kept], kept) = (item, kept + 1);
        }
        items.truncate(kept);
    }

    fn is_turn_number(
        &self,
        number: u32,
        item: &Item<'_>,
        before: Option<&Item<'_>>,
        rest: &[Item<'_>],
        last: Option<u32>,
    ) -> bool {
        let is_due = number.checked_sub(1).is_some_and(|it| last == Some(it));
        let next = rest
            .iter()
            .take(2)
            .map(|it| it.word)
            .find(|it| !matches!(it, Word::Dash) && !it.is_label());
        let dice_follow = matches!(next, Some(Word::Throw(Throw { form: Form::Dice, .. })));
        let throw_follows = next.is_some_and(Word::may_be_throw);
        match before {
            // In `1;5+6;e1-e4;2;3+4;--` the second turn has a number too.
            Some(before) => is_due && dice_follow && !before.word.is_number_or_throw(),
            // A number in the column of turn numbers is a turn's, with two exceptions: a first line
            // that is only a throw (`7`), and a promotion's throw (`5 N@e1`).
            None if self.is_numbered && self.column == Some(item.column) => match last {
                None => {
                    number < 2
                        || rest.iter().any(|it| it.word.is_step() && !matches!(it.word, Word::Dash))
                }
                Some(last) => !self.is_promoting || is_due || last == number || throw_follows,
            },
            // `2 3+4 --` below `1. 5+6 e1-e4` has lost its dot.
            None => is_due && (dice_follow || (item.column == 0 && throw_follows)),
        }
    }

    /// Makes an item a throw. Returns how many of the next ones it takes in, as in `3 4` and `3 - 4`.
    fn throw(
        &mut self,
        number: u32,
        line: &'a str,
        item: &mut Item<'a>,
        before: Option<&Item<'_>>,
        rest: &[Item<'a>],
    ) -> usize {
        let at = usize::from(
            matches!(rest, [dash, next, ..] if matches!(dash.word, Word::Dash) && next.column == item.column),
        );
        if let Some(next @ Item { word: Word::Bare(second), .. }) =
            rest.get(at).filter(|it| item.touches(it))
        {
            let text = span(line, item, next);
            // If the game's first pair has no blank in it, as `3;4` and `3,4`, then all its pairs are dice.
            self.has_dice |= self.pairs == 0 && number.max(*second) <= 6 && !text.contains(' ');
            self.pairs += 1;
            if self.has_dice {
                *item =
                    Item { word: Word::Throw(Throw::of_dice([number, *second])), text, ..*next };
                return at + 1;
            }
        } else if number <= 6 && !before.is_some_and(|it| it.word.may_be_throw()) {
            (self.singles, self.single) = (self.singles + 1, self.single.or(Some(item.text)));
        }
        item.word = match number {
            // A spreadsheet may show a date as its count of days.
            30_000..70_000 => Word::Date,
            _ if item.text.starts_with(char::is_numeric) => Word::Throw(Throw::of_sum(number)),
            // One face of a die is no sum.
            _ => Word::Unknown,
        };
        0
    }
}

/// Whether a dash is no pass, as in `1 - 5+6` and `5+6 - e1-e4`.
fn is_link(dash: &Item<'_>, before: Option<&Item<'_>>, rest: &[Item<'_>]) -> bool {
    match (before, rest.first()) {
        (Some(Item { word: Word::Number(_), column, .. }), _) if *column == dash.column => true,
        (_, Some(next)) => {
            matches!(next.word, Word::Action(_) | Word::Dash) && next.column == dash.column
        }
        _ => false,
    }
}
