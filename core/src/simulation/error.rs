//! The code and the sentence of each error of the engine and of a simulation.

use core::fmt::{self, Formatter};

use super::Simulation;
use crate::engine::{Engine, EngineError, Level};
use crate::rules::Reason;
use crate::text::{Language, Localize, in_english, say};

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
            EngineError::NoSuchDepth(_) => "no-such-depth",
        }
    }
}

impl Localize for EngineError {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let (top, games, actions) = (Level::MAX, Simulation::MAX_GAMES, Simulation::MAX_ACTIONS);
        let deepest = Engine::MAX_DEPTH;
        match self {
            EngineError::NoSuchLevel(level) => say!(f, language,
                en: "The levels are 0 to {top}, not {level}.",
                pt: "Os níveis vão de 0 a {top}, não {level}."),
            EngineError::NoSuchDepth(depth) => say!(f, language,
                en: "A depth is from 0 to {deepest} throws, not {depth}.",
                pt: "A profundidade vai de 0 a {deepest} lançamentos, não {depth}."),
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
