//! The two charts of the dice.

use super::drawings;
use super::xml::{self, FAINT_INK, INK, put};
use crate::board::{Color, Role, Square};
use crate::dice::Sum;
use crate::rules::geometry::can_use;
use crate::rules::{Setup, throws_where};
use crate::text::{Language, Localize, sentence};

/// The 6 × 6 table of throws with their sums, as SVG. The `marked` sums stand out and are counted.
///
/// ```
/// use xadrez_sorte::{Color, Language, Position, Square, throws_svg};
///
/// let sums = Position::default().reach_sums(Color::White, Square::E3);
/// assert!(throws_svg(sums, Language::English).contains("11 of the 36 throws"));
/// ```
pub fn throws_svg(marked: impl IntoIterator<Item = Sum>, language: Language) -> String {
    const CELL: u32 = 52;
    let marked = marked.into_iter().fold(0_u16, |set, sum| set | 1 << sum.get());
    let count = throws_where(|sum| marked >> sum.get() & 1 != 0);
    let title = match count {
        0 => {
            sentence!(language, en: "The 36 throws of two dice", pt: "Os 36 resultados de dois dados")
        }
        _ => sentence!(language, en: "{count} of the 36 throws", pt: "{count} chances em 36"),
    };
    let width = 7 * CELL + 20;
    let mut svg = xml::open((width, width + 28), width, &title, &title);
    let out = &mut svg;
    out.push_str("<g text-anchor=\"middle\" font-size=\"22\">");
    for row in 1..=6 {
        let along = |face: u8| 8 + CELL * u32::from(face);
        drawings::die(out, row, along(row) + 6, 12);
        drawings::die(out, row, 12, along(row) + 6);
        for (x, y, sum) in (1..=6).map(|column| (along(column), along(row), row + column)) {
            let (fill, ink) =
                if marked >> sum & 1 != 0 { ("#17603c", "#fff") } else { ("#fff", INK) };
            put!(
                out,
                "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\" stroke=\"#b5a48c\"/>"
            );
            put!(out, "<text x=\"{}\" y=\"{}\" fill=\"{ink}\">{sum}</text>", x + CELL / 2, y + 34);
        }
    }
    put!(out, "<text x=\"{}\" y=\"{}\" font-size=\"17\">{title}</text>", width / 2, width + 14);
    xml::close(svg + "</g>")
}

const CARD: (u32, u32) = (150, 214);

/// A square gets the symbol of the first of these roles that can go there: see `target`.
const DOTS: [Role; 3] = [Role::Pawn, Role::Queen, Role::Knight];

/// What each sum allows, as SVG: where it moves a piece, which pieces can use it, how often it
/// comes, and the piece that it brings in a promotion.
pub fn sums_svg(language: Language) -> String {
    let title = language.pick("What each sum allows", "O que cada soma permite");
    let line = |sum: Sum| {
        let (how, piece) = (sum.movement(), sum.promotion());
        format!("{sum}: {}; {}. ", how.describe(language), piece.describe(language))
    };
    let view = (4 * CARD.0 + 12, 3 * CARD.1 + 12);
    let mut svg = xml::open(view, view.0, title, &Sum::ALL.map(line).concat());
    for (sum, index) in Sum::ALL.into_iter().map(Some).chain([None]).zip(0..) {
        let (x, y) = (6 + index % 4 * CARD.0, 6 + index / 4 * CARD.1);
        put!(&mut svg, "<g transform=\"translate({x} {y})\">");
        match sum {
            Some(sum) => card(&mut svg, sum, language),
            None => key(&mut svg, language),
        }
        svg.push_str("</g>");
    }
    xml::close(svg)
}

fn card(out: &mut String, sum: Sum, language: Language) {
    const CELL: u32 = 18;
    let (movement, throws) = (sum.movement(), sum.throws());
    let chance = sentence!(language, en: "{throws} in 36", pt: "{throws} em 36");
    put!(
        out,
        "<rect x=\"3\" y=\"3\" width=\"144\" height=\"208\" rx=\"10\" fill=\"#fff\" stroke=\"#d9c7a6\"/>"
    );
    put!(out, "<text x=\"12\" y=\"30\" font-size=\"25\" font-weight=\"bold\">{sum}</text>");
    put!(out, "<text x=\"54\" y=\"21\" font-size=\"15\" font-weight=\"bold\">{movement}</text>");
    put!(out, "<text x=\"54\" y=\"36\" font-size=\"12\" fill=\"{FAINT_INK}\">{chance}</text>");
    promotion(out, sum.promotion(), 109, 7);
    let goes = |role: Role, to: Square| {
        let mut alone = Setup::default();
        alone.put(Square::D4, role.of(Color::White));
        alone.allows(Square::D4, to, movement)
    };
    for square in Square::all().filter(|it| it.file() < 7 && it.rank() < 7) {
        let (x, y) =
            (12 + CELL * u32::from(square.file()), 46 + CELL * u32::from(6 - square.rank()));
        let fill = if square.is_light() { "#f7edd9" } else { "#e3cfae" };
        put!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>");
        if square == Square::D4 {
            put!(
                out,
                "<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" rx=\"2\"/>",
                x + 3,
                y + 3
            );
        } else if let Some(role) = DOTS.into_iter().find(|&role| goes(role, square)) {
            target(out, role, x + 9, y + 9);
        }
    }
    let users: Vec<_> = Role::ALL
        .into_iter()
        .filter(|&it| can_use(it, movement, crate::rules::HouseRules::NONE))
        .collect();
    for (role, index) in users.iter().zip(0..) {
        drawings::piece(
            out,
            role.of(Color::White),
            71 - 11 * users.len() as u32 + 22 * index,
            177,
            30,
        );
    }
}

fn promotion(out: &mut String, role: Role, x: u32, y: u32) {
    put!(out, "<circle cx=\"{}\" cy=\"{}\" r=\"17\" fill=\"#ffd95e\"/>", x + 16, y + 17);
    drawings::piece(out, role.of(Color::White), x + 1, y + 2, 30);
}

/// Draws a target's symbol: a dot where a pawn can go, a cross where only other pieces can slide,
/// and a ring where a knight jumps.
fn target(out: &mut String, role: Role, x: u32, y: u32) {
    match role {
        Role::Queen => put!(out, "<path d=\"M{} {}l8 8m0-8l-8 8\" ", x - 4, y - 4),
        Role::Knight => put!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"5\" fill=\"#fff\" "),
        _ => put!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"5\" fill=\"#17603c\" "),
    }
    out.push_str("stroke=\"#17603c\" stroke-width=\"2\"/>");
}

fn key(out: &mut String, language: Language) {
    let lines = language.pick(
        [
            ["forward: a pawn", "goes this way"],
            ["where a", "piece goes"],
            ["back: for all", "but the pawn"],
            ["where a", "knight jumps"],
            ["a piece that", "can use it"],
            ["what comes in", "on a promotion"],
        ],
        [
            ["para a frente:", "o peão vai assim"],
            ["aonde a", "peça vai"],
            ["para trás: todas,", "menos o peão"],
            ["aonde o", "cavalo pula"],
            ["peça que", "pode usar"],
            ["o que entra", "na promoção"],
        ],
    );
    put!(
        out,
        "<path d=\"M20 31V9m-7 7l7-7l7 7\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"3\"/>"
    );
    DOTS.into_iter().zip((55..).step_by(35)).for_each(|(role, y)| target(out, role, 20, y));
    drawings::piece(out, Role::Pawn.of(Color::White), 5, 143, 30);
    promotion(out, Role::Queen, 4, 177);
    for ([upper, lower], y) in lines.into_iter().zip((17..).step_by(35)) {
        put!(out, "<text x=\"42\" y=\"{y}\" font-size=\"13\">{upper}</text>");
        put!(out, "<text x=\"42\" y=\"{}\" font-size=\"13\">{lower}</text>", y + 15);
    }
}
