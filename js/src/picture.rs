//! The options of every `svg()`.

use wasm_bindgen::prelude::*;
use xadrez_sorte::{Action, Color, Ink, Language, Picture, Square};

use crate::arguments::{options, or_default};
use crate::error::Result;

options!(Options from PictureOptions = "PictureOptions" {
    language: Language = "language": "string",
    bottom: Color = "bottom": "Color",
    /// The width in pixels.
    size: u32 = "size": "number",
    /// Leaves out the names, the reserves, the dice and the caption.
    board_only: bool = "boardOnly": "boolean",
    caption: String = "caption": "string",
    /// Whether to show where the pieces can go.
    targets: bool = "targets": "boolean",
    selected: Square = "selected": "Square",
    /// Shows on how many throws this side could be captured on each square.
    danger: Color = "danger": "Color",
    arrows: Vec<Action> = "arrows": "readonly Action[]",
    marks: Vec<Square> = "marks": "readonly Square[]",
});

pub(crate) fn svg(
    picture: impl FnOnce(Language) -> Picture,
    options: Option<PictureOptions>,
) -> Result<String> {
    let options: Options = or_default(options)?;
    let language = options.language.unwrap_or_default();
    let mut picture = picture(language).language(language);
    picture = options.bottom.into_iter().fold(picture, Picture::bottom);
    picture = options.size.into_iter().fold(picture, Picture::size);
    picture = options.board_only.into_iter().fold(picture, Picture::board_only);
    picture = options.caption.as_deref().into_iter().fold(picture, Picture::caption);
    picture = options.targets.into_iter().fold(picture, Picture::targets);
    picture = options.selected.into_iter().fold(picture, Picture::selected);
    picture = options.danger.into_iter().fold(picture, Picture::danger);
    picture = options
        .arrows
        .into_iter()
        .flatten()
        .fold(picture, |it, arrow| it.action(arrow, Ink::Green));
    picture =
        options.marks.into_iter().flatten().fold(picture, |it, mark| it.mark(mark, Ink::Green));
    Ok(picture.svg())
}
