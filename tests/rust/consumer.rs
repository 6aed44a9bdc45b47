//! A program that depends on the crate from outside. It prints the record of seed 7.

use xadrez_sorte::{Engine, Game, Level};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(7);
    while !game.is_over() {
        if game.needs_roll() {
            game.roll()?;
        }
        game.check(Engine::new(Level::new(1)?, 0).choose(game.position())?)?;
        game.play(game.legal_actions().get(0).ok_or("no action")?)?;
    }
    print!("{}", Game::from_json(game.to_json())?.to_record());
    Ok(())
}
