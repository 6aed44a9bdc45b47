//! Why a call failed, and the library's release.

use std::ffi::c_char;

use xadrez_sorte::Language;

use crate::failure::LAST;
use crate::numbered::{Maybe, Numbered, or_none};
use crate::values::{XdsLanguage, XdsSquare};

/// Why this thread's last failed call failed, in English; "" if none has.
///
/// Like the other xds_last_error texts it is never NULL, and lasts until the thread's next
/// failure or its end.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error() -> *const c_char {
    xds_last_error_in(Language::English.number())
}

/// xds_last_error() in a language. A number that is no language gives English.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_in(language: XdsLanguage) -> *const c_char {
    let is_portuguese = language == Language::Portuguese.number();
    LAST.with_borrow(|last| last.messages[usize::from(is_portuguese)].as_ptr().cast())
}

/// The last error's stable name, such as "blocked", "no-such-die" or "null-pointer".
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_code() -> *const c_char {
    LAST.with_borrow(|last| last.code.as_ptr().cast())
}

/// The square that the last refusal is about, such as the one that blocks the way, or XDS_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn xds_last_error_square() -> Maybe<XdsSquare> {
    LAST.with_borrow(|last| or_none(last.square))
}

/// The library's release. A program must be built with the header of the same one: XDS_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn xds_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
