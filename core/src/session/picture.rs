//! A view, drawn.

use super::{Player, Refusal, Session, Viewer, Wait};
use crate::coach::Trial;
use crate::render::{Ink, Picture};
use crate::rules::Step;
use crate::text::{Language, sentence};

impl Session {
    /// The view as a picture, to draw as SVG or as text.
    pub fn picture(&self, language: Language) -> Picture {
        self.picture_for(Viewer::Table, language)
    }

    /// [`Session::view_for`] as a picture.
    pub fn picture_for(&self, viewer: impl Into<Viewer>, language: Language) -> Picture {
        let viewer = viewer.into();
        let earlier = self.focus.looking_at.and_then(|it| Picture::of_game_at(&self.game, it));
        let mut picture = earlier.unwrap_or_else(|| Picture::of_game(&self.game));
        picture.reader = viewer.side();
        picture.titles = self.players.map(|player| match player {
            Player::Person => None,
            Player::Computer(level) => Some(sentence!(language,
                en: "Computer, level {level}",
                pt: "Computador, nível {level}")),
            Player::Bot => Some(sentence!(language, en: "Computer", pt: "Computador")),
        });
        // At an earlier moment with a hint, the action that was played there is drawn too, in red.
        let (selected, hint) = self.choice(viewer);
        let played = self.game.history().get(self.shown_steps());
        let played = played.filter(|_| hint.is_some() && !self.focus.is_trying);
        if let Some(&Step::Action(played)) = played {
            picture = picture.action(played, Ink::Red);
        }
        if let Some(attempt) = &self.focus.attempt {
            let ink = if attempt.trial == Trial::Good { Ink::Green } else { Ink::Red };
            picture = picture.action(attempt.advice.action, ink);
        }
        if let Some(square) = self.focus.refusals.seen_by(viewer).and_then(Refusal::square) {
            picture = picture.mark(square, Ink::Red);
        }
        let is_theirs = self.waiting_for() != Wait::Computer
            && self.speaks_for(viewer, self.shown_position().turn());
        hint.into_iter()
            .fold(picture, |it, hint| it.action(hint.action, Ink::Green))
            .language(language)
            .bottom(self.bottom(viewer))
            .danger_to_pieces(self.endangered(viewer))
            .selected(selected)
            .targets(is_theirs && played.is_none())
    }
}
