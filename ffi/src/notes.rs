//! Tags and comments.

use std::ffi::c_char;
use std::fmt::Display;

use xadrez_sorte::Game;
use xadrez_sorte_export::export;

use crate::boundary::{offer, write_text};
use crate::failure::{Failure, Result, failure, out_of_range};

fn no_such_tag() -> Failure {
    failure!(NotFound, "no-such-tag",
        en: "The game has no tag of that name.",
        pt: "O jogo não tem etiqueta com esse nome.")
}

/// Sets a tag, such as "White" or "Event", to any text. A game has at most 1,000 tags, and 48 MiB
/// of tags and comments. "FEN", "First", "RollOff" and "Result" cannot be set, because they follow
/// from the game.
#[export]
fn xds_game_set_tag(game: &mut Game, name: &str, value: &str) -> Result {
    Ok(game.set_tag(name, value)?)
}

/// Writes a tag's value, or returns XDS_ERROR_NOT_FOUND. Case does not matter in its name.
/// A value or a comment from a file can hold any character, even a NUL, so take its length from
/// `needed`.
#[export]
fn xds_game_tag(game: &Game, name: &str) -> Result<impl Display> {
    game.tag(name).ok_or_else(no_such_tag)
}

/// Removes a tag, or returns XDS_ERROR_NOT_FOUND.
#[export]
fn xds_game_remove_tag(game: &mut Game, name: &str) -> Result {
    game.remove_tag(name).map(drop).ok_or_else(no_such_tag)
}

/// How many tags the game has.
#[export]
fn xds_game_tag_count(game: &Game) -> usize {
    game.tags().len()
}

/// Writes the name of a tag, counting from 0.
#[export]
fn xds_game_tag_name(game: &Game, index: usize) -> Result<impl Display> {
    game.tags().nth(index).map(|(name, _)| name).ok_or_else(|| out_of_range("index", index))
}

/// Adds a comment after the last step. Undoing that step removes it.
#[export]
fn xds_game_add_comment(game: &mut Game, text: &str) -> Result {
    Ok(game.add_comment(text)?)
}

/// How many comments the game has.
#[export]
fn xds_game_comment_count(game: &Game) -> usize {
    game.comments().len()
}

/// Writes a comment, counting from 0. `after`, which may be NULL, gets how many steps precede it.
#[export]
unsafe fn xds_game_comment(
    game: &Game,
    index: usize,
    after: *mut usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Result {
    let comment = game.comments().get(index).ok_or_else(|| out_of_range("index", index))?;
    unsafe {
        write_text(buffer, capacity, needed, &comment.text).map(|()| offer(after, comment.after))
    }
}
