//! A*'s stack, which is kept in blocks.

use frogjump::__internals::limits::Memory;
use frogjump::__internals::route::stack::{ITEMS_PER_BLOCK, Stack};
use frogjump::Error;

const BLOCK_BYTES: usize = ITEMS_PER_BLOCK * size_of::<usize>();

/// It turns back on both sides of each block's edge.
#[test]
fn it_pops_as_a_vector_does() {
    let memory = Memory::unlimited();
    let mut stack = Stack::new(&memory).unwrap();
    let mut model = Vec::new();
    let mut items = 0_usize..;
    for edge in [1, 3, 2, 1].map(|blocks| blocks * ITEMS_PER_BLOCK) {
        for len in [edge + 1, edge, edge + 1, edge - 1, edge, edge + 2, edge, 0] {
            for item in items.by_ref().take(len.saturating_sub(model.len())) {
                stack.push(item).unwrap();
                model.push(item);
            }
            while model.len() > len {
                assert_eq!(stack.pop(), model.pop());
            }
            assert_eq!(stack.is_empty(), len == 0);
        }
    }
    assert_eq!(stack.pop(), None);
}

#[test]
fn it_never_holds_two_spare_blocks() {
    let memory = Memory::unlimited();
    let mut stack = Stack::new(&memory).unwrap();
    let is_lean = |len: usize| memory.held_bytes() < len * size_of::<usize>() + 2 * BLOCK_BYTES;
    for len in 1..=9 * ITEMS_PER_BLOCK {
        stack.push(len).unwrap();
        assert!(is_lean(len), "{len}");
    }
    while let Some(len) = stack.pop() {
        assert!(is_lean(len), "{len}");
    }
}

#[test]
fn a_new_block_heeds_the_limit() {
    let memory = Memory::new(3 * BLOCK_BYTES);
    let mut stack = Stack::new(&memory).unwrap();
    let refusal = (0_usize..).find_map(|item| Some((item, stack.push(item).err()?)));
    // The list of the blocks takes a little too.
    assert_eq!(refusal, Some((2 * ITEMS_PER_BLOCK, Error::MemoryLimit)));
    drop(stack);
    assert_eq!(memory.held_bytes(), 0);
}
