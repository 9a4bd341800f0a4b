//! Ends the program, for the one function that can neither answer nor report an error.

const OUT_OF_MEMORY: &str = "frog_can_cross: out of memory. Sort the stones, since unsorted ones \
    need far more, and call frog_check, which returns an error instead of aborting.\n";
const BUG: &str = "frog_can_cross: frogjump has a bug; please report it with the stones. Sort them \
    and call frog_check, which returns an error instead of aborting.\n";

pub fn for_lack_of_memory() -> ! {
    abort_saying(OUT_OF_MEMORY)
}

pub fn for_a_bug() -> ! {
    abort_saying(BUG)
}

#[cold]
fn abort_saying(line: &str) -> ! {
    write_to_standard_error(line);
    std::process::abort()
}

/// Rust's `stderr` uses thread-local storage, for which a library that was loaded by `dlopen` needs
/// the heap. And `eprintln!` panics if it cannot write.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn write_to_standard_error(line: &str) {
    const STANDARD_ERROR: libc::c_int = 2;
    // SAFETY: the pointer and the length are one string's.
    unsafe { libc::write(STANDARD_ERROR, line.as_ptr().cast(), line.len() as _) };
}

/// Bare WebAssembly has nowhere to write.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn write_to_standard_error(_: &str) {}
