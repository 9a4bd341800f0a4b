//! The settings of one call.

use crate::engine::limits::{Callback, Limits, Memory};
use crate::engine::river::check_len;
use crate::engine::rules::Start;
use crate::error::Error;
use std::fmt;
use std::ops::ControlFlow;

const DEFAULT_MAX_BYTES: usize = 1 << 30;

/// How the frog starts, a memory limit and a progress callback, for one call.
#[must_use]
pub struct Options<'a> {
    last_jump: u32,
    max_bytes: usize,
    progress: Option<Callback<'a>>,
}

impl<'a> Options<'a> {
    /// The defaults: a first jump of 1, a memory limit of 1 GiB, and no callback.
    #[inline]
    pub fn new() -> Self {
        Self { last_jump: 0, max_bytes: DEFAULT_MAX_BYTES, progress: None }
    }

    /// The length of the jump that brought the frog to the first stone. Its next jump is within 1 of
    /// this, and at least 1. The default of 0 gives the usual first jump of 1. Above
    /// [`MAX_LAST_JUMP`](crate::MAX_LAST_JUMP) the call fails with [`Error::LastJump`].
    ///
    /// To ask about a game in progress, pass only the frog's own stone and those after it.
    #[inline]
    pub fn last_jump(self, last_jump: u32) -> Self {
        Self { last_jump, ..self }
    }

    /// Bounds the heap that the call holds at once, apart from the vector that it returns.
    /// As in C, 0 is the default of 1 GiB and `usize::MAX` is no limit.
    #[inline]
    pub fn max_bytes(self, max_bytes: usize) -> Self {
        let max_bytes = if max_bytes == 0 { DEFAULT_MAX_BYTES } else { max_bytes };
        Self { max_bytes, ..self }
    }

    /// Runs `callback` on the calling thread after each bounded amount of work; a quick call may
    /// never run it. Its argument lies in [0, 1] and never falls, but is no estimate of time.
    /// `Break` ends the call with [`Error::Cancelled`].
    #[inline]
    pub fn progress(self, callback: &'a mut dyn FnMut(f64) -> ControlFlow<()>) -> Self {
        Self { progress: Some(callback), ..self }
    }

    /// Checks the stones' number and these options, and hands both to `solve`.
    #[inline(always)]
    pub(crate) fn apply<T>(
        self,
        stones: &[i32],
        solve: impl for<'c> FnOnce(&'c [i32], Start, &mut Limits<'c>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        check_len(stones.len())?;
        let start = Start::after(self.last_jump).ok_or(Error::LastJump)?;
        let memory = Memory::new(self.max_bytes);
        let callback = self.progress.map(|callback| callback as Callback<'_>);
        solve(stones, start, &mut Limits::new(&memory, callback))
    }
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("last_jump", &self.last_jump)
            .field("max_bytes", &self.max_bytes)
            .finish_non_exhaustive()
    }
}
