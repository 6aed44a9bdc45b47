//! A game's lines and cells, as items.

use super::prose::{self, as_in_a_cell, is_prose};
use super::tag::{Tag, TagStyle};
use super::word::{Word, claim, is_cell_quote, is_filler, is_separator, words};
use crate::notation::decode::first_bad_line;
use crate::notation::spelling::Spelling;
use crate::notation::throws::number;
use crate::notation::{is_blank, is_dash, skip_blanks};

#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    pub(super) starts_line: bool,
    /// How many cell separators stand between it and the item before it on its line.
    pub(super) cells: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind<'a> {
    /// A line with nothing in any cell.
    Blank,
    Rule,
    Header,
    Title,
    Tag(Tag<'a>),
    BadTag,
    /// `{…}`, with what is inside.
    Comment(&'a str),
    OpenComment,
    /// `(…)`, with what is inside.
    Variation(&'a str),
    OpenVariation,
    /// What follows a `;`: a comment, unless it is steps that go on with the game.
    Aside(&'a str),
    /// Words after a result.
    Remark(&'a str),
    Word(Word),
}

impl Item<'_> {
    pub(super) fn word(&self) -> Option<Word> {
        if let Kind::Word(word) = self.kind { Some(word) } else { None }
    }

    /// Whether it is in the same cell as the item before it, or in the next one.
    pub(super) fn is_adjacent(&self) -> bool {
        !self.starts_line && self.cells <= 1
    }
}

/// The last thing on the line that bears on what can follow.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Last {
    Nothing,
    Heading,
    Number,
    Throw,
    /// Or anything else that leaves no turn half written.
    Action,
    Result,
}

/// It is small, so looking ahead is done on a copy.
#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line_end: usize,
    starts_line: bool,
    last: Last,
    /// Whether a `;` has parted cells on this line.
    is_row: bool,
    /// Whether no word has come yet.
    is_in_head: bool,
    /// How many cell separators this line has had.
    pub(super) column: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Lexer<'a> {
        let mut lexer = Lexer::of_line(text, true, true);
        lexer.find_line_end();
        lexer
    }

    /// A lexer of one line, or of its rest.
    pub(super) fn of_line(text: &'a str, starts_line: bool, is_in_head: bool) -> Lexer<'a> {
        let last = if starts_line { Last::Nothing } else { Last::Action };
        Lexer {
            text,
            at: 0,
            line_end: text.len(),
            starts_line,
            last,
            is_row: false,
            is_in_head,
            column: 0,
        }
    }

    /// A lexer of an aside, for which each `;` parts steps.
    pub(super) fn of_aside(text: &'a str) -> Lexer<'a> {
        Lexer { is_row: true, ..Lexer::of_line(text, false, false) }
    }

    /// Where in the text one of its items starts.
    pub(super) fn offset(&self, item: &Item<'_>) -> usize {
        item.text.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// The text from one item through a later one.
    pub(super) fn span(&self, first: &Item<'_>, last: &Item<'_>) -> &'a str {
        &self.text[self.offset(first)..self.offset(last) + last.text.len()]
    }

    /// Whether only filler and dashes stand before a digit. It is cheaper than looking ahead.
    pub(super) fn is_before_digit(&self) -> bool {
        let next = self.line().chars().find(|&c| !is_filler(c) && !is_dash(c));
        next.is_some_and(|c| c.is_ascii_digit())
    }

    /// The line that an item starts.
    pub(super) fn line_from(&self, item: &Item<'_>) -> &'a str {
        &self.text[self.offset(item)..self.line_end]
    }

    fn line(&self) -> &'a str {
        &self.text[self.at..self.line_end]
    }

    fn find_line_end(&mut self) {
        let rest = &self.text.as_bytes()[self.at..];
        self.line_end = self.at + rest.iter().position(|&it| it == b'\n').unwrap_or(rest.len());
    }

    /// What a line is as a whole, or starts with, if that is not play. With its length.
    fn whole_line(&mut self) -> Option<(Kind<'a>, usize)> {
        let line = self.line();
        // A short cut for a turn, which nearly every line is.
        if let Some([b'.', b' ', b'1'..=b'9', b'+' | b' ', ..]) =
            number(line).map(|it| it.1.as_bytes())
        {
            return None;
        }
        let content = line.trim_start_matches(is_filler);
        let indent = &line[..line.len() - content.len()];
        let kind = match content.as_bytes() {
            [] => Kind::Blank,
            [b'[' | b'{', ..] => return None,
            // How a file tells Excel its separator.
            _ if content.trim_end_matches(is_filler) == "sep=" => Kind::Blank,
            // An aside.
            _ if indent.contains(';') && !content.contains(';') => return None,
            _ if prose::is_rule(content) => Kind::Rule,
            _ if prose::is_torn_tag(content) => Kind::BadTag,
            // Below the turns, damaged words are likelier the next game's heading than a turn.
            _ if first_bad_line(content).is_some() => {
                let is_heading = !self.is_in_head && !prose::resembles_a_turn(content);
                prose::title_length(content).filter(|_| is_heading).map(|_| Kind::BadTag)?
            }
            _ if prose::is_date(content) => Kind::Title,
            _ if prose::is_header(content) => Kind::Header,
            _ if prose::heading(content).is_some() => {
                (self.at, self.last) = (self.at + indent.len(), Last::Heading);
                return None;
            }
            _ if indent.contains(';') => return None,
            // Before the turns, a `*` with words after it is an ornament.
            _ if claim(content).is_some() && !(self.is_in_head && content.starts_with('*')) => {
                return None;
            }
            _ => return Some((Kind::Title, indent.len() + prose::title_length(content)?)),
        };
        Some((kind, line.len()))
    }

    /// Passes what stands before the next item. Returns how many cell separators it holds.
    fn skip_filler(&mut self) -> usize {
        let (mut cells, mut parts) = (0, false);
        self.at += usize::from(self.line().starts_with(' '));
        if self.line().as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
            return 0;
        }
        for c in self.line().chars() {
            if c == ';' && !parts {
                parts = self.semicolon_parts_cells();
                self.is_row |= parts;
            }
            if is_separator(c) || (c == ';' && parts) {
                cells += 1;
            } else if !is_blank(c) && !is_cell_quote(c) {
                break;
            }
            self.at += c.len_utf8();
        }
        cells
    }

    /// Whether the `;` here parts the cells of a row, so that a mistake after it is an error.
    /// Otherwise it starts an aside.
    fn semicolon_parts_cells(&self) -> bool {
        let after = &self.line()[1..];
        let cell = after.trim_start_matches(is_filler);
        let Some((first, text)) = words(cell).next() else { return cell.is_empty() || self.is_row };
        let has_more = after.contains(';');
        // A spreadsheet puts no blank beside its separator, and a person who comments does.
        let is_tight = match self.last {
            Last::Nothing => !after.starts_with(is_blank),
            _ => !self.text[..self.at].ends_with(is_blank),
        };
        let is_number = matches!(first, Word::Number(_));
        let opens_turn = is_number || first.may_be_throw();
        if words(cell).any(is_prose) {
            // Words are a mistake where a step belongs or before more play, and otherwise a note.
            let next_cell =
                cell.split_once(';').map_or("", |it| it.1.trim_start_matches(is_filler));
            let play_follows =
                words(next_cell).next().is_some_and(|it| !matches!(it.0, Word::Unknown));
            return match self.last {
                Last::Number => self.is_row || is_tight,
                Last::Throw => self.is_row || (is_tight && has_more),
                _ if self.is_row => opens_turn || play_follows || matches!(first, Word::Result(_)),
                _ => opens_turn && play_follows,
            };
        }
        // A misspelt move starts with a letter, as a date or a smiley does not.
        let is_step = !matches!(first, Word::Unknown)
            || (text.starts_with(char::is_alphabetic) && text.len() > 1);
        match self.last {
            _ if self.is_row => true,
            Last::Number | Last::Throw => has_more || (is_tight && is_step),
            // A row with an empty first cell, unless it is a turn that was commented out.
            Last::Nothing if has_more => is_tight || words(cell).count() == 1,
            Last::Nothing => is_tight && is_step && !is_number,
            _ => (has_more && opens_turn) || (is_tight && matches!(first, Word::Result(_))),
        }
    }

    /// The item that the rest of the line starts with, and its length.
    fn scan(&mut self) -> (Kind<'a>, usize) {
        let line = self.line();
        let taken = |kind, rest: &str| (kind, line.len() - rest.len());
        if self.last == Last::Heading
            && let Some((tag, rest)) = prose::heading(line)
        {
            return taken(Kind::Tag(tag), rest);
        }
        match line.as_bytes()[0] {
            b';' => return (Kind::Aside(line[1..].trim_matches(is_blank)), line.len()),
            b'{' => {
                return match self.text[self.at + 1..].split_once('}') {
                    Some((inside, _)) => (Kind::Comment(inside), inside.len() + 2),
                    None => (Kind::OpenComment, self.text.len() - self.at),
                };
            }
            b'[' => match Tag::scan(line) {
                // Among steps, words in brackets are no tag.
                Some((tag, rest))
                    if tag.style == TagStyle::Quoted
                        || tag.is("Result")
                        || self.last == Last::Nothing =>
                {
                    return taken(Kind::Tag(tag), rest);
                }
                _ if self.last == Last::Result => {}
                _ => return (Kind::BadTag, line.trim_end_matches(is_blank).len()),
            },
            _ => {}
        }
        let (word, rest) = Word::scan(line);
        if matches!(word, Word::Unknown) && line.starts_with('(') {
            return match variation(&self.text[self.at..]) {
                Some(inside) if self.last == Last::Result => {
                    (Kind::Remark(inside), inside.len() + 2)
                }
                Some(inside) => (Kind::Variation(inside), inside.len() + 2),
                None => (Kind::OpenVariation, self.text.len() - self.at),
            };
        }
        if self.last == Last::Result && starts_remark(word, rest) {
            let remark = &line[..line.find('{').unwrap_or(line.len())];
            return (Kind::Remark(as_in_a_cell(remark)), remark.len());
        }
        self.is_in_head = false;
        self.last = match word {
            Word::Mark => self.last,
            Word::Number(_) | Word::SecondHalf => Last::Number,
            Word::Bare(_) | Word::Throw(_) | Word::ThrowOrSquare(..) => Last::Throw,
            Word::Result(_) => Last::Result,
            _ => Last::Action,
        };
        taken(Kind::Word(word), rest)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let starts_line = core::mem::take(&mut self.starts_line);
            if starts_line && skip_blanks(self.line()).starts_with('%') {
                self.at = self.line_end;
            } else {
                let whole = if starts_line { self.whole_line() } else { None };
                let cells = if whole.is_some() { 0 } else { self.skip_filler() };
                let found = whole.or_else(|| (self.at < self.line_end).then(|| self.scan()));
                if let Some((kind, length)) = found {
                    let text = &self.text[self.at..self.at + length];
                    (self.at, self.column) = (self.at + length, self.column + cells);
                    if self.at > self.line_end {
                        self.find_line_end();
                    }
                    return Some(Item { kind, text, starts_line, cells });
                }
            }
            if self.line_end + 1 >= self.text.len() {
                return None;
            }
            (self.at, self.starts_line) = (self.line_end + 1, true);
            (self.last, self.is_row, self.column) = (Last::Nothing, false, 0);
            self.find_line_end();
        }
    }
}

/// Whether a word after a result starts a remark on it, rather than more play.
fn starts_remark(word: Word, rest: &str) -> bool {
    match word {
        Word::Result(_) | Word::Mark => false,
        Word::Action(Spelling::Full(_, action)) if action.target().is_some() => false,
        _ if word.may_be_throw() || matches!(word, Word::Number(_)) => {
            words(rest).next().is_some_and(is_prose)
        }
        _ => true,
    }
}

/// What is inside the brackets that a text starts with. They nest, and may hold comments.
fn variation(text: &str) -> Option<&str> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment && depth == 1 => return Some(&text[1..at]),
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    None
}
