"""Exact solvers for Nim, peg solitaire, the Tower of Hanoi and sliding tiles.

Each game is a module, each verb a function, and each of the command's flags a keyword.

>>> import knobel
>>> knobel.tiles.solve([[8, 1, 3], [4, 0, 2], [7, 6, 5]]).length
14
>>> knobel.hanoi.distance(64)
18446744073709551615

`knobel.envs` has Gymnasium environments.
"""

from knobel import _native, hanoi, nim, peg, tiles
from knobel._answer import Answer
from knobel._errors import IllegalMoveError, InputError, KnobelWarning, LimitError
from knobel._findings import (
    Analysis,
    Census,
    Comparison,
    Decision,
    Drawn,
    Graph,
    Hint,
    Solution,
    Turn,
    Verification,
)
from knobel._record import Record
from knobel._stream import Stream

__version__: str = _native.VERSION
__all__ = [
    "Analysis",
    "Answer",
    "Census",
    "Comparison",
    "Decision",
    "Drawn",
    "Graph",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "KnobelWarning",
    "LimitError",
    "Record",
    "Solution",
    "Stream",
    "Turn",
    "Verification",
    "hanoi",
    "nim",
    "peg",
    "tiles",
]

# Tracebacks and pickles then name a class as it is imported, wherever it is defined.
for _exported in map(globals().get, __all__):
    if isinstance(_exported, type):
        _exported.__module__ = __name__
