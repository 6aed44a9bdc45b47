//! Iterative deepening: spends a budget on one decision.

use core::cmp::Reverse;

use super::network::{Score, WIN};
use super::search::{EVERYTHING, Search, Stopped};
use super::style::Style;
use crate::rules::{Action, Position};

/// Even one piece against one outgrows any budget long before this many throws.
const MAX_DEPTH: u8 = 16;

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

/// The network's view without look-ahead, which no budget or caller can cut short.
pub(super) fn first_glance(
    style: Style<'_>,
    position: &Position,
    actions: impl IntoIterator<Item = Action>,
) -> Ranking {
    let unlimited = Style { nodes: u64::MAX, ..style };
    rank_at(&mut Search::new(unlimited, &mut || false), position, actions, 0).unwrap_or_default()
}

/// Deepens a ranking as far as the search allows, and returns the depth of its first entry. Only
/// that entry's score is sure to be exact at that depth.
pub(super) fn find_best(search: &mut Search<'_>, position: &Position, ranking: &mut Ranking) -> u8 {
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
        // A margin that drops nobody needs only the best score to be exact.
        let slack = if margin < WIN { margin } else { 0 };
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

/// Scores every action of a ranking at one depth: that of its best or, if stopped, a lesser one.
pub(super) fn score_all(
    search: &mut Search<'_>,
    position: &Position,
    ranking: &Ranking,
    best_depth: u8,
) -> Ranking {
    let actions = || ranking.iter().map(|entry| entry.0);
    let mut scored = first_glance(search.style, position, actions());
    for depth in 1..=best_depth {
        let Ok(deeper) = rank_at(search, position, actions(), depth) else { return scored };
        scored = deeper;
    }
    // An action that was dropped too soon can turn out a little better. It ties with the choice.
    let chosen = scored.iter().position(|entry| entry.0 == ranking[0].0).unwrap_or(0);
    let score = scored[chosen].1;
    scored[..chosen].iter_mut().for_each(|entry| entry.1 = score);
    scored[..=chosen].rotate_right(1);
    scored
}

/// The score of any position, as deep as the search allows.
pub(super) fn deepest_score(search: &mut Search<'_>, position: &Position) -> Score {
    let glance = Search::new(Style::thorough(), &mut || false)
        .score(position, 0, EVERYTHING)
        .unwrap_or_default();
    let deeper = (1..=MAX_DEPTH).map_while(|depth| search.score(position, depth, EVERYTHING).ok());
    deeper.last().unwrap_or(glance)
}
