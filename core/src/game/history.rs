use crate::rules::{Position, Step};

/// Any earlier position is fewer than this many steps from a stored one.
const CHECKPOINT_EVERY: usize = 64;

/// Legal steps from a start, in about five bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    steps: Vec<Step>,
    /// The position before step 0, before step 64, and so on.
    checkpoints: Vec<Position>,
    current: Position,
    rolls: u64,
}

impl History {
    pub(super) fn new(start: Position) -> History {
        History { steps: Vec::new(), checkpoints: vec![start], current: start, rolls: 0 }
    }

    pub(super) fn start(&self) -> &Position {
        &self.checkpoints[0]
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
        self.current = after;
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(after);
        }
    }

    pub(super) fn position_at(&self, index: usize) -> Option<Position> {
        let since = self.steps.get(index - index % CHECKPOINT_EVERY..index)?;
        let checkpoint = self.checkpoints[index / CHECKPOINT_EVERY];
        Some(since.iter().fold(checkpoint, |position, &step| position.stepped(step)))
    }

    /// Keeps the first `len` steps.
    pub(super) fn truncate(&mut self, len: usize) {
        let Some(position) = self.position_at(len) else { return };
        let dropped = self.steps.drain(len..).filter(|step| matches!(step, Step::Roll(_)));
        self.rolls -= dropped.count() as u64;
        self.checkpoints.truncate(len / CHECKPOINT_EVERY + 1);
        self.current = position;
    }
}
