//! What a club writes around its turns: starts, house rules, tables of many games, sides and names.

use xadrez_sorte::{Cause, Color, Game, GameReader, HouseRules, Position};

use super::sheets::reads;
use super::steps;
use super::tables::tables_read;
use crate::support::{fault, game, position};

fn start(head: &str) -> Position {
    *Game::from_record(format!("{head}\n1. 7")).unwrap_or_else(|it| panic!("{head}: {it}")).start()
}

fn games(file: &str) -> Vec<Game> {
    GameReader::new(file.as_bytes())
        .map(|it| it.unwrap_or_else(|it| panic!("{it}\n{file}")))
        .collect()
}

/// Each game's tags and its number of steps.
fn listed(file: &str) -> Vec<String> {
    let describe = |game: &Game| {
        let tags: String = game.tags().map(|(name, value)| format!("{name}={value} ")).collect();
        format!("{tags}{}", game.history().len())
    };
    games(file).iter().map(describe).collect()
}

#[test]
fn a_start_is_applied_however_it_is_labelled() {
    for head in [
        "Início: torres",
        "INICIO : Torres.",
        "Start: rooks",
        "Começo: torres",
        "Posição inicial: torres",
        "Starting position: rooks",
        "Início / Start: torres",
        "Início - torres",
        "Start rooks",
        "Variante: torres",
        "FEN: r3k2r/3ppp2/8/8/8/8/3PPP2/R3K2R[] w -",
        "Início;torres;;",
        "\"Start\",\"rooks\"",
        "Início:\ttorres",
        "[Variant \"rooks\"]",
        "[Start rooks]",
        "[Início \"torres\"]",
        "[fen \"torres\"]",
        "- Início: torres",
        "Brancas: Ana, Início: torres",
        "Mesa 3, Início: torres",
        "Turma;6A;Início;torres",
        "Início: 14h30\n\nInício: torres",
        "Início: torres\n[Variant \"rooks\"]",
        "Início: torres Regras: padrão",
    ] {
        assert_eq!(start(head), position("rooks"), "{head}");
    }
    assert_eq!(start("Início: 32 peças"), position("chess"));
    assert_eq!(*game("1. 5+6 d2-d5\nInício: torres").start(), position("rooks"));
    for usual in ["original", "padrão", "do inventor", "Xadrez da Sorte", "____", "-", "brancas"] {
        assert_eq!(start(&format!("Início: {usual}")), Position::default(), "{usual}");
    }
    reads(&[
        ("Início: tores\n<A>", "1:9 tores rank-count"),
        ("Início: 14h30 torres\n<A>", "1:9 14h30 rank-count"),
        ("Início: torres\nFEN: reis\n<A>", "2:6 reis repeated"),
    ]);
    assert_eq!(game("[Variant \"From Position\"] 7").tag("Variant"), Some("From Position"));
}

#[test]
fn a_named_start_leaves_open_who_starts() {
    for head in ["Início: torres", "[FEN \"rooks\"]"] {
        for (rest, first) in [
            ("5+6 d5", Color::White),
            ("5+6 d4", Color::Black),
            ("5+6 d7-d4", Color::Black),
            ("12 e5", Color::White),
            ("12 e5 11 d2-d5", Color::Black),
            ("[First \"black\"] 7", Color::Black),
            ("Pretas: 7 Ra8-c8", Color::Black),
        ] {
            assert_eq!(game(&format!("{head}\n{rest}")).start().turn(), first, "{rest}");
        }
    }
    reads(&[("[FEN \"rooks w\"]\n[First \"black\"]", "2:9 black first-contradicted")]);
}

#[test]
fn a_time_after_the_start_stays_a_comment() {
    for time in
        ["14h30", "14:30", "14h", "9 h", "2:30 PM", "2pm", "às 14 horas", "14.30", "12/03/2026 14h"]
    {
        reads(&[(&format!("Início: {time}\n<A>"), &format!("4 * {{Início: {time}}}"))]);
    }
    assert_eq!(start("Início: 14h30, Regras: free-knight").rules(), HouseRules::FREE_KNIGHT);
    assert_eq!(game("[Start \"14:30\"] 7").tag("Start"), Some("14:30"));
}

#[test]
fn a_start_or_rules_alone_make_no_game() {
    assert!(fault(Game::from_record("Position(fen=None, *, rules=None)")).ends_with("not-a-step"));
    assert_eq!(fault(Game::from_record("Início: torres\nRegras: cavalo livre")), "1:1  no-game");
}

#[test]
fn house_rules_are_applied_or_refused() {
    let both = HouseRules::FREE_KNIGHT | HouseRules::LATE_PROMOTION;
    for head in [
        "Regras: free-knight,late-promotion",
        "Rules: Late Promotion and free knight",
        "Regras da casa: cavalo livre e promoção adiada",
        "House rules: free_knight + late-promotion",
        "Regras;free-knight;late-promotion",
        "[Rules \"free-knight late-promotion\"]",
        "Regra: free-knight\nRegra: late-promotion",
        "[Variant \"free-knight\"]\n[Regras late-promotion]",
        "Início: torres free-knight\nRegras - late-promotion",
    ] {
        assert_eq!(start(head).rules(), both, "{head}");
    }
    for none in
        ["padrão", "Nenhuma", "none", "standard", "normais", "sem regras da casa", "n/a", "—", ""]
    {
        assert_eq!(start(&format!("Regras: {none}")), Position::default(), "{none}");
    }
    for unknown in
        ["sem promoção", "sem late-promotion", "no free-knight", "free-knight e outra", "2", "FIDE"]
    {
        let error = Game::from_record(format!("Regras: {unknown}\n1. 7")).unwrap_err();
        assert_eq!((error.line(), error.cause()), (1, Cause::NotAHouseRule), "{unknown}");
        assert!(error.to_string().ends_with("free-knight, late-promotion, returning-pawn."));
    }
}

#[test]
fn in_a_saved_record_such_tags_are_the_users_own() {
    let mut saved = game("1. 5+6 e1-e4");
    for (name, value) in [("Variant", "rooks"), ("Rules", "FIDE"), ("Início", "peões")] {
        saved.set_tag(name, value).unwrap();
        let record = saved.to_record();
        let old: String = record.split_inclusive('\n').filter(|it| !it.starts_with('%')).collect();
        assert_eq!([game(&record), game(&old)], [saved.clone(), saved.clone()]);
    }
}

#[test]
fn a_game_starts_where_its_number_or_a_player_changes() {
    for (table, expected) in [
        ("Jogo;Dados;Jogada\n1;7;--\n;7;--\n2;7;--", &["Game=1 4", "Game=2 2"][..]),
        ("Nº;Dados;Jogada;Partida\n1;7;--;A\n1;7;--;B\n2;7;--;B", &["Game=A 2", "Game=B 4"]),
        (
            "Rodada;Mesa;Nº;Lance\n1;1;1;7 --\n2;1;1;7 --",
            &["Round=1 Board=1 2", "Round=2 Board=1 2"],
        ),
        (
            "White;Black;Dice;Move\nA2;B1;7;--\n;;7;--\nA2;C;7;--",
            &["White=A2 Black=B1 4", "White=A2 Black=C 2"],
        ),
        (
            "Data;Brancas;Nº;Dados;Jogada\n3/5/26;Ana;1;7;--\n;;2;7;--\n4/5/26;Ana;1;7;--\n;;2;7;--",
            &["White=Ana Date=3/5/26 4", "White=Ana Date=4/5/26 4"],
        ),
        (
            "Jogo;Brancas;Dados;Jogada\n1;Ana;7;--\n2;;7;--\n2;Bia;7;--",
            &["White=Ana Game=1 2", "White=Bia Game=2 4"],
        ),
    ] {
        for separator in [";", ",", "\t", "|"] {
            assert_eq!(listed(&table.replace(';', separator)), expected, "{table}");
        }
    }
}

#[test]
fn a_row_may_hold_a_whole_game() {
    let turns = "5+6 e1-e4 3+4 -- 6+1 e4-c4";
    let in_rows = |table: &str, expected| tables_read(&[(&table.replace("<T>", turns), expected)]);
    in_rows(
        "White;Black;Moves;Result\nA;B;<T>;1-0\nA;B;<T>;0-1\nA;B;;1-0 W.O.",
        "6 1-0 | 6 0-1 | 0 1-0 {W.O.}",
    );
    in_rows("Resultado;Jogadas;Brancas;Pretas\n1/2-1/2;<T>;A;B\n;<T>;C;D", "6 1/2-1/2 | 6 *");
    in_rows(
        "Nº;Brancas;Pretas;Idade;Lances;Placar\n7;A;B;9;;1-0\n8;A;B;9;<T>;0x1",
        "0 1-0 {7} {9} | 6 0-1 {8} {9}",
    );
    let (columns, turns_apart) = (";Jogada".repeat(9), ";3+4".repeat(9));
    in_rows(&format!("White;Black{columns}\nA;B{turns_apart}\nA;B{turns_apart}"), "17 * | 17 *");
    in_rows("Lances;Data\n<T>;03/mai\n<T>;03/mai", "6 * | 6 *");
    in_rows("White;Black;Moves\nA;B;\"1. 7\n2. 7\n3. 7 {a}\"\nA;B;<T>", "5 * {a} | 6 *");
    in_rows(
        "White;Black;Moves;Result\nA;B;<T> e9;1-0\nC;D;<T>;1-1\nE;F;<T>;*",
        "2:32 e9 not-a-step | 3:32 1-1 not-a-result | 6 *",
    );
    in_rows("White;Black;Moves;Result;Winner\nA;B;<T>;1-0;B", "2:36 B other-winner");
    let table = format!("Rodada,Brancas,Pretas,Jogadas\n1,\"Lima, Ana\",Bia,{turns}");
    assert_eq!(listed(&table), ["White=Lima, Ana Black=Bia Round=1 6"]);
    assert_eq!(fault(Game::from_record(format!("{table}\n2,A,B,7"))), "3:1 2 several-games");
}

#[test]
fn the_headings_above_a_table_hold_for_all_its_games() {
    let head = "Torneio;Escola\nInício;torres\nRegras;free-knight\nResultado;1-0\n";
    for rows in [
        "Jogo;Dados;Jogada\n1;11;d2-d5\n2;11;d7-d4",
        "Data;Nº;Dados;Jogada\n;1;11;d2-d5\n\nOutra\n;1;11;d7-d4",
    ] {
        let [first, second] = &games(&format!("{head}{rows}"))[..] else { panic!("{rows}") };
        assert_eq!(*second.start(), position("rooks b - free-knight"));
        assert_eq!(
            (second.tag("Event"), first.is_over(), second.is_over()),
            (Some("Escola"), true, false)
        );
    }
    let own = games(&format!("{head}Jogo;Dados;Jogada\n1;11;d2-d5\nInício;reis;\n2;7;"));
    assert_eq!(*own[1].start(), position("kings w - free-knight"));
}

#[test]
fn a_column_of_sides_must_agree_with_the_play() {
    for header in ["Cor;Dados;Jogada\n", "Player;Dice;Move\n", "Vez;Dados;Jogada\n", ""] {
        let table = format!("{header}Pretas;7;--\nbranco;7;\nBlack;11;e8-e5");
        assert_eq!(game(&table).start().turn(), Color::Black);
        let error = Game::from_record(table.replace("branco", "Pretas")).unwrap_err();
        assert_eq!((error.token(), error.cause()), ("Pretas", Cause::SideContradicted));
    }
    tables_read(&[
        ("Dados;Jogada;Cor\n7;--;P\n7;;B\n11;e8-e5;P", "6 *"),
        ("Dados;Jogada;Cor\n11;e1-e4;P", "2:10 P side-contradicted"),
        ("Cor;Dados;Jogada\nPretas;11;e1-e4", "2:11 e1-e4 not-your-piece"),
        ("Cor;Lance;Dados;Jogada\nBrancas;1;11;e1-e4\nPretas;2;7;--", "4 *"),
        (
            "Pretas: Bia\nJogador;Dados;Jogada\nAna;7;--\nBia;7;--\nBia;7;--",
            "5:1 Bia side-contradicted",
        ),
        ("Jogador;Dados;Jogada\nAna;7;--\nBia;7;--\nBia;7;--", "4:1 Bia side-contradicted"),
        ("Jogador;Dados;Jogada\nAna;7;--\nBia;7;--\nEva;7;--", "6 * {Eva}"),
    ]);
}

#[test]
fn a_column_of_pieces_must_agree_with_the_play() {
    tables_read(&[
        ("Dados;Peça;Jogada\n11;peão;e1-e4\n7;torre;--\n7;P;e4-c4", "6 *"),
        ("Dados;Peça;Jogada\n11;torre;e1-e4", "2:4 torre piece-contradicted"),
        ("Dice;Move;Piece\n11;e1-e4;N", "2:10 N piece-contradicted"),
        ("Dados;Jogada;Peça capturada\n11;e1-e4;torre", "2 * {torre}"),
        ("Início: xadrez\nDados;Peça;Jogada\n8;cavalo;f3", "2 *"),
    ]);
}

#[test]
fn a_bracket_ends_with_its_cell() {
    for [open, close] in [[":(", ":)"], ["(a", "b)"], [":{", ":}"], ["{a", "b}"]] {
        let expected = format!("4 * {{{open}}} {{{close}}}");
        tables_read(&[
            (&format!("Dice;Move;Notes;Dice;Move;Notes\n11;e1-e4;{open};7;--;{close}"), &expected),
            (&format!("Dice;Move;Notes\n11;e1-e4;{open}\n7;--;{close}"), &expected),
            (&format!("Lance;Notas\n11 e1-e4;{open}\n7 --;{close}"), &expected),
        ]);
    }
    reads(&[(
        "5+6, e1-e4 {slow, safe}\n(3,4) --\n6+1, e4-c4 (a bit, odd)",
        "6 * {slow, safe} {a bit, odd}",
    )]);
}

#[test]
fn bullets_are_read() {
    for bullet in ["- ", "* ", "• ", "•\t", "– ", "  ◦ ", "+ ", "> "] {
        for turns in
            [["5+6 e1-e4", "3+4", "⚅⚀ e4-c4"], ["1. 5+6 e1-e4", "2. 3+4 --", "3. 6+1 e4-c4"]]
        {
            let lines = ["Brancas: Ana"].iter().chain(&turns).chain(&["0-1"]);
            let sheet: String = lines.map(|it| format!("{bullet}{it}\n")).collect();
            assert_eq!(game(&sheet), game("[White Ana] 5+6 e1e4 3+4 -- 6+1 e4c4 0-1"), "{sheet}");
        }
    }
    reads(&[("• 5+6 e1-e9", "1:7 e1-e9 no-such-square")]);
}

#[test]
fn a_name_before_a_turn_must_agree_with_the_play() {
    let turns = ["5+6, e8-e5", "3+4", "6+1 e5-c5"];
    for (head, names, form) in [
        ("", ["Pretas", "Brancas"], "<N>: <T>"),
        ("", ["Turma 5", "Ana"], "<#>) <N>: <T>"),
        ("", ["Turma 5", "Ana"], "- <N>: <T>"),
        ("White: Ana Lima\nBlack: Turma 5\n", ["Turma 5", "ANA"], "<#> <N>: <T>"),
        ("White: Ana Lima\nBlack: Bia Luz\n", ["Bia Luz", "Ana"], "<#>. <N> - <T>"),
    ] {
        let sheet = |order: [usize; 3]| {
            let line = |at: usize| {
                form.replace("<#>", &(at + 1).to_string())
                    .replace("<N>", names[order[at]])
                    .replace("<T>", turns[at])
            };
            head.to_owned() + &[0, 1, 2].map(line).join("\n")
        };
        assert_eq!(steps(&sheet([0, 1, 0])), "5+6 e8e5 3+4 -- 6+1 e5c5");
        assert_eq!(
            game(&sheet([0, 1, 0])).name(Color::Black),
            Some(names[0]).filter(|&it| it != "Pretas")
        );
        assert_eq!(
            Game::from_record(sheet([0, 1, 1])).unwrap_err().cause(),
            Cause::SideContradicted
        );
    }
    reads(&[
        ("1. Ana: 5+6 e1-e4 Bia: 3+4 --\n2. Ana: 7 e4-c4", "6 *"),
        ("<A>3. 7 e4-c4\nMelhor: 7 e4-g4", "4:1 Melhor: 7 e4-g4 not-a-step"),
        ("<A>Melhor: 7 e4-g4", "3:1 Melhor: 7 e4-g4 not-a-step"),
    ]);
}

#[test]
fn a_cell_may_have_any_number_of_lines() {
    for turns in [50, 51, 52, 3000] {
        for turn in ["{n}. 7", "{n}. 3+4, passa {a, \"\"b\"\", c}"] {
            let cell: Vec<_> = (1..=turns).map(|n| turn.replace("{n}", &n.to_string())).collect();
            let table = format!(
                "Hora,Brancas,Pretas,Jogadas,Resultado\n14:05,A,B,\"{}\",1-0\n14:06,C,D,7 7 7,0-1",
                cell.join("\n")
            );
            let read: Vec<_> = games(&table)
                .iter()
                .map(|it| (it.turns().count(), it.outcome().unwrap().to_string()))
                .collect();
            assert_eq!(read, [(turns, "1-0".into()), (3, "0-1".into())]);
        }
    }
}

#[test]
fn headings_right_below_the_turns_are_that_games() {
    let file = "Brancas: A\n1. 7\nData: 03/05\nResultado: 1-0\n\nBrancas: C\nData: 04/05\n1. 7\nBrancas: D\n\n1. 7";
    assert_eq!(listed(file), ["White=A Date=03/05 1", "White=C Date=04/05 1", "White=D 1"]);
    assert!(games(file).iter().map(Game::is_over).eq([true, false, false]));
}

#[test]
fn a_start_and_rules_in_a_paragraph_of_their_own_hold_for_the_games_below() {
    let record = game("7").to_record();
    let starts = |file: &str| games(file).iter().map(|it| *it.start()).collect::<Vec<_>>();
    let file = format!(
        "Início: torres\nRegras: cavalo livre\n\nBrancas: A\n1. 7\n\nBrancas: B\nInício:\n1. 7\n\n\
        Início: reis\nBrancas: C\n1. 7\n\n{record}\nJogo 5\n1. 7\n\nInício: bispos\n\nJogo 6\n1. 7\n\nJogo 7\n1. 7"
    );
    let with_rule = |name: &str| position(&format!("{name} w - free-knight"));
    let [rooks, kings, bishops] = ["rooks", "kings", "bishops"].map(with_rule);
    assert_eq!(starts(&file), [rooks, rooks, kings, Position::default(), rooks, bishops, bishops]);
    assert_eq!(fault(Game::from_record(&file)), "7:1 Brancas: B several-games");
    let overruled = "Início: torres\n\nInício: reis\nBrancas: A\n1. 7\n\nBrancas: B\n1. 7";
    assert_eq!(starts("Início: torres\n\n1. 7\n\n1. 7"), [position("rooks"); 2]);
    assert_eq!(starts(overruled), [position("kings"), position("rooks")]);
    for own in
        ["Início: torres\nBrancas: A\n\n1. 7", "Brancas: A\nInício: torres\n\nBoa partida\n1. 7"]
    {
        assert_eq!(
            starts(&format!("{own}\n\nBrancas: B\n1. 7")),
            [position("rooks"), Position::default()]
        );
    }
}

#[test]
fn a_list_of_rules_may_take_several_lines() {
    for head in [
        "Regras:\n• cavalo livre\n• promoção adiada",
        "Regras: cavalo livre,\npromoção adiada",
        "Regras especiais: cavalo livre e promoção adiada",
    ] {
        assert_eq!(
            start(head).rules(),
            HouseRules::FREE_KNIGHT | HouseRules::LATE_PROMOTION,
            "{head}"
        );
    }
    assert_eq!(game("1. 7\ncavalo livre\n2. 7").start().rules(), HouseRules::NONE);
    tables_read(&[(
        "Brancas;Pretas;Cavalo livre;Jogadas\nA;B;não;7 7 7\nA;B;talvez;7 7 7",
        "5 * | 3:5 talvez not-a-house-rule",
    )]);
}

#[test]
fn a_form_may_ask_in_its_own_words() {
    for header in [
        "Endereço de e-mail,Aluno brancas,Aluno pretas,Início,Regras,Jogadas,Resultado,Motivo",
        "Nome de usuário,Quem jogou de brancas?,Quem jogou de pretas?,Qual foi o início?,Quais regras?,Jogadas,Resultado (1-0 ou 0-1),Como terminou?",
        "Email,Child with the white pieces,Child with the black pieces,Start,Any house rules?,Moves,Resutl,Reason",
    ] {
        let row =
            "a.b@example.org,Ana,Bia,torres,cavalo livre,5+6 d2-d5 2+5 a8-c8 5+6 e2-e5,1-0,tempo";
        let read = games(&format!("{header}\n{row}\n{row}"));
        assert_eq!(read.len(), 2, "{header}");
        assert_eq!(Color::ALL.map(|it| read[1].name(it)), [Some("Ana"), Some("Bia")]);
        assert_eq!(*read[1].start(), position("rooks w - free-knight"));
        assert_eq!(read[1].outcome().unwrap().reason().code(), "time-forfeit");
    }
    assert_eq!(
        listed("Brancas,Pretas,Jogadas,Resultado\nA,B,7 7 7,1-0\nCaio,Davi,,")[1],
        "White=Caio Black=Davi 0"
    );
}

#[test]
fn a_misspelt_name_in_a_later_row_starts_no_game() {
    tables_read(&[(
        "Brancas;Pretas;Nº;Dados;Jogada\nAna;Bia;1;5+6;e1-e4\nAna;Bai;2;3+4;--\nAna;Bia;3;3+4;e4-c4\nAna;Caio;1;3+4;--",
        "6 * {Bai} | 2 *",
    )]);
}

#[test]
fn the_players_are_read_however_they_are_labelled() {
    for head in [
        "Brancas - Branca\nPretas - Ana",
        "Peças brancas: Branca\nBlack player: Ana",
        "Brancas / White:;Branca;;;Pretas / Black:;Ana",
        "Pretas:;Ana;Brancas:;Branca;;",
    ] {
        assert_eq!(listed(&format!("{head}\n1. 7")), ["White=Branca Black=Ana 1"], "{head}");
    }
}

#[test]
fn a_name_beside_the_score_must_agree_with_it() {
    for (words, name) in [
        ("Bia venceu", "Bia"),
        ("to Black", "Black"),
        ("Bia won on time", "Bia"),
        ("White ran out of time", "White"),
        ("Ana faltou", "Ana"),
        ("as pretas ganharam!", "as pretas"),
        ("(Ana desistiu)", "Ana"),
    ] {
        let sheet = |score| format!("Brancas: Ana\nPretas: Bia\n1. 5+6 e1-e4\n{score} {words}");
        assert!(
            fault(Game::from_record(sheet("1-0"))).ends_with(&format!(" {name} other-winner")),
            "{words}"
        );
        assert_eq!(game(&sheet("0-1")).outcome().unwrap().winner(), Some(Color::Black));
    }
    for draw in ["empate por acordo", "Empate de comum acordo.", "Result: draw by agreement"] {
        assert_eq!(game(&format!("1. 5+6 e1-e4\n{draw}")).outcome().unwrap().winner(), None);
    }
    assert_eq!(fault(Game::from_record("1. 5+6 e1-e4\n1-0 comeu o rei")), "2:1 1-0 end-is-missing");
}

#[test]
fn an_early_move_of_a_piece_that_is_not_there_asks_for_the_start() {
    let asks = |sheet| Game::from_record(sheet).unwrap_err().to_string().contains("Start: rooks");
    assert_eq!(["1. 5+6 d2-d5", "1. 5+6 Ra1-a4", "1. 2+3 Nc3"].map(asks), [true; 3]);
    assert_eq!(["1. 5+6 e1-e5", "7 7 7 7 7 7 5+6 d2-d5"].map(asks), [false; 2]);
    assert!(fault(Game::from_record("Início: xadrez sem a dama")).ends_with("dama rank-count"));
}

#[test]
fn a_short_game_or_a_rule_may_be_named_in_other_ways() {
    let expected = position("rooks w - free-knight");
    for head in [
        "Jogo: torres\nRegras: cavalo livre",
        "Short game: rooks\n*Rules:* free knight",
        "Modalidade;Torres;;\ncavalo livre",
        "Start: rooks (free knight)",
        "Início: torres, cavalo livre",
    ] {
        assert_eq!(start(head), expected, "{head}");
    }
    assert_eq!(start(&format!("Início: torres{}", ", cavalo livre".repeat(50_000))), expected);
    for head in ["Professor: Torres", "Modalidade: xadrez", "Jogo: final"] {
        assert_eq!(start(head), Position::default(), "{head}");
    }
    for heading in ["Short game", "Jogo", "Tipo de jogo", "Modalidade"] {
        let table = format!(
            "White,Black,{heading},Free knight,Late promotion,Steps\nA,B,rooks,TRUE,FALSE,5+6 d2-d5 2+5 a8-c8 5+6 e2-e5"
        );
        assert_eq!(*game(&table).start(), expected, "{heading}");
    }
}

#[test]
fn a_forms_other_columns_are_not_played() {
    tables_read(&[
        (";White;Black;Moves\n1;A;B;5+6 a1-a4\n2;C;D;5+6 a1-a4", "2 * {1} | 2 * {2}"),
        ("White;Black;Moves;Result;Age\nA;B;5+6 a1-a4;1-0;9", "2 1-0 {9}"),
        (
            "Timestamp;White;Black;Moves\n03/05/2026 14:22:01;A;B;5+6 e1-e4",
            "2 * {03/05/2026 14:22:01}",
        ),
        ("White;Black;Moves;Result;Who won?\nA;Bia;7 7 7;1-0;Bia", "2:17 Bia other-winner"),
    ]);
    let table = "Player 1,Player 2,Moves\nA,B,7 7 7\nC,D,7 7 7";
    assert_eq!(listed(table), ["Player1=A Player2=B 5", "Player1=C Player2=D 5"]);
    let late = game("White,Black,Moves,Result,How did it end?\nA,B,7 7 7,1-0,out of time");
    assert_eq!(late.outcome().unwrap().reason().code(), "time-forfeit");
}

#[test]
fn a_result_typed_into_a_record_does_not_split_it() {
    let record = game("Start: rooks\nWhite: Ana\n1. 5+6 d2-d5").to_record();
    let read = game(&record.replace("\n1. ", "\nResultado: 1-0\n1. "));
    assert_eq!(
        (*read.start(), read.name(Color::White), read.is_over()),
        (position("rooks"), Some("Ana"), true)
    );
}

#[test]
fn json_that_is_not_one_game_names_the_cause() {
    let other = r#"{"white":"Ana","moves":["5+6"]}"#;
    assert_eq!(fault(Game::from_record(other)), "1:3 white unknown-key");
    let json = game("7").to_json();
    assert_eq!(fault(Game::from_record(format!("{json}\n{json}"))), "2:1 { several-games");
}
