//! The kind of a line, decided from that line alone. Only `source`, `rows` and `Splitter::after_gap` change it afterwards.

use compact_str::CompactString;

use super::cells::{as_typed, cells, trimmed};
use super::escape::is_quote;
use super::header::is_header;
use super::heading::{headings, is_heading, next_heading};
use super::items::{Item, after_brackets, is_steps, items};
use super::prose::{holds_play, is_prose, is_rule, resembles_a_turn, was_converted};
use super::start::{names_rules, names_start};
use super::tag::{Tag, TagStyle};
use super::word::{SEPARATORS, Word, claim, is_filler, words};
use crate::game::Game;
use crate::notation::error::offset;
use crate::notation::lines::NOT_TEXT;
use crate::notation::throws::number;
use crate::notation::{is_blank, skip_blanks};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    /// Nothing, `;;;`, or the `sep=;` that tells Excel a separator.
    #[default]
    Blank,
    /// `% checked`
    Ignored,
    /// `-----`
    Rule,
    /// `[White "Turma A"]`
    Tag,
    /// `[White "Tur`
    BadTag,
    /// `Brancas: Turma A`
    Heading,
    /// `Nº;Dados;Jogada`
    Header,
    /// `{before lunch}`, `; before lunch`, `2:07`
    Comment,
    /// `Sunday's game`, `12/03/2026`, `better was e1-e4`
    Prose,
    /// `e9`, or bytes that are not text.
    Junk,
    /// `1-0 (time)`
    Result,
    /// `1. 5+6 e1-e4`, `1;5;6;e1-e4`
    Turns,
}

/// A line of the file. A comment or a quoted cell may carry it over line breaks, and a tag or a
/// new game may end it before one.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// A line of one turn needs no allocation.
    pub(super) text: CompactString,
    pub(super) kind: Kind,
    /// Its line and column in the file.
    pub(super) place: (u32, u32),
    /// What parts its cells, if it looks like a row.
    pub(super) separator: Option<char>,
    /// Its first and last turn number.
    pub(super) numbers: Option<[u32; 2]>,
    /// Whether the first number may as well be a throw or a die, as in `1;5;e1-e2`.
    pub(super) number_is_unsure: bool,
    pub(super) ends_in_result: bool,
    /// Whether it is a row below a header, whether a game starts in it, and whether it holds all of one.
    pub(super) is_below_header: bool,
    pub(super) starts_game: bool,
    pub(super) holds_game: bool,
    /// Whether it stands above an earlier game, and holds for this one too.
    pub(super) is_shared: bool,
}

impl Line {
    /// A short cut for the commonest line, one turn such as `12. 5+6 e1-e4 {a comment}`. It gives `None`
    /// if a character outside the comments could belong to a second `13.`, a result or a cell. A line
    /// that is too long for any game is judged by its start. The caller fills in `text` and `place`.
    #[inline]
    pub(super) fn at_a_glance(text: &str) -> Option<Line> {
        if text.len() > Game::MAX_BYTES + 1 {
            let start: String = text.chars().take(80).collect();
            return Some(Line { separator: None, ..Line::of(&start) });
        }
        let (turn, rest) = number(text)?;
        let [b'.' | b')', b' ', b'1'..=b'9', b'+' | b' ', rest @ ..] = rest.as_bytes() else {
            return None;
        };
        let mut is_in_comment = false;
        for byte in rest {
            match byte {
                b'{' | b'}' => is_in_comment = *byte == b'{',
                _ if is_in_comment => {}
                // These bytes may be part of a result: `1-0`, `empate`, `draw`.
                b'0' | b'm' | b'M' | b'w' | b'W' => return None,
                b'+' | b'-' | b'@' | b' ' | b'\n' => {}
                _ if byte.is_ascii_alphanumeric() => {}
                _ => return None,
            }
        }
        (!is_in_comment).then(|| Line {
            kind: Kind::Turns,
            numbers: Some([turn; 2]),
            ..Line::default()
        })
    }

    /// What a whole line of the file is.
    pub(super) fn of(text: &str) -> Line {
        let mut line = Line::default();
        let content = text.trim_matches(is_filler);
        line.kind = match content.as_bytes() {
            [] | b"sep=" => Kind::Blank,
            _ if skip_blanks(text).trim_start_matches('"').starts_with('%') => Kind::Ignored,
            [b'{', ..] => Kind::Comment,
            [b'[', ..] if Tag::scan(text.trim_start_matches(is_filler)).is_some() => Kind::Tag,
            // `[14:05] hello`
            [b'[', b'0'..=b'9', ..] if content.contains(']') => Kind::Junk,
            // `[2. 3+4 --` is a damaged turn.
            [b'[', ..] if !holds_play(&content[1..]) => Kind::BadTag,
            _ if content.contains(NOT_TEXT) && !resembles_a_turn(content) => Kind::Junk,
            // `###` in a cell is no rule: a spreadsheet shows it for a step that does not fit.
            _ if is_rule(content)
                && !(content.starts_with('#') && text.trim().contains(|c| c != '#')) =>
            {
                Kind::Rule
            }
            _ if is_torn_tag(content) => Kind::BadTag,
            _ => line.kind_of_words(text),
        };
        line
    }

    fn kind_of_words(&mut self, text: &str) -> Kind {
        let content = text.trim_start_matches(is_filler);
        if content.starts_with(|c: char| c.is_alphabetic() || c == '#') {
            self.separator = SEPARATORS.into_iter().find(|&it| is_header(text, it));
            if self.separator.is_some() {
                return Kind::Header;
            } else if is_heading(&as_typed(text)) {
                return Kind::Heading;
            }
        }
        self.separator = SEPARATORS.into_iter().find(|&it| is_row(text, it));
        self.find_number(content);
        let is_indented = text[..text.len() - content.len()].contains(';');
        let first_cell = match self.separator {
            Some(separator) => {
                cells(content, separator).find(|it| !words(it).all(|it| matches!(it.0, Word::Time)))
            }
            None => content.split(';').next(),
        };
        let first_cell = first_cell.unwrap_or(content);
        // `7 de maio` is a title, and so is `Table;7`, but `7;de maio` is a row.
        let has_step = || words(first_cell).any(|it| it.0.is_number_or_step());
        let has_words = || words(if has_step() { first_cell } else { content }).any(is_prose);
        match claim(content) {
            // `; bad luck`
            _ if is_indented && self.separator.is_none() => Kind::Comment,
            // Before words, a `*` is an ornament, and a score in a later cell is a note.
            Some(_) if !(is_indented || content.starts_with('*')) || is_steps(content) => {
                Kind::Result
            }
            // `1. 3+4 oops`
            _ if holds_play(content) => Kind::Turns,
            // `Room B1`, `jan/00`
            _ if has_words() || was_converted(content) => Kind::Prose,
            // `2:07`
            _ if words(content).all(|it| matches!(it.0, Word::Time)) => Kind::Comment,
            // `e9`, but not `(e9)`
            _ if words(content).all(|it| matches!(it.0, Word::Unknown))
                && after_brackets(content).is_none() =>
            {
                Kind::Junk
            }
            // `7`, `--`, `3. ?`
            _ => Kind::Turns,
        }
    }

    /// Finds the number that the line starts with. A bare one is surely a turn's if a whole throw
    /// follows, as in `1 5+6`, `1;9` and `1;5;4`. In `1;5` and `1;4;5` it may be a die.
    pub(super) fn find_number(&mut self, text: &str) {
        self.numbers = None;
        // Whether the number is a cell by itself. If so, words in other cells are skipped, as the
        // `Ann` of `1,Ann,5+6` is.
        let is_cell = self.separator.is_some_and(|it| {
            number(text)
                .is_some_and(|(_, rest)| rest.trim_start_matches(['"', ' ']).starts_with(it))
        });
        // The `1` of `4,6,,1 pawn up` is no second die.
        let opens_note = |&(word, at): &(Word, &str)| {
            let cell = || cells(&text[offset(text, at)..], self.separator?).next();
            matches!(word, Word::Bare(_))
                && offset(text, at) > 0
                && cell().is_some_and(|it| words(it).any(is_prose) && !holds_play(it))
        };
        let mut words = words(text)
            .take_while(|it| !opens_note(it))
            .map(|it| it.0)
            .filter(|it| !(matches!(it, Word::Time) || (is_cell && matches!(it, Word::Unknown))))
            .peekable();
        let (Some(word @ (Word::Number(first) | Word::Bare(first))), _) =
            (words.next(), words.next_if(|it| matches!(it, Word::Dash)))
        else {
            return;
        };
        self.number_is_unsure = match (words.next(), words.next(), words.next()) {
            _ if first > 12 || matches!(word, Word::Number(_)) => false,
            // `7 de maio`
            (Some(Word::Unknown), ..) => return,
            // `1;4;5` may be two dice and their sum, and `1;2;6;3` two throws.
            (Some(Word::Bare(die @ 1..=6)), Some(Word::Bare(next)), last) => {
                first + die == next || matches!(last, Some(Word::Bare(1..=6)))
            }
            (Some(Word::Bare(1..=6)), ..) => true,
            (next, ..) => !next.is_some_and(Word::may_be_throw),
        };
        self.numbers = Some([first; 2]);
    }

    /// Its tag, or its headings.
    pub(super) fn tags(&self) -> impl Iterator<Item = (Tag<'_>, &str)> {
        let text = self.text.trim_start_matches(is_filler);
        let tag = Tag::scan(text).map(|(tag, rest)| (tag, &text[..text.len() - rest.len()]));
        tag.into_iter().chain(headings(if tag.is_some() { "" } else { text }))
    }

    /// The start and the rules among its headings, also after other words: `Mesa 1, Início: torres`.
    /// A list of rules may go on in lines of its own.
    pub(super) fn start_tags(&self) -> impl Iterator<Item = (Tag<'_>, &str)> {
        let text = match self.kind {
            Kind::Heading => &self.text,
            Kind::Prose => next_heading(&self.text),
            _ => "",
        };
        let whole = if self.kind == Kind::Prose { trimmed(&self.text) } else { "" };
        let other = match whole.split_once([':', ';']).map(|it| (it.0, trimmed(it.1))) {
            Some((label, value)) => names_start(label, value).then_some(("Start", value)),
            None => (!whole.is_empty() && names_rules(whole)).then_some(("Rules", whole)),
        };
        let other = other.map(|(name, it)| (Tag::labelled(name, it, TagStyle::Heading), whole));
        headings(text).filter(|it| it.0.is_of_start()).chain(other)
    }

    /// Its turn numbers. One that may be a throw counts only where numbers are expected.
    #[inline]
    pub(super) fn number(&self, is_expected: bool) -> Option<[u32; 2]> {
        self.numbers.filter(|_| is_expected || !self.number_is_unsure)
    }

    pub(super) fn is_result_tag(&self) -> bool {
        matches!(self.kind, Kind::Tag | Kind::Heading) && self.tags().all(|it| it.0.is_of_result())
    }

    /// Whether the line is a quoted tag other than `Result`, which below turns starts a new game. A
    /// `Result` tag or `[a remark]` may still belong to the game above.
    pub(super) fn opens_tags(&self) -> bool {
        self.kind == Kind::Tag
            && self.tags().any(|(tag, _)| tag.style == TagStyle::Quoted && !tag.is("Result"))
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Rule)
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self.kind, Kind::Turns | Kind::Result)
    }
}

/// Whether the line is a row of cells: a separator comes before the first turn is complete, as in `1;5+6;e1-e4` and
/// `5+6,e1-e4`. `1. 5+6 e1-e4; 2. 7 --` is no row, and in `7; bad luck` and `; a; b` the `;` starts a comment.
fn is_row(text: &str, separator: char) -> bool {
    if !skip_blanks(text).contains(separator) || is_typed_line(text, separator) {
        return false;
    }
    let first = cells(text, separator).next().unwrap_or(text);
    let is_typed = || {
        cells(text, ';').nth(2).is_none()
            || text.trim_start().trim_start_matches(';').starts_with(' ')
    };
    let has_comment = || items(text).any(|it| matches!(it.word, Word::Note));
    let is_turn =
        first.contains('{') || words(first).skip(1).any(|it| matches!(it.0, Word::Action(_)));
    let is_comment = || separator == ';' && is_typed() && has_comment();
    cells(text, separator).nth(1).is_some() && !is_turn && !is_comment()
}

/// Whether a line with separators is no row, because they are punctuation: `1) Ana: 3+4, pass`,
/// `(3,4) pass`, `3+4, pass {slow, safe}`. A program puts no blank after a separator.
pub(super) fn is_typed_line(text: &str, separator: char) -> bool {
    let is_spaced = || text.split(separator).nth(1).is_some_and(|it| it.starts_with(' '));
    let is_parted = |it: Item<'_>| match it.word {
        Word::Throw(throw) => {
            throw.in_brackets && it.text.contains(separator) && !text.contains('"')
        }
        Word::Brackets | Word::Comment | Word::Open => it.text.contains(separator) && is_spaced(),
        word => word.is_label() && it.text.ends_with(':') && is_spaced(),
    };
    text.contains(['(', '{', ':']) && items(text).any(is_parted)
}

/// Whether a line ends as a tag does, having lost its start: `ite "Turma A"]`.
fn is_torn_tag(line: &str) -> bool {
    line.trim_end_matches(is_blank).strip_suffix(']').is_some_and(|it| it.ends_with(is_quote))
        && words(line).next().is_some_and(|it| matches!(it.0, Word::Unknown))
}
