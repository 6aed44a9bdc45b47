use crate::rules::{Position, Step};

/// Any earlier position is fewer than this many steps from a stored one.
const CHECKPOINT_EVERY: usize = 64;

/// Legal steps from a start, in about five bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    steps: Vec<Step>,
    /// The position before step 0, before step 64, and so on, with the number of its turn.
    checkpoints: Vec<(Position, usize)>,
    current: Position,
    turn: usize,
    rolls: u64,
}

impl History {
    pub(super) fn new(start: Position) -> History {
        History {
            steps: Vec::new(),
            checkpoints: vec![(start, 1)],
            current: start,
            turn: 1,
            rolls: 0,
        }
    }

    pub(super) fn start(&self) -> &Position {
        &self.checkpoints[0].0
    }

    #[inline]
    pub(super) fn current(&self) -> &Position {
        &self.current
    }

    #[inline]
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many of the steps are throws.
    #[inline]
    pub(super) fn rolls(&self) -> u64 {
        self.rolls
    }

    #[inline]
    pub(super) fn push(&mut self, step: Step, after: Position) {
        self.steps.push(step);
        self.rolls += u64::from(matches!(step, Step::Roll(_)));
        self.turn += usize::from(after.turn() != self.current.turn());
        self.current = after;
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push((after, self.turn));
        }
    }

    /// The position after the first `index` steps, and the number of its turn.
    pub(super) fn at(&self, index: usize) -> Option<(Position, usize)> {
        let since = self.steps.get(index - index % CHECKPOINT_EVERY..index)?;
        let checkpoint = self.checkpoints[index / CHECKPOINT_EVERY];
        Some(since.iter().fold(checkpoint, |(position, turn), &step| {
            let after = position.stepped(step);
            (after, turn + usize::from(after.turn() != position.turn()))
        }))
    }

    /// Keeps the first `len` steps.
    pub(super) fn truncate(&mut self, len: usize) {
        let Some(earlier) = self.at(len) else { return };
        let dropped = self.steps.drain(len..).filter(|step| matches!(step, Step::Roll(_)));
        self.rolls -= dropped.count() as u64;
        self.checkpoints.truncate(len / CHECKPOINT_EVERY + 1);
        (self.current, self.turn) = earlier;
    }
}
