//! Tags and comments.

use std::ffi::c_char;

use crate::boundary::{answer, call, offer, read_text, write_text};
use crate::error::{Failure, failure, out_of_range};
use crate::game::{edit, view};
use crate::{XdsGame, XdsStatus};

fn no_such_tag() -> Failure {
    failure!(XDS_ERROR_NOT_FOUND, "no-such-tag",
        en: "The game has no tag of that name.",
        pt: "O jogo não tem etiqueta com esse nome.")
}

/// Sets a tag, such as "White" or "Event", to any text. A game has at most 1,000 tags, and 48 MiB
/// of tags and comments. "FEN", "First", "RollOff" and "Result" cannot be set, because they follow
/// from the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_set_tag(
    game: Option<&mut XdsGame>,
    name: *const c_char,
    value: *const c_char,
) -> XdsStatus {
    call(|| unsafe {
        Ok(edit(game)?.set_tag(read_text(name, "name")?, read_text(value, "value")?)?)
    })
}

/// Writes a tag's value, or returns XDS_ERROR_NOT_FOUND. Case does not matter in its name.
/// A value or a comment from a file can hold any character, even a NUL, so take its length from
/// `needed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_tag(
    game: Option<&XdsGame>,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        let value = view(game)?.tag(read_text(name, "name")?).ok_or_else(no_such_tag)?;
        write_text(buffer, capacity, needed, &value)
    })
}

/// Removes a tag, or returns XDS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_remove_tag(
    game: Option<&mut XdsGame>,
    name: *const c_char,
) -> XdsStatus {
    call(|| unsafe {
        edit(game)?.remove_tag(read_text(name, "name")?).map(drop).ok_or_else(no_such_tag)
    })
}

/// How many tags the game has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_tag_count(game: Option<&XdsGame>, out: *mut usize) -> XdsStatus {
    unsafe { answer(out, || Ok(view(game)?.tags().len())) }
}

/// Writes the name of a tag, counting from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_tag_name(
    game: Option<&XdsGame>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| {
        let (name, _) =
            view(game)?.tags().nth(index).ok_or_else(|| out_of_range("index", index))?;
        unsafe { write_text(buffer, capacity, needed, &name) }
    })
}

/// Adds a comment after the last step. Undoing that step removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_add_comment(
    game: Option<&mut XdsGame>,
    text: *const c_char,
) -> XdsStatus {
    call(|| Ok(edit(game)?.add_comment(unsafe { read_text(text, "text")? })?))
}

/// How many comments the game has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_comment_count(
    game: Option<&XdsGame>,
    out: *mut usize,
) -> XdsStatus {
    unsafe { answer(out, || Ok(view(game)?.comments().len())) }
}

/// Writes a comment, counting from 0. `after`, which may be NULL, gets how many steps precede it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_game_comment(
    game: Option<&XdsGame>,
    index: usize,
    after: *mut usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        let comment =
            view(game)?.comments().get(index).ok_or_else(|| out_of_range("index", index))?;
        write_text(buffer, capacity, needed, &comment.text)?;
        offer(after, comment.after);
        Ok(())
    })
}
