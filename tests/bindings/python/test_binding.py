import array
import doctest
import os
import signal
import subprocess
import sys
import threading
from decimal import Decimal
from fractions import Fraction
from importlib.metadata import version
from types import MappingProxyType

import frogjump
import numpy as np
import pytest

STONES, ROUTE = [0, 1, 2, 3, 6, 10], [0, 1, 3, 6, 10]

each_function = pytest.mark.parametrize(
    "function",
    [frogjump.can_cross, frogjump.reachable, frogjump.shortest_route, frogjump.route_counts],
)


# The search for a route has the last quarter of the scale.
SEARCH_BEGINS = 0.75


def needing_a_search(stones):
    """Only a route that needs a search takes any heap."""
    with pytest.raises(MemoryError, match="max_bytes"):
        frogjump.shortest_route(stones, max_bytes=1)
    return stones


@pytest.fixture(scope="module")
def long_river():
    """A choice of jumps, and then a route that touches every stone, keep every function busy."""
    return needing_a_search(np.concatenate([[0, 1, 2], np.arange(3, 9_000_000, 3)]))


@pytest.mark.parametrize(
    "stones",
    [
        tuple(STONES),
        (stone for stone in STONES),
        [np.int8(stone) for stone in STONES],
        memoryview(array.array("q", STONES)),
        *(array.array(code, STONES) for code in "bBhHiIlLqQ"),
        *(np.array(STONES, kind) for kind in ["i1", "u1", "i2", "i4", "u4", "i8", "u8", "O"]),
        np.array(STONES, ">i4"),
        np.array(STONES, ">u8"),
        np.repeat(np.array(STONES, "i4"), 3)[::3],
        np.array(STONES[::-1], "i4")[::-1],
    ],
)
def test_converts_by_value(stones):
    assert frogjump.shortest_route(stones) == ROUTE


@pytest.mark.parametrize("kind", [set, frozenset])
def test_sorts_a_set(kind):
    route = [-3, -2, 0, 3, 7, 12]
    assert list(kind(route)) != route
    assert frogjump.shortest_route(kind(route)) == route
    with pytest.raises(TypeError, match="route must have an order"):
        frogjump.validate_route(route, kind(route))


def test_names_what_is_wrong_in_a_set():
    with pytest.raises(TypeError, match=r"stones\[\d\] must be an integer, not float"):
        frogjump.can_cross({0, 1.5})


def test_keeps_the_order_of_a_dicts_keys():
    """The flags would not line up with keys that had been sorted."""
    with pytest.raises(ValueError, match="ascending"):
        frogjump.reachable(dict.fromkeys([0, 9, 1]).keys())


def test_takes_a_range():
    assert frogjump.shortest_route(range(-3, 4)) == [-3, -2, 0, 3]


@pytest.mark.parametrize(
    "stones",
    [
        [0, 1.0],
        [False, True, True],
        (0, True),
        iter([False]),
        {False, True},
        [np.False_, np.True_],
        {0: 0, 1: 1},
        MappingProxyType({0: 0}),
        {0, 1.0},
        [0, Decimal("1.5")],
        [0, Fraction(3, 2)],
        [0, np.float32(1.5)],
        [0, "1"],
        [0, None],
        [[0, 1]],
        "013",
        "",
        b"\0\1\3\6",
        bytearray(4),
        memoryview(b"\0\1"),
        memoryview(np.zeros((2, 2), "i4")),
        array.array("d", [0, 1]),
        np.array([0.0, 1.0]),
        np.array([False, True]),
        np.array([0, 1], "m8[s]"),
        np.array([[0], [1]]),
        np.array(0),
        np.ma.array([0, 1, 3], mask=[0, 1, 0]),
        None,
        7,
    ],
)
def test_refuses_what_is_not_integers(stones):
    with pytest.raises(TypeError):
        frogjump.can_cross(stones)


@pytest.mark.parametrize(
    "stones",
    [
        [0, 2**31],
        [0, 2**32 + 1],
        [0, -(2**31) - 1],
        [0, 10**5000],
        iter([0, 2**64 + 1]),
        array.array("I", [0, 2**31]),
        np.array([0, 2**32 + 1, 2**40]),
        np.array([0, -(2**31) - 1]),
        np.array([0, 2**31], "u4"),
        np.array([0, 2**64 - 1], ">u8"),
    ],
    ids=lambda stones: type(stones).__name__,
)
def test_overflow_names_the_index(stones):
    with pytest.raises(OverflowError, match=r"stones\[1\]"):
        frogjump.can_cross(stones)


def test_numpy_keeps_the_ends_of_int32():
    assert frogjump.reachable(np.array([-(2**31), 2**31 - 1])) == [True, False]


@pytest.mark.parametrize("kind", ["i4", "i8"])
def test_numpy_is_converted_in_bulk(kind):
    class NoItems(np.ndarray):
        __iter__ = __getitem__ = tolist = None

    assert frogjump.can_cross(np.arange(1_000_000, dtype=kind).view(NoItems))


def test_numpy_is_not_imported():
    code = "import frogjump, sys; frogjump.can_cross([0, 1]); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@each_function
@pytest.mark.parametrize("stones", [[], np.array([], "i8")])
def test_no_stones(function, stones):
    with pytest.raises(ValueError, match="no stones"):
        function(stones)


@each_function
@pytest.mark.parametrize("count", [1000, 100_000])
def test_max_bytes(function, count):
    # On solid ground a route would need no memory.
    stones = [0, 1, 2, *range(3, 3 * count, 3)]
    with pytest.raises(MemoryError, match="max_bytes"):
        function(stones, max_bytes=1)
    assert function(stones, max_bytes=2**64 + 1) == function(stones)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"max_bytes": -1}, ValueError),
        ({"max_bytes": -(2**70)}, ValueError),
        ({"max_bytes": 1.5}, TypeError),
        ({"progress": 1}, TypeError),
        ({"last_jump": -1}, ValueError),
        ({"last_jump": 92682}, ValueError),
        ({"last_jump": 2**32}, ValueError),
        ({"last_jump": 2**64}, ValueError),
        ({"last_jump": 1.0}, TypeError),
        ({"last_jump": True}, TypeError),
        ({"max_bytes": False}, TypeError),
    ],
)
def test_bad_options(options, error):
    with pytest.raises(error):
        frogjump.can_cross(STONES, **options)


@each_function
def test_progress_runs_on_this_thread_and_its_result_is_ignored(function, long_river):
    calls = []

    def progress(fraction):
        calls.append((threading.get_ident(), fraction))
        return True

    assert function(long_river, progress=progress)
    assert len(calls) > 1 and calls == sorted(calls)
    assert all(thread == threading.get_ident() and 0 <= done <= 1 for thread, done in calls)


@each_function
@pytest.mark.parametrize("error", [LookupError("stop"), KeyboardInterrupt()])
def test_raising_from_progress_cancels(function, error, long_river):
    calls, threads = [], threading.active_count()

    def progress(fraction):
        calls.append(fraction)
        raise error

    with pytest.raises(type(error)) as raised:
        function(long_river, progress=progress)
    assert (raised.value, len(calls), threading.active_count()) == (error, 1, threads)


def test_raising_from_progress_cancels_the_search(long_river):
    in_the_search = []

    def progress(fraction):
        if fraction > SEARCH_BEGINS:
            in_the_search.append(fraction)
            raise LookupError

    with pytest.raises(LookupError):
        frogjump.shortest_route(long_river, progress=progress)
    assert len(in_the_search) == 1


def test_ctrl_c_stops_a_long_call_while_the_gil_is_free():
    """The signals come from Python code, which can only run if the call has let go of the GIL."""
    presses, done = [], threading.Event()

    def on_ctrl_c(_number, frame):
        # Signals that waited for the call to end would all be handled as one.
        if frame.f_code is frogjump.shortest_route.__code__:
            presses.append(frame.f_lasti)
            if presses.count(frame.f_lasti) == 3:
                raise KeyboardInterrupt

    def press_ctrl_c():
        while not done.wait(0.005):
            os.kill(os.getpid(), signal.SIGINT)

    # Half of the positions: a route across takes seconds.
    stones = np.flatnonzero(
        (np.random.default_rng(0).random(2_000_000) < 0.5) | (np.arange(2_000_000) < 4000)
    )
    needing_a_search(stones)
    previous = signal.signal(signal.SIGINT, on_ctrl_c)
    presser = threading.Thread(target=press_ctrl_c)
    presser.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            frogjump.shortest_route(stones)
    finally:
        done.set()
        presser.join()
        signal.signal(signal.SIGINT, previous)
    # Had the call gone on, it would have seen a fourth.
    assert presses.count(presses[-1]) == 3


def test_docstrings_and_version():
    assert doctest.testmod(frogjump) == (0, 1)
    assert frogjump.__version__ == version("frogjump")
