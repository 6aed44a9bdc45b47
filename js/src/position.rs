use std::collections::BTreeMap;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use xadrez_sorte::{Action, Localize, Picture};

use crate::arguments::{Count, Die, Place, Side, Text, or_default, read, text, throw};
use crate::error::{Result, bad_word};
use crate::picture::{PictureOptions, svg};
use crate::results::{actions, json};

/// The board, the reserves, the side to act and what it has thrown. It never changes.
#[wasm_bindgen]
pub struct Position(pub(crate) xadrez_sorte::Position);

/// A legal action, in any spelling that records take.
pub(crate) fn action(position: &xadrez_sorte::Position, typed: &Text) -> Result<Action> {
    position.parse_action(&text(typed)?).map_err(bad_word)
}

#[wasm_bindgen]
impl Position {
    /// From position text or a start's name, such as "rooks". With neither, the inventor's start.
    #[wasm_bindgen(constructor)]
    pub fn new(text: Option<Place>) -> Result<Position> {
        or_default(text).map(Position)
    }

    /// Its text. Two positions are the same if their texts are.
    pub fn fen(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.fen()
    }

    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> String {
        self.fen()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// As in position text: "-" before a throw, "V2" to move, "=N" to place a knight.
    #[wasm_bindgen(getter)]
    pub fn phase(&self) -> String {
        self.0.phase().to_string()
    }

    #[wasm_bindgen(getter, js_name = needsRoll)]
    pub fn needs_roll(&self) -> bool {
        self.0.needs_roll()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        json(self.0.outcome())
    }

    /// By square, each piece's letter, in upper case for White.
    #[wasm_bindgen(unchecked_return_type = "Partial<Record<Square, Piece>>")]
    pub fn pieces(&self) -> JsValue {
        json(BTreeMap::from_iter(self.0.pieces()))
    }

    #[wasm_bindgen(unchecked_return_type = "Role[]")]
    pub fn reserve(&self, side: Side) -> Result<JsValue> {
        Ok(json(Vec::from_iter(self.0.reserve(read(&side)?).iter())))
    }

    /// Moves such as "e1e3", placements such as "@b1", or the pass, "--". None before a throw.
    #[wasm_bindgen(js_name = legalActions, unchecked_return_type = "Action[]")]
    pub fn legal_actions(&self) -> Array {
        actions(self.0.legal_actions())
    }

    /// After a throw: two dice, their sum, or a text such as "3+4".
    #[wasm_bindgen(js_name = afterRoll)]
    pub fn after_roll(&self, first: Die, second: Option<Count>) -> Result<Position> {
        Ok(Position(self.0.after_roll(throw(&first, second)?.sum())?))
    }

    pub fn after(&self, action: Text) -> Result<Position> {
        Ok(Position(self.0.after(self::action(&self.0, &action)?)?))
    }

    /// On how many of the 36 throws a side could move a piece onto a square.
    pub fn reach(&self, side: Side, square: Text) -> Result<u8> {
        Ok(self.0.reach(read(&side)?, read(&square)?))
    }

    /// On how many throws the piece could be captured after this action.
    pub fn risk(&self, action: Text) -> Result<u8> {
        Ok(self.0.risk(self::action(&self.0, &action)?)?)
    }

    /// What an action gains and risks, in a sentence or two.
    pub fn explain(&self, action: Text, language: Option<Text>) -> Result<String> {
        let explanation = self.0.explain(self::action(&self.0, &action)?)?;
        Ok(explanation.describe(or_default(language)?).to_string())
    }

    /// What must happen next, or how the game ended.
    pub fn describe(&self, language: Option<Text>) -> Result<String> {
        Ok(self.0.describe(or_default(language)?).to_string())
    }

    /// Counts the ways to make so many actions. Each of the 11 sums is one branch.
    pub fn perft(&self, depth: Count) -> Result<f64> {
        Ok(self.0.perft(read(&depth)?) as f64)
    }

    pub fn svg(&self, options: Option<PictureOptions>) -> Result<String> {
        svg(|_| Picture::new(&self.0), options)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pack(&self) -> js_sys::BigUint64Array {
        self.0.to_raw()[..].into()
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(packed: &[u64]) -> Position {
        Position(packed.try_into().ok().and_then(xadrez_sorte::Position::from_raw).unwrap_throw())
    }
}
