//! All that the script can ask for.

use serde::Deserialize;
use xadrez_sorte::{Color, HouseRules, Language, Level, Roll, Square};

use crate::Sentence;
use crate::start::Start;

#[derive(Deserialize)]
#[serde(tag = "command", content = "value", rename_all = "snake_case")]
pub(crate) enum Command {
    Hello,
    Language(Language),
    /// Enters what real dice show or, with `None`, has the session throw.
    Roll(Option<Roll>),
    Touch(Square),
    Pass,
    PutDown,
    Hint,
    Undo,
    Redo,
    Resign(Option<Color>),
    /// Makes the computer's step, if the view still has this revision.
    Advance(u64),
    /// Makes a person's throw or only legal action, if the view still has this revision.
    Forced(u64),
    LookAt(Option<usize>),
    TryAgain(usize),
    ShowDanger(bool),
    RealDice(bool),
    Flip,
    Players(Players),
    Start {
        players: Players,
        rules: HouseRules,
        start: Start,
        date: String,
        is_sure: bool,
    },
    PlayAgain {
        date: String,
    },
    /// A file in Base64, and which of its games if it has many.
    Open {
        file: String,
        game: Option<usize>,
        /// Whether a side that the file does not seat keeps its player. Otherwise it is a person.
        #[serde(default)]
        keeps_players: bool,
    },
    ListShelf,
    /// Goes on with the game at this place on the shelf.
    Resume(usize),
    /// With what the board calls the computer.
    Review(Option<Sentence>),
    ScoreSheet,
    /// Shows the lesson with this id from its start or, with `None`, the game again.
    Lesson(Option<String>),
    /// Starts the short game of the lesson that is shown, or goes on with this child's unfinished
    /// game of that lesson.
    LessonGame {
        child: String,
        name: String,
        date: String,
    },
}

#[derive(Deserialize)]
pub(crate) struct Players {
    pub(crate) names: [String; 2],
    /// None for a person.
    pub(crate) levels: [Option<Level>; 2],
    /// Whether no level was chosen, so that a bot keeps its seat.
    #[serde(default)]
    pub(crate) keeps_bot: bool,
    pub(crate) real_dice: bool,
}
