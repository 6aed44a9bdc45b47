use js_sys::Array;
use wasm_bindgen::prelude::*;
use xadrez_sorte::{
    Action, Color, Ending, GameReader, HouseRules, Picture, ReadError, RollOff, Start,
};

use crate::arguments::{
    Count, Die, Seed, Side, Source, Text, expected, one_of, optional, options, or_default,
    random_seed, read, throw,
};
use crate::error::{Result, Thrown};
use crate::picture::{PictureOptions, svg};
use crate::position::{self, Position};
use crate::results::{actions, json, json_text, unpacked, with_text};

options!(Options from GameOptions = "GameOptions" {
    /// Gives the same dice in every language. Without one, the system picks it.
    seed: u64 = "seed": "number | bigint | string",
    /// House rules, such as "free-knight".
    rules: HouseRules = "rules": "string | readonly string[]",
    /// Other pieces to start with: a name such as "rooks", or position text.
    start: xadrez_sorte::Position = "start": "Position | string",
    /// A position to go on from, with no roll-off.
    position: xadrez_sorte::Position = "position": "Position | string",
    /// Who starts, with no roll-off.
    first: Color = "first": "Color",
    /// A roll-off of real dice, such as "6+3 2+2".
    roll_off: RollOff = "rollOff": "string",
});

/// A game from its start: the roll-off, every step, tags and comments. A call that throws changes
/// nothing.
#[wasm_bindgen]
pub struct Game(pub(crate) xadrez_sorte::Game);

#[derive(Debug, serde::Serialize, ts_rs::TS)]
pub struct Turn {
    number: usize,
    side: Color,
    text: String,
}

pub(crate) fn forfeiture(reason: &JsValue) -> Result<Ending> {
    one_of(reason, &[Ending::TimeForfeit, Ending::Abandoned], Ending::code)
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<GameOptions>) -> Result<Game> {
        let Options { seed, rules, start, position, first, roll_off } = or_default(options)?;
        let seed = seed.unwrap_or_else(random_seed);
        let rolled_off = || {
            xadrez_sorte::Game::from_roll_off(RollOff::from_seed(seed), rules.unwrap_or_default())
        };
        if start.is_some() && position.is_some() {
            return Err(xadrez_sorte::StartError::SeveralStarts.into());
        }
        let mut game =
            Start { rules, position, first, roll_off }.game()?.unwrap_or_else(rolled_off);
        start.map_or(Ok(()), |it| game.set_start(it))?;
        Ok(Game(game.with_seed(seed)))
    }

    /// Reads one game: a record, a score sheet or JSON. Give its seed to go on with the same dice.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(source: Source, seed: Option<Seed>) -> Result<Game> {
        let seed = optional(seed)?.unwrap_or_else(random_seed);
        Ok(Game(xadrez_sorte::Game::from_record(source.bytes()?)?.with_seed(seed)))
    }

    /// The text of an `.xds` file. It holds the throws and never the seed.
    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self, language: Option<Text>) -> Result<String> {
        Ok(self.0.to_record_in(or_default(language)?))
    }

    /// For `JSON.stringify`, whose text `fromRecord` reads.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "object")]
    pub fn to_json(&self) -> JsValue {
        json(&self.0)
    }

    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u64 {
        self.0.seed().unwrap_throw()
    }

    #[wasm_bindgen(getter)]
    pub fn position(&self) -> Position {
        Position(*self.0.position())
    }

    /// The position after so many steps.
    #[wasm_bindgen(js_name = positionAt)]
    pub fn position_at(&self, steps: Count) -> Result<Position> {
        self.0.position_at(read(&steps)?).map(Position).ok_or_else(|| no_such_step(&steps))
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

    /// A copy of every throw and action, in order.
    #[wasm_bindgen(getter, unchecked_return_type = "readonly Step[]")]
    pub fn history(&self) -> JsValue {
        json(self.0.history())
    }

    /// For a list of moves: each turn, with its steps as a record writes them.
    #[wasm_bindgen(unchecked_return_type = "Turn[]")]
    pub fn turns(&self, language: Option<Text>) -> Result<JsValue> {
        let language = or_default(language)?;
        Ok(json(Vec::from_iter(self.0.turns().map(|it| Turn {
            number: it.number,
            side: it.color,
            text: self.0.spell_steps(it.steps, language).unwrap_or_default(),
        }))))
    }

    /// What the step with this index in `history` did, in the order in which to show it.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn events(&self, step: Count) -> Result<JsValue> {
        self.0.events(read(&step)?).map(json).ok_or_else(|| no_such_step(&step))
    }

    /// A copy of the tags, such as `White` and `Date`.
    #[wasm_bindgen(getter, unchecked_return_type = "Readonly<Record<string, string>>")]
    pub fn tags(&self) -> JsValue {
        json(std::collections::BTreeMap::from_iter(self.0.tags()))
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: Text, value: Text) -> Result {
        Ok(self.0.set_tag(&read::<String>(&name)?, &read::<String>(&value)?)?)
    }

    /// Adds a comment after the last step.
    #[wasm_bindgen(js_name = addComment)]
    pub fn add_comment(&mut self, text: Text) -> Result {
        Ok(self.0.add_comment(&read::<String>(&text)?)?)
    }

    /// Moves such as "e1e3", placements such as "@b1", or the pass, "--". None before a throw.
    #[wasm_bindgen(js_name = legalActions, unchecked_return_type = "Action[]")]
    pub fn legal_actions(&self) -> Array {
        actions(self.0.legal_actions())
    }

    /// Throws the seed's dice, or takes real ones: `roll(3, 4)` or `roll(7)`. Returns a text such as "3+4".
    #[wasm_bindgen(unchecked_return_type = "Roll")]
    pub fn roll(&mut self, first: Option<Die>, second: Option<Count>) -> Result<JsValue> {
        let roll = match first {
            Some(first) => {
                let entered = throw(&first, second)?;
                self.0.enter_roll(entered)?;
                entered
            }
            None => self.0.roll()?,
        };
        let number = roll.dice().map_or(0, |it| it[0] * 13) + roll.sum().get();
        Ok(with_text(Action::COUNT + usize::from(number), roll, JsValue::clone))
    }

    /// Takes an action in any spelling of a record, such as "e1e3" or "Nf3".
    pub fn play(&mut self, action: Text) -> Result {
        Ok(self.0.play(position::action(self.0.position(), &action)?)?)
    }

    /// Takes back one step or an ending off the board, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn resign(&mut self, side: Side) -> Result {
        Ok(self.0.resign(read(&side)?)?)
    }

    pub fn forfeit(
        &mut self,
        side: Side,
        #[wasm_bindgen(unchecked_param_type = "'time-forfeit' | 'abandoned'")] reason: JsValue,
    ) -> Result {
        Ok(self.0.forfeit(read(&side)?, forfeiture(&reason)?)?)
    }

    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result {
        Ok(self.0.agree_draw()?)
    }

    pub fn svg(&self, options: Option<PictureOptions>) -> Result<String> {
        svg(|_| Picture::of_game(&self.0), options)
    }

    /// An independent game, with the same dice to come.
    pub fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pack(&self) -> String {
        json_text(&(&self.0, self.seed()))
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(packed: &str) -> Game {
        let (game, seed): (xadrez_sorte::Game, _) = unpacked(packed);
        Game(game.with_seed(seed))
    }
}

fn no_such_step(number: &JsValue) -> Thrown {
    expected(number, "a step of this game", "um passo deste jogo")
}

/// Reads a file of many games. A bad game is an error in its place, and costs only itself.
#[wasm_bindgen(js_name = readGames, unchecked_return_type = "(Game | XadrezSorteError)[]")]
pub fn read_games(source: Source) -> Result<Array> {
    let bytes = source.bytes()?;
    let item = |read: std::result::Result<xadrez_sorte::Game, ReadError>| match read {
        Ok(game) => JsValue::from(Game(game.with_seed(random_seed()))),
        Err(ReadError::Notation(error)) => Thrown::from(error).into(),
        Err(_) => unreachable!("a slice can always be read"),
    };
    Ok(GameReader::new(&bytes[..]).map(item).collect())
}
