//! Each form of a score sheet, and the five rules above the forms.

use xadrez_sorte::{Action, Cause, Game, GameReader, Language, Localize, ReadError, Roll, Step};

use super::{steps, stream};
use crate::support::{fault, game, position};

const PLAYED: &str = "5+6 e1e4 3+4 -- 6+1 e4c4";

fn comments(sheet: &str) -> Vec<String> {
    game(sheet).comments().iter().map(|it| it.text.clone()).collect()
}

fn result(game: &Game) -> String {
    game.outcome().map_or("*".into(), |it| it.to_string())
}

#[test]
fn tables_are_read_however_their_cells_are_parted() {
    for table in [
        "1.;5+6;e1-e4\n2.;3+4;--\n3.;6+1;e4-c4",
        "sep=;\nLance;Dado 1;Dado 2;Jogada\n1;5;6;e1-e4\n;;;\n2;3;4;\n3;6;1;e4-c4\n4;;;\n5;;;",
        "Nº;D1;D2;Soma;Jogada\n1;5;6;11;e1-e4\n2;3;4;7;passa\n3;6;1;7;e4-c4",
        "5;6;e1;e4\n3;4;-;\n6;1;e4;c4",
        ";1;5+6;e1-e4\n;2;3+4;--\n;3;6+1;e4-c4",
        "\"#\";\"Dice\";\"Move\"\n\"1\";\"5,6\";\"e1 to e4\"\n\"2\";\"(3, 4)\";\"pass\"\n\"3\";\"6+1\";\"e4c4\"",
        "1;5+6;e1-e4;3+4;--\n2;6+1;e4-c4;;",
        "1;5+6;e1-e4;2;3+4;--\n3;6+1;e4-c4",
        "1;5+6\n1;e1-e4\n2;3+4\n2;--\n3;6+1\n3;e4-c4",
        "1;5+6\n2;e1-e4\n3;3+4\n4;--\n5;6+1\n6;e4-c4",
        "Turn;Dice;Move\n1;⚄;⚅;e1-e4\nTurn;Dice;Move\n2;⚂;⚃;--\n3;⚅;⚀;e4-c4",
    ] {
        for separator in [";", ",", "\t", " ; ", ", ", " | "] {
            let table = table.replace(';', separator).replace(&format!("sep={separator}"), "sep=;");
            assert_eq!(steps(&table), PLAYED, "{table}");
            assert_eq!(game(&table).comments(), [], "{table}");
        }
    }
    assert_eq!(steps("1;;;5+6;e8-e5\n2;3+4;--;;"), "5+6 e8e5 3+4 --");
    assert_eq!(
        comments("Torneio de março;;\n1;5+6;e1-e4;boa jogada"),
        ["Torneio de março", "boa jogada"]
    );
}

#[test]
fn a_mistake_in_a_row_is_an_error_and_never_a_comment() {
    for (sheet, expected) in [
        ("1;5+6;e1-e9", "1:7 e1-e9 no-such-square"),
        ("1.;5+6;e1-e3", "1:8 e1-e3 wrong-distance-or-direction"),
        ("5+6;e1-e3", "1:5 e1-e3 wrong-distance-or-direction"),
        ("1;5+6;e1-e4\n2;sete;passa", "2:3 sete not-a-step"),
        ("1;5+6;e1-e4\n2;3+4;pasa", "2:7 pasa not-a-step"),
        ("1;5;6;e1-e4\n2;7;2;a8-d5\n3;1;1;e4-e3", "2:3 7;2 no-such-die"),
        ("1;5+6;e1-e4;xis;3+4;--", "1:13 xis not-a-step"),
        ("1. 5+6 e1-e4; 2. 3+4 pasa; 3. 6+1 e4-c4", "1:22 pasa not-a-step"),
        ("1. 5+6 e1-e4; 2. 3+2 a8-a6", "1:22 a8-a6 wrong-distance-or-direction"),
        ("1\tonze\tperdeu\n2\t3+4\t--", "1:3 onze not-a-step"),
    ] {
        assert_eq!(fault(Game::from_record(sheet)), expected, "{sheet}");
    }
}

#[test]
fn a_semicolon_parts_only_what_is_wholly_steps() {
    for sheet in ["5+6 ; e1e4 ; 3+4 ; -- ; 6+1 e4c4", "1. 5+6 e1e4; 2. 3+4 --\n3. 6+1 e4c4;"] {
        assert_eq!((steps(sheet).as_str(), comments(sheet).len()), (PLAYED, 0), "{sheet}");
    }
    for note in
        ["ou e1-e3", "2. 3+4 seria azar", "7 de maio", "1 a 0 em peças", "e1-e3; seguro", ":)"]
    {
        let sheet = format!("1. 5+6 e1e4 ; {note}\n2. 3+4 --\n3. 6+1 e4c4");
        assert_eq!((steps(&sheet), comments(&sheet)), (PLAYED.into(), vec![note.into()]));
    }
    assert_eq!(comments(";12/03/2026\n7;:)"), ["12/03/2026", ":)"]);
    assert_eq!(result(&game("1. 5+6 e1e4; 1-0")), "1-0");
}

#[test]
fn turn_numbers_are_told_from_sums() {
    for mark in [".", ")", "...", "º", "°", ".º", "ª", " -", "-", " –", ":", "", ". -", "o"] {
        let sheet = format!("1{mark} 5+6 e1e4\n2{mark} 3+4 --\n3{mark} 6+1 e4c4");
        assert_eq!(steps(&sheet), PLAYED, "{sheet}");
        let sheet = format!("1{mark} 11 e1e4\n2{mark} 2\n3{mark} 4 e4d4");
        assert_eq!(steps(&sheet), "11 e1e4 2 -- 4 e4d4", "{sheet}");
    }
    for slipped in ["1. 5+6 e1e4\n2 3+4 --\n3. 6+1 e4c4", "1. 5+6 e1e4\n1. 3+4 --\n3. 6+1 e4c4"] {
        assert_eq!(steps(slipped), PLAYED, "{slipped}");
    }
    assert_eq!(steps("2\n3 e1d2\n4"), "2 -- 3 e1d2 4");
    assert_eq!(steps("1. 5 6 e1e4\n2. 3 4 --\n3. 6 1 e4c4"), PLAYED);
    assert_eq!((steps("1;5;e1-e2"), steps("1;5;e1-g3")), ("5 e1e2".into(), "1+5 e1g3".into()));
    assert_eq!(steps("5 - 6 e1e4 3 - 4 -- 6 - 1 e4c4"), PLAYED);
    for sums in ["2 - 4 - 5 e1e2", "2, 4, 5 e1e2"] {
        assert_eq!(steps(sums), "2 -- 4 -- 5 e1e2", "{sums}");
    }
    assert_eq!(fault(Game::from_record("2 2 --")), "1:1 2 ambiguous-number");
    assert_eq!(fault(Game::from_record("1;5")), "1:1 1 ambiguous-number");
}

#[test]
fn a_throw_said_twice_is_one_throw() {
    for twice in [
        "3+4=7",
        "3+4 = 7",
        "3+4 (7)",
        "3+4(7)",
        "3+4 H2",
        "3 e 4 (L2):",
        "7 (3+4)",
        "H2=3x4",
        "3+4=7 H2",
    ] {
        assert_eq!(twice.parse(), Ok(Step::Roll(Roll::new(3, 4).unwrap())), "{twice}");
        assert_eq!(steps(&format!("1. 5+6 e1e4 2. {twice} -- 3. 6+1 e4c4")), PLAYED, "{twice}");
    }
    assert_eq!(steps("1. 3+4 7 --\n2. 11 e8e5"), "3+4 -- 11 e8e5");
    assert_eq!(steps("3+4 (7) -- 3+4 H2 -- 11"), "3+4 -- 3+4 -- 11");
    assert_eq!(steps("3+4 7 11 e1e4"), "3+4 -- 7 -- 11 e1e4");
    assert_eq!(steps("11 e1e4 3+4 7 e4c4"), "11 e1e4 3+4 -- 7 e4c4");
    assert_eq!(steps("1+2 D1 C2 3+3 D2 c8 e6 1+3 H1 c2 - b2"), "1+2 d1c2 3+3 c8e6 1+3 c2b2");
    for (sheet, expected) in [
        ("3+4 (8) --", "1:5 (8) throw-contradicted"),
        ("3+4=8 --", "1:1 3+4=8 throw-contradicted"),
        ("3+4 7 --", "1:5 7 ambiguous-number"),
    ] {
        assert_eq!(fault(Game::from_record(sheet)), expected);
    }
}

#[test]
fn typed_steps_take_the_spellings_of_a_sheet() {
    for throw in ["3 4", "3, 4", "3 - 4", "3x4", "3 × 4", "3 e 4", "3 AND 4", "(3 4)", "⚂ ⚃:"]
    {
        assert_eq!(throw.parse(), Ok(Roll::new(3, 4).unwrap()), "{throw}");
    }
    for link in ["", " ", " - ", "—", " x ", "→", " -> ", "=>", " ➡\u{fe0f} ", " para ", " TO "]
    {
        let spelt = format!("E1{link}e4");
        assert_eq!(spelt.parse::<Action>().unwrap().to_string(), "e1e4", "{spelt}");
        assert_eq!(steps(&format!("11 {spelt}!")), "11 e1e4", "{spelt}");
    }
    for pass in
        ["-", "–", "- -", "Passes", "passou", "PASSA A VEZ", "perdi a minha vez", "lost the turn"]
    {
        assert_eq!(pass.parse(), Ok(Action::PASS), "{pass}");
        assert_eq!(steps(&format!("1. 7 {pass}")), "7 --", "{pass}");
    }
    let promoting = "pP6/8/8/8/8/8/8/8[BP] w";
    for (sum, names) in
        [(6, "bispo e1,Bishop on e1,B e1,B @ e1,♗e1,e1"), (2, "peão e1,PEAO em e1,pea\u{303}o@e1")]
    {
        let rolled = *game(&format!("[FEN \"{promoting}\"] {sum}")).position();
        for name in names.split(',') {
            assert_eq!(rolled.parse_action(name).unwrap().to_string(), "@e1", "{name}");
            assert_eq!(steps(&format!("[FEN \"{promoting}\"] {sum} {name}")), format!("{sum} @e1"));
        }
    }
    let both = position("p7/8/8/8/8/3K1R2/8/8[] w H1");
    assert_eq!(both.parse_action("rei para e3").unwrap().to_string(), "d3e3");
    assert_eq!(both.parse_action("torre de f3 para e3").unwrap().to_string(), "f3e3");
    assert_eq!(fault(both.parse_action("dama f3 e3")), "1:1 dama f3 e3 wrong-letter");
}

#[test]
fn headings_become_tags_and_titles_comments() {
    for heading in [
        "Brancas: Turma A\nPretas: Turma B\nData: 12/03/2026",
        "WHITE : Turma A   Black: Turma B, Date: 12/03/2026\nResult: ____",
        "Brancas;Turma A;;\n\"Pretas:\",\"Turma B\"\nData\t12/03/2026",
        "\"[White \"\"Turma A\"\"]\";;\n[Black Turma B]\n[Date 12/03/2026]",
        "[White Turma A]\n[Black \"Turma B\"] [Date 12/03/2026]",
    ] {
        let game = game(&format!("Clube, sala B1\n2ª rodada\n{heading}\n\n1. 5+6 e1e4"));
        let tags: Vec<_> = game.tags().collect();
        assert_eq!(tags, [("White", "Turma A"), ("Black", "Turma B"), ("Date", "12/03/2026")]);
        assert_eq!(game.comments().len(), 2, "{heading}");
    }
    assert_eq!(game("[Site \"D:\\a\\\"] [Round \"3\"]").tag("Site"), Some("D:\\a\\"));
    for (sheet, expected) in [
        ("sete, passou\n2. 7", "2:1 2. out-of-step"),
        ("1. 7\n2. sete\n\n1. 7", "2:4 sete not-a-step"),
        ("1. 7 pasou", "1:6 pasou not-a-step"),
        ("7 pasou\n11 e1e4", "1:3 pasou not-a-step"),
        ("1. 5+6 e1e4 [boa jogada] 3+4", "1:13 [boa jogada] 3+4 bad-tag"),
    ] {
        assert_eq!(fault(Game::from_record(sheet)), expected);
    }
}

#[test]
fn marks_and_variations_are_never_played() {
    let sheet = "% 7 --\n1. 5+6 e1e4!? $14 +- (1. 5+6 d1d4 {:)}\n(1. 7) 1-0) 2. 3+4 -- ± (azar)\n3. 6+1 e4c4⩲ =";
    assert_eq!((steps(sheet), comments(sheet)), (PLAYED.into(), vec!["azar".into()]));
    assert_eq!(fault(Game::from_record("1. 7 (1. 2\n2. 7")), "1:6 ( unclosed-variation");
}

#[test]
fn what_closes_a_game_stays_with_it() {
    for (ending, notes) in [
        ("0-1", 0),
        ("0 x 1.", 0),
        ("0:1 0–1", 0),
        ("0 a 1\n0-1", 0),
        ("0-1 (abandono)", 1),
        ("0-1 perdeu por tempo, 12 lances", 1),
        ("0-1; abandono\n{cedo}", 2),
        ("[Result \"0-1 (abandono)\"]", 1),
        ("\n[Result 0-1]", 0),
        ("0-1\n[Result \"0-1\"]", 0),
        ("\nResultado: 0 x 1", 0),
    ] {
        for next in ["[White \"Turma B\"]\n", "Jogo 2\n", "Brancas: Turma B\n"] {
            let file = format!("[Result \"*\"]\n1. 7 --\n{ending}\n\n{next}1. 7");
            let games: Vec<_> = GameReader::new(file.as_bytes()).map(Result::unwrap).collect();
            let read: Vec<_> = games.iter().map(result).collect();
            assert_eq!(
                (read, games[0].comments().len()),
                (vec!["0-1".into(), "*".into()], notes),
                "{file}"
            );
        }
    }
    assert_eq!(
        stream("1. 7\nas brancas ganharam: 1-0\n\n[A \"b\"]"),
        ["2:1 as brancas ganharam: 1-0 result-in-words", "0"]
    );
    assert_eq!(stream("1. 7 --\n2. 1-0\n3. 7"), ["2:4 1-0 result-contradicted"]);
}

#[test]
fn games_are_found_without_tags() {
    for between in [
        "",
        "Jogo 2",
        "-----",
        "* * *",
        "--- Jogo 2 ---",
        ";;;",
        "\n{outro}",
        "Brancas: Turma B",
        "Lance;Dados;Jogada",
    ] {
        for first in ["1. 7 --\n2. 7 --", "1 7 --\n2 7 --", "1;3;4;--\n2;3;4;--"] {
            assert_eq!(stream(&format!("{first}\n{between}\n{first}")), ["4", "4"], "{between}");
        }
    }
    assert_eq!(stream("1. 7 --\n\n1... 7 --\n-----\n2. 7 --"), ["6"]);
    assert_eq!(stream("7 --\n\nJogo 2\n7 --\n=====\n7"), ["2", "2", "1"]);
    assert_eq!(stream("1. 7\n2. 7\n\nl. 7\n2. 7\n\n1. 7"), ["3", "4:1 l. not-a-step", "1"]);
    assert_eq!(stream("Lance,Dado\0\n\n[A \"b\"]\n1. 7"), ["1:1  not-text", "1"]);
    assert_eq!(stream("1. 7\n[2. 3+4 --\n\n1. 7"), ["2:1 [2. 3+4 -- bad-tag", "1"]);
    assert_eq!(stream("1. 7 {a\n2. 7\n\n1. 7 {b}"), ["1:6 { unclosed-comment", "1"]);
    assert_eq!(stream("1. 7\n\n\0\0\n\n1. 7"), ["1", "3:1  not-text", "1"]);
}

#[test]
fn a_comment_may_look_like_play_unless_the_numbers_skip_it() {
    assert_eq!(steps("1. 7 {ou\n\n1. 2 --\n2. 7 --} --\n2. 2"), "7 -- 2");
    for sheet in ["1. 7 {a 2. 7 {b} 3. 7", "1 7 {a\n2 7 b}\n3 7", "1. 7 {a\n2. 7 {b}"] {
        assert_eq!(
            Game::from_record(sheet).unwrap_err().cause(),
            Cause::UnclosedComment,
            "{sheet}"
        );
    }
}

#[test]
fn an_error_carries_the_game_as_far_as_it_was_read() {
    let sheet = "Brancas: Turma A\n1. 5+6 e1-e4 {longe}\n2. 3+2 a8-a6\n3. 7";
    for sheet in [sheet.to_owned(), sheet.replace("a8-a6", "\n\0"), sheet.replace("a8-a6", "{")] {
        let mut reader = GameReader::new(sheet.as_bytes());
        assert!(reader.only_game().is_err());
        let expected = game("[White \"Turma A\"] 5+6 e1e4 {longe} 3+2");
        assert_eq!(reader.partial_game(), Some(&expected), "{sheet}");
        assert!(reader.next().is_none() && reader.partial_game().is_none());
    }
    let mut reader = GameReader::new(&b"7 * 7 7"[..]);
    assert!(reader.only_game().unwrap_err().to_string().contains("Another game"));
    assert_eq!(reader.partial_game(), Some(&game("7")));
}

#[test]
fn missing_throws_are_explained_in_both_languages() {
    let says = |sheet: &str, words: [&str; 2]| {
        let error = Game::from_record(sheet).unwrap_err();
        let [english, portuguese] =
            [Language::English, Language::Portuguese].map(|it| error.describe(it).to_string());
        assert!(english.contains(words[0]) && portuguese.contains(words[1]), "{english}");
    };
    for sheet in ["1. e1-e4 a8-a6", "1;e1-e4\n2;a8-a6", "e4 a6"] {
        says(sheet, ["no throws", "não tem os dados"]);
    }
    says("1. e1-e4\n2. 3+4 --", ["Throw the dice first", "Jogue os dados"]);
}

#[test]
fn a_draw_is_agreed_unless_the_game_is_dead() {
    let reason = |sheet: String| game(&sheet).outcome().unwrap().reason().code();
    for draw in ["draw", "drawn", "empate"] {
        assert_eq!(reason(format!("1. 5+6 e1-e4 {draw}")), "draw-agreed");
    }
    for draw in ["1/2-1/2", "½ x ½", "0.5-0.5", "0,5 - 0,5", "empate", "Draw (agreed)"] {
        assert_eq!(reason(format!("1. 7 --\n{draw}")), "draw-agreed");
        assert_eq!(reason(format!("[FEN \"bB6/8/8/8/8/8/8/8[]\"] {draw}")), "dead");
    }
}

#[test]
fn portuguese_letters_are_written_on_request() {
    let game = game("[FEN \"r6n/7q/8/8/8/3K1R2/8/8[] w -\"] 4 d3e3 4 h8g6 4 f3g3 4 h7g7");
    let turns = "1. 4 Rd3-e3\n2. 4 Ch8-g6\n3. 4 Tf3-g3\n4. 4 Dh7-g7\n% end\n";
    assert!(game.to_record_in(Language::Portuguese).ends_with(turns));
    assert_eq!(game.to_record_in(Language::English), game.to_record());
}

const A: &str = "1. 5+6 e1-e4\n2. 3+4 --\n";
const C: &str = "1. 2+6 d1-d3\n2. 4+3 --\n";

/// Checks what each file gives, with `<A>` and `<C>` for those games: for each of its games the
/// number of steps, the result and the comments, or the error.
#[track_caller]
pub(super) fn reads(cases: &[(&str, &str)]) {
    let describe = |game: Result<Game, _>| match game {
        Ok(game) => {
            let notes: String =
                game.comments().iter().map(|it| format!(" {{{}}}", it.text)).collect();
            format!("{} {}{notes}", game.history().len(), result(&game))
        }
        Err(ReadError::Notation(error)) => fault::<()>(Err(error)),
        Err(error) => panic!("{error}"),
    };
    let read = |file: &str| {
        let file = file.replace("<A>", A).replace("<C>", C);
        GameReader::new(file.as_bytes()).map(describe).collect::<Vec<_>>().join(" | ")
    };
    let wrong: Vec<_> =
        cases.iter().map(|it| (it, read(it.0))).filter(|it| it.0.1 != it.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wrong_sum_is_no_new_turn() {
    reads(&[
        ("Nº;Dado 1;Dado 2;Soma;Jogada\n1;5;6;11;e1-e4\n2;3;4;8;e4-e6", "3:7 8 throw-contradicted"),
        ("1. 3+4 V2 e1-e3", "1:8 V2 throw-contradicted"),
        ("1. 5+6 10 e1-e4", "1:8 10 throw-contradicted"),
        ("1. 3+4 3+5 e8-e6", "4 *"),
    ]);
}

#[test]
fn a_result_after_a_semicolon_may_have_a_remark() {
    reads(&[
        ("1;5+6;e1-e4;1-0 (abandono)", "2 1-0 {abandono}"),
        ("1. 5+6 e1-e4; 1-0 abandono", "2 1-0 {abandono}"),
        ("1. 5+6 e1-e4 ; 0-1", "2 0-1"),
        ("5+6 e1-e4 ; 1-0 seria cedo\n3+4 --", "4 * {1-0 seria cedo}"),
        ("1. 5+6 e1-e4; 1-0 seria cedo\n2. 3+4 --", "4 * {1-0 seria cedo}"),
    ]);
}

#[test]
fn a_result_never_goes_to_the_next_game() {
    reads(&[
        ("<A>\n[Result \"1-0\"]\n\n<C>", "4 1-0 | 4 *"),
        ("[Result \"0-1\"]\n\n<A>\n[Result \"1-0\"]\n\n<C>", "4 0-1 | 4 1-0"),
        ("<A>Pretas abandonam\n\n<C>", "4 * {Pretas abandonam} | 4 *"),
        ("<A>Vencedor: Ana\n\n<C>", "3:1 Vencedor: Ana result-in-words | 4 *"),
        ("<A>Ana 1-0 Bia\n<C>", "3:1 Ana 1-0 Bia result-in-words | 4 *"),
        ("<A>\nAna 1-0 Bia", "4 * | 4:1 Ana 1-0 Bia result-in-words"),
        ("<A>Brancas venceram\n1-0\n\n<C>", "4 1-0 {Brancas venceram} | 4 *"),
        ("<A>1-0\n(abandono)\n\n<C>", "4 1-0 {(abandono)} | 4 *"),
    ]);
}

#[test]
fn an_illegal_step_after_a_semicolon_is_an_error() {
    reads(&[
        ("1. 5+6 e1-e4; 3+5 e8-e5", "1:19 e8-e5 wrong-distance-or-direction"),
        ("1. 5+6 e1-e4; e1-e3\n2. 3+4 --", "1:15 e1-e3 must-roll"),
    ]);
}

#[test]
fn an_illegible_turn_is_an_error() {
    reads(&[
        ("1. 5+6 e1-e4\n2. ?\n3. ?\n4. 3+5 e8-e6", "2:1 2. empty-turn"),
        ("1. 5+6 e1-e4\n2. {borrado}\n3.\n4. 3+5 e8-e6", "2:1 2. empty-turn"),
        ("1;5+6;e1-e4\n2;-;-\n3;;\n4;3+5;e8-e6", "2:1 2 empty-turn"),
        ("<A>3. ??", "3:1 3. empty-turn"),
        ("5+6 e1-e4\n?\n?\n3+5 e8-e6", "2:1 ? not-a-step"),
        ("1. 5+6 e1-e4 ?\n2.\n3.", "2 *"),
    ]);
}

#[test]
fn a_score_or_a_date_is_no_throw() {
    reads(&[
        ("<A>1-1", "3:1 1-1 draw-or-throw"),
        ("<A>1 x 1\n\n<C>", "3:1 1 x 1 draw-or-throw | 4 *"),
        ("<A>1/2", "3:1 1/2 ambiguous-number"),
        ("3/4\n<A>", "1:1 3/4 ambiguous-number"),
        ("<A>3. 1-1", "5 *"),
        ("Jogo de 3/4\n<A>", "4 * {Jogo de 3/4}"),
    ]);
}

#[test]
fn a_number_in_an_extra_column_is_no_throw() {
    reads(&[
        ("Nº;Dados;Jogada;Pontos\n1;5+6;e1-e4;3", "2 * {3}"),
        ("Nº,Dados,Jogada,Tempo\n1,5+6,e1-e4,7\n2,6+1,--,", "4 * {7}"),
        ("Nº;Dados;Jogada;Tempo\n1;5+6;e1-e4;7", "2 * {7}"),
        ("Nº;Dados;Pontos;Jogada\n1;5+6;11;e1-e4", "2 * {11}"),
        ("Nº;Dados;Jogada;Dados;Jogada;Obs\n1;11;e1-e4;7;;\n2;7;e4-c4", "6 *"),
    ]);
}

#[test]
fn a_heading_hides_no_result_and_no_turn() {
    reads(&[
        ("Resultado final: 1-0\n<A>", "4 1-0"),
        ("Placar: 1x0\n<A>", "4 1-0"),
        ("Ana 1 x 0 Bia\n<A>", "1:1 Ana 1 x 0 Bia result-in-words"),
        ("Ana 1 x 0 Bia\n<A>1-0", "4 1-0 {Ana 1 x 0 Bia}"),
        (
            "Brancas;Pretas;Data\nAna;Bia;12/03/2026\n<A>",
            "1:1 Brancas;Pretas;Data headings-in-cells",
        ),
        ("7 sem jogada\n8 e8-e6", "1:1 7 sem jogada not-a-step"),
        ("7 de maio\n\n8 e8-e6", "2 * {7 de maio}"),
        ("7 de maio\n<A>", "4 * {7 de maio}"),
    ]);
    assert_eq!(game(&format!("Brancas: A2\n{A}")).tag("White"), Some("A2"));
}

#[test]
fn a_game_that_lost_its_start_costs_no_neighbour() {
    reads(&[
        ("Jogo 1\n<A>\nJogo 2\n2. 4+3 --\n3. 2+6 d1-d3", "4 * {Jogo 1} | 6:1 2. out-of-step"),
        ("<A>\nJogo 2\n9. 2+6 d3-d5", "4 * | 5:1 9. out-of-step"),
        ("Brancas: Ana\n<A>\0Brancas: Bia\n<C>Brancas: Eva\n<A>", "4 * | 4:1  not-text | 4 *"),
        ("<A>[White\n[White \"Bia\"]\n<C>", "4 * | 3:1 [White bad-tag | 4 *"),
        ("<A>\n[Whi\n[White \"Bia\"]\n<C>", "4 * | 4:1 [Whi bad-tag | 4 *"),
    ]);
}

#[test]
fn numbers_that_start_over_part_games_without_a_blank_line() {
    reads(&[
        ("<A><C><A>", "4 * | 4 * | 4 *"),
        ("1;5;6;e1-e4\n2;3;4;--\n1;2;6;d1-d3\n2;4;3;--", "4 * | 4 *"),
        ("1;5+6;e1-e4\n2;3+4;--\n1;2+6;d1-d3\n2;4+3;--", "4 * | 4 *"),
        ("1. 7 -- 2. 7 --\n1. 7 -- 2. 7", "4 * | 3 *"),
        ("<A>1. 2+6 d1-d3\n4. 4+3 --", "8 *"),
        ("1;6;--\n2;5;--\n1;6;--\n2;6;e8-e6", "8 *"),
    ]);
}

#[test]
fn a_sheet_may_have_dashes_pages_a_date_and_closing_words() {
    reads(&[
        ("1;5+6;e1-e4;-;3+5;e8-e6;-\n2;3+4;e4-c4;-;3+4;e6-c6;-", "8 *"),
        ("1;5+6;e1-e4;-\n2;3+4;-;-", "4 *"),
        ("<A>\nFolha 2\n3. 6+5 e4-e7", "6 * {Folha 2}"),
        ("12/03/2026\n<A>\n2026-03-12\n<C>", "4 * {12/03/2026} | 4 * {2026-03-12}"),
        ("<A>Obs: perdeu a dama\n\n<C>Fim", "4 * {Obs: perdeu a dama} | 4 * {Fim}"),
        ("<A>1-0\nFim", "4 1-0 {Fim}"),
        ("<A>1-0\n\nFim\n", "4 1-0 {Fim}"),
        ("<A>borrado\n4. 3+4 --", "4:1 4. out-of-step"),
        ("7 --\nborrado\n7 --", "2:1 borrado not-a-step"),
        ("7 --\nsete passou", "2:1 sete passou not-a-step"),
    ]);
}

#[test]
fn everyday_spellings_are_read_on_a_sheet_and_typed() {
    for (throw, action, pass) in [
        ("5 E 6", "de e1 para e4", "passe"),
        ("5 mais 6", "from e1 to e4", "vez perdida"),
        ("5/6", "e1,e4", "lost turn"),
        ("5+6.", "e1-e4.", "Turn lost."),
    ] {
        assert_eq!(steps(&format!("1. {throw} {action}\n2. 3+4 {pass}")), "5+6 e1e4 3+4 --");
        assert_eq!(throw.parse(), Ok(Roll::new(5, 6).unwrap()), "{throw}");
        assert_eq!(game("11").position().parse_action(action).unwrap().to_string(), "e1e4");
        assert_eq!(pass.parse(), Ok(Action::PASS), "{pass}");
    }
}

#[test]
fn a_missing_move_and_a_missing_square_are_named() {
    let error = |sheet| Game::from_record(sheet).unwrap_err();
    let no_move = error("1. 5+6 e1-e4\n2. 3+5\n3. 6+5 e4-e7");
    assert_eq!((no_move.line(), no_move.cause()), (2, Cause::NoMove(2)));
    for sheet in ["1. 5+6 e1-e9", "1. 5+6 i1i4"] {
        assert_eq!(error(sheet).cause(), Cause::NoSuchSquare, "{sheet}");
    }
}
