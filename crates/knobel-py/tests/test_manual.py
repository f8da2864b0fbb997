"""Runs the Python in the README and the manual. The comment after a `print` is what it must print."""

import re
from pathlib import Path

import pytest

import knobel

ROOT = Path(__file__).parents[3]
PAGES = "".join((ROOT / name).read_text("utf-8") for name in ["README.md", "docs/python.md"])


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```$", PAGES, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("example", blocks("python"), ids=range(len(blocks("python"))))
def test_an_example_prints_what_it_says(example, tmp_path, monkeypatch, capsys):
    [replies] = blocks("jsonl")
    (tmp_path / "replies.jsonl").write_text(replies)
    monkeypatch.chdir(tmp_path)
    exec(example, {} if "import " in example else {"knobel": knobel})
    expected = re.findall(r"^ *print\(.*\)  # (.*)$", example, re.MULTILINE)
    assert expected
    assert capsys.readouterr().out.splitlines() == expected
