//! Stopping long work from another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use xadrez_sorte_export::export;

use crate::boundary::{free, given};
use crate::failure::{Failure, Result, failure};

/// A flag that stops the calls that were given it. An engine's call then returns its best answer so
/// far, and any other call returns XDS_ERROR_CANCELLED.
#[derive(Debug)]
pub struct XdsCancel(AtomicBool);

pub(crate) fn is_requested(cancel: Option<&XdsCancel>) -> bool {
    cancel.is_some_and(|cancel| cancel.0.load(Ordering::Relaxed))
}

pub(crate) fn cancelled() -> Failure {
    failure!(Cancelled, "cancelled", en: "It was cancelled.", pt: "Foi cancelado.")
}

/// A flag that is not yet raised.
#[export]
fn xds_cancel_new() -> Box<XdsCancel> {
    Box::new(XdsCancel(AtomicBool::new(false)))
}

/// Raises the flag, which cannot be lowered again. Any thread may call this, even while another
/// thread is in a call that was given the flag.
#[export]
fn xds_cancel_request(cancel: Option<&XdsCancel>) -> Result {
    given(cancel, "cancel").map(|cancel| cancel.0.store(true, Ordering::Relaxed))
}

/// Frees a flag that no call is using. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_cancel_free(cancel: *mut XdsCancel) {
    unsafe { free(cancel) }
}
