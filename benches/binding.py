"""Times the Python binding beside the reference algorithm written in Python."""

from __future__ import annotations

import timeit
from collections.abc import Callable

import frogjump

STONES_PER_ROUND, ROUNDS = 10_000, 15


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
    number = max(1, STONES_PER_ROUND // len(stones))
    return min(timeit.repeat(lambda: solve(stones), number=number, repeat=ROUNDS)) / number


def main() -> None:
    for stones in ([0, 1, 3, 5, 6, 8, 12, 17], list(range(2000))):
        if frogjump.can_cross(stones) != reference(stones):
            raise SystemExit("the binding and the reference disagree")
        ours, theirs = seconds(frogjump.can_cross, stones), seconds(reference, stones)
        print(
            f"Python, a list of {len(stones):,} stones: {ours * 1e6:.2f} µs, "
            f"{theirs / ours:,.1f} times faster than the textbook"
        )
    # A step in the cost would show as a rise from one size to the next.
    counts = [2**power + more for power in range(5, 21, 2) for more in (0, 1)]
    costs = [seconds(frogjump.can_cross, list(range(count))) / count for count in counts]
    print("Python, ns for each adjacent stone:")
    print(", ".join(f"{count:,}: {cost * 1e9:.1f}" for count, cost in zip(counts, costs)))


if __name__ == "__main__":
    main()
