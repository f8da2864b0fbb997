import math
import threading
from collections import Counter

import pytest

import knobel
from knobel import hanoi, peg, tiles

HARDEST = "4 5 0/1 2 3"


def offsets(rows):
    width = len(rows[0])
    cells = [
        (row, column, tile - 1) for row, line in enumerate(rows) for column, tile in enumerate(line) if tile
    ]
    return [(row - home // width, column - home % width) for row, column, home in cells]


def manhattan(rows):
    return sum(abs(down) + abs(across) for down, across in offsets(rows))


def test_it_searches_as_the_same_heuristic_in_rust_does():
    answer = tiles.compare(HARDEST, search="astar,idastar", heuristic=["manhattan", manhattan])
    rows = [(it.heuristic, it.expanded, it.moves, it.optimal) for it in answer.searches]
    assert rows[0::2] == rows[1::2]
    assert answer.heuristics == [
        {"name": "manhattan", "admissible": True, "consistent": True, "checked": 360, "counterexample": None}
    ]
    assert "manhattan is admissible" in str(answer)


def test_one_overestimate_is_found_however_far_it_is():
    def nearly(rows):
        return manhattan(rows) if rows != ((4, 5, 0), (1, 2, 3)) else 22

    answer = tiles.compare("1 2 3/4 0 5", search="astar", heuristic=nearly)
    [row], [verdict] = answer.searches, answer.heuristics
    assert (row.length, row.optimal, verdict.admissible) == (1, False, False)
    assert verdict.counterexample == {"position": HARDEST, "estimate": 22, "solved_in": 21}


def test_a_large_board_proves_nothing_but_its_solution_can_refute():
    start = "A" * 3 + "C" * 9997

    def too_high_at_the_start(stacks):
        return 8 if stacks[0] == (3, 2, 1) else 0

    def ask(heuristic):
        return hanoi.compare(start, search="astar", heuristic=heuristic)

    assert ask(too_high_at_the_start).heuristics[0].counterexample.solved_in == 7
    unproved = ask(lambda _: 0)
    assert (unproved.heuristics[0].admissible, unproved.searches[0].optimal) == (None, False)


def test_fractions_and_infinity():
    def euclid(rows):
        return sum(math.hypot(*offset) for offset in offsets(rows))

    def exact(rows):
        distance = peg.distance(rows)
        return math.inf if distance is None else distance * (0.1 + 0.2) / 0.3

    assert tiles.compare(HARDEST, search="astar", heuristic=euclid).heuristics[0].admissible
    answer = peg.compare("triangle4", search="astar,idastar", heuristic=exact)
    assert (answer.heuristics[0].admissible, [it.expanded for it in answer.searches]) == (True, [8, 8])


def test_what_it_raises_ends_the_call():
    with pytest.raises(ZeroDivisionError):
        tiles.compare(HARDEST, heuristic=lambda _: 1 / 0)
    with pytest.raises(knobel.InputError, match=r"<lambda> returned None for \(\(1, 2, 3\), .* no number"):
        tiles.compare(HARDEST, heuristic=lambda _: None)


def test_it_is_asked_once_about_a_position_on_the_callers_thread():
    asked = Counter()

    def growing(rows):
        asked[threading.get_ident(), rows] += 1
        return manhattan(rows) * asked[threading.get_ident(), rows]

    [row] = tiles.compare(HARDEST, search="astar", heuristic=growing).searches
    assert (row.length, row.optimal, set(asked.values())) == (21, True, {1})
    assert {thread for thread, _ in asked} == {threading.get_ident()}


def test_verdicts_by_name():
    heuristics = {"patchy": lambda rows: manhattan(rows) * (rows[0][0] % 2), "below": lambda _: -1}
    with pytest.warns(knobel.KnobelWarning, match="below returned -1"):
        answer = tiles.compare(HARDEST, search="astar", heuristic=heuristics)
    verdicts = [(it.name, it.admissible, it.consistent) for it in answer.heuristics]
    assert verdicts == [("patchy", True, False), ("below", True, True)]


def test_the_node_limit_bounds_the_check():
    [verdict] = tiles.compare(HARDEST, heuristic=manhattan, node_limit=10).heuristics
    assert (verdict.admissible, verdict.consistent, verdict.checked) == (None, None, 6)
