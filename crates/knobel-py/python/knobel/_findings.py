"""The types of each verb's fields, which the manual's page on the command line explains.

A verb that is not named here gives a plain Answer, with all its fields as attributes.
"""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from knobel._answer import Answer
from knobel._native import View
from knobel._record import Flag, Listing, Record
from knobel._stream import Stream

Status: TypeAlias = Literal["solved", "unsolvable", "win", "loss", "unknown", "incomplete", "illegal"]


class Solution(Answer):
    """Whether a puzzle can be solved, and how or why not."""

    status: Status
    length: int | None
    optimal: bool
    lower_bound: int | None
    reason: str | None
    skip: int | None
    truncated: Flag
    moves: list[str] | Stream[str]
    solutions: list[list[str]] | Stream[list[str]] | None
    more_solutions: Flag
    steps: Listing[Record]

    def __bool__(self) -> bool:
        return self.status == "solved"


class Decision(Answer):
    """Who wins a game for two."""

    status: Status
    winning_moves: list[Record]
    truncated: Flag
    steps: Listing[Record]


class Analysis(Answer):
    """What a position and each of its moves are worth."""

    status: Status
    distance: int | None
    reason: str | None
    options: list[Record]
    truncated: Flag
    moves: Listing[str]
    reached: str | None
    first_mistake: int | None

    def _shown(self) -> str:
        return self.reached or self.position


class Verification(Answer):
    """Whether some moves solve a puzzle and, with `grade=True`, how well."""

    status: Status
    length: int
    reached: str
    failed_move: int | None
    cause: str | None
    reason: str | None
    moves: list[str] | None
    shortest: int | None
    solvable: bool | None
    remaining: int | None
    first_mistake: int | None
    score: float | None
    progress: float | None

    def __bool__(self) -> bool:
        return self.status == "solved"


class Hint(Answer):
    """One move to play next."""

    status: Status
    move: str | None


class Turn(Answer):
    """Where a game in progress stands."""

    status: Status
    played: list[str]
    reached: str
    draws_lots: Flag

    def _shown(self) -> str:
        return self.reached


class Drawn(Answer):
    """A position drawn at random."""

    status: Status
    distance: int | None


class Comparison(Answer):
    """Textbook searches side by side."""

    status: Status
    reason: str | None
    node_limit: int
    searches: list[Record]
    heuristics: Listing[Record]
    """For each heuristic in Python: `name`, `admissible`, `consistent`, `checked` and `counterexample`."""


class Census(Answer):
    """The positions at each distance."""

    layers: list[int] | Stream[int]
    layers_up_to_symmetry: list[int] | None
    total: int
    total_up_to_symmetry: int | None
    complete: bool
    radius: int | None
    widest: Record | None
    farthest: list[str]


class Graph(Answer):
    """The graph of moves."""

    nodes: list[Record]
    edges: list[Record]
    winning_path: list[int]
    max_nodes: int
    max_width: int | None
    truncated: bool
    unshared: Flag

    def to_dot(self) -> str:
        """The graph for Graphviz."""
        return str(self._rendering()["dot"])


_CLASSES: dict[str, type[Answer]] = {
    "solve": Solution,
    "analyze": Analysis,
    "verify": Verification,
    "hint": Hint,
    "play": Turn,
    "random": Drawn,
    "compare": Comparison,
    "census": Census,
    "graph": Graph,
}


def answer_class(verb: str, is_puzzle: bool) -> type[Answer]:
    return Decision if verb == "solve" and not is_puzzle else _CLASSES.get(verb, Answer)


def make_answer(fields: dict[str, Any], game: str, verb: str, is_puzzle: bool, view: View | None) -> Answer:
    """The extension calls this."""
    return answer_class(verb, is_puzzle)(fields, game, view)
