//! How often a hint's reason would do as well for a clearly worse action.

use std::collections::BTreeMap;

use xadrez_sorte::engine::training::Style;
use xadrez_sorte::{Action, Fact, Game, Language, Level, Position, Session, Simulation, View};

/// Three meanings of "clearly worse": at least this many points behind the hint, in a search two
/// throws deep. A review uses 0.03 for its lessons.
const MARGINS: [f64; 3] = [0.03, 0.02, 0.01];

pub(crate) fn report(count: usize, seed: u64, print: Option<Language>) {
    let (mut has_worse, mut unhelpful, mut told) = ([0; 3], [0; 3], BTreeMap::new());
    let mut false_equals = 0;
    for position in choices(seed).take(count) {
        let View { hint, hint_facts, advice, .. } = hinted(position, print.unwrap_or_default());
        let own = score(&position, hint.unwrap());
        let behind =
            position.legal_actions().into_iter().map(|it| (it, own - score(&position, it)));
        let behind: Vec<_> = behind.collect();
        for (at, margin) in MARGINS.into_iter().enumerate() {
            let mut worse = behind.iter().filter(|it| it.1 >= margin).peekable();
            has_worse[at] += usize::from(worse.peek().is_some());
            let fitting = worse.find(|it| also_fits(&hint_facts, &position, it.0));
            unhelpful[at] += usize::from(fitting.is_some());
            if at == 1 && print.is_some() {
                let fitting = fitting.map(|it| format!("  It also fits {}.", it.0));
                println!("{position}\n  {advice}{}", fitting.unwrap_or_default());
            }
        }
        let has_equal = behind.iter().filter(|it| it.1 < MARGINS[0]).count() > 1;
        false_equals +=
            usize::from(!has_equal && hint_facts.iter().any(|it| it.code() == "some-as-good"));
        let mut codes: Vec<_> = hint_facts.iter().map(Fact::code).collect();
        codes.dedup();
        codes.into_iter().for_each(|code| *told.entry(code).or_insert(0) += 1);
    }
    for (at, margin) in MARGINS.into_iter().enumerate() {
        let (worse, fits) = (has_worse[at], unhelpful[at]);
        println!(
            "of {count} hints, {worse} have an action {margin} worse, and {fits} a reason that fits one"
        );
    }
    println!("{false_equals} speak of another good action, where all are {} worse", MARGINS[0]);
    println!("facts told: {told:?}");
}

/// Every seventh real choice in games between levels 1 to 3, which play about as children do.
fn choices(seed: u64) -> impl Iterator<Item = Position> {
    let game = move |number: u64| {
        let [white, black] =
            [number % 3, number / 3 % 3].map(|it| Level::new(1 + it as u8).unwrap());
        let game = Simulation::new(white, black, seed).max_actions(200).unwrap().game(number);
        Vec::from_iter(game.replay().map(|it| it.0).filter(|it| it.legal_actions().len() > 1))
    };
    (0..).flat_map(game).step_by(7)
}

fn hinted(position: Position, language: Language) -> View {
    let mut session = Session::new(None, None, position.rules(), 0);
    session.set_game(Game::from_position(position));
    session.hint().unwrap();
    session.view(language)
}

fn score(position: &Position, action: Action) -> f64 {
    let after = position.after(action).unwrap();
    let score = Style::unlimited().ahead(2).evaluate(&after);
    if after.turn() == position.turn() { score } else { 1.0 - score }
}

/// Whether every fact that the hint gives in favour of its action is also true of `rival`, ignoring the
/// squares. A hint with no reason fits any rival, and so does a hint that calls all actions as good.
fn also_fits(told: &[Fact], position: &Position, rival: Action) -> bool {
    let explanation = position.explain(rival).unwrap();
    let (facts, after) = (explanation.facts(), position.after(rival).unwrap());
    let has = |fact: &Fact, is_as_good: &dyn Fn(Option<u8>) -> bool| {
        let is_like = |it: &&Fact| it.code() == fact.code() && it.piece() == fact.piece();
        facts.iter().filter(is_like).any(|it| is_as_good(it.throws()))
    };
    let fits = |fact: &Fact| match fact.code() {
        "leaves" | "lets-run" | "some-as-good" => true,
        "forks" | "guards" | "safe" => facts.iter().any(|it| it.code() == fact.code()),
        "saves" | "stops" => has(fact, &|left| fact.throws() > Some(0) || left == Some(0)),
        "safer" => {
            let own = after.pieces().filter(|it| it.1.color == position.turn());
            let mut sums =
                Vec::from_iter(own.flat_map(|it| after.reach_sums(!position.turn(), it.0)));
            sums.sort_by_key(|it| it.get());
            sums.dedup();
            Some(sums.iter().map(|it| it.throws()).sum()) <= fact.throws()
        }
        _ => has(fact, &|throws| throws >= fact.throws()),
    };
    told.iter().any(|it| it.code() == "all-as-good") || told.iter().all(fits)
}
