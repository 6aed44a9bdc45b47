//! The C# declarations, by csbindgen, in the C# 9 that Unity compiles.

use std::collections::BTreeSet;
use std::fs;

use syn::{Type, parse_quote};

use crate::source::{Api, doc, generator_input, text};

pub(crate) fn declarations(api: &Api) -> String {
    let mut source: String = api.enums.iter().map(|it| it.source("i32", |it| &it.name)).collect();
    source.extend(api.aliases.iter().map(text));
    let mut arrays = BTreeSet::new();
    for mut it in api.structs.iter().cloned() {
        it.fields.iter_mut().for_each(|field| arrays.extend(Array::replace(api, &mut field.ty)));
        source += &text(&it);
    }
    source.extend(arrays.iter().map(Array::source));
    source.extend(api.modules.values().flat_map(|it| &it.functions).map(text));

    let constants: String = api.constants.iter().map(constant).collect();
    let indexers: String = arrays.iter().map(Array::indexer).collect();
    let version = env!("CARGO_PKG_VERSION");
    let input = generator_input("csharp.rs", &source);
    let output = input.with_extension("cs");
    csbindgen::Builder::default()
        .input_extern_file(input)
        .csharp_namespace("XadrezSorte")
        .csharp_class_name("Native")
        .csharp_class_accessibility("public")
        .csharp_dll_name("xadrez_sorte")
        // On an iPhone, Unity links the static library into the game.
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_file_header(
            "// xadrez_sorte.h states the rules for errors, text, ownership and threads. A comment's
// XDS_WAIT_ROLL is XdsWait.Roll here, and XDS_NONE in an enum is its None.
// SPDX-License-Identifier: MIT OR Apache-2.0",
        )
        .csharp_file_footer(format!(
            "
namespace XadrezSorte
{{
    public static unsafe partial class Native
    {{
        /// <summary>The release of this file. xds_version() gives the library's.</summary>
        public const string XDS_VERSION = \"{version}\";
{constants}    }}
{indexers}}}"
        ))
        .generate_csharp_file(&output)
        .unwrap();
    fs::read_to_string(output).unwrap().lines().map(|it| it.trim_end().to_owned() + "\n").collect()
}

/// csbindgen would leave out the negative ones.
fn constant(it: &syn::ItemConst) -> String {
    let kind = match &*text(&it.ty) {
        "XdsAction" => "ushort",
        "XdsHouseRules" => "uint",
        _ => "int",
    };
    let (summary, value) = (doc(&it.attrs).join(" "), text(&it.expr).replace(' ', ""));
    format!(
        "        /// <summary>{summary}</summary>\n        public const {kind} {} = {value};\n",
        it.ident
    )
}

/// C# 9 has inline arrays only of numbers, so any other is a struct with a field for each item.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Array {
    name: String,
    item: String,
    length: usize,
}

impl Array {
    /// Puts such a struct in the place of a field's array, if it needs one.
    fn replace(api: &Api, field: &mut Type) -> Option<Array> {
        let Type::Array(array) = field else { return None };
        // csbindgen would leave out a length that has a name.
        if let Some(named) = api.constants.iter().find(|it| it.ident == text(&array.len)) {
            array.len = (*named.expr).clone();
        }
        let item = text(&array.elem);
        let is_pointer = matches!(*array.elem, Type::Ptr(_));
        if !is_pointer && !api.structs.iter().any(|it| it.ident == item) {
            return None;
        }
        let length = text(&array.len).parse().unwrap();
        let name = format!("{}Array{length}", if is_pointer { "XdsText" } else { &item });
        let ident = quote::format_ident!("{name}");
        *field = parse_quote!(#ident);
        Some(Array { name, item, length })
    }

    fn source(&self) -> String {
        let fields: String =
            (0..self.length).map(|at| format!("item{at}: {},", self.item)).collect();
        format!("#[repr(C)] pub struct {} {{ {fields} }}", self.name)
    }

    fn indexer(&self) -> String {
        let Array { name, length, .. } = self;
        let item = self.item.replace("* const c_char", "byte*");
        format!(
            "
    public unsafe partial struct {name}
    {{
        public {item} this[int index]
        {{
            get {{ fixed ({item}* items = &item0) return items[Checked(index)]; }}
            set {{ fixed ({item}* items = &item0) items[Checked(index)] = value; }}
        }}

        static int Checked(int index) => (uint)index < {length} ? index : throw new IndexOutOfRangeException();
    }}
"
        )
    }
}
