"""`subgoal train`: a fine-tuned reader, and beside it a calibration of its confidence."""

import random
import tempfile
from contextlib import closing
from pathlib import Path

from app.cli import evaluation, figures
from app.loading import CALIBRATION, load_service
from app.settings import Settings
from planner.domain.examples import read_rows
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.errors import InvalidInput
from planner.reader.training.finetune import finetune

HELD_OUT = 10  # one example in this many is kept for the figures and the calibration
FEWEST, MOST = 100, 600  # fewer would calibrate to noise, and more are better spent on training


def train(settings: Settings, out: Path, epochs: int | None, seed: int) -> dict[str, object]:
    """Returns the figures to print."""
    domain = load_domain(settings.domain)
    if (path := settings.examples or domain.examples) is None:
        raise InvalidInput(f"{settings.domain} names no examples; add `examples:` to it, or pass --examples")
    rows = list(read_rows(path, Verbalizer(World(domain))))
    held = random.Random(seed).sample(rows, min(len(rows) // HELD_OUT, MOST))
    asked = {row.example.instruction for row in held}
    examples = [row.example for row in rows]
    pool = [example for example in examples if example.instruction not in asked]
    counts = finetune(domain, examples, [row.example for row in held], out, epochs, seed)
    (out / CALIBRATION).unlink(missing_ok=True)  # of the weights that were there before
    alone = {"engine": "none", "reader": out, "ranker": None, "calibration": None}
    service = load_service(settings.model_copy(update=alone), pool)
    with closing(service), tempfile.TemporaryDirectory() as scratch:
        results = evaluation.evaluate(service, held, Path(scratch) / "held out")
        if len(held) >= FEWEST:
            evaluation.calibrate(service, held, Path(scratch)).save(out / CALIBRATION)
    held_out = figures.recall(results) | figures.outcomes(service.verbalizer, results)
    return {**counts, "held_out": held_out, "calibrated": len(held) >= FEWEST}
