"""Makes a game's functions from the library's description of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from inspect import Parameter, Signature
from typing import TYPE_CHECKING, Any

from knobel._errors import InputError
from knobel._native import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Function = Callable[..., Any]

# An array is copied, at 8 bytes a number, and in parts so that Ctrl-C need not wait for all of it.
_MAX_NUMBERS = 1 << 30
_NUMBERS_A_PART = 1 << 16


def module_of(name: str) -> dict[str, Any]:
    """The globals of the module for the game `name`."""
    game = Game(name)
    description = game.describe()
    functions = {it["name"]: _described(_function(game, it), it, name) for it in description["functions"]}
    return functions | {"__doc__": f"{description['summary']}.", "__all__": sorted(functions)}


def _function(game: Game, description: dict[str, Any]) -> Function:
    name = description["name"]
    if name == "distances":
        return lambda positions, **keywords: _distances(game, positions, keywords)
    if name == "step":
        return lambda position, move, **keywords: game.step(position, move, keywords)
    if not description["is_verb"]:
        ask = getattr(game, name)
        return lambda position, **keywords: ask(position, keywords)
    if description["subject"] != "position":
        subject = description["subject"]
        return lambda given=None, /, **keywords: game.run(
            name, keywords.pop(subject, None) if given is None else given, keywords
        )
    if description["needs_subject"]:
        return lambda position, **keywords: game.run(name, position, keywords)
    return lambda position=None, **keywords: game.run(name, position, keywords)


def positional(description: dict[str, Any]) -> list[str]:
    """The parameters that come before the keywords."""
    special = {"distances": ["positions"], "step": ["position", "move"]}
    return special.get(description["name"], [description["subject"]])


def docstring(description: dict[str, Any]) -> str:
    summary = description["help"]
    lines = [summary + ("" if summary.endswith("?") else "."), ""]
    lines.append(f"{description['subject']}: {description['subject_help']}")
    lines += [f"{keyword['name']}: {keyword['help']}" for keyword in description["keywords"]]
    return "\n".join(lines)


def _described(function: Function, description: dict[str, Any], game: str) -> Function:
    """`function` as `help`, an editor and pickle expect one."""
    default = Parameter.empty if description["needs_subject"] else None
    parameters = [
        Parameter(it, Parameter.POSITIONAL_OR_KEYWORD, default=default) for it in positional(description)
    ]
    names = [name for it in description["keywords"] for name in (it["name"], *it["aliases"])]
    parameters += [Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in names]
    function.__name__ = function.__qualname__ = description["name"]
    function.__code__ = function.__code__.replace(co_name=description["name"])
    function.__module__ = f"knobel.{game}"
    function.__doc__ = docstring(description)
    function.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return function


def _distances(game: Game, positions: Iterable[Any], keywords: dict[str, Any]) -> NDArray[np.int64]:
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("distances returns a NumPy array: pip install numpy") from error

    advice = "distances takes a list or an array of positions; for one, there is distance"
    if hasattr(positions, "__array__"):
        positions = array = np.asanyarray(positions)
        if array.ndim == 1 and array.size and array.dtype.kind in "iuf":
            raise InputError(advice)
        # Any other array goes a position at a time: a masked one has more to say than its bytes.
        is_plain = type(array) is np.ndarray and np.can_cast(array.dtype, np.int64)
        if is_plain and array.ndim in (2, 3) and array.size:
            if array.size > _MAX_NUMBERS:
                raise InputError("the array has over 2^30 numbers: give it in parts")
            step = -(-_NUMBERS_A_PART // array[0].size)
            parts = [array[at : at + step].astype(np.int64).tobytes() for at in range(0, len(array), step)]
            return game.distances_of_array(parts, array.shape, keywords)
    if isinstance(positions, str | bytes | set | frozenset) or hasattr(positions, "keys"):
        raise InputError(advice)
    try:
        each = iter(positions)
    except TypeError as error:
        raise InputError(advice) from error
    return game.distances(each, keywords)
