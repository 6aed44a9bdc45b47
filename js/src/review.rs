use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;
use xadrez_sorte::{Action, Color, Localize, MomentKind};

use crate::arguments::{Side, Text, optional, or_default, read};
use crate::error::Result;
use crate::game::Game;
use crate::results::{json, json_text, unpacked};

/// A game taken apart into what the dice did and what the players did.
#[wasm_bindgen]
pub struct Review(pub(crate) xadrez_sorte::Review);

/// A step that a review talks about.
#[derive(Debug, Serialize, TS)]
pub struct Moment {
    kind: MomentKind,
    side: Color,
    /// After how many steps to show the game.
    steps: usize,
    /// The action that was found, the better one, or the one that the throw allowed.
    action: Option<Action>,
    heading: String,
    text: String,
    svg: String,
}

/// Reviews a game, finished or not. It searches every step, so a page should call it in a worker.
#[wasm_bindgen]
pub fn review(game: &Game) -> Review {
    Review(xadrez_sorte::Review::new(&game.0))
}

#[wasm_bindgen]
impl Review {
    /// Was it luck or skill?
    #[wasm_bindgen(getter, unchecked_return_type = "Answer")]
    pub fn answer(&self) -> String {
        self.0.answer().code().into()
    }

    /// From 0 to 1, unless the side had no choice.
    pub fn accuracy(&self, side: Side) -> Result<Option<f64>> {
        Ok(self.0.accuracy(read(&side)?))
    }

    /// The review in words. For one player it is short, and calls them "you".
    pub fn describe(&self, language: Option<Text>, player: Option<Side>) -> Result<String> {
        let language = or_default(language)?;
        Ok(match optional(player)? {
            Some(player) => self.0.for_player(player).describe(language).to_string(),
            None => self.0.describe(language).to_string(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Moment[]")]
    pub fn moments(&self, language: Option<Text>, player: Option<Side>) -> Result<JsValue> {
        let language = or_default(language)?;
        let moments = match optional(player)? {
            Some(player) => self.0.for_player(player).moments().to_vec(),
            None => self.0.moments(),
        };
        Ok(json(Vec::from_iter(moments.iter().map(|it| Moment {
            kind: it.kind,
            side: it.step.color,
            steps: it.steps(),
            action: it.action(),
            heading: it.heading(language),
            text: it.describe(language).to_string(),
            svg: it.picture(language).svg(),
        }))))
    }

    /// One player's review, as a page to print.
    pub fn html(&self, language: Text, player: Side) -> Result<String> {
        Ok(self.0.for_player(read(&player)?).html(read(&language)?))
    }

    /// A chart of who was ahead.
    pub fn svg(&self, language: Option<Text>) -> Result<String> {
        Ok(self.0.svg(or_default(language)?))
    }

    /// The game's record, with the review as its comments.
    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self, language: Option<Text>) -> Result<String> {
        Ok(self.0.annotated(or_default(language)?)?.to_record())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pack(&self) -> String {
        json_text(&self.0)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(packed: &str) -> Review {
        Review(unpacked(packed))
    }
}
