//! Where puzzles come from: a player's own games, or games that the computer plays from a seed.

use super::{Grade, Puzzle, Theme};
use crate::board::Color;
use crate::dice::derive_seed;
use crate::engine::Level;
use crate::game::{Game, StartError};
use crate::rules::{Position, STARTS};
use crate::simulation::Simulation;

/// With a caller's start, the search for one puzzle gives up after so many games. If no theme is asked
/// for, the one whose turn it is gives way after a fiftieth of them.
const MOST_GAMES: u64 = 10_000;

/// The games are between two players of this level, who play about as children do.
const LEVEL: u8 = 2;
const MOST_ACTIONS: u32 = 120;

/// The source of puzzles. Without settings it gives every theme and both grades.
///
/// ```
/// use xadrez_sorte::{Color, Game, Grade, Language, Localize, Puzzles, Theme};
///
/// for puzzle in Puzzles::new().theme(Theme::Fork).grade(Grade::Hard).from_seed(7).take(2) {
///     println!("{} {}", puzzle.describe(Language::English), puzzle.solution(Language::English));
/// }
///
/// let game = Game::from_record("[FEN \"pp6/8/3k4/8/3R4/8/8/7P[] w -\"] 4+4 Rd2")?;
/// let missed = Puzzles::new().missed(&game, Color::White).next().unwrap();
/// assert_eq!((missed.theme, missed.answers), (Theme::Win, vec!["d4d6".parse()?]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Puzzles {
    theme: Option<Theme>,
    grade: Option<Grade>,
    start: Option<Position>,
}

impl Puzzles {
    /// Puzzles of any theme and grade.
    pub fn new() -> Puzzles {
        Puzzles::default()
    }

    /// Only those of this theme.
    pub fn theme(self, theme: impl Into<Option<Theme>>) -> Puzzles {
        Puzzles { theme: theme.into(), ..self }
    }

    /// Only those of this grade.
    pub fn grade(self, grade: impl Into<Option<Grade>>) -> Puzzles {
        Puzzles { grade: grade.into(), ..self }
    }

    /// A seed's puzzles then come from games with this start and its house rules. Otherwise they come
    /// from the inventor's start and the [named ones](STARTS).
    pub fn start(self, start: Position) -> Result<Puzzles, StartError> {
        let start = start.needs_roll().then_some(start).ok_or(StartError::NotAStart)?;
        Ok(Puzzles { start: Some(start), ..self })
    }

    /// A seed's puzzles, from number 0 on. They end only if the start offers none that is wanted.
    pub fn from_seed(self, seed: u64) -> impl Iterator<Item = Puzzle> {
        (0..).map_while(move |number| self.numbered(seed, number))
    }

    /// One of a seed's puzzles, without those before it. `None` if 10,000 games from the
    /// [start](Puzzles::start) have none that is wanted, as with promotions where there is no reserve.
    pub fn numbered(self, seed: u64, number: u64) -> Option<Puzzle> {
        let (seed, level) = (derive_seed(derive_seed(seed, 0), number), Level::new(LEVEL).ok()?);
        let games = Simulation::new(level, level, seed).max_actions(MOST_ACTIONS).ok()?;
        let in_turn = Theme::ALL[(number % Theme::ALL.len() as u64) as usize];
        let most = self.start.map_or(u64::MAX, |_| MOST_GAMES);
        (0..most).find_map(|tried| {
            let theme = self.theme.or((tried < most / 50).then_some(in_turn));
            let chance = derive_seed(seed, tried);
            // Of the named starts, only the first has a reserve to promote from.
            let names = if theme == Some(Theme::Promote) { &STARTS[..1] } else { STARTS };
            let named = names.get((chance % (names.len() as u64 + 1)) as usize);
            let start = self.start.or_else(|| named?.parse().ok()).unwrap_or_default();
            let game = games.clone().roll_off_from(start).ok()?.game(tried);
            let mut positions = Vec::from_iter(game.replay().map(|it| it.0));
            // Games begin alike, so the search begins anywhere in one.
            let first = (chance >> 32) as usize % positions.len().max(1);
            positions.rotate_left(first);
            positions.iter().find_map(|it| Puzzle::if_wanted(it, theme, |it| self.has_grade(it)))
        })
    }

    /// The chances that a side missed in a game, in the order of the turns. One that it missed
    /// several times comes once.
    pub fn missed(self, game: &Game, color: Color) -> impl Iterator<Item = Puzzle> {
        let mut seen = std::collections::HashSet::new();
        let own = game.replay().filter(move |it| it.0.turn() == color);
        own.filter_map(move |(position, step)| {
            let played = step.action()?;
            Puzzle::if_wanted(&position, self.theme, |it| {
                self.has_grade(it) && !it.answers.contains(&played)
            })
        })
        .filter(move |it| seen.insert(it.answers.clone()))
    }

    fn has_grade(self, puzzle: &Puzzle) -> bool {
        self.grade.is_none_or(|it| it == puzzle.grade)
    }
}
