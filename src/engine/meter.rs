//! One call's allowance. Every allocation and every long loop goes through it.

use crate::error::Error;
use std::ops::ControlFlow;

pub type Progress<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// Work between callbacks. A unit is about a nanosecond's worth.
const REPORT_EVERY: usize = 1 << 22;

/// The stages of a call, in order. Each gets a quarter of the progress scale.
#[derive(Clone, Copy)]
pub enum Stage {
    Scan,
    Probe,
    Sweep,
    Route,
}

pub struct Meter<'a> {
    max_bytes: usize,
    held_bytes: usize,
    progress: Option<Progress<'a>>,
    unreported_work: usize,
    stage: Stage,
    stones: usize,
    stones_passed: usize,
}

impl<'a> Meter<'a> {
    pub fn new(max_bytes: usize, progress: Option<Progress<'a>>) -> Self {
        let (stage, stones, stones_passed) = (Stage::Scan, 1, 0);
        Self {
            max_bytes,
            held_bytes: 0,
            progress,
            unreported_work: 0,
            stage,
            stones,
            stones_passed,
        }
    }

    /// Starts a stage on this many stones. The stage before must have dropped its vectors.
    pub fn begin(&mut self, stage: Stage, stones: usize) {
        (self.stage, self.stones, self.stones_passed, self.held_bytes) = (stage, stones, 0, 0);
    }

    /// Counts `work`, done at the stone with this index, and runs the callback when it is due.
    #[inline]
    pub fn spend(&mut self, work: usize, index: usize) -> Result<(), Error> {
        self.unreported_work += work;
        self.stones_passed = self.stones_passed.max(index);
        if self.unreported_work < REPORT_EVERY { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Error> {
        self.unreported_work = 0;
        let stages_done =
            f64::from(self.stage as u8) + self.stones_passed as f64 / self.stones as f64;
        match self.progress.as_mut().map(|progress| progress(stages_done / 4.0)) {
            Some(ControlFlow::Break(())) => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Makes room for `more` items, at least doubling the vector if it must grow.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Error> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Error> {
        let capacity = (items.len() + more).max(2 * items.capacity());
        let bytes = capacity.checked_mul(size_of::<T>()).ok_or(Error::NoMemory)?;
        // The old block still counts: an allocator holds both while it copies.
        if bytes > self.max_bytes - self.held_bytes {
            return Err(Error::MemoryLimit);
        }
        let old_bytes = items.capacity() * size_of::<T>();
        items.try_reserve_exact(capacity - items.len()).map_err(|_| Error::NoMemory)?;
        self.held_bytes += bytes - old_bytes;
        Ok(())
    }

    /// A vector of `len` copies of `value`.
    pub fn filled<T: Copy>(&mut self, value: T, len: usize) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        while items.len() < len {
            let run = (len - items.len()).min(1 << 16);
            items.resize(items.len() + run, value);
            self.spend(run * size_of::<T>(), 0)?;
        }
        Ok(items)
    }

    /// Drops a vector before the end of its stage.
    pub fn release<T>(&mut self, items: Vec<T>) {
        self.held_bytes -= items.capacity() * size_of::<T>();
    }
}
