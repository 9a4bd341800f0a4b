"""Calls the C library, and turns its statuses into exceptions."""

from __future__ import annotations

import ctypes
import operator
import sys
import threading
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_int32, c_size_t, c_void_p
from pathlib import Path
from queue import SimpleQueue

from . import _stones

# Up to this size any call is over in a moment, so Ctrl-C can wait for it.
_MOST_STONES_WITHOUT_THREAD = 8192
_SIZE_MAX = c_size_t(-1).value
_OK, _EMPTY, _UNSORTED, _NO_MEMORY, _MEMORY_LIMIT = 0, 2, 3, 7, 8
_EXCEPTIONS: dict[int, type[Exception]] = {
    _EMPTY: ValueError,
    _UNSORTED: ValueError,
    _NO_MEMORY: MemoryError,
    _MEMORY_LIMIT: MemoryError,
}

_ProgressFunction = ctypes.CFUNCTYPE(c_int32, c_void_p, c_double)


class _Options(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("max_bytes", c_size_t),
        ("progress", _ProgressFunction),
        ("context", c_void_p),
    )


def _load() -> ctypes.CDLL:
    name = "libfrogjump.dylib" if sys.platform == "darwin" else "libfrogjump.so"
    loaded = ctypes.CDLL(str(Path(__file__).with_name(name)))
    inputs = (c_char_p, c_size_t, ctypes.POINTER(_Options))
    for function, result, arguments in (
        (loaded.frog_validate, c_int32, (c_char_p, c_size_t, c_void_p)),
        (loaded.frog_check, c_int32, (*inputs, c_void_p)),
        (loaded.frog_reachable, c_int32, (*inputs, c_void_p)),
        (loaded.frog_shortest_route, c_int32, (*inputs, c_void_p, c_size_t, c_void_p)),
        (loaded.frog_status_message, c_char_p, (c_int32,)),
        (loaded.frog_version, c_char_p, ()),
    ):
        function.restype, function.argtypes = result, arguments
    return loaded


library = _load()


def call(
    name: str,
    stones: bytes,
    max_bytes: int | None,
    progress: Callable[[float], object] | None,
    *outputs: object,
) -> None:
    limit = 0 if max_bytes is None else operator.index(max_bytes)
    if limit < 0:
        raise ValueError(f"max_bytes must not be negative, but is {limit}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {type(progress).__name__}")
    options = _Options(ctypes.sizeof(_Options), min(limit, _SIZE_MAX))

    def run() -> int:
        status: int = getattr(library, name)(stones, _stones.count(stones), options, *outputs)
        return status

    if progress is None and _stones.count(stones) <= _MOST_STONES_WITHOUT_THREAD:
        status = run()
    else:
        status = _run_on_thread(run, options, progress)
    if status != _OK:
        raise _EXCEPTIONS.get(status, RuntimeError)(_describe(status, stones))


def _run_on_thread(
    run: Callable[[], int], options: _Options, progress: Callable[[float], object] | None
) -> int:
    """Leaves this thread free for Ctrl-C and `progress`, whose exceptions ctypes would swallow."""
    fractions: SimpleQueue[float | None] = SimpleQueue()
    replies: SimpleQueue[None] = SimpleQueue()
    statuses: list[int] = []
    cancelled = False

    def report(_context: object, fraction: float) -> int:
        if progress is not None and not cancelled:
            fractions.put(fraction)
            replies.get()
        return cancelled

    def work() -> None:
        try:
            statuses.append(run())
        finally:
            fractions.put(None)

    options.progress = _ProgressFunction(report)
    worker = threading.Thread(target=work, name="frogjump", daemon=True)
    try:
        worker.start()
        while (fraction := fractions.get()) is not None and progress is not None:
            progress(fraction)
            replies.put(None)
    finally:
        cancelled = True
        replies.put(None)
        if worker.is_alive():
            worker.join()
    return statuses[0]


def _describe(status: int, stones: bytes) -> str:
    message: str = library.frog_status_message(status).decode()
    if status == _UNSORTED:
        bad = c_size_t()
        library.frog_validate(stones, _stones.count(stones), ctypes.byref(bad))
        before, stone = memoryview(stones).cast("i")[bad.value - 1 : bad.value + 1]
        message += f" (stones[{bad.value}] = {stone} comes after {before})"
    return message
