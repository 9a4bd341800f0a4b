//! The header, and the libraries that `make` builds, from C. `make test` builds them and runs this.

#[path = "../common/native.rs"]
mod native;

mod header;
mod programs;
