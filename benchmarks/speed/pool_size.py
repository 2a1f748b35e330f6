"""What a pool of ten times the size costs."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from tqdm import tqdm

from benchmarks.processes import Server
from benchmarks.tables import Line
from benchmarks.workload import timed


def measure(instructions: Sequence[str], size: int) -> list[Line]:
    with ExitStack() as stack:
        servers, starts = zip(*(_serve(stack, count) for count in (size, 10 * size)), strict=True)
        # The two take turns, because a shared machine's speed drifts.
        times = [[_time(server, i) for server in servers] for i in tqdm(instructions, "two pools")]
        small, large = zip(np.median(times, 0), starts, [s.megabytes() for s in servers], strict=True)
    names = (f"Pool of {10 * size:,} against {size:,}: `/plan`", "Its first start", "Its memory")
    forms = ("{:.2f} s", "{:.0f} s", "{:.0f} MB")
    return [
        Line(
            name, f"**{b / a:.2f}x**: {form.format(b)} against {form.format(a)}", f"≤ {most}x", b / a <= most
        )
        for name, form, most, a, b in zip(names, forms, (1.2, 10, 10), small, large, strict=True)
    ]


def _serve(stack: ExitStack, size: int) -> tuple[Server, float]:
    """A server with a generated pool, and the time of its start, with nothing cached."""
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    path = Path(folder) / "pool.jsonl"
    generate = [sys.executable, "-m", "tools.household_pool", "--size", str(size), "--seed", "1"]
    subprocess.run([*generate, "--out", path], check=True)
    seconds, server = timed(lambda: stack.enter_context(Server(examples=path, cache_dir=folder)))
    return server, seconds


def _time(server: Server, instruction: str) -> float:
    return timed(lambda: server.http.post("/plan", json={"instruction": instruction}).raise_for_status())[0]
