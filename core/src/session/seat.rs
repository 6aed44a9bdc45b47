//! Who makes a call, and who is told if it is refused.

use super::{Refusal, Session, SessionError, Viewer, Wait};
use crate::board::Color;
use crate::dice::Roll;
use crate::game::GameError;
use crate::rules::Action;

/// A session as one side may use it. A call that is not that side's to make is refused, and a
/// refusal goes into no other side's view.
///
/// ```
/// use xadrez_sorte::session::{SessionError, Viewer};
/// use xadrez_sorte::{Color, HouseRules, Language, Session};
///
/// let mut session = Session::new(None, None, HouseRules::NONE, 7);
/// assert_eq!(session.seat(Color::Black).roll(), Err(SessionError::NotYourTurn));
/// session.seat(Color::White).roll()?;
/// assert!(session.view_for(Color::Black, Language::English).can_act);
///
/// session.seat(Color::White).resign()?;
/// let status = |viewer: Viewer| session.view_for(viewer, Language::English).status;
/// assert_eq!(status(Color::Black.into()), "You win: White resigned.");
/// assert_eq!(status(Viewer::Spectator), "Black wins: White resigned.");
/// # Ok::<(), SessionError>(())
/// ```
#[derive(Debug)]
pub struct Seat<'a> {
    pub(super) session: &'a mut Session,
    pub(super) caller: Viewer,
}

impl Seat<'_> {
    /// [`Session::roll`], in this side's turn.
    pub fn roll(&mut self) -> Result<(), SessionError> {
        self.in_turn(Session::throw)
    }

    /// [`Session::enter_roll`], only with real dice: for this side, or for the computer's.
    pub fn enter_roll(&mut self, roll: Roll) -> Result<(), SessionError> {
        let is_host = self.caller == Viewer::Table;
        self.in_turn(|session| match session.real_dice || is_host {
            true => session.enter(roll),
            false => Err(SessionError::NotRealDice),
        })
    }

    /// [`Session::play`], in this side's turn.
    pub fn play(&mut self, action: Action) -> Result<(), SessionError> {
        self.choosing(|session| Ok(session.act(action)?))
    }

    /// [`Session::play_text`], in this side's turn.
    pub fn play_text(&mut self, text: &str) -> Result<(), SessionError> {
        self.choosing(|session| {
            if session.real_dice && session.position().needs_roll() {
                match text.parse::<Roll>() {
                    Ok(roll) => return session.enter(roll),
                    Err(error) if text.parse::<Action>().is_err() => return Err(error.into()),
                    // The text is an action, which is refused below with `must-roll`.
                    Err(_) => {}
                }
            }
            Ok(session.act(session.position().parse_action(text)?)?)
        })
    }

    /// Ends the game with a loss for this side, at any time: also in the other side's turn, during
    /// the roll-off, and while an earlier moment is looked at.
    pub fn resign(&mut self) -> Result<(), SessionError> {
        let resign = |session: &mut Session, side| {
            session.game.resign(side)?;
            session.went_on();
            Ok(())
        };
        if let Viewer::Side(side) = self.caller {
            let resigned = resign(self.session, side);
            return self.session.note(self.caller, resigned);
        }
        self.session.attempt(self.caller, |session| match session.person() {
            _ if session.game.rolling_off().is_some() && !session.game.is_over() => {
                Err(SessionError::NotStarted)
            }
            side if session.is_person(side) => resign(session, side),
            _ => Err(SessionError::NoPerson),
        })
    }

    /// Does `work` if a person is awaited, and this seat is theirs.
    fn in_turn<T>(
        &mut self,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        self.session.attempt(self.caller, |it| it.check_turn(self.caller).and_then(|()| work(it)))
    }

    /// [`Seat::in_turn`] for the calls that choose an action. These also work at an earlier moment
    /// that is being tried again.
    pub(super) fn choosing<T>(
        &mut self,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        if !self.session.focus.is_trying || self.caller == Viewer::Spectator {
            return self.in_turn(work);
        }
        let result = self.session.check_turn(self.caller).and_then(|()| work(self.session));
        self.session.note(self.caller, result)
    }
}

impl Session {
    /// The calls of one side. A spectator's seat refuses every call, and the seat of
    /// `Viewer::Table` does the same as the session's own methods.
    pub fn seat(&mut self, caller: impl Into<Viewer>) -> Seat<'_> {
        Seat { session: self, caller: caller.into() }
    }

    /// Who is taken to make a call that names no side: the only person, or else the side to act.
    pub(super) fn person(&self) -> Color {
        self.only_person().unwrap_or(self.side())
    }

    /// Whether `caller` may act for `side`. A player may also act for the computer, since someone
    /// must throw its real dice.
    pub(super) fn speaks_for(&self, caller: Viewer, side: Color) -> bool {
        match caller {
            Viewer::Table => true,
            Viewer::Side(own) => own == side || !self.is_person(side),
            Viewer::Spectator => false,
        }
    }

    /// Runs `work`, unless the caller is a spectator or an earlier moment is shown. Any refusal
    /// goes into the caller's view.
    pub(super) fn attempt<T>(
        &mut self,
        caller: Viewer,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        let result = match self.focus.looking_at {
            _ if caller == Viewer::Spectator => Err(SessionError::Spectator),
            Some(_) => Err(SessionError::LookingBack),
            None => work(self),
        };
        self.note(caller, result)
    }

    /// Puts an error into the caller's view, or clears the last refusal after a success. Spectators
    /// share one view, which never holds a refusal.
    pub(super) fn note<T>(
        &mut self,
        caller: Viewer,
        result: Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        if caller == Viewer::Spectator {
            return result;
        }
        let refusal = result.as_ref().err().map(|error| Refusal::new(error, &self.position()));
        let side = caller.side().unwrap_or(self.person());
        self.focus.refusals.sides[side as usize] = refusal.clone();
        self.focus.refusals.table = refusal;
        result
    }

    fn check_turn(&self, caller: Viewer) -> Result<(), SessionError> {
        match self.waiting_for() {
            Wait::Computer => Err(SessionError::ComputersTurn),
            Wait::Nothing if self.game.is_over() => Err(GameError::GameOver.into()),
            Wait::Nothing => Err(GameError::TooManySteps.into()),
            _ if self.speaks_for(caller, self.side()) => Ok(()),
            _ => Err(SessionError::NotYourTurn),
        }
    }
}
