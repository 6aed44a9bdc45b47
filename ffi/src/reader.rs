//! A file of many games, read through a callback.

use std::ffi::c_void;
use std::io::{self, Read};

use xadrez_sorte::{Game, GameReader, ReadError};

use crate::boundary::{answer, create, free, given};
use crate::error::failure;
use crate::{XdsGame, XdsStatus};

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

fn handle(game: Game, seed: u64) -> *mut XdsGame {
    Box::into_raw(Box::new(XdsGame(game.with_seed(seed))))
}

/// A reader of the bytes that `read` gives. It keeps `read` and `user` until it is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_reader_new(
    read: XdsReadFn,
    user: *mut c_void,
    out: *mut *mut XdsReader,
) -> XdsStatus {
    let source = || given(read, "read").map(|read| Source { read, user });
    unsafe { create(out, || source().map(GameReader::new).map(XdsReader)) }
}

/// Reads the next game, whose further dice come from `seed`. At the end it puts NULL in `*out`.
/// Unlike other calls it moves on when it fails: to the game after a bad one, or to the end if
/// the callback failed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_reader_next(
    reader: Option<&mut XdsReader>,
    seed: u64,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    let next = || match given(reader, "reader")?.0.next() {
        None => Ok(std::ptr::null_mut()),
        Some(Ok(game)) => Ok(handle(game, seed)),
        Some(Err(ReadError::Notation(error))) => Err(error.into()),
        Some(Err(ReadError::Io(answer))) => Err(failure!(XDS_ERROR_READ, "read-failed",
            en: "The file cannot be read: `read` returned {answer}.",
            pt: "Não foi possível ler o arquivo: `read` devolveu {answer}.")),
    };
    unsafe { answer(out, next) }
}

/// After xds_reader_next() has refused a game, a copy of that game as far as it was read: its tags,
/// and its steps and comments before the mistake. At any other time it puts NULL in `*out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_reader_partial_game(
    reader: Option<&XdsReader>,
    seed: u64,
    out: *mut *mut XdsGame,
) -> XdsStatus {
    let copy = || {
        let game = given(reader, "reader")?.0.partial_game();
        Ok(game.map_or(std::ptr::null_mut(), |game| handle(game.clone(), seed)))
    };
    unsafe { answer(out, copy) }
}

/// Frees a reader. The games that it gave stay yours. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_reader_free(reader: *mut XdsReader) {
    unsafe { free(reader) }
}
