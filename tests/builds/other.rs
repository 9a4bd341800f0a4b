//! Someone else's Rust library, with a runtime of its own.

/// Unwinds and allocates, so that it needs the parts of the runtime that could collide.
#[unsafe(no_mangle)]
pub extern "C" fn other_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(vec![1, 2, 3]))).is_err()
}
