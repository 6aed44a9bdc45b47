use std::path::Path;
use std::{env, fs};

#[test]
fn the_committed_header_is_what_cbindgen_makes() {
    let ffi = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(ffi.join("cbindgen.toml")).unwrap();
    config.after_includes = Some(format!(
        "\n/** The release of this header. xds_version() gives the library's. */\n\
         #define XDS_VERSION \"{}\"",
        env!("CARGO_PKG_VERSION")
    ));
    let builder = cbindgen::Builder::new().with_config(config).with_src(ffi.join("src/lib.rs"));
    let mut fresh = Vec::new();
    builder.generate().unwrap().write(&mut fresh);

    let header = ffi.join("../include/xadrez_sorte.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&header, &fresh).unwrap();
    }
    let is_fresh = fs::read(header).unwrap() == fresh;
    assert!(is_fresh, "The header is stale. Run: UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi");
}
