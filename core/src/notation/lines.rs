//! The lines of a stream of bytes, each ended by `\n`.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use compact_str::CompactString;
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, WINDOWS_1252};

use super::{Cause, NotationError};
use crate::game::Game;

/// Stands for bytes that do not fit the file's encoding. A NUL in the file is no text either.
pub(super) const NOT_TEXT: char = '\0';

/// How far to look for the words that tell the encoding, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 4096;
/// The detector takes longer over a word than the reader over a turn, so it gets only a few.
const SAMPLE_WORDS: usize = 6;

#[derive(Debug)]
pub(super) struct Lines<R> {
    source: BufReader<R>,
    /// `None` while all has been ASCII.
    decoder: Option<Decoder>,
    /// What has been decoded, and how many of its bytes have been taken.
    text: String,
    taken: usize,
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to be skipped.
    is_cut: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Lines<R> {
        let (source, text) = (BufReader::new(source), String::new());
        Lines {
            source,
            decoder: None,
            text,
            taken: 0,
            after_cr: false,
            is_cut: false,
            has_ended: false,
        }
    }

    /// The line that starts `at` bytes after those that were taken. One that is longer than a game
    /// may be loses its end.
    pub(super) fn peek(&mut self, at: usize) -> io::Result<Option<&str>> {
        let (start, mut searched) = (self.taken + at, self.taken + at);
        loop {
            if let Some(end) = self.text[searched..].bytes().position(|it| it == b'\n') {
                return Ok(Some(&self.text[start..=searched + end]));
            }
            searched = self.text.len();
            if self.has_ended && searched == start {
                return Ok(None);
            } else if self.has_ended || searched - start > Game::MAX_BYTES {
                self.text.push('\n');
                self.is_cut = true;
            } else {
                self.read()?;
            }
        }
    }

    /// Takes so many bytes of the lines that have been peeked at.
    pub(super) fn take(&mut self, length: usize) -> CompactString {
        let text = CompactString::new(&self.text[self.taken..][..length]);
        self.taken += length;
        if self.taken > self.text.len() / 2 {
            self.text.drain(..core::mem::take(&mut self.taken));
        }
        self.checked(text)
    }

    fn checked(&self, mut text: CompactString) -> CompactString {
        if self.decoder.as_ref().is_some_and(|it| it.encoding() == WINDOWS_1252)
            && let Some((at, _)) = text.char_indices().find(|it| is_garbled(&text[it.0..]))
        {
            text.insert(at, NOT_TEXT);
        }
        text
    }

    /// Takes all the lines, of which none has been taken, but stops once they are larger than a game may be.
    #[cfg(feature = "json")]
    pub(super) fn all(&mut self) -> io::Result<CompactString> {
        while !self.has_ended && self.text.len() <= Game::MAX_BYTES + 1 {
            self.read()?;
        }
        let text = core::mem::take(&mut self.text);
        Ok(self.checked(text.into()))
    }

    fn read(&mut self) -> io::Result<()> {
        let mut bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?.to_vec(),
        };
        self.source.consume(bytes.len());
        self.has_ended = bytes.is_empty();
        if self.decoder.is_none() && !bytes.is_ascii() {
            let more = self.source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut bytes)?;
            let word_so_far = self.text.rsplit(char::is_whitespace).next().unwrap_or("");
            let sample = [word_so_far.as_bytes(), &bytes].concat();
            self.decoder = Some(encoding(&sample, more < SAMPLE_BYTES).new_decoder());
        }
        let text = decode(self.decoder.as_mut().unwrap_or(&mut UTF_8.new_decoder()), &bytes);
        let start = self.text.len();
        for part in text.split_inclusive('\r') {
            let part = part.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(part);
            self.after_cr = part.ends_with('\r');
            self.text.extend([part.trim_end_matches('\r'), if self.after_cr { "\n" } else { "" }]);
        }
        if self.is_cut {
            let end = self.text[start..].find('\n').map(|at| start + at + 1);
            self.text.drain(start..end.unwrap_or(self.text.len()));
            self.is_cut = end.is_none();
        }
        Ok(())
    }
}

/// The encoding of a Brazilian text with these bytes. Its decoder gives way to a byte-order mark.
fn encoding(bytes: &[u8], is_last: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split_inclusive(u8::is_ascii_whitespace).filter(|it| !it.is_ascii());
    words.take(SAMPLE_WORDS).for_each(|word| _ = detector.feed(word, false));
    detector.feed(&[], is_last);
    let guess = detector.guess(Some(b"br"), Utf8Detection::Allow);
    // A guess at any other encoding could garble the text. As UTF-8, such bytes are an error.
    if guess == WINDOWS_1252 { guess } else { UTF_8 }
}

/// The text of the next bytes of a stream. No bytes mean that it has ended.
fn decode(decoder: &mut Decoder, mut bytes: &[u8]) -> String {
    let (mut text, is_last) = (String::new(), bytes.is_empty());
    loop {
        text.reserve(bytes.len() + 4);
        let (result, read) =
            decoder.decode_to_string_without_replacement(bytes, &mut text, is_last);
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return text,
            DecoderResult::Malformed(..) => text.push(NOT_TEXT),
            DecoderResult::OutputFull => {}
        }
    }
}

/// Whether a text starts with another encoding read as Windows-1252, which any byte fits. `São` is
/// `SÃ£o` if it was UTF-8, `SÆo` if it came from MS-DOS and `S‹o` if from an old Mac.
fn is_garbled(text: &str) -> bool {
    let mut chars = text.chars();
    match (chars.next(), chars.next(), chars.next()) {
        (Some('Ã' | 'Â'), Some('\u{80}'..='º' | 'ƒ' | '‡' | '‰'), _)
        | (Some('â'), Some('€'), _) => true,
        (Some('a'..='z' | 'A'..='Z'), Some(c), Some('a'..='z')) => {
            "Æ‡ˆƒ¡¢‹›‚Ž\u{8d}\u{90}".contains(c)
        }
        _ => false,
    }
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
    let fits = bytes.len() <= Game::MAX_BYTES;
    if fits { Ok(()) } else { Err(NotationError::at("", ("", Cause::GameTooLarge))) }
}
