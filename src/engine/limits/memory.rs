//! The heap that a call holds, and the only kind of vector that the engine uses.

use crate::error::Error;
use std::cell::Cell;
use std::ops::{Deref, DerefMut};

/// Whether the limit or the system has refused an allocation.
pub fn lacks_memory<T>(outcome: &Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::MemoryLimit | Error::NoMemory))
}

/// One call's account. Buffers charge it as they grow, and refund it when they are dropped.
pub struct Memory {
    max_bytes: Cell<usize>,
    held_bytes: Cell<usize>,
    /// What the call held when the system last refused it more.
    held_when_refused: Cell<Option<usize>>,
}

impl Memory {
    #[inline]
    pub fn new(max_bytes: usize) -> Self {
        Self {
            max_bytes: Cell::new(max_bytes),
            held_bytes: Cell::new(0),
            held_when_refused: Cell::new(None),
        }
    }

    pub fn unlimited() -> Self {
        Self::new(usize::MAX)
    }

    pub fn max_bytes(&self) -> usize {
        self.max_bytes.get()
    }

    pub fn held_bytes(&self) -> usize {
        self.held_bytes.get()
    }

    /// The most that the call can expect to hold. A system that has refused it would do so again.
    pub fn available_bytes(&self) -> usize {
        self.held_when_refused.get().unwrap_or(usize::MAX).min(self.max_bytes())
    }

    /// The error for a call in which every try has lacked memory. The limit is blamed only if it
    /// stopped them all, since a try that the system stopped may have been within it.
    pub fn lack(&self) -> Error {
        if self.held_when_refused.get().is_some() { Error::NoMemory } else { Error::MemoryLimit }
    }

    /// Runs `work` with the limit lowered, so that it can add at most `room` to what is held.
    pub fn with_room<T>(&self, room: usize, work: impl FnOnce() -> T) -> T {
        let lowered = self.held_bytes().saturating_add(room).min(self.max_bytes());
        let max_bytes = self.max_bytes.replace(lowered);
        let outcome = work();
        self.max_bytes.set(max_bytes);
        outcome
    }

    fn allows(&self, bytes: usize) -> bool {
        bytes <= self.max_bytes().saturating_sub(self.held_bytes())
    }

    fn charge(&self, bytes: usize) {
        self.held_bytes.set(self.held_bytes.get() + bytes);
    }

    fn refund(&self, bytes: usize) {
        self.held_bytes.set(self.held_bytes.get() - bytes);
    }
}

/// A vector whose every way to grow returns an error where a `Vec` would abort the process.
pub struct Buffer<'a, T> {
    items: Vec<T>,
    memory: &'a Memory,
}

impl<'a, T> Buffer<'a, T> {
    pub fn new(memory: &'a Memory) -> Self {
        Self { items: Vec::new(), memory }
    }

    /// The heap that it holds, spare room included.
    pub fn held_bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>()
    }

    /// Makes room for `more` items, at least doubling if it must grow.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        while self.items.capacity() - self.items.len() < more {
            self.grow(more)?;
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Error> {
        let needed = self.items.len().saturating_add(more);
        let capacity = needed.max(2 * self.items.capacity());
        // The old block is still charged: an allocator holds both while it copies.
        if !self.memory.allows(capacity.saturating_mul(size_of::<T>())) {
            return Err(Error::MemoryLimit);
        }
        let old_bytes = self.held_bytes();
        if self.items.try_reserve_exact(capacity - self.items.len()).is_err() {
            self.memory.held_when_refused.set(Some(self.memory.held_bytes()));
            return Err(Error::NoMemory);
        }
        self.memory.charge(self.held_bytes() - old_bytes);
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        while self.items.len() == self.items.capacity() {
            self.grow(1)?;
        }
        self.items.push(item);
        Ok(())
    }

    #[inline(always)]
    pub fn extend(&mut self, items: impl ExactSizeIterator<Item = T>) -> Result<(), Error> {
        let count = items.len();
        self.reserve(count)?;
        self.items.extend(items.take(count));
        Ok(())
    }

    #[inline(always)]
    pub fn extend_from_slice(&mut self, items: &[T]) -> Result<(), Error>
    where
        T: Copy,
    {
        self.reserve(items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.items.clear();
    }

    #[inline(always)]
    pub fn swap_remove(&mut self, index: usize) {
        self.items.swap_remove(index);
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    pub fn remove_first(&mut self, count: usize) {
        self.items.drain(..count);
    }
}

impl<T> Drop for Buffer<'_, T> {
    fn drop(&mut self) {
        self.memory.refund(self.held_bytes());
    }
}

impl<T> Deref for Buffer<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
