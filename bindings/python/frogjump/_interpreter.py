"""Importing this fails in a subinterpreter.

The extension module keeps Python objects for the life of the process, and a subinterpreter's
objects end with it. So it must not even be loaded there.
"""

from contextlib import suppress
from importlib import import_module


def _is_subinterpreter() -> bool:
    # CPython renamed this module in 3.13. Its C call is no substitute, as Windows lacks it in 3.9.
    for name in ("_interpreters", "_xxsubinterpreters"):
        with suppress(ImportError):
            interpreters = import_module(name)
            return bool(interpreters.get_current() != interpreters.get_main())
    return False


if _is_subinterpreter():
    raise ImportError(
        "frogjump cannot be imported in a subinterpreter; "
        "under mod_wsgi, set WSGIApplicationGroup %{GLOBAL}"
    )
