use proptest::prelude::*;
use xadrez_sorte::{
    Action, Answer, Band, Color, Fact, Game, Language, Level, Localize, MomentKind, Phase, Piece,
    Position, Review, Role, Session, Simulation, Square, Sum,
};

use crate::strategies::{self, config};
use crate::support::{game, position};

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

/// The sums with which `color`, were it to throw, has a legal move that `holds`.
fn sums_with(position: &Position, color: Color, holds: impl Fn(Action) -> bool) -> Vec<Sum> {
    let mut setup = xadrez_sorte::Setup::from(*position);
    (setup.turn, setup.phase) = (color, Phase::Roll);
    let Some(to_throw) = setup.validate().ok().filter(|it| it.needs_roll()) else { return vec![] };
    let allows = |&sum: &Sum| {
        let actions = to_throw.after_roll(sum).unwrap().legal_actions();
        actions.iter().any(|action| action.origin().is_some() && holds(action))
    };
    Sum::ALL.into_iter().filter(allows).collect()
}

/// Found by playing every throw, and not by `reach`.
fn captures(position: &Position, by: Color, square: Square) -> u8 {
    sums_with(position, by, |it| it.target() == Some(square)).iter().map(|it| it.throws()).sum()
}

fn is_true(fact: Fact, before: &Position, action: Action) -> bool {
    let (color, after) = (before.turn(), before.after(action).unwrap());
    let stands = |piece: Piece, square, own: bool| {
        after.piece_at(square) == Some(piece) && (piece.color == color) == own
    };
    let acted = action.target().and_then(|to| after.piece_at(to));
    let ranks_to_go = |square: Option<Square>| {
        square.map(|it| if color == Color::White { 7 - it.rank() } else { it.rank() })
    };
    let goes_forward = ranks_to_go(action.target()) < ranks_to_go(action.origin());
    let arrives = goes_forward && ranks_to_go(action.target()) == Some(0);
    let arrivals = || -> u8 {
        let to_far_rank =
            |it: Action| it.origin() == action.target() && ranks_to_go(it.target()) == Some(0);
        sums_with(&after, color, to_far_rank).iter().map(|it| it.throws()).sum()
    };
    match fact {
        Fact::Wins(ending) => {
            after.outcome().is_some_and(|it| (it.winner(), it.reason()) == (Some(color), ending))
        }
        Fact::Draws => after.outcome().is_some_and(|it| it.winner().is_none()),
        Fact::Captures(piece) => action.target().and_then(|to| before.piece_at(to)) == Some(piece),
        Fact::Promotes => {
            arrives && acted == Some(Role::Pawn.of(color)) && after.promotion_due(color)
        }
        Fact::BringsPawnBack => arrives && after.piece_to_place() == Some(Role::Pawn.of(color)),
        Fact::Places(piece) => before.piece_to_place() == Some(piece),
        Fact::Saves(piece, square, earlier, now) => {
            let from =
                if action.target() == Some(square) { action.origin().unwrap() } else { square };
            stands(piece, square, true)
                && now < earlier
                && (earlier, now)
                    == (captures(before, !color, from), captures(&after, !color, square))
        }
        Fact::Threatens(piece, square, throws) => {
            stands(piece, square, false)
                && throws == captures(&after, color, square)
                && throws > captures(before, color, square)
        }
        Fact::NearsFarRank(piece, throws) => {
            acted == Some(piece)
                && goes_forward
                && (throws == arrivals() || after.promotion_due(color))
        }
        Fact::Advances(piece) => acted == Some(piece) && goes_forward && arrivals() == 0,
        Fact::Leaves(piece, square, throws) => {
            stands(piece, square, true) && throws > 0 && throws == captures(&after, !color, square)
        }
        Fact::Safe(piece, square) => acted == Some(piece) && captures(&after, !color, square) == 0,
        Fact::Forced => before.legal_actions().len() == 1,
        _ => panic!("{fact:?} needs a check"),
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_fact_and_every_risk_is_true(before in strategies::position(), sum in 0..11_usize) {
        let before = before.after_roll(Sum::ALL[sum]).unwrap_or(before);
        for action in before.legal_actions() {
            let explanation = before.explain(action).unwrap();
            for &fact in explanation.facts() {
                prop_assert!(is_true(fact, &before, action), "{fact:?} of {action} in {before}");
            }
            let after = before.after(action).unwrap();
            let risk = action.target().filter(|_| !after.is_over()).map_or(0, |to| captures(&after, !before.turn(), to));
            prop_assert_eq!(before.risk(action), Ok(risk));
            for text in LANGUAGES.map(|it| explanation.describe(it).to_string()) {
                prop_assert!(text.ends_with('.') && text.matches('.').count() <= 2, "{text}");
            }
        }
    }

    #[test]
    fn reach_sums_are_the_sums_that_get_there(position in strategies::position(), square in 0..64_usize) {
        let square = Square::all().nth(square).unwrap();
        for color in Color::ALL.into_iter().filter(|_| !position.is_over()) {
            let sums = sums_with(&position, color, |it| it.target() == Some(square));
            prop_assert_eq!(Vec::from_iter(position.reach_sums(color, square)), sums);
        }
    }
}

#[test]
fn a_capture_that_looked_safe_shows_its_risk() {
    let text = "8/8/3p4/8/3p4/8/3P4/7P[] w V2";
    let (before, capture) = (position(text), "d2d4".parse().unwrap());
    assert_eq!((before.reach(Color::Black, Square::D4), before.risk(capture)), (0, Ok(6)));
    assert_eq!(
        before.explain(capture).unwrap().describe(Language::Portuguese).to_string(),
        "Essa jogada captura um peão. Mas o peão branco de d4 pode ser capturado, com 6 chances em 36."
    );
    assert!(before.risk(Action::PASS).is_err() && before.explain(Action::PASS).is_err());

    let mut session = Session::new(None, None, before.rules(), 0);
    session.set_game(Game::from_position(before));
    session.touch(Square::D2);
    assert_eq!(session.view(Language::English).risks, [6]);
}

fn reviewed(white: u8, black: u8, number: u64) -> (Game, Review) {
    let [white, black] = [white, black].map(|level| Level::new(level).unwrap());
    let mut game = Simulation::new(white, black, 5).max_actions(70).unwrap().game(number);
    game.set_tag("White", "Turma A").unwrap();
    game.add_comment("{the end}").unwrap();
    let review = Review::new(&game);
    (game, review)
}

#[test]
fn a_review_praises_first_and_reads_back_as_a_record() {
    let (game, review) = reviewed(0, 4, 0);
    let (moments, text) = (review.moments(), review.describe(Language::English).to_string());
    assert!(
        moments.is_sorted_by_key(|it| it.kind as u8) && text.starts_with("Well played – "),
        "{text}"
    );
    assert!(text.contains("To learn from – Turma A (White):") && !text.contains('%'), "{text}");
    assert!(review.accuracy(Color::White) < review.accuracy(Color::Black));
    assert!(review.totals(Color::Black).band() > Some(Band::Promising));
    for moment in &moments {
        let shown = game.position_at(moment.steps()).unwrap();
        assert_eq!(shown.check(moment.action().unwrap()), Ok(()));
        assert_eq!(
            moment.kind == MomentKind::Lesson,
            moment.step.describe(Language::English).to_string().contains("better")
        );
    }
    let annotated =
        Game::from_record(review.annotated(Language::Portuguese).unwrap().to_record()).unwrap();
    assert_eq!((annotated.history(), annotated.outcome()), (game.history(), game.outcome()));
    assert_eq!(annotated.comments().len(), moments.len() + 2);
}

#[test]
fn a_side_with_no_choice_is_not_judged() {
    let review = Review::new(&game("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 Rd2 0-1"));
    assert_eq!((review.accuracy(Color::Black), review.answer()), (None, Answer::TooShort));
    assert!(review.accuracy(Color::White).is_some_and(|it| (0.0..0.5).contains(&it)));
    let text = review.describe(Language::English).to_string();
    assert!(text.contains("Black: no choice to make.") && text.contains("too short"), "{text}");
}

#[test]
fn the_answer_credits_skill_or_luck_only_to_a_winner_who_had_it() {
    let mut answers = Vec::new();
    for number in 0..4 {
        let (mut game, unfinished) = reviewed(0, 3, number);
        if game.resign(Color::ALL[number as usize % 2]).is_ok() {
            assert_eq!(unfinished.answer(), Answer::NoWinner);
        }
        let (review, winner) = (Review::new(&game), game.outcome().unwrap().winner().unwrap());
        let [own, other] = [winner, !winner].map(|color| review.totals(color));
        let answer = review.answer();
        assert!(
            own.accuracy() > other.accuracy() || !matches!(answer, Answer::Skill | Answer::Both)
        );
        assert!(own.luck > other.luck || !matches!(answer, Answer::Luck | Answer::Both));
        answers.push(answer);
    }
    assert!(answers.iter().any(|it| matches!(it, Answer::Skill | Answer::Both)), "{answers:?}");
    assert!(answers.iter().any(|it| matches!(it, Answer::Luck | Answer::Neither)), "{answers:?}");
}

#[test]
fn following_a_hint_click_by_click_plays_it() {
    let mut session = Session::new(None, None, Default::default(), 0);
    session.set_game(Game::from_position(position("p7/8/3k4/8/3R4/8/8/8[] w V2")));
    session.hint().unwrap();
    [Square::D4, Square::D6].into_iter().for_each(|square| session.touch(square));
    assert!(session.game().is_over());
}

#[test]
fn the_bad_luck_of_drawing_the_king_is_told_and_placing_it_is_not_praised() {
    let review = Review::new(&game("[FEN \"P7/8/8/8/2r2r2/8/8/PPP5[KQRRBBNN] w -\"] 1+2 K@h1"));
    let text = review.describe(Language::English).to_string();
    assert!(
        text.contains("unlucky throw. It brings the king in") && !text.contains("Well played"),
        "{text}"
    );
}
