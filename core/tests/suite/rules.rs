use proptest::prelude::*;
use rand::SeedableRng;
use xadrez_sorte::{
    Action, ActionKind, Color, Ending, Game, HouseRules, LegalActions, Movement, Outcome, Phase,
    Position, Reason, Role, RollError, Square, Sum,
};

use crate::model::{Model, at, fits};
use crate::strategies::{self, config, with_each_roll};
use crate::support::position;

fn every_action() -> impl Iterator<Item = Action> {
    (0..).map_while(Action::from_number)
}

fn options(position: &Position) -> Vec<(String, String)> {
    let after = |action: Action| (action.to_string(), position.after(action).unwrap().to_string());
    let mut options: Vec<_> = position.legal_actions().iter().map(after).collect();
    options.sort();
    options
}

fn mirrored(action: Action) -> Action {
    let flip = |square: Square| Square::new(square.file(), 7 - square.rank()).unwrap();
    match action.kind() {
        ActionKind::Move { from, to } => Action::moving(flip(from), flip(to)),
        ActionKind::Place(square) => Action::placing(flip(square)),
        ActionKind::Pass => action,
    }
}

fn is_true(reason: Reason, position: &Position, action: Action) -> bool {
    let (turn, phase, rules) = (position.turn(), position.phase(), position.rules());
    let (from, to) = (action.origin(), action.target());
    let mover = from.and_then(|from| position.piece_at(from));
    let offset = from.zip(to).map(|(from, to)| (at(to).0 - at(from).0, at(to).1 - at(from).1));
    let is_placing = matches!(action.kind(), ActionKind::Place(_));
    let has = |wanted: fn(&Action) -> bool| position.legal_actions().iter().any(|it| wanted(&it));
    let suits =
        |piece, movement: Movement, offset| fits(piece, movement.sum().get(), offset, rules);
    let usable =
        |piece, movement| (0..49).any(|it| suits(piece, movement, (it % 7 - 3, it / 7 - 3)));
    match reason {
        Reason::GameOver => position.is_over(),
        Reason::MustRoll => position.needs_roll(),
        Reason::PromotionWaiting => {
            from.is_some() && matches!(phase, Phase::Promote(_) | Phase::PlacePawn)
        }
        Reason::MustPlace(piece) => to.is_none() && position.piece_to_place() == Some(piece),
        Reason::MustMove => to.is_none() && has(|it| it.origin().is_some()),
        Reason::NothingToPlace => is_placing && matches!(phase, Phase::Move(_)),
        Reason::NotInReserve(piece) => {
            piece.color == turn
                && phase == Phase::Promote(piece.role)
                && !position.reserve(turn).contains(piece.role)
        }
        Reason::NotHomeRank(square) => {
            is_placing && to == Some(square) && square.rank() != 7 * turn as u8
        }
        Reason::Occupied(square) => {
            is_placing && to == Some(square) && position.piece_at(square).is_some()
        }
        Reason::EmptySquare(square) => from == Some(square) && mover.is_none(),
        Reason::NotYourPiece(piece, square) => {
            from == Some(square) && mover == Some(piece) && piece.color != turn
        }
        Reason::CannotUseThrow(piece, movement) => {
            mover == Some(piece) && phase == Phase::Move(movement) && !usable(piece, movement)
        }
        Reason::PawnCannotGoBack => {
            let ranks = offset.unwrap().1;
            mover == Some(Role::Pawn.of(turn))
                && phase != Phase::Move(Movement::R1)
                && if turn == Color::White { ranks < 0 } else { ranks > 0 }
        }
        Reason::WrongDistanceOrDirection(piece, movement) => {
            mover == Some(piece)
                && phase == Phase::Move(movement)
                && usable(piece, movement)
                && !suits(piece, movement, offset.unwrap())
        }
        Reason::Blocked(square) => {
            Model::new(position).first_blocker(at(from.unwrap()), at(to.unwrap()))
                == Some(at(square))
        }
        Reason::OwnPiece(piece, square) => {
            to == Some(square) && position.piece_at(square) == Some(piece) && piece.color == turn
        }
        _ => false,
    }
}

/// The documented order, as a key to sort by.
fn order(position: &Position, action: Action) -> (u8, bool, i32, u16) {
    let (Some(from), Some(to)) = (action.origin(), action.target()) else {
        return (0, false, 0, action.number());
    };
    let piece = position.piece_at(from).unwrap();
    let offset = (at(to).0 - at(from).0, at(to).1 - at(from).1);
    let first_sum = (2..12).find(|&sum| fits(piece, sum, offset, position.rules())).unwrap();
    let (is_free, jumps) =
        (position.phase() == Phase::Move(Movement::JL), piece.role == Role::Knight);
    let difference = if jumps { 0 } else { offset.0 + 8 * offset.1 };
    (if is_free { first_sum } else { 0 }, jumps, difference, action.number())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_core_agrees_with_the_plain_model(start in strategies::position()) {
        let model = Model::new(&start);
        for sum in Sum::ALL {
            let expected = match start.phase() {
                Phase::Roll => Ok(model.after_roll(sum.get())),
                Phase::Over(_) => Err(RollError::GameOver),
                _ => Err(RollError::ActionOwed),
            };
            prop_assert_eq!(start.after_roll(sum).map(|it| it.to_string()), expected);
        }
        for position in with_each_roll(start) {
            prop_assert_eq!(options(&position), model.options(position.phase()));
        }
    }

    #[test]
    fn counting_indexing_and_iterating_agree_in_the_documented_order(start in strategies::position()) {
        for position in with_each_roll(start) {
            let legal = position.legal_actions();
            let listed: Vec<_> = legal.iter().collect();
            prop_assert_eq!(&listed, &(0..).map_while(|n| legal.get(n)).collect::<Vec<_>>());
            prop_assert_eq!((legal.len(), legal.iter().len()), (listed.len(), listed.len()));
            prop_assert_eq!(legal.is_empty(), position.needs_roll() || position.is_over());
            let afters: Vec<_> = listed.iter().map(|&action| position.after(action).unwrap()).collect();
            prop_assert_eq!(afters, (0..).map_while(|n| legal.after(n)).collect::<Vec<_>>());
            prop_assert!(listed.len() <= LegalActions::MAX && LegalActions::MAX >= 224);
            prop_assert!(listed.is_sorted_by_key(|&action| order(&position, action)));
        }
    }

    #[test]
    fn pieces_are_conserved(start in strategies::position()) {
        for before in with_each_roll(start) {
            for action in before.legal_actions() {
                let after = before.after(action).unwrap();
                let victim = action.target().and_then(|to| before.piece_at(to));
                for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color))) {
                    let in_play = |it: &Position| {
                        it.pieces().filter(|it| it.1 == piece).count() + usize::from(it.reserve(piece.color).count(piece.role))
                    };
                    let lost = usize::from(after.captured(piece.color).count(piece.role));
                    prop_assert_eq!(in_play(&before), in_play(&after) + usize::from(victim == Some(piece)));
                    prop_assert_eq!(in_play(&after) + lost, [8, 2, 2, 2, 1, 1][piece.role as usize]);
                }
            }
        }
    }

    #[test]
    fn swapping_the_colours_swaps_the_actions(start in strategies::position()) {
        for position in with_each_roll(start) {
            let swapped = position.swap_colors();
            prop_assert_eq!(swapped.swap_colors(), position);
            prop_assert_eq!(swapped.legal_actions().len(), position.legal_actions().len());
            for action in position.legal_actions() {
                prop_assert_eq!(swapped.after(mirrored(action)), Ok(position.after(action).unwrap().swap_colors()));
            }
        }
    }

    #[test]
    fn the_successors_are_each_sum_and_then_each_action(start in strategies::position()) {
        for position in with_each_roll(start).chain([start]) {
            let thrown = Sum::ALL.map(|sum| Some((Some(sum), position.after_roll(sum).ok()?)));
            let expected = thrown.into_iter().flatten().chain([(None, position)]).flat_map(|(sum, it)| {
                it.legal_actions().iter().map(move |action| (sum, action, it.after(action).unwrap()))
            });
            prop_assert!(position.successors().eq(expected));
            prop_assert_eq!(position.successors().count() as u64, position.perft(1));
        }
    }

    #[test]
    fn a_compact_observation_gives_its_position_back(start in strategies::position(), at in 0..209_usize, byte: u8) {
        for position in start.successors().map(|it| it.2).chain(with_each_roll(start)).chain([start]) {
            let mut bytes = position.compact_observation();
            let again = Position::from_compact_observation(&bytes).unwrap();
            prop_assert_eq!((again.compact_observation(), again.turn()), (bytes, position.turn()));
            let has_king = |color| !position.captured(color).contains(Role::King);
            let is_in_doubt = bytes[64..192] == [0; 128] && !has_king(!position.turn());
            prop_assert!(again == position || is_in_doubt);
            bytes[at] = byte;
            let other = Position::from_compact_observation(&bytes);
            prop_assert!(other.is_none_or(|it| it.compact_observation() == bytes));
        }
    }

    #[test]
    fn the_odds_count_throws(position in strategies::position()) {
        let (model, observation) = (Model::new(&position), position.observation());
        for color in Color::ALL {
            let is_due = model.promotion_due(color) && !position.is_over();
            prop_assert_eq!(position.promotion_due(color), is_due);
            let mut expected = [0; 64];
            for sum in Sum::ALL.into_iter().filter(|_| !is_due && !position.is_over()) {
                let moves = model.moves(color, sum.get());
                for square in Square::all().filter(|&square| moves.iter().any(|it| it.1 == at(square))) {
                    expected[square.index()] += sum.throws();
                }
            }
            prop_assert_eq!(position.reach_map(color), expected);
            prop_assert_eq!(observation[43 + color as usize], expected.map(|it| f32::from(it) / 36.0));
        }
        let passes = |sum: &Sum| position.after_roll(*sum).unwrap().legal_actions().get(0) == Some(Action::PASS);
        let lost = position.needs_roll().then(|| Sum::ALL.into_iter().filter(passes).map(Sum::throws).sum());
        prop_assert_eq!(position.lost_turn_throws(), lost);
    }

    #[test]
    fn perft_counts_what_is_listed(start in strategies::position()) {
        let children = with_each_roll(start).flat_map(|it| it.legal_actions().into_iter().map(move |action| it.after(action).unwrap()));
        let below: Vec<_> = children.map(|child| child.perft(1)).collect();
        prop_assert_eq!([0, 1, 2].map(|depth| start.perft(depth)), [1, below.len() as u64, below.iter().sum()]);
    }

    #[test]
    fn raw_words_round_trip_and_never_make_an_invalid_position(position in strategies::position(), bit in 0..512_usize) {
        let mut words = position.to_raw();
        prop_assert_eq!(Position::from_raw(words), Some(position));
        words[bit / 64] ^= 1 << (bit % 64);
        if let Some(other) = Position::from_raw(words) {
            prop_assert_eq!(other.to_string().parse(), Ok(other));
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn an_action_is_accepted_exactly_when_listed_and_otherwise_truly_explained(start in strategies::position()) {
        for position in with_each_roll(start) {
            let mut accepted = Vec::new();
            for action in every_action() {
                match position.after(action) {
                    Ok(_) => accepted.push(action),
                    Err(illegal) => assert!(
                        illegal.action == action && is_true(illegal.reason, &position, action),
                        "{position}: {illegal:?}"
                    ),
                }
            }
            let mut listed: Vec<_> = position.legal_actions().iter().collect();
            listed.sort();
            let legal = position.legal_actions();
            prop_assert!(every_action().filter(|&it| legal.contains(it)).eq(listed.iter().copied()));
            prop_assert_eq!(accepted, listed);
        }
    }
}

#[test]
fn both_tables_of_odds_are_exact() {
    assert_eq!(Role::ALL.map(Role::promotion_throws), [1, 7, 16, 9, 1, 2]);
    assert_eq!(Role::ALL.map(Role::usable_throws), [36, 19, 12, 24, 35, 10]);
    assert_eq!(Position::default().lost_turn_throws(), Some(13));
}

#[test]
fn action_numbers_are_dense_and_fixed() {
    assert_eq!((every_action().count(), Action::COUNT), (4161, 4161));
    assert!(every_action().zip(0..).all(|(action, number)| action.number() == number));
    let numbers = ["e1e3", "@b1", "--"].map(|text| text.parse::<Action>().unwrap().number());
    assert_eq!(numbers, [4 * 64 + 20, 4097, 4160]);
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 48);
}

#[test]
fn perft_can_be_stopped() {
    assert_eq!(Position::default().perft_until(200, || true), None);
}

#[test]
fn the_deepest_perft_fits_a_small_stack() {
    // At the start a 2 loses the turn for either side, so the first line goes to the bottom.
    let mut asked = 0;
    let stop = move || {
        asked += 1;
        asked > 1000
    };
    let perft = move || Position::default().perft_until(u8::MAX, stop);
    let thread = std::thread::Builder::new().stack_size(128 * 1024).spawn(perft).unwrap();
    assert_eq!(thread.join().unwrap(), None);
}

#[test]
fn a_deep_perft_is_the_sum_of_its_children() {
    for start in ["p7/8/8/8/8/8/8/7P[] w -", "p7/8/8/8/8/8/8/7P[] w JL"].map(position) {
        let children = with_each_roll(start).flat_map(|it| {
            it.legal_actions().into_iter().map(move |action| it.after(action).unwrap())
        });
        assert_eq!(start.perft(5), children.map(|child| child.perft(4)).sum::<u64>());
    }
}

#[test]
fn a_resigned_game_contains_no_action() {
    let mut game = Game::from_position(position("p7/8/8/8/8/8/8/7P[] w JL"));
    let action = game.legal_actions().get(0).unwrap();
    assert!(game.legal_actions().contains(action));
    game.resign(Color::White).unwrap();
    assert!(!game.legal_actions().contains(action));
}

#[test]
fn a_random_choice_is_uniform() {
    let (legal, mut counts) = (position("p7/8/8/8/3N4/8/8/8[] w JL").legal_actions(), [0; 64]);
    let rng = &mut rand::rngs::StdRng::seed_from_u64(1);
    (0..8000).for_each(|_| counts[legal.choose(rng).unwrap().target().unwrap().index()] += 1);
    assert_eq!(counts.iter().filter(|count| (880..1120).contains(*count)).count(), 8);
    assert_eq!(Position::default().legal_actions().choose(rng), None);
    assert!(format!("{legal:?}").contains("d4c2"));
}

#[test]
fn an_outcome_gives_each_side_its_points() {
    let points = |ending| Color::ALL.map(|color| Outcome::new(Color::Black, ending).score(color));
    assert_eq!([points(Ending::KingPromoted), points(Ending::Dead)], [[0.0, 1.0], [0.5, 0.5]]);
}

#[test]
fn house_rules_are_a_set() {
    let rules = HouseRules::RETURNING_PAWN | HouseRules::FREE_KNIGHT | HouseRules::FREE_KNIGHT;
    assert_eq!((rules.bits(), rules.to_string().as_str()), (5, "free-knight,returning-pawn"));
    assert_eq!(HouseRules::from_bits(8), None);
}

#[test]
fn squares_and_trays_describe_themselves() {
    assert!(Square::H1.is_light() && !Square::A1.is_light() && Square::A8.is_light());
    assert_eq!([Square::new(8, 0), Square::new(0, 8), Square::from_index(64)], [None; 3]);
    let reserve = position("p7/8/8/8/3N4/8/8/8[PKP] w -").reserve(Color::White);
    assert_eq!((reserve.len(), format!("{reserve:?}").as_str()), (3, "[King, Pawn, Pawn]"));
}

#[test]
fn observation_planes_are_as_documented() {
    let totals = |text| {
        let planes = position(text).observation().map(|plane| plane.iter().sum::<f32>());
        let named =
            (0..).zip(planes).filter(|&(plane, total)| total > 0.0 && !(43..45).contains(&plane));
        named.collect::<Vec<(u8, f32)>>()
    };
    let all = 64.0;
    assert_eq!(
        totals("p7/8/8/8/3N4/8/8/8[PPr] b H1 late-promotion"),
        [(1, 1.0), (6, 1.0), (12, 16.0), (21, 32.0), (24, all), (27, all), (46, all)]
    );
    assert_eq!(totals("k3P3/8/8/8/8/8/8/8[Q] w =R"), [(0, 1.0), (11, 1.0), (16, all), (39, all)]);
    assert_eq!(totals("k3R3/8/8/8/8/8/8/8[P] w +P")[3], (42, all));
    assert_eq!(position("p7/8/8/8/3N4/8/8/8").observation()[1][Square::D4.index()], 1.0);
}

#[test]
fn perft_goes_below_its_bulk_counting() {
    assert_eq!(position("b7/8/8/4p3/3B4/8/8/8[Kk] w -").perft(4), 651_396);
}

#[test]
fn a_finished_position_names_its_winner() {
    let outcome = position("p7/8/8/8/8/8/8/8").outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Ending::AllCaptured));
}

#[test]
fn bishops_are_dead_only_if_they_share_neither_shade() {
    for (board, is_dead) in [
        ("bB6", true),
        ("Bb6", true),
        ("b1B5", false),
        ("1b1B4", false),
        ("bbB5", false),
        ("1bBB4", false),
    ] {
        assert_eq!(position(&format!("{board}/8/8/8/8/8/8/8[]")).is_over(), is_dead, "{board}");
    }
}

#[test]
fn raw_words_hold_a_pawn_that_is_owed() {
    let owed = position("p2R4/8/8/8/8/8/8/8[P] w +P");
    assert_eq!(Position::from_raw(owed.to_raw()), Some(owed));
}
