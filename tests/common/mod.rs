//! What the Rust tests and the benchmark share.

#![allow(dead_code, reason = "each test program uses a different part")]

pub mod assertions;
pub mod c_abi;
pub mod heap;
pub mod oracle;
pub mod rivers;
pub mod shapes;
pub mod solvers;
pub mod strategies;
