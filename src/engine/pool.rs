//! Linked lists that share one vector, so that a sweep allocates a few times, not once per list.

use super::Meter;
use crate::error::Error;

/// The index of a list's first node.
#[derive(Clone, Copy)]
pub struct List(u32);

impl List {
    pub const EMPTY: Self = Self(u32::MAX);
}

pub struct Pool<T> {
    nodes: Vec<(T, List)>,
    unused: List,
}

impl<T: Copy> Pool<T> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), unused: List::EMPTY }
    }

    #[inline(always)]
    pub fn first(&mut self, list: List) -> Option<&mut T> {
        self.nodes.get_mut(list.0 as usize).map(|(item, _)| item)
    }

    /// Takes the first item off a list. Its node is reused by the next [`Pool::push`].
    #[inline(always)]
    pub fn pop(&mut self, list: &mut List) -> Option<&T> {
        let (item, next) = self.nodes.get_mut(list.0 as usize)?;
        (*list, *next, self.unused) = (*next, self.unused, *list);
        Some(item)
    }

    /// Puts a node at the front of a list, for the caller to overwrite in place.
    #[inline(always)]
    pub fn push(
        &mut self,
        list: &mut List,
        blank: &T,
        meter: &mut Meter<'_>,
    ) -> Result<&mut T, Error> {
        if self.unused.0 == List::EMPTY.0 {
            self.grow(blank, meter)?;
        }
        let (item, next) = &mut self.nodes[self.unused.0 as usize];
        (*list, *next, self.unused) = (self.unused, *list, *next);
        Ok(item)
    }

    #[inline(never)]
    fn grow(&mut self, blank: &T, meter: &mut Meter<'_>) -> Result<(), Error> {
        let more = if self.nodes.is_empty() { 4096 / size_of::<T>() } else { 1 };
        meter.reserve(&mut self.nodes, more)?;
        // A sweep has under 2^29 nodes: 1,450 words in reach, times two for each of 92,682 jumps.
        self.unused = List(self.nodes.len() as u32);
        self.nodes.push((*blank, List::EMPTY));
        Ok(())
    }
}
