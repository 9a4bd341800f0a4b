"""The shared rivers, route counts and the route checker."""

import inspect
import pickle
import typing
from pathlib import Path

import frogjump
import numpy as np
import pytest

LINES = (Path(__file__).parents[2] / "common" / "vectors.txt").read_text().splitlines()
VECTORS = [line.split() for line in LINES if not line.startswith("#")]
SORTED = [vector for vector in VECTORS if vector[3] != "unsorted"]
UNSORTED = [vector for vector in VECTORS if vector[3] == "unsorted"]
FAULTS = {"start": "not start", "water": "water", "jump": "illegal jump", "end": "stops short"}


def numbers(field):
    return [int(item) for item in field.split(",") if item != "-"]


@pytest.mark.parametrize("vector", UNSORTED, ids=lambda vector: vector[0])
def test_unsorted_vectors(vector):
    stones, at = numbers(vector[2]), int(vector[4])
    message = rf"stones\[{at}\] = {stones[at]} comes after {stones[at - 1]}"
    for function in (frogjump.can_cross, frogjump.reachable, frogjump.shortest_route):
        with pytest.raises(ValueError, match=message):
            function(stones)


@pytest.mark.parametrize("vector", SORTED, ids=lambda vector: vector[0])
def test_vectors(vector):
    _, last_jump, stones, flags, route_len, counts, route, fault, index = vector
    stones, start = numbers(stones), {"last_jump": int(last_jump)}
    assert frogjump.can_cross(stones, **start) is (route_len != "0")
    assert repr(frogjump.reachable(stones, **start)) == repr([flag == "1" for flag in flags])
    shortest = frogjump.shortest_route(stones, **start)
    assert len(shortest) == int(route_len) and set(shortest) <= set(stones)
    assert frogjump.saturating_route_counts(stones, **start) == numbers(counts)
    if numbers(counts)[0] < 2**64 - 1:
        assert frogjump.route_counts(stones, **start) == numbers(counts)
    else:
        with pytest.raises(OverflowError, match="saturating_route_counts"):
            frogjump.route_counts(stones, **start)
    if fault == "ok":
        assert frogjump.validate_route(stones, numbers(route), **start) is None
        return
    with pytest.raises(frogjump.BadRoute, match=FAULTS[fault]) as raised:
        frogjump.validate_route(stones, numbers(route), **start)
    assert (raised.value.fault, raised.value.index) == (fault, int(index))


@pytest.mark.parametrize(
    ("route", "fault", "index"),
    [
        ([2**32], "start", 0),
        ([0, 2**32 + 1, 3], "water", 1),
        ([0, 1, 3, -(10**5000)], "water", 3),
        (np.array([0, 1, 2**63], "u8"), "water", 2),
        ([0, 3, 2**40], "jump", 1),
    ],
    ids=lambda _: "",
)
def test_a_position_outside_int32_is_water(route, fault, index):
    with pytest.raises(frogjump.BadRoute, match=FAULTS[fault]) as raised:
        frogjump.validate_route([0, 1, 3], route)
    assert (raised.value.fault, raised.value.index) == (fault, index)


@pytest.mark.parametrize("stones", [[], [0, 2, 1]])
def test_a_bad_river_is_not_a_bad_route(stones):
    with pytest.raises(ValueError) as raised:
        frogjump.validate_route(stones, [2**40])
    assert type(raised.value) is ValueError


def test_a_route_holds_integers():
    with pytest.raises(TypeError, match=r"route\[1\] must be an integer, not float"):
        frogjump.validate_route([0, 1], [0, 1.0])


def test_a_bad_route_can_leave_a_worker_process():
    with pytest.raises(ValueError) as raised:
        frogjump.validate_route([0, 1, 3], [0, 1, 2])
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.index, copy.fault) == (frogjump.BadRoute, 2, "water")
    assert str(copy).endswith("must be a stone (route[2] = 2)")


def test_signatures_can_be_inspected():
    parameters = inspect.signature(frogjump.can_cross).parameters
    assert list(parameters) == ["stones", "max_bytes", "progress", "last_jump"]
    assert parameters["last_jump"].kind is inspect.Parameter.KEYWORD_ONLY
    assert typing.get_type_hints(frogjump.BadRoute.__init__)["index"] is int
    assert pickle.loads(pickle.dumps(frogjump.can_cross)) is frogjump.can_cross
