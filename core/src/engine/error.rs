/// Why the engine or a simulation refused a call.
// Its codes and sentences are in `simulation/error.rs`, beside the limits that they quote.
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
    /// A depth outside 0 to `Engine::MAX_DEPTH`.
    NoSuchDepth(i64),
}
