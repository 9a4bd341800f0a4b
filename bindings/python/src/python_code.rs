//! The two calls that may run Python code.
//!
//! Before Python 3.14, a daemon thread that wants the GIL during shutdown is ended by unwinding its
//! stack, and that aborts the process if it reaches Rust frames. These calls stop it at their edge,
//! and leave the thread asleep until the process ends, as later Pythons do themselves.

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

// PyO3 declares these as unable to unwind. On Windows, where it alone knows which library to link
// them from, a thread ends without unwinding.
#[cfg(not(windows))]
unsafe extern "C-unwind" {
    fn PyObject_CallObject(callable: *mut PyObject, arguments: *mut PyObject) -> *mut PyObject;
    fn PyNumber_Index(value: *mut PyObject) -> *mut PyObject;
}
#[cfg(windows)]
use pyo3::ffi::{PyNumber_Index, PyObject_CallObject};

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

/// `callable(*arguments)`.
pub fn call<'py>(
    callable: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: both objects are alive, and the thread is attached.
    let result = guarded(|| unsafe { PyObject_CallObject(callable.as_ptr(), arguments.as_ptr()) });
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
