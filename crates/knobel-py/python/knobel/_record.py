"""A JSON object with attributes."""

from __future__ import annotations

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any, ClassVar, TypeAlias, TypeVar, cast

from knobel._native import Source
from knobel._stream import Stream, brief_int

Item = TypeVar("Item")

# JSON leaves these out when they have nothing to say, as it does what may be None.
Flag: TypeAlias = bool
Listing: TypeAlias = list[Item]

_MAX_ITEMS = 8
_MAX_CHARACTERS = 80


class Fields:
    """Fields that are attributes, and also the items of a read-only mapping.

    A subclass annotates the fields that it knows. Those that JSON may leave out then read as None,
    False or an empty list. Any other field is an attribute all the same.

    It does not inherit from Mapping, whose method `values` would hide the field of that name.
    """

    _annotations: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        cls._annotations = cls._annotations | cls.__annotations__

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # `from_` is for the field `from`.
        field = name.removesuffix("_")
        if field in self._fields:
            return self[field]
        if name == "values":
            return lambda: ValuesView(self._mapping())
        return self._absent(name)

    def _absent(self, name: str) -> Any:
        annotation = self._annotations.get(name, "")
        if annotation.endswith("| None"):
            return None
        if annotation == "Flag":
            return False
        if annotation.startswith("Listing"):
            return []
        raise AttributeError(f"this {type(self).__name__} has no field {name!r}; it has {', '.join(self)}")

    def __getitem__(self, name: str) -> Any:
        value = self._fields[name]
        # A new one each time, so that a long list can be gone through twice as a short one can.
        return Stream(value) if isinstance(value, Source) else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __contains__(self, name: object) -> bool:
        return name in self._fields

    def _shown(self) -> object:
        """The position that it stands for in another call."""
        return self.get("position")

    def _mapping(self) -> Mapping[str, Any]:
        return cast("Mapping[str, Any]", self)

    def keys(self) -> KeysView[str]:
        return self._fields.keys()

    def items(self) -> ItemsView[str, Any]:
        return ItemsView(self._mapping())

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self._fields else default

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain dictionaries and lists. A stream stays one."""
        return {name: _plain(value) for name, value in self.items()}

    def __eq__(self, other: object) -> bool:
        return dict(self.items()) == dict(other) if isinstance(other, Mapping) else NotImplemented

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={_brief(value)}" for name, value in self.items())
        return f"{type(self).__name__}({fields})"


Mapping.register(Fields)


class Record(Fields):
    """A part of an answer: an option, a step, a node, the row of a search, or a certificate."""

    distance: int | None
    solutions: int | None
    share: float | None
    move: str | None
    limit: str | None
    trace: Record | None
    via: int | None
    kind: str | None
    first_player_wins: bool | None
    replaces: int | None
    bound: float | None
    more_moves: Flag
    folded: Flag
    strategy: Flag
    restart: Flag
    more_skipped: Flag
    cut_off: Listing[Record]
    skipped: Listing[str]


def _plain(value: Any) -> Any:
    if isinstance(value, Fields):
        return value.to_dict()
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _brief(value: object) -> str:
    if isinstance(value, list):
        shown = 2 if value and isinstance(value[0], Fields | list) else _MAX_ITEMS
        rest = [f"... {len(value) - shown} more"] if len(value) > shown else []
        return f"[{', '.join([*map(_brief, value[:shown]), *rest])}]"
    if isinstance(value, str) and len(value) > _MAX_CHARACTERS:
        return repr(value[:_MAX_CHARACTERS] + "...")
    return brief_int(value) if isinstance(value, int) else repr(value)
