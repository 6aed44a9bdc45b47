use super::{Review, Verdict};
use crate::board::Color;
use crate::render::xml::{self, FAINT_INK, INK, escape, put};
use crate::text::{Language, Localize};

const VIEW: (u32, u32) = (640, 300);
const LEFT: f64 = 52.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 244.0;

/// More points than this could not be told apart.
const MAX_POINTS: usize = 2000;

const LUCK: &str = "#2b7bd6";
const MISTAKE: &str = "#d6281e";

impl Review {
    /// A chart of White's winning chance through the game, with the turning points marked.
    pub fn svg(&self, language: Language) -> String {
        let title = language.pick("White's chance of winning", "Chance de vitória das brancas");
        let name = self.name(Color::White, language).map(|name| format!(" ({name})"));
        let title = &format!("{title}{}", name.unwrap_or_default());
        let description = self.describe(language).to_string().replace('\n', " ");
        let mut svg = xml::open(VIEW, VIEW.0, title, &description);
        let out = &mut svg;
        let steps = self.steps();
        let x = |after: usize| LEFT + (RIGHT - LEFT) * after as f64 / steps.len().max(1) as f64;
        let y = |score: f64| BOTTOM - (BOTTOM - TOP) * score;

        put!(out, "<text x=\"{LEFT}\" y=\"28\" font-size=\"16\" font-weight=\"bold\">");
        put!(out, "{}</text>", escape(title));
        put!(out, "<path d=\"M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}z\" fill=\"#6b625a\"/>");
        put!(out, "<path fill=\"#fffdf7\" stroke=\"{INK}\" stroke-linejoin=\"round\" ");
        put!(out, "d=\"M{LEFT} {BOTTOM}V{:.1}", y(self.start_score()));
        for step in steps.chunks(steps.len().div_ceil(MAX_POINTS).max(1)).filter_map(<[_]>::last) {
            put!(out, "L{:.1} {:.1}", x(step.index + 1), y(step.white_score));
        }
        put!(out, "H{RIGHT}V{BOTTOM}z\"/><path d=\"M{LEFT} {}H{RIGHT}\" ", y(0.5));
        put!(out, "stroke=\"#b5a48c\" stroke-dasharray=\"4 4\"/>");

        put!(out, "<g font-size=\"12\" fill=\"{FAINT_INK}\" text-anchor=\"end\">");
        for percent in [0, 50, 100] {
            let y = y(f64::from(percent) / 100.0) + 4.0;
            put!(out, "<text x=\"{}\" y=\"{y}\">{percent}%</text>", LEFT - 6.0);
        }
        let turn = language.pick("turn", "lance");
        put!(out, "<text x=\"{RIGHT}\" y=\"284\">{turn}</text>");
        for step in steps.chunks(steps.len().div_ceil(6).max(1)).filter_map(<[_]>::last) {
            put!(out, "<text x=\"{:.1}\" y=\"262\" text-anchor=\"middle\">", x(step.index + 1));
            put!(out, "{}</text>", step.turn);
        }
        out.push_str("</g>");

        for step in Color::ALL.into_iter().flat_map(|color| self.turning_points(color)) {
            let is_luck = matches!(step.verdict, Verdict::Luck(_));
            let label = escape(&step.describe(language).to_string());
            put!(out, "<g><title>{label}</title>");
            marker(out, is_luck, x(step.index + 1), y(step.white_score));
            out.push_str("</g>");
        }
        let legend = language.pick(["the dice", "a choice"], ["os dados", "uma escolha"]);
        for (name, (is_luck, x)) in
            legend.into_iter().zip([(true, LEFT + 6.0), (false, LEFT + 106.0)])
        {
            marker(out, is_luck, x, 280.0);
            put!(out, "<text x=\"{}\" y=\"284\" font-size=\"13\">{name}</text>", x + 11.0);
        }
        xml::close(svg)
    }
}

/// A square for the dice and a circle for a choice, so that colour is not the only difference.
fn marker(out: &mut String, is_luck: bool, x: f64, y: f64) {
    let (fill, corner) = if is_luck { (LUCK, 2) } else { (MISTAKE, 6) };
    put!(out, "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"12\" height=\"12\" ", x - 6.0, y - 6.0);
    put!(out, "rx=\"{corner}\" fill=\"{fill}\" stroke=\"#fff\" stroke-width=\"1.5\"/>");
}
