"""What shows only in a process of its own: its exit, finalisers, signals and subinterpreters."""

import subprocess
import sys
from pathlib import Path

import pytest

# A route across the long river makes many callbacks, and one across the short river none.
PRELUDE = """
import frogjump, threading, time
def needing_a_search(stones):
    try:
        frogjump.shortest_route(stones, max_bytes=1)
    except MemoryError:
        return stones
    raise AssertionError("the route took no heap")
def long_river(stones=190000):
    return needing_a_search([*range(stones), *range(stones, stones + 600000, 300)])
def short_river():
    return needing_a_search([0, 1, 2, *range(3, 9000, 3)])
"""
PATIENCE = 120


def run(code, prelude=PRELUDE):
    command = [sys.executable, "-c", prelude + code]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.mark.parametrize(
    ("river", "progress"),
    [
        ("long_river()", "None"),
        ("short_river()", "None"),
        # These stones are converted by Python code, and their route needs no search.
        ("range(9000)", "None"),
        ("long_river()", "bool"),
        # The interpreter ends the thread while it is in Python code that the call has run.
        ("long_river()", "lambda fraction: time.sleep(0.1)"),
        ("[type('Slow', (), {'__index__': lambda _: time.sleep(0.1) or 0})()] * 9", "None"),
    ],
)
def test_exits_while_a_daemon_thread_is_in_a_call(river, progress):
    code = f"""
def work(stones={river}):
    while True:
        frogjump.shortest_route(stones, progress={progress})
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
import sys
sys.slow_exit = SlowExit()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.15)
print("done")
"""
    assert run(code) == "done\n"


@pytest.mark.parametrize("river", ["range(8193)", "iter(short_river())", "long_river()"])
def test_answers_from_a_finaliser_and_from_atexit(river):
    code = f"""
import atexit, os
def report(*_):
    os.write(1, b"%d" % bool(frogjump.shortest_route({river}, progress=bool)))
class Late:
    __del__ = report
late = Late()
atexit.register(report)
"""
    assert run(code) == "11"


def test_ctrl_c_under_gevent():
    code = """
from gevent import monkey
monkey.patch_all()
import os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
calls = []
def press_ctrl_c(fraction):
    # The search has the last quarter of the scale.
    if fraction > 0.75:
        calls.append(fraction)
        os.kill(os.getpid(), signal.SIGINT)
try:
    frogjump.shortest_route(long_river(), progress=press_ctrl_c)
except KeyboardInterrupt:
    print("stopped after", len(calls))

signal.signal(signal.SIGALRM, signal.default_int_handler)
stones = long_river(4000000)
signal.setitimer(signal.ITIMER_REAL, 0.3)
try:
    frogjump.shortest_route(stones)
except KeyboardInterrupt:
    print("stopped")
"""
    assert run(code) == "stopped after 1\nstopped\n"


def test_ctrl_c_while_the_stones_are_converted():
    # Were the signal to wait, the conversion would get to the stone that does not fit.
    code = """
import signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    frogjump.can_cross(range(2**31 - 10**8, 2**31 + 1))
except KeyboardInterrupt as stop:
    print("stopped in", stop.__traceback__.tb_next.tb_frame.f_code.co_name, stop.__context__)
"""
    assert run(code) == "stopped in can_cross None\n"


@pytest.mark.parametrize("prelude", ["", "import frogjump"])
def test_a_subinterpreter_is_refused_and_harms_nothing(prelude):
    code = """
import _testcapi
_testcapi.run_in_subinterp('''
# Some Pythons are built without these.
import sys
sys.modules.update(dict.fromkeys(["_interpreters", "_xxsubinterpreters", "_ctypes"]))
try:
    import frogjump
except ImportError as error:
    print(error, flush=True)
''')
import array, frogjump
print(frogjump.can_cross({0, 1, 3}), frogjump.can_cross(array.array("i", [0, 2])))
"""
    refusal, answers = run(code, prelude).splitlines()
    assert "subinterpreter" in refusal and "WSGIApplicationGroup %{GLOBAL}" in refusal
    assert answers == "True False"


def test_frozen_by_pyinstaller(tmp_path):
    example = Path(__file__).parents[3] / "examples" / "python" / "example.py"
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", example]
    subprocess.run(freeze, cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "dist" / "example" / "example"], text=True)
    assert output == "True\n[0, 1, 3, 5, 8, 12, 17]\n"
