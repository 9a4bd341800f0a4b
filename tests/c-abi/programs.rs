//! The C programs in this folder, against each library.

use crate::native::{Link, VECTORS, program, run};

fn assert_passes(name: &str) {
    let flags = ["-std=c11", "-O1", "-pthread"];
    for link in Link::all() {
        run(program(&format!("tests/c-abi/{name}.c"), &flags, link).arg(VECTORS)).success();
    }
}

#[test]
fn vectors() {
    assert_passes("vectors");
}

#[test]
fn arguments() {
    assert_passes("arguments");
}

#[test]
fn threads() {
    assert_passes("threads");
}

#[test]
fn layout() {
    assert_passes("layout");
}
