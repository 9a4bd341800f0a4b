//! Makes Python objects, and gives `MemoryError` if there is no room for one.
//!
//! PyO3's conversions would panic instead, and a Rust `String` or `Box` would abort the process.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyList, PyString};
use pyo3::{PyTypeInfo, ffi};
use std::fmt::Display;
use std::io::Write;

/// Only a type with an absurd name makes a longer message, which is then cut short.
const MOST_MESSAGE_BYTES: usize = 512;

/// What a list of answers can hold.
pub trait Item: Copy {
    fn to_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>>;
}

impl Item for bool {
    fn to_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        Ok(PyBool::new(py, self).to_owned().into_any())
    }
}

impl Item for i32 {
    fn to_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        // SAFETY: it gives a new reference, or NULL with an exception set.
        unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromLong(self.into())) }
    }
}

impl Item for u64 {
    fn to_object(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        // SAFETY: it gives a new reference, or NULL with an exception set.
        unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromUnsignedLongLong(self)) }
    }
}

pub fn list<'py>(py: Python<'py>, items: &[impl Item]) -> PyResult<Bound<'py, PyList>> {
    // SAFETY: it gives a new reference, or NULL with an exception set. No Python code sees the list
    // before it is full, and one that is not may be dropped.
    let list = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyList_New(items.len() as isize)) }?;
    let list = list.cast_into::<PyList>()?;
    for (place, item) in items.iter().enumerate() {
        list.set_item(place, item.to_object(py)?)?;
    }
    Ok(list)
}

pub fn text(py: Python<'_>, message: impl Display) -> PyResult<Bound<'_, PyString>> {
    let mut bytes = [0; MOST_MESSAGE_BYTES];
    let _cut_short = write!(&mut bytes[..], "{message}");
    let mut pieces = bytes.utf8_chunks();
    let whole_letters = pieces.next().map_or("", |piece| piece.valid());
    PyString::from_bytes(py, whole_letters.trim_end_matches('\0').as_bytes())
}

pub fn exception<Kind: PyTypeInfo>(py: Python<'_>, message: impl Display) -> PyErr {
    match text(py, message) {
        Ok(message) => {
            // SAFETY: both objects are alive, and the thread is attached.
            unsafe { ffi::PyErr_SetObject(Kind::type_object_raw(py).cast(), message.as_ptr()) };
            PyErr::fetch(py)
        }
        Err(no_memory) => no_memory,
    }
}

/// `(message, index, fault)`, which are the arguments of `BadRoute`.
pub fn bad_route_arguments<'py>(
    py: Python<'py>,
    message: impl Display,
    index: usize,
    fault: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let message = text(py, message)?;
    let index = (index as u64).to_object(py)?;
    let fault = text(py, fault)?;
    // SAFETY: the three objects are alive. It gives a new reference, or NULL with an exception set.
    unsafe {
        let tuple = ffi::PyTuple_Pack(3, message.as_ptr(), index.as_ptr(), fault.as_ptr());
        Bound::from_owned_ptr_or_err(py, tuple)
    }
}

/// The name of the value's type, in UTF-8.
pub fn type_name<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    value.get_type().getattr(text(value.py(), "__name__")?)?.str()?.encode_utf8()
}

/// A `TypeError` that says what the value is, after what it should be.
pub fn wrong_type(value: &Bound<'_, PyAny>, demand: impl Display) -> PyErr {
    match type_name(value) {
        Ok(name) => {
            let name = String::from_utf8_lossy(name.as_bytes());
            exception::<PyTypeError>(value.py(), format_args!("{demand}, not {name}"))
        }
        Err(no_memory) => no_memory,
    }
}
