"""What can go wrong. The extension sets the attributes."""

from typing import Any


class InputError(ValueError):
    """The input is wrong or ambiguous. The message names the cause and the place."""

    setting: str | None = None
    """The keyword whose value is wrong, or None for the position."""
    place: dict[str, int] | None = None
    """A `line`, a `row` and perhaps a `column`, or a `move`, counted from 1."""
    index: int | None = None
    """Which of the positions given to `distances`, or as a batch."""


class IllegalMoveError(InputError):
    """A move breaks the rules, or is no move at all."""


class LimitError(RuntimeError):
    """A limit stopped the work before there was anything to return."""

    limit: str | None = None
    """`time`, `memory`, `nodes` or `effort`."""
    distances: Any = None
    """What `distances` had found, with -2 for the rest."""
    index: int | None = None
    """Which of the positions given to `distances`."""


class KnobelWarning(UserWarning):
    """What the command would print as a warning."""
