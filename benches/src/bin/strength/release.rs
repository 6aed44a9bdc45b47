//! Today's engine against an earlier one. Each runs in a `probe` of its own.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use xadrez_sorte::{Level, Position, STARTS, Simulation};
use xadrez_sorte_trainer::arena::{Tally, starts};

use crate::{duel_from, level};

#[derive(clap::Args)]
pub(crate) struct Options {
    today: PathBuf,
    earlier: PathBuf,
    #[command(subcommand)]
    measure: Measure,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// How many times as fast today's engine is
    Speed,
    /// A level against the earlier one, from each start
    Duel {
        #[arg(value_parser = level)]
        level: Level,
        games: u64,
    },
}

struct Probe {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Probe {
    fn new(program: &Path) -> Probe {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Probe { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn ask(
        &mut self,
        work: &str,
        level: Level,
        seed: u64,
        text: impl Display,
    ) -> (String, Duration) {
        let (question, mut answer) = (format!("{work} {level} {seed} {text}\n"), String::new());
        self.child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        self.answers.read_line(&mut answer).unwrap();
        let (result, seconds) = answer.trim().split_once(' ').expect("the probe answers");
        (result.to_owned(), Duration::from_secs_f64(seconds.parse().unwrap()))
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.child.wait();
    }
}

pub(crate) fn report(Options { today, earlier, measure }: Options) {
    let probes = || [&today, &earlier].map(|it| Probe::new(it));
    let Measure::Duel { level, games } = measure else { return speed(probes()) };
    let mut short = Tally::default();
    for (name, start) in starts() {
        let tally = Tally::of(&duel_from(start, [level; 2]), games, |number| {
            let (mut probes, mut seed) = (probes(), number << 32);
            move |player: usize, position: &Position| {
                seed += 1;
                let (action, time) = probes[player].ask("choose", level, seed, position);
                (Some(action.parse().unwrap()), time)
            }
        });
        println!("{name}: {tally}");
        if STARTS.contains(&name) {
            short = short.join(tally);
        }
    }
    println!("the short starts together: {short}");
}

fn speed(mut probes: [Probe; 2]) {
    println!("| start | evaluate | rank | review | simulate at 1, 2, 3 | a batch at 1, 2, 3 |");
    let quick = [1, 2, 3].map(|it| Level::new(it).unwrap());
    for (name, start) in starts() {
        // The probes take turns, so that a busy spell does not slow only one of them.
        let mut ratio = |work: &str, level, texts: &[String]| {
            let [mut done, mut seconds] = [[0.0; 2]; 2];
            for ((seed, text), at) in (0..).zip(texts).flat_map(|it| [(it, 0), (it, 1)]) {
                let (result, time) = probes[at].ask(work, level, seed, text);
                done[at] += result
                    .parse::<u32>()
                    .ok()
                    .filter(|_| work != "evaluate")
                    .map_or(1.0, f64::from);
                seconds[at] += time.as_secs_f64();
            }
            format!("{:.2}", (done[0] / seconds[0]) / (done[1] / seconds[1]))
        };
        let simulation =
            Simulation::new(quick[1], quick[2], 1).start(start).max_actions(400).unwrap();
        let games = Vec::from_iter((0..20).map(|number| simulation.game(number)));
        let sample = |is_wanted: fn(&Position) -> bool| {
            let all = Vec::from_iter(
                games.iter().flat_map(|it| it.replay()).map(|it| it.0).filter(is_wanted),
            );
            Vec::from_iter(all.iter().step_by(all.len().div_ceil(150)).map(Position::to_string))
        };
        let cells = [
            ratio("evaluate", Level::MAX, &sample(Position::needs_roll)),
            ratio("rank", Level::MAX, &sample(|it| it.legal_actions().len() > 1)),
            ratio(
                "review",
                Level::MAX,
                &Vec::from_iter(games.iter().map(|it| it.to_json().replace('\n', ""))),
            ),
            quick.map(|level| ratio("simulate", level, &vec![start.to_string(); 30])).join(", "),
            quick.map(|level| ratio("batch", level, &vec![start.to_string(); 30])).join(", "),
        ];
        println!("| {name} | {} |", cells.join(" | "));
    }
}
