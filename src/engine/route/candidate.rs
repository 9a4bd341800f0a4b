//! A state that A* may take, and the smaller form in which it waits on a stack.

use crate::engine::river::State;
use crate::engine::rules;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub state: State,
    /// The jump before `state.jump`.
    pub previous: u32,
    pub estimate: u32,
}

/// The stacks are most of A*'s memory, so this takes 12 bytes where a candidate takes 20.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Stacked {
    index: u32,
    fields: u64,
}

const FIELD_BITS: u32 = 20;
const FIELD_MAX: u32 = (1 << FIELD_BITS) - 1;
// An estimate counts jumps that each have another length.
const _: () = assert!(rules::LONGEST_JUMP < FIELD_MAX, "a jump or an estimate would not fit");

const JUMP: u32 = 0;
const ESTIMATE: u32 = FIELD_BITS;
const STRIDE: u32 = 2 * FIELD_BITS;
/// 0, 1 or 2, for a previous jump that was shorter, equal or longer.
const CHANGE: u32 = 3 * FIELD_BITS;

impl From<Candidate> for Stacked {
    #[inline(always)]
    fn from(Candidate { state, previous, estimate }: Candidate) -> Self {
        debug_assert!(previous.abs_diff(state.jump) <= 1 && estimate <= FIELD_MAX);
        let at = |shift: u32, field: u32| u64::from(field) << shift;
        // A stride is only a guess, so it may be cut short.
        let stride = state.stride.min(FIELD_MAX);
        let change = previous + 1 - state.jump;
        let fields =
            at(JUMP, state.jump) | at(ESTIMATE, estimate) | at(STRIDE, stride) | at(CHANGE, change);
        Self { index: state.index, fields }
    }
}

impl From<Stacked> for Candidate {
    #[inline(always)]
    fn from(Stacked { index, fields }: Stacked) -> Self {
        let at = |shift: u32| (fields >> shift) as u32 & FIELD_MAX;
        Self {
            state: State { index, jump: at(JUMP), stride: at(STRIDE) },
            previous: at(JUMP) + at(CHANGE) - 1,
            estimate: at(ESTIMATE),
        }
    }
}
