//! A child's next puzzle, as a lesson.

use xadrez_sorte::coach::Puzzle;
use xadrez_sorte::{Grade, Puzzles, Session, Theme};

use crate::family::Child;
use crate::lesson::{Goal, Lesson};
use crate::shelf::{Shelf, play};
use crate::{both, hash, said};

/// So many puzzles, each solved at the first try, lead to the next theme.
const IN_A_ROW: usize = 3;

/// First the chances that the child missed, the latest game's first, and each only once. Then new
/// ones: each theme's easy ones, and after those the hard ones for ever.
pub(crate) fn next(
    child: &Child,
    present: Session,
    shelf: &mut Shelf,
    seed: u64,
) -> Option<Lesson> {
    let mut given = std::mem::take(&mut shelf.practised);
    let missed = [present].into_iter().chain(shelf.sessions()).find_map(|session| {
        let game = session.game();
        let side = child.side(game).or(session.only_person());
        let side = side.filter(|_| !given.contains(&play(game)))?;
        let found = Puzzles::new().missed(game, side).find(|it| given.insert(hash(it.position)));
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

fn lesson(id: &str, puzzle: Puzzle) -> Lesson {
    Lesson {
        id: id.into(),
        position: puzzle.position,
        praise: Some(both(|it| puzzle.solution(it))),
        goal: Goal::Best(puzzle.answers.clone()),
        say: said(puzzle),
        ..Lesson::default()
    }
}
