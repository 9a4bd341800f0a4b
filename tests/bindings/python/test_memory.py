"""A lack of memory is a MemoryError, whichever allocation fails."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="RLIMIT_AS works only on Linux")

PRELUDE = """
import ctypes, frogjump, resource
def leave(spare_bytes):
    with open("/proc/self/statm") as sizes:
        used = int(sizes.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + spare_bytes, resource.RLIM_INFINITY))
def lift():
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
"""
PATIENCE = 120


def run(code):
    # A panic hangs if it has no memory for its backtrace. And the allocator of free-threaded Python
    # would reserve a GiB before the limit is set.
    environment = {**os.environ, "RUST_BACKTRACE": "1", "MIMALLOC_ARENA_RESERVE": "0"}
    command = [sys.executable, "-c", PRELUDE + code]
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, env=environment, check=False
    )
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split()


@pytest.mark.parametrize(
    ("function", "stones"),
    [
        ("reachable", "list(range(3 * 10**6))"),
        ("shortest_route", "[0, 1, 3, *range(6, 900_000, 3)]"),
        ("route_counts", "sorted([*range(60)] * 50_000)"),
        ("saturating_route_counts", "sorted([*range(100)] * 3000)"),
    ],
)
def test_with_ever_more_to_spare(function, stones):
    code = f"""
stones = {stones}
for mebibytes in range(0, 256, 2):
    leave(mebibytes << 20)
    try:
        answer = frogjump.{function}(stones)
    except MemoryError as error:
        lift()
        print("solver" if str(error) else "list")
    else:
        lift()
        print(answer == frogjump.{function}(stones))
        break
"""
    said = run(code)
    # Python's own MemoryError has no message.
    assert "list" in said and said[-1] == "True"


@pytest.mark.parametrize(
    "call",
    [
        "can_cross([])",
        "can_cross([2**31])",
        "can_cross([0.5])",
        "can_cross([0], last_jump=-1)",
        "can_cross([0], progress=1)",
        "can_cross(range(1000))",
        "validate_route([0], [1])",
    ],
)
def test_with_no_heap_for_a_message(call):
    """Python keeps small objects in pools of its own, so it goes on when malloc fails."""
    code = f"""
malloc = ctypes.CDLL(None).malloc
malloc.restype = ctypes.c_void_p
sizes = [1 << 20, 1 << 12, *range(1024, 0, -8)]
leave(0)
for size in sizes:
    while malloc(size):
        pass
try:
    frogjump.{call}
except (MemoryError, OverflowError, TypeError, ValueError):
    lift()
    print("raised")
"""
    assert run(code) == ["raised"]
