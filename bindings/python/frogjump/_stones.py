"""Copies stones into an array of int32, by value. Nothing is truncated or reinterpreted."""

from __future__ import annotations

import operator
import struct
import sys
from collections.abc import Iterable
from typing import Any, SupportsIndex

_INT32 = range(-(2**31), 2**31)


def pack(stones: Iterable[SupportsIndex]) -> bytes:
    # These iterate, but over characters or raw bytes.
    source = stones.obj if isinstance(stones, memoryview) and stones.itemsize == 1 else stones
    if isinstance(source, (str, bytes, bytearray)):
        raise TypeError(f"stones must be integers, not {type(source).__name__}")
    if getattr(stones, "ndim", 1) != 1:
        raise TypeError("stones must be a one-dimensional array")
    # If NumPy has not been imported, this is not one of its arrays. A masked one has holes.
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(stones, numpy.ndarray) and not hasattr(stones, "mask"):
        return _pack_numpy(stones)
    return _pack_items(tuple(stones))


def count(packed: bytes) -> int:
    return len(packed) // 4


def _pack_numpy(stones: Any) -> bytes:
    if stones.dtype.kind not in "iuO":
        raise TypeError(f"stones must be integers, not {stones.dtype}")
    if stones.dtype.kind == "O" or stones.size == 0:
        return _pack_items(tuple(stones))
    if int(stones.min()) not in _INT32 or int(stones.max()) not in _INT32:
        index = int(((stones < _INT32[0]) | (stones > _INT32[-1])).argmax())
        _check_item(index, stones[index])
    return bytes(stones.astype("=i4", copy=False).tobytes())


def _pack_items(items: tuple[SupportsIndex, ...]) -> bytes:
    # Not array("i"): before Python 3.10 that truncates a Decimal or a Fraction.
    try:
        return struct.Struct(f"{len(items)}i").pack(*items)
    except (struct.error, OverflowError, TypeError):
        for index, item in enumerate(items):
            _check_item(index, item)
        raise


def _check_item(index: int, item: SupportsIndex) -> None:
    try:
        value = operator.index(item)
    except TypeError:
        raise TypeError(f"stones[{index}] must be an integer, not {type(item).__name__}") from None
    if value not in _INT32:
        # Python refuses to print a huge enough integer.
        shown = f" = {value}" if value.bit_length() <= 128 else ""
        raise OverflowError(f"stones[{index}]{shown} does not fit in int32") from None
