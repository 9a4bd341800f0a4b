//! Has the linker strip the module, unless cargo is asked for debug information. rustc can misalign
//! a Mach-O file that it strips, and macOS then refuses it.

use std::env;

fn is(variable: &str, value: &str) -> bool {
    env::var(variable).is_ok_and(|found| found == value)
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // MSVC keeps the symbols in a file of their own.
    if is("DEBUG", "true") || is("CARGO_CFG_TARGET_ENV", "msvc") {
        return;
    }
    let strip = if is("CARGO_CFG_TARGET_VENDOR", "apple") { "-Wl,-x,-S" } else { "-Wl,-s" };
    println!("cargo::rustc-link-arg={strip}");
}
