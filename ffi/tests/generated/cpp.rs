//! The parts of the C++ header that only repeat C's: scoped enums, and structs with typed fields.

use heck::{ToSnakeCase, ToUpperCamelCase};
use syn::Type;

use crate::source::{Api, Enum, comment, doc, text};

/// The structs that C++ gets with typed fields. The header has classes for those that they hold.
const STRUCTS: [&str; 9] = [
    "Phase",
    "Fact",
    "RankedAction",
    "Row",
    "ReviewedStep",
    "Accuracy",
    "Moment",
    "Puzzle",
    "View",
];

fn in_namespace(declarations: &str) -> String {
    format!(
        "// It is a part of xadrez_sorte.hpp: include that.\n\nnamespace xds {{\n\n{declarations}}}  // namespace xds\n"
    )
}

pub(crate) fn enums(api: &Api) -> String {
    let (mut enums, mut conversions) = (String::new(), String::new());
    // C++ has members in place of these two.
    for it in api.enums.iter().filter(|it| it.name != "XdsText" && it.name != "XdsStepKind") {
        let (name, c) = (it.name.replace("XdsStatus", "ErrorKind").replace("Xds", ""), &it.name);
        let values = it.variants.iter().filter(|it| it.name != "None" && it.name != "Ok");
        let values = values.map(|it| (it.name.clone(), it.c_name.clone()));
        enums += &(comment(&it.doc) + &scoped(&name, "std::int32_t", values));
        conversions += &format!("constexpr {c} to_c({name} it) {{ return {c}(it); }}\n");
    }
    let names = api.constants.iter().map(|it| it.ident.to_string());
    let rules =
        names.filter_map(|it| Some((it.strip_prefix("XDS_RULE_")?.to_upper_camel_case(), it)));
    enums += "/// Join them with `|`.\n";
    enums += &scoped(
        "HouseRules",
        "XdsHouseRules",
        [("Standard".into(), "0".into())].into_iter().chain(rules),
    );
    conversions += "constexpr XdsHouseRules to_c(HouseRules it) { return XdsHouseRules(it); }\n";
    in_namespace(&format!("{enums}namespace detail {{\n{conversions}}}  // namespace detail\n\n"))
}

fn scoped(name: &str, base: &str, values: impl Iterator<Item = (String, String)>) -> String {
    let values: String = values.map(|(name, value)| format!("    {name} = {value},\n")).collect();
    format!("enum class {name} : {base} {{\n{values}}};\n\n")
}

pub(crate) fn structs(api: &Api) -> String {
    in_namespace(&STRUCTS.map(|name| typed_struct(api, name)).concat())
}

fn typed_struct(api: &Api, name: &str) -> String {
    let raw = api.structs.iter().find(|it| it.ident == format!("Xds{name}")).unwrap();
    let names = Vec::from_iter(raw.fields.iter().map(|it| text(&it.ident)));
    // `events` with `event_count` beside it is a list.
    let count_of = |list: &str| {
        Some(format!("{}_count", list.strip_suffix('s')?)).filter(|it| names.contains(it))
    };
    let (mut members, mut initialisers) = (String::new(), Vec::new());
    for (field, name) in raw.fields.iter().zip(&names) {
        if names.iter().any(|list| count_of(list).as_ref() == Some(name)) {
            continue;
        }
        let (kind, value) = match (&field.ty, count_of(name)) {
            (Type::Array(list), Some(count)) => (
                format!("std::vector<{}>", type_name(&text(&list.elem))),
                format!("raw.{name}, raw.{name} + raw.{count}"),
            ),
            (Type::Array(array), None) => {
                let item = type_name(&text(&array.elem));
                let value = format!("detail::each<{item}>(raw.{name})");
                (format!("std::array<{item}, {}>", text(&array.len)), value)
            }
            (other, _) => {
                let kind = type_name(&text(other));
                let value = match kind.strip_prefix("std::optional") {
                    Some("<Piece>" | "<Outcome>" | "<Roll>") => {
                        format!("detail::unless_none(raw.{name})")
                    }
                    Some("<Action>") => format!("detail::unless_none<XdsAction>(raw.{name})"),
                    Some(item) => format!("detail::unless_none{item}(raw.{name})"),
                    None if text(other).starts_with("Xds") => format!("{kind}(raw.{name})"),
                    None => format!("raw.{name}"),
                };
                (kind, value)
            }
        };
        let default = if kind == "Action" || kind == "Step" { "Action::pass()" } else { "" };
        members += &format!("{}{kind} {name}{{{default}}};\n", comment(&doc(&field.attrs)));
        initialisers.push(format!("{name}({value})"));
    }
    if name == "View" {
        members += &texts(api.enums.iter().find(|it| it.name == "XdsText").unwrap());
    }
    let members: String =
        members.lines().map(|it| format!("    {it}").trim_end().to_owned() + "\n").collect();
    let initialisers = initialisers.join(",\n          ");
    format!(
        "/// Xds{name} with typed fields. What is XDS_NONE there is an empty optional here.
struct {name} {{
{members}
    {name}() = default;
    {name}(const Xds{name} &raw)
        : {initialisers} {{}}
}};

"
    )
}

/// The view's texts as members, and the function with which a session fills them in.
fn texts(texts: &Enum) -> String {
    let (mut members, mut reads) = (String::new(), String::new());
    for it in &texts.variants {
        let member = match it.name.strip_suffix("Name") {
            Some(side) => format!("names[XDS_{}]", side.to_uppercase()),
            None => {
                let member = it.name.to_snake_case();
                members += &format!("{}std::string {member};\n", comment(&it.doc));
                member
            }
        };
        reads += &format!("    {member} = read({});\n", it.c_name);
    }
    format!(
        "{members}/// By colour, the players' names.
std::array<std::string, 2> names;

template <class Read>
void read_texts(Read read) {{
{reads}}}
"
    )
}

fn type_name(rust: &str) -> String {
    if let Some(inner) = rust.strip_prefix("Maybe < ").and_then(|it| it.strip_suffix(" >")) {
        return format!("std::optional<{}>", type_name(inner));
    }
    let name = match rust {
        "bool" => "bool",
        "u8" | "i32" => "int",
        "u32" => "std::uint32_t",
        "u64" => "std::uint64_t",
        "usize" => "std::size_t",
        "f64" => "double",
        "XdsPlayer" => "std::optional<int>",
        "XdsMaybeAction" => "std::optional<Action>",
        _ => rust.strip_prefix("Xds").unwrap_or_else(|| panic!("C++ has no type for {rust}")),
    };
    name.into()
}
