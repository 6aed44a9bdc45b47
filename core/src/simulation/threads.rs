//! Shares games between threads.
//!
//! The threads are scoped rather than pooled: a pool does not survive a `fork`, and would outlive
//! a library that is unloaded.

use core::ops::Range;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Row;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// More threads than this only cost memory.
const MAX_THREADS: u64 = 1024;

/// Plays the game with a number. It may cut the game short once the second argument is true.
type Play<'a> = dyn Fn(u64, &dyn Fn() -> bool) -> Row + Sync + 'a;

/// Adds to `rows`, which is empty and has room for all the games.
pub(super) fn play_in_parallel(
    rows: Vec<Row>,
    games: Range<u64>,
    threads: usize,
    batch: u64,
    play: &Play<'_>,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Option<Vec<Row>> {
    let total = games.end.saturating_sub(games.start);
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = (if threads == 0 { cores() } else { threads } as u64).min(MAX_THREADS);
    let (next, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
    let is_stopped = || stopped.load(Relaxed);
    let play_batch = |start: u64| -> Vec<Row> {
        let offsets = start..total.min(start + batch);
        offsets.map(|offset| play(games.start + offset, &is_stopped)).collect()
    };
    let work = |done: mpsc::Sender<(u64, Vec<Row>)>| {
        while let start = next.fetch_add(batch, Relaxed)
            && start < total
            && !is_stopped()
        {
            if done.send((start, play_batch(start))).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let (done, batches) = mpsc::channel();
        let spawn = |_| {
            let done = done.clone();
            thread::Builder::new().spawn_scoped(scope, || work(done)).ok()
        };
        if (0..threads.min(total.div_ceil(batch))).filter_map(spawn).count() == 0 {
            return play_here(rows, total, &play_batch, stop);
        }
        drop(done);
        let rows = collect(rows, batches, stop);
        stopped.store(true, Relaxed);
        rows
    })
}

/// Where no thread can be started, as in a browser, there may be no clock either. So this one does
/// the work, and asks `stop` between batches.
fn play_here(
    mut rows: Vec<Row>,
    total: u64,
    play_batch: &dyn Fn(u64) -> Vec<Row>,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Option<Vec<Row>> {
    while let done = rows.len() as u64
        && done < total
    {
        if done > 0 && stop(done) {
            return None;
        }
        rows.extend(play_batch(done));
    }
    Some(rows)
}

/// Joins batches in order as they arrive, until their senders are gone or `stop` says so.
fn collect(
    mut rows: Vec<Row>,
    batches: mpsc::Receiver<(u64, Vec<Row>)>,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Option<Vec<Row>> {
    let (mut early, mut done) = (BTreeMap::new(), 0);
    let mut reported = Instant::now();
    loop {
        match batches.recv_timeout(REPORT_EVERY.saturating_sub(reported.elapsed())) {
            Ok((start, batch)) => {
                done += batch.len() as u64;
                early.insert(start, batch);
                while let Some(batch) = early.remove(&(rows.len() as u64)) {
                    rows.extend(batch);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Some(rows),
        }
        if reported.elapsed() >= REPORT_EVERY {
            if stop(done) {
                return None;
            }
            reported = Instant::now();
        }
    }
}
