//! frogjump.hpp, against the libraries that `make` builds.

#[path = "../../common/native.rs"]
mod native;

use native::{Link, VECTORS, program, run};

fn assert_passes(standard: &str, link: Link) {
    let flags = [standard, "-O1", "-Wshadow", "-Wconversion"];
    run(program("tests/bindings/cpp/binding.cpp", &flags, link).arg(VECTORS)).success();
}

#[test]
fn as_cpp_17() {
    assert_passes("-std=c++17", Link::all()[0]);
}

#[test]
fn as_cpp_20() {
    assert_passes("-std=c++20", Link::Static);
}
