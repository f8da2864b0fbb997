"""Runs the commands that the README and the manual show, and checks what they print.

Usage: check.py path/to/knobel. The conventions are at the top of expected.md.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
ANY_LINES = "..."
ANY_TEXT = "[..]"
# Only a hang takes this long, however slow the machine.
TIMEOUT_SECONDS = 600

FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
COMMENT = re.compile(r"(^|\s+)# .*")
STATUS = re.compile(r"\[exit (\d+)\]")
# In prose, a command has at least two words after `knobel`, and ends where the shell's syntax begins.
INLINE = re.compile(r"\bknobel [a-z]+ [^)\\|]+")
# These are not commands: a form with placeholders, and the bare name of a verb.
FORM = re.compile(r".*\b(GAME|VERB|NAME|RULE|SHELL|N)\b.*|knobel (nim|peg|hanoi|tiles) [a-z]+")


@dataclass
class Transcript:
    """A command, with the lines and the exit status that it must give."""

    command: str
    lines: list[str] = field(default_factory=list)
    status: int = 0
    instead: str | None = None

    def script(self) -> str:
        return (self.instead or "{}").replace("{}", self.command)


def bare(line: str) -> str:
    return COMMENT.sub("", line).strip()


def transcripts(block: str) -> list[Transcript]:
    found: list[Transcript] = []
    for line in block.splitlines():
        if line.startswith("$ "):
            found.append(Transcript(bare(line[2:])))
        elif line.startswith("instead: "):
            found[-1].instead = line.removeprefix("instead: ")
        elif status := STATUS.fullmatch(line):
            found[-1].status = int(status[1])
        else:
            found[-1].lines.append(line)
    return found


def commands(page: str) -> Iterator[Transcript | str]:
    """What a page shows: a transcript, or a command whose output is not on the page."""
    for language, block in FENCE.findall(page):
        if language == "console" or block.startswith("$ "):
            yield from transcripts(block)
        elif language in ("sh", "bash", "shell") or (block.startswith("knobel ") and not language):
            yield from filter(None, map(bare, re.sub(r"\\\n\s*", "", block).splitlines()))
    for span in re.findall(r"`([^`]+)`", FENCE.sub("", page)):
        if inline := INLINE.search(" ".join(span.split())):
            command = inline[0].strip()
            if not FORM.fullmatch(command):
                yield command


def difference(expected: list[str], output: str) -> str | None:
    """Why the output does not match, if it does not. Space at the ends of lines is ignored."""
    actual = [line.rstrip() for line in output.rstrip().splitlines()]
    # The numbers of lines of output that the expected lines so far can account for.
    matched = {0}
    for line in "\n".join(expected).rstrip().splitlines():
        if line == ANY_LINES:
            matched = set(range(min(matched), len(actual) + 1))
            continue
        pattern = re.compile(".*".join(map(re.escape, line.rstrip().split(ANY_TEXT))))
        matched = {n + 1 for n in matched if n < len(actual) and pattern.fullmatch(actual[n])}
        if not matched:
            return f"this line is missing or out of place: {line!r}"
    return None if len(actual) in matched else f"this line is not expected: {actual[max(matched)]!r}"


def run(script: str, binary: Path, directory: str) -> tuple[str, int]:
    """A script's standard output and standard error together, and its exit status."""
    environment = {name: value for name, value in os.environ.items() if "KNOBEL" not in name}
    environment |= {"KNOBEL": str(binary), "KNOBEL_CACHE": f"{directory}/cache", "NO_COLOR": "1"}
    environment |= {"BASH_ENV": str(HERE / "prelude.bash"), "COLUMNS": "100"}
    with tempfile.TemporaryFile() as output:
        shell = subprocess.Popen(
            ["bash", "-c", script],
            cwd=directory,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            with suppress(subprocess.TimeoutExpired):
                shell.wait(TIMEOUT_SECONDS)
        finally:
            # Ends a hang, and any server that the script has left running.
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
        status = shell.wait()
        output.seek(0)
        return output.read().decode(errors="replace"), status


def failure(transcript: Transcript, binary: Path, directory: str) -> str | None:
    if transcript.instead is not None and not COMMENT.search(transcript.instead):
        return "`instead:` needs a comment that gives the reason"
    stated = [line for line in transcript.lines if line != ANY_LINES]
    if any(transcript.lines) and not "".join(stated).replace(ANY_TEXT, "").strip():
        return "its expected output is nothing but wildcards"
    output, status = run(transcript.script(), binary, directory)
    if status != transcript.status:
        reason: str | None = f"exit status {status}, not {transcript.status}"
    else:
        reason = difference(transcript.lines, output)
    lines = output.splitlines()
    excerpt = lines if len(lines) <= 60 else [*lines[:30], ANY_LINES, *lines[-30:]]
    return reason and "\n  | ".join([reason, *excerpt])


def check(pages: dict[str, str], expected: str, binary: Path) -> Iterator[str]:
    """A message for each failure. A page's commands run in order, in a directory of their own."""
    listed: dict[str, Transcript] = {}
    for entry in commands(expected):
        if isinstance(entry, Transcript) and listed.setdefault(entry.command, entry) is not entry:
            yield f"expected.md: {entry.command}\n  it is listed twice"
    unused = set(listed)
    for name, page in pages.items():
        with tempfile.TemporaryDirectory() as directory:
            for shown in commands(page):
                if isinstance(shown, str):
                    if shown not in listed:
                        yield f"{name}: {shown}\n  show its output, or add it to {HERE}/expected.md"
                        continue
                    unused.discard(shown)
                transcript = listed[shown] if isinstance(shown, str) else shown
                if reason := failure(transcript, binary, directory):
                    yield f"{name}: {transcript.command}\n  {reason}"
    for command in sorted(unused):
        yield f"expected.md: {command}\n  no page needs this expectation"


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    root = HERE.parent.parent
    paths = [root / "README.md", *sorted(root.glob("docs/*.md"))]
    pages = {str(path.relative_to(root)): path.read_text("utf-8") for path in paths}
    expected = (HERE / "expected.md").read_text("utf-8")
    failures = 0
    for message in check(pages, expected, Path(sys.argv[1]).resolve()):
        print(message, end="\n\n", flush=True)
        failures += 1
    total = sum(1 for page in pages.values() for _ in commands(page))
    print(f"{total} commands, {failures} failures.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
