//! Times each feature in Rust, for `features.py`: `features RECORD SEED GAMES`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use xadrez_sorte::Color::White;
use xadrez_sorte::Language::English;
use xadrez_sorte::{
    Engine, Game, GameReader, HouseRules, Level, Localize, Picture, Position, Puzzles, Review,
    Session, Simulation, Square, Summary, TextStyle,
};

/// Prints the least time, in nanoseconds for each of `items`, that `work` took in any round.
fn time<T>(name: &str, items: usize, mut work: impl FnMut() -> T) {
    let (mut calls, mut best, start) = (1, f64::INFINITY, ProcessTime::now());
    for _ in (0..).take_while(|&it| it < 2 || start.elapsed() < Duration::from_millis(60)) {
        let round = ProcessTime::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        best = best.min(round.elapsed().as_secs_f64() / f64::from(calls));
        calls *= if round.elapsed() < Duration::from_millis(3) { 2 } else { 1 };
    }
    println!("{name}\t{}", 1e9 * best / items as f64);
}

fn each<I, T>(name: &str, inputs: &[I], mut work: impl FnMut(&I) -> T) {
    time(name, inputs.len(), || inputs.iter().for_each(|it| drop(black_box(work(black_box(it))))));
}

fn engine(level: u8) -> Engine {
    Engine::new(Level::new(level).unwrap(), 1)
}

fn positions(game: &Game) {
    let steps = || game.replay().take(128);
    let thrown = Vec::from_iter(steps().filter_map(|(at, step)| Some((at, step.roll()?.sum()))));
    let played = Vec::from_iter(steps().filter_map(|(at, step)| Some((at, step.action()?))));
    let texts = Vec::from_iter(played.iter().map(|it| it.0.to_string()));
    let spelt = Vec::from_iter(played.iter().map(|it| (it.0, it.0.spell(it.1).to_string())));
    each("read position text", &texts, |it| it.parse::<Position>().unwrap());
    each("write position text", &played, |it| it.0.to_string());
    each("after a throw", &thrown, |it| it.0.after_roll(it.1).unwrap());
    each("legal actions", &played, |it| Vec::from_iter(it.0.legal_actions()));
    each("after an action", &played, |it| it.0.after(it.1).unwrap());
    each("read an action", &spelt, |it| it.0.parse_action(&it.1).unwrap());
    each("spell an action", &played, |it| it.0.spell(it.1).to_string());
    each("list the pieces", &played, |it| Vec::from_iter(it.0.pieces()));
    each("reach", &thrown, |it| it.0.reach(White, Square::E4));
    each("reach map", &thrown, |it| it.0.reach_map(White));
    each("risk", &played, |it| it.0.risk(it.1).unwrap());
    each("chance of a lost turn", &thrown, |it| it.0.lost_turn_throws());
    each("perft 2", &thrown, |it| it.0.perft(2));
    let mut planes = Box::new(game.start().observation());
    each("observation", &played, |it| it.0.write_observation(black_box(&mut planes)));
    each("compact observation", &played, |it| it.0.compact_observation());
    each("describe a position", &played, |it| it.0.describe(English).to_string());
    each("SVG", &played, |it| Picture::new(&it.0).svg());
    each("text board", &played, |it| Picture::new(&it.0).text(TextStyle::Unicode));
    each("explain", &played, |it| it.0.explain(it.1).unwrap().describe(English).to_string());
    let [one, mut two, mut four] = [1, 2, 4].map(engine);
    each("evaluate, level 1", &thrown, |it| one.evaluate(&it.0));
    each("rank, level 1", &played, |it| one.rank(&it.0).unwrap());
    each("choose, level 2", &played, |it| two.choose(&it.0).unwrap());
    each("choose, level 4", &played, |it| four.choose(&it.0).unwrap());
}

fn games(game: &Game) {
    let (steps, record, json) = (game.history(), game.to_record(), game.to_json());
    let indices = Vec::from_iter(0..steps.len());
    time("new game", 1, || Game::new(black_box(7)));
    time("play, a step", steps.len(), || {
        let mut again = Game::from_position(*game.start());
        steps.iter().for_each(|&step| again.apply(step).unwrap());
        again
    });
    time("history, a step", steps.len(), || game.replay().map(black_box).count());
    each("earlier position", &indices, |&it| game.position_at(it));
    each("events", &indices, |&it| game.events(it));
    time("move list, a turn", game.turns().count(), || {
        Vec::from_iter(game.turns().map(|it| game.spell_steps(it.steps, English)))
    });
    time("copy a game", 1, || game.clone());
    time("write a record", 1, || game.to_record());
    time("read a record", 1, || Game::from_record(&record).unwrap());
    time("write JSON", 1, || game.to_json());
    time("read JSON", 1, || Game::from_json(&json).unwrap());
    time("pickle or JSON, there and back", 1, || Game::from_json(game.to_json()).unwrap());
    let file = record.repeat(10);
    time("read a file, a game", 10, || GameReader::new(file.as_bytes()).flatten().count());
}

fn sessions(game: &Game) {
    let new = || Session::new(None, None, HouseRules::NONE, 7);
    let mut all = Vec::from_iter(game.replay().take(128).enumerate().map(|(steps, _)| {
        let (mut session, mut part) = (new(), Game::from_position(*game.start()));
        game.history()[..steps].iter().for_each(|&step| part.apply(step).unwrap());
        session.set_game(part);
        session
    }));
    time("new session", 1, new);
    time("flip and view", all.len(), || {
        all.iter_mut().map(|it| (it.flip(), it.view(English))).map(black_box).count()
    });
    // A click picks up the piece that moved next, or puts it down again.
    let origins = game.history().iter().map(|it| it.action()?.origin());
    let mut moving =
        Vec::from_iter(all.iter_mut().zip(origins).take(20).filter_map(|it| Some((it.0, it.1?))));
    time("click", moving.len(), || moving.iter_mut().for_each(|it| it.0.touch(it.1)));
    time("hint", moving.len(), || moving.iter_mut().for_each(|it| it.0.hint().unwrap()));
    let mut session = new();
    session.set_game(game.clone());
    time("save a session", 1, || session.save(false).unwrap().to_record());
    time("review", 1, || Review::new(game));
    let review = Review::new(game);
    time("describe a review", 1, || review.for_player(White).describe(English).to_string());
    time("review's steps, a step", game.history().len(), || review.steps().to_vec());
    time("puzzle", 5, || Puzzles::new().from_seed(7).take(5).count());
}

fn in_bulk(seed: u64, games: u64) {
    let simulation = Simulation::new(Level::RANDOM, Level::RANDOM, seed).threads(1);
    let rows = simulation.run(0..games).unwrap();
    let replayed = || (0..games).map(|it| simulation.game(it));
    let gather = || {
        let mut all = Vec::new();
        replayed().for_each(|game| all.extend(game.replay().map(|it| it.0)));
        all
    };
    let many = gather();
    let (count, few) = (many.len(), &many[..many.len().min(20_000)]);
    time("simulate", 1, || simulation.run(0..games).unwrap());
    time("duel", 1, || simulation.duel(games.div_ceil(10)).unwrap());
    time("summary", 1, || Summary::new(&rows));
    time("table of steps, a row", count, || {
        Vec::from_iter(gather().iter().map(Position::to_string))
    });
    time("many: gather, a position", count, gather);
    time("many: observations", few.len(), || Vec::from_iter(few.iter().map(Position::observation)));
    let compact = || Vec::from_iter(many.iter().map(Position::compact_observation));
    time("many: compact observations", count, compact);
    let (bytes, engine) = (compact(), engine(1));
    time("many: from observations", count, || {
        Vec::from_iter(bytes.iter().map(|it| Position::from_compact_observation(it).unwrap()))
    });
    time("many: evaluate", few.len(), || Vec::from_iter(few.iter().map(|it| engine.evaluate(it))));
    time("many: successors", few.len(), || {
        let mut columns = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (parent, position) in few.iter().enumerate() {
            position.successors().for_each(|it| columns.extend([(parent, it.0, it.1, it.2)]));
        }
        columns
    });
}

fn main() {
    let [_, path, seed, count] = &Vec::from_iter(std::env::args())[..] else {
        return eprintln!("Usage: features RECORD SEED GAMES");
    };
    let game = Game::from_record(std::fs::read(path).unwrap()).unwrap();
    positions(&game);
    games(&game);
    sessions(&game);
    in_bulk(seed.parse().unwrap(), count.parse().unwrap());
}
