use js_sys::Function;
use wasm_bindgen::prelude::*;
use xadrez_sorte::session::{Dice, Viewer};
use xadrez_sorte::{HouseRules, Level, Position, Roll, Seat};

use crate::arguments::{
    Caller, Count, Die, Side, Source, Text, expected, optional, options, or_default, random_seed,
    read, text, throw,
};
use crate::error::{Result, Thrown};
use crate::game::{Game, forfeiture};
use crate::picture::{PictureOptions, svg};
use crate::results::{json, json_text, unpacked};
use crate::review::Review;

options!(Options from SessionOptions = "SessionOptions" {
    /// The computer's level, from 0 to 5. Without one, a person plays the side.
    white: Level = "white": "Level",
    black: Level = "black": "Level",
    /// Gives the dice and the computer's choices. Without one, the system picks it.
    seed: u64 = "seed": "number | bigint | string",
    /// House rules, such as "free-knight".
    rules: HouseRules = "rules": "string | readonly string[]",
    /// Other pieces to start with: a name such as "rooks", or position text.
    start: Position = "start": "Position | string",
    /// Whether people enter every throw.
    real_dice: bool = "realDice": "boolean",
    /// Switch it off between strangers.
    undo: bool = "undo": "boolean",
});

/// People and computers at one game. Draw its `view()`, and hand it what a person does. A call with a
/// `side` is that player's, and is refused out of turn.
#[wasm_bindgen]
pub struct Session(xadrez_sorte::Session);

fn viewer(side: Option<impl AsRef<JsValue>>) -> Result<Viewer> {
    Ok(optional(side)?.unwrap_or(Viewer::Table))
}

impl Session {
    fn seat(&mut self, side: Option<Caller>) -> Result<Seat<'_>> {
        Ok(self.0.seat(viewer(side)?))
    }

    /// A host's throw that has not been supplied is the system's.
    fn complete_dice(&mut self) {
        if self.0.dice() == Dice::Host {
            _ = self.supply_dice(None);
        }
    }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<SessionOptions>) -> Result<Session> {
        let Options { white, black, seed, rules, start, real_dice, undo } = or_default(options)?;
        let seed = seed.unwrap_or_else(random_seed);
        let mut session = xadrez_sorte::Session::new(white, black, rules.unwrap_or_default(), seed);
        start.map_or(Ok(()), |it| session.set_start(it))?;
        session.set_real_dice(real_dice == Some(true));
        session.allow_undo(undo != Some(false));
        Ok(Session(session))
    }

    #[wasm_bindgen(getter, js_name = waitingFor, unchecked_return_type = "Wait")]
    pub fn waiting_for(&self) -> String {
        self.0.waiting_for().to_string()
    }

    /// A copy of the game as it is now. Changing it leaves the session alone.
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> Game {
        // A roll-off that is under way is the session's, and would not outlast a `pack`.
        let game = Game(self.0.game().clone());
        if game.0.rolling_off().is_some() { Game::unpack(&game.pack()) } else { game }
    }

    /// All that a front end shows. A side's view calls it "you", and is safe to send to that player.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self, language: Option<Text>, side: Option<Caller>) -> Result<JsValue> {
        Ok(json(self.0.view_for(viewer(side)?, or_default(language)?)))
    }

    /// What has happened since a view's `revision`, or null if the board must be drawn afresh.
    #[wasm_bindgen(js_name = eventsSince, unchecked_return_type = "GameEvent[] | null")]
    pub fn events_since(&self, revision: Count) -> Result<JsValue> {
        Ok(json(self.0.events_since(read(&revision)?)))
    }

    pub fn svg(&self, options: Option<PictureOptions>, side: Option<Caller>) -> Result<String> {
        let viewer = viewer(side)?;
        svg(|language| self.0.picture_for(viewer, language), options)
    }

    /// Throws for a person, or takes real dice: `roll()`, `roll("white")`, `roll(3, 4)`, `roll(7, "white")`.
    pub fn roll(
        &mut self,
        first: Option<Die>,
        second: Option<Die>,
        side: Option<Caller>,
    ) -> Result {
        let mut given = Vec::from_iter(
            [first.map(JsValue::from), second.map(Into::into), side.map(Into::into)]
                .into_iter()
                .flatten(),
        );
        let is_third = given.len() == 3;
        let side = given.pop_if(|it| is_third || read::<Viewer>(it).is_ok()).map(Caller::from);
        let entered = given.first().map(|it| throw(it, given.get(1))).transpose()?;
        self.complete_dice();
        let mut seat = self.seat(side)?;
        Ok(match entered {
            Some(roll) => seat.enter_roll(roll),
            None => seat.roll(),
        }?)
    }

    /// Makes the dice yours, and takes the next throw, if one is due, from a function that returns one
    /// die. Call it before each `roll` and `advance`. Throws that you do not supply are the system's.
    #[wasm_bindgen(js_name = supplyDice)]
    pub fn supply_dice(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "() => number")] die: Option<Function>,
    ) -> Result {
        self.0.supply_dice_from(|| {
            let Some(die) = die else { return Ok(Roll::from_seed(random_seed(), 0)) };
            let face = || {
                let face = die.call0(&JsValue::UNDEFINED).map_err(Thrown::unchecked_from_js)?;
                let wrong =
                    || expected(&face, "1 to 6 from the die's function", "1 a 6 da função do dado");
                read(&face).ok().filter(|it| (1..=6).contains(it)).ok_or_else(wrong)
            };
            Ok(Roll::new(face()?, face()?).unwrap_throw())
        })
    }

    /// A click: it picks a piece up, puts it down, moves or places. A refusal goes into the view.
    pub fn touch(&mut self, square: Text, side: Option<Caller>) -> Result {
        self.seat(side)?.touch(read(&square)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = putDown)]
    pub fn put_down(&mut self, side: Option<Caller>) -> Result {
        self.seat(side).map(|mut it| it.put_down())
    }

    /// Takes an action in any spelling of a record, such as "e1e3", "Nf3" or "--".
    pub fn play(&mut self, action: Text, side: Option<Caller>) -> Result {
        Ok(self.seat(side)?.play_text(&text(&action)?)?)
    }

    /// Makes the computer's next throw or action, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        self.complete_dice();
        self.0.advance()
    }

    /// Puts what level 5 would play into the view, with its reason.
    pub fn hint(&mut self, side: Option<Caller>) -> Result {
        Ok(self.seat(side)?.hint()?)
    }

    /// Takes back a person's last decision. If it returns false, the view says why.
    pub fn undo(&mut self, side: Option<Caller>) -> Result<bool> {
        Ok(self.seat(side)?.undo().is_ok())
    }

    pub fn redo(&mut self, side: Option<Caller>) -> Result<bool> {
        Ok(self.seat(side)?.redo().is_ok())
    }

    pub fn resign(&mut self, side: Option<Caller>) -> Result {
        Ok(self.seat(side)?.resign()?)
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

    /// Starts again with other dice, and the same players, rules and start.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) -> Result {
        Ok(self.0.new_game()?)
    }

    /// Gives a side to the computer at this level or, without one, to a person.
    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(&mut self, side: Side, level: Option<Count>) -> Result {
        self.0.set_player(read(&side)?, optional::<Level>(level)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, side: Side, name: Text) -> Result {
        let (side, name) = (read(&side)?, read::<String>(&name)?);
        Ok(self.0.edit(|game| game.set_name(side, &name))?)
    }

    #[wasm_bindgen(js_name = setRealDice)]
    pub fn set_real_dice(&mut self, real: bool) {
        self.0.set_real_dice(real);
    }

    #[wasm_bindgen(js_name = showDanger)]
    pub fn show_danger(&mut self, shown: Option<bool>) {
        self.0.show_danger(shown != Some(false));
    }

    pub fn flip(&mut self) {
        self.0.flip();
    }

    /// Shows the game after so many steps or, without a number, the present.
    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&mut self, steps: Option<Count>) -> Result {
        optional(steps).map(|steps| self.0.look_at(steps))
    }

    /// Lets a person choose again at a moment of the review, by its `steps`. `lookAt()` ends that.
    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(&mut self, steps: Count) -> Result {
        Ok(self.0.try_again(read(&steps)?)?)
    }

    /// The game's review, which knows who is the computer.
    pub fn review(&self) -> Review {
        Review(self.0.review())
    }

    /// A record whose tags say who plays. With `seeds` it goes on exactly, and tells the dice to come.
    pub fn save(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] seeds: Option<Text>,
    ) -> Result<String> {
        Ok(self.0.save(or_default(seeds)?)?.to_record())
    }

    /// Goes on with a saved game. What its tags do not say, such as who plays, stays as it is.
    pub fn load(&mut self, source: Source) -> Result {
        Ok(self.0.open(xadrez_sorte::Game::from_record(source.bytes()?))?)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn pack(&self) -> String {
        json_text(&self.0)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(packed: &str) -> Session {
        Session(unpacked(packed))
    }
}
