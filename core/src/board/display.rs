//! How a small value writes its text.

/// Implements `Display` by a closure, with the width and alignment that the caller asks for.
macro_rules! display {
    ($type:ty => $write:expr) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let write: fn(&Self, &mut dyn core::fmt::Write) -> core::fmt::Result = $write;
                if f.width().is_none() {
                    return write(self, f);
                }
                let mut text = arrayvec::ArrayString::<64>::new();
                write(self, &mut text)?;
                f.pad(&text)
            }
        }
    };
}

/// Implements `Debug` from the value's text, as in `Square(e4)`, for types whose fields are packed bits.
macro_rules! debug_as_text {
    ($type:ident) => {
        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}({self})", stringify!($type))
            }
        }
    };
}

pub(crate) use {debug_as_text, display};
