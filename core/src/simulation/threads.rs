//! Shares games between threads.
//!
//! The threads are scoped rather than pooled: a pool does not survive a `fork`, and would outlive
//! a library that is unloaded. The caller's thread is one of them, so the work gets done where no
//! other can be started, as in a browser.

use core::cell::{Cell, RefCell};
use core::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Simulation;
use crate::engine::{EngineError, HAS_CLOCK};
use crate::game::GameError;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;

/// Whether the work is no longer wanted.
pub type MustStop<'a> = &'a dyn Fn() -> bool;

/// What a player returns to leave a game once the work is no longer wanted. No caller sees it.
pub(super) const STOPPED: GameError = GameError::GameOver;

/// An empty list with room for this many games. Reserving the room first makes a lack of memory an
/// error, where growing the list would abort.
pub(super) fn room_for<T>(games: u64) -> Result<Vec<T>, EngineError> {
    if games > Simulation::MAX_GAMES {
        return Err(EngineError::TooManyGames);
    }
    let mut list = Vec::new();
    list.try_reserve_exact(games as usize).map_err(|_| EngineError::OutOfMemory)?;
    Ok(list)
}

/// How work is shared out. The bindings use it too, but it is no part of the stable API.
#[derive(Clone, Copy, Debug)]
pub struct Threads {
    /// The most to use, or 0 for one on each core.
    pub most: usize,
    /// How many items a thread takes at a time. Fewer than this are not worth starting one for.
    pub share: usize,
}

impl Threads {
    /// Does `work` on each item, with its index, and returns false if `stop` cut that short.
    ///
    /// `stop` is called on this thread with the number of items done: about 20 times a second, or
    /// at every chance where there is no clock.
    pub fn for_each<T: Send>(
        self,
        items: &mut [T],
        work: &(dyn Fn(usize, &mut T, MustStop<'_>) + Sync),
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> bool {
        let helpers = self.count(items.len()) - 1;
        let shares = Mutex::new(items.chunks_mut(self.share).enumerate());
        let next = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let stopped = AtomicBool::new(false);
        let take_shares = |finished: mpsc::Sender<usize>, must_stop: MustStop<'_>| {
            while let Some((number, share)) = next() {
                for (index, item) in (number * self.share..).zip(share.iter_mut()) {
                    work(index, item, must_stop);
                }
                // Sending fails only if the caller's `stop` has panicked, which drops the receiver.
                if finished.send(share.len()).is_err() || must_stop() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            let (finished, counts) = mpsc::channel();
            let spawn = |_: &usize| {
                let finished = finished.clone();
                let help = || take_shares(finished, &|| stopped.load(Relaxed));
                thread::Builder::new().spawn_scoped(scope, help).is_ok()
            };
            let helpers = (0..helpers).take_while(spawn).count();
            let (done, stop) = (Cell::new(0), RefCell::new(stop));
            let asked = Cell::new(HAS_CLOCK.then(Instant::now));
            let ask = || {
                if !stopped.load(Relaxed)
                    && asked.get().is_none_or(|it| it.elapsed() >= REPORT_EVERY)
                {
                    done.set(done.get() + counts.try_iter().sum::<usize>());
                    stopped.store(stop.borrow_mut()(done.get() as u64), Relaxed);
                    asked.set(HAS_CLOCK.then(Instant::now));
                }
                stopped.load(Relaxed)
            };
            take_shares(finished, &ask);
            while helpers > 0
                && let count = counts.recv_timeout(REPORT_EVERY)
                && count != Err(RecvTimeoutError::Disconnected)
            {
                done.set(done.get() + count.unwrap_or(0));
                ask();
            }
        });
        !stopped.into_inner()
    }

    /// The result of `work` for each number, or `None` if `stop` cut the work short. `blank` stands
    /// in for results that are not ready yet.
    pub(super) fn map<T: Clone + Send>(
        self,
        numbers: Range<u64>,
        blank: T,
        work: &(dyn Fn(u64, MustStop<'_>) -> T + Sync),
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Option<Vec<T>>, EngineError> {
        let mut list = room_for(numbers.end.saturating_sub(numbers.start))?;
        // The list grows in parts, because filling a hundred million blanks at once would keep
        // `stop` waiting for seconds.
        const AT_ONCE: usize = 1 << 22;
        for first in numbers.clone().step_by(AT_ONCE) {
            let done = list.len();
            list.resize(done + (numbers.end - first).min(AT_ONCE as u64) as usize, blank.clone());
            let fill = |index: usize, item: &mut T, must_stop: MustStop<'_>| {
                *item = work(first + index as u64, must_stop);
            };
            if !self.for_each(&mut list[done..], &fill, &mut |more| stop(done as u64 + more)) {
                return Ok(None);
            }
        }
        Ok(Some(list))
    }

    fn count(self, items: usize) -> usize {
        match (items.div_ceil(self.share).min(MAX_THREADS), self.most) {
            (..=1, _) => 1,
            (shares, 0) => shares.min(thread::available_parallelism().map_or(1, usize::from)),
            (shares, most) => shares.min(most),
        }
    }
}
