use std::collections::BTreeMap;

use super::Player;
use super::progress::Progress;
use super::refusal::Refusals;
use super::seeds::Seeds;
use crate::board::{Color, Square, display};
use crate::coach::{Advice, Attempt};
use crate::dice::Roll;
use crate::game::{Game, GameError};
use crate::rules::{Action, HouseRules, Outcome, Position, Step};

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
    pub(super) players: [Player; 2],
    pub(super) real_dice: bool,
    /// Whether the dice, unless they are real, are the host's rather than the seed's.
    pub(super) host_dice: bool,
    /// The host's throws by their [numbers](Session::throws_made). They are kept so that the same
    /// throws come again after an undo.
    pub(super) host_throws: BTreeMap<u64, Roll>,
    pub(super) seeds: Seeds,
    pub(super) allows_undo: bool,
    pub(super) shows_danger: bool,
    pub(super) is_flipped: bool,
    pub(super) revision: u64,
    /// Since this revision, each one has shown what came next: a throw, an action or an ending.
    pub(super) unbroken_since: u64,
    /// Where the game stood when the session last changed it. `edit` compares this with the game to
    /// notice a change.
    pub(super) progress: Progress,
    pub(super) focus: Focus,
    /// What each undo took, the latest last.
    pub(super) undone: Vec<Undone>,
}

/// What a session needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Wait {
    /// A throw to see who starts: a person's own or, with real dice, anyone's.
    RollOff,
    /// A throw: a person's own or, with real dice, anyone's.
    Roll,
    /// A person's move, placement or pass, also at a moment that is [tried again](Session::try_again).
    Action,
    /// The computer's throw or choice.
    Computer,
    /// Nothing: the game is over or has reached [`Game::MAX_STEPS`], or else the view
    /// [is looking back](super::View::is_looking_back).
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
    /// A piece that the last click could not pick up. The next click is taken as this piece's
    /// target, so that it does not move another piece there by surprise.
    pub(super) tried: Option<Square>,
    pub(super) hint: Option<Advice>,
    /// Whether the moment that is looked at is being tried again, and the last action tried there.
    pub(super) is_trying: bool,
    pub(super) attempt: Option<Attempt>,
    pub(super) refusals: Refusals,
    /// Whether what is shown is one step on from what was shown before.
    pub(super) is_step_on: bool,
}

impl Focus {
    /// Drops the piece that is picked up, the hint, what was tried and every refusal.
    pub(super) fn clear_choice(&mut self) {
        let Focus { looking_at, is_step_on, is_trying, .. } = *self;
        *self = Focus { looking_at, is_step_on, is_trying, ..Focus::default() };
    }

    pub(super) fn hinted(&self) -> Option<Action> {
        self.hint.as_ref().map(|it| it.action)
    }
}

/// All that one undo took.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "snake_case"))]
pub(super) enum Undone {
    RollOffThrow(Roll),
    Resignation(Color),
    /// Each step with the comments after it.
    Steps(Vec<(Step, Vec<String>)>),
    /// A forfeit or an agreed draw, which is no one side's to take back.
    Ruling(Outcome),
}

impl Session {
    /// A new game that waits for its roll-off. Each side is a [`Player`], or converts into one.
    ///
    /// The seed gives the dice of [`Game::new`], the computer's choices and the games that follow.
    pub fn new(
        white: impl Into<Player>,
        black: impl Into<Player>,
        rules: HouseRules,
        seed: u64,
    ) -> Session {
        let mut game = Game::from_position(Position::start(Color::White, rules)).with_seed(seed);
        game.resume_roll_off(Vec::new());
        Session {
            players: [white.into(), black.into()],
            real_dice: false,
            host_dice: false,
            host_throws: BTreeMap::new(),
            seeds: Seeds::new(seed),
            allows_undo: true,
            shows_danger: false,
            is_flipped: false,
            revision: 0,
            unbroken_since: 0,
            progress: Progress::of(&game),
            focus: Focus::default(),
            undone: Vec::new(),
            game,
        }
    }

    /// What it needs in order to go on.
    pub fn waiting_for(&self) -> Wait {
        let by_computer = !self.is_person(self.side());
        if self.focus.is_trying {
            Wait::Action
        } else if self.game.is_over() || self.is_full() || self.focus.looking_at.is_some() {
            Wait::Nothing
        } else if by_computer && !(self.real_dice && self.game.needs_roll()) {
            Wait::Computer
        } else if self.game.rolling_off().is_some() {
            Wait::RollOff
        } else if self.game.needs_roll() {
            Wait::Roll
        } else {
            Wait::Action
        }
    }

    /// The game. Until the [roll-off](Game::rolling_off) has decided, it is one that White would start.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays a side.
    pub fn player(&self, color: Color) -> Player {
        self.players[color as usize]
    }

    /// Gives a side to a person, the computer or a bot.
    pub fn set_player(&mut self, color: Color, player: impl Into<Player>) {
        self.players[color as usize] = player.into();
        self.focus.clear_choice();
    }

    pub(super) fn is_person(&self, color: Color) -> bool {
        self.player(color) == Player::Person
    }

    /// The side of the only person, if the computer or a bot plays the other.
    pub fn only_person(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&it| self.is_person(it) && !self.is_person(!it))
    }

    /// The side whose throw or action comes next.
    pub(super) fn side(&self) -> Color {
        let in_roll_off = self.game.rolling_off().map(|throws| Color::ALL[throws.len() % 2]);
        in_roll_off.unwrap_or(self.position().turn())
    }

    /// Where the next action is chosen: in the game, or at the moment that is tried again.
    pub(super) fn position(&self) -> Position {
        if self.focus.is_trying { self.shown_position() } else { *self.game.position() }
    }

    pub(super) fn is_full(&self) -> bool {
        self.game.history().len() == Game::MAX_STEPS
    }

    /// Plays an action and forgets what was undone. At a moment that is tried again, it only judges
    /// the action.
    pub(super) fn act(&mut self, action: Action) -> Result<(), GameError> {
        if self.focus.is_trying {
            return Ok(self.try_out(action)?);
        }
        self.game.play(action)?;
        self.went_on();
        Ok(())
    }

    /// To be called after a new throw, action or resignation. Nothing can then be redone.
    pub(super) fn went_on(&mut self) {
        self.undone.clear();
        self.show_present(1);
    }

    /// To be called after any other change of the game.
    pub(super) fn show_change(&mut self) {
        self.show_present(self.progress.until(&self.game));
    }

    /// Clears the focus, and shows the game after so many more things have happened in it.
    fn show_present(&mut self, happened: usize) {
        let happened = if self.focus.looking_at.is_none() { happened } else { 0 };
        self.progress = Progress::of(&self.game);
        self.show(Focus { is_step_on: happened == 1, ..Focus::default() }, happened);
    }

    /// Starts a new revision, which is so many happenings further on. With none, the board must be
    /// drawn afresh.
    pub(super) fn show(&mut self, focus: Focus, happened: usize) {
        self.focus = focus;
        self.revision += happened.max(1) as u64;
        if happened == 0 {
            self.unbroken_since = self.revision;
        }
    }
}
