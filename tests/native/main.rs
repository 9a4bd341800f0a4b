//! The libraries that `make` builds, from C and C++, and the demonstration. `make test` builds them
//! and runs this. It needs nothing but the compilers and make, so it is the same on every system.

mod c;
mod cpp;
mod demo;
mod demo_code;
mod demo_input;
mod tools;
