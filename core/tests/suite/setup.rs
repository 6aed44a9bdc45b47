use proptest::prelude::*;
use xadrez_sorte::{Color, HouseRules, Role, Setup, SetupError, Square, Start, StartError};

use crate::strategies::{self, config};
use crate::support::position;

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_position_is_rebuilt_piece_by_piece(original in strategies::position()) {
        let mut setup = Setup::default();
        original.pieces().for_each(|(square, piece)| assert_eq!(setup.put(square, piece), None));
        Color::ALL.into_iter().for_each(|it| setup.set_reserve(it, original.reserve(it).iter()));
        (setup.turn, setup.phase, setup.rules) = (original.turn(), original.phase(), original.rules());
        prop_assert_eq!((setup.validate(), &setup), (Ok(original), &original.into()));

        setup.mirror();
        for (square, piece) in original.pieces() {
            prop_assert_eq!(setup.piece_at(Square::new(7 - square.file(), square.rank()).unwrap()), Some(piece));
        }
        setup.mirror();
        setup.swap_colors();
        prop_assert_eq!(setup.validate(), Ok(original.swap_colors()));
    }
}

#[test]
fn a_setup_holds_anything_and_validates_only_what_a_game_can_hold() {
    let (mut setup, king) = (Setup::default(), Role::King.of(Color::White));
    assert_eq!(setup.validate(), Err(SetupError::EmptyBoard));
    Square::all().for_each(|square| _ = setup.put(square, king));
    assert_eq!((setup.remove(Square::A1), setup.remove(Square::A1)), (Some(king), None));
    assert_eq!(setup.validate(), Err(SetupError::TooMany(king)));
    setup = position("p7/8/8/8/8/8/8/K7[] w -").into();
    setup.set_reserve(Color::White, [Role::King; 256]);
    assert_eq!(setup.validate(), Err(SetupError::TooMany(king)));
}

#[test]
fn start_options_that_contradict_each_other_are_refused() {
    let start = |text: &str, rules| {
        let game = Start { position: Some(position(text)), rules, ..Start::default() }.game();
        game.map(|game| game.unwrap().start().rules())
    };
    let (knight, pawn) = (HouseRules::FREE_KNIGHT, HouseRules::RETURNING_PAWN);
    assert_eq!(start("p7/8/8/8/8/8/8/K7[] w -", Some(knight)), Ok(knight));
    assert_eq!(start("p7/8/8/8/8/8/8/K7[] w - free-knight", None), Ok(knight));
    for text in ["p7/8/8/8/8/8/8/K7[] w - free-knight", "pP6/8/8/8/8/8/8/K7[] w H1"] {
        assert_eq!(start(text, Some(pawn)), Err(StartError::RulesContradicted));
    }
    let both =
        Start { position: Some(Default::default()), first: Some(Color::White), ..Start::default() };
    assert_eq!(both.game(), Err(StartError::SeveralStarts));
}
