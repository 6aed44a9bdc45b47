//! Another game, and changes that the host makes to this one.

use super::state::Progress;
use super::{Session, SessionError, Viewer};
use crate::board::Color;
use crate::dice::{Roll, derive_seed};
use crate::game::{Game, NAME_TAGS, StartError};
use crate::rules::Position;

impl Session {
    /// Starts again with other dice of the same kind, and the same players, names and house rules.
    /// The game starts from the same pieces, and with a roll-off if the last one did.
    pub fn new_game(&mut self) -> Result<(), SessionError> {
        self.attempt(Viewer::Table, |session| {
            let (old, seed) = (&session.game, derive_seed(!session.seed(), 0));
            let rolls_off = old.start().needs_roll()
                && (session.rolling_off.is_some() || old.roll_off().is_some());
            let start = if rolls_off { session.before_roll_off() } else { *old.start() };
            let mut game = Game::from_position(start);
            for (name, value) in old.tags().filter(|it| NAME_TAGS.contains(&it.0)) {
                game.set_tag(name, value)?;
            }
            session.replace_game(game.with_seed(seed), rolls_off.then(Vec::new));
            Ok(())
        })
    }

    /// [`Game::set_start`] for the session's game. A roll-off that has not decided goes on.
    ///
    /// ```
    /// use xadrez_sorte::{HouseRules, Session, Wait};
    ///
    /// let mut session = Session::new(None, None, HouseRules::NONE, 7);
    /// session.set_start("rooks".parse()?)?;
    /// assert_eq!(session.waiting_for(), Wait::RollOff);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_start(&mut self, start: Position) -> Result<(), StartError> {
        self.game.set_start(start)?;
        self.undone.clear();
        self.show_present(false);
        Ok(())
    }

    /// Goes on with another game, as it stands. One without a seed gets the session's dice.
    pub fn set_game(&mut self, game: Game) {
        self.replace_game(game, None);
    }

    /// Changes the game directly, as for [names](Game::set_name) and comments. The session follows
    /// any change.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        let now = Progress::of(&self.game);
        if now != self.progress {
            // If the host puts another position there, that position says who starts and the
            // roll-off ends. The usual start with White to throw keeps the roll-off.
            let is_usual = now.position == Position::start(Color::White, now.position.rules());
            self.rolling_off.take_if(|_| !is_usual && now.position != self.progress.position);
            self.drop_roll_off_if_begun();
            self.undone.clear();
            self.show_present(now.steps == self.progress.steps + 1);
        }
        result
    }

    /// Swaps `game` in for the session's own game, as an edit, while `work` runs. It is for Python,
    /// where the game belongs to the caller, and is no part of the stable API.
    #[doc(hidden)]
    pub fn with_lent_game<T>(&mut self, game: &mut Game, work: impl FnOnce(&mut Self) -> T) -> T {
        self.edit(|own| core::mem::swap(own, game));
        let result = work(self);
        core::mem::swap(&mut self.game, game);
        result
    }

    pub(super) fn replace_game(&mut self, game: Game, rolling_off: Option<Vec<Roll>>) {
        let seed = game.seed().unwrap_or(self.seed());
        (self.spare_seed, self.game, self.rolling_off) = (seed, game.with_seed(seed), rolling_off);
        self.drop_roll_off_if_begun();
        (self.undone, self.host_throws) = Default::default();
        self.show_present(false);
    }

    /// The game's start with White to throw, which stands in until a roll-off decides.
    pub(super) fn before_roll_off(&self) -> Position {
        Position { turn: Color::White, ..*self.game.start() }
    }

    /// Ends an undecided roll-off unless the game is still blank, with no steps and White to throw.
    fn drop_roll_off_if_begun(&mut self) {
        let is_blank = self.game.history().is_empty()
            && self.game.roll_off().is_none()
            && self.game.start().turn() == Color::White
            && self.game.start().needs_roll();
        self.rolling_off.take_if(|_| !is_blank);
    }
}
