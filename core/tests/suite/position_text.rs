use proptest::prelude::*;
use xadrez_sorte::{
    Action, Color, HouseRules, Language, Phase, Piece, Position, Roll, RollOff, Square, Step,
};

use crate::strategies::{self, awkward_text, config, damaged, with_each_roll};
use crate::support::{fault, position};

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn text_round_trips(start in strategies::position(), first in 1..=6_u8, second in 1..=6_u8) {
        for position in with_each_roll(start) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            for action in position.legal_actions() {
                prop_assert_eq!(action.to_string().parse(), Ok(Step::Action(action)));
                prop_assert_eq!(position.parse_action(&position.spell(action).to_string()), Ok(action));
                let after = position.after(action).unwrap();
                prop_assert_eq!(after.to_string().parse(), Ok(after));
            }
        }
        let roll = Roll::new(first, second).unwrap();
        for roll in [roll, roll.sum().into()] {
            prop_assert_eq!(roll.to_string().parse(), Ok(Step::Roll(roll)));
        }
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in prop_oneof![any::<String>(), awkward_text(), "[a-hxRN1-8@+(), -]{0,8}", damaged(strategies::position().prop_map(|it| it.to_string()))],
        context in strategies::position(),
    ) {
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => prop_assert!(text.contains(error.token().trim_end_matches('…'))),
        }
        if let Ok(step) = text.parse::<Step>() {
            prop_assert_eq!(step.to_string().parse(), Ok(step));
        }
        if let Ok(action) = context.parse_action(&text) {
            prop_assert!(context.check(action).is_ok());
        }
        if let Ok(roll_off) = text.parse::<RollOff>() {
            prop_assert_eq!(roll_off.to_string().parse(), Ok(roll_off));
        }
    }
}

#[test]
fn short_and_foreign_forms_are_completed() {
    let start = Position::default().to_string();
    for (text, expected) in [
        ("pppppppp/8/8/8/8/8/8/PPPPPPPP", start.as_str()),
        ("\u{feff} pppppppp/8/8/8/8/8/8/PPPPPPPP\tw KQkq - 0 1\r\n", &start),
        ("pppppppp/8/8/8/8/8/8/PPPPPPPP [nnbbrrqkNNBBRRQK] W - e3 0 1", &start),
        ("pppppppp/8/8/8/8/8/8/PPPPPPPP_w_-_-_0_1", &start),
        ("k7/8/8/8/3R4/8/8/8/Qpn_b_H1_free-knight", "k7/8/8/8/3R4/8/8/8[Qnp] b H1 free-knight"),
        ("k7/8/8/8/3R4/8/8/8/ b - - 0 1", "k7/8/8/8/3R4/8/8/8[] b -"),
        ("k7/8/8/8/3R4/8/8/8 b", "k7/8/8/8/3R4/8/8/8[KQRBBNNqrrbbnn] b -"),
        (
            "p7/8/8/8/3N4/8/8/8[-] w L1 late-promotion, free-knight",
            "p7/8/8/8/3N4/8/8/8[] w H1 free-knight,late-promotion",
        ),
        ("p7/8/8/8/3N4/8/8/8[] b free-knight", "p7/8/8/8/3N4/8/8/8[] b - free-knight"),
        ("p7/8/8/8/8/8/8/8[] w -", "p7/8/8/8/8/8/8/8[] b all-captured"),
        ("K7/8/8/8/8/8/8/8[] b -", "K7/8/8/8/8/8/8/8[] w king-promoted"),
        ("bB6/8/8/8/8/8/8/8[] b -", "bB6/8/8/8/8/8/8/8[] b dead"),
        ("bB6/8/8/8/8/8/8/8[] b king-captured", "bB6/8/8/8/8/8/8/8[] b king-captured"),
    ] {
        assert_eq!(position(text).to_string(), expected);
    }
}

#[test]
fn what_no_game_can_hold_is_refused_with_its_reason() {
    for (text, expected) in [
        ("", "1:1  rank-count"),
        ("p7/8/8/8/8/8/8/8/P7", "1:1 p7/8/8/8/8/8/8/8/P7 rank-count"),
        ("p7/8/8/8/8/8/8/P7/X", "1:19 X not-a-piece"),
        ("p7/8/8/8/8/8/8/P8", "1:16 P8 rank-length"),
        ("p7/8/8/8/8/8/8/8P", "1:16 8P rank-length"),
        ("p7/8/8/8/8/8/8/é7", "1:16 é not-a-piece"),
        ("p7/8/8/8/8/8/8/P7[K w", "1:18 [K w bad-reserve"),
        ("p7/8/8/8/8/8/8/P7[X]", "1:19 X not-a-piece"),
        ("p7/8/8/8/8/8/8/P7[] x -", "1:21 x not-a-color"),
        ("p7/8/8/8/8/8/8/P7[] w H4", "1:23 H4 not-a-phase"),
        ("p7/8/8/8/8/8/8/P7[] w resigned", "1:23 resigned not-a-phase"),
        ("p7/8/8/8/8/8/8/P7[] w - free-knight,fast", "1:37 fast not-a-house-rule"),
        ("p7/8/8/8/8/8/8/P7[] w - - 0 1 2", "1:31 2 trailing-text"),
        ("p7/8/8/8/8/8/8/K7[K]", "1:1 p7/8/8/8/8/8/8/K7 too-many-pieces"),
        ("p7/8/8/8/8/8/8/RRR5", "1:1 p7/8/8/8/8/8/8/RRR5 too-many-pieces"),
        ("p7/8/8/8/8/8/8/P7[pppppppp]", "1:1 p7/8/8/8/8/8/8/P7 too-many-pieces"),
        ("8/8/8/8/8/8/8/8", "1:1 8/8/8/8/8/8/8/8 empty-board"),
        ("K7/8/8/8/8/8/8/k7", "1:1 K7/8/8/8/8/8/8/k7 two-winners"),
        ("pP6/8/8/8/8/8/8/8[Q] w H1", "1:24 H1 promotion-due"),
        ("pP6/8/8/8/8/8/8/8[] w =N", "1:23 =N no-promotion-due"),
        ("pR6/8/8/8/8/8/8/8[Q] w +P", "1:24 +P cannot-place-pawn"),
        ("pR6/8/8/8/8/8/8/BBNNPPPP[P] w +P", "1:31 +P cannot-place-pawn"),
        ("R7/8/8/8/8/8/8/8[] w H1", "1:22 H1 already-over"),
        ("pR6/8/8/8/8/8/8/8[k] w king-captured", "1:24 king-captured no-such-ending"),
        ("p7/8/8/8/8/8/8/8[] w king-captured", "1:22 king-captured no-such-ending"),
        ("p7/8/8/8/8/8/8/8[] w all-captured", "1:22 all-captured no-such-ending"),
        ("bB6/8/8/8/8/8/8/8[p] w dead", "1:24 dead no-such-ending"),
    ] {
        assert_eq!(fault(text.parse::<Position>()), expected);
    }
}

#[test]
fn small_values_read_as_typed() {
    assert_eq!(" E4 ".parse(), Ok(Square::E4));
    assert_eq!("Pretas".parse(), Ok(Color::Black));
    assert_eq!("♞".parse::<Piece>().unwrap().to_string(), "n");
    assert_eq!("pt_BR.UTF-8".parse(), Ok(Language::Portuguese));
    assert_eq!("=n".parse::<Phase>().unwrap().to_string(), "=N");
    assert_eq!("".parse(), Ok(HouseRules::NONE));
    assert_eq!(format!("[{:>5}]", Action::PASS), "[   --]");
    assert_eq!(fault("e9".parse::<Square>()), "1:1 e9 not-a-square");
    assert_eq!(fault("13".parse::<Roll>()), "1:1 13 no-such-sum");
    assert_eq!(fault("3+400".parse::<Step>()), "1:1 3+400 no-such-die");
    assert_eq!(fault("e4".parse::<Action>()), "1:1 e4 not-an-action");
}

#[test]
fn actions_are_read_in_every_spelling() {
    let position = position("3r4/2P5/8/8/8/5K2/8/1N1R2QB[] w JL");
    for (spellings, expected) in [
        ("c7d8 C7D8 c7-d8 c7–d8 c7xd8 C7XD8 cxd8 d8 xd8 Pd8 cd8+ ♙c7×d8!?", "c7d8"),
        ("Nc3 Cc3 ♘c3 ♞\u{fe0e}c3 Nbc3 N1c3 nb1-c3 B1C3 CB1C3#", "b1c3"),
        ("Rd3 Td3 Rd1d3", "d1d3"),
        ("Re3 Ke3 Rf3e3", "f3e3"),
        ("Dg4 Qg1g4", "g1g4"),
        ("Bg2 BXG2", "h1g2"),
    ] {
        for spelling in spellings.split(' ') {
            assert_eq!(
                position.parse_action(spelling).unwrap().to_string(),
                expected,
                "{spelling}"
            );
        }
    }
    for (spelling, code) in [
        ("Qb1c3", "wrong-letter"),
        ("Nh8", "wrong-distance-or-direction"),
        ("Ra8", "no-such-move"),
        ("nc3", "not-an-action"),
    ] {
        assert_eq!(position.parse_action(spelling).unwrap_err().cause().code(), code);
    }
}
