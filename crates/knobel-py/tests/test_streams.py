import pickle
from itertools import islice

import pytest

import knobel
from knobel import hanoi, nim, peg


def test_a_huge_solution_is_an_iterator():
    answer = hanoi.solve(64)
    moves = answer.moves
    assert (iter(moves), next(moves), next(moves), answer.truncated) == (moves, "A-B", "A-C", False)
    assert list(islice(answer.moves, 40_000)) == answer.moves[:40_000] == hanoi.solve(64, take=40_000).moves
    assert hanoi.verify(64, moves=islice(answer.moves, 1000)).length == 1000
    with pytest.raises(OverflowError, match="too long"):
        list(answer.moves)


def test_it_is_read_anywhere():
    moves = hanoi.solve(64).moves
    assert (moves.length, moves[2**63 - 1], moves[-1]) == (2**64 - 1, "A-C", "B-C")
    assert moves[10**18 : 10**18 + 5] == hanoi.solve(64, skip=10**18, take=5).moves
    assert moves[9:0:-4] == moves[:10][9:0:-4]
    assert moves[2**64 - 3 :] == ["A-C", "B-C"]
    with pytest.raises(IndexError):
        moves[2**64 - 1]


def test_skip_and_take_choose_a_window_of_any_size():
    window = hanoi.solve(64, skip=5, take=2**21)
    assert (len(window.moves), window.truncated) == (2**21, True)
    assert window.moves[-2:] == hanoi.solve(64, skip=2**21 + 3, take=2).moves
    assert hanoi.solve(64, skip=2**64 - 3).moves == ["A-C", "B-C"]
    assert hanoi.solve(64, take="all").moves.length == 2**64 - 1


def test_a_long_solution_that_fits_is_a_list():
    moves = hanoi.solve(14).moves
    assert (type(moves), hanoi.verify(14, moves=moves).status) == (list, "solved")


def test_values_are_lazy_too():
    values = nim.grundy("sub:1,2", up_to=10**9).values
    assert (len(values), values[-4:], next(values)) == (10**9 + 1, [1, 2, 0, 1], 0)


def test_solutions_are_found_as_they_are_read():
    answer = peg.solve("triangle5", all=True)
    solutions = list(answer.solutions)
    assert len(solutions) == len(set(map(tuple, solutions))) == 29_760
    assert (answer.solutions[2], answer.solutions[1:3]) == (solutions[2], solutions[1:3])
    with pytest.raises(IndexError, match="end is not known"):
        answer.solutions[-1]
    few = peg.solve("triangle5", all=True, take=2)
    assert (few.solutions, few.more_solutions) == (solutions[:2], True)


def test_a_stream_is_pickled_as_its_request():
    answer = hanoi.solve(64, skip=7)
    pickled = pickle.dumps(answer)
    copy = pickle.loads(pickled)
    assert (copy, type(copy.moves), copy.moves[10**9]) == (answer, knobel.Stream, answer.moves[10**9])
    moves = answer.moves
    next(moves)
    assert next(pickle.loads(pickle.dumps(moves))) == next(moves)
