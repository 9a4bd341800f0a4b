//! The C programs in this folder, against each library.

use crate::native::{Link, VECTORS, program, run};

fn assert_passes(name: &str, more_flags: &[&str]) {
    let flags = [&["-std=c11", "-O1", "-pthread"], more_flags].concat();
    for link in Link::all() {
        run(program(&format!("tests/c-abi/{name}.c"), &flags, link).arg(VECTORS)).success();
    }
}

#[test]
fn vectors() {
    assert_passes("vectors", &[]);
}

#[test]
fn arguments() {
    assert_passes("arguments", &[]);
}

#[test]
fn threads() {
    assert_passes("threads", &[]);
}

#[test]
fn programs_written_against_earlier_versions() {
    assert_passes("client_1_0", &[]);
    assert_passes("client_1_1", &[]);
}

#[test]
fn the_header_still_declares_earlier_versions() {
    assert_passes("client_1_0", &["-DWITH_CURRENT_HEADER"]);
    assert_passes("client_1_1", &["-DWITH_CURRENT_HEADER"]);
}
