//! The extension module behind the `frogjump` package, whose Python half has the public names.

mod call;
mod positions;
#[allow(unsafe_code)]
mod python_code;

#[pyo3::pymodule]
mod _native {
    use crate::call::Call;
    use crate::positions;
    use frogjump::{Error, RouteFault};
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::positions::{Packed, prepare_others_with};

    type Object<'py> = Bound<'py, PyAny>;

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
    ) -> PyResult<Vec<bool>> {
        Call::new(stones, max_bytes, progress, last_jump)?.run(frogjump::reachable)
    }

    #[pyfunction]
    fn shortest_route<'py>(
        stones: &Object<'py>,
        max_bytes: &Object<'py>,
        progress: &Object<'py>,
        last_jump: &Object<'py>,
    ) -> PyResult<Vec<i32>> {
        Call::new(stones, max_bytes, progress, last_jump)?.run(frogjump::shortest_route)
    }

    #[pyfunction]
    fn route_counts<'py>(
        stones: &Object<'py>,
        max_bytes: &Object<'py>,
        progress: &Object<'py>,
        last_jump: &Object<'py>,
    ) -> PyResult<Vec<u64>> {
        Call::new(stones, max_bytes, progress, last_jump)?.run(frogjump::route_counts)
    }

    #[pyfunction]
    fn saturating_route_counts<'py>(
        stones: &Object<'py>,
        max_bytes: &Object<'py>,
        progress: &Object<'py>,
        last_jump: &Object<'py>,
    ) -> PyResult<Vec<u64>> {
        Call::new(stones, max_bytes, progress, last_jump)?.run(frogjump::saturating_route_counts)
    }

    /// The message, the index and the name of the route's first fault, if it has one.
    #[pyfunction]
    fn validate_route<'py>(
        stones: &Object<'py>,
        route: &Object<'py>,
        max_bytes: &Object<'py>,
        progress: &Object<'py>,
        last_jump: &Object<'py>,
    ) -> PyResult<Option<(String, usize, &'static str)>> {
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
        Ok(fault.map(|(index, fault)| {
            let advice = frogjump::__internals::advice(Error::BadRoute { index, fault });
            let value = route.fitting.get(index).map(|position| format!(" = {position}"));
            let place = value.or(route.misfit).map(|value| format!(" (route[{index}]{value})"));
            (advice + &place.unwrap_or_default(), index, name_of(fault))
        }))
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
