//! Turn numbers as evidence that no row is missing, repeated or swapped.

use std::collections::HashMap;

/// A turn's number, and how many turns and steps had been played when it came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark<'a> {
    pub(super) number: u32,
    pub(super) text: &'a str,
    pub(super) turns: u32,
    pub(super) steps: u32,
}

/// The last number, and how many turns had been played when it first came.
#[derive(Clone, Copy)]
struct Count {
    number: u32,
    since: u32,
    /// Whether a number stands for a turn of each side.
    by_pairs: bool,
    /// Whether each of those two turns has the number, as in `1 1 2 2`.
    repeats: bool,
    black_starts: bool,
}

impl Count {
    fn due(self, turns: u32) -> u32 {
        self.number.saturating_add((turns - self.since) >> u8::from(self.by_pairs))
    }

    /// The count after this number, or `None` if the number is out of step. If each turn has a
    /// number, the next number is in step whatever was played since. If the numbers count pairs,
    /// both turns must have been played, except that Black's may stand alone at the start.
    fn after(self, number: u32, turns: u32) -> Option<Count> {
        let is_whole = !self.by_pairs || (self.black_starts && turns == 1);
        let is_next = is_whole && number.checked_sub(1) == Some(self.number);
        let since = if number == self.number { self.since } else { turns };
        let is_due = number == self.due(turns) && (self.repeats || since == turns);
        (is_next || is_due).then_some(Count { number, since, ..self })
    }
}

/// The first number that is out of step, by its index, and the one that is due there.
///
/// `1 2 9 4` is forgiven, because the 4 is back in step. `2 3`, `1 2 4 5`, `1 2 2 3`, `1 2 9` and
/// `1 5 3 4 2 6` are errors. The first number is 0 or 1, or with a `FEN` tag any number but 2.
pub(super) fn first_slip(
    marks: &[Mark<'_>],
    has_fen: bool,
    black_starts: bool,
) -> Option<(usize, u32)> {
    let first = marks.first()?;
    let is_start = first.number < 2 || (has_fen && first.number > 2);
    let (number, since) = if is_start { (first.number, first.turns) } else { (1, 0) };
    let repeats =
        4 * marks.windows(2).filter(|it| it[0].number == it[1].number).count() > marks.len();
    let mut count = Count { number, since, by_pairs: counts_pairs(marks), repeats, black_starts };
    // The slips that were forgiven, by the number that was written.
    let mut forgiven = HashMap::new();
    for (at, mark) in marks.iter().enumerate() {
        let due = count.due(mark.turns);
        if let Some(next) =
            count.after(mark.number, mark.turns).filter(|_| at > 0 || mark.number == due)
        {
            count = next;
            continue;
        }
        let next = marks.get(at + 1);
        let is_back_in_step = |meant: &Count| {
            next.is_some_and(|it| {
                meant.after(it.number, it.turns).is_some() && (at > 0 || mark.number > 2)
            })
        };
        let meant = [due, count.number.saturating_add(1)].map(|it| count.after(it, mark.turns));
        match meant.into_iter().flatten().take(at + 1).find(is_back_in_step) {
            Some(meant) if !forgiven.contains_key(&meant.number) => count = meant,
            swapped => return Some(swapped.map_or((at, due), |it| forgiven[&it.number])),
        }
        forgiven.insert(mark.number, (at, due));
    }
    None
}

/// Whether the numbers mostly go up by one for every two turns. In `1 3 5` they count each turn.
fn counts_pairs(marks: &[Mark<'_>]) -> bool {
    let (mut pairs, mut singles, mut last) = (0, 0, marks[0]);
    for &mark in marks {
        match (mark.number.wrapping_sub(last.number), mark.turns - last.turns) {
            (0, _) => continue,
            (1, 2) => pairs += 2,
            (1, 1) => singles += 2,
            // `1 3` with two turns between them may also be a missing pair, so it counts half.
            (up, turns) => singles += usize::from(up == turns),
        }
        last = mark;
    }
    pairs > 0 && pairs >= singles
}
