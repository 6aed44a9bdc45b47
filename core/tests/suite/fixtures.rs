//! Files written by the first release. Every later one must open them whole; never rewrite them.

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
