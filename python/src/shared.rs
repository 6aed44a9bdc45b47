//! The state of a mutable class, which threads may share.

use std::sync::{Mutex, PoisonError};

/// A lock used in place of PyO3's borrows, which last for a whole method and so fail in another thread
/// that runs meanwhile. The lock is held only while no Python code runs, so no thread waits long.
pub(crate) struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Shared<T> {
        Shared(Mutex::new(value))
    }

    /// `work` must not make, raise or drop a Python object. `Send` keeps `Python` and `Bound` out.
    #[inline]
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Replaces the value. The old value is dropped after unlocking, because that may run Python code.
    pub(crate) fn set(&self, value: T)
    where
        T: Send,
    {
        drop(self.with(|old| std::mem::replace(old, value)));
    }

    /// For the garbage collector, which must not wait: if the value is locked, nothing is visited.
    pub(crate) fn visit<E>(&self, visit: impl FnOnce(&T) -> Result<(), E>) -> Result<(), E> {
        self.0.try_lock().map_or(Ok(()), |value| visit(&value))
    }
}
