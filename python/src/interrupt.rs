//! Long calls: without the GIL, and stopped by Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use xadrez_sorte::{MustStop, Threads};

use crate::arguments::{Object, thread_count};

/// Taking the GIL may wait 5 ms for another thread, so it is taken seldom.
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Lets work that runs without the GIL check Python's signals, at most once every `LOOK_EVERY`.
pub(crate) struct Watch {
    last_look: Instant,
    error: Option<PyErr>,
}

impl Watch {
    /// Whether a signal handler has raised.
    pub(crate) fn must_stop(&mut self) -> bool {
        self.must_stop_after(|_| Ok(()))
    }

    /// Whether a signal handler or `report` has raised. `report` is called only when signals are checked.
    pub(crate) fn must_stop_after(
        &mut self,
        report: impl FnOnce(Python<'_>) -> PyResult<()>,
    ) -> bool {
        if self.error.is_none() && self.last_look.elapsed() >= LOOK_EVERY {
            let look = Python::try_attach(|py| py.check_signals().and_then(|()| report(py)));
            self.error = look.and_then(Result::err);
            self.last_look = Instant::now();
        }
        self.error.is_some()
    }
}

/// Runs `work` without the GIL. If the watch caught an exception, raises it and drops the result.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut Watch) -> T + Send,
) -> PyResult<T> {
    let mut watch = Watch { last_look: Instant::now(), error: None };
    let result = py.detach(|| work(&mut watch));
    watch.error.map_or(Ok(result), Err)
}

/// Does `work` on each item and its index: on all cores or on `threads`, which take `share` items at
/// a time. Unless it raises, all are done.
pub(crate) fn on_all_cores<T: Send>(
    py: Python<'_>,
    threads: Option<Object>,
    share: usize,
    items: &mut [T],
    work: impl Fn(usize, &mut T, MustStop<'_>) + Sync,
) -> PyResult<()> {
    let threads = Threads { most: thread_count(threads)?, share };
    interruptible(py, |watch| _ = threads.for_each(items, &work, &mut |_| watch.must_stop()))
}
