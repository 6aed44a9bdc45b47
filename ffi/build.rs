//! Names the shared library as the loader will look for it.

/// It goes up in each release that changes a struct's layout or a call. `cmake/Files.cmake` reads it.
const ABI: u32 = 1;

fn main() {
    let target = |part| std::env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let name = match (target("FAMILY").as_str(), target("VENDOR").as_str(), target("OS").as_str()) {
        (_, "apple", _) => Some(format!("-install_name,@rpath/libxadrez_sorte.{ABI}.dylib")),
        (_, _, "android") => Some("-soname,libxadrez_sorte.so".into()),
        ("unix", ..) => Some(format!("-soname,libxadrez_sorte.so.{ABI}")),
        _ => None,
    };
    if let Some(name) = name {
        println!("cargo::rustc-link-arg-cdylib=-Wl,{name}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
