//! A file has one encoding, and bytes that do not fit it are an error.

use xadrez_sorte::{Game, GameReader, ReadError};

use super::Trickle;
use crate::support::fault;

fn windows(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

fn sheet(name: &str) -> String {
    format!("Brancas: {name}\n1. 5+6 e1-e4\n2. 3+4 --\n\n")
}

/// Each game's White, or its error's code. The pieces in which the bytes come must not matter.
fn whites(file: &[u8]) -> Vec<String> {
    let describe = |game: Result<Game, _>| match game {
        Ok(game) => game.tag("White").unwrap().to_owned(),
        Err(ReadError::Notation(error)) => error.cause().code().to_owned(),
        Err(error) => panic!("{error}"),
    };
    let read: Vec<_> = GameReader::new(file).map(describe).collect();
    assert_eq!(GameReader::new(Trickle(file)).map(describe).collect::<Vec<_>>(), read);
    read
}

#[test]
fn one_accent_tells_the_encoding_however_late_it_comes() {
    let names = "João Zé É Á Ângela ÂNGELA Conceição CONCEIÇÃO Inês Luís Úrsula Müller Muñoz Zoë 6º 3ª Nº1 \
                 D’Ávila A“B”C Ana–Bia Ana… IRMÃ IRMÃ… Cauã Kauê Noé Jô Açaí ÇA Søren Åsa 25° ½ «Ana»";
    for name in names.split(' ') {
        let after = if name == "IRMÃ…" { "% São\n" } else { "" };
        for before in [0, 400] {
            let text = sheet("Ana").repeat(before) + &sheet(name) + after;
            for file in [windows(&text), text.clone().into()] {
                assert_eq!(whites(&file)[before..], [name]);
            }
        }
    }
}

#[test]
fn a_game_in_another_encoding_is_an_error_and_costs_no_other() {
    let [first, later] = [sheet("João Antônio").repeat(300), sheet("Inês")];
    for file in [
        [first.as_bytes(), &windows(&later), later.as_bytes()].concat(),
        [&windows(&first), later.as_bytes(), &windows(&later)].concat(),
    ] {
        assert_eq!(whites(&file)[299..], ["João Antônio", "not-text", "Inês"]);
    }
    for foreign in [encoding_rs::WINDOWS_1251, encoding_rs::SHIFT_JIS] {
        assert_eq!(
            whites(&foreign.encode(&sheet("Екатерина Владимировна Соколова")).0),
            ["not-text"]
        );
    }
    let short = [later.as_bytes(), &windows(&sheet("Zé"))].concat();
    assert_eq!(whites(&short), ["not-text", "Zé"]);
    assert_eq!(fault(Game::from_record(b"\xef\xbb\xbf7\n{S\xe3o}")), "2:1  not-text");
    assert_eq!(whites(&windows("1. 7\nBrancas: José")), ["José"]);
}

#[test]
fn the_accents_of_ms_dos_and_of_an_old_mac_are_an_error() {
    for line in
        [&b"In\xa1cio: torres"[..], b"Brancas: Jo\xc6o", b"Brancas: Jo\x8bo", b"Brancas: In\x90s"]
    {
        let error = Game::from_record([line, b"\n1. 7"].concat()).unwrap_err();
        assert_eq!((error.line(), error.cause().code()), (1, "not-text"), "{line:?}");
    }
}
