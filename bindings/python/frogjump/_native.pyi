from collections.abc import Callable, Iterable
from typing import Literal, SupportsIndex

from typing_extensions import TypeAlias

_Positions: TypeAlias = Iterable[SupportsIndex]
_Progress: TypeAlias = Callable[[float], object] | None

class Packed:
    def __init__(self, data: bytes, width: int, is_signed: bool, is_big_endian: bool) -> None: ...

def prepare_others_with(
    prepare: Callable[[_Positions, str], list[SupportsIndex] | Packed],
) -> None: ...
def version() -> str: ...
def can_cross(
    stones: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> bool: ...
def reachable(
    stones: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> list[bool]: ...
def shortest_route(
    stones: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> list[int]: ...
def route_counts(
    stones: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> list[int]: ...
def saturating_route_counts(
    stones: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> list[int]: ...
def validate_route(
    stones: _Positions,
    route: _Positions,
    max_bytes: SupportsIndex | None,
    progress: _Progress,
    last_jump: SupportsIndex,
) -> tuple[str, int, Literal["start", "water", "jump", "end"]] | None: ...
