//! frogjump.hpp, against the libraries that `make` builds.

#[path = "../../common/native.rs"]
mod native;

use native::{Link, VECTORS, program, run};

#[test]
fn the_binding_in_each_standard() {
    for (standard, link) in
        ["-std=c++17", "-std=c++20"].into_iter().zip(Link::all().into_iter().cycle())
    {
        let flags = [standard, "-O1", "-Wshadow", "-Wconversion"];
        run(program("tests/bindings/cpp/binding.cpp", &flags, link).arg(VECTORS)).success();
    }
}
