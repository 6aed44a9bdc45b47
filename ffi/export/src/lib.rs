//! `#[export]`, which makes a C function of a plain Rust one.

mod signature;

use proc_macro::TokenStream;
use quote::ToTokens;

/// Exports a function under its own name. The C function checks each argument, catches panics, returns
/// an `XdsStatus`, and writes the result through parameters that it gains at the end.
///
/// `signature.rs` lists the types of argument and of result. A result may be in a `Result`.
#[proc_macro_attribute]
pub fn export(_: TokenStream, function: TokenStream) -> TokenStream {
    signature::exported(syn::parse_macro_input!(function)).into_token_stream().into()
}
