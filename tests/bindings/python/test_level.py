"""The example that makes levels, against a list of every way that the frog can go."""

import random
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = str(Path(__file__).parents[3] / "examples" / "python" / "level.py")
EXAMPLE = runpy.run_path(SCRIPT)


def walks(stones, walk=(0,), jump=0):
    yield walk
    for step in (jump - 1, jump, jump + 1):
        if step > 0 and walk[-1] + step in stones:
            yield from walks(stones, (*walk, walk[-1] + step), step)


@pytest.mark.parametrize("seed", range(20))
def test_one_solution_with_dead_ends_and_right_hints(seed):
    stones = EXAMPLE["make_level"](random.Random(seed))
    everywhere = list(walks(stones))
    (solution,) = [walk for walk in everywhere if walk[-1] == stones[-1]]
    assert len({walk[-1] for walk in everywhere} - set(solution)) == EXAMPLE["DEAD_ENDS"]
    for walk in everywhere[1:]:
        hint = EXAMPLE["hint"](stones, walk[-1], walk[-1] - walk[-2])
        if walk == solution:
            assert hint == "you are there"
        elif walk == solution[: len(walk)]:
            assert hint == f"jump to {solution[len(walk)]}"
        else:
            assert hint == "start again"


def test_the_seed_decides_the_level():
    first, again, other = (
        subprocess.check_output([sys.executable, SCRIPT, seed], text=True) for seed in "112"
    )
    assert first == again != other and "jump to" in first


def run_with(settings):
    code = Path(SCRIPT).read_text().replace("DEAD_ENDS = 10, 5", f"DEAD_ENDS = {settings}")
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def test_gives_up_on_settings_that_cannot_be_met():
    result = run_with("5, 10")
    assert result.returncode == 1
    assert result.stderr.startswith("error: no level with 5 jumps and 10 dead ends")


def test_the_smallest_level():
    assert run_with("1, 0").stdout.startswith("stones: 0 1\nsolution: 0 1\n")
