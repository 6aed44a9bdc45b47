//! From bytes as editors save them to lines of text.
//!
//! UTF-16 and Windows-1252 are decoded here, because the tables of a decoding library would take
//! more room in the C library than the rules do.

use std::io::{self, BufRead, BufReader, Read};

use super::error::Token;
use super::{Cause, NotationError};
use crate::game::Game;

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Ends a line in place of `\n` if it was not UTF-8, so that [`into_one_encoding`] can tell.
const WINDOWS_LINE_END: char = '\r';

/// Replaces bytes that are not text. A NUL in the file counts as not text too.
pub(super) const NOT_TEXT: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for a line that is not.
    Unmarked,
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// Reads a line at a time, in memory no larger than a game may be.
#[derive(Debug)]
pub(super) struct Lines<R> {
    source: BufReader<R>,
    encoding: Option<Encoding>,
    /// Bytes taken from the source that belong to no line yet, the next one last.
    unread: Vec<u8>,
    bytes: Vec<u8>,
    after_cr: bool,
    /// Whether the last line was too long, so that its rest is still to be skipped.
    is_cut: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Lines<R> {
        let (source, unread, bytes) = (BufReader::new(source), Vec::new(), Vec::new());
        Lines { source, encoding: None, unread, bytes, after_cr: false, is_cut: false }
    }

    /// Adds the next line to `text`, ended by `\n` or `WINDOWS_LINE_END`. Returns false at the end of the source.
    pub(super) fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.read_byte_order_mark()?,
        };
        while self.is_cut {
            self.read_line(encoding)?;
        }
        if !self.read_line(encoding)? {
            return Ok(false);
        }
        let mut end = '\n';
        if matches!(encoding, Encoding::Utf16Le | Encoding::Utf16Be) {
            let units = self.bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit));
            text.extend(char::decode_utf16(units).map(|c| c.unwrap_or(NOT_TEXT)));
        } else if let Ok(line) = str::from_utf8(&self.bytes) {
            text.push_str(line);
        } else if encoding == Encoding::Utf8 {
            for chunk in self.bytes.utf8_chunks() {
                text.push_str(chunk.valid());
                text.extend(chunk.invalid().first().map(|_| NOT_TEXT));
            }
        } else {
            text.extend(self.bytes.iter().copied().map(windows_1252));
            end = WINDOWS_LINE_END;
        }
        text.push(end);
        Ok(true)
    }

    fn read_line(&mut self, encoding: Encoding) -> io::Result<bool> {
        let is_wide = matches!(encoding, Encoding::Utf16Le | Encoding::Utf16Be);
        self.bytes.clear();
        loop {
            if !is_wide && self.unread.is_empty() {
                self.take_plain_bytes();
            }
            self.is_cut = self.bytes.len() > Game::MAX_BYTES << u8::from(is_wide);
            if self.is_cut {
                return Ok(true);
            }
            let unit = self.next_unit(encoding)?;
            let after_cr = core::mem::replace(&mut self.after_cr, unit == Some(0x0D));
            match unit {
                None => return Ok(!self.bytes.is_empty()),
                Some(0x0A) if after_cr && self.bytes.is_empty() => {}
                Some(0x0A | 0x0D) => return Ok(true),
                Some(unit) if is_wide => self.bytes.extend(unit.to_le_bytes()),
                Some(unit) => self.bytes.push(unit as u8),
            }
        }
    }

    fn read_byte_order_mark(&mut self) -> io::Result<Encoding> {
        let mut start = Vec::new();
        self.source.by_ref().take(3).read_to_end(&mut start)?;
        let (encoding, rest) = match start[..] {
            [0xFF, 0xFE, ref rest @ ..] => (Encoding::Utf16Le, rest),
            [0xFE, 0xFF, ref rest @ ..] => (Encoding::Utf16Be, rest),
            [0xEF, 0xBB, 0xBF, ref rest @ ..] => (Encoding::Utf8, rest),
            ref rest => (Encoding::Unmarked, rest),
        };
        self.unread.extend(rest.iter().rev());
        Ok(*self.encoding.insert(encoding))
    }

    /// Takes what is already buffered of the line, in bulk.
    fn take_plain_bytes(&mut self) {
        let buffered = self.source.buffer();
        let length = buffered.iter().take_while(|&&byte| !is_line_end(byte)).count();
        self.bytes.extend_from_slice(&buffered[..length]);
        self.source.consume(length);
    }

    fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        let join = match encoding {
            Encoding::Unmarked | Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        Ok(Some(self.next_byte()?.map_or(NOT_TEXT as u16, |second| join([first, second]))))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        match self.unread.pop() {
            Some(byte) => Ok(Some(byte)),
            None => (&mut self.source).bytes().next().transpose(),
        }
    }
}

pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn windows_1252(byte: u8) -> char {
    let special =
        (0x80..0xA0).contains(&byte).then(|| WINDOWS_1252.chars().nth(byte as usize - 0x80));
    special.flatten().unwrap_or(byte.into())
}

/// Ends every line of one game with `\n`. If any line was Windows-1252, the lines that happened to
/// be valid UTF-8 are decoded again as Windows-1252.
pub(super) fn into_one_encoding<T>(parts: &mut [T], text: fn(&mut T) -> &mut String) {
    if !parts.iter_mut().any(|it| text(it).bytes().any(|it| it == WINDOWS_LINE_END as u8)) {
        return;
    }
    for text in parts.iter_mut().map(text) {
        for line in core::mem::take(text).split_inclusive(['\n', WINDOWS_LINE_END]) {
            match line.strip_suffix(WINDOWS_LINE_END) {
                Some(decoded) => text.extend([decoded, "\n"]),
                None if line.ends_with('\n') => text.extend(line.bytes().map(windows_1252)),
                None => text.push_str(line),
            }
        }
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

/// The start of the first line that is not text, as an empty slice.
pub(super) fn first_bad_line(text: &str) -> Option<&str> {
    let start = text[..text.bytes().position(|it| it == NOT_TEXT as u8)?]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    Some(&text[start..start])
}

/// Refuses input that is larger than a game may be, before anything is read.
pub(super) fn check_size(bytes: &[u8]) -> Result<(), NotationError> {
    match bytes.len() {
        0..=Game::MAX_BYTES => Ok(()),
        _ => Err(Token::new(1, 1, "").error(Cause::GameTooLarge)),
    }
}
