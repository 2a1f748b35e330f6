"""`subgoal train`: a fine-tuned reader, and beside it a calibration of its confidence."""

import random
import tempfile
from contextlib import closing
from pathlib import Path

from planner.reader.finetune import finetune

from app.cli import evaluation
from app.loading import CALIBRATION, load_service
from app.settings import Settings
from planner.domain.examples import read_rows
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.errors import InvalidInput

HELD_OUT = 20  # one example in this many is kept for the calibration
FEWEST, MOST = 100, 600  # fewer would fit noise, and more are better spent on training


def train(settings: Settings, out: Path, epochs: int | None, seed: int) -> dict[str, object]:
    """Returns the figures to print."""
    domain = load_domain(settings.domain)
    if (path := settings.examples or domain.examples) is None:
        raise InvalidInput(f"{settings.domain} names no examples; add `examples:` to it, or pass --examples")
    rows = list(read_rows(path, Verbalizer(World(domain))))
    count = min(len(rows) // HELD_OUT, MOST)
    held = random.Random(seed).sample(rows, count) if count >= FEWEST else []
    asked = {row.example.instruction for row in held}
    pool = [row.example for row in rows if row.example.instruction not in asked]
    figures = dict[str, object](finetune(domain, pool, out, epochs=epochs, seed=seed))
    (out / CALIBRATION).unlink(missing_ok=True)  # of the weights that were there before
    if held:
        alone = {"engine": "none", "reader": out, "ranker": None, "calibration": None}
        service = load_service(settings.model_copy(update=alone), pool)
        with closing(service), tempfile.TemporaryDirectory() as scratch:
            evaluation.calibrate(service, held, Path(scratch)).save(out / CALIBRATION)
    return figures | {"calibrated_on": len(held)}
