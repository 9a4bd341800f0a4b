//! Copies positions into a vector of `i32`, by value. Nothing is truncated or reinterpreted.

use crate::{objects, python_code};
use frogjump::__internals::advice;
use frogjump::Error;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyRange, PyTuple};
use std::fmt::{self, Display};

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

/// An integer in a message: " = value", or nothing if it has more than 64 bits.
#[derive(Clone, Copy)]
pub struct Value(pub Option<i128>);

impl Value {
    pub fn of(integer: &Bound<'_, PyAny>) -> Self {
        let signed = integer.extract::<i64>().map(i128::from);
        Self(signed.or_else(|_| integer.extract::<u64>().map(i128::from)).ok())
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |value| write!(f, " = {value}"))
    }
}

pub struct Positions {
    /// All of them, or those before the first that does not fit.
    pub fitting: Vec<i32>,
    pub misfit: Option<Value>,
}

impl Positions {
    fn with_room(py: Python<'_>, count: usize) -> PyResult<Self> {
        let mut fitting = Vec::new();
        fitting
            .try_reserve_exact(count)
            .map_err(|_| objects::exception::<PyMemoryError>(py, advice(Error::NoMemory)))?;
        Ok(Self { fitting, misfit: None })
    }

    pub fn all_fitting(self, py: Python<'_>, name: &str) -> PyResult<Vec<i32>> {
        let Some(shown) = self.misfit else { return Ok(self.fitting) };
        let index = self.fitting.len();
        Err(objects::exception::<PyOverflowError>(
            py,
            format_args!("{name}[{index}]{shown} does not fit in int32"),
        ))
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
        return read_items(py, (0..count).map(|place| list.get_item(place)), count, name);
    }
    if source.is_exact_instance_of::<PyTuple>() || source.is_exact_instance_of::<PyRange>() {
        return read_items(py, source.try_iter()?, source.len()?, name);
    }
    let prepare = PREPARE.get(py).expect("the package has been imported").bind(py);
    let prepared = python_code::call(prepare, source, objects::text(py, name)?.as_any())?;
    match prepared.cast_exact::<Packed>() {
        Ok(packed) => packed.get().read(py),
        Err(_) => read(&prepared, name),
    }
}

fn read_items<'py>(
    py: Python<'py>,
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    count: usize,
    name: &str,
) -> PyResult<Positions> {
    let mut positions = Positions::with_room(py, count)?;
    for (place, item) in items.enumerate() {
        let mut integer = item?;
        if (place + 1) % ITEMS_PER_LOOK_FOR_SIGNALS == 0 {
            py.check_signals()?;
        }
        if !integer.is_exact_instance_of::<PyInt>() {
            integer = index(&integer, format_args!("{name}[{place}]"))?;
        }
        // PyO3's own conversion to i32 would allocate its error.
        if let Ok(Ok(position)) = integer.extract::<i64>().map(i32::try_from) {
            positions.fitting.push(position);
            continue;
        }
        positions.misfit = Some(Value::of(&integer));
        break;
    }
    Ok(positions)
}

/// `operator.index`, with a `TypeError` that names the value. It refuses a bool too.
pub fn index<'py>(value: &Bound<'py, PyAny>, name: impl Display) -> PyResult<Bound<'py, PyAny>> {
    match python_code::index(value) {
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {}
        Ok(integer) if is_bool(value, &integer)? => {}
        result => return result,
    }
    Err(objects::wrong_type(value, format_args!("{name} must be an integer")))
}

/// Python's bools pass for integers, and so do those of an older NumPy, which only their name gives away.
fn is_bool(value: &Bound<'_, PyAny>, integer: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_exact_instance_of::<PyInt>() || !matches!(integer.extract::<i64>(), Ok(0 | 1)) {
        return Ok(false);
    }
    Ok(matches!(objects::type_name(value)?.as_bytes(), b"bool" | b"bool_"))
}

impl Packed {
    fn read(&self, py: Python<'_>) -> PyResult<Positions> {
        let data = self.data.as_bytes(py);
        match (self.width, self.is_signed) {
            (1, true) => self.read_as(py, data, i8::from_le_bytes),
            (1, false) => self.read_as(py, data, u8::from_le_bytes),
            (2, true) => self.read_as(py, data, i16::from_le_bytes),
            (2, false) => self.read_as(py, data, u16::from_le_bytes),
            (4, true) => self.read_as(py, data, i32::from_le_bytes),
            (4, false) => self.read_as(py, data, u32::from_le_bytes),
            (8, true) => self.read_as(py, data, i64::from_le_bytes),
            (8, false) => self.read_as(py, data, u64::from_le_bytes),
            (width, _) => Err(objects::exception::<PyValueError>(
                py,
                format_args!("no integer has {width} bytes"),
            )),
        }
    }

    fn read_as<const WIDTH: usize, T: Into<i128>>(
        &self,
        py: Python<'_>,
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
        let mut positions = Positions::with_room(py, values.len())?;
        let misfit = values.clone().enumerate().find(|&(_, value)| i32::try_from(value).is_err());
        let count = misfit.map_or(values.len(), |(place, _)| place);
        positions.fitting.extend(values.take(count).map(|value: i128| value as i32));
        positions.misfit = misfit.map(|(_, value)| Value(Some(value)));
        Ok(positions)
    }
}
