//! The calls that may run Python code.
//!
//! Before Python 3.14, a daemon thread that wants the GIL during shutdown is ended by unwinding its
//! stack, and that aborts the process if it reaches Rust frames. These calls stop it at their edge,
//! and leave the thread asleep until the process ends, as later Pythons do themselves.

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
#[cfg(not(windows))]
use std::ffi::c_char;

// PyO3 declares these as unable to unwind. On Windows, where it alone knows which library to link
// them from, a thread ends without unwinding.
#[cfg(not(windows))]
unsafe extern "C-unwind" {
    fn PyObject_CallFunction(callable: *mut PyObject, format: *const c_char, ...) -> *mut PyObject;
    fn PyNumber_Index(value: *mut PyObject) -> *mut PyObject;
}
#[cfg(windows)]
use pyo3::ffi::{PyNumber_Index, PyObject_CallFunction};

struct SleepIfUnwound;

impl Drop for SleepIfUnwound {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

#[inline(never)]
fn guarded(run: impl FnOnce() -> *mut PyObject) -> *mut PyObject {
    let guard = SleepIfUnwound;
    let result = run();
    std::mem::forget(guard);
    result
}

/// `progress(fraction)`.
pub fn report(progress: &Bound<'_, PyAny>, fraction: f64) -> PyResult<()> {
    // SAFETY: the object is alive, the thread is attached, and the format names one double.
    let result =
        guarded(|| unsafe { PyObject_CallFunction(progress.as_ptr(), c"d".as_ptr(), fraction) });
    // SAFETY: it is a new reference, or NULL with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(progress.py(), result) }.map(drop)
}

/// `callable(first, second)`.
pub fn call<'py>(
    callable: &Bound<'py, PyAny>,
    first: &Bound<'py, PyAny>,
    second: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the objects are alive, the thread is attached, and the format names two objects.
    let result = guarded(|| unsafe {
        PyObject_CallFunction(callable.as_ptr(), c"OO".as_ptr(), first.as_ptr(), second.as_ptr())
    });
    // SAFETY: it is a new reference, or NULL with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(callable.py(), result) }
}

/// `operator.index(value)`.
pub fn index<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the object is alive, and the thread is attached.
    let result = guarded(|| unsafe { PyNumber_Index(value.as_ptr()) });
    // SAFETY: it is a new reference, or NULL with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(value.py(), result) }
}
