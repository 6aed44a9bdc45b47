use super::{Session, SessionError};
use crate::board::Color;
use crate::dice::Roll;
use crate::game::Comment;
use crate::rules::{Action, Step};

/// All that one undo took.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "snake_case"))]
pub(super) enum Undone {
    RollOffThrow(Roll),
    Resignation(Color),
    /// Each step with the comments after it.
    Steps(Vec<(Step, Vec<String>)>),
}

impl Session {
    /// Takes back the last thing that a person decided or entered, with all that followed it: a
    /// move, a placement, a throw of real dice or a resignation. The seed's dice stay as they fell,
    /// and a roll-off that has decided stands.
    pub fn undo(&mut self) -> Result<(), SessionError> {
        self.keeping_undone(|session, undone| {
            undone.push(session.take_back().ok_or(SessionError::NothingToUndo)?);
            Ok(())
        })
    }

    /// Restores all that the last undo took, unless the game has changed since.
    pub fn redo(&mut self) -> Result<(), SessionError> {
        self.keeping_undone(|session, undone| {
            session.restore(undone.last().ok_or(SessionError::NothingToRedo)?)?;
            undone.pop();
            Ok(())
        })
    }

    pub(super) fn can_undo(&self) -> bool {
        self.game.resigned.is_some() || self.has_roll_off_entry() || self.last_decision().is_some()
    }

    /// Any other change of the game forgets what was undone.
    fn keeping_undone(
        &mut self,
        work: impl FnOnce(&mut Session, &mut Vec<Undone>) -> Result<(), SessionError>,
    ) -> Result<(), SessionError> {
        let mut undone = core::mem::take(&mut self.undone);
        let result = self.attempt(|session| work(session, &mut undone));
        self.undone = undone;
        result
    }

    fn has_roll_off_entry(&self) -> bool {
        self.real_dice && self.rolling_off.as_ref().is_some_and(|throws| !throws.is_empty())
    }

    fn last_decision(&self) -> Option<usize> {
        if !self.real_dice && self.players.iter().all(Option::is_some) {
            return None;
        }
        let is_persons =
            |index| self.game.position_at(index).is_some_and(|it| self.player(it.turn()).is_none());
        self.game.history().iter().enumerate().rposition(|(index, &step)| match step {
            Step::Roll(_) => self.real_dice,
            Step::Action(action) => action != Action::PASS && is_persons(index),
        })
    }

    fn take_back(&mut self) -> Option<Undone> {
        if let Some(color) = self.game.resigned.take() {
            return Some(Undone::Resignation(color));
        } else if self.has_roll_off_entry() {
            return self.rolling_off.as_mut()?.pop().map(Undone::RollOffThrow);
        }
        let kept = self.last_decision()?;
        let mut steps: Vec<_> =
            self.game.history()[kept..].iter().map(|&it| (it, vec![])).collect();
        for Comment { after, text } in self.game.comments().iter().filter(|it| it.after > kept) {
            steps[after - kept - 1].1.push(text.clone());
        }
        self.game.rewind(Some(kept));
        Some(Undone::Steps(steps))
    }

    fn restore(&mut self, undone: &Undone) -> Result<(), SessionError> {
        let kept = self.game.history().len();
        match undone {
            Undone::RollOffThrow(roll) => self.throw(Some(*roll)),
            Undone::Resignation(color) => Ok(self.game.resign(*color)?),
            Undone::Steps(steps) => {
                let restored = steps.iter().try_for_each(|(step, comments)| {
                    self.game.apply(*step)?;
                    Ok(comments.iter().try_for_each(|text| self.game.add_comment(text))?)
                });
                restored.inspect_err(|_| _ = self.game.rewind(Some(kept)))
            }
        }
    }
}
