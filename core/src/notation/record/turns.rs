//! Hands a game's items to the player, and sees that nothing which may be play is passed over.
//!
//! Some text may be either a remark or a turn that went wrong. It is kept in one of three fields
//! until what follows decides:
//!
//! | field | holds | a remark if followed by | a mistake if followed by |
//! |---|---|---|---|
//! | `unless_numbered` | a line of words | `5. 3+4` | `3+4`, with no number |
//! | `unless_more` | the `?` of `4. 5+6 ?` | another step | the game's end |
//! | `unless_due` | `{odd 5. 3+4 --}` in turn 4 | `5.` | `6.` |

use core::cmp::Ordering;

use super::bare::Reading;
use super::cells::{as_typed, trimmed, unquote};
use super::ending::Closing;
use super::escape::unescape;
use super::items::{Item, is_steps, items};
use super::player::{Owed, Player, not_a_step};
use super::prose::{holds_turn, is_prose, names_a_move, resembles_a_turn, was_converted};
use super::remarks::score;
use super::sides::Names;
use super::word::{Word, claim, words};
use crate::notation::error::Fault;
use crate::notation::{Cause, is_dash};

type Fallible<'a> = Result<(), Fault<'a>>;

#[derive(Default)]
pub(super) struct Turns<'a> {
    pub(super) player: Player<'a>,
    pub(super) has_started: bool,
    pub(super) ending: Closing<'a>,
    pub(super) names: Names<'a>,
    /// A remark with a score in it, since the last step.
    pub(super) scored: Option<&'a str>,
    /// The first and the last turn number that no step has followed yet.
    opened: Option<[(u32, &'a str); 2]>,
    unless_numbered: Option<&'a str>,
    unless_more: Option<Fault<'a>>,
    unless_due: Option<Item<'a>>,
}

impl<'a> Turns<'a> {
    /// The last turn number.
    pub(super) fn number(&self) -> Option<u32> {
        self.opened.map(|[_, last]| last.0).or(self.player.marks.last().map(|it| it.number))
    }

    /// What is wrong, if the game ends here.
    pub(super) fn doubt_at_end(&self, is_old: bool) -> Option<Fault<'a>> {
        // `7 {a 2. 7 {b}`, or `7 (good` above `2. 7 :)`
        let seems_open = |it: &Item<'_>| match it.word {
            Word::Comment => it.inside().contains('{'),
            _ => it.text.contains('\n') && words(it.inside()).next().is_some_and(is_prose),
        };
        // `Ana went from e1 to e4`, and no turns.
        let story = self.unless_numbered.filter(|it| !self.has_started && names_a_move(it));
        let open = self.unless_due.filter(|it| !is_old && seems_open(it));
        self.unless_more.or(open.map(|it| left_open(&it))).or(story.map(first_wrong_word))
    }

    /// A blank line makes words above the turns a title, even if they start with a number: `7 de maio`.
    pub(super) fn blank_line(&mut self) {
        self.unless_numbered.take_if(|it| !self.has_started && !names_a_move(it));
    }

    #[inline]
    pub(super) fn items(&mut self, line: &'a str, items: &[Item<'a>]) -> Fallible<'a> {
        // `before` is the last number or step of this line.
        let (mut at, mut before) = (0, None);
        (self.player.thrown, self.player.acted) = (None, [false; 6]);
        while let [item, rest @ ..] = &items[at..] {
            at += 1;
            match (item.word, self.ending.closed_by) {
                (Word::Comment | Word::Brackets, _) => self.aside(item, rest)?,
                (Word::Note | Word::Time, _) => self.remark(item.text, item.text)?,
                (Word::Name { is_cell }, _) => {
                    match self.names.check(item, items, at, &mut self.player)? {
                        true => {}
                        false if is_cell => self.comment(&unquote(item.text), item.text)?,
                        false => return Err(first_wrong_word(item.text)),
                    }
                }
                (Word::Piece(_), _) => {}
                (Word::Cell { is_guess }, _) => self.cell(item, is_guess, before)?,
                (Word::Open, _) => return Err(left_open(item)),
                (Word::Tag | Word::BadTag, _) => return Err((item.text, Cause::BadTag)),
                (Word::Result(claim), _) => {
                    (self.has_started, self.ending.closed_by) = (true, Some(item.text));
                    self.ending.score(claim, item.text)?;
                }
                (Word::Mark, Some(_)) => {}
                // `1...` is a number too, unless `1.` has been.
                (Word::SecondHalf(Some(number)), None) if self.number() != Some(number) => {
                    self.open(number, item.text)
                }
                (Word::Mark | Word::SecondHalf(_), None) => self.mark(item, before)?,
                (_, Some(result)) => return Err((result, Cause::ResultContradicted)),
                (Word::Number(number), None) => self.open(number, item.text),
                // A dash fills an unused cell.
                (Word::Dash, None) if item.column > 0 && !self.player.owed().is_action() => {}
                _ => {
                    self.before_step(item, before.is_none() && rest.is_empty())?;
                    at += self.player.play(line, item, rest)?;
                }
            }
            if item.word.is_number_or_step() {
                before = Some(&items[at - 1]);
            }
        }
        self.player.check_pieces(items)
    }

    fn open(&mut self, number: u32, at: &'a str) {
        let first = self.opened.map_or((number, at), |it| it[0]);
        (self.opened, self.has_started) = (Some([first, (number, at)]), true);
    }

    fn empty_turn(&self) -> Option<Fault<'a>> {
        self.opened.map(|[(number, at), _]| (at, Cause::EmptyTurn(number)))
    }

    fn is_within_turn(&self) -> bool {
        self.opened.is_some() || self.player.owed() != Owed::Nothing
    }

    /// Checks before a step that no turn is missing, and that a throw without a turn number is really a throw.
    #[inline]
    fn before_step(&mut self, item: &Item<'a>, is_alone: bool) -> Fallible<'a> {
        self.scored = None;
        // `5+4?` at the end may stand for the move.
        let is_smudged = item.text.ends_with('?') && item.word.may_be_throw();
        (self.has_started, self.unless_more) =
            (true, is_smudged.then_some((item.text, Cause::NotAStep)));
        match (self.opened.take(), self.unless_numbered.take()) {
            (Some([(first, at), (last, _)]), _) if first < last => {
                Err((at, Cause::EmptyTurn(first)))
            }
            (Some([_, (number, at)]), _) => match self.unless_due.take() {
                Some(aside) if number > self.player.due() => Err(left_open(&aside)),
                _ => self.player.mark(number, at, item.word),
            },
            (None, Some(words)) => Err(first_wrong_word(words)),
            (None, None) if matches!(item.word, Word::Throw(_)) => self.doubt(item.text, is_alone),
            (None, None) => Ok(()),
        }
    }

    /// Checks a throw that may be something else. Alone on its line, `1/2` may be a date, and `1-1` at the end a
    /// draw. The `2x1` of a last row `8. 4+4 g4-g2 2x1` may be a note, if the row above has just one turn.
    fn doubt(&mut self, throw: &'a str, is_alone: bool) -> Fallible<'a> {
        let is_draw =
            || throw.split(|c| is_dash(c) || "xX×".contains(c)).map(str::trim).eq(["1", "1"]);
        let cause = match self.player.row_against_above() {
            _ if is_alone && throw.contains('/') => return Err((throw, Cause::AmbiguousNumber)),
            _ if self.player.owed() != Owed::Nothing || self.player.marks.is_empty() => {
                return Ok(());
            }
            _ if is_alone && is_draw() => Cause::DrawOrThrow,
            Some(Ordering::Equal) if !is_alone => Cause::AmbiguousNumber,
            _ => return Ok(()),
        };
        self.unless_more = Some((throw, cause));
        Ok(())
    }

    /// A `?` right after a step judges that step. Anywhere else, as in `3. ?` and `8;5+4;?`, it
    /// stands for a step that could not be read. So may a `...` or `?` that ends the game in the
    /// middle of a turn, or in a row with fewer turns than the row above.
    fn mark(&mut self, mark: &Item<'a>, before: Option<&Item<'_>>) -> Fallible<'a> {
        self.player.thrown = None;
        let judges = before.is_some_and(|it| it.column == mark.column && it.word.is_step());
        let fault = self.empty_turn().unwrap_or((mark.text, Cause::NotAStep));
        if mark.text.starts_with('?')
            && !judges
            && (self.opened.is_some() || !self.player.owed().is_action())
        {
            return Err(fault);
        } else if mark.text.contains(['?', '.', '…'])
            && (self.is_within_turn() || self.player.row_against_above() == Some(Ordering::Less))
        {
            self.unless_more = Some(fault);
        }
        Ok(())
    }

    /// Keeps a cell of notes as a comment, but fails if the game ends there and the cell may be the
    /// missing move: smudged, as in `8;5+4;smudged`, or in the wrong column, as in `8;5+4;;e1-e4`.
    fn cell(&mut self, cell: &Item<'a>, is_guess: bool, before: Option<&Item<'_>>) -> Fallible<'a> {
        if is_guess && self.is_within_turn() && before.is_some_and(|it| it.touches(cell)) {
            self.unless_more = Some(first_wrong_word(cell.text));
        } else if (self.opened.is_some() || self.player.owed() == Owed::Move)
            && is_steps(cell.text)
            && names_a_move(cell.text)
        {
            let no_move = self.number().map(|number| (cell.text, Cause::NoMove(number)));
            self.unless_more = self.empty_turn().or(no_move);
        }
        self.comment(&unquote(cell.text), cell.text)
    }

    /// What stands in braces or in brackets.
    fn aside(&mut self, aside: &Item<'a>, rest: &[Item<'a>]) -> Fallible<'a> {
        let text = aside.inside();
        if self.opened.is_none() && holds_turn(text, self.player.due()) {
            self.unless_due = Some(*aside);
        }
        match aside.word {
            Word::Comment => self.comment(&unescape(text, false), &aside.text[..1]),
            // `1-0 (time)`
            _ if self.ending.closed_by.is_some() => self.remark(text, text),
            _ => self.brackets(text, rest),
        }
    }

    fn brackets(&mut self, text: &'a str, rest: &[Item<'a>]) -> Fallible<'a> {
        // `8. (illegible)`
        self.unless_more = self.empty_turn().or(self.unless_more);
        let owed = self.player.owed();
        let (is_owed, has_words) =
            (!matches!(owed, Owed::Nothing | Owed::Pass), words(text).any(is_prose));
        // `(0-1 on time)`, but not the variation `(7 e1-e2 1-0)`
        if (has_words || claim(text).is_some()) && score(text).is_some() {
            return self.remark(text, text);
        } else if !is_steps(text) {
            // `(or d1-d4)` is a remark. But if the game ends at `e7xd8 (got N@e1)`, the brackets
            // may hold the promotion that is owed, so that is an error.
            if is_owed && (text.contains('?') || words(text).any(|it| it.0.is_step())) {
                self.unless_more = Some(first_wrong_word(text));
            }
            return if has_words { self.comment(text, text) } else { Ok(()) };
        }
        // `e7xd8 (2+3 N@e1)` is the promotion. `2+3 (N@d1) N@e1` and `e1-e4 (d1-d4)` are variations.
        let mut steps: Vec<_> =
            items(text).filter(|it| it.word.is_number_or_step()).take(8).collect();
        let is_pass =
            |it: &Item<'_>| matches!(it.word, Word::Action(it) if it.first_square().is_none());
        if !is_owed
            || owed.is_given_by(rest)
            || !owed.is_given_by(&steps)
            || steps.iter().any(is_pass)
        {
            return Ok(());
        }
        Reading::new(false, true).settle(text, &mut steps, None);
        self.items(text, &steps)
    }

    /// A line of words is a comment, as `White wins a tempo` is between turns 4 and 5. Below the
    /// last turn, `jan/00` and `seven, passed` are mistakes.
    pub(super) fn prose(&mut self, text: &'a str) -> Fallible<'a> {
        let is_among_turns = self.has_started && self.ending.closed_by.is_none();
        let opens_turn = words(text).next().is_some_and(|it| it.0.is_number_or_throw());
        if is_among_turns || opens_turn || names_a_move(text) {
            self.unless_numbered.get_or_insert(text);
        }
        if is_among_turns && was_converted(text) {
            return Err((trimmed(text), Cause::BecameDate));
        } else if is_among_turns && (resembles_a_turn(text) || holds_turn(text, self.player.due()))
        {
            self.unless_more = Some(first_wrong_word(text));
        }
        self.remark(&as_typed(text), trimmed(text))
    }

    /// Keeps words as a comment. After a score they may say why the game ended, and elsewhere they
    /// may hold a score that must not be lost.
    fn remark(&mut self, comment: &str, text: &'a str) -> Fallible<'a> {
        match (self.ending.closed_by, score(text)) {
            (Some(_), _) => self.ending.remark(text),
            (None, Some(_)) if self.has_started => self.scored = Some(text),
            (None, Some(_)) => self.ending.told = Some(text),
            (None, None) => {}
        }
        self.comment(comment, text)
    }

    fn comment(&mut self, text: &str, at: &'a str) -> Fallible<'a> {
        self.player.thrown = None;
        self.player.game.add_comment(text).map_err(|error| (at, Cause::Note(error)))
    }
}

/// The error for words that stand where a step must be. It points at the first ordinary word or
/// date, or else at the whole text.
pub(super) fn first_wrong_word(text: &str) -> Fault<'_> {
    let wrong = words(text).find(|&it| is_prose(it));
    wrong.map_or((trimmed(text), Cause::NotAStep), |(word, text)| not_a_step(word, text))
}

fn left_open<'a>(aside: &Item<'a>) -> Fault<'a> {
    let start = &aside.text[..1];
    (start, if start == "{" { Cause::UnclosedComment } else { Cause::UnclosedVariation })
}
