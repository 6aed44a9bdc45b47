//! Tables, turn numbers as evidence, and what an error says.

use xadrez_sorte::{Cause, Game, GameReader, Language, Localize, NotationError};

use super::sheets::reads;
use super::steps;
use crate::support::game;

const PROMOTING: &str = "1. 5+6 e1-e4 2. 3+4 -- 3. 6+5 e4-e7 4. 2+3 a8-a7\n5. 1+2 e7xd8";

fn error(file: impl AsRef<[u8]>) -> NotationError {
    Game::from_record(file).unwrap_err()
}

/// [`reads`] with each separator for the `;` of these tables.
#[track_caller]
pub(super) fn tables_read(cases: &[(&str, &str)]) {
    for separator in [";", ",", "\t", "|"] {
        for (table, expected) in cases {
            reads(&[(&table.replace(';', separator), expected)]);
        }
    }
}

#[test]
fn a_column_of_notes_or_times_is_never_play() {
    for note in ["1 a 0 em peças", "1-0", "2x1", "2:07", "e1-e3", "7", "{", "?", "passou"] {
        for heading in ["Obs", "Obs:", "Observações", "Observac\u{327}o\u{303}es", "Notes", "Hora"]
        {
            let table = format!("Nº;Dados;Jogada;{heading}\n1;5+6;e1-e4;{note}\n2;3+4;--;{note}");
            tables_read(&[(&table, &format!("4 * {{{note}}} {{{note}}}"))]);
        }
    }
    tables_read(&[
        ("1;5+6;e1-e4;boa\n2;3+4;--;2x1", "4 * {boa} {2x1}"),
        ("1;5+6;e1-e4;\n2;3+4;--;1 a 0 em peças", "4 * {1 a 0 em peças}"),
        ("2:06;1;5;6;e1-e4\n2:07;2;3;4;--", "4 * {2:06} {2:07}"),
        ("12/03/26;1;5+6;e1-e4\n12/03/26;2;3+4;--", "4 * {12/03/26} {12/03/26}"),
        ("Brancas;5+6;e1-e4\nPretas;7;\nBrancas;7;e4-c4", "6 *"),
        ("1;5+6;e1-e4;3\n2;3+4;--;0\n3;3+4;e4-c4;2", "6 * {3} {0} {2}"),
        ("Nº;Dados;Jogada;Obs\n1;5+6;e1-e4;\n;;;1-0\n2;3+4;--;", "4 * {1-0}"),
        ("Nº;Dados;Jogada;Resultado\n1;5+6;e1-e4;\n2;3+4;--;1-0", "4 1-0"),
        ("1;7;--\n2;7;--\n3;7;--;2x1", "3:8 2x1 ambiguous-number"),
    ]);
    reads(&[("Turn,Dice,Move,Notes\n1,5+6,e1-e4,slow, 7", "2 * {slow} {7}")]);
}

#[test]
fn accents_do_not_matter_in_results_or_names() {
    let played = "1. 5+6 e1-e4\n2. 3+4 --";
    for name in ["Antônio", "Antonio", "ANTÔNIO", "Anto\u{302}nio"] {
        let other = format!("Pretas: Antônio\n{played}\n1-0\nVencedor: {name}");
        assert_eq!(error(other).cause(), Cause::OtherWinner);
    }
    reads(&[("1. 7 perdeu à vez 2. 7 ———", "4 *")]);
}

#[test]
fn quoting_is_that_of_rfc_4180() {
    tables_read(&[
        ("1;5+6;e1-e4;\"a, \"\"b\"\"\"\n2;3+4;--;\"c\n\nd\"", "4 * {a, \"b\"} {c\n\nd}"),
        ("1;5+6;e1-e4;\"open\n2;3+4;--;5\"", "4 * {\"open} {5\"}"),
    ]);
    let game = game("\"Brancas: Turma \"\"A\"\"\",\"\",\"Pretas:\",\"B, C\"\n1,5+6,e1-e4");
    assert_eq!([game.tag("White"), game.tag("Black")], [Some("Turma \"A\""), Some("B, C")]);
}

#[test]
fn a_program_may_write_decimals_and_count_from_zero() {
    for table in
        [",roll,action\n0,11.0,e1-e4\n1,7.0,--", "Nº;Soma;Jogada\n1,0;11,0;e1-e4\n2,0;7,00;--"]
    {
        assert_eq!(steps(table), "11 e1e4 7 --", "{table}");
    }
}

#[test]
fn turn_numbers_are_evidence() {
    let numbered = |numbers: &[u32], turns: &str| {
        let sheet: String = numbers.iter().map(|it| format!("{it}. {turns}\n")).collect();
        Game::from_record(sheet).err().map(|it| (it.line(), it.cause()))
    };
    for turns in ["7 --", "7", "7 -- 7 --"] {
        for numbers in [&[1, 2, 3, 4][..], &[1, 2, 9, 4], &[1, 2, 2, 4], &[7, 2, 3], &[0, 1, 2]] {
            assert_eq!(numbered(numbers, turns), None, "{numbers:?} {turns}");
        }
        for (numbers, line, due) in [
            (&[2, 3, 4][..], 1, 1),
            (&[1, 2, 4, 5], 3, 3),
            (&[1, 2, 5], 3, 3),
            (&[1, 2, 3, 3, 4], 4, 4),
            (&[1, 2, 4, 3, 5], 3, 3),
            (&[1, 5, 3, 4, 2, 6], 2, 2),
        ] {
            assert_eq!(
                numbered(numbers, turns),
                Some((line, Cause::OutOfStep(due))),
                "{numbers:?}"
            );
        }
    }
    let long = Vec::from_iter(1..3000);
    for (slipped, expected) in [
        ([&long[..2000], &long[2001..]].concat(), Some((2001, Cause::OutOfStep(2001)))),
        ([&long[..2000], &[7], &long[2001..]].concat(), None),
    ] {
        assert_eq!(numbered(&slipped, "3+4 --"), expected);
    }
    assert_eq!(numbered(&[1, 3, 5], "7 -- 7 --"), None);
    assert_eq!(numbered(&[1, 1, 2, 2, 3], "7 --"), None);
    reads(&[
        ("1... 5+6 e8-e5\n2. 5+6 e1-e4 3+4 e5-c5\n3. 7 e4-c4", "8 *"),
        ("[FEN \"p7/8/8/8/3P4/8/8/8[] w -\"]\n23. 4+4 d4-d6\n24. 4+4 a8-a6", "4 *"),
        ("1;7;--;7;--\n2;7;--;7;--\n3;7;--;;\n4;;;7;--\n5;7;--;7;--", "4:1 4 out-of-step"),
    ]);
    let mut reader = GameReader::new(&b"1. 5+6 e1-e4\n2. 3+4 --\n4. 3+4 e4-c4"[..]);
    assert!(reader.only_game().is_err());
    assert_eq!(reader.partial_game(), Some(&game("5+6 e1e4 3+4 --")));
}

#[test]
fn a_smudge_in_the_last_turn_is_no_resignation() {
    for smudge in ["?", "??", "...", "###", "(?)", "borrado"] {
        for sheet in [format!("1. 5+6 {smudge}\n1-0"), format!("1;5+6;{smudge}\n1-0")] {
            assert_eq!((error(&sheet).line(), error(&sheet).turn()), (1, Some(1)), "{sheet}");
        }
    }
    tables_read(&[("1;3;4;--\n2;3;4;--\n3;3;4;--\n4;3;4;--\n5;;4;--", "5:4 4 ambiguous-number")]);
    reads(&[
        ("1. 5+6 ? (Black resigns) 1-0", "1:8 ? not-a-step"),
        ("1. 5+6?\n1-0", "1:4 5+6? not-a-step"),
        ("1. 5+6 ?! e1-e4 ?\n1-0", "2 1-0"),
    ]);
}

#[test]
fn brackets_lose_no_remark_and_no_promotion() {
    for promotion in ["(2+3 N@e1)", "2+3 (cavalo e1)", "(2+3) (N@e1)", "(e7-f8) 2+3 (N@d1) N@e1"] {
        assert!(
            steps(&format!("{PROMOTING} {promotion}")).ends_with("e7d8 2+3 @e1"),
            "{promotion}"
        );
    }
    reads(&[
        (&format!("{PROMOTING} (promoveu 2+3 cavalo e1)"), "2:15 promoveu not-a-step"),
        ("1. 5+6 e1-e4 (ou 5+6 d1-d4) (d1-d4)", "2 * {ou 5+6 d1-d4}"),
        (
            "1. 5+6 e1-e4 2:07\nWhite wins a tempo with e1-e4\n2. 3+4 --",
            "4 * {2:07} {White wins a tempo with e1-e4}",
        ),
    ]);
}

#[test]
fn a_winner_in_the_heading_is_never_lost() {
    for heading in ["Vencedor: Ana", "Winner;Ana", "Pretas: Ana, Ganhadora: Ana", "Ana 0-1 Bia"] {
        assert_eq!(error(format!("{heading}\n1. 7")).cause(), Cause::ResultInWords, "{heading}");
        assert!(game(&format!("{heading}\n1. 7\n0-1")).is_over());
        let above_own = format!("{heading}\n{}", game("7").to_record());
        assert_eq!(error(above_own).cause(), Cause::ResultInWords, "{heading}");
    }
    for heading in ["Vencedor: ____", "Escola Vitória", "Brancas: Vitória", "White: Ji Won"] {
        assert!(!game(&format!("{heading}\n1. 7")).is_over(), "{heading}");
    }
}

#[test]
fn a_winner_who_is_not_the_scores_is_an_error() {
    for (names, winners) in [
        ("", "Black|as pretas|PRETO"),
        ("White: Ana Lima\nBlack: João Lima", "Joao|João Lima|o João|João (pretas)"),
        ("White: Turma A\nBlack: Turma B", "Turma B|a Turma B"),
        ("White: Turma 5\nBlack: Turma 6", "Turma 6"),
    ] {
        for winner in winners.split('|') {
            for ending in [
                "7\n<R> para <W>",
                "7\n<R>\nWinner: <W>",
                "Result: <R> for <W>\n7",
                "Vencedor;<W>\n7 <R>",
            ] {
                let sheet = format!("{names}\n{}", ending.replace("<W>", winner));
                let read = ["1x0", "0x1"].map(|it| {
                    Game::from_record(sheet.replace("<R>", it)).err().map(|it| it.cause())
                });
                assert_eq!(read, [Some(Cause::OtherWinner), None], "{sheet}");
            }
        }
    }
    reads(&[
        ("[FEN \"8/8/8/8/8/8/8/P7[]\"]\nWinner: Black", "2:9 Black other-winner"),
        ("<A>1/2-1/2\nWinner: White", "4:9 White other-winner"),
    ]);
}

#[test]
fn other_words_say_nothing_of_the_result() {
    for remark in [
        "Vitória foi almoçar",
        "Ana ganhou um chocolate",
        "Bia perdeu o ônibus",
        "White lost",
        "Bia passou mal",
        "Black ran off to lunch",
        "Empate no lanche",
        "A torre em e4 decidiu tudo",
        "O campeão chegou tarde",
    ] {
        for (sheet, result) in
            [("<A><R>", "*"), ("<R>\n<A>", "*"), ("<A>0-1\n<R>", "0-1"), ("<A>1-0 <R>", "1-0")]
        {
            let sheet = format!("Brancas: Vitória\nPretas: Bia\n{}", sheet.replace("<R>", remark));
            reads(&[(&sheet, &format!("4 {result} {{{remark}}}"))]);
        }
    }
}

#[test]
fn a_result_in_a_remark_is_not_lost() {
    reads(&[
        ("Black won the roll-off\n<A>1-0", "4 1-0 {Black won the roll-off}"),
        ("Vencedor;Ana\nAna;5+6;e1-e4\nBia;7;--", "1:1 Vencedor;Ana result-in-words"),
        ("<A>*\nA draw was agreed", "4 * {A draw was agreed}"),
        ("Turn,Dice,Move,Result\n1,7,--,Ann won", "2:8 Ann won not-a-result"),
        ("<A>\nWinner: Ana\n\nWhite: Cy\n<C>0-1", "4:1 Winner: Ana result-in-words | 4 0-1"),
        ("<A>White: Ana\nBlack: Bia\n1-0", "4 1-0"),
        ("1. 7 -- (0-1 Ana desistiu)", "1:10 0-1 Ana desistiu result-in-words"),
        ("<A>(1-0 por tempo)", "3:1 (1-0 por tempo) result-in-words"),
        ("Nº;Dados;Jogada;Vencedor\n1;7;--;Brancas", "2:8 Brancas result-in-words"),
    ]);
}

#[test]
fn a_last_turn_out_of_its_place_is_an_error() {
    reads(&[
        ("<A>3. (3+4 e4-c4)", "3:1 3. empty-turn"),
        ("1. 7 -- (good\n2. 7 -- :)", "1:9 ( unclosed-variation"),
        ("<A>3. (ilegível)", "3:1 3. empty-turn"),
        ("Nº;Dados;Jogada;Obs\n1;5+6;;e1-e4", "2:8 e1-e4 no-move"),
    ]);
}

#[test]
fn other_numbers_around_the_turns_are_no_throws() {
    reads(&[
        ("Nº;Dados;Jogada;Soma\n1;5+6;e1-e4;11\n2;3+4;--;7", "4 * {11} {7}"),
        ("Mesa;Nº;Dados;Jogada\n1;1;5+6;e1-e4\n1;2;3+4;--", "4 *"),
        ("Turma: 6-2\n12-03-25\n<A>", "4 * {Turma: 6-2} {12-03-25}"),
        ("<A>\n11. 5+6 e1-e4\n2. 3+4 --", "4 * | 4 *"),
    ]);
}

#[test]
fn a_column_of_players_or_games_joins_no_two_games() {
    tables_read(&[
        ("1;Ann;5+6;e1-e4\n2;Ben;7;--\n\n1;Cy;7;--", "4 * {Ann} {Ben} | 2 * {Cy}"),
        ("Game;Dice;Move\n1;7;--\n1;7;--\n2;7;--\n2;7;--", "4 * | 4 *"),
        ("Turn;Ann;Notes;Ben;Notes\n1;5+6 e1-e4;ok;3+4 pass;", "4 * {ok}"),
    ]);
    assert_eq!(game("White: Ann vs Black: Ben\n7").tag("White"), Some("Ann"));
    assert_eq!(error(") )").cause(), Cause::NotAStep);
}

#[test]
fn invisible_marks_stay_only_in_names_and_comments() {
    let game = game(&"~[White \"A~B\"]\n~1.~ 5~+6 e~1-e4~ {a~b} ~3+4".replace('~', "\u{200e}"));
    assert_eq!((game.history().len(), game.tag("White")), (3, Some("A\u{200e}B")));
    assert_eq!(game.comments()[0].text, "a\u{200e}b");
}

#[test]
fn a_capture_may_be_told_in_words() {
    let before = "5+6 e1-e4 5+6 e8-e5 1+4";
    for capture in ["e4 captura e5", "e4 takes e5", "E4 COME E5", "peão captura em e5"] {
        assert!(steps(&format!("{before} {capture}")).ends_with("e4e5"), "{capture}");
        assert_eq!(game(before).position().parse_action(capture).unwrap().to_string(), "e4e5");
    }
    let unknown = error(format!("{before} e4 voa e5"));
    assert_eq!(unknown.token(), "voa");
    assert!(unknown.to_string().contains("1. 5+6 e1-e4"), "{unknown}");
}

#[test]
fn an_error_names_its_turn_its_column_and_the_nearest_moves() {
    let error = error("Nº;Dados;Jogada\n1;3+4;--\n2;5+6;e1-e5");
    let nearest: Vec<_> = error.nearest().iter().map(ToString::to_string).collect();
    assert_eq!((error.turn(), error.heading(), &*nearest[0]), (Some(2), Some("Jogada"), "e1e4"));
    let [english, portuguese] =
        [Language::English, Language::Portuguese].map(|it| error.describe(it).to_string());
    assert!(english.contains("See turn 2, under \"Jogada\". Was it e1e4?"), "{english}");
    assert!(portuguese.contains("Veja o lance 2, em \"Jogada\". Seria e1e4?"), "{portuguese}");

    let unnumbered = self::error("5+6 e1-e4 3+4 -- 3+4 e4-c9");
    assert_eq!((unnumbered.turn(), unnumbered.heading()), (Some(3), None));
    assert_eq!(unnumbered.nearest()[0].to_string(), "e4c4");
    assert_eq!(self::error("[First \"red\"]").turn(), None);
    assert!(size_of::<NotationError>() <= 112);
}

#[test]
fn what_is_not_read_says_what_to_do() {
    for (file, cause) in [
        (&b"1;05/jun;e1-e4\n2;03/abr;passa"[..], Cause::BecameDate),
        (b"Turn,Dice,Move\n1,5+6,e1-e4\n2,4-Apr,pass", Cause::BecameDate),
        (b"1;05/06/2026;e1-e4", Cause::BecameDate),
        (b"Turn;Move;Dice\n1;e1-e4;5+6\n2;--;3+4", Cause::NoThrows),
        (b"1;45813;e1-e4", Cause::BecameDate),
        (b"1;05:06;e1-e4\n2;3+4;--", Cause::BecameDate),
        (b"1;5+6;e1-e4\nJan-00", Cause::BecameDate),
        (b"1;5+6;e1-e4\n01:00", Cause::BecameDate),
        (b"1;5+6;e1-e4\n01:00:00 AM", Cause::BecameDate),
        (b"Result,01:00:00 AM\n1,5+6,e1-e4", Cause::BecameDate),
        (b"Turn,Dice,Move,Result\n1,5+6,e1-e4,12:01 AM", Cause::BecameDate),
        (b"White,Black,Moves,Result\nA,B,5+6 e1-e4,2-Jan", Cause::BecameDate),
        (b"3/12/26, 14:05 - Ana: 5+6 e1-e4\n3/12/26, 14:06 - Bia: 7", Cause::NotAStep),
        (b"Resultado;jan/00\n1;5+6;e1-e4", Cause::BecameDate),
        (b"12/03/2026 14:05 - Ana: oi\n12/03/2026 14:06 - Bia: 5+6 e1-e4", Cause::NotAStep),
        (b"[3/12/26, 2:05:11 PM] Ana: 5+6 e1-e4\n[3/12/26, 2:06:11 PM] Bia: 7", Cause::NotAStep),
        (b"White threw 5 and 6, and went from e1 to e4.", Cause::NotAStep),
        (b"Brancas: Ana\nAna tirou onze e andou de e1 para e4.\nBia tirou sete.", Cause::NotAStep),
        (b"PK\x03\x04\x14\0\n\n1. 7\n\n\0", Cause::Workbook),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\n\n\0", Cause::Workbook),
    ] {
        assert_eq!(error(file).cause(), cause, "{}", file.escape_ascii());
        assert_eq!(GameReader::new(file).count(), 1, "{}", file.escape_ascii());
    }
}

#[test]
#[cfg(feature = "json")]
fn the_reader_opens_json_too() {
    let played = game("[White \"São\"] 5+6 e1e4 {a} 3+4");
    let spaced = played.to_json().replacen('{', "\n{\n  ", 1);
    for file in crate::support::as_editors_save(&spaced) {
        assert_eq!(
            GameReader::new(&file[..]).map(Result::unwrap).collect::<Vec<_>>(),
            core::slice::from_ref(&played)
        );
    }
    let bad = played.to_json().replace("3+4", "e1e5");
    let mut reader = GameReader::new(bad.as_bytes());
    assert_eq!(
        reader.only_game().unwrap_err().to_string(),
        Game::from_json(&bad).unwrap_err().to_string()
    );
    assert_eq!(reader.partial_game().unwrap().history().len(), 2);
    assert_eq!(error("{\"version\": 1,").cause(), Cause::JsonSyntax);
    reads(&[("{start: 14h}\n7", "1 * {start: 14h}"), ("{version: 2}\n7", "1 * {version: 2}")]);
    assert_eq!(error("{version: 1, steps: []}").cause(), Cause::JsonSyntax);
}
