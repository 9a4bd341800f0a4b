//! Has the linker strip the module, unless cargo is asked for debug information. rustc can misalign
//! a Mach-O file that it strips, and macOS then refuses it.

use std::env;

fn is(variable: &str, value: &str) -> bool {
    env::var(variable).is_ok_and(|found| found == value)
}

/// `DEBUG` shows only what the profile asks for.
fn flags_ask_for_debug_information() -> bool {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    flags.split('\x1f').any(|flag| match flag.trim_start_matches("-C").strip_prefix("debuginfo=") {
        Some(level) => level != "0" && level != "none",
        None => flag == "-g",
    })
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // For `cfg(PyPy)`.
    pyo3_build_config::use_pyo3_cfgs();
    if is("DEBUG", "true") || flags_ask_for_debug_information() {
        return;
    }
    // MSVC keeps the symbols in a file of their own.
    if is("CARGO_CFG_TARGET_ENV", "msvc") {
        return;
    }
    let strip = if is("CARGO_CFG_TARGET_VENDOR", "apple") { "-Wl,-x,-S" } else { "-Wl,-s" };
    println!("cargo::rustc-link-arg={strip}");
}
