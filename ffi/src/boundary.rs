//! Crossing the boundary: panics, pointers, text and buffers.
//!
//! Each `unsafe fn` here needs its pointers to be null or as the header describes them.

use std::ffi::{CStr, c_char};
use std::fmt::{self, Display};
use std::io::Write;
use std::mem::{MaybeUninit, offset_of};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use crate::error::{Failure, Result, failure};
use crate::{XDS_OK, XdsStatus};

/// Runs the body of an exported function.
#[inline(always)]
pub(crate) fn call(body: impl FnOnce() -> Result) -> XdsStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => XDS_OK,
        Ok(Err(failure)) => failure.0,
        Err(panic) => internal(&*panic).0,
    }
}

#[cold]
fn internal(panic: &dyn std::any::Any) -> Failure {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?");
    failure!(XDS_ERROR_INTERNAL, "internal",
        en: "A fault in the library: {cause}",
        pt: "Uma falha na biblioteca: {cause}")
}

#[cold]
fn null(name: &str) -> Failure {
    failure!(XDS_ERROR_NULL_POINTER, "null-pointer", en: "`{name}` is NULL.", pt: "`{name}` é NULL.")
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

/// A struct that starts with its own size and may gain fields. All zeros must be a valid value.
pub(crate) unsafe trait Growing: Copy {
    /// Where the last field of its first release ends.
    const FIRST_SIZE: usize;
}

unsafe impl Growing for crate::XdsGameOptions {
    const FIRST_SIZE: usize = offset_of!(Self, user) + size_of::<usize>();
}

unsafe impl Growing for crate::XdsPicture {
    const FIRST_SIZE: usize = offset_of!(Self, ansi) + size_of::<bool>();
}

#[cfg(feature = "engine")]
unsafe impl Growing for crate::XdsSimulation {
    const FIRST_SIZE: usize = offset_of!(Self, threads) + size_of::<usize>();
}

#[cfg(feature = "engine")]
unsafe impl Growing for crate::XdsFullView {
    const FIRST_SIZE: usize = offset_of!(Self, advice) + size_of::<usize>();
}

/// Reads and checks the `size` field, which is the struct's size in the caller's release.
pub(crate) unsafe fn known_size<T: Growing>(pointer: *const T, name: &str) -> Result<usize> {
    let (size, known) = (unsafe { read(pointer.cast::<usize>(), name)? }, size_of::<T>());
    if !(T::FIRST_SIZE..=known).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
        return Err(failure!(XDS_ERROR_INVALID_ARGUMENT, "options-size",
            en: "`{name}->size` is {size}, not {known}: it is unset, or needs a newer library.",
            pt: "`{name}->size` é {size}, não {known}: falta defini-lo, ou exige uma biblioteca mais nova."));
    }
    Ok(size)
}

/// Writes only the fields within the [`known_size`] of `out`.
#[cfg(feature = "engine")]
pub(crate) unsafe fn write_growing<T: Growing>(out: *mut T, value: &T, size: usize) {
    unsafe { out.cast::<u8>().copy_from_nonoverlapping(std::ptr::from_ref(value).cast(), size) }
}

/// Reads `size` bytes of an options struct. Fields that the caller's release lacks are zero.
pub(crate) unsafe fn read_options<T: Growing>(options: *const T) -> Result<T> {
    let size = unsafe { known_size(options, "options")? };
    let mut whole = MaybeUninit::<T>::zeroed();
    unsafe {
        options.cast::<u8>().copy_to_nonoverlapping(whole.as_mut_ptr().cast(), size);
        Ok(whole.assume_init())
    }
}

pub(crate) unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    let text = unsafe { CStr::from_ptr(given(NonNull::new(text.cast_mut()), name)?.as_ptr()) };
    text.to_str().map_err(|error| {
        let at = error.valid_up_to();
        failure!(XDS_ERROR_INVALID_UTF8, "invalid-utf8",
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

/// [`answer`] that boxes the value as a new handle. [`free`] frees that handle.
pub(crate) unsafe fn create<T>(out: *mut *mut T, make: impl FnOnce() -> Result<T>) -> XdsStatus {
    unsafe { answer(out, || make().map(|value| Box::into_raw(Box::new(value)))) }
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
    failure!(XDS_ERROR_SHORT_BUFFER, "short-buffer",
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
    /// A struct of two words that has gained two more.
    unsafe impl super::Growing for [usize; 4] {
        const FIRST_SIZE: usize = size_of::<[usize; 2]>();
    }

    #[test]
    fn a_struct_that_has_grown_takes_its_earlier_sizes() {
        let read = |size| unsafe { super::read_options(&[size, 1, 2, 3]).ok() };
        let word = size_of::<usize>();
        assert_eq!(read(2 * word), Some([2 * word, 1, 0, 0]));
        assert_eq!(read(3 * word), Some([3 * word, 1, 2, 0]));
        assert_eq!(read(4 * word), Some([4 * word, 1, 2, 3]));
        assert_eq!([0, word, 3 * word - 1, 5 * word].map(read), [None; 4]);
    }

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(super::call(|| panic!("on purpose")), crate::XDS_ERROR_INTERNAL);
        let message = unsafe { std::ffi::CStr::from_ptr(crate::xds_last_error()) };
        assert_eq!(message, c"A fault in the library: on purpose");
    }
}
