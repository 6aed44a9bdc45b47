//! Score sheets and files of many games, and where a text is wrong.

use std::ffi::{c_char, c_void};
use std::io::{self, Read};

use xadrez_sorte::{GameReader, ReadError};
use xadrez_sorte_export::export;

use crate::action::{XDS_PASS, XdsAction};
use crate::boundary::{free, given};
use crate::failure::{LAST, Result, failure};
use crate::game::XdsGame;

/// Puts up to `capacity` bytes in `buffer` and returns how many: 0 at the end, or a negative
/// number on failure, which is also how to cancel a long read. It must not call the reader.
pub type XdsReadFn =
    Option<unsafe extern "C" fn(user: *mut c_void, buffer: *mut c_void, capacity: usize) -> isize>;

/// Opens any file of games: records, score sheets or a JSON game. It reads one game at a time, so
/// its memory does not grow with the number of games.
#[derive(Debug)]
pub struct XdsReader(GameReader<Source>);

#[derive(Debug)]
struct Source {
    read: unsafe extern "C" fn(*mut c_void, *mut c_void, usize) -> isize,
    user: *mut c_void,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let answer = unsafe { (self.read)(self.user, buffer.as_mut_ptr().cast(), buffer.len()) };
        let length = usize::try_from(answer).ok().filter(|&length| length <= buffer.len());
        length.ok_or_else(|| io::Error::other(answer.to_string()))
    }
}

/// A reader of the bytes that `read` gives. It keeps `read` and `user` until it is freed.
#[export]
fn xds_reader_new(read: XdsReadFn, user: *mut c_void) -> Result<Box<XdsReader>> {
    Ok(Box::new(XdsReader(GameReader::new(Source { read: given(read, "read")?, user }))))
}

/// Reads the next game, whose further dice come from `seed`. At the end it puts NULL in `*out`.
/// Unlike other calls it moves on when it fails: to the game after a bad one, or to the end if
/// the callback failed.
#[export]
fn xds_reader_next(reader: Option<&mut XdsReader>, seed: u64) -> Result<Option<Box<XdsGame>>> {
    match given(reader, "reader")?.0.next() {
        None => Ok(None),
        Some(Ok(game)) => Ok(Some(XdsGame::new(game.with_seed(seed)))),
        Some(Err(ReadError::Notation(error))) => Err(error.into()),
        Some(Err(ReadError::Io(answer))) => Err(failure!(Read, "read-failed",
            en: "The file cannot be read: `read` returned {answer}.",
            pt: "Não foi possível ler o arquivo: `read` devolveu {answer}.")),
    }
}

/// After xds_reader_next() has refused a game, a copy of that game as far as it was read: its tags,
/// and its steps and comments before the mistake. At any other time it puts NULL in `*out`.
#[export]
fn xds_reader_partial_game(reader: Option<&XdsReader>, seed: u64) -> Result<Option<Box<XdsGame>>> {
    let game = given(reader, "reader")?.0.partial_game();
    Ok(game.map(|game| XdsGame::new(game.clone().with_seed(seed))))
}

/// Frees a reader. The games that it gave stay yours. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_reader_free(reader: *mut XdsReader) {
    unsafe { free(reader) }
}

/// The piece of text at fault in the last error, as it was typed; "" if it was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_token() -> *const c_char {
    LAST.with_borrow(|last| last.token.as_ptr().cast())
}

/// The line of that token, from 1; 0 if the error was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_line() -> usize {
    LAST.with_borrow(|last| last.line)
}

/// The column of that token in characters, from 1; 0 if the error was not about a text.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_column() -> usize {
    LAST.with_borrow(|last| last.column)
}

/// In a record or a score sheet, the number of the turn at fault; otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_turn() -> u32 {
    LAST.with_borrow(|last| last.turn)
}

/// In a score sheet that is a table, the heading of the column at fault; otherwise "".
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_heading() -> *const c_char {
    LAST.with_borrow(|last| last.heading.as_ptr().cast())
}

/// When an action on a score sheet cannot be played, this gives the legal actions that are most
/// like what was written, from index 0 on. Past the last, and after other errors, it gives
/// XDS_PASS.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_nearest(index: usize) -> XdsAction {
    LAST.with_borrow(|last| last.nearest.get(index).map_or(XDS_PASS, |it| it.number()))
}
