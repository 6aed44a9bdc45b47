//! The game as a file that any chess program opens.

use xadrez_sorte::Color;
use xadrez_sorte::text::printable;

use super::Chess;

impl Chess {
    pub(crate) fn pgn(&self) -> String {
        let result = match self.end().map(|it| it.winner()) {
            Some(Some(Color::White)) => "1-0",
            Some(Some(Color::Black)) => "0-1",
            Some(None) => "1/2-1/2",
            None => "*",
        };
        let [white, black] = [0, 1].map(|at| match (self.levels[at], &*self.names[at]) {
            (Some(level), _) => format!("Xadrez da Sorte {level}"),
            (None, "") => "?".into(),
            (None, name) => printable(name).to_string().replace('\\', "\\\\").replace('"', "\\\""),
        });
        let date = self.date.replace('-', ".");
        let mut tags = vec![("Event", "?"), ("Site", "?"), ("Date", &date), ("Round", "-")];
        tags.extend([("White", &*white), ("Black", &black), ("Result", result)]);
        tags.extend(self.start.iter().flat_map(|fen| [("SetUp", "1"), ("FEN", fen)]));
        let tags = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n"));
        let turns =
            self.moves.chunks(2).zip(1..).map(|(it, at)| format!("{at}. {}\n", it.join(" ")));
        format!("{}\n{}{result}\n", String::from_iter(tags), String::from_iter(turns))
    }
}
