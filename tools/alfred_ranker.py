"""Trains a ranker for the pool DATA/train.jsonl, on feedback from the symbolic environment.

Feedback comes from a tenth of train, planned with the other nine tenths: plans for instructions that are in
the pool would be too good to learn from. Running it again resumes.
"""

import json
import random
import subprocess
import sys
import zlib
from pathlib import Path

import typer

from benchmarks.processes import Server
from planner.files import write_atomically


def split(data: Path) -> None:
    """By trajectory, into DATA/fit.jsonl and DATA/dev.jsonl."""
    fit: list[bytes] = []
    dev: list[bytes] = []
    for line in (data / "train.jsonl").read_bytes().splitlines(keepends=True):
        trajectory = json.loads(line)["id"].split(":")[0]
        (fit if zlib.crc32(trajectory.encode()) % 10 else dev).append(line)
    random.Random(0).shuffle(dev)
    write_atomically(data / "fit.jsonl", b"".join(fit))
    write_atomically(data / "dev.jsonl", b"".join(dev))


def main(data: Path, sample: int = 1000) -> None:
    split(data)
    feedback = [str(data / f"feedback-{sight}.jsonl") for sight in ("partial", "complete")]
    with Server(examples=data / "fit.jsonl") as server:
        for out, flags in zip(feedback, ([], ["--complete"]), strict=True):
            chosen = ["--episodes", str(data / "dev.jsonl"), "--sample", str(sample), "--workers", "4"]
            _run("subgoal_agent", "collect", "--url", server.url, "--out", out, *chosen, *flags)
    _run("app", "ranker", "train", *feedback, "--out", str(data / "ranker"))
    print(f"subgoal serve --examples {data / 'train.jsonl'} --ranker {data / 'ranker'}")


def _run(module: str, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], check=True)


if __name__ == "__main__":
    typer.run(main)
