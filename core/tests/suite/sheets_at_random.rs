//! Random games, written as people write them, and then damaged.

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xadrez_sorte::{Color, Game, GameReader, HouseRules, Language, Position, Roll, Step};

use super::hand::{Hand, Slip};
use crate::strategies::{advance, annotated_game, awkward_text, config};

pub(super) const SLIPS: [Slip; 7] = {
    use Slip::*;
    [RowMissing, RowRepeated, RowsSwapped, LostTurnsLeftOut, CellSmudged, TimeAdded, WordAdded]
};

/// A game from the usual start that is long enough to show who started and how it is numbered.
fn played(seed: u64, steps: usize, with_sums: bool) -> Game {
    let start = Position::start(Color::ALL[(seed % 2) as usize], HouseRules::NONE);
    played_from(start, seed, steps, with_sums)
}

pub(super) fn played_from(start: Position, seed: u64, steps: usize, with_sums: bool) -> Game {
    let (mut game, mut dice) = (Game::from_position(start), Game::from_position(start));
    advance(&mut game, seed, steps);
    for &step in game.history() {
        let step = match step {
            Step::Roll(roll) if !with_sums && roll.dice().is_none() => {
                Roll::new(roll.sum().get() / 2, roll.sum().get().div_ceil(2)).unwrap().into()
            }
            step => step,
        };
        dice.apply(step).unwrap();
    }
    if seed.is_multiple_of(3) && !dice.is_over() {
        dice.resign(Color::Black).unwrap();
    }
    dice
}

/// A game and its sheet, which has turn numbers if it must be told from its neighbours.
fn written(needs_numbers: bool) -> impl Strategy<Value = (Game, String)> {
    (any::<u64>(), 30..300_usize).prop_map(move |(seed, steps)| {
        let mut hand = Hand::new(seed);
        hand.mark = hand.mark.or(needs_numbers.then_some("."));
        let game = played(seed, steps, !hand.dice_in_two_cells);
        let sheet =
            if needs_numbers && seed % 5 < 2 { game.to_record() } else { hand.sheet(&game, None) };
        (game, sheet)
    })
}

pub(super) fn play(game: &Game) -> (Position, &[Step], Option<Color>) {
    (*game.start(), game.history(), game.outcome().and_then(|it| it.winner()))
}

/// Bytes lost, changed or added anywhere, or the end cut off.
fn damage(sheet: &str, seed: u64) -> Vec<u8> {
    let (mut bytes, rng) = (sheet.as_bytes().to_vec(), &mut StdRng::seed_from_u64(seed));
    let at = rng.random_range(0..if seed.is_multiple_of(3) { 40 } else { bytes.len() });
    let lost = *[0, 1, 1, 5, 20, usize::MAX / 2].choose(rng).unwrap();
    let added: [&[u8]; 15] = [
        b"", b"\0", b"\xff", b"{", b"}", b"(", b"[", b"\"", b";", b"\n", b" 1-0 ", b"7", b"x",
        b"%", b" lixo ",
    ];
    bytes.splice(at..bytes.len().min(at + lost), added.choose(rng).unwrap().iter().copied());
    bytes
}

/// Text that looks like the lines of a sheet.
fn like_play() -> impl Strategy<Value = String> {
    let parts = [
        "\n",
        "\n\n",
        "1. 5+6 e1-e4",
        "2. 3+4 --",
        "3. 7",
        "1;7;",
        "{",
        "(",
        "1-0",
        "%",
        "Brancas: ",
        "[Round 3]",
        " ",
    ];
    let part = prop_oneof![4 => prop::sample::select(parts.to_vec()).prop_map(String::from), 1 => awkward_text()];
    prop::collection::vec(part, 0..8).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn any_mix_of_the_forms_reads_alike((game, sheet) in written(false)) {
        let mut reader = GameReader::new(sheet.as_bytes());
        let read = reader.only_game().unwrap_or_else(|_| reader.partial_game().unwrap().clone());
        let alike = read.history().iter().zip(game.history()).take_while(|it| it.0 == it.1).count();
        prop_assert!(play(&read) == play(&game) && reader.partial_game().is_none(), "wrong from {:?} on:\n{sheet}", &game.history()[alike.saturating_sub(2)..]);
    }

    #[test]
    fn a_slip_in_a_numbered_sheet_gives_the_same_game_or_an_error(seed: u64, steps in 40..200_usize) {
        for slip in SLIPS {
            let mut hand = Hand::new(seed);
            hand.mark = hand.mark.or(Some(""));
            let game = played(seed, steps, !hand.dice_in_two_cells);
            let sheet = hand.sheet(&game, Some(slip));
            if let Ok(read) = GameReader::new(sheet.as_bytes()).collect::<Result<Vec<_>, _>>() {
                prop_assert!(read.iter().map(play).eq([play(&game)]), "{slip:?}\n{sheet}");
            }
        }
    }

    #[test]
    fn damage_to_one_game_leaves_the_others([before, (_, middle), after] in [written(true), written(true), written(true)], seed: u64) {
        let middle = damage(&middle, seed);
        // A result that comes first is the last game's, as one below a blank line is.
        prop_assume!(!middle.starts_with(b" 1-0"));
        // Turns without tags cannot be told from those of a game that was cut in its tags.
        let after = if middle.len() < 100 { (after.0.clone(), after.0.to_record()) } else { after };
        // The file's first words tell its encoding, so the damage does not.
        let title = "% súmulas da manhã de sábado: São João, 3ª série\n".as_bytes();
        let file = [title, before.1.as_bytes(), b"\n", &middle, b"\n\n", after.1.as_bytes()].concat();
        let read: Vec<_> = GameReader::new(&file[..]).collect();
        for (read, (game, _)) in [(&read[0], before), (&read[read.len() - 1], after)] {
            let survives = read.as_ref().is_ok_and(|read| play(read) == play(&game));
            prop_assert!(survives, "{read:?}\n{}", String::from_utf8_lossy(&middle));
        }
    }

    #[test]
    fn written_records_read_back_however_their_notes_look(
        games in prop::collection::vec((annotated_game(), like_play(), like_play(), 0..6_usize), 1..4),
    ) {
        let games: Vec<_> = games.into_iter().map(|(mut game, tag, comment, steps)| {
            game.set_tag("Site", &tag).unwrap();
            for _ in 0..2 {
                game.add_comment(&comment).unwrap();
                advance(&mut game, 1, steps);
            }
            game
        }).collect();
        for language in [Language::English, Language::Portuguese] {
            let file: String = games.iter().map(|game| game.to_record_in(language)).collect();
            let read: Vec<_> = GameReader::new(file.as_bytes()).flatten().collect();
            prop_assert_eq!(&read, &games, "{}", file);
        }
    }
}
