//! What a start is like for beginners: the figures by which the named ones were chosen.

use xadrez_sorte::{Color, Game, Level, Position, Role, Row, STARTS, Setup, Simulation, Step};

pub(crate) fn report(games: u64, given: &[String]) {
    println!(
        "| start | median | 9 in 10 | lost turns | first wins | White wins | White at level 4 | moves by K Q R B N P |"
    );
    let named = STARTS.iter().copied().filter(|_| given.is_empty());
    for text in given.iter().map(String::as_str).chain(named) {
        let start: Position = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        let played = play(start, 1, games);
        let rows = Vec::from_iter(played.iter().map(|game| Row::of_game(0, game)));
        let passes = rows.iter().map(|it| it.passes as usize).sum();
        let mut moves = [0; 6];
        for (position, step) in played.iter().flat_map(Game::replay) {
            let Step::Action(action) = step else { continue };
            if let Some(piece) = action.origin().and_then(|it| position.piece_at(it)) {
                moves[piece.role as usize] += 1;
            }
        }
        let mut lengths = Vec::from_iter(rows.iter().map(|it| it.actions as usize));
        lengths.sort_unstable();
        let percent =
            |part: usize, of: &[usize]| 100.0 * part as f64 / of.iter().sum::<usize>() as f64;
        let shares = Role::ALL.map(|role| format!("{:.0}", percent(moves[role as usize], &moves)));
        println!(
            "| {text} | {} | {} | {:.0}% | {:.0}% | {:.0}% | {:.0}% | {} |",
            lengths[lengths.len() / 2],
            lengths[lengths.len() * 9 / 10],
            percent(passes, &lengths),
            score(&played, |game| game.start().turn()),
            score(&played, |_| Color::White),
            score(&play(start, 4, games), |_| Color::White),
            Vec::from_iter(shares.into_iter().rev()).join(" "),
        );
    }
}

/// Plays White at level `white` against Black at level 1. Each side moves first in half of the games.
fn play(start: Position, white: u8, games: u64) -> Vec<Game> {
    let [white, black] = [white, 1].map(|it| Level::new(it).unwrap());
    let game = |number| {
        let mut setup = Setup::from(start);
        setup.turn = Color::ALL[number as usize % 2];
        Simulation::new(white, black, 1).start(setup.validate().unwrap()).game(number)
    };
    (0..games).map(game).collect()
}

fn score(games: &[Game], side: impl Fn(&Game) -> Color) -> f64 {
    let points = games.iter().map(|it| it.outcome().map_or(0.5, |end| end.score(side(it))));
    100.0 * points.sum::<f64>() / games.len() as f64
}
