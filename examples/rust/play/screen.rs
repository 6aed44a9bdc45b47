//! What the player sees: the board, the list of actions, hints and the review.

use std::time::{Duration, Instant};

use xadrez_sorte::{
    Action, Color, Engine, Game, Level, Localize, Picture, Position, Review, TextStyle,
};

use crate::console::{Console, Flow};

const ACTIONS_PER_LINE: usize = 6;
const HINTS: usize = 3;

/// Only a game of tens of thousands of turns takes longer to review.
const REVIEW_PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Screen<'a> {
    pub(crate) console: &'a Console,
    pub(crate) style: TextStyle,
    pub(crate) bottom: Color,
    pub(crate) shows_danger: bool,
}

/// The legal actions as they are listed: by square, which is easier to scan than by direction.
pub(crate) fn listed_actions(position: &Position) -> Vec<Action> {
    let mut actions: Vec<_> = position.legal_actions().iter().collect();
    actions.sort_by_cached_key(Action::to_string);
    actions
}

impl Screen<'_> {
    pub(crate) fn show(&self, game: &Game) -> Flow {
        let position = game.position();
        let picture = Picture::of_game(game)
            .language(self.console.language)
            .bottom(self.bottom)
            .ansi(self.console.has_color)
            .danger(self.shows_danger.then_some(position.turn()));
        self.console.print(format_args!("\n{}\n", picture.text(self.style)))?;
        if let Some(outcome) = game.outcome() {
            return self.console.tell(&outcome);
        }
        self.console.tell(position)?;
        let entry =
            |(action, number)| format!("{number:>4}) {:<7}", position.spell(action).to_string());
        let entries: Vec<_> = listed_actions(position).into_iter().zip(1..).map(entry).collect();
        entries
            .chunks(ACTIONS_PER_LINE)
            .try_for_each(|line| self.console.print(line.concat().trim_end()))
    }

    /// Tells what the last step did. The end of the game is told under the board instead.
    pub(crate) fn narrate(&self, game: &Game) -> Flow {
        let events = game.events(game.history().len() - 1).unwrap_or_default();
        let told = events.iter().filter(|event| !matches!(event, xadrez_sorte::Event::GameOver(_)));
        let sentences: Vec<_> =
            told.map(|it| it.describe(self.console.language).to_string()).collect();
        self.console.print(sentences.join(" "))
    }

    pub(crate) fn hint(&self, game: &Game) -> Flow {
        let position = game.position();
        let ranking = match (game.outcome(), Engine::new(Level::MAX, 0).rank(position)) {
            (Some(outcome), _) => return self.console.tell(&outcome),
            (None, Err(error)) => return self.console.tell(&error),
            (None, Ok(ranking)) => ranking,
        };
        ranking.into_iter().take(HINTS).try_for_each(|(action, score)| {
            let (action, percent) = (position.spell(action), 100.0 * score);
            self.console.print(tr!(self.console.language,
                en: "  {action}: a {percent:.0}% chance of winning",
                pt: "  {action}: {percent:.0}% de chance de vencer"))
        })
    }

    pub(crate) fn review(&self, game: &Game) -> Flow {
        let language = self.console.language;
        self.console.print(
            tr!(language, en: "\nWas it luck or skill?", pt: "\nFoi sorte ou habilidade?"),
        )?;
        let start = Instant::now();
        match Review::until(game, || start.elapsed() > REVIEW_PATIENCE) {
            Some(review) => self.console.tell(&review),
            None => self.console.print(tr!(language,
                en: "This game is too long to tell.",
                pt: "Este jogo é longo demais para saber.")),
        }
    }
}
