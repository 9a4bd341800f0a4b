"""An exact, fast Frog Jump solver.

Stones must ascend: unsorted ones raise ValueError. A repeated position counts once.

The frog starts on the first stone and jumps 1. Each later jump is within 1 of the one before, is
at least 1, and must land on a stone. It crosses if it can land on the last stone.

>>> can_cross([0, 1, 3, 5, 6, 8, 12, 17])
True

Every function takes the same arguments:

stones
    Any iterable of integers that fit in int32, NumPy arrays included. It is copied. A set is
    sorted first. Bools and mappings are refused.
max_bytes
    The most memory that the solver may hold at once. None or 0 is 1 GiB.
progress
    Called now and then in a long call, on the calling thread, with a fraction in [0, 1] that
    never falls. Raise from it to cancel. What it returns is ignored.
last_jump
    The length of the jump that brought the frog to the first stone, up to 92681. The default of 0
    gives the usual first jump of 1. To ask about a game in progress, set this, and pass only the
    frog's own stone and those after it.

They raise TypeError for what is not an integer, OverflowError for a stone outside int32,
ValueError for no stones, unsorted ones or an option out of range, and MemoryError. They release
the GIL, and Ctrl-C stops them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, SupportsIndex

from . import _native, _positions

__all__ = [
    "BadRoute",
    "can_cross",
    "reachable",
    "route_counts",
    "saturating_route_counts",
    "shortest_route",
    "validate_route",
]
__version__: str = _native.version()

_native.prepare_others_with(_positions.prepare)

_Fault = Literal["start", "water", "jump", "end"]


class BadRoute(ValueError):
    """The route is at fault, and not the stones.

    `index` is where in it the first fault is, and `fault` what is wrong there: it does not
    "start" on the first stone, lands in the "water", makes an illegal "jump", or is legal so far
    but does not "end" on the last stone.
    """

    def __init__(self, message: str, index: int, fault: _Fault) -> None:
        # pickle calls the class with these.
        super().__init__(message, index, fault)
        self.index = index
        self.fault = fault

    def __str__(self) -> str:
        return str(self.args[0])


def can_cross(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> bool:
    """Whether the frog can cross. Unsorted stones raise ValueError."""
    return _native.can_cross(stones, max_bytes, progress, last_jump)


def reachable(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> list[bool]:
    """For each stone, whether the frog can land on it. Unsorted stones raise ValueError."""
    return _native.reachable(stones, max_bytes, progress, last_jump)


def shortest_route(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> list[int]:
    """The positions along a route with the fewest jumps, both ends included; [] if there is none.

    Unsorted stones raise ValueError.
    """
    return _native.shortest_route(stones, max_bytes, progress, last_jump)


def route_counts(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> list[int]:
    """For each stone, how many routes across land on it. The first is the number of routes.

    It raises OverflowError if there are 2**64 - 1 routes or more, as there are on 90 adjacent
    stones. Unsorted stones raise ValueError.
    """
    return _native.route_counts(stones, max_bytes, progress, last_jump)


def saturating_route_counts(
    stones: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> list[int]:
    """Like route_counts, but a count of 2**64 - 1 or more becomes 2**64 - 1.

    Every smaller count is exact, so this still finds dead ends, or a unique solution. Unsorted
    stones raise ValueError.
    """
    return _native.saturating_route_counts(stones, max_bytes, progress, last_jump)


def validate_route(
    stones: Iterable[SupportsIndex],
    route: Iterable[SupportsIndex],
    *,
    max_bytes: SupportsIndex | None = None,
    progress: Callable[[float], object] | None = None,
    last_jump: SupportsIndex = 0,
) -> None:
    """Returns if `route` is a legal crossing, and otherwise raises BadRoute for its first fault.

    The route may hold any integers. Unsorted stones raise a plain ValueError, not BadRoute.
    """
    fault = _native.validate_route(stones, route, max_bytes, progress, last_jump)
    if fault is not None:
        raise BadRoute(*fault)
