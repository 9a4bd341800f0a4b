//! Refuses a subinterpreter.
//!
//! This module keeps Python objects for the life of the process, and a subinterpreter's objects end
//! with it. So it must not make even one there.

use pyo3::exceptions::PyImportError;
use pyo3::ffi::{self, PyInterpreterState};
use pyo3::prelude::*;

const MAIN_INTERPRETERS_ID: i64 = 0;

pub fn require_the_main_one(py: Python<'_>) -> PyResult<()> {
    // SAFETY: the thread is attached, so its interpreter is alive.
    if unsafe { ffi::PyInterpreterState_GetID(current(py)) } == MAIN_INTERPRETERS_ID {
        return Ok(());
    }
    Err(PyImportError::new_err(
        "frogjump cannot be imported in a subinterpreter; \
         under mod_wsgi, set WSGIApplicationGroup %{GLOBAL}",
    ))
}

#[cfg(not(windows))]
fn current(_: Python<'_>) -> *mut PyInterpreterState {
    // SAFETY: the thread is attached.
    unsafe { ffi::PyInterpreterState_Get() }
}

/// Python 3.9's DLL for the stable ABI lacks the function, so it comes from the interpreter's own.
#[cfg(windows)]
fn current(_: Python<'_>) -> *mut PyInterpreterState {
    use std::ffi::{c_char, c_void};
    type Get = unsafe extern "C" fn() -> *mut PyInterpreterState;
    unsafe extern "system" {
        fn GetProcAddress(dll: *mut c_void, name: *const c_char) -> Option<Get>;
    }
    // SAFETY: the thread is attached, `sys.dllhandle` is that DLL's handle, and the type is the function's.
    unsafe {
        let dll = ffi::PyLong_AsVoidPtr(ffi::PySys_GetObject(c"dllhandle".as_ptr()));
        GetProcAddress(dll, c"PyInterpreterState_Get".as_ptr()).expect("CPython exports it")()
    }
}
