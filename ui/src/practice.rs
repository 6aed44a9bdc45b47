//! A child's next puzzle, as a lesson.

use xadrez_sorte::coach::Puzzle;
use xadrez_sorte::{Action, Fact, Grade, Language, Localize, Puzzles, Session, Theme};

use crate::attempt::Attempt;
use crate::family::Child;
use crate::lesson::{Goal, Lesson};
use crate::shelf::{Shelf, play};
use crate::{both, hash, speaking};

/// So many puzzles, each solved at the first try, lead to the next theme.
const IN_A_ROW: usize = 3;

/// First the chances that the child missed, the latest game's first. Then new ones: each theme's
/// easy ones, and after those the hard ones for ever.
pub(crate) fn next(
    child: &Child,
    present: Session,
    shelf: &mut Shelf,
    seed: u64,
) -> Option<Lesson> {
    retire(shelf);
    let mut given = std::mem::take(&mut shelf.practised);
    let missed = [present].into_iter().chain(shelf.sessions()).find_map(|session| {
        let game = session.game();
        let side = child.seat(&session).filter(|_| !given.contains(&play(game)))?;
        let found =
            Puzzles::new().missed(game, side).find(|it| !given.contains(&hash(it.position)));
        // A game that has no more is not searched again.
        given.extend(found.is_none().then(|| play(game)));
        found
    });
    shelf.practised = given;
    if let Some(puzzle) = missed {
        return Some(lesson(Lesson::OWN_PUZZLE, puzzle));
    }
    let (stage, themes) = (child.rung as usize / IN_A_ROW, Theme::ALL.len());
    let grade = if stage < themes { Grade::Easy } else { Grade::Hard };
    let puzzles = Puzzles::new().theme(Theme::ALL[stage % themes]).grade(grade);
    Some(lesson(Lesson::NEW_PUZZLE, puzzles.numbered(seed, 0)?))
}

/// The missed chance on the board is solved or skipped, and does not come again.
pub(crate) fn retire(shelf: &mut Shelf) {
    let own =
        shelf.lesson.as_ref().and_then(Attempt::lesson).filter(|it| it.id == Lesson::OWN_PUZZLE);
    shelf.practised.extend(own.map(|it| hash(it.position)));
}

fn lesson(id: &str, puzzle: Puzzle) -> Lesson {
    let wrong =
        puzzle.position.legal_actions().into_iter().filter(|it| !puzzle.answers.contains(it));
    let say = |language| {
        let (side, question) = (puzzle.position.turn(), puzzle.describe(language));
        let side = side.describe(language).to_string().to_lowercase();
        speaking!(
            language,
            "You have the {side} pieces. {question}",
            "Você joga com as {side}. {question}"
        )
    };
    Lesson {
        id: id.into(),
        position: puzzle.position,
        goal: Goal::Avoid(
            wrong.map(|action| (action, both(|it| why_not(&puzzle, action, it)))).collect(),
        ),
        say: both(say),
        ..Lesson::default()
    }
}

/// What a wrong answer leaves undone, or else what it gains and risks.
fn why_not(puzzle: &Puzzle, action: Action, language: Language) -> String {
    let Ok(told) = puzzle.position.explain(action) else { return String::new() };
    let lacks = |is_it: fn(&Fact) -> bool| !told.facts().iter().any(is_it);
    let lack = match puzzle.theme {
        Theme::Win => speaking!(language, "does not win yet", "ainda não vence"),
        Theme::Capture if lacks(|it| matches!(it, Fact::Captures(_) | Fact::Trades(_))) => {
            speaking!(language, "captures nothing", "não captura nada")
        }
        Theme::Escape if lacks(|it| matches!(it, Fact::Saves(.., 0))) => {
            speaking!(language, "gets no piece out of danger", "não tira nenhuma peça do perigo")
        }
        Theme::Promote if lacks(|it| *it == Fact::Promotes) => {
            speaking!(language, "promotes no pawn", "não promove nenhum peão")
        }
        Theme::Fork if lacks(|it| matches!(it, Fact::Forks(..))) => {
            speaking!(language, "is not a fork", "não é um garfo")
        }
        _ => {
            let told = told.describe(language);
            return speaking!(
                language,
                "{told} Another move is better.",
                "{told} Há outra melhor."
            );
        }
    };
    speaking!(language, "That move {lack}.", "Essa jogada {lack}.")
}
