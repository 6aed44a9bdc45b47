//! What a game's bare numbers are: turn numbers, sums or dice. One line cannot say, so the whole
//! game is surveyed first.

use super::lexer::{Item, Kind, Lexer};
use super::word::{Word, is_filler, is_separator};
use crate::notation::throws::{Form, Throw};
use crate::notation::vocabulary::{is_among, sheet::DICE};

/// How the numbers that start a game's lines go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    /// The last turn number, or what may be one.
    pub(super) last: u32,
    column: Option<usize>,
    first: u32,
    highest: u32,
    /// Lines whose number has a dot or the like.
    marked: usize,
    /// Lines whose bare number goes up, and those whose bare number goes astray.
    ups: usize,
    slips: usize,
    /// Lines on which a throw follows the bare number, and whether that number was the last item.
    before_throws: usize,
    after_number: bool,
    /// Whether a header row gives the first column to the dice.
    starts_with_dice: Option<bool>,
}

impl Count {
    pub(super) fn see(&mut self, item: &Item<'_>) {
        if self.after_number && !matches!(item.word(), Some(Word::Dash)) {
            self.before_throws +=
                usize::from(!item.starts_line && item.word().is_some_and(Word::may_be_throw));
            self.after_number = false;
        }
        if matches!(item.kind, Kind::Header) {
            let first_cell = item
                .text
                .trim_start_matches(is_filler)
                .split(|c| c == ';' || is_separator(c))
                .next();
            let mut names = first_cell.unwrap_or("").split(|c: char| !c.is_alphabetic());
            self.starts_with_dice = Some(names.any(|name| is_among(name, DICE)));
        }
        match item.word() {
            Some(Word::Number(number)) => {
                self.column.get_or_insert(item.cells);
                (self.last, self.marked) = (number, self.marked + 1);
            }
            Some(Word::Bare(number))
                if item.starts_line && *self.column.get_or_insert(item.cells) == item.cells =>
            {
                // A row with both sides' turns may number each of them.
                match number.wrapping_sub(self.last) {
                    0 => {}
                    1 => self.ups += 1,
                    2 if self.first == 1 => self.ups += 1,
                    _ => self.slips += 1,
                }
                self.first = if self.highest == 0 { number } else { self.first };
                (self.highest, self.after_number) = (self.highest.max(number), true);
                if self.marked <= self.ups + self.slips {
                    self.last = number;
                }
            }
            _ => {}
        }
    }

    /// Whether the lines count up by their bare numbers. No sum is 1 or above 12.
    fn counts_up(&self) -> bool {
        let is_no_sum = self.first == 1 || self.highest > 12 || self.before_throws > self.ups;
        self.ups > self.slips + self.marked && is_no_sum && self.starts_with_dice != Some(true)
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.marked > 0 || self.counts_up()
    }

    /// The turn number that an item is, as far as the lines before it can say.
    pub(super) fn turn_number(&self, item: &Item<'_>, ahead: &Lexer<'_>) -> Option<u32> {
        match item.word()? {
            Word::Number(number) => Some(number),
            Word::Bare(number)
                if item.starts_line && self.column.is_none_or(|it| item.cells <= it) =>
            {
                let next = ahead
                    .clone()
                    .take(2)
                    .filter_map(|it| it.word())
                    .find(|it| !matches!(it, Word::Dash));
                let mut ahead = ahead.clone();
                let may_be_die = matches!(partner(&mut ahead), Some((1..=6, _)))
                    && partner(&mut ahead).is_none();
                let is_counted = (self.counts_up() && (self.ups > 1 || !may_be_die))
                    || (self.marked > 0 && next.is_some_and(Word::may_be_throw));
                let has_no_dice = self.highest == 0;
                (is_counted || (number == 1 && (!may_be_die || has_no_dice))).then_some(number)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// If not, each bare number is a sum.
    is_surveyed: bool,
    /// The cell in which bare numbers count the turns.
    column: Option<usize>,
    /// Whether two bare numbers side by side are dice rather than two sums.
    two_dice: bool,
    /// Whether `3 - 4` is dice rather than a pass between two sums.
    hyphen_joins: bool,
    /// Whether `3+4 7` is one throw or a lost turn and another throw, if the sheet shows it.
    pub(super) says_throws_twice: Option<bool>,
}

/// How a game writes its throws.
#[derive(Default)]
struct Tally {
    numbers: usize,
    throws: usize,
    dice: usize,
    /// Sums and codes that follow the same throw in another form.
    echoes: usize,
    /// Bare numbers that are in no pair.
    sums: usize,
    /// Pairs that could be dice, and those of them with more than a blank between.
    pairs: usize,
    parted_pairs: usize,
}

impl Layout {
    /// A game's layout, and another if its first numbers could as well be dice.
    pub(super) fn survey(text: &str) -> (Layout, Option<Layout>) {
        let mut count = Count::default();
        Lexer::new(text).for_each(|item| count.see(&item));
        let column = count.column.filter(|_| count.counts_up());
        let is_in_doubt =
            column.is_some() && count.highest <= 6 && count.starts_with_dice.is_none();
        let other = is_in_doubt.then(|| Layout::with(None, text));
        let is_all_dice = |(layout, tally): &(Layout, Tally)| {
            tally.sums + tally.echoes == 0 && (layout.two_dice || tally.pairs == 0)
        };
        (Layout::with(column, text).0, other.filter(is_all_dice).map(|it| it.0))
    }

    fn with(column: Option<usize>, text: &str) -> (Layout, Tally) {
        let mut items = Numbered::new(
            Lexer::new(text),
            Layout { is_surveyed: true, column, ..Layout::default() },
        );
        let (mut tally, mut before) = (Tally::default(), None::<Throw>);
        while let Some(item) = items.next() {
            let earlier = before.take().filter(|_| item.is_adjacent());
            let Some(Word::Throw(mut throw) | Word::ThrowOrSquare(mut throw, _)) = item.word()
            else {
                tally.numbers += usize::from(matches!(item.word(), Some(Word::Number(_))));
                continue;
            };
            if let Some(earlier) =
                earlier.filter(|it| it.is_unlike(throw) && it.and(throw).roll.is_ok())
            {
                tally.sums -= usize::from(matches!(earlier.form, Form::Sum(_)) && tally.sums > 0);
                (tally.echoes, before) = (tally.echoes + 1, Some(earlier.and(throw)));
                continue;
            }
            tally.dice += usize::from(throw.form == Form::Dice);
            if let Form::Sum(first) = throw.form {
                let mut ahead = items.lexer.clone();
                match partner(&mut ahead) {
                    Some((second @ 1..=6, last)) if first <= 6 => {
                        let link = items.lexer.span(&item, &last);
                        tally.pairs += 1;
                        tally.parted_pairs +=
                            usize::from(link.contains(|c: char| c != ' ' && !c.is_numeric()));
                        (throw, items.lexer) = (Throw::of_dice([first, second]), ahead);
                    }
                    // A wrong die must not outvote the right ones.
                    Some(_) => (tally.sums, items.lexer) = (tally.sums + 1, ahead),
                    None => tally.sums += 1,
                }
            }
            (tally.throws, before) = (tally.throws + 1, Some(throw));
        }
        let Tally { numbers, throws, dice, echoes, sums, pairs, parted_pairs } = tally;
        let two_dice = parted_pairs > sums || (pairs > 2 && sums == 0);
        let hyphen_joins = dice > 0 || sums < 3;
        let has_sums = sums > 0 || (pairs > 0 && !two_dice);
        let says_throws_twice = match () {
            // Where each turn has its number, no second turn hides behind one.
            _ if 2 * throws < 3 * numbers => Some(true),
            _ if has_sums => Some(false),
            _ => (echoes > 1 || two_dice).then_some(true),
        };
        (Layout { is_surveyed: true, column, two_dice, hyphen_joins, says_throws_twice }, tally)
    }
}

/// Takes the bare number that comes next, in this cell or the next one, or after a dash.
fn partner<'a>(lexer: &mut Lexer<'a>) -> Option<(u32, Item<'a>)> {
    let mut item = lexer.next().filter(Item::is_adjacent)?;
    if matches!(item.word(), Some(Word::Dash)) && item.cells == 0 {
        item = lexer.next().filter(|it| it.is_adjacent() && it.cells == 0)?;
    }
    if let Some(Word::Bare(number)) = item.word() { Some((number, item)) } else { None }
}

/// A game's items with no [`Word::Bare`] left, and no [`Word::Dash`] that is only a link.
#[derive(Clone, Debug)]
pub(super) struct Numbered<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) layout: Layout,
    /// The last turn number, or 0.
    pub(super) number: u32,
    before: Word,
}

impl<'a> Numbered<'a> {
    pub(super) fn new(lexer: Lexer<'a>, layout: Layout) -> Numbered<'a> {
        Numbered { lexer, layout, number: 0, before: Word::Unknown }
    }

    /// The words that follow on this line.
    fn ahead(&self) -> impl Iterator<Item = (Word, Item<'a>)> + use<'a> {
        self.lexer
            .clone()
            .map_while(|item| Some((item.word().filter(|_| !item.starts_line)?, item)))
    }

    fn is_turn_number(&self, number: u32, item: &Item<'_>) -> bool {
        let is_due = self.number.checked_add(1) == Some(number);
        let in_column = item.starts_line && self.layout.column == Some(item.cells);
        if !in_column && (!is_due || self.number == 0 || matches!(self.before, Word::Number(_))) {
            return false;
        }
        let next = self.ahead().take(2).find(|it| !matches!(it.0, Word::Dash));
        let throw_follows = next.is_some_and(|it| it.0.may_be_throw());
        let dice_follow = matches!(next, Some((Word::Throw(Throw { form: Form::Dice, .. }), _)));
        if in_column {
            // Only a promotion's sum on a line of its own is no number there.
            let is_sum = next.is_some_and(|it| it.1.cells == 0) && !throw_follows && number <= 12;
            !is_sum || is_due || number == self.number
        } else if item.starts_line {
            // The dot was forgotten.
            dice_follow
                || (throw_follows && item.cells == 0 && next.is_some_and(|it| !it.1.after_comma))
        } else {
            self.layout.column.is_some() && dice_follow && !self.before.may_be_throw()
        }
    }

    fn settle(&mut self, number: u32, item: &mut Item<'a>) -> Word {
        if self.is_turn_number(number, item) {
            if matches!(self.ahead().next(), Some((Word::Dash, Item { cells: 0, .. }))) {
                self.lexer.next();
            }
            return Word::Number(number);
        }
        let mut ahead = self.lexer.clone();
        let is_dice = |second: u32, last: &Item<'_>| {
            let has_hyphen =
                || number.max(second) <= 6 && self.lexer.span(item, last).contains('-');
            self.layout.two_dice || last.after_comma || (self.layout.hyphen_joins && has_hyphen())
        };
        match partner(&mut ahead) {
            Some((second, last)) if is_dice(second, &last) => {
                (item.text, self.lexer) = (self.lexer.span(item, &last), ahead);
                Word::Throw(Throw::of_dice([number, second]))
            }
            _ => Word::Throw(Throw::of_sum(number)),
        }
    }

    /// Whether a dash here stands between a number and its throw, or a throw and its action.
    fn dash_is_link(&self) -> bool {
        self.ahead().next().is_some_and(|(next, item)| match next {
            Word::Action(_) | Word::Dash => item.cells == 0,
            _ => matches!(self.before, Word::Number(_)) && next.may_be_throw(),
        })
    }
}

impl<'a> Iterator for Numbered<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let mut item = self.lexer.next()?;
            let word = match item.word() {
                Some(Word::Bare(number)) if !self.layout.is_surveyed => {
                    Word::Throw(Throw::of_sum(number))
                }
                Some(Word::Bare(number)) => self.settle(number, &mut item),
                Some(Word::Dash) if self.dash_is_link() => continue,
                Some(word) => word,
                None => return Some(item),
            };
            if let Word::Number(number) = word {
                self.number = number;
            }
            (self.before, item.kind) = (word, Kind::Word(word));
            return Some(item);
        }
    }
}
