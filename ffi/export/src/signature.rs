//! The C function for a Rust one. The generator of the header reads signatures from here too.

use quote::{ToTokens, format_ident};
use syn::{Expr, FnArg, Ident, ItemFn, ReturnType, Type, parse_quote, parse_str};

/// For each type of argument, what C passes in its place and how that is checked. `it` is what C
/// passed, and `name` is the argument's name. Any other type is passed as it is.
const ARGUMENTS: &[(&str, &str, &str)] = &[
    ("Color", "crate::values::XdsColor", NUMBERED),
    ("Role", "crate::values::XdsRole", NUMBERED),
    ("Square", "crate::values::XdsSquare", NUMBERED),
    ("Language", "crate::values::XdsLanguage", NUMBERED),
    ("Ending", "crate::values::XdsEnding", NUMBERED),
    ("Text", "crate::view::XdsText", NUMBERED),
    ("Sum", "i32", NUMBERED),
    ("Level", "i32", NUMBERED),
    ("Player", "crate::session::XdsPlayer", NUMBERED),
    ("Viewer", "crate::session::XdsViewer", NUMBERED),
    ("Action", "crate::action::XdsAction", "crate::action::checked_action(it)?"),
    ("HouseRules", "crate::values::XdsHouseRules", "crate::values::house_rules(it)?"),
    ("&str", "*const std::ffi::c_char", "crate::boundary::read_text(it, name)?"),
    ("Position", "*const crate::position::XdsPosition", STRUCT),
    ("Roll", "*const crate::dice::XdsRoll", STRUCT),
    ("Step", "*const crate::history::XdsStep", STRUCT),
    ("Event", "*const crate::event::XdsEvent", STRUCT),
    ("Outcome", "*const crate::values::XdsOutcome", STRUCT),
    ("Question", "*const crate::question::XdsQuestion", STRUCT),
    ("&Game", "Option<&crate::game::XdsGame>", HANDLE),
    ("&mut Game", "Option<&mut crate::game::XdsGame>", MUTABLE_HANDLE),
    ("&Engine", "Option<&crate::engine::XdsEngine>", HANDLE),
    ("&mut Engine", "Option<&mut crate::engine::XdsEngine>", MUTABLE_HANDLE),
    ("&Review", "Option<&crate::review::XdsReview>", HANDLE),
    ("&XdsSession", "Option<&XdsSession>", "crate::boundary::given(it, name)?"),
    ("&Session", "Option<&crate::session::XdsSession>", "crate::boundary::given(it, name)?.look()"),
    (
        "&mut Session",
        "Option<&mut crate::session::XdsSession>",
        "crate::boundary::given(it, name)?.change()",
    ),
];
const NUMBERED: &str = "crate::numbered::Checked::checked(it)?";
const STRUCT: &str = "crate::boundary::read(it, name)?.checked()?";
const HANDLE: &str = "&crate::boundary::given(it, name)?.0";
const MUTABLE_HANDLE: &str = "&mut crate::boundary::given(it, name)?.0";

pub(crate) fn exported(mut function: ItemFn) -> ItemFn {
    let (name, doc) = (function.sig.ident.clone(), std::mem::take(&mut function.attrs));
    let (parameters, arguments): (Vec<_>, Vec<_>) = function.sig.inputs.iter().map(input).unzip();
    let result = match &function.sig.output {
        ReturnType::Type(_, result) => compact(result),
        ReturnType::Default => String::new(),
    };
    let (value, made): (_, Expr) = match result.strip_prefix("Result") {
        Some(rest) => (inside(rest, "<").unwrap_or(""), parse_quote!(#name(#(#arguments),*))),
        None => (&*result, parse_quote!(Ok(#name(#(#arguments),*)))),
    };
    let (writer, outputs) = output(value);
    let writer = format_ident!("{writer}");
    let names = Vec::from_iter(outputs.iter().map(|it| format_ident!("{}", it.0)));
    let types = outputs.iter().map(|it| parse_str::<Type>(&it.1).unwrap());
    parse_quote! {
        #(#doc)*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn #name(#(#parameters,)* #(#names: #types),*) -> crate::failure::XdsStatus {
            #[inline(always)]
            #function
            unsafe { crate::boundary::#writer(#(#names,)* || #made) }
        }
    }
}

/// The C parameter for an argument, and the expression that checks it.
fn input(argument: &FnArg) -> (FnArg, Expr) {
    let FnArg::Typed(typed) = argument else { panic!("a method cannot be exported") };
    let name: Ident = parse_str(&compact(&typed.pat)).unwrap();
    let Some((_, raw, check)) =
        ARGUMENTS.iter().find(|it| it.0.replace(' ', "") == compact(&typed.ty))
    else {
        return (argument.clone(), parse_quote!(#name));
    };
    let (raw, text): (Type, _) = (parse_str(raw).unwrap(), name.to_string());
    let check = check
        .replace("(it, name)", &format!("({text}, {text:?})"))
        .replace("(it)", &format!("({text})"));
    (parse_quote!(#name: #raw), parse_str(&check).unwrap())
}

/// The function of `boundary.rs` that writes a result of this type, and the parameters for it.
fn output(value: &str) -> (&'static str, Vec<(&'static str, String)>) {
    let buffer = |item: &str, size| {
        vec![
            ("buffer", format!("*mut {item}")),
            ("capacity", "usize".into()),
            (size, "*mut usize".into()),
        ]
    };
    if value.is_empty() {
        ("call", Vec::new())
    } else if value == "String" || value == "implDisplay" {
        ("answer_text", buffer("std::ffi::c_char", "needed"))
    } else if let Some(item) = inside(value, "implExactSizeIterator<Item=") {
        ("answer_list", buffer(item, "count"))
    } else if let Some(handle) = inside(inside(value, "Option<").unwrap_or(value), "Box<") {
        ("answer_handle", vec![("out", format!("*mut *mut {handle}"))])
    } else if let Some((item, _)) = value.trim_start_matches('[').split_once(';') {
        ("answer_array", vec![("out", format!("*mut {item}"))])
    } else {
        ("answer", vec![("out", format!("*mut {value}"))])
    }
}

fn inside<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    text.strip_prefix(opening)?.strip_suffix('>')
}

fn compact(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}
