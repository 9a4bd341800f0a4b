"""An exact, fast Frog Jump solver.

Stones must ascend: unsorted ones raise ValueError. A repeated position counts once.

The frog starts on the first stone and jumps 1. Each later jump is within 1 of the one before, is
at least 1, and must land on a stone. It crosses if it can land on the last stone.

>>> can_cross([0, 1, 3, 5, 6, 8, 12, 17])
True

Every function takes the same arguments:

stones
    Any iterable of integers that fit in int32, NumPy arrays included. It is copied.
max_bytes
    The most memory that the solver may hold at once. None or 0 is 1 GiB.
progress
    Called now and then in a long call, on the calling thread, with a fraction in [0, 1] that
    never falls. Raise from it to cancel. What it returns is ignored.

They raise TypeError for what is not an integer, OverflowError for a stone outside int32,
ValueError for no stones or unsorted ones, and MemoryError. They release the GIL, and Ctrl-C
stops them.
"""

from __future__ import annotations

import ctypes as _ctypes
from collections.abc import Callable, Iterable
from typing import SupportsIndex

from . import _native, _stones

__all__ = ["can_cross", "reachable", "shortest_route"]
__version__: str = _native.library.frog_version().decode()


def can_cross(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> bool:
    """Whether the frog can cross. Unsorted stones raise ValueError."""
    crosses = _ctypes.c_bool()
    _native.call("frog_check", _stones.pack(stones), max_bytes, progress, _ctypes.byref(crosses))
    return crosses.value


def reachable(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> list[bool]:
    """For each stone, whether the frog can land on it. Unsorted stones raise ValueError."""
    packed = _stones.pack(stones)
    flags = (_ctypes.c_bool * _stones.count(packed))()
    _native.call("frog_reachable", packed, max_bytes, progress, flags)
    return flags[:]


def shortest_route(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> list[int]:
    """The positions along a route with the fewest jumps, both ends included; [] if there is none.

    Unsorted stones raise ValueError.
    """
    packed = _stones.pack(stones)
    route, route_len = (_ctypes.c_int32 * _stones.count(packed))(), _ctypes.c_size_t()
    outputs = (route, len(route), _ctypes.byref(route_len))
    _native.call("frog_shortest_route", packed, max_bytes, progress, *outputs)
    return route[: route_len.value]
