//! What chat programs and word processors add to a line.

use super::heading::is_heading;
use super::line::{Kind, Line};
use crate::notation::{is_blank, is_dash, skip_blanks};

/// A line with a blank in place of its bullet, if play or a heading follows that: `- 5+6 e1-e4`.
pub(super) fn without_bullet(line: String) -> String {
    let start = skip_blanks(&line);
    // Chat programs mark bold type so: `*Regras:* cavalo livre`.
    if start.starts_with('*') && is_heading(&line.replace('*', " ")) {
        return line.replace('*', " ");
    }
    let spaced = start.strip_prefix(|c| is_dash(c) || "*+>".contains(c));
    let symbol = || start.strip_prefix(['•', '◦', '‣', '▪', '■', '●', '○', '·', '➢', '\u{f0b7}']);
    let is_item = |rest: &&str| {
        rest.contains(|c: char| c.is_alphanumeric() || ('⚀'..='⚅').contains(&c))
            && matches!(Line::of(rest).kind, Kind::Turns | Kind::Result | Kind::Heading)
    };
    match spaced.filter(|it| it.starts_with(is_blank)).or_else(symbol).filter(is_item) {
        Some(rest) => [&line[..line.len() - start.len()], " ", rest].concat(),
        None => line,
    }
}

/// A line without the marks of direction and the soft hyphens that chat programs and web pages add.
/// They stay in comments, in tags' values, and between letters of other scripts.
pub(super) fn without_marks(line: String) -> String {
    let is_mark = |c| matches!(c, '\u{ad}' | '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    if line.is_ascii() || !line.contains(is_mark) {
        return line;
    }
    let (mut before, mut is_tag, mut is_kept) = (' ', false, false);
    let keeps = |(at, c): &(usize, char)| {
        if is_mark(*c) {
            let after = line[*at..].chars().take(8).find(|&c| !is_mark(c));
            return is_kept || (!before.is_ascii() && after.is_some_and(|c| !c.is_ascii()));
        }
        is_tag |= *c == '[' && !is_kept;
        is_kept = if is_tag { is_kept || *c == '"' } else { *c == '{' || (is_kept && *c != '}') };
        before = *c;
        true
    };
    line.char_indices().filter(keeps).map(|it| it.1).collect()
}
