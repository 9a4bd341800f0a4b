//! The examples that need nothing but the compilers and make. `make test` builds the libraries and
//! the demonstration, and runs this.

#[path = "../common/native.rs"]
mod native;

mod demo;
mod demo_lists;
mod demo_numbers;
mod demo_rows;
mod minimal;
