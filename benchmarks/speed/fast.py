"""The reader alone, against the default method of another checkout: python -m benchmarks.speed.fast DIR."""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm

from benchmarks.processes import Server
from benchmarks.tables import Line, print_table
from benchmarks.workload import fresh_instructions, timed

CLIENTS = 8
TURN = 4  # slow requests in a turn
BURST = 64  # fast requests in a turn, from one client and again from eight
MAX_MB = 700


def main(
    other: Annotated[Path, typer.Argument(help="A checkout of the release to compare with.")],
    turns: Annotated[int, typer.Option(min=1, max=40, help="Of requests.")] = 8,
    starts: Annotated[int, typer.Option(min=1, help="Of each server, after one that fills its caches.")] = 3,
) -> None:
    """The servers take turns, because a shared machine's speed drifts. No instruction comes twice."""
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        alone = partial(Server, engine="none", cache_dir=ours)
        peer = partial(Server, other, cache_dir=theirs)
        lines = _ready(alone, peer, starts)
        with Server(cache_dir=ours) as default, alone() as light, peer() as slow:
            lines += _requests(default, light, slow, turns)
    print_table(["Work", "Measured", "Target", "Met"], (line.cells() for line in lines))


def _ready(alone: Callable[[], Server], peer: Callable[[], Server], starts: int) -> list[Line]:
    def start(make: Callable[[], Server]) -> float:
        with ExitStack() as stack:
            return timed(lambda: stack.enter_context(make()))[0]

    first, *later = [(start(alone), start(peer)) for _ in tqdm(range(1 + starts), "starts")]
    warm = [statistics.median(side) for side in zip(*later, strict=True)]
    return [
        Line(
            f"`--engine none`: {name}", f"**{a / b:.2f}x**: {a:.1f} s against {b:.1f} s", "≤ 0.5x", a <= b / 2
        )
        for name, (a, b) in (("ready, at its first start", first), ("ready, median of later starts", warm))
    ]


def _requests(default: Server, light: Server, slow: Server, turns: int) -> list[Line]:
    instructions = fresh_instructions(turns * BURST)
    seconds = defaultdict[str, list[float]](list)
    with ThreadPoolExecutor(CLIENTS) as threads:
        for start in tqdm(range(0, len(instructions), BURST), "turns"):
            turn = instructions[start : start + BURST]
            seconds["other"] += _each(slow, turn[:TURN], None)
            seconds["best"] += _each(default, [f"Well {text}" for text in turn[:TURN]], None)
            seconds["fast"] += _each(default, turn, "fast")
            seconds["none"] += _each(light, turn, None)
            again = [f"So {text}" for text in turn]
            together, _ = timed(partial(_together, threads, default, again))
            seconds["together"].append(together / len(again))
    other, best, fast, none = (statistics.median(seconds[name]) for name in ("other", "best", "fast", "none"))
    each = statistics.mean(seconds["together"])
    gain, sharing, size = other / fast, statistics.mean(seconds["fast"]) / each, light.megabytes()
    return [
        Line(
            "`fast` against the other's default, median",
            f"**{gain:.1f}x**: {1e3 * fast:.1f} ms against {1e3 * other:.0f} ms",
            "≥ 11x",
            gain >= 11,
        ),
        Line("The default method, median", f"{1e3 * best:.0f} ms"),
        Line("`--engine none`, median", f"{1e3 * none:.1f} ms"),
        Line(
            f"`fast`: {CLIENTS} clients against one",
            f"**{sharing:.2f}x**: {1 / each:.0f} plans/s",
            "≥ 1.5x",
            sharing >= 1.5,
        ),
        Line("`--engine none`: memory after that", f"**{size:.0f} MB**", f"≤ {MAX_MB} MB", size <= MAX_MB),
    ]


def _each(server: Server, instructions: Sequence[str], method: str | None) -> list[float]:
    return [timed(partial(_plan, server, method, instruction))[0] for instruction in instructions]


def _together(threads: ThreadPoolExecutor, server: Server, instructions: Sequence[str]) -> None:
    list(threads.map(partial(_plan, server, "fast"), instructions))


def _plan(server: Server, method: str | None, instruction: str) -> None:
    body = {"instruction": instruction} | ({"method": method} if method else {})
    server.http.post("/plan", json=body).raise_for_status()


if __name__ == "__main__":
    typer.run(main)
