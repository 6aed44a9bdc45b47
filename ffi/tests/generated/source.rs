//! What `ffi/src` offers to C, read from its source.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use heck::ToShoutySnakeCase;
use quote::ToTokens;
use regex::Regex;
use syn::parse::{Parse, ParseStream};
use syn::{
    Attribute, Expr, ExprLit, Ident, Item, ItemEnum, ItemStruct, Lit, LitStr, Token, Visibility,
    parse_quote,
};

use crate::signature::exported;

#[derive(Default)]
pub(crate) struct Api {
    /// By the name of its file.
    pub(crate) modules: BTreeMap<String, Module>,
    pub(crate) constants: Vec<syn::ItemConst>,
    pub(crate) enums: Vec<Enum>,
    pub(crate) aliases: Vec<syn::ItemType>,
    pub(crate) structs: Vec<ItemStruct>,
}

pub(crate) struct Module {
    pub(crate) doc: Vec<String>,
    pub(crate) functions: Vec<syn::ItemFn>,
}

pub(crate) struct Enum {
    pub(crate) name: String,
    pub(crate) doc: Vec<String>,
    pub(crate) variants: Vec<Variant>,
}

pub(crate) struct Variant {
    pub(crate) name: String,
    pub(crate) c_name: String,
    pub(crate) number: i32,
    pub(crate) doc: Vec<String>,
}

impl Api {
    pub(crate) fn read() -> Api {
        let (mut api, core, mut all_text) = (Api::default(), Core::read(), String::new());
        for (name, file) in parsed("src") {
            all_text += &text(&file);
            let mut functions = Vec::new();
            for item in file.items {
                match item {
                    Item::Fn(it) if is_public(&it.vis) => functions.push(it),
                    Item::Fn(mut it) if it.attrs.iter().any(|it| it.path().is_ident("export")) => {
                        it.attrs.retain(|it| !it.path().is_ident("export"));
                        functions.push(exported(it));
                    }
                    Item::Const(it) if is_public(&it.vis) => api.constants.push(it),
                    Item::Struct(it) if is_public(&it.vis) => api.structs.push(core.document(it)),
                    Item::Type(it) if is_public(&it.vis) && it.ident != "Maybe" => {
                        api.aliases.push(it);
                    }
                    Item::Enum(it) if it.ident == "XdsStatus" => api.enums.push(statuses(it)),
                    Item::Macro(it) if it.mac.path.is_ident("numbered") => {
                        api.enums.push(it.mac.parse_body::<Numbered>().unwrap().read(&core.enums));
                    }
                    _ => {}
                }
            }
            api.modules.insert(name, Module { doc: doc(&file.attrs), functions });
        }
        for it in &mut api.enums {
            if all_text.contains(&format!("Maybe < {} >", it.name)) {
                let c_name = it.name.to_shouty_snake_case().replacen("XDS_", "XDS_NO_", 1);
                let doc = vec!["There is none. It equals XDS_NONE.".into()];
                it.variants.insert(0, Variant { name: "None".into(), c_name, number: -1, doc });
            }
        }
        api
    }
}

impl Enum {
    /// As Rust, for a binding generator.
    pub(crate) fn source(&self, repr: &str, name: fn(&Variant) -> &String) -> String {
        let variant = |it: &Variant| format!("{}{} = {},\n", comment(&it.doc), name(it), it.number);
        let variants: String = self.variants.iter().map(variant).collect();
        format!("{}#[repr({repr})] pub enum {} {{\n{variants}}}\n", comment(&self.doc), self.name)
    }
}

/// The body of a `numbered!`.
struct Numbered {
    attrs: Vec<Attribute>,
    name: Ident,
    rust_name: Ident,
    prefix: String,
    variants: Vec<syn::Variant>,
}

impl Parse for Numbered {
    fn parse(input: ParseStream) -> syn::Result<Numbered> {
        let (attrs, name) = (input.call(Attribute::parse_outer)?, input.parse()?);
        let _: (Token![=], Option<Token![enum]>) = (input.parse()?, input.parse()?);
        let (rust_name, _): (_, Token![as]) = (input.parse()?, input.parse()?);
        let prefix = input.parse::<LitStr>()?.value();
        let braced;
        syn::braced!(braced in input);
        let variants = Vec::from_iter(braced.parse_terminated(syn::Variant::parse, Token![,])?);
        let _checked: (Option<Ident>, Option<LitStr>) = (input.parse()?, input.parse()?);
        Ok(Numbered { attrs, name, rust_name, prefix, variants })
    }
}

impl Numbered {
    fn read(self, core: &[ItemEnum]) -> Enum {
        let twin = core.iter().find(|it| it.ident == self.rust_name);
        let variant = |(own, number): (&syn::Variant, i32)| {
            let twin = twin.and_then(|it| it.variants.iter().find(|it| it.ident == own.ident));
            let name = own.ident.to_string();
            let c_name = self.prefix.clone() + &name.to_shouty_snake_case();
            Variant { name, c_name, number, doc: doc_or(&own.attrs, twin.map(|it| &it.attrs[..])) }
        };
        Enum {
            name: self.name.to_string(),
            doc: doc_or(&self.attrs, twin.map(|it| &it.attrs[..])),
            variants: self.variants.iter().zip(0..).map(variant).collect(),
        }
    }
}

/// The one enum that never comes in from C, and so is an enum in Rust too.
fn statuses(it: ItemEnum) -> Enum {
    let (rust_name, variants) = (it.ident.clone(), Vec::from_iter(it.variants));
    let prefix = "XDS_ERROR_".into();
    let mut statuses =
        Numbered { attrs: it.attrs, name: it.ident, rust_name, prefix, variants }.read(&[]);
    statuses.variants[0].c_name = "XDS_OK".into();
    statuses
}

/// The core's public types, for their doc comments.
#[derive(Default)]
struct Core {
    enums: Vec<ItemEnum>,
    structs: Vec<ItemStruct>,
}

impl Core {
    fn read() -> Core {
        let mut core = Core::default();
        for item in parsed("../core/src").into_iter().flat_map(|(_, file)| file.items) {
            match item {
                Item::Enum(it) if is_public(&it.vis) => core.enums.push(it),
                Item::Struct(it) if is_public(&it.vis) => core.structs.push(it),
                Item::Macro(it) => core.structs.extend(it.mac.parse_body()),
                _ => {}
            }
        }
        core
    }

    fn document(&self, mut own: ItemStruct) -> ItemStruct {
        let twin = self.structs.iter().find(|it| own.ident == format!("Xds{}", it.ident));
        for field in own.fields.iter_mut().filter(|it| is_public(&it.vis) && it.attrs.is_empty()) {
            let twin = twin.and_then(|it| it.fields.iter().find(|it| it.ident == field.ident));
            let lines = doc_or(&[], twin.map(|it| &it.attrs[..])).into_iter();
            field
                .attrs
                .extend(lines.map(|line| format!(" {line}")).map(|it| parse_quote!(#[doc = #it])));
        }
        own
    }
}

/// Each Rust file in and below a folder, in order, with its name.
fn parsed(folder: impl AsRef<Path>) -> Vec<(String, syn::File)> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = folder.map(|it| it.unwrap().path()).collect();
    paths.sort();
    let read = |path: PathBuf| match path.file_name()?.to_str()?.strip_suffix(".rs") {
        Some(name) => {
            Some(vec![(name.into(), syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap())])
        }
        None => path.is_dir().then(|| parsed(&path)),
    };
    paths.into_iter().filter_map(read).flatten().collect()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The lines of a doc comment.
pub(crate) fn doc(attrs: &[Attribute]) -> Vec<String> {
    let line = |it: &Attribute| match &it.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
        _ => None,
    };
    attrs.iter().filter(|it| it.path().is_ident("doc")).filter_map(line).collect()
}

/// Its own doc comment, or else the first paragraph of the core's, without links.
fn doc_or(own: &[Attribute], core: Option<&[Attribute]>) -> Vec<String> {
    if !own.is_empty() {
        return doc(own);
    }
    let link = Regex::new(r"\[(.*?)\]\(.*?\)").unwrap();
    let lines = doc(core.expect("what the core lacks needs a doc comment")).into_iter();
    let lines = lines
        .take_while(|it| !it.is_empty())
        .map(|it| link.replace_all(&it, "$1").replace("`None`", "none"));
    let lines: Vec<String> = lines.collect();
    assert!(
        !lines.concat().contains("[`"),
        "this names Rust's items, so C needs its own: {lines:?}"
    );
    lines
}

pub(crate) fn comment(doc: &[String]) -> String {
    doc.iter().map(|line| format!("/// {line}").trim_end().to_owned() + "\n").collect()
}

pub(crate) fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}

/// Writes Rust for a binding generator, which reads only files and does not know `Maybe`.
pub(crate) fn generator_input(name: &str, source: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&file, &*Regex::new(r"Maybe < (\w+) >").unwrap().replace_all(source, "$1")).unwrap();
    file
}
