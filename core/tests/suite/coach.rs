//! The facts of an action, and hints.

use proptest::prelude::*;
use xadrez_sorte::{
    Action, Color, Fact, Game, Language, Localize, Phase, Picture, Piece, Position, Role, Session,
    Setup, Square, Sum, TextStyle, View,
};

use crate::session::at;
use crate::strategies::{self, config};
use crate::support::position;

pub(crate) const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

/// The sums with which `color`, were it to throw, has a legal move that `holds`.
pub(crate) fn sums_with(
    position: &Position,
    color: Color,
    holds: impl Fn(Action) -> bool,
) -> Vec<Sum> {
    let mut setup = Setup::from(*position);
    (setup.turn, setup.phase) = (color, Phase::Roll);
    let Some(to_throw) = setup.validate().ok().filter(|it| it.needs_roll()) else { return vec![] };
    let allows = |&sum: &Sum| {
        let actions = to_throw.after_roll(sum).unwrap().legal_actions();
        actions.iter().any(|action| action.origin().is_some() && holds(action))
    };
    Sum::ALL.into_iter().filter(allows).collect()
}

/// Found by playing every throw, and not by `reach`.
pub(crate) fn throws(position: &Position, color: Color, holds: impl Fn(Action) -> bool) -> u8 {
    sums_with(position, color, holds).iter().map(|it| it.throws()).sum()
}

pub(crate) fn captures(position: &Position, by: Color, square: Square) -> u8 {
    throws(position, by, |it| it.target() == Some(square))
}

/// The throws on which any piece of `color`'s can be captured.
pub(crate) fn exposure(position: &Position, color: Color) -> u8 {
    throws(position, !color, |it| position.piece_at(it.target().unwrap()).is_some())
}

/// The throws that take the piece on this square, if it is `color`'s, to the other end.
pub(crate) fn runs(position: &Position, color: Color, from: Square) -> u8 {
    let end = if color == Color::White { 7 } else { 0 };
    throws(position, color, |it| it.origin() == Some(from) && it.target().unwrap().rank() == end)
}

/// Whether the piece on `from` could go to this square, if its own piece were not there.
fn guards(position: &Position, from: Option<Square>, square: Square) -> bool {
    let mut setup = Setup::from(*position);
    let color = setup.remove(square).unwrap().color;
    let goes = |it: Action| (it.origin(), it.target()) == (from, Some(square));
    throws(&setup.validate().unwrap(), color, goes) > 0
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
    let arrivals = || runs(&after, color, action.target().unwrap());
    let own_attack = |square| {
        throws(&after, color, |it| (it.origin(), it.target()) == (action.target(), Some(square)))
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
        Fact::Forks(piece, square, throws) => {
            let enemies = after.pieces().filter(|it| it.1.color != color);
            stands(piece, square, false)
                && throws == own_attack(square)
                && enemies.filter(|it| own_attack(it.0) > 0).count() > 1
        }
        Fact::OpensLine(piece, square, throws) => {
            is_true(Fact::Threatens(piece, square, throws), before, action)
                && own_attack(square) == 0
        }
        Fact::Guards(piece, square, least) => {
            let captured = |sum| {
                let rolled = after.after_roll(sum).unwrap();
                let captures = rolled.legal_actions().into_iter();
                let captures = captures.filter(|it| it.target() == Some(square));
                Vec::from_iter(captures.map(|it| rolled.after(it).unwrap()))
            };
            // Where the mover still has a piece to place, the opponent's turn is not next.
            let is_next = after.turn() != color;
            let mut lost = Sum::ALL.into_iter().filter(|_| is_next).flat_map(captured);
            stands(piece, square, true)
                // A piece that is placed opens no line, so the guard can only be itself.
                && (action.origin().is_some() || action.target() == Some(square) || guards(&after, action.target(), square))
                && captures(&after, !color, square) > 0
                && lost.all(|it| captures(&it, color, square) >= least)
        }
        Fact::Stops(piece, square, earlier, now) => {
            before.piece_at(square) == Some(piece)
                && now < earlier
                && (earlier, now) == (runs(before, !color, square), runs(&after, !color, square))
        }
        Fact::LetsRun(piece, square, throws) => {
            stands(piece, square, false) && throws > 0 && throws == runs(&after, !color, square)
        }
        Fact::UsesMoreThrows(earlier, now) => {
            earlier < now
                && [earlier, now] == [before, &after].map(|it| throws(it, color, |_| true))
        }
        Fact::Safer(throws) => {
            let others = before.legal_actions().into_iter().map(|it| before.after(it).unwrap());
            throws == exposure(&after, color)
                && others.map(|it| exposure(&it, color)).min() == Some(throws)
        }
        Fact::SomeAsGood | Fact::AllAsGood => before.legal_actions().len() > 1,
        #[allow(unreachable_patterns, reason = "when it is built together with `ffi/`")]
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
        "Essa jogada captura o peão preto. Mas as pretas podem capturar o peão branco de d4 tirando 8 ou 12 (6 chances em 36)."
    );
    assert!(before.risk(Action::PASS).is_err() && before.explain(Action::PASS).is_err());

    let mut session = Session::new(None, None, before.rules(), 0);
    session.set_game(Game::from_position(before));
    session.touch(Square::D2);
    assert_eq!(session.view(Language::English).risks, [6]);
}

#[test]
fn following_a_hint_click_by_click_plays_it() {
    let mut session = Session::new(None, None, Default::default(), 0);
    session.set_game(Game::from_position(position("p7/8/3k4/8/3R4/8/8/8[] w V2")));
    session.hint().unwrap();
    [Square::D4, Square::D6].into_iter().for_each(|square| session.touch(square));
    assert!(session.game().is_over());
}

fn hinted(position: Position, language: Language) -> View {
    let mut session = Session::new(None, None, position.rules(), 0);
    session.set_game(Game::from_position(position));
    session.hint().unwrap();
    session.view(language)
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_hint_is_true_and_warns_of_each_way_to_lose(before in strategies::position(), sum in 0..11_usize) {
        let before = before.after_roll(Sum::ALL[sum]).unwrap_or(before);
        prop_assume!(!before.is_over());
        let View { hint, hint_facts, advice, .. } = hinted(before, Language::English);
        let (hint, color) = (hint.unwrap(), before.turn());
        for &fact in &hint_facts {
            prop_assert!(is_true(fact, &before, hint), "{fact:?} of {hint} in {before}");
        }
        let after = before.after(hint).unwrap();
        let king = |color| after.pieces().find(|it| it.1 == Role::King.of(color)).map(|it| it.0);
        let is_attacked = king(color).is_some_and(|it| captures(&after, !color, it) > 0);
        let is_running = king(!color).is_some_and(|it| runs(&after, !color, it) > 0);
        let warnings = ["can capture your king", "king can reach the other end and win"];
        let expected = [is_attacked, is_running].map(|it| it && !after.is_over());
        if advice.contains("safe") || advice.contains("out of danger") {
            let warns = advice.contains("can capture your") || advice.contains("is in danger");
            let may_wait = hint_facts.contains(&Fact::Promotes) || is_running;
            prop_assert!(warns == (exposure(&after, color) > 0) || may_wait, "{before}: {advice}");
        }
        let own = Vec::from_iter(after.pieces().filter(|it| it.1.color == color));
        let may_lose_all = own.len() == 1 && exposure(&after, color) > 0 && !is_attacked;
        prop_assert!(advice.contains("your last piece") == may_lose_all || is_running, "{before}: {advice}");
        prop_assert_eq!(warnings.map(|it| advice.contains(it)), expected, "{}: {}", before, advice);
    }
}

#[test]
fn a_hint_tells_what_sets_its_move_apart() {
    for (text, english, portuguese) in [
        ("8/8/2R3n1/2bB4/8/2b5/2B5/8[KQRNPPPkqrnpppp] b H2", "is a fork.", "é um garfo."),
        ("3n4/8/6b1/2p5/3B4/8/4p3/8[KQRNNPPPkqrrnpp] b V1", "guards your pawn on c5", "defende"),
        (
            "3b4/8/3p4/7B/B7/2r2R2/1p1p4/8[KQRNPPPPkqrbnnpp] b H3",
            "a trade: your rook for a",
            "é uma troca",
        ),
        (
            "8/8/2P5/4P3/6P1/p4p2/p7/8[KQRRBBNPkqrrbbnn] w H1",
            "No move is much better",
            "Nenhuma jogada",
        ),
        ("8/8/8/8/8/8/2R1k3/P7[] w H2", "captures the king and wins", "captura o rei e vence"),
        ("8/8/3p4/8/3p4/8/3R4/8[] w V2", "and it is your last piece!", "a sua última peça!"),
        ("8/8/8/8/8/8/4k3/P7[] w H2", "the black king can reach the other end", "rei preto pode"),
    ] {
        let told = LANGUAGES.map(|language| hinted(position(text), language).advice);
        assert!(told[0].contains(english) && told[1].contains(portuguese), "{text}: {told:?}");
    }
}

#[test]
fn a_piece_that_brings_a_pawn_back_is_not_the_last() {
    let start = position("1r6/8/8/B7/8/5n2/8/8[KQRRBPPkqbbp] w D3 free-knight");
    let told = hinted(start, Language::English).advice;
    assert!(told.contains("bring a pawn back") && told.contains("capture your bishop"), "{told}");
    assert!(!told.contains("last piece"), "{told}");
}

#[test]
fn a_sessions_danger_is_on_its_pieces_and_the_targets_of_the_one_in_hand() {
    let mut session = at("8/8/3p4/8/3p3p/8/3P4/7P[] w V2", "");
    session.show_danger(true);
    let numbers = |picture: Picture| picture.text(TextStyle::Ascii).matches('!').count() - 1;
    let circles = |picture: Picture| picture.svg().matches("<circle").count();
    assert_eq!(numbers(session.picture(Language::English)), 2);
    session.touch(Square::D2);
    let picture = session.picture(Language::English);
    assert_eq!(numbers(picture.clone()), 3);
    assert!(circles(picture.clone().danger(Color::White)) > circles(picture) + 20);

    let mut session = at("8/8/8/8/8/8/4k3/P7[] w -", "");
    session.show_danger(true);
    let View { advice, advice_facts, .. } = session.view(Language::English);
    assert!(advice.starts_with("The black king can reach the other end"), "{advice}");
    assert_eq!(advice_facts, [Fact::LetsRun(Role::King.of(Color::Black), Square::E2, 7)]);
}
