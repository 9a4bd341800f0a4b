"""Turns what is not a plain list into one, or into bytes if it is an array of integers."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, SupportsIndex

from ._native import Packed

_INTEGER_FORMATS = frozenset("bBhHiIlLqQnN")
_BYTE_ORDERS = {"<": "little", ">": "big", "!": "big"}


def prepare(positions: Iterable[SupportsIndex], name: str) -> list[SupportsIndex] | Packed:
    """Nothing is truncated or reinterpreted. `name` is the argument's, for the errors."""
    _refuse_lookalikes(positions, name)
    if isinstance(positions, (set, frozenset)):
        if name == "route":
            raise TypeError("route must have an order, which a set lacks")
        # The caller names an item that is no integer.
        with suppress(TypeError):
            return sorted(positions, key=operator.index)
    return _packed(positions) or list(positions)


def _refuse_lookalikes(source: Any, name: str) -> None:
    # These iterate, but over characters, keys or raw bytes.
    owner = source.obj if isinstance(source, memoryview) and source.itemsize == 1 else source
    if isinstance(owner, (str, bytes, Mapping)) or _is_raw_bytes(owner):
        raise TypeError(f"{name} must be integers, not {type(owner).__name__}")
    if _kind(source) == "b":
        raise TypeError(f"{name} must be integers, not bool")
    if getattr(source, "ndim", 1) != 1:
        raise TypeError(f"{name} must be a one-dimensional array")
    # If NumPy has not been imported, this is not one of its arrays.
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(source, numpy.ndarray) and source.dtype.kind not in "iuO":
        raise TypeError(f"{name} must be integers, not {source.dtype}")


def _packed(source: Any) -> Packed | None:
    # A pandas Series has no buffer of its own. With a missing value, its array is not of integers.
    if _kind(source) in ("i", "u") and hasattr(type(source), "to_numpy"):
        source = source.to_numpy()
    # A masked array's buffer does not show its holes.
    if hasattr(source, "mask"):
        return None
    try:
        view = memoryview(source)
    except (BufferError, TypeError, ValueError):
        return None
    with view:
        code = view.format.lstrip("@=<>!")
        if view.ndim != 1 or code not in _INTEGER_FORMATS:
            return None
        is_big_endian = _BYTE_ORDERS.get(view.format[0], sys.byteorder) == "big"
        return Packed(view.tobytes(), view.itemsize, code.islower(), is_big_endian)


def _kind(source: Any) -> object:
    return getattr(getattr(source, "dtype", None), "kind", None)


def _is_raw_bytes(source: Any) -> bool:
    """Whether it is a block of memory with no type, such as a mapped file or an Arrow buffer."""
    if _is_array(source):
        return False
    try:
        with memoryview(source) as view:
            return view.itemsize == 1
    except (BufferError, TypeError, ValueError):
        return False


def _is_array(source: Any) -> bool:
    """Whether it says what type its items have."""
    marks = ("dtype", "itemsize", "_length_")
    return any(hasattr(source, mark) for mark in marks)
