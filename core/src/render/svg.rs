use super::xml::{self, FAINT_INK, INK, escape, put};
use super::{Ink, Picture, drawings};
use crate::board::{Color, Piece, Square};
use crate::rules::{Action, Phase};

const SQUARE: u32 = 60;
const MARGIN: u32 = 28;
const BOARD: u32 = 8 * SQUARE;
const WIDTH: u32 = BOARD + 2 * MARGIN;
/// The height of a side's name and trays.
const SIDE: u32 = 64;
const LINE: u32 = 20;

const LEGAL: &str = "#1d7a4c";
const DANGER: &str = "#d6281e";
const AT_STAKE: &str = "#8f120b";

impl Ink {
    fn paint(self) -> &'static str {
        ["#12803f", "#c81e14", "#1558d6", "#e09b00"][self as usize]
    }
}

impl Picture {
    /// The picture as SVG, ready for a file or for a web page.
    ///
    /// Each square is a `<rect>` with `data-square="e4"`, for a page that wants clicks.
    pub fn svg(&self) -> String {
        let out = &mut String::new();
        self.draw_squares(out);
        out.push_str("<g pointer-events=\"none\">");
        let (actions, danger) = (self.marked_actions(), self.danger_map());
        self.draw_contents(out, &actions, &danger);
        self.arrows.iter().for_each(|&(from, to, ink)| self.draw_arrow(out, from, to, ink));
        for (square, x, y) in self.squares().filter(|it| danger[it.0.index()] > 0) {
            let throws = danger[square.index()].to_string();
            badge(out, &throws, self.is_at_stake(square, &actions), x + SQUARE - 13, y + 13);
        }
        out.push_str("</g>");
        let mut bottom = self.top() + BOARD + 24;
        if !self.board_only {
            self.draw_side(out, !self.bottom, 8);
            self.draw_side(out, self.bottom, bottom);
            bottom += SIDE;
        }
        if let Some(legend) = self.legend() {
            badge(out, "6", true, MARGIN + 12, bottom + 15);
            put!(
                out,
                "<text x=\"{}\" y=\"{}\" font-size=\"15\">{legend}</text>",
                MARGIN + 30,
                bottom + 20
            );
            bottom += 28;
        }
        for line in self.danger_notes().iter().flat_map(|note| wrap(note, 62)) {
            put!(out, "<text x=\"{MARGIN}\" y=\"{}\" font-size=\"15\" ", bottom + 19);
            put!(out, "fill=\"{AT_STAKE}\">{line}</text>");
            bottom += LINE;
        }
        let height = self.draw_footer(out, bottom) + 4;
        let (caption, description) = (self.caption_text(), self.description());
        let title = if caption.is_empty() { &description } else { &caption };
        xml::close(xml::open((WIDTH, height), self.size, title, &description) + out)
    }

    fn top(&self) -> u32 {
        if self.board_only { 16 } else { SIDE + 12 }
    }

    fn squares(&self) -> impl Iterator<Item = (Square, u32, u32)> {
        (0..64_u8).map(|cell| {
            let (column, row) = (cell % 8, cell / 8);
            let x = MARGIN + SQUARE * u32::from(column);
            (self.square_at(column, row), x, self.top() + SQUARE * u32::from(row))
        })
    }

    fn draw_squares(&self, out: &mut String) {
        let top = self.top();
        put!(out, "<rect x=\"{MARGIN}\" y=\"{top}\" width=\"{BOARD}\" height=\"{BOARD}\" ");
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
            put!(out, "<text x=\"{}\" y=\"{}\">{file}</text>", MARGIN + along, top + BOARD + 19);
            put!(out, "<text x=\"13\" y=\"{}\">{rank}</text>", top + along + 5);
        }
        out.push_str("</g>");
    }

    fn draw_contents(&self, out: &mut String, actions: &[Action], danger: &[u8; 64]) {
        for (square, x, y) in self.squares() {
            let piece = self.setup.piece_at(square);
            let centre = format!("cx=\"{}\" cy=\"{}\"", x + SQUARE / 2, y + SQUARE / 2);
            if danger[square.index()] > 0 {
                let opacity = 0.06 + 0.5 * f64::from(danger[square.index()].min(24)) / 24.0;
                put!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"{SQUARE}\" height=\"{SQUARE}\" ");
                put!(out, "fill=\"{DANGER}\" opacity=\"{opacity:.2}\"/>");
            }
            if let Some(paint) = self.mark_on(square).map(Ink::paint) {
                put!(
                    out,
                    "<rect x=\"{}\" y=\"{}\" width=\"54\" height=\"54\" rx=\"6\" ",
                    x + 3,
                    y + 3
                );
                put!(
                    out,
                    "fill=\"{paint}\" fill-opacity=\"0.2\" stroke=\"{paint}\" stroke-width=\"5\"/>"
                );
            }
            if actions.iter().any(|action| action.origin() == Some(square)) {
                put!(out, "<circle {centre} r=\"27\" fill=\"#5fd08f\" opacity=\"0.55\"/>");
            }
            if let Some(piece) = piece {
                drawings::piece(out, piece, x, y, SQUARE);
            }
            match (actions.iter().any(|action| action.target() == Some(square)), piece) {
                (true, Some(_)) => {
                    put!(out, "<circle {centre} r=\"27\" fill=\"none\" stroke=\"{LEGAL}\" ");
                    put!(out, "stroke-width=\"4.5\" stroke-dasharray=\"14 7.2\"/>");
                }
                (true, None) => {
                    put!(out, "<circle {centre} r=\"9\" fill=\"{LEGAL}\" opacity=\"0.8\"/>")
                }
                (false, _) => {}
            }
        }
    }

    fn draw_arrow(&self, out: &mut String, from: Square, to: Square, ink: Ink) {
        let centre = |square| {
            let (_, x, y) = self.squares().find(|it| it.0 == square).unwrap_or((square, 0, 0));
            [x, y].map(|corner| f64::from(corner + SQUARE / 2))
        };
        drawings::arrow(out, centre(from), centre(to), ink.paint(), ink == Ink::Red);
    }

    /// As on a real table, captures lie on the left and the reserve on the right.
    fn draw_side(&self, out: &mut String, color: Color, top: u32) {
        const TRAY: u32 = 232;
        let (right, baseline) = (MARGIN + BOARD, top + 18);
        let [reserve, captured] = self.tray_labels();
        put!(out, "<g font-size=\"12\" fill=\"{FAINT_INK}\">");
        put!(out, "<text x=\"{MARGIN}\" y=\"{baseline}\">{captured}</text>");
        put!(out, "<text x=\"{right}\" y=\"{baseline}\" text-anchor=\"end\">{reserve}</text></g>");

        let is_to_act = self.outcome.is_none() && self.setup.turn == color;
        let name = self.label(color, 26);
        let (weight, ink) = if is_to_act { ("bold", LEGAL) } else { ("normal", INK) };
        let font_size = if name.chars().count() > 18 { 13 } else { 17 };
        put!(out, "<text x=\"{}\" y=\"{baseline}\" font-size=\"{font_size}\" ", WIDTH / 2);
        put!(out, "text-anchor=\"middle\" font-weight=\"{weight}\" fill=\"{ink}\">");
        put!(out, "{}</text>", escape(&name));

        let mut tray = |tray: Vec<Piece>, left: u32| {
            let y = top + 24;
            put!(out, "<rect x=\"{left}\" y=\"{y}\" width=\"{TRAY}\" height=\"36\" rx=\"8\" ");
            put!(out, "fill=\"#eadcc3\"/>");
            let pitch = ((TRAY - 38) / (tray.len() as u32).saturating_sub(1).max(1)).min(27);
            for (piece, index) in tray.into_iter().zip(0..) {
                drawings::piece(out, piece, left + 3 + pitch * index, y + 2, 32);
            }
        };
        let [in_reserve, taken] = self.trays(color);
        tray(taken, MARGIN);
        tray(in_reserve, right - TRAY);
    }

    /// Draws the dice and the caption below `top`, and returns the y coordinate at which they end.
    fn draw_footer(&self, out: &mut String, top: u32) -> u32 {
        let (mut left, roll) = (MARGIN, self.roll.filter(|_| !self.board_only));
        if let Some(roll) = roll {
            // Dice that have been played fade, so that they are not taken for the next throw.
            let is_spent = self.position.is_some() && self.setup.phase == Phase::Roll;
            let opacity = if is_spent { "0.4" } else { "1" };
            put!(out, "<g opacity=\"{opacity}\">");
            for face in roll.dice().map_or(vec![0], Vec::from) {
                drawings::die(out, face, left, top + 12);
                left += 48;
            }
            if roll.dice().is_none() {
                put!(out, "<text x=\"{}\" y=\"{}\" font-size=\"22\" ", MARGIN + 20, top + 40);
                put!(out, "font-weight=\"bold\" text-anchor=\"middle\">{roll}</text>");
            }
            out.push_str("</g>");
            left += 6;
        }
        let is_shown = !self.board_only || self.caption.is_some();
        let caption = Some(self.caption_text()).filter(|_| is_shown).unwrap_or_default();
        let lines = wrap(&caption, (MARGIN + BOARD - left) as usize * 2 / 17);
        if lines.is_empty() && roll.is_none() {
            return top;
        }
        let text_height = LINE * lines.len() as u32;
        let height = (text_height + 12).max(if self.board_only { 0 } else { 62 });
        for (line, y) in
            lines.iter().zip((top + (height - text_height) / 2 + 16..).step_by(LINE as usize))
        {
            put!(out, "<text x=\"{left}\" y=\"{y}\" font-size=\"16\">{}</text>", escape(line));
        }
        top + height
    }
}

/// A number of throws: white on dark where a piece or a move is at stake, and else dark on white.
fn badge(out: &mut String, throws: &str, is_at_stake: bool, x: u32, y: u32) {
    let (fill, ink, radius, size) =
        if is_at_stake { (AT_STAKE, "#fff", 13, 17) } else { ("#fff", "#5a0f0a", 10, 13) };
    put!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\"/>");
    put!(
        out,
        "<text x=\"{x}\" y=\"{}\" font-size=\"{size}\" font-weight=\"bold\" ",
        y + size / 3 + 1
    );
    put!(out, "text-anchor=\"middle\" fill=\"{ink}\">{throws}</text>");
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        for part in word.chars().collect::<Vec<_>>().chunks(width).map(String::from_iter) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + part.chars().count() < width => {
                    line.extend([" ", &part]);
                }
                _ => lines.push(part),
            }
        }
    }
    lines
}
