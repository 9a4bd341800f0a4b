"""Buffers and pandas Series, which are converted in bulk."""

import array
import ctypes
import mmap

import frogjump
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

STONES, ROUTE = [-1, 0, 1, 2, 5, 9], [-1, 0, 2, 5, 9]
C_TYPES = [ctypes.c_int8, ctypes.c_int16, ctypes.c_int32, ctypes.c_int64]


def without_items(kind):
    return type("NoItems", (kind,), {"__iter__": None, "__getitem__": None})


@pytest.mark.parametrize(
    "stones",
    [
        *(without_items(array.array)(code, STONES) for code in "bhilq"),
        *(without_items(kind * 6)(*STONES) for kind in C_TYPES),
        without_items(ctypes.c_int32.__ctype_be__ * 6)(*STONES),
        # Python cannot iterate over either of these views.
        memoryview(np.array(STONES, ">i2")),
        memoryview(np.array(STONES[::-1], ">i8"))[::-1],
        *(without_items(pd.Series)(STONES, dtype=kind) for kind in ["i1", "i4", "i8", "Int64"]),
    ],
    ids=lambda _: "",
)
def test_converts_in_bulk(stones):
    assert frogjump.shortest_route(stones) == ROUTE


@pytest.mark.parametrize(
    "stones",
    [
        pd.Series(STONES, index=[5, 4, 3, 2, 1, 0]),
        pd.Series(STONES, dtype=object),
        pd.Series(STONES, dtype="category"),
        pd.Index(STONES),
        pd.RangeIndex(-1, 10),
        np.ma.array(STONES),
        dict.fromkeys(STONES).keys(),
    ],
)
def test_takes_the_values(stones):
    assert frogjump.shortest_route(stones) == ROUTE


@pytest.mark.parametrize(
    "stones",
    [
        pd.Series([0.0, 1.0]),
        pd.Series([0, None, 3], dtype="Int64"),
        pd.DataFrame({0: [0], 1: [1]}),
        (ctypes.c_double * 2)(0, 1),
        (ctypes.c_char * 2)(b"\0", b"\1"),
        ((ctypes.c_int * 2) * 2)(),
        ctypes.c_int(0),
        pd.Series([False, True]),
        pd.Series([False, True], dtype="boolean"),
        pd.Series([False, True], dtype="category"),
        pd.Index([False, True]),
        (ctypes.c_bool * 2)(False, True),
        mmap.mmap(-1, 4),
        memoryview(mmap.mmap(-1, 4)),
        pa.py_buffer(b"\0\1\3"),
        memoryview(pa.py_buffer(b"\0\1\3")),
        np.array([]),
    ],
    ids=lambda stones: type(stones).__name__,
)
def test_refuses_what_is_not_integers(stones):
    with pytest.raises(TypeError):
        frogjump.can_cross(stones)


@pytest.mark.parametrize(
    "stones",
    [pd.Series([0, 2**31]), (ctypes.c_uint32 * 2)(0, 2**31), array.array("q", [0, 2**31])],
)
def test_overflow_names_the_index_and_the_value(stones):
    with pytest.raises(OverflowError, match=r"stones\[1\] = 2147483648 does not fit"):
        frogjump.can_cross(stones)


def test_a_range_too_long_for_memory_is_an_exception():
    with pytest.raises(MemoryError):
        frogjump.can_cross(range(2**62))
