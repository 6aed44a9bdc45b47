//! Puzzles, from a seed and from a player's games.

use std::collections::HashSet;

use xadrez_sorte::{
    Action, Color, Engine, Fact, Grade, Language, Level, Localize, Position, Puzzle, Puzzles, Role,
    Simulation, StartError, Theme,
};

use crate::chess_words::{check_text, is_in_check};
use crate::coach::{LANGUAGES, captures, starts, throws};
use crate::strategies::config;
use crate::support::{game, position};

fn has_theme(position: &Position, action: Action, theme: Theme) -> bool {
    let (side, after) = (position.turn(), position.after(action).unwrap());
    let (from, to) = (action.origin().unwrap(), action.target().unwrap());
    match theme.code() {
        "win" => after.outcome().is_some_and(|it| it.winner() == Some(side)),
        "capture" => position.piece_at(to).is_some(),
        "escape" => position.pieces().filter(|it| it.1.color == side).any(|(at, _)| {
            let now = if at == from { to } else { at };
            captures(position, !side, at) > 0 && captures(&after, !side, now) == 0
        }),
        "promote" => {
            let is_pawn = position.piece_at(from) == Some(Role::Pawn.of(side));
            is_pawn && to.rank() == [7, 0][side as usize] && after.promotion_due(side)
        }
        _ => position.explain(action).unwrap().facts().iter().any(|it| it.code() == "forks"),
    }
}

/// Checks all that a puzzle claims, by a search one throw deeper than the one that found it.
fn check(puzzle: &Puzzle) {
    let Puzzle { position, answers, theme, grade, .. } = puzzle;
    let ranking = Engine::new(Level::MAX, 0).with_depth(3).unwrap().rank(position).unwrap();
    let (right, wrong): (Vec<_>, Vec<_>) = ranking.iter().partition(|it| answers.contains(&it.0));
    let [best, worst, next]: [&(Action, f64); 3] = [right[0], right[right.len() - 1], wrong[0]];
    let margin = if *theme == Theme::Win { 0.005 } else { 0.03 };
    assert!(best.1 - worst.1 < 0.025 && worst.1 - next.1 > margin, "{position}: {ranking:?}");
    assert!(right.len() == answers.len() && wrong.len() > right.len(), "{position}");
    assert!(answers.iter().all(|&it| has_theme(position, it, *theme)), "{position}");

    let tempts = |it| [*theme, Theme::Capture].iter().any(|&theme| has_theme(position, it, theme));
    let attacks_two = |action: Action| {
        let after = position.after(action).unwrap();
        let hits = |at| {
            throws(&after, position.turn(), |it| {
                (it.origin(), it.target()) == (action.target(), Some(at))
            })
        };
        after.pieces().filter(|it| hits(it.0) > 0).count() > 1
    };
    let is_easy = ranking.len() <= 8
        && position.pieces().count() <= 16
        && !wrong.iter().any(|it| tempts(it.0) || (*theme == Theme::Fork && attacks_two(it.0)));
    assert_eq!(*grade == Grade::Easy, is_easy, "{position}");

    let solutions = LANGUAGES.map(|it| puzzle.solution(it));
    check_text(&solutions, position.explain(answers[0]).unwrap().facts());
    for (&answer, solution) in answers.iter().flat_map(|it| [it; 2]).zip(solutions.iter().cycle()) {
        let (from, to) = (answer.origin().unwrap(), answer.target().unwrap());
        let is_named = |link| solution.contains(&format!("{from} {link} {to}"));
        assert!(is_named("to") || is_named("para"), "{solution}");
        let after = position.after(answer).unwrap();
        assert!(after.is_over() || !is_in_check(&after, position.turn()), "{position}");
        let king = after.pieces().find(|it| it.1 == Role::King.of(position.turn()));
        assert!(king.is_none_or(|it| after.reach(!position.turn(), it.0) == 0), "{position}");
    }
    let drawn = puzzle.picture(Language::English).description();
    assert!(!drawn.contains("Arrows") && !drawn.contains("Marked"), "{drawn}");
    assert_eq!(Puzzle::new(position).as_ref(), Some(puzzle));
}

#[test]
fn a_deeper_search_agrees_with_each_kind_of_puzzle() {
    let mut with_several_answers = 0;
    for (&theme, &grade) in Theme::ALL.iter().flat_map(|it| [it; 2].into_iter().zip(Grade::ALL)) {
        let count = config(10).cases as usize;
        let source = Puzzles::new().theme(theme).grade(grade);
        let found = HashSet::<_>::from_iter(source.from_seed(36).take(count));
        assert!(10 * found.len() >= 9 * count, "{theme:?} repeats itself");
        for puzzle in found {
            assert_eq!((puzzle.theme, puzzle.grade), (theme, grade));
            check(&puzzle);
            with_several_answers += usize::from(puzzle.answers.len() > 1);
        }
    }
    assert!(with_several_answers > 0);
}

#[test]
fn a_seed_gives_the_same_puzzles_and_the_themes_take_turns() {
    let first = Vec::from_iter(Puzzles::new().from_seed(7).take(5));
    assert!(first.iter().map(|it| &it.theme).eq(Theme::ALL));
    assert_eq!(Puzzles::new().numbered(7, 3).as_ref(), Some(&first[3]));
    assert!(Puzzles::new().from_seed(8).take(5).all(|it| !first.contains(&it)));
}

#[test]
fn every_start_gives_puzzles_with_its_house_rules() {
    for start in starts() {
        let found = Vec::from_iter(Puzzles::new().start(start).unwrap().from_seed(1).take(5));
        assert_eq!(found.len(), 5);
        for puzzle in &found {
            check(puzzle);
            let question = puzzle.describe(Language::Portuguese).to_string();
            assert_eq!(puzzle.position.rules(), start.rules());
            let mut movers = puzzle.position.legal_actions().into_iter().filter_map(Action::origin);
            let has_knight =
                movers.any(|it| puzzle.position.piece_at(it).unwrap().role == Role::Knight);
            let is_free = start.rules().names().any(|it| it == "free-knight");
            assert_eq!(question.contains("qualquer L"), has_knight && is_free);
        }
    }
}

#[test]
fn a_start_that_offers_no_such_puzzle_ends_the_search() {
    let no_reserve = Puzzles::new().start(position("kings")).unwrap();
    assert_eq!(no_reserve.theme(Theme::Promote).from_seed(1).next(), None);
    let thrown = position("p7/8/8/8/8/8/8/R7[] w H2");
    assert_eq!(Puzzles::new().start(thrown), Err(StartError::NotAStart));
}

#[test]
fn a_players_puzzles_are_the_chances_that_they_missed() {
    let mut count = 0;
    for start in starts() {
        let [weak, strong] = [1, 5].map(|it| Level::new(it).unwrap());
        let games = Simulation::new(weak, strong, 3).start(start).max_actions(80).unwrap();
        for game in (0..3).map(|number| games.game(number)) {
            assert_eq!(Puzzles::new().missed(&game, Color::Black).next(), None);
            let mut steps = game.replay();
            for puzzle in Puzzles::new().missed(&game, Color::White) {
                check(&puzzle);
                let (_, played) = steps.find(|it| it.0 == puzzle.position).unwrap();
                assert!(!puzzle.answers.contains(&played.action().unwrap()));
                assert_eq!(puzzle.position.turn(), Color::White);
                count += 1;
            }
        }
    }
    assert!(count > 15, "{count}");
}

#[test]
fn every_way_to_win_is_an_answer_and_a_chance_that_was_missed_twice_comes_once() {
    let game = game("[FEN \"pp6/8/1R1k1R2/8/8/8/8/P6P[] w -\"] 7 a1c1 2 -- 7 c1a1");
    let missed = Vec::from_iter(Puzzles::new().missed(&game, Color::White));
    assert_eq!(missed.len(), 1);
    assert_eq!(
        [missed[0].describe(Language::English).to_string(), missed[0].solution(Language::English)],
        [
            "White threw 7: two squares sideways. Win at once.",
            "Move the rook from b6 to d6. That captures the king and wins the game. Just as good: the rook from f6 to d6."
        ]
    );
    let wins = |it: &Action| missed[0].position.explain(*it).unwrap().facts()[0];
    assert!(missed[0].answers.iter().map(wins).all(|it| matches!(it, Fact::Wins(_))));
    assert_eq!(Puzzles::new().theme(Theme::Fork).missed(&game, Color::White).next(), None);
}

#[test]
fn a_wrong_move_that_looks_as_good_has_its_fault_told() {
    let mut told = 0;
    for puzzle in Puzzles::new().theme(Theme::Capture).grade(Grade::Hard).from_seed(2).take(60) {
        let (position, solution) = (puzzle.position, puzzle.solution(Language::English));
        let won = |it: Action| position.piece_at(it.target().unwrap());
        let wrong = position.legal_actions().into_iter().filter(|it| !puzzle.answers.contains(it));
        let is_alike = wrong.clone().any(|it| won(it) == won(puzzle.answers[0]));
        let Some((_, trap)) = solution.split_once("Moving the ") else {
            assert!(!is_alike, "{position}");
            continue;
        };
        let words = Vec::from_iter(trap.split(' '));
        let action: Action = format!("{}{}", words[2], words[4]).parse().unwrap();
        let facts = position.explain(action).unwrap().facts().to_vec();
        let is_told = |it: &Fact| {
            it.piece()
                .is_some_and(|it| trap.contains(&it.role.describe(Language::English).to_string()))
        };
        assert!(wrong.clone().any(|it| it == action) && words[5] == "leaves", "{solution}");
        assert!(facts.iter().filter(|it| ["leaves", "lets-run"].contains(&it.code())).any(is_told));
        told += 1;
    }
    assert!(told > 2, "{told}");
    // The capture of the bishop is worse, for no reason that can be said.
    assert_eq!(Puzzle::new(&position("r1b1k1r1/7p/Pp1b4/8/3B4/2R5/4B2P/4K2R[] b D2")), None);
    // The pawn that blocks would itself be in danger.
    assert_eq!(Puzzle::new(&position("p7/5k1p/3p4/8/3P4/1P6/4K3/4P3[] w D2")), None);
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    let game = game("[White \"Equipe  Órion\"] [Black \"Equipe\"] 1. 5+6 e1-e4");
    for name in ["Equipe Órion", " equipe orion ", "EQUIPE O\u{301}RION"] {
        assert!(game.sides_named(name).eq([Color::White]), "{name}");
    }
    assert!(game.sides_named("equipe").eq([Color::Black]));
    assert_eq!(game.sides_named("Órion").chain(game.sides_named("")).next(), None);
}
