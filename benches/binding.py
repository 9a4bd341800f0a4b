"""Times the Python binding beside the reference algorithm written in Python."""

from __future__ import annotations

import timeit
from collections.abc import Callable

import frogjump


def reference(stones: list[int]) -> bool:
    landed: dict[int, set[int]] = {stone: set() for stone in stones}
    landed[stones[0]].add(0)
    for stone in stones:
        for jump in landed[stone]:
            for step in (jump - 1, jump, jump + 1):
                if step > 0 and stone + step in landed:
                    landed[stone + step].add(step)
    return bool(landed[stones[-1]])


def seconds(solve: Callable[[list[int]], bool], stones: list[int]) -> float:
    return min(timeit.repeat(lambda: solve(stones), number=10, repeat=10)) / 10


def main() -> None:
    stones = list(range(2000))
    if frogjump.can_cross(stones) != reference(stones):
        raise SystemExit("the binding and the reference disagree")
    ours, theirs = seconds(frogjump.can_cross, stones), seconds(reference, stones)
    print(
        f"Python, a list of 2,000 adjacent stones: {ours * 1e6:.0f} µs, "
        f"{theirs / ours:.0f} times faster than the reference"
    )


if __name__ == "__main__":
    main()
