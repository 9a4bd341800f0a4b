"""frogjump through ctypes: python3 frog.py"""

import ctypes
import sys
from ctypes import POINTER, byref, c_bool, c_char_p, c_int32, c_size_t, c_void_p

NAMES = {"darwin": "libfrogjump.1.dylib", "win32": "frogjump.dll"}
# On Windows, winmode=0 searches the PATH too.
library = ctypes.CDLL(NAMES.get(sys.platform, "libfrogjump.so.1"), winmode=0)
river = (POINTER(c_int32), c_size_t, c_void_p)
library.frog_check.argtypes = (*river, POINTER(c_bool))
library.frog_shortest_route.argtypes = (*river, POINTER(c_int32), c_size_t, POINTER(c_size_t))
library.frog_status_message.restype = c_char_p


def require(status: int) -> None:
    if status != 0:
        raise ValueError(library.frog_status_message(status).decode())


def solve(positions: list[int]) -> None:
    count = len(positions)
    stones = (c_int32 * count)(*positions)
    # That silently wraps, and takes a bool for a number.
    if list(stones) != list(positions) or bool in map(type, positions):
        raise ValueError("a position must be a 32-bit integer")
    crosses = c_bool()
    require(library.frog_check(stones, count, None, byref(crosses)))
    route = (c_int32 * count)()
    route_len = c_size_t()
    require(library.frog_shortest_route(stones, count, None, route, count, byref(route_len)))
    print(str(crosses.value).lower(), *route[: route_len.value])


solve([0, 1, 3, 5, 6, 8, 12, 17])
solve([0, 1, 2, 3, 4, 8, 9, 11])
try:
    solve([0, 3, 1])
except ValueError as error:
    print("error:", error)
