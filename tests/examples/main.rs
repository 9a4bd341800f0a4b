//! The examples that need nothing but the compilers and make. `make test` builds the libraries and
//! the demonstration, and runs this.

#[path = "../common/native.rs"]
mod native;
#[path = "../common/rivers.rs"]
#[allow(dead_code, reason = "only its dice are needed")]
mod rivers;

mod demo;
mod demo_lists;
mod demo_numbers;
mod demo_properties;
mod demo_rows;
mod demo_tables;
mod minimal;
