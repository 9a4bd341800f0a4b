//! Copies positions into a vector of `i32`, by value. Nothing is truncated or reinterpreted.

use crate::python_code;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyInt, PyList, PyRange, PyTuple};

/// About a millisecond's worth.
const ITEMS_PER_LOOK_FOR_SIGNALS: usize = 1 << 16;

/// A copy of the bytes of an array of integers: Python 3.9's stable ABI has no buffers.
#[pyclass(frozen, module = "frogjump._native")]
pub struct Packed {
    data: Py<PyBytes>,
    width: usize,
    is_signed: bool,
    is_big_endian: bool,
}

#[pymethods]
impl Packed {
    #[new]
    fn new(data: Py<PyBytes>, width: usize, is_signed: bool, is_big_endian: bool) -> Self {
        Self { data, width, is_signed, is_big_endian }
    }
}

pub struct Positions {
    /// All of them, or those before the first that does not fit.
    pub fitting: Vec<i32>,
    /// That one, as " = value", or as nothing if it is too long to show.
    pub misfit: Option<String>,
}

impl Positions {
    fn with_room(count: usize) -> PyResult<Self> {
        let mut fitting = Vec::new();
        fitting.try_reserve_exact(count).map_err(|_| PyMemoryError::new_err(()))?;
        Ok(Self { fitting, misfit: None })
    }

    pub fn all_fitting(self, name: &str) -> PyResult<Vec<i32>> {
        let Some(shown) = self.misfit else { return Ok(self.fitting) };
        let index = self.fitting.len();
        Err(PyOverflowError::new_err(format!("{name}[{index}]{shown} does not fit in int32")))
    }
}

/// `_positions.prepare`. It is handed over at import, since importing fails at shutdown.
static PREPARE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

#[pyfunction]
pub fn prepare_others_with(prepare: &Bound<'_, PyAny>) {
    PREPARE.get_or_init(prepare.py(), || prepare.clone().unbind());
}

/// Reads any iterable of integers. `name` is the argument's, for the errors.
pub fn read(source: &Bound<'_, PyAny>, name: &str) -> PyResult<Positions> {
    let py = source.py();
    if let Ok(list) = source.cast_exact::<PyList>() {
        let count = list.len();
        return read_items((0..count).map(|place| list.get_item(place)), count, name);
    }
    if source.is_exact_instance_of::<PyTuple>() || source.is_exact_instance_of::<PyRange>() {
        return read_items(source.try_iter()?, source.len()?, name);
    }
    let prepare = PREPARE.get(py).expect("the package has been imported").bind(py);
    let prepared = python_code::call(prepare, &(source, name).into_pyobject(py)?)?;
    match prepared.cast_exact::<Packed>() {
        Ok(packed) => packed.get().read(py),
        Err(_) => read(&prepared, name),
    }
}

fn read_items<'py>(
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    count: usize,
    name: &str,
) -> PyResult<Positions> {
    let mut positions = Positions::with_room(count)?;
    for (place, item) in items.enumerate() {
        let mut integer = item?;
        if (place + 1) % ITEMS_PER_LOOK_FOR_SIGNALS == 0 {
            integer.py().check_signals()?;
        }
        if !integer.is_exact_instance_of::<PyInt>() {
            integer = index(&integer, || format!("{name}[{place}]"))?;
        }
        if let Ok(position) = integer.extract() {
            positions.fitting.push(position);
            continue;
        }
        let shown = integer.extract::<i128>().map(|value| format!(" = {value}"));
        positions.misfit = Some(shown.unwrap_or_default());
        break;
    }
    Ok(positions)
}

/// `operator.index`, with a `TypeError` that names the value. It refuses a bool too.
pub fn index<'py>(
    value: &Bound<'py, PyAny>,
    name: impl FnOnce() -> String,
) -> PyResult<Bound<'py, PyAny>> {
    if !value.is_instance_of::<PyBool>() {
        match python_code::index(value) {
            Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {}
            result => return result,
        }
    }
    let kind = value.get_type().name()?;
    Err(PyTypeError::new_err(format!("{} must be an integer, not {kind}", name())))
}

impl Packed {
    fn read(&self, py: Python<'_>) -> PyResult<Positions> {
        let data = self.data.as_bytes(py);
        match (self.width, self.is_signed) {
            (1, true) => self.read_as(data, i8::from_le_bytes),
            (1, false) => self.read_as(data, u8::from_le_bytes),
            (2, true) => self.read_as(data, i16::from_le_bytes),
            (2, false) => self.read_as(data, u16::from_le_bytes),
            (4, true) => self.read_as(data, i32::from_le_bytes),
            (4, false) => self.read_as(data, u32::from_le_bytes),
            (8, true) => self.read_as(data, i64::from_le_bytes),
            (8, false) => self.read_as(data, u64::from_le_bytes),
            (width, _) => Err(PyValueError::new_err(format!("no integer has {width} bytes"))),
        }
    }

    fn read_as<const WIDTH: usize, T: Into<i128>>(
        &self,
        data: &[u8],
        from_little_endian: impl Fn([u8; WIDTH]) -> T,
    ) -> PyResult<Positions> {
        let values = data.chunks_exact(WIDTH).map(|chunk| {
            let mut bytes: [u8; WIDTH] = chunk.try_into().expect("each chunk is that wide");
            if self.is_big_endian {
                bytes.reverse();
            }
            from_little_endian(bytes).into()
        });
        let mut positions = Positions::with_room(values.len())?;
        let misfit = values.clone().enumerate().find(|&(_, value)| i32::try_from(value).is_err());
        let count = misfit.map_or(values.len(), |(place, _)| place);
        positions.fitting.extend(values.take(count).map(|value: i128| value as i32));
        positions.misfit = misfit.map(|(_, value)| format!(" = {value}"));
        Ok(positions)
    }
}
