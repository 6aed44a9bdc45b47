//! Puzzles, from a seed or from a player's own game.

use std::ffi::c_char;

use xadrez_sorte::{Color, Game, Grade, Language, Localize, Position, Puzzle, Puzzles, Theme};
use xadrez_sorte_export::export;

use crate::action::{XDS_PASS, XdsAction};
use crate::boundary::read_text;
use crate::failure::{Failure, Result, failure};
use crate::numbered::{Checked, Maybe, Numbered, XDS_NONE, numbered};
use crate::position::XdsPosition;

numbered! { XdsTheme = Theme as "XDS_THEME_" { Win, Capture, Escape, Promote, Fork } checked "theme" }
numbered! { XdsGrade = Grade as "XDS_GRADE_" { Easy, Hard } checked "grade" }

/// Room for a puzzle's answers.
pub const XDS_MAX_ANSWERS: usize = 3;
const _: () = assert!(XDS_MAX_ANSWERS == Puzzle::MAX_ANSWERS);

/// A position in which one move is clearly best, or a few that are equally good.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPuzzle {
    pub position: XdsPosition,
    pub theme: XdsTheme,
    pub grade: XdsGrade,
    pub answers: [XdsAction; XDS_MAX_ANSWERS],
    /// How many of `answers` count.
    pub answer_count: usize,
}

fn plain(puzzle: Puzzle) -> XdsPuzzle {
    XdsPuzzle {
        position: XdsPosition::new(&puzzle.position),
        theme: puzzle.theme.number(),
        grade: puzzle.grade.number(),
        answers: std::array::from_fn(|at| {
            puzzle.answers.get(at).map_or(XDS_PASS, |it| it.number())
        }),
        answer_count: puzzle.answers.len(),
    }
}

fn no_puzzle() -> Failure {
    failure!(NotFound, "no-puzzle", en: "There is no such puzzle.", pt: "Não há um problema assim.")
}

/// The puzzle with this `number` of a seed's, which have no end. `theme` and `grade` may be missing.
/// `start` is NULL, or the start of the games that it comes from, as position text or a name. It
/// returns XDS_ERROR_NOT_FOUND if 10,000 games from that start have no such puzzle.
#[export]
unsafe fn xds_puzzle_from_seed(
    seed: u64,
    number: u64,
    theme: Maybe<XdsTheme>,
    grade: Maybe<XdsGrade>,
    start: *const c_char,
) -> Result<XdsPuzzle> {
    let theme = (theme != XDS_NONE).then(|| Theme::checked(theme)).transpose()?;
    let grade = (grade != XDS_NONE).then(|| Grade::checked(grade)).transpose()?;
    let mut source = Puzzles::new().theme(theme).grade(grade);
    if !start.is_null() {
        source = source.start(unsafe { read_text(start, "start")? }.parse()?)?;
    }
    source.numbered(seed, number).map(plain).ok_or_else(no_puzzle)
}

/// Lists the chances that a side missed in a game, in the order of the turns.
#[export]
fn xds_game_puzzles(game: &Game, color: Color) -> impl ExactSizeIterator<Item = XdsPuzzle> {
    Vec::from_iter(Puzzles::new().missed(game, color).map(plain)).into_iter()
}

/// Writes the question of the puzzle with this position. Like the two calls below, it returns
/// XDS_ERROR_NOT_FOUND if the position is no puzzle.
#[export]
fn xds_puzzle_describe(position: Position, language: Language) -> Result<String> {
    Ok(Puzzle::new(&position).ok_or_else(no_puzzle)?.describe(language).to_string())
}

/// Writes its answers, and why they are right.
#[export]
fn xds_puzzle_solution(position: Position, language: Language) -> Result<String> {
    Ok(Puzzle::new(&position).ok_or_else(no_puzzle)?.solution(language))
}

/// Draws it as SVG, with its question and no answer.
#[export]
fn xds_puzzle_svg(position: Position, language: Language) -> Result<String> {
    Ok(Puzzle::new(&position).ok_or_else(no_puzzle)?.picture(language).svg())
}
