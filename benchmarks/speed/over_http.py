"""The default set-up as its clients see it: latency, eight at once, and memory."""

import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import numpy as np
from tqdm import tqdm

from benchmarks.processes import Server
from benchmarks.tables import Line
from benchmarks.workload import PLANS, timed, varied_requests

CLIENTS = 8
MAX_MB = 1500
FLAT = 1.03


def measure(instructions: Sequence[str], stock_s: float, varied: int) -> list[Line]:
    runs: list[tuple[float, httpx.Response]] = []
    together, waits = 0.0, defaultdict[str, list[float]](list)
    with Server() as server:
        # One client and eight take turns, because a shared machine's speed drifts. Their wordings differ,
        # so that no answer and no prompt of theirs is cached.
        for start in tqdm(range(0, len(instructions), 2 * CLIENTS), "over HTTP"):
            turn = instructions[start : start + 2 * CLIENTS]
            runs += [timed(partial(_plan, server, f"Now {instruction}")) for instruction in turn]
            together += _together(server, [f"So {instruction}" for instruction in turn], waits)
        lines = _latency(runs, stock_s) + _sharing([s for s, _ in runs], together, waits)
        return lines + ([_memory(server, varied)] if varied else [])


def _plan(server: Server, instruction: str) -> httpx.Response:
    return server.http.post("/plan", json={"instruction": instruction}).raise_for_status()


def _latency(runs: Sequence[tuple[float, httpx.Response]], stock_s: float) -> list[Line]:
    median, p95 = np.percentile([seconds for seconds, _ in runs], [50, 95])
    stages: dict[str, float] = defaultdict(float)
    for _, reply in runs:
        for stage, _, ms in (part.partition(";dur=") for part in reply.headers["Server-Timing"].split(", ")):
            stages[stage] += float(ms) / len(runs)
    gain, tail = stock_s / median, p95 / median
    return [
        Line(
            "Default `/plan` against stock, median", f"**{gain:.0f}x**: {median:.2f} s", "≥ 25x", gain >= 25
        ),
        Line("Its p95 against its median", f"**{tail:.2f}x**: {p95:.2f} s", "≤ 2x", tail <= 2),
        Line("Its stages, mean ms", ", ".join(f"{stage} {ms:.0f}" for stage, ms in stages.items())),
    ]


def _together(server: Server, instructions: Sequence[str], waits: dict[str, list[float]]) -> float:
    """Seconds for them all. Adds to `waits` how long the quick routes take meanwhile."""
    rerank = {"instruction": instructions[0], "plans": PLANS, "state": {"objects": ["Sofa"]}}
    others = {
        "`/rerank`": partial(server.http.post, "/rerank", json=rerank),
        "`/readyz`": partial(server.http.get, "/readyz"),
    }
    with ThreadPoolExecutor(CLIENTS + 1) as threads:
        load = threads.submit(timed, lambda: list(threads.map(partial(_plan, server), instructions)))
        while not load.done():
            time.sleep(1)
            for name, ask in others.items():
                waits[name].append(timed(ask)[0])
    return load.result()[0]


def _sharing(alone: Sequence[float], together: float, waits: dict[str, list[float]]) -> list[Line]:
    alone_s, each = statistics.mean(alone), together / len(alone)
    gain, slowest = alone_s / each, max(map(max, waits.values()))
    waited = ", ".join(f"{name} {1e3 * np.median(s):.0f} ({1e3 * max(s):.0f})" for name, s in waits.items())
    return [
        Line(
            f"{CLIENTS} clients against one",
            f"**{gain:.2f}x**: {1 / each:.1f} plans/s",
            "≥ 1.3x",
            gain >= 1.3,
        ),
        Line("Meanwhile, median ms (longest)", waited, "under one `/plan`", slowest < alone_s),
    ]


def _memory(server: Server, count: int) -> Line:
    def send(request: tuple[str, object]) -> float:
        server.http.post(request[0], json=request[1]).raise_for_status()
        return server.megabytes()

    with ThreadPoolExecutor(CLIENTS) as threads:
        sizes = list(tqdm(threads.map(send, varied_requests(count)), "varied", count, mininterval=5))
    quarters, end = [float(np.median(part)) for part in np.array_split(sizes, 4)], server.megabytes()
    measured = (
        f"**{end:.0f} MB**; by quarter {', '.join(f'{mb:.0f}' for mb in quarters)}; peak {max(sizes):.0f}"
    )
    met = end <= MAX_MB and quarters[3] <= FLAT * quarters[1]
    return Line(f"Memory after {count:,} varied requests", measured, f"≤ {MAX_MB:,} MB, flat", met)
