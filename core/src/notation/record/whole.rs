//! The lines by which a record shows that it is whole, and how its game ended.
//!
//! They are `%` lines, which no release has written otherwise, so no user's tag or comment can be
//! taken for them. Turns that a person adds below the last line are read like any others.

use super::builder::Built;
use super::escape::is_quote;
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
        self.kind == Kind::Ignored && (self.text.trim_end() == mark || words.eq(mark.split(' ')))
    }
}

/// Whether the library wrote a game's tags.
pub(super) fn is_saved(lines: &[Line]) -> bool {
    has_promise(lines) || is_old(lines)
}

/// Whether a head is exactly as version 0.1 wrote it: these tags first, each on its own line, and
/// a blank line below the last tag. That version left a `{` in a comment as it was.
pub(super) fn is_old(lines: &[Line]) -> bool {
    let mut lines =
        lines.iter().skip_while(|it| !it.is_mark(PROMISE) && it.kind != Kind::Tag).peekable();
    let in_order =
        ["Variant", "White", "Black", "First", "RollOff", "Result"].iter().all(|&name| {
            let is_it = |line: &&Line| {
                let rest = line.text.strip_prefix('[').and_then(|it| it.strip_prefix(name));
                line.place.1 == 1
                    && rest.is_some_and(|it| it.starts_with(is_blank) && it.contains(is_quote))
            };
            lines.next_if(is_it).is_some() || matches!(name, "White" | "Black" | "RollOff")
        });
    in_order && lines.find(|it| it.kind != Kind::Tag).is_none_or(|it| it.kind == Kind::Blank)
}

fn has_promise(lines: &[Line]) -> bool {
    lines.iter().take_while(|it| !it.is_play()).any(|it| it.is_mark(PROMISE))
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
    (content.next().is_some_and(is_variant) && content.next().is_none() || has_promise(lines))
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
    let start = last.text.trim_end().rfind('\n').map_or(0, |it| it + 1);
    let cut = sheet.error((&last.text[start..start], Cause::CutShort));
    let follows_from_cut = |cause| {
        matches!(cause, Cause::UnclosedComment | Cause::ResultContradicted | Cause::EndIsMissing)
    };
    let mistake =
        verdict.err().filter(|it| it.line() < cut.line() && !follows_from_cut(it.cause()));
    game.off_board = None;
    (game, Err(mistake.unwrap_or(cut)))
}
