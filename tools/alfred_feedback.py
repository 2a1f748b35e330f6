"""Writes ranker data for all of imported ALFRED train, with the expert's plan as the one that succeeds.

Plans for instructions that are in the pool would be too good to learn from, so each part of train is planned
with the other parts as the pool. The guide plans alone: the language model would take hours, and moves a
score little. Running it again resumes.
"""

import json
import multiprocessing
import os
import random
import tempfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import typer
from tqdm import tqdm

from app.evaluation import Result, request_for
from app.loading import load_service
from app.service import Service
from app.settings import Settings
from benchmarks.silent import Silent
from planner.errors import InvalidInput
from planner.examples import Row, read_rows
from planner.files import write_atomically
from planner.job import Job

PARTS = 4
GLANCES = 0.2  # the share of instructions that come a second time, with only part of their room


def write_part(data: Path, part: int) -> None:
    if (out := data / "feedback" / f"{part}.jsonl").exists():
        return
    sides: tuple[list[bytes], list[bytes]] = [], []
    for line in (data / "train.jsonl").read_bytes().splitlines(keepends=True):
        trajectory = json.loads(line)["id"].split(":")[0]
        sides[zlib.crc32(trajectory.encode()) % PARTS == part].append(line)
    with tempfile.TemporaryDirectory() as scratch:
        pool, asked = Path(scratch) / "pool.jsonl", Path(scratch) / "asked.jsonl"
        pool.write_bytes(b"".join(sides[0]))
        asked.write_bytes(b"".join(sides[1]))
        settings = Settings(examples=pool, ranker=None, answer_cache=0, cache_dir=Path(scratch))
        service = load_service(settings, Silent(settings.model))
        rows = tqdm(list(read_rows(asked, service.planner.verbalizer)), f"part {part}", mininterval=15)
        lines = [json.dumps(record) + "\n" for row in rows for record in _feedback(service, row)]
    write_atomically(out, "".join(lines).encode())


def _feedback(service: Service, row: Row) -> Iterator[dict[str, Any]]:
    chance = random.Random(row.fields["id"])
    glance, sight = chance.random() <= GLANCES, chance.uniform(0.3, 0.9)
    yield from _record(service, row, list(row.fields["room"]), True)
    if glance:
        yield from _record(
            service, row, [name for name in row.fields["room"] if chance.random() < sight], False
        )


def _record(service: Service, row: Row, seen: list[str], complete: bool) -> Iterator[dict[str, Any]]:
    try:
        reply = service.plan(request_for(row, complete), Job())
    except InvalidInput:  # an instruction that needs too long a plan
        return
    plans, truth, goal = Result(row, reply).plans, row.example.plan, service.planner.domain.goal
    yield {
        "format": 1,
        "id": row.fields["id"],
        "instruction": row.example.instruction,
        "model": service.settings.model,
        "plans": [plan.model_dump(include={"subgoals", "text_score"}) for plan in reply.plans],
        "success": [plan == truth if truth in plans else goal(plan) == goal(truth) for plan in plans],
        "states": [{"objects": seen, "complete": complete}],
    }


def main(data: Path, workers: int = min(PARTS, os.cpu_count() or 1)) -> None:
    """Reads DATA/train.jsonl, and fills DATA/feedback/."""
    os.environ["OMP_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as processes:
        list(processes.map(partial(write_part, data), range(PARTS)))


if __name__ == "__main__":
    typer.run(main)
