//! All that has happened since a front end last looked.

use super::Session;
use super::progress::roll_off_throws;
use crate::board::Color;
use crate::game::{Event, events};

impl Session {
    /// Every event from the view with this `revision` to the one shown now, in order. It is `None`
    /// if the board must be drawn afresh: after an undo, a load, a new game or a jump in time.
    ///
    /// ```
    /// use xadrez_sorte::{HouseRules, Language, Level, Session};
    ///
    /// let mut session = Session::new(Level::RANDOM, Level::RANDOM, HouseRules::NONE, 7);
    /// let drawn = session.view(Language::English).revision;
    /// (0..10).for_each(|_| _ = session.advance());
    /// assert!(session.events_since(drawn).unwrap().len() >= 10);
    /// session.new_game()?;
    /// assert_eq!(session.events_since(drawn), None);
    /// # Ok::<(), xadrez_sorte::SessionError>(())
    /// ```
    pub fn events_since(&self, revision: u64) -> Option<Vec<Event>> {
        let behind =
            self.revision.checked_sub(revision).filter(|_| revision >= self.unbroken_since);
        let throws = roll_off_throws(&self.game);
        let shown = self.focus.looking_at.map_or(self.progress.happened(), |it| throws.len() + it);
        let first = shown.checked_sub(behind?.try_into().ok()?)?;
        let first_step = first.saturating_sub(throws.len()).min(self.game.history().len());
        let (mut position, mut all) = (self.game.position_at(first_step)?, Vec::new());
        for at in first..shown {
            match at.checked_sub(throws.len()).map(|index| self.game.history().get(index)) {
                None => all.push(Event::RolledOff { color: Color::ALL[at % 2], roll: throws[at] }),
                Some(Some(&step)) => {
                    all.extend(events(&position, step));
                    position = position.stepped(step);
                }
                Some(None) => all.extend(self.game.off_board.map(Event::GameOver)),
            }
        }
        Some(all)
    }
}
