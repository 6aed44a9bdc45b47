//! The pieces, the dice and arrows, drawn with paths alone so that they need no font.

use super::xml::{self, INK, put};
use crate::board::{Color, Piece, Role};
use crate::dice::DiceError;

/// The base that every piece stands on. Like the other shapes, it is drawn in a box of 60 by 60.
const STAND: &str = "M17 46h26q3 0 3 3v4H14v-4q0-3 3-3z";

/// A role's filled shapes, back to front, and the lines drawn over them.
fn shapes(role: Role) -> (&'static [&'static str], &'static str) {
    match role {
        Role::Pawn => (
            &[
                "M26 31h8q0 9 7 15H19q7-6 7-15z",
                "M30 13a7.5 7.5 0 1 0 .01 0z",
                "M24 27h12a2.2 2.2 0 0 1 0 4.4H24a2.2 2.2 0 0 1 0-4.4z",
            ],
            "",
        ),
        Role::Knight => (
            &[
                "M19 46q0-7 6-11 4-3 4-7-3 2-7 2.5l-3 3q-3 2-5.5-.5t-.5-5.5l6-9q2-3 5-4l1-7 5 5q17 2 14 33.5z",
            ],
            "M23.5 20.5l.5-.8M15.8 29.5l.3-.4M33 18q7 6 6.5 22",
        ),
        Role::Bishop => (
            &[
                "M26 38h8q1 5 6 8H20q5-3 6-8z",
                "M30 12q11 8 10 17-.5 5-5 7H25q-4.5-2-5-7-1-9 10-17z",
                "M30 6a3.2 3.2 0 1 0 .01 0z",
                "M23 35h14a2.2 2.2 0 0 1 0 4.4H23a2.2 2.2 0 0 1 0-4.4z",
            ],
            "M34.5 19.5l-5 8",
        ),
        Role::Rook => (
            &["M22 23h16l2.5 23h-21z", "M17 10h6v5h4v-5h6v5h4v-5h6v10l-4 4H21l-4-4z"],
            "M24.5 40.5h11",
        ),
        Role::Queen => (
            &[
                "M19 46L10 19l9.5 11 .5-17 6.5 15L30 10l3.5 18L40 13l.5 17L50 19l-9 27z",
                "M10 15a2.8 2.8 0 1 0 .01 0zM20 9a2.8 2.8 0 1 0 .01 0zM30 5.5a2.8 2.8 0 1 0 .01 0z\
                 M40 9a2.8 2.8 0 1 0 .01 0zM50 15a2.8 2.8 0 1 0 .01 0z",
            ],
            "M21 40q9-3 18 0",
        ),
        Role::King => (
            &[
                "M28 4h4v4h4v4h-4v8h-4v-8h-4V8h4z",
                "M20 46q0-5-4-9-7-7-3-13 5-6 13 0h8q8-6 13 0 4 6-3 13-4 4-4 9z",
                "M30 35q-7-10-4.5-15 1.5-2.5 4.5-2.5t4.5 2.5Q37 25 30 35z",
            ],
            "M22.5 40.5q7.5-2.5 15 0",
        ),
    }
}

/// Draws a piece in the box of side `size` whose top left is at `x`, `y`.
pub(super) fn piece(out: &mut String, piece: Piece, x: u32, y: u32, size: u32) {
    let (fill, outline, lines) = match piece.color {
        Color::White => ("#fffdf7", "#2b211a", "#2b211a"),
        Color::Black => ("#3d3733", "#120e0b", "#e9dfcf"),
    };
    let (filled, drawn) = shapes(piece.role);
    let scale = f64::from(size) / 60.0;
    put!(out, "<g transform=\"translate({x} {y}) scale({scale:.3})\" fill=\"{fill}\" ");
    put!(out, "stroke=\"{outline}\" stroke-width=\"2\" stroke-linejoin=\"round\" ");
    put!(out, "stroke-linecap=\"round\">");
    for path in filled.iter().chain([&STAND]) {
        put!(out, "<path d=\"{path}\"/>");
    }
    if !drawn.is_empty() {
        put!(out, "<path d=\"{drawn}\" fill=\"none\" stroke=\"{lines}\"/>");
    }
    out.push_str("</g>");
}

/// Draws a die 40 units wide, blank if `face` is 0.
pub(super) fn die(out: &mut String, face: u8, x: u32, y: u32) {
    // Bit 3 × row + column is a pip.
    const PIPS: [u16; 7] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
    put!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"40\" height=\"40\" rx=\"8\" fill=\"#fff\" ");
    put!(out, "stroke=\"{INK}\" stroke-width=\"2\"/>");
    for pip in (0..9).filter(|pip| PIPS[usize::from(face)] >> pip & 1 != 0) {
        let (x, y) = (x + 10 + 10 * (pip % 3), y + 10 + 10 * (pip / 3));
        put!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"3.6\"/>");
    }
}

/// Draws an arrow between two points, or a ring if they are the same.
pub(super) fn arrow(out: &mut String, from: [f64; 2], to: [f64; 2], paint: &str, is_dashed: bool) {
    const HEAD: f64 = 24.0;
    let ([x, y], [across, down]) = (from, [to[0] - from[0], to[1] - from[1]]);
    let length = (across * across + down * down).sqrt();
    let dashes = if is_dashed { " stroke-dasharray=\"11 6\"" } else { "" };
    put!(out, "<g opacity=\"0.85\" stroke=\"{paint}\" fill=\"{paint}\" transform=\"");
    if length == 0.0 {
        put!(
            out,
            "translate({x} {y})\"><circle r=\"25\" fill=\"none\" stroke-width=\"6\"{dashes}/></g>"
        );
        return;
    }
    let (cos, sin, neck) = (across / length, down / length, length - HEAD - 4.0);
    put!(out, "matrix({cos:.3} {sin:.3} {:.3} {cos:.3} {x} {y})\">", -sin);
    put!(out, "<path d=\"M{neck:.1} 0H12\" stroke-width=\"10\"{dashes}/>");
    put!(out, "<path d=\"M{neck:.1} -15l{HEAD} 15l-{HEAD} 15z\"/></g>");
}

impl Piece {
    /// The piece alone, 60 pixels square on a clear ground, as for a sprite.
    pub fn svg(self) -> String {
        sprite(60, |out| piece(out, self, 0, 0, 60))
    }
}

/// A die alone, 44 pixels square on a clear ground. It shows a face from 1 to 6, or none for 0.
pub fn die_svg(face: u8) -> Result<String, DiceError> {
    match face {
        0..=6 => Ok(sprite(44, |out| die(out, face, 2, 2))),
        _ => Err(DiceError::NoSuchDie(face.into())),
    }
}

fn sprite(side: u32, draw: impl FnOnce(&mut String)) -> String {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" \
         width=\"{side}\" height=\"{side}\" fill=\"{INK}\">"
    );
    draw(&mut svg);
    xml::close(svg)
}
