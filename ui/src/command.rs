//! All that the script can ask for.

use serde::Deserialize;
use xadrez_sorte::board::Role;
use xadrez_sorte::{Color, HouseRules, Language, Level, Roll, Square};

use crate::Sentence;
use crate::family::Choices;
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
    /// What a pawn becomes in chess.
    Promote(Role),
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
    /// A file in Base64, and which of its games if it has many. It may be a family's file.
    Open {
        file: String,
        game: Option<usize>,
        /// Whether a side that the file does not seat keeps its player. Otherwise it is a person.
        #[serde(default)]
        keeps_players: bool,
    },
    ListShelf,
    /// Goes on with the game at this place on the shelf or, with `None`, with the dice game that
    /// waits while chess is played.
    Resume(Option<usize>),
    /// With what the board calls the computer.
    Review(Option<Sentence>),
    ScoreSheet,
    /// Shows the lesson with this id from its start or, with `None`, the game again.
    Lesson(Option<String>),
    /// Starts the game of the lesson that is shown, or goes on with an unfinished one.
    LessonGame {
        date: String,
    },
    /// Another try at the lesson or the puzzle.
    Again,
    /// Shows a puzzle, unless an unsolved one is shown.
    Puzzle,
    NextPuzzle,
    /// From now on the child with this id plays.
    Child(String),
    AddChild(String),
    /// These four are about the playing child.
    RenameChild(String),
    /// She is the same as the child of this name.
    JoinChild(String),
    RemoveChild,
    Choices(Choices),
    SaveFamily,
}

impl Command {
    /// Whether it is for whatever is on the board: a lesson, or else chess, or else the dice game.
    pub(crate) fn is_play(&self) -> bool {
        use Command::*;
        matches!(self, Roll(_) | Touch(_) | Pass | Promote(_) | Advance(_) | Forced(_))
            || matches!(self, PutDown | Hint | Undo | Redo | Resign(_) | Again)
    }
}

#[derive(Deserialize)]
pub(crate) struct Players {
    pub(crate) names: [String; 2],
    /// The playing child's.
    pub(crate) side: Color,
    /// None for a person.
    pub(crate) levels: [Option<Level>; 2],
    /// Whether no level was chosen, so that a bot keeps its seat.
    #[serde(default)]
    pub(crate) keeps_bot: bool,
    pub(crate) real_dice: bool,
}
