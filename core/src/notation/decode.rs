//! From bytes as editors save them to lines of text.
//!
//! Two encodings besides UTF-8 do not pay for a decoding library, whose tables would outweigh the
//! rules in the C library.

use std::io::{self, BufRead, BufReader, Read};

use super::error::Token;
use super::{Cause, ReadError};
use crate::game::Game;

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for a line that is not.
    Bytes,
    Utf16Le,
    Utf16Be,
}

/// Reads a line at a time, in memory no larger than the line.
#[derive(Debug)]
pub(super) struct Lines<R> {
    source: BufReader<R>,
    encoding: Option<Encoding>,
    /// Bytes taken from the source that belong to no line yet, the next one last.
    unread: Vec<u8>,
    bytes: Vec<u8>,
    after_cr: bool,
    /// The number of the last line read, counting from 1.
    pub(super) number: usize,
    /// How many bytes the lines so far took.
    pub(super) offset: u64,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Lines<R> {
        let (source, unread, bytes) = (BufReader::new(source), Vec::new(), Vec::new());
        Lines { source, encoding: None, unread, bytes, after_cr: false, number: 0, offset: 0 }
    }

    /// Replaces `line` with the next line, without its ending. Returns false at the end.
    pub(super) fn read(&mut self, line: &mut String) -> Result<bool, ReadError> {
        line.clear();
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.read_byte_order_mark().map_err(ReadError::Io)?,
        };
        self.bytes.clear();
        let number = self.number + 1;
        let error = |cause| Err(Token::new(number, 1, "").error(cause).into());
        loop {
            if encoding == Encoding::Bytes && self.unread.is_empty() {
                self.take_plain_bytes();
            }
            if self.bytes.len() > Game::MAX_BYTES {
                return error(Cause::GameTooLarge);
            }
            let unit = self.next_unit(encoding).map_err(ReadError::Io)?;
            let after_cr = core::mem::replace(&mut self.after_cr, unit == Some(0x0D));
            match unit {
                None if self.bytes.is_empty() => return Ok(false),
                Some(0x0A) if after_cr && self.bytes.is_empty() => {}
                None | Some(0x0A | 0x0D) => break,
                Some(0) => return error(Cause::NotText),
                Some(unit) if encoding == Encoding::Bytes => self.bytes.push(unit as u8),
                Some(unit) => self.bytes.extend(unit.to_le_bytes()),
            }
        }
        self.number = number;
        if encoding != Encoding::Bytes {
            let units = self.bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit));
            for c in char::decode_utf16(units) {
                let Ok(c) = c else { return error(Cause::NotText) };
                line.push(c);
            }
        } else if let Ok(text) = str::from_utf8(&self.bytes) {
            line.push_str(text);
        } else {
            line.extend(self.bytes.iter().map(|&byte| windows_1252(byte)));
        }
        Ok(true)
    }

    fn read_byte_order_mark(&mut self) -> io::Result<Encoding> {
        let mut start = Vec::new();
        self.source.by_ref().take(3).read_to_end(&mut start)?;
        let (encoding, rest) = match start[..] {
            [0xFF, 0xFE, ref rest @ ..] => (Encoding::Utf16Le, rest),
            [0xFE, 0xFF, ref rest @ ..] => (Encoding::Utf16Be, rest),
            [0xEF, 0xBB, 0xBF, ref rest @ ..] | ref rest => (Encoding::Bytes, rest),
        };
        self.unread.extend(rest.iter().rev());
        Ok(*self.encoding.insert(encoding))
    }

    /// Takes what is already buffered of the line, in bulk.
    fn take_plain_bytes(&mut self) {
        let buffered = self.source.buffer();
        let length = buffered.iter().take_while(|byte| !matches!(byte, 0 | b'\n' | b'\r')).count();
        self.bytes.extend_from_slice(&buffered[..length]);
        self.source.consume(length);
        self.offset += length as u64;
    }

    fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        let join = match encoding {
            Encoding::Bytes => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        // Half a unit is reported as a NUL, which is refused.
        Ok(Some(self.next_byte()?.map_or(0, |second| join([first, second]))))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let byte = match self.unread.pop() {
            Some(byte) => Some(byte),
            None => (&mut self.source).bytes().next().transpose()?,
        };
        self.offset += u64::from(byte.is_some());
        Ok(byte)
    }
}

fn windows_1252(byte: u8) -> char {
    let special =
        (0x80..0xA0).contains(&byte).then(|| WINDOWS_1252.chars().nth(byte as usize - 0x80));
    special.flatten().unwrap_or(byte.into())
}

/// Refuses input that is larger than a game may be, before anything is read.
pub(super) fn check_size(bytes: &[u8]) -> Result<(), crate::notation::NotationError> {
    match bytes.len() {
        0..=Game::MAX_BYTES => Ok(()),
        _ => Err(Token::new(1, 1, "").error(Cause::GameTooLarge)),
    }
}

/// The error of a read from memory, which has no stream to fail.
pub(super) fn from_memory(error: ReadError) -> crate::notation::NotationError {
    match error {
        ReadError::Notation(error) => error,
        ReadError::Io(_) => Token::new(1, 1, "").error(Cause::NotText),
    }
}
