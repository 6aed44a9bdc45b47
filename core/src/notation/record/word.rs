//! The words of a record's turns: where each one ends, and what it may mean.

use crate::board::Color;
use crate::notation::spelling::{Letter, Spelling};
use crate::notation::throws::{Among, Form, Throw, face, number};
use crate::notation::values::square;
use crate::notation::vocabulary::sheet::{AGREED, COUNTED, DRAW, HALF_DAYS, MONTHS, ORDINALS};
use crate::notation::vocabulary::{is_among, skip_words, split_word, strip_word};
use crate::notation::{is_blank, is_dash, skip_blanks};
use crate::rules::Action;

/// What a result claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    Nothing,
    Win(Color),
    Draw,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Word {
    /// `1.`, `1)` or `1º`.
    Number(u32),
    /// `1...` or `...`, which may continue a turn number that was given before.
    SecondHalf(Option<u32>),
    /// A number alone, which may be a turn's number, a sum or a die.
    Bare(u32),
    Throw(Throw),
    Action(Spelling),
    /// `D2` or `H1`, which only the position can settle.
    ThrowOrSquare(Throw, Spelling),
    /// One dash: a pass, or a link between its neighbours.
    Dash,
    Result(Claim),
    /// `$1`, `±`, `!?`.
    Mark,
    /// `2:07`, `14h05`.
    Time,
    /// `12/03/2026`, and the `05/jun` that a spreadsheet makes of `5-6`.
    Date,
    Unknown,

    // The rest are more than a word. `items` and `table` find them.
    /// `{…}`
    Comment,
    /// `(…)`
    Brackets,
    /// A `{` or a `(` without its end.
    Open,
    /// Words after a `;` or after a result.
    Note,
    /// A cell in a column of notes. `is_guess` is set if no heading says so.
    Cell {
        is_guess: bool,
    },
    /// Who plays: words before a throw, or a cell in a column of sides.
    Name {
        is_cell: bool,
    },
    /// A cell in a column of pieces.
    Piece(Letter),
    Tag,
    BadTag,
}

/// What marks are made of, besides dashes.
const MARKS: &str = "!?+#=/±∓⩲⩱∞‼⁇⁈⁉□⨀↑→⇆∆";

const HALVES: [&str; 4] = ["1/2", "½", "0.5", "0,5"];

/// What may separate the cells of a row. Those least likely to occur inside a cell come first.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// What a spreadsheet puts around a cell.
pub(super) fn is_cell_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”')
}

/// Whatever stands between words and says nothing.
#[inline]
pub(super) fn is_filler(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_blank(c) || SEPARATORS.contains(&c) || is_cell_quote(c))
}

impl Word {
    /// The word that a text starts with, and the rest. It takes at least one character unless the text is empty.
    #[inline]
    pub(super) fn scan(text: &str) -> (Word, &str) {
        as_written(text).unwrap_or_else(|| Word::scan_any(text))
    }

    fn scan_any(text: &str) -> (Word, &str) {
        let whole = |&(_, rest): &(Word, &str)| {
            ends_word(rest) || text[..text.len() - rest.len()].ends_with([':', ')'])
        };
        (claim(text).map(|(claim, rest)| (Word::Result(claim), rest)))
            .or_else(|| figure(text).filter(|it| ends_word(it.1)))
            .or_else(|| turn_number(text))
            .or_else(|| step(text).filter(whole))
            .or_else(|| Some((Word::Mark, after_mark(text)?)).filter(whole))
            .unwrap_or_else(|| (Word::Unknown, after_unknown(text)))
    }

    /// Whether it is, or may be, a throw that dice can show.
    pub(super) fn may_be_throw(self) -> bool {
        match self {
            Word::Bare(number) => (1..=12).contains(&number),
            Word::Throw(throw) | Word::ThrowOrSquare(throw, _) => throw.roll.is_ok(),
            _ => false,
        }
    }

    /// Whether a turn may start with it.
    pub(super) fn is_number_or_throw(self) -> bool {
        matches!(self, Word::Number(_)) || self.may_be_throw()
    }

    /// Whether it is a move or a placement spelt in full: `e1-e4` or `@e1`, but not `e4` or `--`.
    pub(super) fn is_full_action(self) -> bool {
        matches!(self, Word::Action(Spelling::Full(_, action)) if action.target().is_some())
    }

    /// Whether it names the side or the piece of a step.
    pub(super) fn is_label(self) -> bool {
        matches!(self, Word::Name { .. } | Word::Piece(_))
    }

    pub(super) fn is_number_or_step(self) -> bool {
        matches!(self, Word::Number(_)) || self.is_step()
    }

    pub(super) fn is_step(self) -> bool {
        use Word::{Action, Bare, Dash, Throw, ThrowOrSquare};
        matches!(self, Bare(_) | Throw(_) | ThrowOrSquare(..) | Action(_) | Dash)
    }
}

/// A short cut for the words that the library writes, which are most of what is ever read.
#[inline]
fn as_written(text: &str) -> Option<(Word, &str)> {
    let length = text
        .bytes()
        .take(8)
        .position(|it| matches!(it, b' ' | b'\n' | b';' | b',' | b'\t'))
        .unwrap_or(text.len().min(8));
    let (word, rest) = text.split_at_checked(length)?;
    // Whether what follows cannot be more of the same throw, as the `+ 4` of `3 + 4` is.
    let is_alone = matches!(
        rest.as_bytes(),
        [] | [b'\n'] | [_, b'-', b'-', ..] | [_, b'a'..=b'h', b'1'..=b'8', ..] | [_, b'B'..=b'D' | b'K' | b'N' | b'Q'..=b'T', ..]
    );
    let word = match *word.as_bytes() {
        [first @ b'1'..=b'6', b'+', second @ b'1'..=b'6'] if is_alone => {
            Word::Throw(Throw::of_dice([first, second].map(|die| (die - b'0').into())))
        }
        [b'a'..=b'h', _, b'-' | b'x', _, _] => {
            let (from, to) = (square(word.get(..2)?)?, square(word.get(3..)?)?);
            Word::Action(Spelling::Full(None, Action::moving(from, to)))
        }
        [b'-', b'-'] => Word::Action(Spelling::PASS),
        [b'B' | b'K' | b'N' | b'Q' | b'R', b'a'..=b'h', _, b'-' | b'x', _, _] => {
            Word::Action(Spelling::scan(word).filter(|it| it.1.is_empty())?.0)
        }
        _ => match number(word)? {
            (number, ".") => Word::Number(number),
            (number, "") if rest.is_empty() || (is_alone && number > 1) => Word::Bare(number),
            _ => return None,
        },
    };
    (length < 8).then_some((word, rest))
}

/// The words of a text, up to a comment.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = (Word, &str)> + Clone {
    core::iter::from_fn(move || {
        let start = text.trim_start_matches(is_filler);
        let (word, rest) =
            (!start.is_empty() && !start.starts_with('{')).then(|| Word::scan(start))?;
        text = rest;
        Some((word, &start[..start.len() - rest.len()]))
    })
}

/// The number that a text starts with, if it may be a turn's.
pub(super) fn leading_number(text: &str) -> Option<u32> {
    match words(text).next()?.0 {
        Word::Number(number) | Word::Bare(number) => Some(number),
        _ => None,
    }
}

fn ends_word(rest: &str) -> bool {
    let is_stop = |c| is_filler(c) || matches!(c, '{' | '[' | '(' | ')' | '$');
    let Some(next) = rest.chars().next() else { return true };
    // The look-ahead is limited, because this is called for each character of a line like `.-.-.-`.
    let after_strokes = || rest.chars().take(64).find(|&c| !is_dash(c) && c != '.');
    is_stop(next)
        || (!next.is_ascii() && MARKS.contains(next))
        || after_strokes().is_none_or(is_stop)
}

/// The result that a text starts with, and the rest. `1-0 in pawns` is no result.
pub(super) fn claim(text: &str) -> Option<(Claim, &str)> {
    let (claim, rest) = match text.as_bytes().first()? {
        b'*' => (Claim::Nothing, &text[1..]),
        b'(' => {
            let (claim, rest) = score(&text[1..])?;
            (claim, rest.strip_prefix(')')?)
        }
        b'0' | b'1' | 0x80.. => score(text)?,
        // `draw` or `empate por acordo`, unless more words follow, which makes the text more likely a title.
        _ if text.as_bytes().get(2).is_some_and(u8::is_ascii_alphabetic) => {
            let is_last = |rest: &&str| !skip_blanks(rest).starts_with(char::is_alphanumeric);
            (Claim::Draw, Some(skip_words(strip_word(text, DRAW)?, AGREED, 3)).filter(is_last)?)
        }
        _ => return None,
    };
    let counts = strip_word(rest, "in em de").and_then(|it| strip_word(it, COUNTED)).is_some();
    (ends_word(rest.trim_start_matches('!')) && !rest.starts_with(')') && !counts)
        .then_some((claim, rest.trim_start_matches('.')))
}

fn score(text: &str) -> Option<(Claim, &str)> {
    let half = |text| HALVES.iter().find_map(|half| str::strip_prefix(text, half));
    let after_link = |text| {
        skip_blanks(text).strip_prefix(|c| is_dash(c) || "xX×:a".contains(c)).map(skip_blanks)
    };
    if let Some(rest) = half(text) {
        return Some((Claim::Draw, half(after_link(rest)?)?));
    }
    let (winner, other) = match text.as_bytes().first()? {
        b'1' => (Color::White, '0'),
        b'0' => (Color::Black, '1'),
        _ => return None,
    };
    Some((Claim::Win(winner), after_link(&text[1..])?.strip_prefix(other)?))
}

/// A time, a date, or a whole number as a spreadsheet may write it: `5.0`.
fn figure(text: &str) -> Option<(Word, &str)> {
    let digits = |text| number(text).map(|(_, rest)| (str::len(text) - rest.len(), rest));
    let after = |link: char, text| digits(str::strip_prefix(text, link)?);
    let year = |text| after('/', text).or(after('-', text)).map(|it| it.1);
    let month = |text| strip_word(text, MONTHS).map(|it| it.trim_start_matches('.'));
    let Some((length, rest)) = digits(text) else { return Some((Word::Date, year(month(text)?)?)) };
    let link = rest.chars().next()?;
    Some(match (link, after(link, rest)) {
        (':' | 'h', Some((2, rest))) if length <= 2 => {
            let rest = after(':', rest).map_or(rest, |it| it.1);
            (Word::Time, strip_word(rest, HALF_DAYS).unwrap_or(rest))
        }
        ('/' | '-', None) => (Word::Date, month(&rest[1..]).map(|it| year(it).unwrap_or(it))?),
        ('/' | '-' | '.', Some((middle, end))) => match after(link, end) {
            // `12-03-25` is a date, but `3-4-5` is not.
            Some((last, end))
                if link == '/'
                    || length == 4
                    || last == 4
                    || (length, last) == (2, 2) && middle == 2 =>
            {
                (Word::Date, end)
            }
            _ if link == '.' && number(&rest[1..])?.0 == 0 => (Word::Bare(number(text)?.0), end),
            _ => return None,
        },
        _ => return None,
    })
}

fn turn_number(text: &str) -> Option<(Word, &str)> {
    let (number, suffix) = number(text).map_or((None, text), |(it, rest)| (Some(it), rest));
    let after_dots = |text| str::trim_start_matches(text, ['.', '…', ')', '°']);
    if suffix.starts_with("..") || suffix.starts_with('…') {
        return Some((Word::SecondHalf(number), after_dots(suffix)));
    }
    let (number, mut rest) = (number?, after_dots(suffix));
    let (letters, after) = split_word(rest);
    if !letters.is_empty() && is_among(letters, ORDINALS) {
        rest = after_dots(after);
    }
    (rest.len() < suffix.len()).then(|| (Word::Number(number), rest.trim_start_matches(':')))
}

fn step(text: &str) -> Option<(Word, &str)> {
    let Some((throw, rest)) = Throw::scan(text, Among::Steps) else {
        if let Some((die, rest)) = face(text) {
            return Some((Word::Bare(die), rest));
        }
        let (spelling, rest) = Spelling::scan(text)?;
        let is_dash = text.strip_prefix(is_dash).is_some_and(|it| it.len() == rest.len());
        return Some((if is_dash { Word::Dash } else { Word::Action(spelling) }, rest));
    };
    let is_plain = !throw.in_brackets;
    // `D1-e2` and `1c3` are moves that start like throws, so the longer reading wins.
    let action = (throw.form == Form::Code || rest.starts_with(char::is_alphabetic))
        .then(|| Spelling::scan(text))
        .flatten();
    Some(match (throw.form, action) {
        (_, Some((spelling, after))) if after.len() < rest.len() => (Word::Action(spelling), after),
        (_, Some((spelling, after))) if after.len() == rest.len() => {
            (Word::ThrowOrSquare(throw, spelling), rest)
        }
        (Form::Sum(number), _) if is_plain => (Word::Bare(number), rest),
        _ => (Word::Throw(throw), rest.trim_start_matches(['!', '?'])),
    })
}

fn after_mark(text: &str) -> Option<&str> {
    let rest = match text.strip_prefix('$') {
        Some(code) => number(code)?.1,
        None => text.trim_start_matches(|c| is_dash(c) || MARKS.contains(c)),
    };
    let mark = &text[..text.len() - rest.len()];
    // A spreadsheet shows `###` in a cell that is too narrow.
    if mark.contains(|c| !is_dash(c)) && !mark.contains("##") {
        Some(rest)
    } else {
        text.strip_prefix('.')
    }
}

/// The text after an unknown word. The word has at least one character, and ends before filler, `{`
/// or `[`, or after a colon. A word that starts with `(` also ends before the next `(`, or else
/// `(a)(a)(a)` would be scanned to its end once for each `(a)`.
fn after_unknown(text: &str) -> &str {
    let stops = if text.starts_with('(') { "{[:(" } else { "{[:" };
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let text = &text[plain.saturating_sub(1)..];
    let mut chars = text.char_indices().skip(1);
    let end = chars.find(|&(_, c)| is_filler(c) || stops.contains(c));
    end.map_or(&text[text.len()..], |(at, c)| &text[at + usize::from(c == ':')..])
}

/// Each letter followed by a digit in a text: the squares that the writer meant, on the board or not.
pub(super) fn written_squares(text: &str) -> impl Iterator<Item = [u8; 2]> + Clone {
    let pairs = text.as_bytes().windows(2).map(|it| [it[0].to_ascii_lowercase(), it[1]]);
    pairs.filter(|[file, rank]| file.is_ascii_alphabetic() && rank.is_ascii_digit())
}

/// Whether a word is two squares, as `e1-e9` is, of which one does not exist.
pub(super) fn leaves_the_board(word: &str) -> bool {
    written_squares(word).count() == 2
        && written_squares(word).any(|it| !matches!(it, [b'a'..=b'h', b'1'..=b'8']))
}
