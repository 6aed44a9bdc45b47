//! Iterative deepening: spends a budget on one decision.

use core::cmp::Reverse;

use super::network::{Score, WIN};
use super::search::{EVERYTHING, Search, Stopped};
use crate::rules::{Action, Position};

/// Even one piece against one outgrows any budget long before this many throws.
const MAX_DEPTH: u8 = 16;

/// An action this far behind after a throw of look-ahead is not searched deeper: 6 points in 100.
const FAR_BEHIND: Score = 2 * WIN / 100 * 6;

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
    position: &Position,
    actions: impl IntoIterator<Item = Action>,
) -> Ranking {
    rank_at(&mut Search::new(&mut || false), position, actions, 0).unwrap_or_default()
}

/// Deepens a ranking until the search stops, and returns the depth of its first entry. Only that
/// entry's score is exact at that depth.
pub(super) fn find_best(search: &mut Search<'_>, position: &Position, ranking: &mut Ranking) -> u8 {
    if ranking.len() < 2 || ranking[0].1 == WIN {
        return 0;
    }
    let Ok(deeper) = rank_at(search, position, ranking.iter().map(|entry| entry.0), 1) else {
        return 0;
    };
    *ranking = deeper;
    let contenders = ranking.iter().filter(|entry| entry.1 > ranking[0].1 - FAR_BEHIND).count();
    if contenders < 2 {
        return 1;
    }
    for depth in 2..=MAX_DEPTH {
        for index in 0..contenders {
            let floor = if index == 0 { EVERYTHING.0 } else { ranking[0].1 };
            match search.after(position, ranking[index].0, depth, (floor, EVERYTHING.1)) {
                Ok(score) if score > floor => {
                    ranking[index].1 = score;
                    ranking[..=index].rotate_right(1);
                }
                Ok(_) => {}
                Err(Stopped) => return depth - u8::from(index == 0),
            }
        }
    }
    MAX_DEPTH
}

/// Scores the other actions as deeply as the search allows, up to the depth of the best.
pub(super) fn score_the_rest(
    search: &mut Search<'_>,
    position: &Position,
    ranking: &mut Ranking,
    best_depth: u8,
) {
    let Some((&mut (_, best), rest)) = ranking.split_first_mut() else { return };
    for depth in 2..=best_depth {
        let Ok(deeper) = rank_at(search, position, rest.iter().map(|entry| entry.0), depth) else {
            break;
        };
        rest.copy_from_slice(&deeper);
    }
    // A deeper search has preferred the best, whatever a shallower one makes of the others.
    rest.iter_mut().for_each(|entry| entry.1 = entry.1.min(best));
    rest.sort_by_key(|entry| Reverse(entry.1));
}

/// The score of any position, as deep as the search allows.
pub(super) fn deepest_score(search: &mut Search<'_>, position: &Position) -> Score {
    let glance = Search::new(&mut || false).score(position, 0, EVERYTHING).unwrap_or_default();
    let deeper = (1..=MAX_DEPTH).map_while(|depth| search.score(position, depth, EVERYTHING).ok());
    deeper.last().unwrap_or(glance)
}
