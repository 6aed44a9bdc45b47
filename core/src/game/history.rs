use crate::rules::{Action, Position, Step};

/// Any earlier moment is fewer than this many steps from a stored one.
const CHECKPOINT_EVERY: usize = 64;

/// Legal steps from a start, in about five bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    steps: Vec<Step>,
    /// The game before step 0, before step 64, and so on.
    checkpoints: Vec<Standing>,
    current: Standing,
    rolls: u64,
}

/// Where a game stands after some steps, with what would otherwise take a search through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) position: Position,
    /// The number, as in a record, of the turn that is under way.
    pub(crate) turn: usize,
    /// By colour, the index of the side's last move or placement.
    pub(crate) last_acted: [Option<u32>; 2],
}

impl Standing {
    #[inline]
    fn step(&mut self, index: usize, step: Step, after: Position) {
        let side = self.position.turn();
        if step.action().is_some_and(|it| it != Action::PASS) {
            self.last_acted[side as usize] = Some(index as u32);
        }
        self.turn += usize::from(after.turn() != side);
        self.position = after;
    }
}

impl History {
    pub(super) fn new(start: Position) -> History {
        let current = Standing { position: start, turn: 1, last_acted: [None; 2] };
        History { steps: Vec::new(), checkpoints: vec![current], current, rolls: 0 }
    }

    pub(super) fn start(&self) -> &Position {
        &self.checkpoints[0].position
    }

    #[inline]
    pub(super) fn current(&self) -> &Position {
        &self.current.position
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
        self.current.step(self.steps.len(), step, after);
        self.steps.push(step);
        self.rolls += u64::from(matches!(step, Step::Roll(_)));
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.current);
        }
    }

    /// The game after its first `steps` steps.
    pub(super) fn at(&self, steps: usize) -> Option<Standing> {
        if steps == self.steps.len() {
            return Some(self.current);
        }
        let first = steps - steps % CHECKPOINT_EVERY;
        let since = self.steps.get(first..steps)?;
        let mut standing = self.checkpoints[steps / CHECKPOINT_EVERY];
        for (index, &step) in (first..).zip(since) {
            standing.step(index, step, standing.position.stepped(step));
        }
        Some(standing)
    }

    /// Keeps the first `len` steps.
    pub(super) fn truncate(&mut self, len: usize) {
        let Some(earlier) = self.at(len) else { return };
        let dropped = self.steps.drain(len..).filter(|step| matches!(step, Step::Roll(_)));
        self.rolls -= dropped.count() as u64;
        self.checkpoints.truncate(len / CHECKPOINT_EVERY + 1);
        self.current = earlier;
    }
}
