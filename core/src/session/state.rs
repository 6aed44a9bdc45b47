use super::undo::Undone;
use super::{Refusal, SessionError};
use crate::board::{Color, Square, display};
use crate::dice::{Roll, derive_seed};
use crate::engine::Level;
use crate::game::{Game, GameError, RollOff, RollOffError};
use crate::rules::{Action, HouseRules, Position};

/// People and computers at one game. A front end draws its [view](Session::view) and hands it what
/// a person did; it has no input, output, clock or thread of its own.
///
/// A call that is refused changes nothing but the view, which then says why.
///
/// ```
/// use xadrez_sorte::{HouseRules, Language, Level, Session, Wait};
///
/// let mut session = Session::new(None, Some(Level::new(2)?), HouseRules::NONE, 7);
/// loop {
///     let view = session.view(Language::English);
///     match view.waiting_for {
///         Wait::RollOff | Wait::Roll => session.roll()?,
///         Wait::Action if view.must_pass => session.play_text("--")?,
///         Wait::Action => session.touch(*view.targets.first().or(view.movable.first()).unwrap()),
///         Wait::Computer => assert!(session.advance()),
///         Wait::Nothing => break println!("{}", view.status),
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) game: Game,
    /// By colour; `None` is a person.
    pub(super) players: [Option<Level>; 2],
    pub(super) real_dice: bool,
    /// For a game that is lent or edited, and has no seed of its own.
    pub(super) spare_seed: u64,
    /// The throws so far of a roll-off that has not yet decided.
    pub(super) rolling_off: Option<Vec<Roll>>,
    pub(super) shows_danger: bool,
    pub(super) is_flipped: bool,
    pub(super) revision: u64,
    /// What the game was when `focus` and `undone` were last true of it.
    seen: Snapshot,
    pub(super) focus: Focus,
    /// What each undo took, the latest last.
    pub(super) undone: Vec<Undone>,
}

/// What a session needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wait {
    /// A throw to see who starts: a person's own or, with real dice, anyone's.
    RollOff,
    /// A throw: a person's own or, with real dice, anyone's.
    Roll,
    /// A person's move, placement or pass.
    Action,
    /// The computer's throw or choice.
    Computer,
    /// Nothing: the game is over, or an earlier moment is being looked at.
    Nothing,
}

display!(Wait => |it, f| {
    f.write_str(["roll-off", "roll", "action", "computer", "nothing"][*it as usize])
});

/// What people are looking at and pointing to. Any change of the game clears it.
#[derive(Clone, Debug, Default)]
pub(super) struct Focus {
    /// How many steps are shown, if not all.
    pub(super) looking_at: Option<usize>,
    pub(super) selected: Option<Square>,
    pub(super) hint: Option<Action>,
    pub(super) refusal: Option<Refusal>,
    /// Whether what is shown is one step on from what was shown before.
    pub(super) is_step_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Snapshot {
    position: Position,
    /// Throws of the roll-off, steps and a resignation, together.
    progress: usize,
}

impl Session {
    /// A new game that waits for its roll-off. A side is a person's, or the computer's at a level.
    ///
    /// The seed gives the dice of [`Game::new`], the computer's choices and the games that follow.
    pub fn new(
        white: Option<Level>,
        black: Option<Level>,
        rules: HouseRules,
        seed: u64,
    ) -> Session {
        let position = Position::start(Color::White, rules);
        Session {
            game: Game::from_position(position).with_seed(seed),
            players: [white, black],
            real_dice: false,
            spare_seed: seed,
            rolling_off: Some(Vec::new()),
            shows_danger: false,
            is_flipped: false,
            revision: 0,
            seen: Snapshot { position, progress: 0 },
            focus: Focus::default(),
            undone: Vec::new(),
        }
    }

    /// The game. Until the roll-off has decided, it is one that White would start.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes the game directly, as for names and comments. The session follows any change.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        self.follow();
        result
    }

    /// Goes on with another game, as it stands. One without a seed gets the session's dice.
    pub fn set_game(&mut self, game: Game) {
        self.replace_game(game, None);
    }

    /// For Python, where the game belongs to the caller. No part of the stable API.
    #[doc(hidden)]
    pub fn with_lent_game<T>(&mut self, game: &mut Game, work: impl FnOnce(&mut Self) -> T) -> T {
        core::mem::swap(&mut self.game, game);
        self.follow();
        let result = work(self);
        core::mem::swap(&mut self.game, game);
        result
    }

    /// Starts again with other dice, and the same players, names and house rules. The game starts
    /// as the last one did: with a roll-off, or else from the same position.
    pub fn new_game(&mut self) -> Result<(), SessionError> {
        self.attempt(|session| {
            let start = *session.game.start();
            let rolls_off = session.rolling_off.is_some()
                || (session.game.roll_off().is_some()
                    && start == Position::start(start.turn(), start.rules()));
            let start =
                if rolls_off { Position::start(Color::White, start.rules()) } else { start };
            let mut game = Game::from_position(start).with_seed(derive_seed(!session.seed(), 0));
            for (name, value) in session.game.tags().filter(|it| matches!(it.0, "White" | "Black"))
            {
                game.set_tag(name, value)?;
            }
            session.replace_game(game, rolls_off.then(Vec::new));
            Ok(())
        })
    }

    /// The level of the computer that plays a side, or `None` for a person.
    pub fn player(&self, color: Color) -> Option<Level> {
        self.players[color as usize]
    }

    /// Gives a side to the computer at a level, or to a person.
    pub fn set_player(&mut self, color: Color, level: Option<Level>) {
        self.players[color as usize] = level;
        self.put_down();
    }

    /// Whether every throw, the computer's too, waits for [`Session::enter_roll`].
    pub fn real_dice(&self) -> bool {
        self.real_dice
    }

    /// Switches to real dice, or back. A generator of your own counts as real dice.
    pub fn set_real_dice(&mut self, real_dice: bool) {
        self.real_dice = real_dice;
        self.focus.refusal = None;
    }

    /// What it needs in order to go on.
    pub fn waiting_for(&self) -> Wait {
        let by_computer = self.player(self.side()).is_some();
        if self.game.is_over() || self.focus.looking_at.is_some() {
            Wait::Nothing
        } else if by_computer && !(self.real_dice && self.game.needs_roll()) {
            Wait::Computer
        } else if self.rolling_off.is_some() {
            Wait::RollOff
        } else if self.game.needs_roll() {
            Wait::Roll
        } else {
            Wait::Action
        }
    }

    /// Throws the seed's dice for a person. With real dice it is refused.
    pub fn roll(&mut self) -> Result<(), SessionError> {
        self.attempt(|session| {
            session.check_person()?;
            session.game.check_roll()?;
            if session.real_dice {
                return Err(SessionError::RealDice);
            }
            session.throw(None)
        })
    }

    /// Takes a throw of real dice, for the roll-off too.
    pub fn enter_roll(&mut self, roll: Roll) -> Result<(), SessionError> {
        self.attempt(|session| session.check_person().and_then(|()| session.throw(Some(roll))))
    }

    /// Plays a person's action.
    pub fn play(&mut self, action: Action) -> Result<(), SessionError> {
        self.attempt(|session| {
            session.check_person().and_then(|()| Ok(session.game.play(action)?))
        })
    }

    /// Takes what a person typed: an action in any spelling or, when dice are awaited, a throw.
    pub fn play_text(&mut self, text: &str) -> Result<(), SessionError> {
        self.attempt(|session| {
            session.check_person()?;
            let action = session.game.position().parse_action(text);
            match (text.parse::<Roll>(), session.game.needs_roll()) {
                (Ok(roll), true) if session.real_dice => session.throw(Some(roll)),
                (Err(error), true) if session.real_dice && text.parse::<Action>().is_err() => {
                    Err(error.into())
                }
                _ => Ok(session.game.play(action?)?),
            }
        })
    }

    /// Ends the game with a loss for a person: the only one, or else the one whose turn it is.
    pub fn resign(&mut self) -> Result<(), SessionError> {
        self.attempt(|session| {
            let sides = [session.side(), !session.side()];
            let person = sides.into_iter().find(|&color| session.player(color).is_none());
            match session.rolling_off {
                Some(_) => Err(SessionError::NotStarted),
                None => Ok(session.game.resign(person.ok_or(SessionError::NoPerson)?)?),
            }
        })
    }

    /// Shows the game as it stood after so many steps, without changing it. `None`, or all of the
    /// steps, comes back to the present. Meanwhile nothing can be played, and the computer waits.
    pub fn look_at(&mut self, steps: impl Into<Option<usize>>) {
        let (before, all) = (self.shown_steps(), self.game.history().len());
        let shown = steps.into().map_or(all, |steps| steps.min(all));
        if shown != before {
            let (looking_at, is_step_on) = ((shown < all).then_some(shown), shown == before + 1);
            self.focus = Focus { looking_at, is_step_on, ..Focus::default() };
            self.revision += 1;
        }
    }

    pub(super) fn shown_steps(&self) -> usize {
        self.focus.looking_at.unwrap_or(self.game.history().len())
    }

    /// The side whose throw or action comes next.
    pub(super) fn side(&self) -> Color {
        let in_roll_off = self.rolling_off.as_ref().map(|throws| Color::ALL[throws.len() % 2]);
        in_roll_off.unwrap_or(self.game.position().turn())
    }

    pub(super) fn seed(&self) -> u64 {
        self.game.seed().unwrap_or(self.spare_seed)
    }

    /// Does what a person asked for, in the present only, and notes a refusal in the view.
    pub(super) fn attempt(
        &mut self,
        work: impl FnOnce(&mut Session) -> Result<(), SessionError>,
    ) -> Result<(), SessionError> {
        let result = match self.focus.looking_at {
            Some(_) => Err(SessionError::LookingBack),
            None => work(self),
        };
        self.focus.refusal = result.as_ref().err().map(Refusal::new);
        self.follow();
        result
    }

    pub(super) fn check_person(&self) -> Result<(), SessionError> {
        match self.waiting_for() {
            Wait::Computer => Err(SessionError::ComputersTurn),
            Wait::Nothing => Err(GameError::GameOver.into()),
            _ => Ok(()),
        }
    }

    /// Records this throw, or else the seed's.
    pub(super) fn throw(&mut self, roll: Option<Roll>) -> Result<(), SessionError> {
        let seed = self.seed();
        let Some(throws) = &mut self.rolling_off else {
            let roll = roll.unwrap_or_else(|| self.game.seeded_throw(seed));
            return Ok(self.game.enter_roll(roll)?);
        };
        let roll = roll.unwrap_or_else(|| RollOff::seeded_throw(seed, throws.len()));
        match RollOff::new(throws.iter().copied().chain([roll])) {
            Err(RollOffError::Undecided) => throws.push(roll),
            decided => {
                let roll_off = decided?;
                let start = Position::start(roll_off.winner(), self.game.start().rules());
                self.game.restart(start, Some(roll_off));
                self.rolling_off = None;
            }
        }
        Ok(())
    }

    pub(super) fn replace_game(&mut self, game: Game, rolling_off: Option<Vec<Roll>>) {
        let seed = game.seed().unwrap_or(self.seed());
        (self.spare_seed, self.game, self.rolling_off) = (seed, game.with_seed(seed), rolling_off);
        self.follow();
        (self.focus, self.undone) = Default::default();
        self.revision += 1;
    }

    /// The throws of the roll-off, whether or not it has decided.
    pub(super) fn roll_off_throws(&self) -> &[Roll] {
        let decided = self.game.roll_off().map(|roll_off| roll_off.pairs().as_flattened());
        decided.or(self.rolling_off.as_deref()).unwrap_or_default()
    }

    /// Drops all that referred to the game as it was, if anything has changed it.
    pub(super) fn follow(&mut self) {
        let game = &self.game;
        let is_untouched = game.history().is_empty()
            && !game.is_over()
            && game.roll_off().is_none()
            && *game.start() == Position::start(Color::White, game.start().rules());
        self.rolling_off.take_if(|_| !is_untouched);
        let steps = game.history().len() + usize::from(game.resigned.is_some());
        let now =
            Snapshot { position: *game.position(), progress: self.roll_off_throws().len() + steps };
        if now != self.seen {
            self.focus =
                Focus { is_step_on: now.progress == self.seen.progress + 1, ..Focus::default() };
            self.undone.clear();
            self.seen = now;
            self.revision += 1;
        }
    }
}
