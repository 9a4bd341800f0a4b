//! Linked lists that share one buffer, so that a solver allocates a few times, not once per list.

use super::limits::{Buffer, Limits};
use crate::error::Error;

/// The first allocation. A page saves a small river several doublings.
const FIRST_BYTES: usize = 4096;

/// The index of a list's first node.
#[derive(Clone, Copy, PartialEq)]
pub struct List(u32);

impl List {
    pub const EMPTY: Self = Self(u32::MAX);
}

impl Default for List {
    fn default() -> Self {
        Self::EMPTY
    }
}

struct Node<T> {
    item: T,
    rest: List,
}

pub struct Pool<'a, T> {
    nodes: Buffer<'a, Node<T>>,
    unused: List,
}

impl<'a, T: Default> Pool<'a, T> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Self { nodes: limits.buffer(), unused: List::EMPTY }
    }

    /// A list's first item, and the list of the others.
    #[inline(always)]
    pub fn split(&mut self, list: List) -> Option<(&mut T, List)> {
        self.nodes.get_mut(list.0 as usize).map(|node| (&mut node.item, node.rest))
    }

    /// Replaces all that follows a list's first item.
    pub fn set_rest(&mut self, list: List, rest: List) {
        self.nodes[list.0 as usize].rest = rest;
    }

    /// Takes the first item off a list. Its node is reused by the next [`Pool::push`].
    #[inline(always)]
    pub fn pop(&mut self, list: &mut List) -> Option<&T> {
        let first = *list;
        let node = self.nodes.get_mut(first.0 as usize)?;
        *list = node.rest;
        node.rest = self.unused;
        self.unused = first;
        Some(&node.item)
    }

    /// Puts a node at the front of a list. Its item is stale, for the caller to overwrite in place.
    #[inline(always)]
    pub fn push(&mut self, list: &mut List) -> Result<&mut T, Error> {
        if self.unused == List::EMPTY {
            self.add_unused()?;
        }
        let first = self.unused;
        let node = &mut self.nodes[first.0 as usize];
        self.unused = node.rest;
        node.rest = *list;
        *list = first;
        Ok(&mut node.item)
    }

    #[inline(never)]
    fn add_unused(&mut self) -> Result<(), Error> {
        if self.nodes.is_empty() {
            self.nodes.reserve(FIRST_BYTES / size_of::<Node<T>>())?;
        }
        let node = List(self.nodes.len() as u32);
        if node == List::EMPTY {
            return Err(Error::NoMemory);
        }
        self.nodes.push(Node { item: T::default(), rest: List::EMPTY })?;
        self.unused = node;
        Ok(())
    }
}
