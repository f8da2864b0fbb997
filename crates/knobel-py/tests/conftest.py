import subprocess
import sys
import textwrap

import pytest


@pytest.fixture(scope="session", autouse=True)
def _shared_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KNOBEL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty table cache."""
    monkeypatch.setenv("KNOBEL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def python(tmp_path):
    """Runs a script in a new interpreter, away from the checkout, and returns what it prints."""

    def run(script):
        (tmp_path / "script.py").write_text(textwrap.dedent(script))
        # Only a hang takes this long.
        ended = subprocess.run(
            [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=300
        )
        assert ended.returncode == 0, ended.stderr
        return ended.stdout.strip()

    return run
