use crate::board::{Color, Piece, Square};
use crate::dice::Roll;
use crate::game::Game;
use crate::rules::{Action, Outcome, Phase, Position, Setup, Step};
use crate::text::{Language, Localize, People, printable};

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
    pub(super) setup: Setup,
    /// `None` for a diagram of a setup, which need not be a valid position.
    pub(super) position: Option<Position>,
    /// The start of the game, if the picture is of a game. Only the start tells which pieces were
    /// captured.
    pub(super) start: Option<Position>,
    pub(super) outcome: Option<Outcome>,
    pub(super) bottom: Color,
    pub(super) language: Language,
    pub(super) names: [Option<String>; 2],
    /// The label for a side that has no name, such as "Computer", in place of "White" or "Black".
    pub(crate) titles: [Option<String>; 2],
    /// The side that the caption calls "you".
    pub(crate) reader: Option<Color>,
    pub(super) last_action: Option<Action>,
    pub(super) roll: Option<Roll>,
    pub(super) targets: bool,
    pub(super) selected: Option<Square>,
    pub(super) danger: Option<Color>,
    /// Whether danger is shown on every square, or only on the side's pieces and on the targets of
    /// the piece that is selected or is to be placed.
    pub(super) is_whole_map: bool,
    pub(super) size: u32,
    pub(super) ansi: bool,
    pub(super) arrows: Vec<(Square, Square, Ink)>,
    pub(super) marks: [Option<Ink>; 64],
    pub(super) caption: Option<String>,
    pub(super) board_only: bool,
}

/// The colour of an arrow or a mark. Red arrows are dashed too, for print without colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Ink {
    /// For what is good.
    #[default]
    Green,
    /// For what is bad.
    Red,
    /// Blue.
    Blue,
    /// Yellow.
    Yellow,
}

impl Picture {
    /// The position with White at the bottom, its legal targets marked, in English.
    pub fn new(position: &Position) -> Picture {
        let (outcome, diagram) = (position.outcome(), Picture::of_setup(&(*position).into()));
        Picture { position: Some(*position), outcome, ..diagram }
    }

    /// A diagram of any pieces, such as a lone knight. The side to act has its moves marked if the
    /// phase, or else the [roll](Picture::roll), is a throw to move.
    pub fn of_setup(setup: &Setup) -> Picture {
        Picture {
            setup: setup.clone(),
            position: None,
            start: None,
            outcome: None,
            bottom: Color::White,
            language: Language::English,
            names: [None, None],
            titles: [None, None],
            reader: None,
            last_action: None,
            roll: None,
            targets: true,
            selected: None,
            danger: None,
            is_whole_map: true,
            size: 480,
            ansi: false,
            arrows: Vec::new(),
            marks: [None; 64],
            caption: None,
            board_only: false,
        }
    }

    /// The game as it stands, with the players' names, the last throw and the last move.
    pub fn of_game(game: &Game) -> Picture {
        Picture::of_game_at(game, game.history().len()).expect("a game has its own steps")
    }

    /// The game as it stood after its first `steps` steps, if it has that many.
    pub fn of_game_at(game: &Game, steps: usize) -> Option<Picture> {
        let (standing, history) = (game.standing_at(steps)?, game.history());
        let last_acted = standing.last_acted.into_iter().max().flatten();
        Some(Picture {
            names: Color::ALL.map(|color| game.name(color).map(str::to_owned)),
            roll: history[..steps].iter().rev().find_map(Step::roll),
            last_action: last_acted.and_then(|index| history[index as usize].action()),
            start: Some(*game.start()),
            outcome: game.outcome().filter(|_| steps == history.len()),
            ..Picture::new(&standing.position)
        })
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
        self.names[color as usize] = Some(name.to_owned()).filter(|_| !name.trim().is_empty());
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

    /// Shows on how many of the 36 throws this side could lose a piece on each square, with a
    /// legend. On a marked target that is the [risk](Position::risk) of going there; the highest,
    /// if several pieces can. An enemy king that could reach its far rank is marked too.
    pub fn danger(self, color: impl Into<Option<Color>>) -> Picture {
        Picture { danger: color.into(), is_whole_map: true, ..self }
    }

    /// [`Picture::danger`] on only the side's pieces, and on the targets of the piece that is
    /// selected or is to be placed.
    #[cfg(feature = "engine")]
    pub(crate) fn danger_to_pieces(self, color: Option<Color>) -> Picture {
        Picture { danger: color, is_whole_map: false, ..self }
    }

    /// Draws an arrow or, from a square to itself, a ring. A later one between the same squares
    /// replaces it.
    pub fn arrow(mut self, from: Square, to: Square, ink: Ink) -> Picture {
        self.arrows.retain(|arrow| (arrow.0, arrow.1) != (from, to));
        self.arrows.push((from, to, ink));
        self
    }

    /// Draws an action: a move as an arrow, a placement as a ring, and the pass not at all.
    pub fn action(self, action: Action, ink: Ink) -> Picture {
        match action.target() {
            Some(to) => self.arrow(action.origin().unwrap_or(to), to, ink),
            None => self,
        }
    }

    /// Marks a square with a frame.
    pub fn mark(mut self, square: Square, ink: Ink) -> Picture {
        self.marks[square.index()] = Some(ink);
        self
    }

    /// Writes this under the board instead of what must happen next. Any text is safe, and it is
    /// cut after 1,000 characters.
    pub fn caption(self, text: &str) -> Picture {
        Picture { caption: Some(text.chars().take(1000).collect()), ..self }
    }

    /// Whether to leave out the names, the trays, the dice, and any caption but your own.
    pub fn board_only(self, board_only: bool) -> Picture {
        Picture { board_only, ..self }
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
    pub(super) fn marked_actions(&self) -> Vec<Action> {
        let thrown = match self.setup.phase {
            Phase::Move(movement) => Some(movement),
            _ => self.roll.map(|roll| roll.sum().movement()),
        };
        let mut actions = match (self.position, thrown) {
            (Some(position), _) => position.legal_actions().iter().collect(),
            (None, None) => Vec::new(),
            (None, Some(movement)) => {
                let own = self.setup.pieces().filter(|(_, piece)| piece.color == self.setup.turn);
                let pairs = own.flat_map(|(from, _)| Square::all().map(move |to| (from, to)));
                let allowed = pairs.filter(|&(from, to)| self.setup.allows(from, to, movement));
                allowed.map(|(from, to)| Action::moving(from, to)).collect()
            }
        };
        actions.retain(|action| {
            self.targets
                && self.outcome.is_none()
                && self.selected.is_none_or(|square| action.origin().is_none_or(|it| it == square))
        });
        actions
    }

    /// Each arrow as its two squares with `link` between them. A ring is `@a1`, as a placement is.
    pub(super) fn arrows_as_text(&self, link: &str) -> Vec<String> {
        let spell = |&(from, to, _): &_| match from == to {
            true => Action::placing(to).to_string(),
            false => format!("{from}{link}{to}"),
        };
        self.arrows.iter().map(spell).collect()
    }

    pub(super) fn was_just_used(&self, square: Square) -> bool {
        self.last_action.is_some_and(|it| [it.origin(), it.target()].contains(&Some(square)))
    }

    pub(super) fn name_or_title(&self, color: Color) -> Option<&str> {
        self.names[color as usize].as_deref().or(self.titles[color as usize].as_deref())
    }

    /// The player's name, printable and of at most `most` characters, or else the side's.
    pub(super) fn label(&self, color: Color, most: usize) -> String {
        let Some(name) = self.name_or_title(color) else {
            return color.describe(self.language).to_string();
        };
        let start: String = name.chars().take(most + 1).collect();
        let name = printable(&start).to_string();
        match name.chars().count() > most {
            true => name.chars().take(most - 1).chain(['…']).collect(),
            false => name,
        }
    }

    /// The caller's caption, or what must happen next, or how the game ended.
    pub(super) fn caption_text(&self) -> String {
        let names = self.names.each_ref().map(Option::as_deref);
        let people = People { names, reader: self.reader, ..People::sides(self.language) };
        match (&self.caption, self.outcome, self.position) {
            (Some(own), ..) => printable(&own.replace(['\r', '\n', '\t'], " ")).to_string(),
            (_, Some(outcome), _) => people.outcome(outcome).to_string(),
            (_, _, Some(position)) => people.situation(&position).to_string(),
            _ => String::new(),
        }
    }

    /// What the two [trays](Picture::trays) are called. A bare position cannot tell a piece that
    /// was captured from one that never played.
    pub(super) fn tray_labels(&self) -> [&'static str; 2] {
        let language = self.language;
        let missing = match self.start {
            Some(_) => language.pick("captured", "capturou"),
            None => language.pick("out of play", "fora do jogo"),
        };
        [language.pick("reserve", "reserva"), missing]
    }

    /// A side's reserve, and what it has captured.
    pub(super) fn trays(&self, color: Color) -> [Vec<Piece>; 2] {
        const MOST: usize = 16;
        let start = self.start.unwrap_or_default();
        let captured = self.position.iter().flat_map(|it| it.captured_since(&start, !color).iter());
        [
            self.setup.reserve(color).take(MOST).map(|role| role.of(color)).collect(),
            captured.map(|role| role.of(!color)).collect(),
        ]
    }
}
