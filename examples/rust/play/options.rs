use std::path::PathBuf;

use clap::Parser;
use xadrez_sorte::{Color, Language, Level};

/// Xadrez da Sorte: chess with two dice. Type `help` during the game.
#[derive(Parser)]
#[command(name = "play")]
pub(crate) struct Options {
    /// Who plays White: human, or a level from 0 (random) to 5
    #[arg(long, default_value = "human", value_parser = player)]
    pub(crate) white: Player,
    /// Who plays Black
    #[arg(long, default_value = "2", value_parser = player)]
    pub(crate) black: Player,
    /// The seed of the dice and of the computer's choices [default: a new one]
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// Type in the throws of real dice, for both sides
    #[arg(long)]
    pub(crate) real_dice: bool,
    /// House rules, with commas between them: free-knight, late-promotion, returning-pawn
    #[arg(long)]
    pub(crate) rules: Vec<String>,
    /// Who starts, instead of a roll-off: white or black
    #[arg(long)]
    pub(crate) first: Option<Color>,
    /// Start from this position text, which names its own house rules
    #[arg(long, value_name = "FEN", conflicts_with_all = ["first", "rules"])]
    pub(crate) position: Option<String>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["first", "rules", "position"])]
    pub(crate) resume: Option<PathBuf>,
    /// Keep the game saved in this file as it goes: JSON if it ends in .json, else a record
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// en or pt-BR [default: the locale's]
    #[arg(long)]
    pub(crate) lang: Option<Language>,
    /// Draw the pieces as letters
    #[arg(long)]
    pub(crate) ascii: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Human,
    Computer(Level),
}

fn player(text: &str) -> Result<Player, String> {
    if ["human", "humano", "humana"].contains(&text.to_lowercase().as_str()) {
        return Ok(Player::Human);
    }
    let level = text.parse().ok().and_then(|number| Level::new(number).ok());
    level.map(Player::Computer).ok_or(format!("write human, or a level from 0 to {}", Level::MAX))
}
