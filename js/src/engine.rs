use wasm_bindgen::prelude::*;
use xadrez_sorte::Level;

use crate::arguments::{Place, options, or_default, random_seed, read};
use crate::error::Result;
use crate::results::{json, json_text, unpacked};

options!(Options from EngineOptions = "EngineOptions" {
    /// From 0, which plays at random, to 5, the default.
    level: Level = "level": "Level",
    /// Gives the same choices in every language. Without one, the system picks it.
    seed: u64 = "seed": "number | bigint | string",
});

/// A computer player. It sees only a position, so it can neither foresee nor disturb the dice.
#[wasm_bindgen]
pub struct Engine(xadrez_sorte::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<EngineOptions>) -> Result<Engine> {
        let Options { level, seed } = or_default(options)?;
        let (level, seed) = (level.unwrap_or(Level::MAX), seed.unwrap_or_else(random_seed));
        Ok(Engine(xadrez_sorte::Engine::new(level, seed)))
    }

    /// Picks a legal action, in a position whose throw is made.
    pub fn choose(&mut self, position: Place) -> Result<String> {
        Ok(self.0.choose(&read(&position)?)?.to_string())
    }

    /// Each legal action with its expected score, the best first.
    #[wasm_bindgen(unchecked_return_type = "[Action, number][]")]
    pub fn rank(&self, position: Place) -> Result<JsValue> {
        Ok(json(self.0.rank(&read(&position)?)?))
    }

    /// The expected score of the side to act, from 0 to 1.
    pub fn evaluate(&self, position: Place) -> Result<f64> {
        Ok(self.0.evaluate(&read(&position)?))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pack(&self) -> String {
        json_text(&(self.0.level(), self.0.seed()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(packed: &str) -> Engine {
        let (level, seed) = unpacked(packed);
        Engine(xadrez_sorte::Engine::new(level, seed))
    }
}
