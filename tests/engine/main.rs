//! The engine, through the Rust functions and solver by solver.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod callers;
mod memory;
mod progress;
mod questions;
mod refusals;
mod route_memory;
mod routes;
mod stack;
mod stages;
mod vectors;
mod walk;

#[global_allocator]
static HEAP: common::heap::Watched = common::heap::Watched;
