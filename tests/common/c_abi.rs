//! The C functions, declared as a foreign caller would, behind one signature.

use std::ffi::c_void;
use std::ptr;

pub const OK: i32 = 0;
pub const NO_MEMORY: i32 = 7;
pub const MEMORY_LIMIT: i32 = 8;
pub const CANCELLED: i32 = 9;
const COUNT_OVERFLOW: i32 = 16;

#[repr(C)]
struct Options<'a> {
    size: usize,
    max_bytes: usize,
    progress: extern "C" fn(&mut &'a mut dyn FnMut(f64) -> bool, f64) -> i32,
    context: *mut c_void,
    last_jump: usize,
}

unsafe extern "C" {
    fn frog_can_cross(stones: *const i32, len: usize) -> bool;
    fn frog_validate(stones: *const i32, len: usize, bad_index: *mut usize) -> i32;
    fn frog_check(
        stones: *const i32,
        len: usize,
        options: *const c_void,
        crosses: *mut bool,
    ) -> i32;
    fn frog_reachable(
        stones: *const i32,
        len: usize,
        options: *const c_void,
        flags: *mut bool,
    ) -> i32;
    fn frog_shortest_route(
        stones: *const i32,
        len: usize,
        options: *const c_void,
        route: *mut i32,
        capacity: usize,
        route_len: *mut usize,
    ) -> i32;
    fn frog_route_counts(
        stones: *const i32,
        len: usize,
        options: *const c_void,
        counts: *mut u64,
    ) -> i32;
    fn frog_validate_route(
        stones: *const i32,
        len: usize,
        options: *const c_void,
        route: *const i32,
        route_len: usize,
        bad_index: *mut usize,
    ) -> i32;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Check,
    Reachable,
    ShortestRoute,
    RouteCounts,
    /// On the route that the last `ShortestRoute` found.
    ValidateRoute,
}

/// The functions that give a verdict along with their answer.
pub const SOLVERS: [Function; 4] =
    [Function::Check, Function::Reachable, Function::ShortestRoute, Function::RouteCounts];

/// A river, with its output buffers made beforehand, so that a call's heap is the library's alone.
pub struct Caller {
    stones: Vec<i32>,
    flags: Vec<bool>,
    route: Vec<i32>,
    route_len: usize,
    counts: Vec<u64>,
    last_jump: usize,
}

impl Caller {
    pub fn new(stones: Vec<i32>) -> Self {
        Self::after(0, stones)
    }

    pub fn after(last_jump: u32, stones: Vec<i32>) -> Self {
        Self {
            flags: vec![false; stones.len()],
            route: vec![0; stones.len()],
            route_len: 0,
            counts: vec![0; stones.len()],
            last_jump: last_jump as usize,
            stones,
        }
    }

    pub fn can_cross(&self) -> bool {
        // SAFETY: the pointer and length are one vector's.
        unsafe { frog_can_cross(self.stones.as_ptr(), self.stones.len()) }
    }

    pub fn validate(&self) -> i32 {
        // SAFETY: the pointer and length are one vector's.
        unsafe { frog_validate(self.stones.as_ptr(), self.stones.len(), ptr::null_mut()) }
    }

    /// The status, and the verdict if that is `OK`. `cancels` is the progress callback. Capped
    /// counts are an answer here, so they give `OK` too.
    pub fn call(
        &mut self,
        function: Function,
        max_bytes: usize,
        mut cancels: &mut dyn FnMut(f64) -> bool,
    ) -> (i32, bool) {
        extern "C" fn progress(cancels: &mut &mut dyn FnMut(f64) -> bool, fraction: f64) -> i32 {
            cancels(fraction).into()
        }
        let context = (&raw mut cancels).cast();
        let size = size_of::<Options<'_>>();
        let options = Options { size, max_bytes, progress, context, last_jump: self.last_jump };
        let options = (&raw const options).cast();
        let stones = self.stones.as_ptr();
        let len = self.stones.len();
        let flags = self.flags.as_mut_ptr();
        let route = self.route.as_mut_ptr();
        // SAFETY: each buffer holds `len` items, and the options outlive the call.
        let status = unsafe {
            match function {
                Function::Check => frog_check(stones, len, options, flags.add(len - 1)),
                Function::Reachable => frog_reachable(stones, len, options, flags),
                Function::ShortestRoute => {
                    frog_shortest_route(stones, len, options, route, len, &mut self.route_len)
                }
                Function::RouteCounts => {
                    frog_route_counts(stones, len, options, self.counts.as_mut_ptr())
                }
                Function::ValidateRoute => frog_validate_route(
                    stones,
                    len,
                    options,
                    route,
                    self.route_len,
                    ptr::null_mut(),
                ),
            }
        };
        let is_capped = status == COUNT_OVERFLOW && self.counts[0] == u64::MAX;
        let status = if is_capped { OK } else { status };
        let crosses = match function {
            Function::Check | Function::Reachable => self.flags[len - 1],
            Function::ShortestRoute | Function::ValidateRoute => self.route_len > 0,
            Function::RouteCounts => self.counts[len - 1] > 0,
        };
        (status, status == OK && crosses)
    }
}
