//! How long hints are, and how often a hint's reason would do as well for a clearly worse action.

use std::collections::BTreeMap;

use xadrez_sorte::engine::training::Style;
use xadrez_sorte::{Action, Fact, Game, Language, Position, Session, View};
use xadrez_sorte_trainer::arena;

use crate::sample::{LANGUAGES, Sample, median};

/// A clearly worse action is at least this many points behind the hint, in a search two throws deep.
/// A review uses the same for its lessons.
const MARGIN: f64 = 0.03;

pub(crate) fn report(sample: &Sample) {
    let mut told = BTreeMap::new();
    println!(
        "| start | median words, en and pt | most | has a worse move | no reason | the reason fits it |"
    );
    for (name, start) in arena::starts() {
        let (mut words, [mut has_worse, mut lacks, mut fits]) = ([vec![], vec![]], [0; 3]);
        for position in choices(sample, start).take(sample.count()) {
            let views = LANGUAGES.map(|language| hinted(position, language));
            for (words, view) in words.iter_mut().zip(&views) {
                words.push(view.advice.split_whitespace().count() as f64);
            }
            let View { hint, hint_facts, .. } = &views[0];
            let is_warning = |it: &&Fact| ["leaves", "lets-run"].contains(&it.code());
            let reason = Vec::from_iter(hint_facts.iter().filter(|it| !is_warning(it)).copied());
            let ranking = Style::unlimited().ahead(2).rank(&position);
            let own = ranking.iter().find(|it| Some(it.0) == *hint).unwrap().1;
            let worse = Vec::from_iter(ranking.iter().filter(|it| own - it.1 >= MARGIN));
            let fitting = worse.iter().find(|it| also_fits(&reason, &position, it.0));
            has_worse += usize::from(!worse.is_empty());
            *(if reason.is_empty() { &mut lacks } else { &mut fits }) +=
                usize::from(fitting.is_some());
            *told.entry(reason.first().map_or("none", Fact::code)).or_insert(0) += 1;
            if let Some(language) = sample.print {
                let fitting = fitting.map(|it| format!("  It also fits {}.", it.0));
                let advice = hinted(position, language).advice;
                println!("{position}\n  {advice}{}", fitting.unwrap_or_default());
            }
        }
        let most = words.concat().into_iter().fold(0.0, f64::max);
        let [english, portuguese] = words.map(median);
        println!("| {name} | {english}, {portuguese} | {most} | {has_worse} | {lacks} | {fits} |");
    }
    println!("reasons: {told:?}");
}

/// Every seventh real choice in the sample's games.
fn choices(sample: &Sample, start: Position) -> impl Iterator<Item = Position> {
    let positions =
        move |number| Vec::from_iter(sample.game(start, number).replay().map(|it| it.0));
    (0..).flat_map(positions).filter(|it| it.legal_actions().len() > 1).step_by(7)
}

fn hinted(position: Position, language: Language) -> View {
    let mut session = Session::new(None, None, position.rules(), 0);
    session.set_game(Game::from_position(position));
    session.hint().unwrap();
    session.view(language)
}

/// Whether the reason is also true of `rival`, ignoring the squares. No reason at all fits any rival.
fn also_fits(reason: &[Fact], position: &Position, rival: Action) -> bool {
    let explanation = position.explain(rival).unwrap();
    let (facts, after) = (explanation.facts(), position.after(rival).unwrap());
    let has = |fact: &Fact, is_as_good: &dyn Fn(Option<u8>) -> bool| {
        let is_like = |it: &&Fact| it.code() == fact.code() && it.piece() == fact.piece();
        facts.iter().filter(is_like).any(|it| is_as_good(it.throws()))
    };
    reason.iter().all(|fact| match fact.code() {
        "all-as-good" => true,
        "forks" | "guards" | "safe" => facts.iter().any(|it| it.code() == fact.code()),
        "saves" | "stops" => has(fact, &|left| fact.throws() > Some(0) || left == Some(0)),
        "nears-far-rank" => has(fact, &|throws| throws >= fact.throws()),
        "safer" => {
            let own = after.pieces().filter(|it| it.1.color == position.turn());
            let mut sums =
                Vec::from_iter(own.flat_map(|it| after.reach_sums(!position.turn(), it.0)));
            sums.sort_by_key(|it| it.get());
            sums.dedup();
            Some(sums.iter().map(|it| it.throws()).sum()) <= fact.throws()
        }
        _ => has(fact, &|_| true),
    })
}
