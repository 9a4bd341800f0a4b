//! What one call may use. Every allocation goes through its memory, and every long loop reports to
//! its progress.

mod memory;
mod progress;

use crate::error::Error;
pub use memory::{Buffer, Memory, lacks_memory};
pub use progress::{Callback, Progress, Stage};

/// How many items a loop over a whole river handles between two reports of its work.
pub const ITEMS_PER_REPORT: usize = 1 << 16;

/// Filling or copying this much is one unit of work.
const BYTES_PER_WORK: usize = 4;

pub struct Limits<'a> {
    memory: &'a Memory,
    pub progress: Progress<'a>,
}

impl<'a> Limits<'a> {
    #[inline]
    pub fn new(memory: &'a Memory, callback: Option<Callback<'a>>) -> Self {
        Self { memory, progress: Progress::new(callback) }
    }

    pub fn memory(&self) -> &'a Memory {
        self.memory
    }

    /// An empty buffer, which has not allocated yet.
    pub fn buffer<T>(&self) -> Buffer<'a, T> {
        Buffer::new(self.memory)
    }

    /// An empty buffer with room for `capacity` items.
    pub fn with_capacity<T>(&self, capacity: usize) -> Result<Buffer<'a, T>, Error> {
        let mut items = self.buffer();
        items.reserve(capacity)?;
        Ok(items)
    }

    /// A buffer of `len` copies of `value`. Filling a large one counts as work.
    #[inline]
    pub fn filled<T: Copy>(&mut self, value: T, len: usize) -> Result<Buffer<'a, T>, Error> {
        let mut items = self.with_capacity(len)?;
        while items.len() < len {
            let run = (len - items.len()).min(ITEMS_PER_REPORT);
            items.extend(std::iter::repeat_n(value, run))?;
            self.progress.spend(run * size_of::<T>() / BYTES_PER_WORK)?;
        }
        Ok(items)
    }
}
