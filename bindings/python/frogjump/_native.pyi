from collections.abc import Callable

from typing_extensions import TypeAlias

from ._positions import Prepared

_Progress: TypeAlias = Callable[[float], object] | None

class Packed:
    def __init__(self, data: bytes, width: int, is_signed: bool, is_big_endian: bool) -> None: ...

def version() -> str: ...
def can_cross(
    stones: Prepared, max_bytes: int | None, progress: _Progress, last_jump: int
) -> bool: ...
def reachable(
    stones: Prepared, max_bytes: int | None, progress: _Progress, last_jump: int
) -> list[bool]: ...
def shortest_route(
    stones: Prepared, max_bytes: int | None, progress: _Progress, last_jump: int
) -> list[int]: ...
def route_counts(
    stones: Prepared, max_bytes: int | None, progress: _Progress, last_jump: int
) -> list[int]: ...
def validate_route(
    stones: Prepared, route: Prepared, max_bytes: int | None, progress: _Progress, last_jump: int
) -> tuple[str, int] | None: ...
