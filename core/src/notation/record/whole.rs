//! The lines by which a record shows that it is whole, and how its game ended.
//!
//! They are `%` lines, which no release has written otherwise, so no user's tag or comment can be
//! taken for them. Turns that a person adds below the last line are read like any others.

use super::builder::Built;
use super::line::{Kind, Line};
use super::prose::names;
use super::remarks::reason;
use super::sheet::Sheet;
use super::word::{Word, words};
use crate::notation::error::offset;
use crate::notation::notes::VARIANT;
use crate::notation::{Cause, is_blank};
use crate::rules::Ending;

/// It stands below the usual `Variant` tag, and above any other.
pub(super) const PROMISE: &str = "% this record ends with the line % end";
pub(super) const END: &str = "% end";
/// An ending's code follows. It stands above the turns, so it is still there if the last turns are lost.
pub(super) const REASON: &str = "% reason:";

impl Line {
    pub(super) fn is_mark(&self, mark: &str) -> bool {
        let words = self.text.split(is_blank).filter(|it| !it.is_empty());
        self.kind == Kind::Ignored && words.eq(mark.split(' '))
    }
}

/// The ending that a record names above its turns, if its result alone would not tell it.
pub(super) fn named_ending(lines: &[Line]) -> Option<Ending> {
    let marks = lines.iter().take_while(|it| !it.is_play()).filter(|it| it.kind == Kind::Ignored);
    marks
        .filter(|it| names(&it.text).next() == names(REASON).next())
        .find_map(|it| reason(&it.text))
}

/// Whether a game's lines are a record that stops before its end, or right after its usual first line.
pub(super) fn is_cut_short(lines: &[Line]) -> bool {
    let mut content = lines.iter().filter(|it| !it.is_blank() && it.kind != Kind::Ignored);
    let is_variant =
        |line: &Line| line.tags().any(|(tag, _)| tag.is("Variant") && tag.value == VARIANT);
    let mut head = lines.iter().take_while(|it| !it.is_play());
    (content.next().is_some_and(is_variant) && content.next().is_none()
        || head.any(|it| it.is_mark(PROMISE)))
        && !lines.iter().rev().any(|it| it.is_mark(END))
}

/// Drops a number at the very end of a record that was cut short: the `3` may have been `3+5`.
pub(super) fn drop_last_number(lines: &mut [Line]) {
    let Some(Line { text, .. }) = lines.last_mut().filter(|it| it.is_play()) else { return };
    let last = text.trim_end().rsplit(' ').next().unwrap_or_default();
    if matches!(words(last).next(), Some((Word::Bare(_), _))) {
        text.replace_range(offset(text, last).., " ");
    }
}

/// The error of a record that was cut short, unless a line above its last has a mistake of its own.
/// The result in its tags is not the result of the part that is left.
pub(super) fn cut_short(sheet: &Sheet<'_>, (mut game, verdict): Built) -> Built {
    let last = sheet.lines.iter().rfind(|it| !it.is_blank()).unwrap_or(&sheet.lines[0]);
    let cut = sheet.error((&last.text[..0], Cause::CutShort));
    let follows_from_cut = |cause| {
        matches!(cause, Cause::UnclosedComment | Cause::ResultContradicted | Cause::EndIsMissing)
    };
    let mistake =
        verdict.err().filter(|it| it.line() < cut.line() && !follows_from_cut(it.cause()));
    game.off_board = None;
    (game, Err(mistake.unwrap_or(cut)))
}
