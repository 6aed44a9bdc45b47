use core::fmt::{self, Formatter};

use super::Level;
use crate::rules::Reason;
use crate::text::{Language, Localize, in_english, say};

/// The limits of a simulation. They are defined in this layer because its error messages quote them.
pub(crate) const MAX_GAMES: u64 = 100_000_000;
pub(crate) const MAX_ACTIONS: u32 = crate::game::Game::MAX_STEPS as u32 / 2;

/// Why the engine or a simulation refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// A level outside 0 to 5.
    NoSuchLevel(i64),
    /// There is nothing to choose until the dice are thrown.
    MustRoll,
    /// There is nothing to choose, because the game is over.
    GameOver,
    /// A run of more than `Simulation::MAX_GAMES` games.
    TooManyGames,
    /// A limit of more than `Simulation::MAX_ACTIONS` actions.
    TooManyActions,
    /// There is no room in memory for so many games.
    OutOfMemory,
}

impl EngineError {
    /// Its stable name, such as `no-such-level`.
    pub const fn code(&self) -> &'static str {
        match self {
            EngineError::NoSuchLevel(_) => "no-such-level",
            EngineError::MustRoll => Reason::MustRoll.code(),
            EngineError::GameOver => Reason::GameOver.code(),
            EngineError::TooManyGames => "too-many-games",
            EngineError::TooManyActions => "too-many-actions",
            EngineError::OutOfMemory => "out-of-memory",
        }
    }
}

impl Localize for EngineError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (top, games, actions) = (Level::MAX, MAX_GAMES, MAX_ACTIONS);
        match self {
            EngineError::NoSuchLevel(level) => say!(f, language,
                en: "The levels are 0 to {top}, not {level}.",
                pt: "Os níveis vão de 0 a {top}, não {level}."),
            EngineError::MustRoll => Reason::MustRoll.write_in(f, language),
            EngineError::GameOver => Reason::GameOver.write_in(f, language),
            EngineError::TooManyGames => say!(f, language,
                en: "One run has at most {games} games. Split it.",
                pt: "Uma simulação tem no máximo {games} jogos. Divida-a."),
            EngineError::TooManyActions => say!(f, language,
                en: "A simulated game has at most {actions} actions.",
                pt: "Um jogo simulado tem no máximo {actions} jogadas."),
            EngineError::OutOfMemory => say!(f, language,
                en: "There is not enough memory for so many games.",
                pt: "Não há memória para tantos jogos."),
        }
    }
}

in_english!(EngineError);
