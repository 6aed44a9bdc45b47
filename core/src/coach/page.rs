//! A player's review as one page to print.

use super::PlayerReview;
use crate::render::xml::{ascii, escape, put};
use crate::text::{Language, Localize, sentence};

/// The words stand beside the diagrams, so that a page's length does not depend on them.
const STYLE: &str = "@page{margin:12mm}\
    body{font:12pt/1.3 sans-serif;max-width:180mm;margin:0 auto;padding:0 3mm;overflow-wrap:anywhere}\
    h1{font-size:16pt;margin:0 0 2mm}h2{font-size:13pt;margin:0 0 1mm}p{margin:1mm 0}\
    section{display:flex;flex-wrap:wrap;gap:0 6mm;align-items:center;margin:2mm 0;break-inside:avoid}\
    svg{height:var(--side);width:auto}div{flex:1 1 60mm}";

/// The millimetres that the diagrams share. With these the page fits US Letter, which is shorter than A4.
const HEIGHT: usize = 184;

impl PlayerReview {
    /// One page to print from a browser, with a diagram for each moment. It needs no other file.
    pub fn html(&self, language: Language) -> String {
        let side = self.player.describe(language);
        let title = match self.name.as_deref().map(escape) {
            Some(name) => format!("Xadrez da Sorte – {name} ({side})"),
            None => format!("Xadrez da Sorte – {side}"),
        };
        let ([result, answer], mut page) =
            (self.verdict(language).map(|it| escape(&it)), String::new());
        let out = &mut page;
        put!(out, "<!doctype html><html lang=\"{language}\"><meta charset=\"utf-8\">");
        put!(out, "<meta name=\"viewport\" content=\"width=device-width\">");
        put!(out, "<title>{title}</title><style>{STYLE}</style>");
        put!(out, "<h1>{title}</h1><p><b>{result}</b></p><p>{answer}</p>");
        put!(out, "<main style=\"--side:{}mm\">", HEIGHT / self.moments().len().max(3));
        for moment in self.moments() {
            let (heading, diagram) =
                (moment.heading(language), moment.picture(language).caption("").svg());
            put!(
                out,
                "<section>{diagram}<div><h2>{heading}</h2><p><small>{}</small></p><p>{}</p></div></section>",
                moment.throw(language),
                escape(&moment.describe(language).to_string())
            );
        }
        let key = sentence!(language,
            en: "A green arrow is a good move, and a dashed red one is a mistake. A red frame shows where to look.",
            pt: "A seta verde é uma jogada boa, e a vermelha tracejada é um erro. A moldura vermelha mostra onde olhar.");
        let key = if self.moments().is_empty() { "" } else { &key };
        let tip = self.tip(language).unwrap_or_default();
        put!(out, "</main><p><b>{tip}</b></p><p><small>{key}</small></p></html>\n");
        ascii(&page)
    }
}
