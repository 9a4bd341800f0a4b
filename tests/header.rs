//! `include/frogjump.h` must be what cbindgen makes of the source. `make header` rewrites it.

use std::fs;

fn generate() -> String {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/ffi.rs").generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    String::from_utf8(header)
        .unwrap()
        .replace("@major@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@minor@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@patch@", env!("CARGO_PKG_VERSION_PATCH"))
}

#[test]
fn the_header_matches_the_source() {
    let committed = fs::read_to_string("include/frogjump.h").unwrap();
    assert!(committed == generate(), "include/frogjump.h is out of date; run `make header`");
}

#[test]
#[ignore = "this is `make header`"]
fn rewrite() {
    fs::write("include/frogjump.h", generate()).unwrap();
}
