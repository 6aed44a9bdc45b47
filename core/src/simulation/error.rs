//! The code and the sentence of each error of the engine and of a simulation.

use super::Simulation;
use crate::engine::{Engine, EngineError, Level};
use crate::rules::Reason;
use crate::text::{Language, Localize, coded, say};

coded! {
    /// Its stable name, such as `no-such-level`.
    EngineError, f, language, top = Level::MAX, deepest = Engine::MAX_DEPTH,
        games = Simulation::MAX_GAMES, actions = Simulation::MAX_ACTIONS;
    EngineError::NoSuchLevel(level), "no-such-level" => say!(f, language,
        en: "The levels are 0 to {top}, not {level}.",
        pt: "Os níveis vão de 0 a {top}, não {level}."),
    EngineError::NoSuchDepth(depth), "no-such-depth" => say!(f, language,
        en: "A depth is from 0 to {deepest} throws, not {depth}.",
        pt: "A profundidade vai de 0 a {deepest} lançamentos, não {depth}."),
    EngineError::MustRoll, Reason::MustRoll.code() => Reason::MustRoll.write_in(f, language),
    EngineError::GameOver, Reason::GameOver.code() => Reason::GameOver.write_in(f, language),
    EngineError::TooManyGames, "too-many-games" => say!(f, language,
        en: "One run has at most {games} games. Split it.",
        pt: "Uma simulação tem no máximo {games} jogos. Divida-a."),
    EngineError::TooManyActions, "too-many-actions" => say!(f, language,
        en: "A simulated game has at most {actions} actions.",
        pt: "Um jogo simulado tem no máximo {actions} jogadas."),
    EngineError::OutOfMemory, "out-of-memory" => say!(f, language,
        en: "There is not enough memory for so many games.",
        pt: "Não há memória para tantos jogos."),
}
