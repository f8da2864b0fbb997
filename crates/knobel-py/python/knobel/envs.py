"""Gymnasium environments. Importing this registers knobel/Tiles-v0, Hanoi-v0 and Peg-v0."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import Any, SupportsIndex

try:
    import gymnasium
    import numpy as np
except ImportError as error:
    raise ImportError("knobel.envs needs Gymnasium: pip install gymnasium") from error

from numpy.typing import NDArray

from knobel._errors import InputError
from knobel._native import Game, State

__all__ = ["HanoiEnv", "PegEnv", "PuzzleEnv", "TilesEnv"]

Observation = NDArray[np.int64]
Distance = int | range | str | None


class PuzzleEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A puzzle that starts from a seeded position that can be solved.

    The reward is 1 for the step that solves it, and otherwise 0. An episode ends there, or where
    no move is left. An action that is not legal leaves the position as it is.

    `info` has the exact `distance` (-1 once it cannot be solved), the `action_mask`, the `position`
    as text, and whether the action was `illegal`.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        board: object,
        distance: Distance,
        position: object,
        render_mode: str | None,
        rules: dict[str, Any],
    ) -> None:
        """With a `position`, every episode starts there, and the `board` is that position's."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"the render mode is 'ansi' or None, not {render_mode!r}")
        if position is not None and distance is not None:
            raise InputError("a start is given by its position or drawn at a distance, not both")
        self.render_mode = render_mode
        self._game, self._board, self._rules, self._start_distance = game, board, rules, distance
        self._start = None if position is None else State(game, position, rules)
        # It has the board and the rules of every start, and bad arguments fail here.
        self._enter(self._start or self._draw(0, distance))
        self.action_names = self._state.actions()
        """What each action does."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        shape, _, least, most = self._state.array()
        self.observation_space = gymnasium.spaces.Box(least, most, shape, np.int64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may give this episode another `distance`, or its `position`."""
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"distance", "position"}:
            raise InputError(f"the options are 'distance' and 'position', not {unknown.pop()!r}")
        if options.get("position") is not None:
            self._enter(self._read(options["position"]))
        elif self._start and "distance" not in options:
            self._enter(self._start)
        else:
            distance = options.get("distance", self._start_distance)
            self._enter(self._draw(int(self.np_random.integers(1 << 63)), distance))
        return self._observation(), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        action = operator.index(action)
        if not 0 <= action < len(self.action_names):
            raise InputError(f"the actions are 0 to {len(self.action_names) - 1}, not {action}")
        move = self._moves.get(action)
        if move is not None:
            self._enter(self._state.after(move))
        is_solved = self._distance == 0
        reward, is_over = float(is_solved and move is not None), is_solved or not self._moves
        return self._observation(), reward, is_over, False, self._info(illegal=move is None)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        mask = np.zeros(len(self.action_names), np.bool_)
        mask[list(self._moves)] = True
        return mask

    def best_actions(self) -> list[int]:
        """Every action on a shortest path."""
        best = self._state.best_moves()
        return [action for action, move in self._moves.items() if move in best]

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return f"{Game(self._game).run('play', self._state.text(), self._state.settings())}\n"

    def _draw(self, seed: int, distance: Distance) -> State:
        board, rules = self._board, self._rules
        if self._start:
            board, rules = self._start.text(), self._start.settings()
        drawn = Game(self._game).run("random", board, rules | {"seed": seed, "distance": distance})
        return State(self._game, drawn, {})

    def _read(self, position: object) -> State:
        rules = self._state.settings()
        # An answer brings its own.
        for name, value in rules.items():
            if isinstance(position, Mapping) and name != "notation" and position.get(name, value) != value:
                raise InputError(f"the position has {name}={position[name]!r}, but the environment {value!r}")
        state = State(self._game, position, rules)
        if (state.array()[0], state.actions()) != (self._state.array()[0], self.action_names):
            raise InputError(f"{state.text()} is not on this environment's board")
        return state

    def _enter(self, state: State) -> None:
        # Both come before any change, so that Ctrl-C in the search leaves the last position whole.
        distance, moves = state.distance(), state.legal_moves()
        self._state, self._distance = state, distance
        self._moves = {action: move for move, action in moves}

    def _observation(self) -> Observation:
        shape, items, _, _ = self._state.array()
        return np.array(items, np.int64).reshape(shape)

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {
            "distance": -1 if self._distance is None else self._distance,
            # `action_space.sample` takes no other type.
            "action_mask": self.action_masks().astype(np.int8),
            "position": self._state.text(),
            "illegal": illegal,
        }


class TilesEnv(PuzzleEnv):
    """Sliding tiles, 3x3 by default. It observes the rows, and acts by moving the blank, which is 0."""

    def __init__(
        self,
        size: str | int | tuple[int, int] | None = None,
        distance: Distance = None,
        position: object = None,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        size = "3x3" if size is None and position is None else size
        super().__init__("tiles", None, distance, position, render_mode, rules | {"size": size})


class HanoiEnv(PuzzleEnv):
    """The Tower of Hanoi. It observes the peg of each disc, from 0 and from the smallest."""

    def __init__(
        self,
        discs: int = 3,
        distance: Distance = None,
        position: object = None,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        super().__init__("hanoi", discs, distance, position, render_mode, rules)


class PegEnv(PuzzleEnv):
    """Peg solitaire, a jump at a time. It observes 1 for a peg, 0 for an empty hole and -1 for no hole."""

    def __init__(
        self,
        board: object = "english",
        distance: Distance = None,
        position: object = None,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        if position is None and rules.keys() & {"vacate", "occupied"}:
            position = board
        super().__init__("peg", board, distance, position, render_mode, rules)


for _name in ("Tiles", "Hanoi", "Peg"):
    gymnasium.register(f"knobel/{_name}-v0", entry_point=f"{__name__}:{_name}Env")
