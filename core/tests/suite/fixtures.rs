//! Files written by a release. Every later one must open them whole; never rewrite them.

use xadrez_sorte::{Color, Game, HouseRules, RollOff};

use crate::support::data;

fn read(name: &str) -> String {
    std::fs::read_to_string(data(&format!("fixtures/{name}"))).unwrap()
}

fn with_first_actions(mut game: Game, most: usize) -> Game {
    for _ in 0..most {
        if game.needs_roll() {
            game.roll().unwrap();
        }
        let Some(action) = game.legal_actions().get(0) else { break };
        game.play(action).unwrap();
    }
    game
}

#[test]
fn a_record_and_a_json_game_of_version_one_open_whole() {
    let rules = HouseRules::FREE_KNIGHT | HouseRules::RETURNING_PAWN;
    let mut game = Game::from_roll_off(RollOff::from_seed(3), rules).with_seed(3);
    game.set_tag("White", "Brancas \"São João\" \\").unwrap();
    game.set_tag("Event", "duas\nlinhas").unwrap();
    game.add_comment("antes").unwrap();
    game = with_first_actions(game, 60);
    game.add_comment("com } e\noutra linha").unwrap();
    game.enter_roll("7".parse().unwrap()).unwrap();
    game.resign(Color::Black).unwrap();
    assert_eq!(Game::from_record(read("game-v1.xds")).unwrap(), game);
    assert_eq!(Game::from_json(read("game-v1.json")).unwrap(), game);
}

#[test]
fn a_record_of_version_two_holds_the_game_that_version_one_did() {
    let [old, new] = ["seed-7.xds", "seed-7-v2.xds"].map(|it| Game::from_record(read(it)).unwrap());
    assert_eq!((&old, old.to_record()), (&new, read("seed-7-v2.xds")));
}

#[cfg(feature = "engine")]
#[test]
fn a_session_of_version_one_opens_whole_in_any_format() {
    use xadrez_sorte::{Language, Level, Session, Square};

    let bytes = |format| std::fs::read(data(&format!("fixtures/session-v1.{format}"))).unwrap();
    // Whatever follows it in a format without names must still be found.
    let followed = [bytes("postcard"), vec![9]].concat();
    let (from_postcard, next): (Session, u8) = postcard::from_bytes(&followed).unwrap();
    assert_eq!(next, 9);
    let from_message_pack = rmp_serde::from_slice(&bytes("msgpack")).unwrap();
    for mut session in
        [serde_json::from_slice(&bytes("json")).unwrap(), from_postcard, from_message_pack]
    {
        session =
            rmp_serde::from_slice::<Session>(&rmp_serde::to_vec::<Session>(&session).unwrap())
                .unwrap();
        let view = session.view(Language::English);
        assert_eq!(view.refusal.unwrap().code(), "wrong-distance-or-direction");
        assert_eq!((view.selected, view.revision), (Some(Square::E4), 3));
        assert_eq!((view.bottom, view.danger), (Color::Black, Some(Color::White)));
        assert_eq!(session.player(Color::Black).level(), Level::new(2).ok());
        session.redo().unwrap();
        let whole = "[White \"Turma A\"] 5+6 e1e4 5+6 a8a5 2+3 e4e5 {bold} 2+3 a5a4";
        assert_eq!(session.game(), &Game::from_record(whole).unwrap());
        assert_eq!(session.game().seed(), Some(7));
    }
}

#[cfg(feature = "engine")]
#[test]
fn a_session_of_version_two_opens_whole_in_any_format() {
    use xadrez_sorte::{Language, Player, Session};

    let bytes = |format| std::fs::read(data(&format!("fixtures/session-v2.{format}"))).unwrap();
    let sessions: [Session; 3] = [
        serde_json::from_slice(&bytes("json")).unwrap(),
        postcard::from_bytes(&bytes("postcard")).unwrap(),
        rmp_serde::from_slice(&bytes("msgpack")).unwrap(),
    ];
    for mut session in sessions {
        assert_eq!(Color::ALL.map(|it| session.player(it)), [Player::Person, Player::Bot]);
        let refusal = session.view_for(Color::Black, Language::English).refusal;
        assert_eq!(refusal.unwrap().code(), "not-your-turn");
        session.roll().unwrap();
        let whole = "[White \"Turma A\"] 5+6 e1e4 5+6 a8a5 2+3";
        assert_eq!(session.game(), &Game::from_record(whole).unwrap());
    }
}

#[cfg(feature = "engine")]
#[test]
fn a_session_of_version_three_opens_whole_in_any_format() {
    use xadrez_sorte::{Ending, Session};

    let bytes = |format| std::fs::read(data(&format!("fixtures/session-v3.{format}"))).unwrap();
    let sessions: [Session; 3] = [
        serde_json::from_slice(&bytes("json")).unwrap(),
        postcard::from_bytes(&bytes("postcard")).unwrap(),
        rmp_serde::from_slice(&bytes("msgpack")).unwrap(),
    ];
    for mut session in sessions {
        assert_eq!(session.game().outcome().unwrap().reason(), Ending::TimeForfeit);
        assert_eq!((session.allows_undo(), session.events_since(0).unwrap().len()), (false, 4));
        session.new_game().unwrap();
        assert_eq!(session.game().seed(), Some(9_870_940_514_099_297_810));
    }
}

#[test]
#[cfg(feature = "engine")]
fn a_view_that_was_sent_as_json_still_opens() {
    let view: xadrez_sorte::View = serde_json::from_str(&read("view-v1.json")).unwrap();
    assert_eq!((view.side, view.distance), (Some(Color::Black), Some(2)));
}
