//! Counts the ways to play a number of actions from a position.

use clap::Parser;
use xadrez_sorte::Position;

/// Counts the ways to play DEPTH actions. Each of the 11 sums is one branch.
#[derive(Parser)]
#[command(name = "perft")]
struct Arguments {
    /// How many actions, passes included
    depth: u8,
    /// Position text, quoted or not [default: the start]
    #[arg(value_name = "FEN", allow_hyphen_values = true)]
    position: Vec<String>,
}

fn main() -> std::process::ExitCode {
    let Arguments { depth, position } = Arguments::parse();
    let position =
        if position.is_empty() { Ok(Position::default()) } else { position.join(" ").parse() };
    match position {
        Ok(position) => println!("{}", position.perft(depth)),
        Err(error) => {
            eprintln!("{error}");
            return std::process::ExitCode::FAILURE;
        }
    }
    std::process::ExitCode::SUCCESS
}
