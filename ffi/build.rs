//! Names the shared library as the loader will look for it. The 0 changes only if the ABI breaks.

fn main() {
    let target = |part| std::env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let name = match (target("FAMILY").as_str(), target("VENDOR").as_str(), target("OS").as_str()) {
        (_, "apple", _) => Some("-install_name,@rpath/libxadrez_sorte.0.dylib"),
        (_, _, "android") => Some("-soname,libxadrez_sorte.so"),
        ("unix", ..) => Some("-soname,libxadrez_sorte.so.0"),
        _ => None,
    };
    if let Some(name) = name {
        println!("cargo::rustc-link-arg-cdylib=-Wl,{name}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
