//! Random games from every start and under any house rules, as a club writes them down.

use proptest::prelude::*;
use xadrez_sorte::{
    Cause, Color, Game, GameReader, HouseRules, Language, Position, STARTS, Setup, Step,
};

use super::hand::Hand;
use super::sheets_at_random::{SLIPS, play, played_from};
use crate::strategies::config;

const IN_PORTUGUESE: [&str; 7] =
    ["Peões", "reis", "torres", "BISPOS", "cavalos", "rainhas", "xadrez"];

/// A game, and the words for its start and its rules.
#[derive(Clone, Debug)]
struct Played {
    game: Game,
    start: String,
    rules: String,
}

fn played(with_sums: bool) -> impl Strategy<Value = Played> {
    (0..=STARTS.len(), 0..8_u8, any::<u64>(), 30..120_usize, 0..3_usize).prop_map(
        move |(at, bits, seed, steps, form)| {
            let position = STARTS.get(at).map_or(Position::default(), |it| it.parse().unwrap());
            let mut setup = Setup::from(position);
            (setup.turn, setup.rules) =
                (Color::ALL[(seed % 2) as usize], HouseRules::from_bits(bits).unwrap());
            let game = played_from(setup.validate().unwrap(), seed, steps, with_sums);
            let start = match form {
                0 => STARTS.get(at).unwrap_or(&"").to_string(),
                1 => IN_PORTUGUESE.get(at).unwrap_or(&"original").to_string(),
                _ => game.start().to_string().split(" -").next().unwrap().to_owned(),
            };
            let names: Vec<_> = setup.rules.names().collect();
            let rules =
                if bits == 0 { "padrão".into() } else { names.join([" ", " e ", " + "][form]) };
            Played { game, start, rules }
        },
    )
}

fn head(played: &Played, form: usize) -> String {
    let forms =
        ["Início: <S>\nRegras: <R>", "[Start \"<S>\"]\n[Rules \"<R>\"]", "Regras;<R>;Início;<S>"];
    forms[form].replace("<S>", &played.start).replace("<R>", &played.rules) + "\n"
}

/// Each turn's number, side, first throw and other steps.
fn turns(game: &Game) -> impl Iterator<Item = [String; 4]> {
    game.turns().map(|turn| {
        let spelt = game.spell_steps(turn.steps, Language::English).unwrap();
        let (throw, rest) = spelt.split_once(' ').unwrap_or((&spelt, ""));
        [turn.number.to_string(), turn.color.to_string(), throw.into(), rest.into()]
    })
}

/// All the games in one table, with its columns turned round by `shift`.
fn table(all: &[Played], has_game_a_row: bool, shift: usize, separator: &str) -> String {
    let play = if has_game_a_row { "Lances" } else { "Nº;Cor;Dados;Jogada" };
    let mut rows = vec![
        format!("Partida Brancas Pretas Data Início Regras Resultado {play}")
            .split(' ')
            .map(String::from)
            .collect::<Vec<_>>(),
    ];
    for (at, Played { game, start, rules }) in all.iter().enumerate() {
        let result = game.outcome().map_or("".into(), |it| it.to_string());
        let tags = [
            &(at + 1).to_string(),
            &format!("Turma {}", at / 2),
            "\"Lima, Ana\"",
            "12/03/2026",
            start,
            rules,
            &result,
        ];
        let whole = || vec![game.spell_steps(0..game.history().len(), Language::English).unwrap()];
        let plays =
            if has_game_a_row { whole() } else { turns(game).map(|it| it.join(";")).collect() };
        rows.extend(
            plays.into_iter().map(|it| tags.iter().map(|it| it.to_string()).chain([it]).collect()),
        );
    }
    let line = |mut row: Vec<String>| {
        row.rotate_left(shift);
        row.join(";").replace(';', separator) + "\n"
    };
    rows.into_iter().map(line).collect()
}

fn separator() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![";", ",", "\t", "|"])
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_sheet_reads_from_any_start_and_a_slip_never_gives_another_game(played in played(false), seed: u64, form in 0..3_usize) {
        for slip in SLIPS.map(Some).into_iter().chain([None]) {
            let mut hand = Hand::new(seed);
            hand.mark = hand.mark.or(Some(""));
            let sheet = head(&played, form) + &hand.sheet(&played.game, slip);
            match GameReader::new(sheet.as_bytes()).collect::<Result<Vec<_>, _>>() {
                Ok(read) => prop_assert!(read.iter().map(play).eq([play(&played.game)]), "{slip:?}\n{sheet}"),
                Err(error) => prop_assert!(slip.is_some(), "{error}\n{sheet}"),
            }
        }
    }

    #[test]
    fn a_table_of_many_games_gives_each(all in prop::collection::vec(played(true), 1..5), in_rows: bool, shift in 0..8_usize, separator in separator()) {
        let table = table(&all, in_rows, shift, separator);
        let read = GameReader::new(table.as_bytes()).collect::<Result<Vec<_>, _>>();
        let read = read.map_err(|it| TestCaseError::fail(format!("{it}\n{table}")))?;
        prop_assert!(read.iter().map(play).eq(all.iter().map(|it| play(&it.game))), "{table}");
        for game in read {
            prop_assert_eq!((game.tag("Black"), game.tag("Date"), game.comments().len()), (Some("Lima, Ana"), Some("12/03/2026"), 0));
        }
    }

    #[test]
    fn a_slip_in_a_table_costs_only_its_game(all in prop::collection::vec(played(true), 3), at: prop::sample::Index, slip in 0..3) {
        let table = table(&all, false, 0, ";");
        let mut rows: Vec<_> = table.lines().map(String::from).collect();
        let own: Vec<_> = (0..rows.len()).filter(|&it| rows[it].starts_with("2;")).collect();
        prop_assume!(own.len() > 2);
        let at = own[1 + at.index(own.len() - 2)];
        match slip {
            0 => _ = rows.remove(at),
            1 => rows.swap(at, at + 1),
            _ => rows[at] = rows[at].replace(";white;", ";Pretas;").replace(";black;", ";Brancas;"),
        }
        let read: Vec<_> = GameReader::new(rows.join("\n").as_bytes()).collect();
        let [Ok(first), Err(error), Ok(last)] = &read[..] else { return Err(TestCaseError::fail(format!("{read:?}"))) };
        prop_assert_eq!([play(first), play(last)], [play(&all[0].game), play(&all[2].game)]);
        prop_assert!(slip < 2 || error.to_string().contains(&Cause::SideContradicted.to_string()));
    }

    #[test]
    fn a_step_in_each_row_reads_as_a_data_frame_has_it(Played { game, .. } in played(true), has_index: bool) {
        let index = |at: String| if has_index { at + "," } else { String::new() };
        let mut table = index("".into()) + "color,roll,roll_sum,action,piece,captured,fen_before\n";
        for (at, step) in game.history().iter().enumerate() {
            let before = game.position_at(at).unwrap();
            let cells = match step {
                Step::Roll(roll) => format!("{roll},{}.0,,", roll.sum().get()),
                Step::Action(action) => {
                    let piece = action.origin().and_then(|it| before.piece_at(it));
                    format!(",,{action},{}", piece.map_or(' ', |it| it.role.letter()))
                }
            };
            table += &format!("{}{},{cells},,\"{before}\"\n", index(at.to_string()), before.turn());
        }
        let read = Game::from_record(&table).map_err(|it| TestCaseError::fail(format!("{it}\n{table}")))?;
        prop_assert_eq!((read.start(), read.history()), (game.start(), game.history()));
    }
}
