"""What a pool of ten times the size costs."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from benchmarks.processes import Server
from benchmarks.tables import Line
from benchmarks.workload import timed


def measure(instructions: Sequence[str], size: int) -> list[Line]:
    small, large = _serve(instructions, size), _serve(instructions, 10 * size)
    names = (f"Pool of {10 * size:,} against {size:,}: `/plan`", "Its first start", "Its memory")
    forms = ("{:.2f} s", "{:.0f} s", "{:.0f} MB")
    return [
        Line(
            name, f"**{b / a:.2f}x**: {form.format(b)} against {form.format(a)}", f"≤ {most}x", b / a <= most
        )
        for name, form, most, a, b in zip(names, forms, (1.2, 10, 10), small, large, strict=True)
    ]


def _serve(instructions: Sequence[str], size: int) -> tuple[float, float, float]:
    """The median /plan, the start with the guide's fit, and memory, for a generated pool."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pool.jsonl"
        generate = [sys.executable, "-m", "tools.household_pool", "--size", str(size), "--seed", "1"]
        subprocess.run([*generate, "--out", path], check=True)
        start = time.perf_counter()
        with Server(examples=path, cache_dir=folder) as server:
            start_s = time.perf_counter() - start
            runs = [
                timed(partial(server.http.post, "/plan", json={"instruction": instruction}))
                for instruction in tqdm(instructions, f"pool of {size}")
            ]
            return statistics.median(s for s, r in runs if r.raise_for_status()), start_s, server.megabytes()
