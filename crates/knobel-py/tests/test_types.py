import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import knobel
from knobel._native import Game

INSTALLED = Path(knobel.__file__).parent
STUBS = runpy.run_path(str(Path(__file__).parents[1] / "tools" / "stubs.py"))


@pytest.mark.parametrize("game", Game.names())
def test_the_stubs_are_current(game):
    assert game in knobel.__all__
    assert (INSTALLED / f"{game}.pyi").read_text() == STUBS["stub"](game), "run tools/stubs.py"


def test_the_stubs_match_the_modules(tmp_path):
    modules = [f"knobel.{name}" for name in ["_native", *Game.names()]]
    ended = subprocess.run(
        [sys.executable, "-m", "mypy.stubtest", *modules], cwd=tmp_path, capture_output=True
    )
    assert ended.returncode == 0, ended.stdout.decode()


def test_a_users_program_is_checked(tmp_path):
    program = """
import knobel
from typing_extensions import assert_type

assert_type(knobel.tiles.solve([[1, 2], [0, 3]], goal="spiral").length, int | None)
assert_type(knobel.tiles.random("3x3"), knobel.Drawn)
assert_type(knobel.tiles.random("3x3", count=2, distance=range(3, 5)), list[knobel.Drawn])
assert_type(knobel.hanoi.step("AA", "A-B"), str)
assert_type(knobel.nim.solve([3, 4]), knobel.Decision)
knobel.tiles.compare("1 2/0 3", heuristic=["manhattan", lambda rows: 0])
knobel.tiles.solve("1 2/0 3", gaol="spiral")  # type: ignore[call-arg]
knobel.hanoi.solve(3, pegs="four")  # type: ignore[arg-type]
"""
    words = [sys.executable, "-m", "mypy", "--strict", "-c", program]
    ended = subprocess.run(words, cwd=tmp_path, capture_output=True)
    assert ended.returncode == 0, ended.stdout.decode()
