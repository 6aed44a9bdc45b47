//! A session as an ordinary game, whose tags say who plays and with which dice.

use super::{Dice, Player, Session, SessionError, Viewer};
use crate::board::Color;
use crate::dice::Roll;
use crate::engine::Level;
use crate::game::{Game, RollOff, RollOffError, SEAT_TAGS};
use crate::notation::NotationError;

const DICE: &str = "SessionDice";
/// While the dice are real, it says that the others are the host's.
const VIRTUAL_DICE: &str = "SessionVirtualDice";
const ROLL_OFF: &str = "SessionRollOff";
const UNDO: &str = "SessionUndo";
const SEED: &str = "SessionSeed";

impl Session {
    /// The game with the session's tags, to be written as a record or as JSON.
    ///
    /// With `seeds`, a loaded game goes on exactly as it would have, but whoever reads the record
    /// can foresee the dice, of the session's next games too. `seeds` is refused if the dice are
    /// the host's, which no seed can repeat. Saving also fails if the game has no room for up to
    /// seven more tags.
    ///
    /// ```
    /// use xadrez_sorte::{Color, Game, HouseRules, Level, Session};
    ///
    /// let record = Session::new(None, Some(Level::MAX), HouseRules::NONE, 7).save(false)?.to_record();
    /// assert!(record.contains("[SessionBlack \"level 5\"]"));
    ///
    /// let mut session = Session::new(None, None, HouseRules::NONE, 8);
    /// session.load(Game::from_record(record)?)?;
    /// assert_eq!(session.player(Color::Black).level(), Some(Level::MAX));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, seeds: bool) -> Result<Game, SessionError> {
        if seeds && self.dice() == Dice::Host {
            return Err(SessionError::NoSeedToSave);
        }
        // A record can hold no bot, so it says nothing of that side.
        let player = |it: Player| match it {
            Player::Person => Some("human".into()),
            Player::Computer(level) => Some(format!("level {level}")),
            Player::Bot => None,
        };
        let dice = match self.dice() {
            Dice::Seed => "virtual",
            other => other.code(),
        };
        let throws = |it: &[Roll]| it.iter().map(Roll::to_string).collect::<Vec<_>>().join(" ");
        let mut game = self.game.clone();
        game.seed.take_if(|_| !seeds);
        for (name, value) in [
            (SEAT_TAGS[0], player(self.players[0])),
            (SEAT_TAGS[1], player(self.players[1])),
            (DICE, Some(dice.into())),
            (VIRTUAL_DICE, (self.real_dice && self.host_dice).then(|| "host".into())),
            (ROLL_OFF, self.game.rolling_off().map(throws)),
            (UNDO, (!self.allows_undo).then(|| "off".into())),
            (SEED, seeds.then(|| self.seeds.present.to_string())),
        ] {
            game.remove_tag(name);
            value.map_or(Ok(()), |value| game.set_tag(name, &value))?;
        }
        Ok(game)
    }

    /// Goes on with a saved game, and takes the session's tags out of it. A setting whose tag is
    /// missing stays as it is, and a game without its seed gets dice as in [`Session::set_game`].
    ///
    /// A record can switch the host's dice on and undo off, but never back. A host with no dice of
    /// its own calls [`set_host_dice(false)`](Session::set_host_dice) afterwards.
    pub fn load(&mut self, game: Game) -> Result<(), SessionError> {
        self.open(Ok(game))
    }

    /// [`Session::load`] for the result of a reader such as [`Game::from_record`], so that the view
    /// also says why a file could not be read.
    pub fn open(&mut self, read: Result<Game, NotationError>) -> Result<(), SessionError> {
        let loaded = read.map_err(SessionError::Unreadable).and_then(|game| self.take_over(game));
        self.note(Viewer::Table, loaded)
    }

    /// [`Session::save`] without seeds or, if the tags have no room, the game alone.
    pub(super) fn tagged_game(&self) -> Game {
        let mut game = self.save(false).unwrap_or_else(|_| self.game.clone());
        game.seed = None;
        game
    }

    fn take_over(&mut self, mut game: Game) -> Result<(), SessionError> {
        let white = take(&mut game, SEAT_TAGS[0], player)?;
        let black = take(&mut game, SEAT_TAGS[1], player)?;
        let dice = take(&mut game, DICE, |it| match it {
            "virtual" => Some(Dice::Seed),
            _ => [Dice::Host, Dice::Real].into_iter().find(|dice| dice.code() == it),
        })?;
        let rolling_off = take(&mut game, ROLL_OFF, |it| {
            let throws = it.split_whitespace().map(|throw| throw.parse().ok());
            throws.collect::<Option<Vec<_>>>().filter(|throws| is_undecided(throws))
        })?;
        if let Some(seed) = take(&mut game, SEED, |it| it.parse().ok())? {
            // Whoever wrote the file must not know the dice of the games after this one.
            self.seeds.adopt(seed);
            game.seed = Some(seed);
        }
        self.players = [white.unwrap_or(self.players[0]), black.unwrap_or(self.players[1])];
        self.real_dice = dice.map_or(self.real_dice, |it| it == Dice::Real);
        self.host_dice |= take_switch(&mut game, VIRTUAL_DICE, "host") || dice == Some(Dice::Host);
        self.allows_undo &= !take_switch(&mut game, UNDO, "off");
        self.set_game(with_roll_off(game, rolling_off));
        Ok(())
    }
}

/// The game with the throws of a roll-off that was under way, unless it has begun since.
pub(super) fn with_roll_off(mut game: Game, throws: Option<Vec<Roll>>) -> Game {
    let is_blank = game.history().is_empty()
        && game.roll_off().is_none()
        && game.start().turn() == Color::White
        && game.start().needs_roll();
    throws.filter(|_| is_blank).into_iter().for_each(|throws| game.resume_roll_off(throws));
    game
}

/// Takes a tag out if it has this value. With any other, it is the user's own.
fn take_switch(game: &mut Game, name: &str, value: &str) -> bool {
    let is_set = game.tag(name) == Some(value);
    if is_set {
        game.remove_tag(name);
    }
    is_set
}

pub(super) fn is_undecided(throws: &[Roll]) -> bool {
    RollOff::new(throws.iter().copied()) == Err(RollOffError::Undecided)
}

fn take<T>(
    game: &mut Game,
    name: &'static str,
    read: fn(&str) -> Option<T>,
) -> Result<Option<T>, SessionError> {
    let value = game.remove_tag(name).map(|value| value.trim().to_lowercase());
    value.map(|value| read(&value).ok_or(SessionError::BadTag(name))).transpose()
}

fn player(text: &str) -> Option<Player> {
    let level = || Level::new(text.trim_start_matches("level").trim().parse().ok()?).ok();
    if text == "human" { Some(Player::Person) } else { level().map(Player::Computer) }
}
