//! A quick look at whether `include/frogjump.h` is up to date. `make test-all` runs cbindgen, and
//! compares the whole file.

use std::collections::HashSet;

const HEADER: &str = include_str!("../../include/frogjump.h");
const SOURCE: &str = include_str!("../../src/ffi.rs");

/// Each run of doc comments in the source, with the line of code that it describes.
fn documented_lines() -> Vec<(Vec<&'static str>, &'static str)> {
    let mut found = Vec::new();
    let mut comments = Vec::new();
    for line in SOURCE.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
        match line.strip_prefix("///") {
            Some(comment) => comments.push(comment),
            None => found.push((std::mem::take(&mut comments), line)),
        }
    }
    found
}

#[test]
fn the_header_has_the_sources_comments() {
    let in_header: HashSet<_> =
        HEADER.lines().filter_map(|line| line.trim().strip_prefix("//")).collect();
    let public = documented_lines().into_iter().filter(|(_, code)| code.starts_with("pub "));
    let comments = Vec::from_iter(public.flat_map(|(comments, _)| comments));
    assert!(comments.len() > 50, "only {} lines of comments were found", comments.len());
    for comment in comments {
        assert!(in_header.contains(comment), "run `make header`, for{comment}");
    }
}

#[test]
fn the_header_has_the_crates_version() {
    for (part, value) in [
        ("MAJOR", env!("CARGO_PKG_VERSION_MAJOR")),
        ("MINOR", env!("CARGO_PKG_VERSION_MINOR")),
        ("PATCH", env!("CARGO_PKG_VERSION_PATCH")),
    ] {
        let definition = format!("#define FROG_VERSION_{part} {value}\n");
        assert!(HEADER.contains(&definition), "run `make header`, for {definition}");
    }
}
