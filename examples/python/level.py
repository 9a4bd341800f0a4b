"""Makes a level with one solution and some dead ends, and gives a hint: level.py [SEED]"""

import random
import sys

import frogjump

JUMPS, DEAD_ENDS = 10, 5
MOST_TRIES = 2000


def has_one_solution(stones: list[int]) -> bool:
    # A long level can have too many routes for route_counts.
    return frogjump.saturating_route_counts(stones)[0] == 1


def make_level(dice: random.Random) -> list[int]:
    for _ in range(MOST_TRIES):
        # Random stones would stop the frog at once, so the route comes first.
        stones, jump = [0], 0
        for _ in range(JUMPS):
            jump = max(1, jump + dice.choice([-1, 0, 1, 1]))
            stones.append(stones[-1] + jump)
        water = sorted(set(range(stones[-1])) - set(stones))
        dice.shuffle(water)
        wanted = len(stones) + DEAD_ENDS
        while water and len(stones) < wanted:
            # A new stone must be within reach, and add no second solution.
            position = water.pop(0)
            trial = sorted([*stones, position])
            is_reached = frogjump.reachable(trial)[trial.index(position)]
            if is_reached and has_one_solution(trial):
                stones = trial
        if len(stones) == wanted and has_one_solution(stones):
            return stones
    raise ValueError(
        f"no level with {JUMPS} jumps and {DEAD_ENDS} dead ends in {MOST_TRIES} tries; "
        "ask for more jumps or fewer dead ends"
    )


def hint(stones: list[int], frog: int, last_jump: int) -> str:
    route = frogjump.shortest_route(stones[stones.index(frog) :], last_jump=last_jump)
    return f"jump to {route[1]}" if len(route) > 1 else "you are there" if route else "start again"


if __name__ == "__main__":
    try:
        level = make_level(random.Random(int(sys.argv[1]) if len(sys.argv) > 1 else 0))
    except ValueError as error:
        sys.exit(f"error: {error}")
    solution = frogjump.shortest_route(level)
    print("stones:", *level)
    print("solution:", *solution)
    halfway = max(1, JUMPS // 2)
    before, frog = solution[halfway - 1], solution[halfway]
    print(f"on {frog} after a jump of {frog - before}:", hint(level, frog, frog - before))
