//! One call into the solver: its options, the GIL, Ctrl-C, and its errors as exceptions.

use crate::objects::{self, Item, exception};
use crate::positions::{self, Value};
use crate::python_code;
use frogjump::__internals::advice;
use frogjump::{Error, MAX_LAST_JUMP, Options};
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::fmt::Arguments;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

/// Looking for Ctrl-C takes the GIL, which costs 5 ms beside a busy thread.
const BETWEEN_LOOKS_FOR_SIGNALS: Duration = Duration::from_millis(50);

pub struct Call<'py> {
    py: Python<'py>,
    stones: Vec<i32>,
    max_bytes: usize,
    progress: Option<Bound<'py, PyAny>>,
    last_jump: u32,
}

impl<'py> Call<'py> {
    pub fn new(
        stones: &Bound<'py, PyAny>,
        max_bytes: &Bound<'py, PyAny>,
        progress: &Bound<'py, PyAny>,
        last_jump: &Bound<'py, PyAny>,
    ) -> PyResult<Self> {
        Ok(Self {
            py: stones.py(),
            stones: positions::read(stones, "stones")?.all_fitting(stones.py(), "stones")?,
            max_bytes: if max_bytes.is_none() { 0 } else { size(max_bytes, "max_bytes")? },
            progress: callback(progress)?,
            last_jump: u32::try_from(size(last_jump, "last_jump")?).unwrap_or(MAX_LAST_JUMP + 1),
        })
    }

    /// Solves without the GIL.
    pub fn run<T: Send>(
        &self,
        solve: impl FnOnce(&[i32], Options<'_>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let progress = self.progress.as_ref().map(Bound::as_unbound);
        let mut watch = Watch { progress, last_look: None, raised: None };
        let Self { ref stones, max_bytes, last_jump, .. } = *self;
        let outcome = self.py.detach(|| {
            let mut report = |fraction| watch.report(fraction);
            let options = Options::new().max_bytes(max_bytes).last_jump(last_jump);
            catch_unwind(AssertUnwindSafe(|| solve(stones, options.progress(&mut report))))
        });
        if let Some(raised) = watch.raised {
            return Err(raised);
        }
        let bug = |_| {
            exception::<PyRuntimeError>(
                self.py,
                "frogjump has a bug; please report it with the stones",
            )
        };
        outcome.map_err(bug)?.map_err(|error| exception_for(self.py, error, stones))
    }

    pub fn run_for_a_list<T: Item + Send>(
        self,
        solve: impl FnOnce(&[i32], Options<'_>) -> Result<Vec<T>, Error> + Send,
    ) -> PyResult<Bound<'py, PyList>> {
        objects::list(self.py, &self.run(solve)?)
    }
}

/// Runs `progress` and Python's signal handlers from inside a call.
struct Watch<'a> {
    progress: Option<&'a Py<PyAny>>,
    last_look: Option<Instant>,
    raised: Option<PyErr>,
}

impl Watch<'_> {
    fn report(&mut self, fraction: f64) -> ControlFlow<()> {
        let waited = self.last_look.get_or_insert_with(Instant::now).elapsed();
        if self.progress.is_none() && waited < BETWEEN_LOOKS_FOR_SIGNALS {
            return ControlFlow::Continue(());
        }
        // Once the interpreter is shutting down no Python can run here, but the call can go on.
        let outcome = Python::try_attach(|py| {
            py.check_signals()?;
            let Some(progress) = self.progress else { return Ok(()) };
            python_code::report(progress.bind(py), fraction)
        });
        self.last_look = Some(Instant::now());
        self.raised = outcome.and_then(Result::err);
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// An integer that is not negative. One too large for `usize` becomes its largest.
fn size(value: &Bound<'_, PyAny>, name: &str) -> PyResult<usize> {
    let integer = positions::index(value, name)?;
    let negative = |message: Arguments<'_>| Err(exception::<PyValueError>(value.py(), message));
    match Value::of(&integer).0 {
        Some(size @ 0..) => Ok(usize::try_from(size).unwrap_or(usize::MAX)),
        Some(size) => negative(format_args!("{name} must not be negative, but is {size}")),
        None if integer.lt(0)? => negative(format_args!("{name} must not be negative")),
        None => Ok(usize::MAX),
    }
}

fn callback<'py>(progress: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if progress.is_none() {
        return Ok(None);
    }
    if !progress.is_callable() {
        return Err(objects::wrong_type(progress, "progress must be callable"));
    }
    Ok(Some(progress.clone()))
}

fn exception_for(py: Python<'_>, error: Error, stones: &[i32]) -> PyErr {
    let advice = advice(error);
    match error {
        Error::Unsorted { index } => {
            let [before, stone] = [stones[index - 1], stones[index]];
            exception::<PyValueError>(
                py,
                format_args!("{advice} (stones[{index}] = {stone} comes after {before})"),
            )
        }
        Error::Empty | Error::LastJump => exception::<PyValueError>(py, advice),
        Error::CountOverflow => exception::<PyOverflowError>(py, advice),
        Error::NoMemory | Error::MemoryLimit => exception::<PyMemoryError>(py, advice),
        _ => exception::<PyRuntimeError>(py, advice),
    }
}
