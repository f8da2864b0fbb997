"""The types that the games' stubs share. Nothing imports this when it runs."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeAlias

class Array(Protocol):
    def __array__(self) -> Any: ...

Position: TypeAlias = str | SupportsIndex | Iterable[Any] | Array
Moves: TypeAlias = str | SupportsIndex | Iterable[Any]
Value: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex]
Lists: TypeAlias = tuple[Any, ...]
Heuristic: TypeAlias = str | Callable[[Any], SupportsFloat]
Progress: TypeAlias = Callable[[str, float | None], object]
