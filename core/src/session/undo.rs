use super::state::Undone;
use super::{Player, Seat, Session, SessionError, Viewer};
use crate::board::Color;
use crate::rules::{Action, Step};

/// Something that undo can take back.
pub(super) enum Decision {
    RollOffThrow,
    Resignation(Color),
    /// The step with this index, and all that follow it.
    Step(usize),
}

impl Seat<'_> {
    /// [`Session::undo`], if the last decision was this side's.
    pub fn undo(&mut self) -> Result<(), SessionError> {
        self.session.attempt(self.caller, |session| {
            let undone = session.take_back(session.check_undo(self.caller)?);
            session.undone.extend(undone);
            session.show_present(false);
            Ok(())
        })
    }

    /// [`Session::redo`], if what was taken back was this side's.
    pub fn redo(&mut self) -> Result<(), SessionError> {
        self.session.attempt(self.caller, |session| {
            let undone = session.check_redo(self.caller)?.clone();
            session.restore(&undone)?;
            session.undone.pop();
            session.show_present(!matches!(undone, Undone::Steps(steps) if steps.len() != 1));
            Ok(())
        })
    }
}

impl Session {
    pub(super) fn check_undo(&self, caller: Viewer) -> Result<Decision, SessionError> {
        let (decision, side) = self.last_decision().ok_or(SessionError::NothingToUndo)?;
        self.speaks_for(caller, side).then_some(decision).ok_or(SessionError::NotYourDecision)
    }

    pub(super) fn check_redo(&self, caller: Viewer) -> Result<&Undone, SessionError> {
        let undone = self.undone.last().ok_or(SessionError::NothingToRedo)?;
        let side = if let Undone::Resignation(side) = *undone { side } else { self.side() };
        self.speaks_for(caller, side).then_some(undone).ok_or(SessionError::NotYourDecision)
    }

    /// The last thing that a person decided or entered, and for which side.
    fn last_decision(&self) -> Option<(Decision, Color)> {
        if let Some(side) = self.game.resigned {
            return Some((Decision::Resignation(side), side));
        } else if !self.real_dice && !self.players.contains(&Player::Person) {
            return None;
        }
        let step = self.game.history().iter().enumerate().rev().find_map(|(index, &step)| {
            let side = self.game.position_at(index)?.turn();
            let is_decision = match step {
                Step::Roll(_) => self.real_dice,
                Step::Action(action) => action != Action::PASS && self.is_person(side),
            };
            is_decision.then_some((Decision::Step(index), side))
        });
        step.or_else(|| {
            let last = self.roll_off_throws().len().checked_sub(1)?;
            let can_roll_off_again = self.game.history().is_empty() && self.game.needs_roll();
            (self.real_dice && can_roll_off_again)
                .then_some((Decision::RollOffThrow, Color::ALL[last % 2]))
        })
    }

    fn take_back(&mut self, decision: Decision) -> Option<Undone> {
        match decision {
            Decision::Resignation(side) => {
                self.game.resigned = None;
                Some(Undone::Resignation(side))
            }
            Decision::RollOffThrow => {
                let mut throws = self.roll_off_throws().to_vec();
                let roll = throws.pop()?;
                self.game.restart(self.before_roll_off(), None);
                self.rolling_off = Some(throws);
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
            Undone::RollOffThrow(roll) => return self.record_throw(*roll),
            Undone::Resignation(side) => return Ok(self.game.resign(*side)?),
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
