//! The smallest programs, against each library.

use crate::native::{Link, program, run};

#[test]
fn in_c() {
    for link in Link::all() {
        assert_eq!(
            run(&mut program("examples/c/minimal.c", &["-std=c99"], link)).success(),
            "true\n"
        );
    }
}

#[test]
fn in_cpp() {
    for link in Link::all() {
        let mut example = program("examples/cpp/minimal.cpp", &["-std=c++11"], link);
        assert_eq!(run(&mut example).success(), "true\n");
    }
}
