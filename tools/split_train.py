"""Sets a tenth of imported ALFRED train aside, for tuning, calibration and ranker feedback."""

import json
import random
import zlib
from pathlib import Path

import typer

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


if __name__ == "__main__":
    typer.run(split)
