//! Crossing the boundary: panics, pointers, text and buffers.
//!
//! Each `unsafe fn` here needs its pointers to be null or as the header describes them.

use std::ffi::{CStr, c_char};
use std::fmt::{self, Display};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use crate::failure::{Failure, Result, XdsStatus, failure};

/// Runs the body of an exported function.
#[inline(always)]
pub(crate) fn call(body: impl FnOnce() -> Result) -> XdsStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => XdsStatus::Ok,
        Ok(Err(failure)) => failure.0,
        Err(panic) => internal(&*panic).0,
    }
}

#[cold]
fn internal(panic: &dyn std::any::Any) -> Failure {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?");
    failure!(Internal, "internal",
        en: "A fault in the library: {cause}",
        pt: "Uma falha na biblioteca: {cause}")
}

#[cold]
fn null(name: &str) -> Failure {
    failure!(NullPointer, "null-pointer", en: "`{name}` is NULL.", pt: "`{name}` é NULL.")
}

/// Unwraps a handle or a callback, or fails with XDS_ERROR_NULL_POINTER if it is NULL.
#[inline(always)]
pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| null(name))
}

/// Copies a value in, so that an output may point to the same place.
#[inline(always)]
pub(crate) unsafe fn read<T: Copy>(pointer: *const T, name: &str) -> Result<T> {
    Ok(unsafe { given(NonNull::new(pointer.cast_mut()), name)?.read_unaligned() })
}

/// Copies in a struct whose first field is its size, which shows a header of another release.
pub(crate) unsafe fn read_options<T: Copy>(options: *const T) -> Result<T> {
    let (size, known) = (unsafe { read(options.cast::<usize>(), "options")? }, size_of::<T>());
    if size != known {
        return Err(failure!(InvalidArgument, "options-size",
            en: "`options->size` is {size}, not {known}: it is unset, or from another release's header.",
            pt: "`options->size` é {size}, não {known}: falta defini-lo, ou vem do cabeçalho de outra versão."));
    }
    unsafe { read(options, "options") }
}

pub(crate) unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    let text = unsafe { CStr::from_ptr(given(NonNull::new(text.cast_mut()), name)?.as_ptr()) };
    text.to_str().map_err(|error| {
        let at = error.valid_up_to();
        failure!(InvalidUtf8, "invalid-utf8",
            en: "`{name}` is not UTF-8 at byte {at}.",
            pt: "`{name}` não é UTF-8 no byte {at}.")
    })
}

/// Writes to `out` what `make` gives. `make` does not run if there is nowhere to write.
#[inline(always)]
pub(crate) unsafe fn answer<T>(out: *mut T, make: impl FnOnce() -> Result<T>) -> XdsStatus {
    call(|| {
        let out = given(NonNull::new(out), "out")?;
        unsafe { out.write_unaligned(make()?) };
        Ok(())
    })
}

/// [`answer`] for a new handle, which [`free`] frees, or for an `Option` of one, whose `None` is NULL.
pub(crate) unsafe fn answer_handle<T, H: Into<Option<Box<T>>>>(
    out: *mut *mut T,
    make: impl FnOnce() -> Result<H>,
) -> XdsStatus {
    unsafe { answer(out, || Ok(make()?.into().map_or(std::ptr::null_mut(), Box::into_raw))) }
}

/// [`answer`] for an array, which C knows by its first item.
pub(crate) unsafe fn answer_array<T, A>(
    out: *mut T,
    make: impl FnOnce() -> Result<A>,
) -> XdsStatus {
    unsafe { answer(out.cast(), make) }
}

#[inline(always)]
pub(crate) unsafe fn answer_list<T, I: ExactSizeIterator<Item = T>>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    make: impl FnOnce() -> Result<I>,
) -> XdsStatus {
    call(|| unsafe { write_list(buffer, capacity, count, make()?) })
}

pub(crate) unsafe fn answer_text<T: Display>(
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    make: impl FnOnce() -> Result<T>,
) -> XdsStatus {
    call(|| unsafe { write_text(buffer, capacity, needed, &make()?) })
}

pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Writes an optional output, unless its pointer is NULL.
#[inline(always)]
pub(crate) unsafe fn offer<T>(out: *mut T, value: T) {
    if !out.is_null() {
        unsafe { out.write_unaligned(value) };
    }
}

/// Checks that `len` items fit in `buffer`. It writes `len` to `*size` whether they fit or not.
#[inline(always)]
pub(crate) unsafe fn reserve<T>(
    buffer: *mut T,
    capacity: usize,
    size: *mut usize,
    len: usize,
) -> Result {
    if buffer.is_null() && capacity > 0 {
        return Err(null("buffer"));
    }
    unsafe { offer(size, len) };
    if len > capacity { Err(short_buffer(len, capacity)) } else { Ok(()) }
}

#[cold]
fn short_buffer(len: usize, capacity: usize) -> Failure {
    failure!(ShortBuffer, "short-buffer",
        en: "The buffer has room for {capacity}, and needs {len}.",
        pt: "O buffer tem espaço para {capacity}, e precisa de {len}.")
}

#[inline(always)]
pub(crate) unsafe fn write_list<T>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    items: impl ExactSizeIterator<Item = T>,
) -> Result {
    given(NonNull::new(count), "count")?;
    unsafe { reserve(buffer, capacity, count, items.len())? };
    let mut next = buffer;
    items.for_each(|item| unsafe {
        next.write_unaligned(item);
        next = next.add(1);
    });
    Ok(())
}

/// Formats twice, to measure and then to write, so that it needs no memory of its own.
pub(crate) unsafe fn write_text(
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    text: &dyn Display,
) -> Result {
    struct Length(usize);

    impl fmt::Write for Length {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0 += part.len();
            Ok(())
        }
    }

    let mut size = Length(1);
    fmt::write(&mut size, format_args!("{text}")).expect("counting cannot fail");
    let mut room = unsafe {
        reserve(buffer, capacity, needed, size.0)?;
        buffer.write_bytes(0, size.0);
        std::slice::from_raw_parts_mut(buffer.cast::<u8>(), size.0 - 1)
    };
    write!(room, "{text}").expect("the text was measured");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(super::call(|| panic!("on purpose")), super::XdsStatus::Internal);
        let message = unsafe { std::ffi::CStr::from_ptr(crate::error::xds_last_error()) };
        assert_eq!(message, c"A fault in the library: on purpose");
    }
}
