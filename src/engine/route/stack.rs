//! A stack that gives its memory back as it shrinks.
//!
//! A* fills one stack while it drains another. Were each a buffer that doubles and never shrinks,
//! two thirds of what they hold would be spare room.

use crate::engine::limits::{Buffer, Memory};
use crate::error::Error;

/// The first block starts this small and doubles, so that a small river takes little memory.
const FIRST_ITEMS: usize = 32;
/// Larger blocks leave more room spare, and smaller ones go to the allocator more often.
pub const ITEMS_PER_BLOCK: usize = 1 << 14;
const _: () = assert!(
    FIRST_ITEMS.is_power_of_two() && ITEMS_PER_BLOCK.is_power_of_two(),
    "the first block would outgrow the others"
);

pub struct Stack<'a, T> {
    memory: &'a Memory,
    /// The newest items. It may be empty while there are full blocks.
    top: Buffer<'a, T>,
    full_blocks: Buffer<'a, Buffer<'a, T>>,
}

impl<'a, T> Stack<'a, T> {
    #[inline]
    pub fn new(memory: &'a Memory) -> Result<Self, Error> {
        let mut top = Buffer::new(memory);
        top.reserve(FIRST_ITEMS)?;
        Ok(Self { memory, top, full_blocks: Buffer::new(memory) })
    }

    pub fn is_empty(&self) -> bool {
        self.top.is_empty() && self.full_blocks.is_empty()
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        if self.top.len() == ITEMS_PER_BLOCK {
            self.begin_block()?;
        }
        self.top.push(item)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.top.is_empty() {
            self.top = self.full_blocks.pop()?;
        }
        self.top.pop()
    }

    #[cold]
    fn begin_block(&mut self) -> Result<(), Error> {
        let mut block = Buffer::new(self.memory);
        block.reserve(ITEMS_PER_BLOCK)?;
        let full = std::mem::replace(&mut self.top, block);
        self.full_blocks.push(full)
    }
}
