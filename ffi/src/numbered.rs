//! Enums as C sees them.
//!
//! In Rust each is a plain integer, since C may pass any number. `tests/generated` reads each
//! `numbered!` and declares it as a real enum for C, C++ and C#.

use crate::failure::Result;

/// What a number is where its function or field says that there may be none. Each enum that may be
/// missing has a name for it too, such as XDS_NO_COLOR.
pub const XDS_NONE: i32 = -1;

/// Marks a value that may be missing: a number is then XDS_NONE, and a struct says how it shows
/// that. C++ gets a `std::optional`.
pub type Maybe<T> = T;

/// A value that C knows by a number.
pub(crate) trait Numbered: Copy {
    fn number(self) -> i32;
}

/// A value that comes in from C as a number.
pub(crate) trait Checked: Sized {
    fn checked(number: i32) -> Result<Self>;
}

pub(crate) fn or_none(value: Option<impl Numbered>) -> i32 {
    value.map_or(XDS_NONE, Numbered::number)
}

/// `XdsInk = Ink as "XDS_INK_" { Green, Red }` gives C the enum `XdsInk`, with `XDS_INK_GREEN` and
/// `XDS_INK_RED`. It does not compile unless it lists every variant.
///
/// A variant's number is its place in the list, so add new ones at the end. End with
/// `checked "name"` for an enum that also comes in from C. `enum Ink` defines one that the core lacks.
macro_rules! numbered {
    ($(#[$doc:meta])* $c:ident = $type:ident as $prefix:literal
        { $($(#[$about:meta])* $variant:ident),* $(,)? }) => {
        pub type $c = i32;

        impl $crate::numbered::Numbered for $type {
            fn number(self) -> i32 {
                enum Listed { $($variant),* }
                match self { $($type::$variant { .. } => Listed::$variant as i32),* }
            }
        }
    };
    ($(#[$doc:meta])* $c:ident = $type:ident as $prefix:literal
        { $($(#[$about:meta])* $variant:ident),* $(,)? } checked $name:literal) => {
        numbered! { $c = $type as $prefix { $($variant),* } }

        impl $crate::numbered::Checked for $type {
            fn checked(number: i32) -> $crate::failure::Result<Self> {
                let found = [$($type::$variant),*].get(number as usize).copied();
                found.ok_or_else(|| $crate::failure::out_of_range($name, number))
            }
        }
    };
    ($(#[$doc:meta])* $c:ident = enum $type:ident as $prefix:literal
        { $($(#[$about:meta])* $variant:ident),* $(,)? } checked $name:literal) => {
        #[derive(Clone, Copy)]
        enum $type { $($variant),* }

        numbered! { $c = $type as $prefix { $($variant),* } checked $name }
    };
}

pub(crate) use numbered;
