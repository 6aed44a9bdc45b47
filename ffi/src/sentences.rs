//! Words for a player to read.

use std::fmt::{self, Display, Formatter};

use xadrez_sorte::{
    Color, Event, Game, Language, Localize, Outcome, Picture, Position, Role, Sum, TextStyle,
};
use xadrez_sorte_export::export;

use crate::failure::Result;
use crate::numbered::{Checked, Maybe, XDS_NONE};
use crate::values::{XdsColor, XdsPiece, XdsRole};

/// A value in words, without allocating.
struct Described<T>(T, Language);

impl<T: Localize> Display for Described<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.write_in(f, self.1)
    }
}

/// Writes what the side to act must do: "White to move with 7: two squares sideways."
#[export]
fn xds_position_describe(position: Position, language: Language) -> impl Display {
    Described(position, language)
}

/// Writes an event as one sentence: "The white rook moves from a1 to a4."
#[export]
fn xds_event_describe(event: Event, language: Language) -> impl Display {
    Described(event, language)
}

/// Writes how a game ended: "White wins: the black king was captured."
#[export]
fn xds_outcome_describe(outcome: Outcome, language: Language) -> impl Display {
    Described(outcome, language)
}

/// Writes "White throws 6+3 and Black throws 2+2. White starts.", or "" if there was no roll-off.
#[export]
fn xds_game_describe_roll_off(game: &Game, language: Language) -> String {
    game.roll_off().map(|roll_off| roll_off.describe(language).to_string()).unwrap_or_default()
}

/// Writes "white rook", or "rook" with XDS_NO_COLOR, or "White" with XDS_NO_ROLE.
#[export]
fn xds_piece_describe(
    color: Maybe<XdsColor>,
    role: Maybe<XdsRole>,
    language: Language,
) -> Result<String> {
    Ok(match (color, role) {
        (XDS_NONE, _) => Role::checked(role)?.describe(language).to_string(),
        (_, XDS_NONE) => Color::checked(color)?.describe(language).to_string(),
        _ => XdsPiece { color, role }.checked()?.describe(language).to_string(),
    })
}

/// Writes what a sum allows in a throw to move: "two squares sideways".
#[export]
fn xds_sum_describe(sum: Sum, language: Language) -> impl Display {
    Described(sum.movement(), language)
}

/// Writes the code of a sum in a throw to move, from "R1" to "JL".
#[export]
fn xds_sum_code(sum: Sum) -> impl Display {
    sum.movement()
}

/// Draws the board in letters, for a terminal, with the side `bottom` nearest.
#[export]
fn xds_position_text(position: Position, bottom: Color, language: Language) -> String {
    Picture::new(&position).bottom(bottom).language(language).text(TextStyle::Ascii)
}
