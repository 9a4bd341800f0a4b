//! The extension module behind the `frogjump` package, whose Python half has the public names.

mod call;
#[allow(unsafe_code)]
mod objects;
mod positions;
#[allow(unsafe_code)]
mod python_code;

#[pyo3::pymodule]
mod _native {
    use crate::call::Call;
    use crate::objects;
    use crate::positions::{self, Value};
    use frogjump::{Error, RouteFault};
    use pyo3::PyTypeInfo;
    use pyo3::panic::PanicException;
    use pyo3::prelude::*;
    use pyo3::types::PyList;

    #[pymodule_export]
    use crate::positions::{Packed, prepare_others_with};

    type Object<'py> = Bound<'py, PyAny>;

    /// PyO3 would make this type when it first meets an exception, and panic if that is a `MemoryError`.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        PanicException::type_object(module.py());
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
}
