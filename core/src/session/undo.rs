use super::progress::roll_off_throws;
use super::state::Undone;
use super::{Seat, Session, SessionError, Viewer};
use crate::board::Color;
use crate::rules::{Ending, Outcome, Step};

/// Something that undo can take back.
pub(super) enum Decision {
    RollOffThrow,
    OffBoardEnding,
    /// The step with this index, and all that follow it.
    Step(usize),
}

impl Seat<'_> {
    /// [`Session::undo`], if the last decision was this side's.
    pub fn undo(&mut self) -> Result<(), SessionError> {
        self.session.attempt(self.caller, |session| {
            let undone = session.take_back(session.check_undo(self.caller)?);
            session.undone.extend(undone);
            session.show_change();
            Ok(())
        })
    }

    /// [`Session::redo`], if what was taken back was this side's.
    pub fn redo(&mut self) -> Result<(), SessionError> {
        self.session.attempt(self.caller, |session| {
            let undone = session.check_redo(self.caller)?.clone();
            session.restore(&undone)?;
            session.undone.pop();
            session.show_change();
            Ok(())
        })
    }
}

impl Session {
    /// Switches undo and redo on or off, for everyone. Between strangers switch them off, or a player
    /// can take a move back after seeing the throw that answers it.
    pub fn allow_undo(&mut self, allowed: bool) {
        self.allows_undo = allowed;
    }

    /// Whether undo and redo are switched on, as they are in a new session.
    pub fn allows_undo(&self) -> bool {
        self.allows_undo
    }

    pub(super) fn check_undo(&self, caller: Viewer) -> Result<Decision, SessionError> {
        self.check_owner(caller, self.last_decision().ok_or(SessionError::NothingToUndo))
    }

    pub(super) fn check_redo(&self, caller: Viewer) -> Result<&Undone, SessionError> {
        let undone = self.undone.last().map(|undone| match *undone {
            Undone::Resignation(side) => (undone, Some(side)),
            Undone::Ruling(_) => (undone, None),
            _ => (undone, Some(self.side())),
        });
        self.check_owner(caller, undone.ok_or(SessionError::NothingToRedo))
    }

    /// What was `found` comes with the side that decided it, or with none if the host did.
    fn check_owner<T>(
        &self,
        caller: Viewer,
        found: Result<(T, Option<Color>), SessionError>,
    ) -> Result<T, SessionError> {
        let (found, side) = if self.allows_undo { found? } else { Err(SessionError::UndoOff)? };
        let is_theirs = side.map_or(caller == Viewer::Table, |side| self.speaks_for(caller, side));
        is_theirs.then_some(found).ok_or(SessionError::NotYourDecision)
    }

    /// The last thing that a person decided or entered, and for which side.
    fn last_decision(&self) -> Option<(Decision, Option<Color>)> {
        let history = self.game.history();
        if let Some(outcome) = self.game.off_board {
            return Some((Decision::OffBoardEnding, resigner(outcome)));
        }
        let acted = self.game.standing_at(history.len())?.last_acted;
        let by_people = Color::ALL.into_iter().filter(|&side| self.is_person(side));
        let action = by_people.filter_map(|side| Some(acted[side as usize]? as usize)).max();
        let throw = history.iter().rposition(|it| it.roll().is_some()).filter(|_| self.real_dice);
        if let Some(index) = action.max(throw) {
            return Some((Decision::Step(index), self.game.position_at(index).map(|it| it.turn())));
        }
        let last = roll_off_throws(&self.game).len().checked_sub(1)?;
        let can_roll_off_again = self.real_dice && history.is_empty() && self.game.needs_roll();
        can_roll_off_again.then_some((Decision::RollOffThrow, Some(Color::ALL[last % 2])))
    }

    fn take_back(&mut self, decision: Decision) -> Option<Undone> {
        match decision {
            Decision::OffBoardEnding => {
                let outcome = self.game.off_board.take()?;
                Some(resigner(outcome).map_or(Undone::Ruling(outcome), Undone::Resignation))
            }
            Decision::RollOffThrow => {
                let mut throws = roll_off_throws(&self.game).to_vec();
                let roll = throws.pop()?;
                self.game.resume_roll_off(throws);
                Some(Undone::RollOffThrow(roll))
            }
            Decision::Step(kept) => {
                let taken = &self.game.history()[kept..];
                if !self.real_dice {
                    // Keep the throws that are taken back. The host never supplied those of a
                    // loaded game, and they must come again too.
                    let numbers = (0..self.throws_made()).rev();
                    self.host_throws.extend(numbers.zip(taken.iter().rev().filter_map(Step::roll)));
                }
                let mut steps: Vec<_> = taken.iter().map(|&it| (it, vec![])).collect();
                for comment in self.game.comments().iter().filter(|it| it.after > kept) {
                    steps[comment.after - kept - 1].1.push(comment.text.clone());
                }
                self.game.rewind(kept);
                Some(Undone::Steps(steps))
            }
        }
    }

    fn restore(&mut self, undone: &Undone) -> Result<(), SessionError> {
        let steps = match undone {
            Undone::RollOffThrow(roll) => return Ok(self.game.enter_roll(*roll)?),
            Undone::Resignation(side) => return Ok(self.game.resign(*side)?),
            Undone::Ruling(outcome) => return Ok(self.game.end(*outcome)?),
            Undone::Steps(steps) => steps,
        };
        let kept = self.game.history().len();
        let restored = steps.iter().try_for_each(|(step, comments)| -> Result<_, SessionError> {
            self.game.apply(*step)?;
            Ok(comments.iter().try_for_each(|text| self.game.add_comment(text))?)
        });
        restored.inspect_err(|_| self.game.rewind(kept))
    }
}

fn resigner(outcome: Outcome) -> Option<Color> {
    outcome.winner().filter(|_| outcome.reason() == Ending::Resigned).map(|winner| !winner)
}
