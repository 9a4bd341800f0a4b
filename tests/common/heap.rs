//! An allocator that watches one thread's use of the heap, and can refuse allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub allocations: usize,
    pub held_bytes: usize,
    pub peak_bytes: usize,
    refuse: Option<usize>,
    ceiling: Option<usize>,
}

thread_local! {
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

/// Install it with `#[global_allocator]`. It leaves `realloc` to the default, which holds the old
/// block and the new at once: the worst that a real allocator does.
pub struct Watched;

// SAFETY: the system allocator does all the work; refusing is always allowed.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if let Some(mut usage) = USAGE.get() {
            let refused = usage.refuse == Some(usage.allocations)
                || usage.ceiling.is_some_and(|bytes| usage.held_bytes + layout.size() > bytes);
            usage.allocations += 1;
            usage.held_bytes += if refused { 0 } else { layout.size() };
            usage.peak_bytes = usage.peak_bytes.max(usage.held_bytes);
            USAGE.set(Some(usage));
            if refused {
                return std::ptr::null_mut();
            }
        }
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let Some(usage) = USAGE.get() {
            USAGE.set(Some(Usage { held_bytes: usage.held_bytes - layout.size(), ..usage }));
        }
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs `call`, and refuses its allocation with the number `refuse`, counted from 0.
pub fn watch<T>(refuse: Option<usize>, call: impl FnOnce() -> T) -> (T, Usage) {
    watch_from(Usage { refuse, ..Usage::default() }, call)
}

/// Runs `call` on a system that lets it hold only this many bytes.
pub fn watch_under<T>(ceiling: usize, call: impl FnOnce() -> T) -> (T, Usage) {
    watch_from(Usage { ceiling: Some(ceiling), ..Usage::default() }, call)
}

fn watch_from<T>(usage: Usage, call: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.set(Some(usage));
    let result = call();
    (result, USAGE.take().unwrap())
}
