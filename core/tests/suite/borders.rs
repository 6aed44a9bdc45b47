//! Files on each side of the reader's finer distinctions.

use xadrez_sorte::{Cause, Game};

use super::sheets::reads;
use super::stream;
use crate::support::game;

#[test]
fn a_game_without_turns_ends_where_the_next_tags_start() {
    for (file, games) in [
        ("[A \"1\"]\n\n[A \"1\"]", 2),
        ("[A \"1\"]\n[B \"1\"]\n\n[B \"2\"]", 2),
        ("[A \"1\"]\n[B \"1\"]\n\n[B \"1\"]", 1),
        ("[A \"1\"]\n[B \"1\"]\n[A \"1\"]", 1),
        ("[Variant \"x\"]\n[A \"1\"]\n[Variant \"x\"]", 2),
        ("[Variant \"x\"]\n[Variant \"x\"]", 1),
        ("[A \"1\"]\n\nGame 2\n[B \"1\"]", 2),
        ("[A \"1\"]\nSunday\n[B \"1\"]", 1),
        ("{a}\n[A \"1\"]", 1),
    ] {
        assert_eq!(stream(file), vec!["0"; games], "{file}");
    }
    reads(&[("[A \"1\"]\n[B\n[A \"1\"]\n7", "2:1 [B bad-tag | 1 *")]);
}

#[test]
fn a_result_closes_its_game_and_no_other() {
    reads(&[
        ("1. 7 1-0 1. 7 2. 7 1. 7 2. 7", "1 1-0 | 3 * | 3 *"),
        ("7\nResult: 1-0\n7 --", "1 1-0 | 2 *"),
        ("<A>1-0\n\n0-1", "4 1-0 | 0 0-1"),
        ("<A>-----\n1-0", "4 1-0"),
        ("<A>1-0\n\n[Result \"0-1\"]\n\n<C>", "4 1-0 | 4 0-1"),
        ("<A>1-0\n[Result \"1-0\"]\n\n<C>", "4 1-0 | 4 *"),
        ("<A>[Result \"1-0\"] 0-1", "3:16 0-1 result-contradicted"),
        ("1. 7 [Result 0-1]", "1 0-1"),
        ("Result: ?\n<A>", "4 *"),
        ("<A>1-0 [on time]", "4 1-0 {[on time]}"),
        ("<A>;;1-0", "4 1-0"),
    ]);
}

#[test]
fn what_stands_between_games_goes_to_one_of_them() {
    reads(&[
        ("<A>\n{a}\n[A \"1\"]\n7", "4 * {a} | 1 *"),
        ("<A>1-0\n\n{a}\n[A \"1\"]\n7", "4 1-0 | 1 * {a}"),
        ("<A>Game 2\n[Result \"0-1\"]\n\n<C>", "4 * | 4 0-1 {Game 2}"),
        ("<A>jan/00\n<C>", "3:1 jan/00 became-date | 4 *"),
        ("<A>\n2. rodada\n<C>", "4 * | 4 * {2. rodada}"),
        ("7\n-----\n7", "1 * | 1 *"),
        ("7\n---\n7", "3 *"),
        ("7 --\n---\n7", "2 * | 1 *"),
    ]);
}

#[test]
fn a_heading_is_no_turn_and_a_turn_no_heading() {
    for (heading, tag, value) in [
        ("White: 7 Ana", "White", "7 Ana"),
        ("Rodada;5", "Round", "5"),
        ("[White \"Black, Sam\"]", "White", "Black, Sam"),
    ] {
        assert_eq!(game(&format!("{heading}\n7")).tag(tag), Some(value));
    }
    assert_eq!(game("Data: ____\n7").tags().count(), 0);
    reads(&[
        ("Brancas: e4", "1:1 Brancas: e4 not-a-step"),
        ("White: Ana e1e2\n7", "1:1 White: Ana e1e2 not-a-step"),
        ("Game 1;Round 2\n<A>", "4 * {Game 1;Round 2}"),
        ("<A>Ana: 3. 3+4 --", "3:1 Ana: 3. 3+4 -- not-a-step"),
        ("7\nBia;5", "2:1 Bia;5 not-a-step"),
    ]);
}

#[test]
fn an_odd_cell_is_a_note_only_if_its_column_is() {
    reads(&[
        ("1;5+6;e1-e4;12/03/26\n2;3+4;--;12/03/26", "4 * {12/03/26} {12/03/26}"),
        ("12/03/26;1;5+6;e1-e4\n5+6;2;3+4;--", "1:1 12/03/26 became-date"),
        ("1;5+6;e1-e4;2+3 cavlo e1", "1:17 cavlo not-a-step"),
        ("No;Dice;Move;Mood;Dice;Move\n1;5+6;e1-e4;calm;3+4;--", "4 * {calm}"),
        ("Turn;Dice;Move;Notes\n1;;;e1-e4", "2:1 1 empty-turn"),
        ("1;5;6;e1-e4\n;;;###\n2;3;4;--", "2:4 ### not-a-step"),
        ("1;5+6;e1-e4;5\" tall\n2;3+4;--;a 6\"", "4 * {5\" tall} {a 6\"}"),
        ("1. 7 -- 7 --\n2. 7 -- 7 --\n3. 7 -- 7 --\n4. 7 -- ?", "4:9 ? not-a-step"),
    ]);
}

#[test]
fn a_row_without_a_number_is_no_header_and_no_first_turn() {
    reads(&[
        ("11;e1-e4;\n3+4;--;\nD1;D1 to C2;boa", "6 * {boa}"),
        ("11;e1-e4;3+4;--\nD1;d1-c2;D1;d8 para c7", "8 *"),
        ("Dados;Jogada;Passou?\n5+6;e1-e4;", "2 *"),
        ("4;3;;1 a 0 em peças\n1;2;d8-c7;\n2;1;d1-c2;", "6 * {1 a 0 em peças}"),
    ]);
}

#[test]
fn a_promotion_on_its_own_line_may_repeat_the_number_or_have_none() {
    let turns = "1 5+6 e1-e4\n2 3+4 --\n3 6+5 e4-e7\n4 2+3 a8-a7\n5 1+2 e7xd8\n";
    for promotion in ["5 2+3 N@e1", "5 5 N@e1", "6 5 N@e1", "2+3 N@e1"] {
        assert_eq!(stream(&format!("{turns}{promotion}")), ["12"], "{promotion}");
    }
    // The throw after the smudge may be the other side's.
    reads(&[(&format!("{};?;2+3", turns.trim_end().replace(' ', ";")), "5:13 ? not-a-step")]);
}

const OLD_HEAD: &str = "[Variant \"Xadrez da Sorte\"]\n[First \"white\"]\n[Result \"*\"]\n\n";

#[test]
fn only_a_record_of_the_first_version_may_have_a_brace_in_a_comment() {
    let nested = "1. 7 {a\n2. 7 {b}\n2. 7";
    reads(&[
        (&format!("{OLD_HEAD}{nested}"), "3 * {a\n2. 7 {b}"),
        (&format!("{OLD_HEAD}1. 7 {{a 2. 7 {{b}}"), "1 * {a 2. 7 {b}"),
        (
            &format!("{OLD_HEAD}1. 7 {{a\n\n1. 7\n2. 7 {{b}}\n3. 7"),
            "5:6 { unclosed-comment | 5 * {b}",
        ),
    ]);
    let new = game(OLD_HEAD).to_record();
    for head in [
        "[First \"white\"]\n",
        &OLD_HEAD.replace("\n\n", "\n"),
        &OLD_HEAD.replace("First", "first"),
        &OLD_HEAD.replace("]\n[R", "] [R"),
        new.strip_suffix("% end\n").unwrap(),
    ] {
        for turns in [nested, "1. 7 {a\n2. 7 {b}", "1. 7 {a 2. 7 {b}"] {
            let error = Game::from_record(format!("{head}{turns}\n% end")).unwrap_err();
            assert_eq!(error.cause(), Cause::UnclosedComment, "{head}{turns}");
        }
    }
}

#[test]
fn what_is_not_played_between_two_games_costs_neither() {
    let record = game("1. 7").to_record();
    reads(&[
        (&format!("{record}\0\0\0{record}"), "1 * | 8:1  not-text | 1 *"),
        ("Brancas: Eva\nResultado: 1-0 W.O.\n\nJogo 2\n<A>", "0 1-0 {W.O.} | 4 * {Jogo 2}"),
    ]);
}
