use super::xml::{self, FAINT_INK, INK, escape, put};
use super::{Picture, drawings};
use crate::board::{Color, Square, Tray};

const SQUARE: u32 = 60;
const MARGIN: u32 = 28;
const BOARD_TOP: u32 = 76;
const BOARD: u32 = 8 * SQUARE;
const WIDTH: u32 = BOARD + 2 * MARGIN;
const BOTTOM_SIDE: u32 = BOARD_TOP + BOARD + 24;
const FOOTER: u32 = BOTTOM_SIDE + 72;
const HEIGHT: u32 = FOOTER + 58;

const LEGAL: &str = "#1d7a4c";
const DANGER: &str = "#d6281e";

impl Picture {
    /// The picture as SVG, ready for a file or for a web page.
    ///
    /// Each square is a `<rect>` with `data-square="e4"`, for a page that wants clicks.
    pub fn svg(&self) -> String {
        let mut svg = xml::open((WIDTH, HEIGHT), self.size, &self.caption(), &self.description());
        let out = &mut svg;
        self.draw_side(out, !self.bottom, 8);
        self.draw_squares(out);
        out.push_str("<g pointer-events=\"none\">");
        let danger = self.danger_map();
        for (square, x, y) in self.squares() {
            self.draw_contents(out, square, danger[square.index()], x, y);
        }
        out.push_str("</g>");
        self.draw_side(out, self.bottom, BOTTOM_SIDE);
        self.draw_footer(out);
        svg + "</svg>"
    }

    fn squares(&self) -> impl Iterator<Item = (Square, u32, u32)> {
        (0..64_u8).map(|cell| {
            let (column, row) = (cell % 8, cell / 8);
            let x = MARGIN + SQUARE * u32::from(column);
            (self.square_at(column, row), x, BOARD_TOP + SQUARE * u32::from(row))
        })
    }

    fn draw_squares(&self, out: &mut String) {
        put!(out, "<rect x=\"{MARGIN}\" y=\"{BOARD_TOP}\" width=\"{BOARD}\" height=\"{BOARD}\" ");
        put!(
            out,
            "stroke=\"{INK}\" stroke-width=\"4\" rx=\"1\"/><g shape-rendering=\"crispEdges\">"
        );
        for (square, x, y) in self.squares() {
            let fill = match (self.selected == Some(square), self.was_just_used(square)) {
                (true, _) => ["#7fb58a", "#a9d6ab"],
                (false, true) => ["#dcb94f", "#f5e08a"],
                (false, false) => ["#c39a6b", "#f2e2c2"],
            }[usize::from(square.is_light())];
            put!(out, "<rect data-square=\"{square}\" x=\"{x}\" y=\"{y}\" ");
            put!(out, "width=\"{SQUARE}\" height=\"{SQUARE}\" fill=\"{fill}\"/>");
        }
        put!(out, "</g><g font-size=\"15\" text-anchor=\"middle\" fill=\"{FAINT_INK}\">");
        for (index, along) in (0..8).zip((SQUARE / 2..).step_by(SQUARE as usize)) {
            let square = self.square_at(index, index);
            let (file, rank) = (char::from(b'a' + square.file()), square.rank() + 1);
            put!(out, "<text x=\"{}\" y=\"{}\">{file}</text>", MARGIN + along, BOTTOM_SIDE - 5);
            put!(out, "<text x=\"13\" y=\"{}\">{rank}</text>", BOARD_TOP + along + 5);
        }
        out.push_str("</g>");
    }

    fn draw_contents(&self, out: &mut String, square: Square, danger: u8, x: u32, y: u32) {
        let piece = self.position.piece_at(square);
        let centre = format!("cx=\"{}\" cy=\"{}\"", x + SQUARE / 2, y + SQUARE / 2);
        if danger > 0 {
            let opacity = 0.08 + 0.6 * f64::from(danger.min(24)) / 24.0;
            put!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"{SQUARE}\" height=\"{SQUARE}\" ");
            put!(out, "fill=\"{DANGER}\" opacity=\"{opacity:.2}\"/>");
        }
        if self.marked_actions().any(|action| action.origin() == Some(square)) {
            put!(out, "<circle {centre} r=\"27\" fill=\"#5fd08f\" opacity=\"0.55\"/>");
        }
        if let Some(piece) = piece {
            drawings::piece(out, piece, x, y, SQUARE);
        }
        match (self.is_target(square), piece) {
            (true, Some(_)) => {
                put!(out, "<circle {centre} r=\"27\" fill=\"none\" stroke=\"{LEGAL}\" ");
                put!(out, "stroke-width=\"4.5\" stroke-dasharray=\"14 7.2\"/>");
            }
            (true, None) => {
                put!(out, "<circle {centre} r=\"9\" fill=\"{LEGAL}\" opacity=\"0.8\"/>")
            }
            (false, _) => {}
        }
        if danger > 0 {
            let (x, y) = (x + SQUARE - 11, y + 11);
            let ink = if piece.is_some() { "#fff" } else { "#5a0f0a" };
            if piece.is_some() {
                put!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"10\" fill=\"#a8170f\"/>");
            }
            put!(out, "<text x=\"{x}\" y=\"{}\" font-size=\"12\" font-weight=\"bold\" ", y + 4);
            put!(out, "text-anchor=\"middle\" fill=\"{ink}\">{danger}</text>");
        }
    }

    /// As on a real table, captures lie on the left and the reserve on the right.
    fn draw_side(&self, out: &mut String, color: Color, top: u32) {
        const TRAY: u32 = 232;
        let (right, baseline) = (MARGIN + BOARD, top + 18);
        let [captured, reserve] =
            self.language.pick(["captured", "reserve"], ["capturou", "reserva"]);
        put!(out, "<g font-size=\"12\" fill=\"{FAINT_INK}\">");
        put!(out, "<text x=\"{MARGIN}\" y=\"{baseline}\">{captured}</text>");
        put!(out, "<text x=\"{right}\" y=\"{baseline}\" text-anchor=\"end\">{reserve}</text></g>");

        let is_to_act = self.outcome.is_none() && self.position.turn() == color;
        let name = self.label(color, 26);
        let (weight, ink) = if is_to_act { ("bold", LEGAL) } else { ("normal", INK) };
        let font_size = if name.chars().count() > 18 { 13 } else { 17 };
        put!(out, "<text x=\"{}\" y=\"{baseline}\" font-size=\"{font_size}\" ", WIDTH / 2);
        put!(out, "text-anchor=\"middle\" font-weight=\"{weight}\" fill=\"{ink}\">");
        put!(out, "{}</text>", escape(&name));

        let mut tray = |tray: Tray, color: Color, left: u32| {
            let y = top + 24;
            put!(out, "<rect x=\"{left}\" y=\"{y}\" width=\"{TRAY}\" height=\"36\" rx=\"8\" ");
            put!(out, "fill=\"#eadcc3\"/>");
            let pitch = ((TRAY - 38) / (tray.len() as u32).saturating_sub(1).max(1)).min(27);
            for (role, index) in tray.iter().zip(0..) {
                drawings::piece(out, role.of(color), left + 3 + pitch * index, y + 2, 32);
            }
        };
        tray(self.position.captured(!color), !color, MARGIN);
        tray(self.position.reserve(color), color, right - TRAY);
    }

    fn draw_footer(&self, out: &mut String) {
        let mut left = MARGIN;
        if let Some(roll) = self.roll {
            // Dice that have been played fade, so that they are not taken for the next throw.
            let opacity = if self.position.needs_roll() { "0.4" } else { "1" };
            put!(out, "<g opacity=\"{opacity}\">");
            for face in roll.dice().map_or(vec![0], Vec::from) {
                drawings::die(out, face, left, FOOTER + 4);
                left += 48;
            }
            if roll.dice().is_none() {
                put!(out, "<text x=\"{}\" y=\"{}\" font-size=\"22\" ", MARGIN + 20, FOOTER + 32);
                put!(out, "font-weight=\"bold\" text-anchor=\"middle\">{roll}</text>");
            }
            out.push_str("</g>");
            left += 6;
        }
        let lines = wrap(&self.caption(), (MARGIN + BOARD - left) as usize * 2 / 17);
        for (line, y) in lines.iter().zip((FOOTER + 39 - 10 * lines.len() as u32..).step_by(20)) {
            put!(out, "<text x=\"{left}\" y=\"{y}\" font-size=\"16\">{}</text>", escape(line));
        }
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
