"""Times the installed package beside a pipe to the command, and beside slidingpuzzle.

Usage: speed.py KNOBEL [ROUNDS]. It prints a table of the medians. Every row is measured once a
round, in a new process with an empty cache, and all sides must agree on the distances.
"""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
from numpy.typing import NDArray

import knobel

Boards = NDArray[np.int64]
Timing = tuple[float, list[int | None]]
"""The seconds for each position, and the distances."""

PEER = "slidingpuzzle"


def timed(work: Callable[[], list[int | None]]) -> Timing:
    began = time.perf_counter()
    distances = work()
    return (time.perf_counter() - began) / len(distances), distances


def pipe(boards: Boards, command: str) -> Timing:
    arguments = [command, "tiles", "solve", "--batch", "-", "--json"]
    lines = ["/".join(" ".join(map(str, row)) for row in board) + "\n" for board in boards.tolist()]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as child:

        def ask(line: str) -> int:
            assert child.stdin
            assert child.stdout
            child.stdin.write(line)
            return int(json.loads(child.stdout.readline())["length"])

        # Its start is left out.
        ask(lines[0])
        return timed(lambda: [ask(line) for line in lines])


def distance(boards: Boards) -> Timing:
    lists = boards.tolist()
    return timed(lambda: [knobel.tiles.distance(board) for board in lists])


def distances(boards: Boards, threads: int | None) -> Timing:
    return timed(lambda: knobel.tiles.distances(boards, threads=threads).tolist())


def solve(boards: Boards, threads: int | None) -> Timing:
    lists = boards.tolist()
    return timed(lambda: [knobel.tiles.solve(board, threads=threads).length for board in lists])


def a_star(boards: Boards) -> Timing:
    peer = importlib.import_module(PEER)
    own = [peer.from_rows(*board) for board in boards.tolist()]
    return timed(lambda: [len(peer.search(board, "a*").solution) for board in own])


def importing(module: str) -> float:
    script = f"import time; began = time.perf_counter(); import {module}; print(time.perf_counter() - began)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def interrupted(work: Callable[[], object], after: float) -> float:
    """The seconds from Ctrl-C to KeyboardInterrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Counted from when it is due, since a timer that waits for the GIL is late.
    due = time.perf_counter() + after
    try:
        threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
        work()
    except KeyboardInterrupt:
        return time.perf_counter() - due
    sys.exit("a search ended before it was interrupted")


def interruptions() -> str:
    hard = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13"
    works: list[Callable[[], object]] = [
        lambda: knobel.tiles.solve(hard),
        lambda: knobel.tiles.distances([hard] * 9),
        lambda: knobel.tiles.compare(hard, search="bfs", node_limit=10**9),
        lambda: knobel.hanoi.census(17, pegs=4),
        lambda: knobel.peg.count("french", vacate="c1"),
        lambda: knobel.nim.grundy("octal:0.6", up_to=10**7),
    ]
    delays = [interrupted(work, after) for work in works for after in (0.05, 0.5, 2)]
    return (
        f"Ctrl-C, in {len(delays)} searches of all four games: median "
        f"{duration(statistics.median(delays))}, slowest {duration(max(delays))}."
    )


def afresh(work: Callable[..., Timing], *arguments: object) -> Timing:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["KNOBEL_CACHE"] = cache
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(work, *arguments).result()


def measure(boards: Boards, command: str) -> dict[str, float]:
    timings = {
        "pipe": afresh(pipe, boards[:5000], command),
        "distance": afresh(distance, boards),
        "distances": afresh(distances, boards, None),
        "distances alone": afresh(distances, boards, 1),
        "solve": afresh(solve, boards[:200], None),
        "solve alone": afresh(solve, boards[:200], 1),
    }
    if importlib.util.find_spec(PEER):
        timings[PEER] = afresh(a_star, boards[:200])
    for name, (_, found) in timings.items():
        if found != timings["distance"][1][: len(found)]:
            sys.exit(f"{name} disagrees on a distance")
    imports = {f"import {module}": importing(module) for module in ("knobel", "numpy")}
    return {name: seconds for name, (seconds, _) in timings.items()} | imports


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1e6:.3g} µs" if seconds < 0.999e-3 else f"{seconds * 1e3:.3g} ms"


def table(seconds: dict[str, float]) -> str:
    rows = [
        ("`tiles.distance`, 100,000 calls", "distance", "The pipe", "pipe"),
        ("`tiles.distances` on 100,000", "distances", "The pipe", "pipe"),
        ("`tiles.solve`, 200 calls", "solve", f"A* in {PEER} (a peer)", PEER),
        ("`import knobel`, in all", "import knobel", "`import numpy`", "import numpy"),
    ]
    lines = [
        "| Work | Each position | 1 thread | Beside | Its time | Ratio | 1 thread |",
        "| --- | --: | --: | --- | --: | --: | --: |",
    ]
    for work, ours, beside, theirs in rows:
        times, other = [seconds[ours], seconds.get(f"{ours} alone")], seconds.get(theirs)
        ratios = [f"{other / it:,.{0 if other > 10 * it else 1}f}x" if other and it else "" for it in times]
        cells = [work, *map(duration, times), beside, duration(other) or "not installed", *ratios]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def main(command: str, rounds: str = "5") -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["KNOBEL_CACHE"] = cache
        drawn = knobel.tiles.random("3x3", count=100_000, seed=1)
        boards = np.array([knobel.tiles.read(it.position) for it in drawn], np.int64)
        ctrl_c = interruptions()
    measured = [measure(boards, command) for _ in range(int(rounds))]
    print(table({name: statistics.median(it[name] for it in measured) for name in measured[0]}))
    print(f"\n{ctrl_c}")


if __name__ == "__main__":
    main(*sys.argv[1:])
