//! What a game's bare numbers are: turn numbers, sums or dice. One line cannot say. The whole text
//! leaves a few layouts open, and playing the game in each shows which one is meant.

use super::lexer::{Item, Kind, Lexer};
use super::word::Word;
use crate::notation::is_blank;
use crate::notation::throws::{Form, Throw};

/// One way to read a game's bare numbers. By default each is a sum.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// The cell in which they count the turns.
    column: Option<usize>,
    /// Whether `3 4` and `3 - 4` are dice, rather than two sums with a pass between them.
    two_dice: bool,
}

/// How a game's numbers have gone so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    /// The last turn number, or what may be one.
    pub(super) last: u32,
    /// The cell of the first number that starts a line.
    column: Option<usize>,
    /// The first and the highest bare number in that column.
    first: u32,
    highest: u32,
    /// Numbers with a dot or the like.
    marked: usize,
    /// Lines whose bare number goes up, and those whose bare number goes astray.
    ups: usize,
    slips: usize,
    /// Bare numbers that a throw follows, and whether the last word was a bare number.
    pairs: usize,
    after_bare: bool,
}

impl Count {
    pub(super) fn see(&mut self, word: Word, item: &Item<'_>) {
        if !matches!(word, Word::Dash) {
            self.pairs += usize::from(self.after_bare && !item.starts_line && word.may_be_throw());
            self.after_bare = matches!(word, Word::Bare(_));
        }
        match word {
            Word::Number(number) => {
                self.column.get_or_insert(item.cells);
                (self.last, self.marked) = (number, self.marked + 1);
            }
            Word::Bare(number)
                if item.starts_line && *self.column.get_or_insert(item.cells) == item.cells =>
            {
                match number.wrapping_sub(self.last) {
                    0 => {}
                    1 => self.ups += 1,
                    // A row with both sides' turns may number each of them.
                    2 if self.first == 1 => self.ups += 1,
                    _ => self.slips += 1,
                }
                self.first = if self.highest == 0 { number } else { self.first };
                self.highest = self.highest.max(number);
                if self.marked <= self.ups + self.slips {
                    self.last = number;
                }
            }
            _ => {}
        }
    }

    /// Whether the lines count up by their bare numbers. No sum is 1 or above 12.
    fn counts_up(&self) -> bool {
        let is_no_sum = self.first == 1 || self.highest > 12 || self.pairs > self.ups;
        self.ups > self.slips + self.marked && is_no_sum
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.marked > 0 || self.counts_up()
    }

    /// The likeliest layout, and the others that the text allows.
    pub(super) fn layouts(&self) -> (Layout, impl Iterator<Item = Layout>) {
        let column = self.column.filter(|_| self.counts_up());
        // What counts up no further than 6 may be the first die.
        let may_be_dice = column.is_some() && self.highest <= 6;
        let others = [
            (self.pairs > 0).then_some(Layout { column, two_dice: true }),
            may_be_dice.then_some(Layout { column: None, two_dice: true }),
        ];
        (Layout { column, two_dice: false }, others.into_iter().flatten())
    }

    /// The turn number that an item is, as far as the lines before it can say.
    pub(super) fn turn_number(&self, item: &Item<'_>, ahead: &Lexer<'_>) -> Option<u32> {
        let starts_row = item.starts_line && self.column.is_none_or(|it| item.cells <= it);
        let number = match item.word()? {
            Word::Number(number) => return Some(number),
            Word::Bare(number) if starts_row => number,
            _ => return None,
        };
        let is_number = match self.highest > 0 && may_be_die(ahead) {
            _ if self.marked > 0 && word_after(ahead).is_some_and(|it| it.0.may_be_throw()) => true,
            true => self.counts_up() && self.ups > 1,
            false => self.counts_up() || number == 1,
        };
        is_number.then_some(number)
    }

    /// Whether a word is a 1 that takes the turn numbers back to their start, and is no die.
    pub(super) fn goes_back(&self, word: Word, item: &Item<'_>, ahead: &Lexer<'_>) -> bool {
        self.last > 1
            && match word {
                Word::Bare(1) if item.starts_line && self.is_numbered() => {
                    self.highest > 6 || !may_be_die(ahead)
                }
                _ => matches!(word, Word::Number(1)),
            }
    }
}

/// Whether just one more die follows a bare number.
fn may_be_die(ahead: &Lexer<'_>) -> bool {
    let mut pair = ahead.clone();
    matches!(partner(&mut pair), Some((1..=6, _))) && partner(&mut pair).is_none()
}

/// The words that follow on this line.
fn rest_of_line<'a>(lexer: &Lexer<'a>) -> impl Iterator<Item = (Word, Item<'a>)> + use<'a> {
    lexer.clone().map_while(|item| Some((item.word().filter(|_| !item.starts_line)?, item)))
}

/// The next word on this line, or the one after a dash.
fn word_after<'a>(lexer: &Lexer<'a>) -> Option<(Word, Item<'a>)> {
    rest_of_line(lexer).take(2).find(|it| !matches!(it.0, Word::Dash))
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
    layout: Layout,
    /// The last turn number, or 0.
    pub(super) number: u32,
    before: Word,
}

impl<'a> Numbered<'a> {
    pub(super) fn new(lexer: Lexer<'a>, layout: Layout) -> Numbered<'a> {
        Numbered { lexer, layout, number: 0, before: Word::Unknown }
    }

    fn is_turn_number(&self, number: u32, item: &Item<'_>) -> bool {
        let is_due = self.number.checked_add(1) == Some(number);
        let in_column = item.starts_line && self.layout.column == Some(item.cells);
        if !in_column && (!is_due || self.number == 0 || matches!(self.before, Word::Number(_))) {
            return false;
        }
        let next = word_after(&self.lexer);
        let throw_follows = next.is_some_and(|it| it.0.may_be_throw());
        let dice_follow = matches!(next, Some((Word::Throw(Throw { form: Form::Dice, .. }), _)));
        if in_column {
            // Only a promotion's sum on a line of its own is no number there.
            let is_sum = next.is_some_and(|it| it.1.cells == 0) && !throw_follows && number <= 12;
            !is_sum || is_due || number == self.number
        } else if item.starts_line {
            // The dot was forgotten.
            dice_follow || (throw_follows && item.cells == 0)
        } else {
            // The row's second turn has a number too.
            self.layout.column.is_some() && dice_follow && !self.before.may_be_throw()
        }
    }

    /// What a bare number is. A die takes its partner into its item.
    fn settle(&mut self, number: u32, item: &mut Item<'a>) -> Word {
        if self.is_turn_number(number, item) {
            if matches!(rest_of_line(&self.lexer).next(), Some((Word::Dash, Item { cells: 0, .. })))
            {
                self.lexer.next();
            }
            return Word::Number(number);
        }
        if self.lexer.is_before_digit() {
            let mut ahead = self.lexer.clone();
            if let Some((second, last)) = partner(&mut ahead) {
                // `3;4` and `3,4` leave no doubt, there or further down.
                let both = self.lexer.span(item, &last);
                self.layout.two_dice |= number.max(second) <= 6 && !both.contains(is_blank);
                if self.layout.two_dice {
                    (item.text, self.lexer) = (both, ahead);
                    return Word::Throw(Throw::of_dice([number, second]));
                }
            }
        }
        Word::Throw(Throw::of_sum(number))
    }

    /// Whether a dash here stands between a number and its throw, or a throw and its action.
    fn dash_is_link(&self) -> bool {
        rest_of_line(&self.lexer).next().is_some_and(|(next, item)| match next {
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
