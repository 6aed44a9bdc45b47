//! The facts of an action, and hints.

use proptest::prelude::*;
use xadrez_sorte::{
    Action, Color, Engine, Fact, Game, Language, Level, Localize, Phase, Picture, Piece, Position,
    Role, STARTS, Session, Setup, Simulation, Square, Sum, TextStyle, View,
};

use crate::chess_words::check_text;
use crate::session::at;
use crate::strategies::{self, config};
use crate::support::position;

pub(crate) const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

/// The inventor's start and the named ones, and one of them with house rules.
pub(crate) fn starts() -> impl Iterator<Item = Position> {
    let with_rules = "rnb1kbnr/3pp3/8/8/8/8/3PP3/RNB1KBNR[] w - free-knight,returning-pawn";
    STARTS.iter().copied().chain([with_rules]).map(position).chain([Position::default()])
}

/// The real choices in games between two beginners.
pub(crate) fn choices(start: Position) -> impl Iterator<Item = Position> {
    let level = Level::new(2).unwrap();
    let games = Simulation::new(level, level, 36).start(start).max_actions(200).unwrap();
    let positions = move |number| Vec::from_iter(games.game(number).replay().map(|it| it.0));
    (0..).flat_map(positions).filter(|it| it.legal_actions().len() > 1)
}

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
        Fact::Trades(piece) => {
            is_true(Fact::Captures(piece), before, action)
                && captures(&after, !color, action.target().unwrap()) > 0
        }
        Fact::Threatens(piece, square, throws)
        | Fact::Checks(piece, square, throws)
        | Fact::OpensLine(piece, square, throws) => {
            let is_by_another =
                |it: Action| it.target() == Some(square) && it.origin() != action.target();
            let is_seen = match fact {
                Fact::OpensLine(..) => !sums_with(&after, color, is_by_another).is_empty(),
                _ => own_attack(square) > 0,
            };
            stands(piece, square, false)
                && is_seen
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
        Fact::Centres(piece) => {
            let off = |it: Square| (2 * it.file()).abs_diff(7).max((2 * it.rank()).abs_diff(7));
            acted == Some(piece)
                && off(action.target().unwrap()) < off(action.origin().unwrap()).min(5)
        }
        Fact::Forced => before.legal_actions().len() == 1,
        Fact::Forks(piece, square, throws) => {
            let enemies = after.pieces().filter(|it| it.1.color != color);
            stands(piece, square, false)
                && throws == own_attack(square)
                && enemies.filter(|it| own_attack(it.0) > 0).count() > 1
        }
        Fact::Covers(piece, square, least) | Fact::Guards(piece, square, least) => {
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
        Fact::Safer(throws) => throws == 0 && exposure(&after, color) == 0,
        Fact::AllAsGood => {
            let ranking = Engine::new(Level::MAX, 0).with_depth(2).unwrap().rank(before).unwrap();
            ranking.len() > 1 && ranking[0].1 - ranking[ranking.len() - 1].1 < 0.04
        }
        Fact::SomeAsGood => false,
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
        "Essa jogada captura o peão preto. Mas deixa o peão branco de d4 em perigo (6 chances em 36)."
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

pub(crate) fn hinted(position: Position, language: Language) -> View {
    let mut session = Session::new(None, None, position.rules(), 0);
    session.set_game(Game::from_position(position));
    session.hint().unwrap();
    session.view(language)
}

/// Checks all that a hint says, and returns its number of words in each language.
fn check_hint(before: Position) -> [usize; 2] {
    let texts = LANGUAGES.map(|language| hinted(before, language).advice);
    let View { hint, hint_facts, .. } = hinted(before, Language::English);
    let (hint, color) = (hint.unwrap(), before.turn());
    for &fact in &hint_facts {
        assert!(is_true(fact, &before, hint), "{fact:?} of {hint} in {before}");
    }
    check_text(&texts, &hint_facts);
    let after = before.after(hint).unwrap();
    let king = |color| after.pieces().find(|it| it.1 == Role::King.of(color)).map(|it| it.0);
    let is_alone = after.pieces().filter(|it| it.1.color == color).count() == 1
        && after.piece_to_place().is_none();
    let ways_to_lose = [
        ("your king could be", king(color).is_some_and(|it| captures(&after, !color, it) > 0)),
        ("king could reach", king(!color).is_some_and(|it| runs(&after, !color, it) > 0)),
        ("your last piece", is_alone && exposure(&after, color) > 0),
    ];
    let may_lose = hint != Action::PASS && !after.is_over() && ways_to_lose.iter().any(|it| it.1);
    for (text, warning) in texts.iter().zip(["Careful: ", "Cuidado: "]) {
        assert_eq!(text.starts_with(warning), may_lose, "{before}: {text}");
        let sentences = if hint == Action::PASS { 1 } else { 2 };
        assert_eq!(text.matches(['.', '!']).count(), sentences, "{text}");
        assert!(text.split_whitespace().count() <= 40, "{text}");
    }
    assert!(ways_to_lose.iter().all(|it| it.1 || !texts[0].contains(it.0)), "{before}: {texts:?}");
    texts.map(|it| it.split_whitespace().count())
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_hint_is_true_and_first_warns_if_the_game_could_be_lost(before in strategies::position(), sum in 0..11_usize) {
        let before = before.after_roll(Sum::ALL[sum]).unwrap_or(before);
        prop_assume!(!before.is_over());
        check_hint(before);
    }
}

#[test]
fn hints_are_true_and_short_from_every_start() {
    for start in starts() {
        let words = Vec::from_iter(choices(start).step_by(7).take(60).map(check_hint));
        for language in 0..2 {
            let long = words.iter().filter(|it| it[language] > 22).count();
            assert!(2 * long < words.len(), "{start}: {words:?}");
        }
    }
}

#[test]
fn a_hint_tells_what_sets_its_move_apart() {
    for (text, english, portuguese) in [
        ("8/8/2R3n1/2bB4/8/2b5/2B5/8[KQRNPPPkqrnpppp] b H2", "calls a fork.", "é um garfo."),
        ("8/8/3r4/3n4/8/1B6/8/7P[] w D2", "bishop, which chess calls a trade", "é uma troca"),
        (
            "8/8/2P5/4P3/6P1/p4p2/p7/8[KQRRBBNPkqrrbbnn] w H1",
            "about as good as any other",
            "o mesmo que as outras",
        ),
        ("8/8/8/8/8/8/2R1k3/P7[] w H2", "captures the king and wins", "captura o rei e vence"),
        ("8/8/3p4/8/3p4/8/3R4/8[] w V2", "your last piece could be", "a sua última peça pode"),
        ("8/8/8/8/8/8/4k3/P7[] w H2", "the black king could reach", "rei preto pode"),
    ] {
        let told = LANGUAGES.map(|language| hinted(position(text), language).advice);
        assert!(told[0].contains(english) && told[1].contains(portuguese), "{text}: {told:?}");
    }
}

#[test]
fn a_piece_that_brings_a_pawn_back_is_not_the_last() {
    let start = position("1r6/8/8/B7/8/5n2/8/8[KQRRBPPkqbbp] w D3 free-knight");
    let View { hint, advice, .. } = hinted(start, Language::English);
    assert!(advice.contains("bring a pawn back") && start.risk(hint.unwrap()).unwrap() > 0);
    assert!(!advice.contains("last piece"), "{advice}");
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
