"""The paper's recipe here, on stock transformers, and on vLLM's own beam search."""

import json
import os
import statistics
import subprocess
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from app.schemas import PlanBody
from app.service import Service
from benchmarks.speed.stock import Stock
from benchmarks.tables import Line
from benchmarks.workload import engine_of, prompt_lines, timed
from planner import hardware, hub
from planner.job import Job

WARM_UP = "put a pen on the desk"  # fills the prefix caches


class Run(NamedTuple):
    instruction: str
    seconds: float
    plans: list[str]
    job: Job


def ours(service: Service, instructions: Sequence[str]) -> list[Run]:
    runs = []
    for instruction in tqdm([WARM_UP, *instructions], "paper's recipe"):
        job = Job()
        seconds, reply = timed(partial(service.plan, PlanBody(instruction=instruction, method="paper"), job))
        runs.append(Run(instruction, seconds, [plan.text for plan in reply.plans], job))
    return runs[1:]


def stock(service: Service, runs: Sequence[Run], threads: int) -> tuple[float, Line]:
    """With the stock median."""
    hardware.use_threads(threads)
    peer = Stock(service)
    theirs = [timed(partial(peer.plan, run.instruction)) for run in tqdm(runs, "stock transformers")]
    return statistics.median(s for s, _ in theirs), _line("stock transformers", runs, theirs, 30)


def vllm(service: Service, runs: Sequence[Run], threads: int, python: Path | None) -> Line:
    if python is None:
        return Line("Paper's recipe against vLLM's `beam_search`", "not run: see `make vllm`", "≥ 3x")
    engine = engine_of(service)
    # Its search cannot tell when it is done, so it is told how long our longest plan is.
    lengths = [max(map(len, engine.tokenizer.following(run.plans))) for run in runs]
    work = {
        "model": str(hub.locate(service.settings.model)),
        "dtype": engine.dtype,
        "examples": prompt_lines(service, service.pool.spread),
        "actions": [action.text for action in service.domain.actions.values()],
        "objects": [kind.text for kind in service.domain.objects.values()],
        "instructions": [(WARM_UP, 12), *zip((run.instruction for run in runs), lengths, strict=True)],
    }
    printed = subprocess.check_output(
        [python, "-m", "benchmarks.speed.vllm_peer"],
        input=json.dumps(work),
        text=True,
        env=os.environ | {"OMP_NUM_THREADS": str(threads)},
    )
    return _line("vLLM's `beam_search`", runs, json.loads(printed.splitlines()[-1])[1:], 3)


def _line(peer: str, runs: Sequence[Run], theirs: Sequence[tuple[float, Iterable[str]]], target: int) -> Line:
    fast, slow = statistics.median(r.seconds for r in runs), statistics.median(s for s, _ in theirs)
    same = sum(len(set(run.plans) & set(plans)) for run, (_, plans) in zip(runs, theirs, strict=True))
    tokens, passes = (statistics.median(run.job.work[name] for run in runs) for name in ("tokens", "passes"))
    measured = (
        f"**{slow / fast:.1f}x**: {fast:.2f} s ({tokens:.0f} tokens, {passes:.0f} passes) "
        f"against {slow:.1f} s; {same} of {sum(len(run.plans) for run in runs)} plans the same"
    )
    return Line(f"Paper's recipe against {peer}", measured, f"≥ {target}x", slow / fast >= target)
