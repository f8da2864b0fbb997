"""Lists that are too long to hold."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterator
from typing import SupportsIndex, TypeVar, overload

from knobel._native import Source

Item = TypeVar("Item")

_CHUNK = 1 << 14


class Stream(Iterator[Item]):
    """An iterator whose items are made as they are asked for.

    An index or a slice counts from the start of the whole list, and uses nothing up.
    """

    def __init__(self, source: Source) -> None:
        self._source = source
        self._read = 0
        # Reversed, so that the next one is popped.
        self._ahead: list[Item] = []

    @property
    def length(self) -> int | None:
        """The number of items, which may be too large for `len`. None for solutions."""
        return self._source.length

    def __next__(self) -> Item:
        if not self._ahead:
            self._ahead = self._source.read(self._read, min(16 + self._read, _CHUNK))[::-1]
            self._read += len(self._ahead)
        if not self._ahead:
            raise StopIteration
        return self._ahead.pop()

    @overload
    def __getitem__(self, index: SupportsIndex) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return self._items(index)
        index = operator.index(index)
        items = self._items(slice(index, index + 1 or None))
        if not items:
            raise IndexError("stream index out of range")
        return items[0]

    def _items(self, part: slice) -> list[Item]:
        if self.length is None and (part.stop is None or min(part.start or 0, part.stop, part.step or 1) < 0):
            raise IndexError("this stream's end is not known: count from its start, and give a stop")
        indices = range(part.stop if self.length is None else self.length)[part]
        # A list that cannot fit fails here and now, not when the memory is full.
        items: list[Item] = [None] * len(indices)  # type: ignore[list-item]
        run, filled = _CHUNK if indices.step == 1 else 1, 0
        for first in indices[::run]:
            read = self._source.read(first, min(run, len(items) - filled))
            if not read:
                break
            items[filled : filled + len(read)] = read
            filled += len(read)
        del items[filled:]
        return items

    def __len__(self) -> int:
        if self.length is None:
            raise TypeError("the number of solutions is not known until they are all listed")
        if self.length > sys.maxsize:
            raise OverflowError("this stream is too long for len() or a list: see its length, or slice it")
        return self.length

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stream) and self._source == other._source

    def __repr__(self) -> str:
        return f"<knobel.Stream of {'many' if self.length is None else brief_int(self.length)} items>"


def brief_int(number: int) -> str:
    """Python refuses to write over 4,300 digits, and nobody reads a hundred."""
    bits = number.bit_length()
    return repr(number) if bits < 300 else f"<an integer of {bits} bits>"
