"""What every answer has: its fields, its text and its picture."""

from __future__ import annotations

import re
from typing import Any, TypeAlias

from knobel._native import Game, View
from knobel._record import Fields, Listing

Rendering: TypeAlias = dict[str, Any]
"""An answer's `text`, its `finding` without the board, its `svg` and its `dot`."""


class Answer(Fields):
    """What `--json` prints, with an int for every integer. `print` gives the command's text.

    It can be given as the position of another call, and brings its goal and rules along.
    """

    position: str
    limit: str | None
    warnings: Listing[str]

    def __init__(self, fields: dict[str, Any], game: str, view: View | Rendering | None) -> None:
        """A position that was drawn at random has no `view`."""
        super().__init__(fields)
        self._game = game
        self._view = view

    def _absent(self, name: str) -> Any:
        return None if name in Game(self._game).fields() else super()._absent(name)

    def _rendering(self) -> Rendering:
        if self._view is None:
            turn: Answer = Game(self._game).run("play", self, {})
            self._view = turn._rendering() | {"text": self.position}
        elif isinstance(self._view, View):
            self._view = self._view.render()
        return self._view

    def to_svg(self) -> str | None:
        """The position, the graph, or with `steps=True` the solution as an animation.

        It is None where there is no board, or the board is too large to draw.
        """
        svg: str | None = self._rendering()["svg"]
        return svg

    def __str__(self) -> str:
        return self.position if self._view is None else str(self._rendering()["text"])

    def _repr_svg_(self) -> str | None:
        svg = self.to_svg()
        # With no width of its own, a board would fill the notebook's.
        size = r'viewBox="\S+ \S+ (\S+) \S+"'
        return svg and re.sub(size, r'\g<0> width="\1" style="max-width: 100%"', svg, count=1)

    def _repr_html_(self) -> str:
        from html import escape

        return f"<div>{self._repr_svg_() or ''}<pre>{escape(self._rendering()['finding'])}</pre></div>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields, self._game, self._view and self._rendering())
