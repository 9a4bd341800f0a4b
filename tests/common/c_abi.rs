//! The C functions, declared as a foreign caller would, behind one signature.

use std::ffi::c_void;
use std::ptr;

pub const OK: i32 = 0;
pub const NO_MEMORY: i32 = 7;
pub const MEMORY_LIMIT: i32 = 8;
pub const CANCELLED: i32 = 9;

#[repr(C)]
struct Options<'a> {
    size: usize,
    max_bytes: usize,
    progress: extern "C" fn(&mut &'a mut dyn FnMut(f64) -> bool, f64) -> i32,
    context: *mut c_void,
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Check,
    Reachable,
    ShortestRoute,
}

pub const WITH_OPTIONS: [Function; 3] =
    [Function::Check, Function::Reachable, Function::ShortestRoute];

/// A river, with its output buffers made beforehand, so that a call's heap is the library's alone.
pub struct Caller {
    stones: Vec<i32>,
    flags: Vec<bool>,
    route: Vec<i32>,
}

impl Caller {
    pub fn new(stones: Vec<i32>) -> Self {
        Self { flags: vec![false; stones.len()], route: vec![0; stones.len()], stones }
    }

    pub fn can_cross(&self) -> bool {
        // SAFETY: the pointer and length are one vector's.
        unsafe { frog_can_cross(self.stones.as_ptr(), self.stones.len()) }
    }

    pub fn validate(&self) -> i32 {
        // SAFETY: the pointer and length are one vector's.
        unsafe { frog_validate(self.stones.as_ptr(), self.stones.len(), ptr::null_mut()) }
    }

    /// The status, and the verdict if that is `OK`. `cancels` is the progress callback.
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
        let options = Options { size: size_of::<Options<'_>>(), max_bytes, progress, context };
        let (stones, len, options) =
            (self.stones.as_ptr(), self.stones.len(), (&raw const options).cast());
        let (flags, route, mut route_len) = (self.flags.as_mut_ptr(), self.route.as_mut_ptr(), 0);
        // SAFETY: each buffer holds `len` items, and the options outlive the call.
        let status = unsafe {
            match function {
                Function::Check => frog_check(stones, len, options, flags.add(len - 1)),
                Function::Reachable => frog_reachable(stones, len, options, flags),
                Function::ShortestRoute => {
                    frog_shortest_route(stones, len, options, route, len, &mut route_len)
                }
            }
        };
        let crosses =
            if function == Function::ShortestRoute { route_len > 0 } else { self.flags[len - 1] };
        (status, status == OK && crosses)
    }
}
