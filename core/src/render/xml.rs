//! What every SVG of the library shares.
//!
//! None has an `id`, a class or a style sheet, so any number can stand on one page.

pub(crate) const PAPER: &str = "#fbf6ec";
pub(crate) const INK: &str = "#33281f";
pub(crate) const FAINT_INK: &str = "#75634f";

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = ::std::fmt::Write::write_fmt($out, format_args!($($format)*));
    }};
}
pub(crate) use put;

/// Escapes text so that it is safe between tags or in an attribute.
pub(crate) fn escape(text: &str) -> String {
    by_number(&crate::text::printable(text).to_string(), |c| "<>&\"'".contains(c))
}

/// Finished markup in ASCII, so that it reads the same in whatever encoding it is saved.
pub(crate) fn ascii(markup: &str) -> String {
    by_number(markup, |c| !c.is_ascii())
}

/// Writes the chosen characters by their numbers: `ç` is `&#231;`.
fn by_number(text: &str, is_chosen: impl Fn(char) -> bool) -> String {
    let mut written = String::with_capacity(text.len());
    for c in text.chars() {
        if is_chosen(c) { put!(&mut written, "&#{};", u32::from(c)) } else { written.push(c) }
    }
    written
}

/// Ends an SVG.
pub(crate) fn close(svg: String) -> String {
    ascii(&(svg + "</svg>"))
}

/// The start of an SVG that is `view` units large and `width` pixels wide, on a sheet of paper.
pub(crate) fn open(view: (u32, u32), width: u32, title: &str, description: &str) -> String {
    let height = u64::from(width) * u64::from(view.1) / u64::from(view.0);
    let ((across, down), title, description) = (view, escape(title), escape(description));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {across} {down}\" \
         width=\"{width}\" height=\"{height}\" role=\"img\" aria-label=\"{title}\" \
         font-family=\"Helvetica, Arial, sans-serif\" fill=\"{INK}\">\
         <desc>{description}</desc>\
         <rect width=\"{across}\" height=\"{down}\" rx=\"14\" fill=\"{PAPER}\"/>"
    )
}
