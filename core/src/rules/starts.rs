//! The named starts. They are the library's own, not the inventor's.

/// The names of the starts for short games, from the simplest to the chess array.
///
/// Each is taken wherever position text is, and stands for the same position in every release.
///
/// ```
/// use xadrez_sorte::{Game, Position, STARTS};
///
/// let rooks: Position = STARTS[2].parse()?;
/// assert_eq!(rooks.to_string(), "r3k2r/3ppp2/8/8/8/8/3PPP2/R3K2R[] w -");
///
/// let mut game = Game::new(7);
/// game.set_start(rooks)?;
/// assert_eq!(game.start().turn(), game.roll_off().unwrap().winner());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub const STARTS: &[&str] = &["pawns", "kings", "rooks", "bishops", "knights", "queens", "chess"];

/// For each of [`STARTS`]: its name in Portuguese, its board and its reserves.
///
/// Only the first start has a reserve. With few pieces in reserve, most promotion throws would lose
/// the turn.
pub(crate) const LADDER: [(&str, &str, &str); STARTS.len()] = [
    ("peões", "ppppkppp/8/8/8/8/8/8/PPPPKPPP", "QRRBBNNqrrbbnn"),
    ("reis", "p2p3p/4k3/8/8/8/8/4K3/P2P3P", ""),
    ("torres", "r3k2r/3ppp2/8/8/8/8/3PPP2/R3K2R", ""),
    ("bispos", "r1b1kb1r/p6p/8/8/8/8/P6P/R1B1KB1R", ""),
    ("cavalos", "rnb1kbnr/3pp3/8/8/8/8/3PP3/RNB1KBNR", ""),
    ("rainhas", "rnbqkbnr/4p3/8/8/8/8/4P3/RNBQKBNR", ""),
    ("xadrez", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", ""),
];
