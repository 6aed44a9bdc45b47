//! Iterative deepening: spends a budget on one decision.

use core::cmp::Reverse;

use super::network::{Score, WIN, points};
use super::search::{EVERYTHING, Search, Stopped, luck};
use super::style::Style;
use crate::dice::Sum;
use crate::rules::{Action, Position};

/// Even one piece against one outgrows any budget long before this many throws.
pub(super) const MAX_DEPTH: u8 = 16;

/// Actions with their scores, best first.
pub(crate) type Ranking = Vec<(Action, Score)>;

/// The exact score of each action at one depth.
pub(crate) fn rank_at(
    search: &mut Search<'_>,
    position: &Position,
    actions: impl IntoIterator<Item = Action>,
    depth: u8,
) -> Result<Ranking, Stopped> {
    let score = |action| Ok((action, search.after(position, action, depth, EVERYTHING)?));
    let mut ranking = actions.into_iter().map(score).collect::<Result<Ranking, _>>()?;
    ranking.sort_by_key(|entry| Reverse(entry.1));
    Ok(ranking)
}

/// What a search chose, and at what depth.
pub(super) struct Choice {
    pub(super) action: Action,
    depth: u8,
}

/// Runs `work` on a new search with this style but no budget and no `stop`, so that it always
/// finishes.
fn unhurried<T: Default>(
    style: Style<'_>,
    work: impl FnOnce(&mut Search<'_>) -> Result<T, Stopped>,
) -> T {
    work(&mut Search::new(Style { nodes: u64::MAX, ..style }, &mut || false)).unwrap_or_default()
}

/// The best of these actions, as deep as the search allows.
pub(super) fn choose(
    search: &mut Search<'_>,
    position: &Position,
    actions: impl IntoIterator<Item = Action>,
) -> Option<Choice> {
    let mut ranking = unhurried(search.style, |it| rank_at(it, position, actions, 0));
    let depth = find_best(search, position, &mut ranking);
    ranking.first().map(|best| Choice { action: best.0, depth })
}

/// Searches a ranking's actions as deep as the budget allows, and puts the best first. Returns the
/// depth to which that action was searched. Only its score is sure to be exact at that depth.
fn find_best(search: &mut Search<'_>, position: &Position, ranking: &mut Ranking) -> u8 {
    if ranking.len() < 2 || ranking[0].1 == WIN {
        return 0;
    }
    let Ok(deeper) = rank_at(search, position, ranking.iter().map(|entry| entry.0), 1) else {
        return 0;
    };
    *ranking = deeper;
    let Style { nodes: budget, behind, growth, .. } = search.style;
    let [first_margin, margin] = behind.map(|thousandths| 2 * WIN / 1000 * thousandths);
    let (mut searched, mut cost) = (ranking.len(), search.nodes);
    for depth in 2..=MAX_DEPTH {
        let floor = ranking[0].1 - if depth == 2 { first_margin } else { margin };
        ranking[..searched].sort_by_key(|entry| entry.1 <= floor);
        let contenders = ranking[..searched].partition_point(|entry| entry.1 > floor);
        let (start, foreseen) = (search.nodes, growth * cost * contenders as u64 / searched as u64);
        if contenders < 2 || start + foreseen > budget {
            return depth - 1;
        }
        // Scores must be exact down to `margin` below the best, to tell which actions to drop at the next
        // depth. A margin of a whole point or more drops none, so then only the best score must be exact.
        let slack = if margin < 2 * WIN { margin } else { 0 };
        for index in 0..contenders {
            let best = if index == 0 { EVERYTHING.0 } else { ranking[0].1 };
            let floor = (best - slack).max(EVERYTHING.0);
            let Ok(score) = search.after(position, ranking[index].0, depth, (floor, EVERYTHING.1))
            else {
                return depth - u8::from(index == 0);
            };
            ranking[index].1 = score.max(floor);
            if score > best {
                ranking[..=index].rotate_right(1);
            }
        }
        (searched, cost) = (contenders, search.nodes - start);
    }
    MAX_DEPTH
}

/// Scores every action at the same depth: the greatest, up to `most`, that the search can finish.
/// Returns the ranking and that depth.
pub(super) fn rank_deepest(
    search: &mut Search<'_>,
    position: &Position,
    most: u8,
) -> (Ranking, u8) {
    let legal = position.legal_actions();
    let glance = unhurried(search.style, |it| rank_at(it, position, legal.iter(), 0));
    let deeper = (1..=most)
        .map_while(|depth| Some((rank_at(search, position, legal.iter(), depth).ok()?, depth)));
    deeper.last().unwrap_or((glance, 0))
}

/// Every action's score at the depth of the search's choice, with that choice first.
pub(super) fn rank_like_choice(search: &mut Search<'_>, position: &Position) -> Ranking {
    let legal = position.legal_actions();
    let Some(choice) = choose(search, position, legal.iter()).filter(|_| legal.len() > 1) else {
        return rank_deepest(search, position, MAX_DEPTH).0;
    };
    search.style.nodes = u64::MAX;
    let (mut ranking, depth) = rank_deepest(search, position, choice.depth);
    if depth == choice.depth
        && let Some(chosen) = ranking.iter().position(|it| it.0 == choice.action)
    {
        let score = ranking[chosen].1;
        ranking[..chosen].iter_mut().for_each(|entry| entry.1 = score);
        ranking[..=chosen].rotate_right(1);
    }
    ranking
}

/// The score of any position, as deep as the search allows.
pub(super) fn deepest_score(search: &mut Search<'_>, position: &Position) -> Score {
    let glance = unhurried(search.style, |it| it.score(position, 0, EVERYTHING));
    let deeper = (1..=MAX_DEPTH).map_while(|depth| search.score(position, depth, EVERYTHING).ok());
    deeper.last().unwrap_or(glance)
}

impl Style<'_> {
    /// The action that this search chooses. Unlike levels 1 to 4, it considers every legal action.
    pub fn choose(self, position: &Position) -> Option<Action> {
        let choice =
            choose(&mut Search::new(self, &mut || false), position, position.legal_actions());
        choice.map(|it| it.action)
    }

    /// What a throw is worth to the side that is about to make it, less the mean over all 36.
    pub fn luck(self, position: &Position, thrown: Sum) -> f64 {
        luck(&unhurried(self, |it| it.by_sum(position, 0)), thrown)
    }

    /// The expected score of the side to act, `depth` throws ahead.
    pub fn evaluate(self, position: &Position, depth: u8) -> f64 {
        points(unhurried(self, |it| it.score(position, depth, EVERYTHING)))
    }
}
