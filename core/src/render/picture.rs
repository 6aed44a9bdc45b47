use crate::board::{Color, Square};
use crate::dice::Roll;
use crate::game::Game;
use crate::rules::{Action, Outcome, Position, Step};
use crate::text::{Language, Localize};

/// A position and what to show with it. Draw it with [`Picture::svg`] or [`Picture::text`].
/// The drawings may improve between releases.
///
/// ```
/// use xadrez_sorte::{Color, Game, Picture, TextStyle};
///
/// let picture = Picture::of_game(&Game::new(7)).bottom(Color::Black).danger(Color::White);
/// assert!(picture.svg().starts_with("<svg"));
/// println!("{}", picture.text(TextStyle::Unicode));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    pub(super) position: Position,
    pub(super) outcome: Option<Outcome>,
    pub(super) bottom: Color,
    pub(super) language: Language,
    pub(super) names: [Option<String>; 2],
    pub(super) last_action: Option<Action>,
    pub(super) roll: Option<Roll>,
    pub(super) targets: bool,
    pub(super) selected: Option<Square>,
    pub(super) danger: Option<Color>,
    pub(super) size: u32,
    pub(super) ansi: bool,
}

impl Picture {
    /// The position with White at the bottom, its legal targets marked, in English.
    pub fn new(position: &Position) -> Picture {
        Picture {
            position: *position,
            outcome: position.outcome(),
            bottom: Color::White,
            language: Language::English,
            names: [None, None],
            last_action: None,
            roll: None,
            targets: true,
            selected: None,
            danger: None,
            size: 480,
            ansi: false,
        }
    }

    /// The game as it stands, with the players' names, the last throw and the last move.
    pub fn of_game(game: &Game) -> Picture {
        let picture = Picture::from_steps(game, game.position(), game.history());
        Picture { outcome: game.outcome(), ..picture }
    }

    /// The game as it stood after its first `steps` steps, if it has that many.
    pub fn of_game_at(game: &Game, steps: usize) -> Option<Picture> {
        if steps == game.history().len() {
            return Some(Picture::of_game(game));
        }
        Some(Picture::from_steps(game, &game.position_at(steps)?, &game.history()[..steps]))
    }

    fn from_steps(game: &Game, position: &Position, steps: &[Step]) -> Picture {
        let roll = steps.iter().rev().find_map(|&step| match step {
            Step::Roll(roll) => Some(roll),
            Step::Action(_) => None,
        });
        let last_action = steps.iter().rev().find_map(|&step| match step {
            Step::Action(action) if action != Action::PASS => Some(action),
            _ => None,
        });
        let names = ["White", "Black"].map(|tag| game.tag(tag).map(str::to_owned));
        Picture { names, roll, last_action, ..Picture::new(position) }
    }

    /// Puts this side at the bottom.
    pub fn bottom(self, color: Color) -> Picture {
        Picture { bottom: color, ..self }
    }

    /// Sets the language of the labels and of the text alternative.
    pub fn language(self, language: Language) -> Picture {
        Picture { language, ..self }
    }

    /// Names a player. Any text is safe; a long one is cut short.
    pub fn name(mut self, color: Color, name: &str) -> Picture {
        self.names[color as usize] = Some(name.to_owned());
        self
    }

    /// Marks the squares of the last action, or none.
    pub fn last_action(self, action: impl Into<Option<Action>>) -> Picture {
        Picture { last_action: action.into(), ..self }
    }

    /// Shows these dice, or none.
    pub fn roll(self, roll: impl Into<Option<Roll>>) -> Picture {
        Picture { roll: roll.into(), ..self }
    }

    /// Whether to mark the legal targets and, in SVG, the pieces that can move.
    pub fn targets(self, shown: bool) -> Picture {
        Picture { targets: shown, ..self }
    }

    /// Marks one square as picked up, and only the targets of the piece on it.
    pub fn selected(self, square: impl Into<Option<Square>>) -> Picture {
        Picture { selected: square.into(), ..self }
    }

    /// Shows the danger to this side: its opponent's [reach](Position::reach) on each square.
    pub fn danger(self, color: impl Into<Option<Color>>) -> Picture {
        Picture { danger: color.into(), ..self }
    }

    /// Sets the SVG's width in pixels. It is 480 otherwise.
    pub fn size(self, width: u32) -> Picture {
        Picture { size: width, ..self }
    }

    /// Whether the text board has colours, as ANSI escapes. Ask for them only on a terminal.
    pub fn ansi(self, colored: bool) -> Picture {
        Picture { ansi: colored, ..self }
    }

    /// The square in a column and a row of the picture, counted from its top left.
    pub(super) fn square_at(&self, column: u8, row: u8) -> Square {
        let index = 8 * (7 - row) + column;
        Square::from_low_bits(if self.bottom == Color::White { index } else { 63 - index }.into())
    }

    /// The legal actions to mark.
    pub(super) fn marked_actions(&self) -> impl Iterator<Item = Action> {
        let is_marked = |action: &Action| {
            self.targets
                && self.outcome.is_none()
                && self.selected.is_none_or(|square| action.origin().is_none_or(|it| it == square))
        };
        self.position.legal_actions().into_iter().filter(is_marked)
    }

    pub(super) fn is_target(&self, square: Square) -> bool {
        self.marked_actions().any(|action| action.target() == Some(square))
    }

    pub(super) fn was_just_used(&self, square: Square) -> bool {
        self.last_action.is_some_and(|it| [it.origin(), it.target()].contains(&Some(square)))
    }

    pub(super) fn danger_map(&self) -> [u8; 64] {
        self.danger.map_or([0; 64], |color| self.position.reach_map(!color))
    }

    /// The player's name, printable and of at most `most` characters, or else the side's.
    pub(super) fn label(&self, color: Color, most: usize) -> String {
        let Some(name) = self.names[color as usize].as_deref().filter(|it| !it.trim().is_empty())
        else {
            return color.describe(self.language).to_string();
        };
        let start: String = name.chars().take(most + 1).collect();
        let name = crate::text::printable(&start).to_string();
        match name.chars().count() > most {
            true => name.chars().take(most - 1).chain(['…']).collect(),
            false => name,
        }
    }

    /// What must happen next, or how the game ended.
    pub(super) fn caption(&self) -> String {
        match self.outcome {
            Some(outcome) => outcome.describe(self.language).to_string(),
            None => self.position.describe(self.language).to_string(),
        }
    }
}
