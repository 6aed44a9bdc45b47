//! The named starts, and a roll-off from any start.

use xadrez_sorte::{
    Color, Game, HouseRules, Language, Level, Localize, Position, Role, Roll, STARTS, Session,
    Simulation, StartError, Step, Wait,
};

use crate::support::position;

/// A name stands for the same position in every release.
const RELEASED: [(&str, &str); 7] = [
    ("pawns PEÕES peoes peo\u{303}es", "ppppkppp/8/8/8/8/8/8/PPPPKPPP[QRRBBNNqrrbbnn] w -"),
    ("kings reis", "p2p3p/4k3/8/8/8/8/4K3/P2P3P[] w -"),
    ("rooks Rooks torres", "r3k2r/3ppp2/8/8/8/8/3PPP2/R3K2R[] w -"),
    ("bishops bispos", "r1b1kb1r/p6p/8/8/8/8/P6P/R1B1KB1R[] w -"),
    ("knights cavalos", "rnb1kbnr/3pp3/8/8/8/8/3PP3/RNB1KBNR[] w -"),
    ("queens rainhas", "rnbqkbnr/4p3/8/8/8/8/4P3/RNBQKBNR[] w -"),
    ("chess xadrez", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w -"),
];

fn rolling_off(start: &str) -> Session {
    let mut session = Session::new(None, None, HouseRules::NONE, 7);
    session.set_start(position(start)).unwrap();
    session
}

#[test]
fn a_name_is_position_text_and_a_record_holds_the_position() {
    for (names, text) in RELEASED {
        names.split(' ').for_each(|name| assert_eq!(position(name).to_string(), text));
    }
    assert!(STARTS.iter().map(|it| position(it).to_string()).eq(RELEASED.map(|it| it.1)));
    let text = "p2p3p/4k3/8/8/8/8/4K3/P2P3P[Q] b H2 free-knight";
    assert_eq!(position(" kings[Q] b H2 free-knight").to_string(), text);
    let record = Game::from_record("[FEN \"kings\"] 1. 3+2 e2e3").unwrap().to_record();
    assert!(record.contains(RELEASED[1].1));

    let error = "rocks".parse::<Position>().unwrap_err();
    assert!(STARTS.iter().all(|name| error.to_string().contains(name)));
    let in_portuguese = error.describe(Language::Portuguese).to_string();
    let words = in_portuguese.split([' ', ',', '.']).filter_map(|it| it.parse::<Position>().ok());
    assert!(words.eq(STARTS.iter().map(|it| position(it))));
}

#[test]
fn each_start_is_even_and_short_and_uses_its_new_piece() {
    use Role::*;
    let beginner = Level::new(1).unwrap();
    for (name, role) in STARTS.iter().zip([Pawn, King, Rook, Bishop, Knight, Queen, Pawn]) {
        assert_eq!(position(name).swap_colors(), position(&format!("{name} b")));
        let simulation = Simulation::new(beginner, beginner, 1).start(position(name));
        let (mut lengths, mut passes, mut own) = (Vec::new(), 0, 0);
        for game in (0..100).map(|it| simulation.game(it)) {
            let actions = Vec::from_iter(game.replay().filter_map(|(before, step)| match step {
                Step::Action(action) => {
                    Some((action, action.origin().and_then(|it| before.piece_at(it))))
                }
                Step::Roll(_) => None,
            }));
            lengths.push(actions.len());
            passes += actions.iter().filter(|it| it.0.target().is_none()).count();
            own += actions.iter().filter(|it| it.1.is_some_and(|piece| piece.role == role)).count();
        }
        lengths.sort_unstable();
        let all: usize = lengths.iter().sum();
        assert!(lengths[50] <= 45 && passes * 8 < all && own * 10 > all, "{name}");
    }
}

#[test]
fn a_session_rolls_off_from_any_start_as_a_game_does_and_again_in_the_next_game() {
    for seed in 0..8 {
        let mut game = Game::new(seed);
        let first = game.start().turn();
        game.set_start(position("rooks b free-knight")).unwrap();
        assert_eq!(*game.start(), position(&format!("rooks {first} free-knight")));
        assert_eq!(Game::from_record(game.to_record()), Ok(game.clone()));

        let mut session = Session::new(None, None, HouseRules::FREE_KNIGHT, seed);
        session.set_start(position("rooks")).unwrap();
        while session.waiting_for() == Wait::RollOff {
            session.roll().unwrap();
        }
        assert_eq!(session.game(), &game);
        session.new_game().unwrap();
        let again = (session.waiting_for(), *session.game().start());
        assert_eq!(again, (Wait::RollOff, position("rooks free-knight")));
    }
}

#[test]
fn such_a_roll_off_is_saved_and_undone() {
    let mut session = rolling_off("kings");
    session.set_real_dice(true);
    session.enter_roll(Roll::new(1, 2).unwrap()).unwrap();
    let mut loaded = rolling_off("chess");
    loaded.load(Game::from_record(session.save(false).unwrap().to_record()).unwrap()).unwrap();
    #[cfg(feature = "json")]
    let mut loaded: Session = serde_json::from_value(serde_json::json!(loaded)).unwrap();
    loaded.enter_roll(Roll::new(6, 6).unwrap()).unwrap();
    assert_eq!(*loaded.game().start(), position("kings b"));
    loaded.undo().unwrap();
    assert_eq!((loaded.waiting_for(), *loaded.game().start()), (Wait::RollOff, position("kings")));

    // A position that an edit brings says who starts.
    session.edit(|game| *game = Game::from_position(position("rooks")));
    assert_eq!(session.waiting_for(), Wait::Roll);
}

#[test]
fn a_start_that_cannot_be_set_changes_nothing() {
    let fresh = Game::from_position(Position::start(Color::Black, HouseRules::LATE_PROMOTION));
    let (mut thrown, mut resigned) = (fresh.clone(), fresh.clone());
    thrown.enter_roll(Roll::new(1, 2).unwrap()).unwrap();
    resigned.resign(Color::White).unwrap();
    for (game, start, error) in [
        (&thrown, "rooks", StartError::AlreadyBegun),
        (&resigned, "rooks", StartError::AlreadyBegun),
        (&fresh, "rooks w H2", StartError::NotAStart),
        (&fresh, "8/8/8/8/8/8/8/K7", StartError::NotAStart),
        (&fresh, "rooks free-knight", StartError::RulesContradicted),
    ] {
        let mut changed = game.clone();
        assert_eq!((changed.set_start(position(start)), &changed), (Err(error), game));
    }
}
