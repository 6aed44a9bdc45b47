//! Another game, and changes that the host makes to this one.

use super::progress::Progress;
use super::seeds::Seeds;
use super::state::Focus;
use super::{Session, SessionError, Viewer};
use crate::board::Color;
use crate::game::{Game, NAME_TAGS, StartError};
use crate::rules::{Ending, Position};

impl Session {
    /// Starts again with other dice of the same kind, and the same players, names and house rules.
    /// The game starts from the same pieces, and with a roll-off if the last one did.
    pub fn new_game(&mut self) -> Result<(), SessionError> {
        self.attempt(Viewer::Table, |session| {
            let old = &session.game;
            let mut game = Game::from_position(*old.start());
            if old.start().needs_roll() && (old.rolling_off().is_some() || old.roll_off().is_some())
            {
                game.resume_roll_off(Vec::new());
            }
            for (name, value) in old.tags().filter(|it| NAME_TAGS.contains(&it.0)) {
                game.set_tag(name, value)?;
            }
            session.seeds = Seeds::new(session.seeds.next);
            session.set_game(game.with_seed(session.seeds.present));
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
        self.show_change();
        Ok(())
    }

    /// Goes on with another game, as it stands. One without a seed gets dice that this session has
    /// not thrown yet.
    pub fn set_game(&mut self, game: Game) {
        self.game = game;
        self.give_seed();
        (self.undone, self.host_throws) = Default::default();
        self.progress = Progress::of(&self.game);
        self.show(Focus::default(), 0);
    }

    /// For a host that goes back to a stored session, and leaves `last` for it: the games after this
    /// one get the dice that would have followed in `last`, so none come twice.
    pub fn follow(&mut self, last: &Session) {
        self.seeds.next = last.seeds.next;
    }

    /// [`Game::forfeit`], at any time. No seat can take it back.
    pub fn forfeit(&mut self, color: Color, reason: Ending) -> Result<(), SessionError> {
        let ended = self.edit(|game| game.forfeit(color, reason));
        self.note(Viewer::Table, ended.map_err(Into::into))
    }

    /// [`Game::agree_draw`], at any time. No seat can take it back.
    pub fn agree_draw(&mut self) -> Result<(), SessionError> {
        let ended = self.edit(Game::agree_draw);
        self.note(Viewer::Table, ended.map_err(Into::into))
    }

    /// Changes the game directly, as for [names](Game::set_name) and comments. The session follows
    /// any change.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        self.give_seed();
        if Progress::of(&self.game) != self.progress {
            self.undone.clear();
            self.show_change();
        }
        result
    }

    /// Swaps `game` in for the session's own game, as an edit, while `work` runs. It is for Python,
    /// where the game belongs to the caller, and is no part of the stable API.
    #[doc(hidden)]
    pub fn with_lent_game<T>(&mut self, game: &mut Game, work: impl FnOnce(&mut Self) -> T) -> T {
        core::mem::swap(&mut self.game, game);
        // A game that has a generator has no seed, and is not another game for that.
        self.game.seed.get_or_insert(self.seeds.present);
        self.edit(|_| ());
        let result = work(self);
        core::mem::swap(&mut self.game, game);
        result
    }

    /// Settles the seed of a game that may be another than the one which `progress` tells of.
    fn give_seed(&mut self) {
        let has_thrown = self.progress.happened() > 0 || !self.undone.is_empty();
        match self.game.seed {
            Some(seed) if self.revision == 0 && seed != self.seeds.present => {
                self.seeds = Seeds::new(seed)
            }
            Some(seed) => self.seeds.adopt(seed),
            None if has_thrown && Progress::of(&self.game) != self.progress => {
                self.seeds = Seeds::new(self.seeds.next);
            }
            None => {}
        }
        self.game.seed = Some(self.seeds.present);
    }
}
