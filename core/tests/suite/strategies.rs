//! Seeded sources of positions, games and text for the property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use xadrez_sorte::{Color, Ending, Game, HouseRules, Position, Roll, RollOff, Sum};

/// `PROPTEST_CASES`, which is 256 unless set, scales every test's number of cases.
pub(crate) fn config(cases: u32) -> Config {
    let cases = cases * Config::default().cases / 256;
    Config { cases, rng_seed: RngSeed::Fixed(36), failure_persistence: None, ..Config::default() }
}

fn rules() -> impl Strategy<Value = HouseRules> {
    let sets = Vec::from_iter((0..=u8::MAX).filter_map(HouseRules::from_bits));
    (0..sets.len() as u8).prop_map(move |at| sets[usize::from(at)])
}

/// Any valid position before a throw, or finished. Each piece of a set is on the board, in
/// reserve or captured, at odds that vary so that both crowded boards and endings come up.
fn arbitrary() -> impl Strategy<Value = Position> {
    // The two outer ranks are where the rules are.
    let square = prop_oneof![0..64_usize, 0..8_usize, 56..64_usize];
    let fates = prop::collection::vec((0..100_u8, square), 32);
    let sets = prop_oneof![6 => Just("KQRBNPkqrbnp"), 1 => Just("Bb"), 1 => Just("BbPp")];
    (fates, 5..90_u8, 0..60_u8, sets, any::<bool>(), rules()).prop_filter_map(
        "no game can hold it",
        |(fates, on_board, in_reserve, kinds, white, rules)| {
            let (mut board, mut reserve) = (['1'; 64], String::new());
            for (letter, (fate, square)) in "KQRRBBNNPPPPPPPPkqrrbbnnpppppppp".chars().zip(fates) {
                if fate < on_board && kinds.contains(letter) {
                    board[square] = letter;
                } else if fate >= 100 - in_reserve {
                    reserve.push(letter);
                }
            }
            let ranks: Vec<String> = board.chunks(8).map(String::from_iter).collect();
            let side = if white { 'w' } else { 'b' };
            let position = format!("{}[{reserve}] {side} - {rules}", ranks.join("/")).parse().ok();
            position.filter(|it: &Position| !it.is_over() || on_board % 8 == 0)
        },
    )
}

/// Takes up to `steps` random steps, with some throws known only by their sum.
pub(crate) fn advance(game: &mut Game, seed: u64, steps: usize) {
    let rng = &mut StdRng::seed_from_u64(seed);
    for step in 0..steps {
        let roll = Roll::random(rng);
        match game.legal_actions().choose(rng) {
            Some(action) => game.play(action).unwrap(),
            None if game.is_over() => return,
            None if step % 5 == 0 => game.enter_roll(roll.sum().into()).unwrap(),
            None => game.enter_roll(roll).unwrap(),
        }
    }
}

/// A game from any start, stopped at any step.
pub(crate) fn game() -> impl Strategy<Value = Game> {
    let start = prop_oneof![
        (any::<u64>(), rules())
            .prop_map(|(seed, rules)| Game::from_roll_off(RollOff::from_seed(seed), rules)),
        (0..2_usize, rules()).prop_map(|(first, rules)| Game::from_position(Position::start(
            Color::ALL[first],
            rules
        ))),
        position().prop_map(Game::from_position),
    ];
    (start, any::<u64>(), prop_oneof![0..4_usize, 0..700_usize]).prop_map(
        |(mut game, seed, steps)| {
            advance(&mut game, seed, steps);
            game
        },
    )
}

/// A position in any phase: reached by play from the start, or at or near an arbitrary one.
pub(crate) fn position() -> impl Strategy<Value = Position> {
    let played = (rules().prop_map(|rules| Position::start(Color::White, rules)), 0..400_usize);
    (prop_oneof![1 => played, 3 => (arbitrary(), 0..4_usize)], any::<u64>()).prop_map(
        |((start, steps), seed)| {
            let mut game = Game::from_position(start);
            advance(&mut game, seed, steps);
            *game.position()
        },
    )
}

/// The position itself and, if it needs a throw, what each sum makes of it.
pub(crate) fn with_each_roll(position: Position) -> impl Iterator<Item = Position> {
    Sum::ALL.into_iter().filter_map(move |sum| position.after_roll(sum).ok()).chain([position])
}

/// Any text, rich in what the formats treat specially.
pub(crate) fn awkward_text() -> impl Strategy<Value = String> {
    let special = prop::sample::select(vec![
        "\"",
        "\\",
        "]",
        "[",
        "{",
        "}",
        "\n",
        "\r",
        ";",
        "”",
        "“",
        " ",
        "\\u0041",
        "\\u",
        "\u{feff}",
        "\0",
        "\u{1b}[2J",
        "<",
        "&",
        "ã",
        "\u{a0}",
        "[White \"x\"]",
        "1-0",
        "\u{2028}",
        "\u{ffff}",
        "\u{1a}",
        "\u{202e}",
        "\u{9b}",
        "\n% end\n",
    ]);
    let part =
        prop_oneof![3 => special.prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(part, 0..8).prop_map(|parts| parts.concat())
}

/// A game with tags, comments and sometimes an ending off the board.
pub(crate) fn annotated_game() -> impl Strategy<Value = Game> {
    let names =
        "White black Event Variant Árbitro Termination Rules Início Start Winner".split(' ');
    let meaningful = prop::sample::select(vec!["rooks", "free-knight", "padrão", "14h30", "-", ""]);
    let values = prop_oneof![2 => awkward_text(), 1 => meaningful.prop_map(String::from)];
    let tags = prop::collection::vec((prop::sample::select(Vec::from_iter(names)), values), 0..4);
    let comments = prop::collection::vec((awkward_text(), 0..3_usize), 0..4);
    (game(), tags, comments, 0..14_usize).prop_map(|(mut game, tags, comments, ending)| {
        tags.iter().for_each(|(name, value)| game.set_tag(name, value).unwrap());
        for (text, steps) in comments {
            game.add_comment(&text).unwrap();
            advance(&mut game, 0, steps);
        }
        let loser = Color::ALL[ending % 2];
        // A game that is over on the board refuses these.
        let _ = match ending / 2 {
            0 => game.resign(loser),
            1 => game.forfeit(loser, Ending::TimeForfeit),
            2 => game.forfeit(loser, Ending::Abandoned),
            3 => game.agree_draw(),
            _ => Ok(()),
        };
        game
    })
}

/// Valid text with a few characters replaced by awkward text.
pub(crate) fn damaged(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let edits =
        prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, awkward_text()), 1..3);
    (valid, edits).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, dropped, inserted) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + dropped), inserted.chars());
        }
        chars.into_iter().collect()
    })
}
