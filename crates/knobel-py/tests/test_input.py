import array
import itertools
import pickle
import random
import warnings

import numpy as np
import pytest

import knobel
from knobel import InputError, hanoi, nim, peg, tiles

ROWS = [[8, 1, 3], [4, 0, 2], [7, 6, 5]]


class Frame:
    """As a data frame does, it iterates over the names of its columns."""

    def __array__(self):
        return np.array(ROWS)

    def __iter__(self):
        return iter(range(3))


@pytest.mark.parametrize(
    "position",
    [
        "8 1 3/4 0 2/7 6 5",
        ROWS,
        tuple(map(tuple, ROWS)),
        [8, 1, 3, 4, 0, 2, 7, 6, 5],
        ["8 1 3", "4 0 2", "7 6 5"],
        [[8, 1, 3], [4, None, 2], [7, 6, 5]],
        [[8, 1, 3], [4, 9, 2], [7, 6, 5]],
        np.array(ROWS, np.uint8),
        np.array(ROWS, ">i4"),
        np.array(ROWS, float),
        np.array(ROWS).T.copy().T,
        np.array(ROWS).ravel(),
        list(np.array(ROWS)),
        list(np.array(ROWS).ravel()),
        array.array("b", [8, 1, 3, 4, 0, 2, 7, 6, 5]),
        Frame(),
    ],
    ids=lambda it: type(it).__name__,
)
def test_every_form_of_a_board(position):
    assert tiles.read(position) == tuple(map(tuple, ROWS))
    assert tiles.solve(position).length == tiles.distance(position) == 14


def test_hanoi_lists_are_stacks_and_arrays_are_pegs():
    for position in ["BBA", [[3], [2, 1], []], np.array([1, 1, 0]), {"A": [3], "B": [2, 1], "C": []}]:
        assert hanoi.read(position) == ((3,), (2, 1), ())
    assert hanoi.play(np.array([3, 2, 1]), pegs=4).position == "DCB"
    assert hanoi.play([3, 2, 1], pegs=4).position == "AAA"
    assert hanoi.play(np.int64(3), to=np.array([0, 0, 1])).to == "AAB"
    with pytest.raises(InputError, match="disc 2 is on peg -1"):
        hanoi.distance(np.array([0, -1]))


def test_what_has_two_readings_is_refused():
    assert hanoi.play([3, 1, 2], notation="from1").position == "CAB"
    assert hanoi.play([3, 2, 1], notation="from0").position == "AAA"
    for position, keywords, message in [
        ([3, 2, 1], {"notation": "from1"}, "one stack or the peg of each disc"),
        ([3, 2, 1], {"notation": "from0", "pegs": 4}, "one stack or the peg of each disc"),
        (np.array([2, 2]), {"notation": "from1"}, "counts the pegs from 0"),
        (3, {"distance": [2, 5]}, "a range of step 1"),
        (3, {"distance": range(2, 7, 2)}, "a range of step 1"),
    ]:
        with pytest.raises(InputError, match=message):
            hanoi.random(position, **keywords)


@pytest.mark.parametrize("missing", [float("nan"), "NaN", "None", [None]])
def test_a_missing_board_is_not_a_solved_one(missing):
    with pytest.raises(InputError, match="is no board"):
        tiles.verify(missing, moves="")


def test_a_list_is_a_batch_only_when_it_says_so():
    heaps = [[3, 4, 5], [1, 2, 3]]
    for positions in [heaps, np.array(heaps), ["3 4 5", "1 2 3"], "3 4 5\n1 2 3"]:
        assert [it.status for it in nim.solve(positions, layout="batch")] == ["win", "loss"]
    assert [it.length for it in tiles.solve([ROWS], layout="batch")] == [14]
    with pytest.raises(InputError, match=r"^positions\[1\]: "):
        tiles.solve([ROWS, [1, 1]], layout="batch")
    for game, positions in [(nim, heaps), (tiles, [ROWS, ROWS])]:
        with pytest.raises(InputError, match='layout="batch"'):
            game.solve(positions)


def test_a_one_is_a_peg_however_few_there_are():
    assert peg.distance([[0, 0, 1]]) == 0
    assert peg.read(np.array([[True, True, False]])) == ((1, 1, 0),)
    assert peg.read("triangle3", vacate="a1") == ((0,), (1, 1), (1, 1, 1))
    padded = np.array([[0, -1, -1], [1, 1, -1], [1, 1, 1]])
    assert peg.play(padded, lattice="triangular").position == "./oo/ooo"
    with pytest.raises(InputError, match='lattice="triangular"'):
        peg.play(padded)


def test_keywords_take_pythons_own_values():
    assert tiles.random(size=(2, 3), distance=range(21, 22)).position == "4 5 0/1 2 3"
    assert [row.search for row in hanoi.compare(2, search=["astar", "bfs"]).searches] == ["astar", "bfs"]
    assert peg.play("3x3", vacate={"a1", "c3"}).position == ".oo/ooo/oo."
    assert hanoi.verify(2, moves=[(0, 1), (0, 2), (1, 2)], notation="from0").status == "solved"
    assert tiles.verify("1 2/0 3", moves=np.array([3]), grade=np.True_).score == 1
    assert hanoi.verify(1, moves=iter(["A-C"])).status == "solved"
    assert hanoi.solve(2, goal="B", pegs=None).to == "B"
    assert hanoi.verify(1, moves="\ud800 Answer: A to C", extract=True).status == "solved"


def test_an_error_points_at_its_cause():
    with pytest.raises(ValueError, match="tile 5 appears twice") as caught:
        tiles.solve(ROWS, goal=[[1, 2, 3], [4, 5, 5], [7, 8, 0]])
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.setting, error.place) == (InputError, "goal", {"row": 2, "column": 2})


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(
        TypeError, match=r"solve\(\) got an unexpected keyword argument 'gaol'. Did you mean 'goal'"
    ):
        tiles.solve(ROWS, gaol=None)
    with pytest.raises(TypeError, match="'fast'"):
        tiles.distance(ROWS, fast=True)
    with pytest.raises(TypeError, match="two values for 'to'"):
        hanoi.solve(2, to="B", goal="C")


def holds_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (None, "the position is empty"),
        ({3, 5}, "a set has no order"),
        (b"3 5", "bytes may be text or numbers"),
        (object(), "type object"),
        (holds_itself(), "nested too deeply"),
        ([3, 2.5], "2.5"),
        ([3, 1e18], "1.00000e18"),
        ([3, 2**64], "18446744073709551616"),
        ([3, float("nan")], "NaN"),
        ([1 << 2**21], "too many digits"),
        (np.broadcast_to(1, 10**12), "over the limit"),
        (itertools.repeat("1" * 1000), "over the limit"),
    ],
    ids=lambda it: type(it).__name__,
)
def test_what_is_no_position_is_refused(position, message):
    with pytest.raises(InputError, match=message):
        nim.solve(position)


@pytest.mark.parametrize(
    "keywords",
    [
        {"time_limit": -1},
        {"time_limit": "soon"},
        {"threads": 0},
        {"memory_limit": "lots"},
        {"progress": True},
    ],
)
def test_a_bad_limit_is_named(keywords):
    with pytest.raises(InputError) as caught:
        tiles.distance(ROWS, **keywords)
    assert [caught.value.setting] == list(keywords)


def test_no_input_is_more_than_an_error():
    values = [
        *(
            None,
            True,
            0,
            -1,
            2,
            3,
            2**70,
            0.5,
            float("inf"),
            "",
            " ",
            "\0",
            "all",
            "2x2",
            "A-C",
            "oo.",
            "1 2/3 0",
        ),
        *([], [[]], [[], []], [0], [[0]], [[1, 1, 0]], [1, [2]], [[1, 0], [2]], (2, 2), {}, {"position": 3}),
        *(
            range(0),
            range(3),
            np.zeros((0, 2)),
            np.zeros((2, 0), int),
            np.eye(2, dtype=int),
            np.array(2),
            int,
            len,
        ),
    ]
    functions = [getattr(game, name) for game in (nim, peg, hanoi, tiles) for name in game.__all__]
    rng, answered = random.Random(1), 0
    for _ in range(3000):
        function = rng.choice(functions)
        parameters = function.__signature__.parameters.values()
        arguments = [rng.choice(values) for it in parameters if it.kind != it.KEYWORD_ONLY]
        names = [it.name for it in parameters if it.kind == it.KEYWORD_ONLY and it.name != "work_dir"]
        keywords = {name: rng.choice(values) for name in rng.sample(names, rng.randrange(2))}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", knobel.KnobelWarning)
            try:
                repr(function(*arguments, **keywords | {"time_limit": 0.02, "progress": None}))
                answered += 1
            except (InputError, knobel.LimitError):
                pass
            except TypeError:
                assert callable(keywords.get("heuristic")), (function, arguments, keywords)
    assert answered > 200
