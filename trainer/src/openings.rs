//! Where the games of self-play begin. The network is only right about kinds of position that it has met.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use xadrez_sorte::{Color, HouseRules, Position, Role, STARTS, Setup, Square};

/// A game is cut off after this many throws, so that those that drag on do not fill the lessons.
const MAX_THROWS: usize = 250;
const MAX_THROWS_IN_ENDING: usize = 30;

/// A position to play from, and the most throws to play.
pub(crate) fn opening(rng: &mut impl Rng) -> (Position, usize) {
    let any = (1..=u8::MAX).filter_map(HouseRules::from_bits);
    let rules = rng.random_bool(0.2).then(|| any.choose(rng)).flatten().unwrap_or_default();
    // The inventor's games are five times as long as the others, so a smaller share of them is enough.
    let (start, share_varied) = match rng.random_range(0..100) {
        0..28 => (Position::default(), 0.15),
        28..68 => (STARTS.choose(rng).and_then(|it| it.parse().ok()).expect("it is a name"), 0.3),
        68..80 => ("chess".parse().expect("it is a name"), 0.8),
        _ => {
            let most = rng.random_range(2..=5);
            let sizes = [rng.random_range(1..=most), rng.random_range(1..=most)];
            let has_reserves = rng.random();
            return (scattered(rng, sizes, has_reserves, rules), MAX_THROWS_IN_ENDING);
        }
    };
    let is_varied = rng.random_bool(share_varied);
    let attempt = || {
        let mut setup = Setup::from(start);
        setup.rules = rules;
        if is_varied {
            Color::ALL.into_iter().for_each(|color| vary(&mut setup, color, rng));
        }
        setup.validate().ok().filter(|it| !it.is_over())
    };
    (until_some(attempt), MAX_THROWS)
}

/// Changes a side as a handicap or a teacher's diagram might: it may lose pieces, even its king, or have
/// some in reserve, or on other squares.
fn vary(setup: &mut Setup, color: Color, rng: &mut impl Rng) {
    let mut share = |chance| if rng.random_bool(chance) { rng.random_range(0.0..0.9) } else { 0.0 };
    let [lost, held, moved] = [share(0.5), share(0.25), share(0.25)];
    let loses_king = rng.random_bool(0.15);
    let on_board =
        setup.pieces().filter(|it| it.1.color == color).map(|it| (Some(it.0), it.1.role));
    let pieces = Vec::from_iter(on_board.chain(setup.reserve(color).map(|role| (None, role))));
    let mut reserve = Vec::new();
    for (square, role) in pieces {
        square.and_then(|it| setup.remove(it));
        let is_lost = if role == Role::King { loses_king } else { rng.random_bool(lost) };
        if is_lost {
            continue;
        }
        let elsewhere = rng.random_bool(moved).then(|| any_square(rng));
        let place = elsewhere.filter(|&it| setup.piece_at(it).is_none()).or(square);
        match place.filter(|_| !rng.random_bool(held)) {
            Some(square) => _ = setup.put(square, role.of(color)),
            None => reserve.push(role),
        }
    }
    setup.set_reserve(color, reserve);
}

/// So many pieces of each side, anywhere. Games from a start seldom get here.
pub(crate) fn scattered(
    rng: &mut impl Rng,
    sizes: [usize; 2],
    has_reserves: bool,
    rules: HouseRules,
) -> Position {
    until_some(|| {
        let mut setup = Setup::default();
        (setup.rules, setup.turn) = (rules, Color::ALL[rng.random_range(0..2)]);
        for (color, size) in Color::ALL.into_iter().zip(sizes) {
            let roles: [Role; 10] = std::array::from_fn(|_| Role::ALL[rng.random_range(0..6)]);
            for role in &roles[..size] {
                setup.put(any_square(rng), role.of(color));
            }
            if has_reserves {
                let held = roles.into_iter().skip(5).take(rng.random_range(0..=5));
                let pawns = usize::from(rng.random_bool(0.3)) * rng.random_range(0..=8);
                setup.set_reserve(color, held.chain(std::iter::repeat_n(Role::Pawn, pawns)));
            }
        }
        setup.validate().ok().filter(|it| !it.is_over())
    })
}

fn any_square(rng: &mut impl Rng) -> Square {
    Square::from_index(rng.random_range(0..64_u8)).expect("it is below 64")
}

fn until_some(attempt: impl FnMut() -> Option<Position>) -> Position {
    std::iter::repeat_with(attempt).flatten().next().expect("the attempts never end")
}
