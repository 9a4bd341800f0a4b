//! The extension module behind the `frogjump` package, whose Python half has the public names.

mod call;
// PyPy has no subinterpreters, and no call to ask.
#[cfg(not(PyPy))]
#[allow(unsafe_code)]
mod interpreter;
#[allow(unsafe_code)]
mod objects;
mod positions;
#[allow(unsafe_code)]
mod python_code;

use call::Call;
use frogjump::{Error, RouteFault};
use positions::{Packed, Value};
use pyo3::PyTypeInfo;
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::PyList;

type Object<'py> = Bound<'py, PyAny>;

// This is a function, since a `mod` would have its items made before the interpreter is checked.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    #[cfg(not(PyPy))]
    interpreter::require_the_main_one(module.py())?;
    // PyO3 would make this type when it first meets an exception, and panic if that is a `MemoryError`.
    PanicException::type_object(module.py());
    module.add_class::<Packed>()?;
    module.add_function(wrap_pyfunction!(positions::prepare_others_with, module)?)?;
    module.add_function(wrap_pyfunction!(version, module)?)?;
    module.add_function(wrap_pyfunction!(can_cross, module)?)?;
    module.add_function(wrap_pyfunction!(reachable, module)?)?;
    module.add_function(wrap_pyfunction!(shortest_route, module)?)?;
    module.add_function(wrap_pyfunction!(route_counts, module)?)?;
    module.add_function(wrap_pyfunction!(saturating_route_counts, module)?)?;
    module.add_function(wrap_pyfunction!(validate_route, module)?)?;
    Ok(())
}

#[pyfunction]
fn version() -> &'static str {
    frogjump::version()
}

#[pyfunction]
fn can_cross<'py>(
    stones: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<bool> {
    Call::new(stones, max_bytes, progress, last_jump)?.run(frogjump::check)
}

#[pyfunction]
fn reachable<'py>(
    stones: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<Bound<'py, PyList>> {
    Call::new(stones, max_bytes, progress, last_jump)?.run_for_a_list(frogjump::reachable)
}

#[pyfunction]
fn shortest_route<'py>(
    stones: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<Bound<'py, PyList>> {
    Call::new(stones, max_bytes, progress, last_jump)?.run_for_a_list(frogjump::shortest_route)
}

#[pyfunction]
fn route_counts<'py>(
    stones: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<Bound<'py, PyList>> {
    Call::new(stones, max_bytes, progress, last_jump)?.run_for_a_list(frogjump::route_counts)
}

#[pyfunction]
fn saturating_route_counts<'py>(
    stones: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<Bound<'py, PyList>> {
    Call::new(stones, max_bytes, progress, last_jump)?
        .run_for_a_list(frogjump::saturating_route_counts)
}

/// The message, the index and the name of the route's first fault, if it has one.
#[pyfunction]
fn validate_route<'py>(
    stones: &Object<'py>,
    route: &Object<'py>,
    max_bytes: &Object<'py>,
    progress: &Object<'py>,
    last_jump: &Object<'py>,
) -> PyResult<Option<Object<'py>>> {
    let call = Call::new(stones, max_bytes, progress, last_jump)?;
    let route = positions::read(route, "route")?;
    let fault = call.run(|stones, options| {
        match frogjump::validate_route(stones, &route.fitting, options) {
            Err(Error::BadRoute { index, fault }) => Ok(Some((index, fault))),
            other => other.map(|()| None),
        }
    })?;
    // A position outside int32 is water, unless the route has gone wrong before it.
    let fault = match fault {
        None | Some((_, RouteFault::End)) if route.misfit.is_some() => {
            Some((route.fitting.len(), RouteFault::Water))
        }
        _ => fault,
    };
    let Some((index, fault)) = fault else { return Ok(None) };
    let advice = frogjump::__internals::advice(Error::BadRoute { index, fault });
    let py = stones.py();
    let position = route.fitting.get(index).map(|&position| Value(Some(position.into())));
    let arguments = match position.or(route.misfit) {
        Some(value) => objects::bad_route_arguments(
            py,
            format_args!("{advice} (route[{index}]{value})"),
            index,
            name_of(fault),
        ),
        None => objects::bad_route_arguments(py, advice, index, name_of(fault)),
    };
    arguments.map(Some)
}

fn name_of(fault: RouteFault) -> &'static str {
    match fault {
        RouteFault::Start => "start",
        RouteFault::Water => "water",
        RouteFault::Jump => "jump",
        RouteFault::End => "end",
        _ => unreachable!("the crate and this module are built together"),
    }
}
