"""The paper's experiment: draw examples from train, and plan for valid_seen with `"method": "paper"`."""

import random
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from app.cli import evaluation
from app.cli.evaluation import Result
from app.loading import load_service
from app.schemas import PlanReply
from app.service import Service
from app.settings import read_settings
from planner.domain.examples import Row, read_rows
from planner.domain.file import load_domain
from planner.domain.types import Example
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.errors import ContextOverflow
from planner.job import Job
from planner.pool import PAPER_KINDS


class Data:
    """A folder that `subgoal alfred import` wrote."""

    def __init__(self, folder: Path, sample: int | None) -> None:
        self.verbalizer = Verbalizer(World(load_domain()))
        self.sample = sample
        self._tests = list(read_rows(folder / "valid_seen.jsonl", self.verbalizer))
        kinds = defaultdict(list)
        for row in read_rows(folder / "train.jsonl", self.verbalizer):
            kinds[row.fields["task_type"], row.fields["goal"].get("object_sliced")].append(row.example)
        self._kinds = sorted(kinds.values(), key=len, reverse=True)[:PAPER_KINDS]

    def examples(self, size: int, seed: int) -> list[Example]:
        """Equally many of each fine-grained task type, in random order."""
        chance = random.Random(seed)
        drawn = [example for kind in self._kinds for example in chance.sample(kind, size // PAPER_KINDS)]
        return chance.sample(drawn, len(drawn))

    def tests(self, seed: int) -> list[Row]:
        """Seeds take different parts of the split while it lasts, so that their results can be pooled."""
        rows = random.Random(0).sample(self._tests, len(self._tests))
        count = min(self.sample or len(rows), len(rows))
        return [rows[(seed * count + i) % len(rows)] for i in range(count)]


@dataclass
class Trials:
    """Replies are kept under `out`, so the commands share them and an interrupted one goes on."""

    data: Data
    model: str
    out: Path

    @cached_property
    def _service(self) -> Service:
        return load_service(read_settings(model=self.model))

    def results(self, size: int, seed: int) -> list[Result]:
        """Raises ContextOverflow if the examples leave no room for some instruction."""
        text = self.data.verbalizer.text
        examples = [
            {"instruction": e.instruction, "plan": text(e.plan or ())} for e in self.data.examples(size, seed)
        ]

        def ask(row: Row) -> PlanReply:
            return self._service.plan(
                evaluation.request_for(row, False, method="paper", examples=examples), Job()
            )

        folder = (
            self.out / Path(self.model).name / f"{size}-examples-seed-{seed}-n-{self.data.sample or 'all'}"
        )
        return evaluation.run(self.data.tests(seed), ask, {"model": self.model, "examples": examples}, folder)

    def by_seed(self, size: int, seeds: int) -> list[list[Result]] | None:
        """None if the model's context is too short."""
        try:
            return [self.results(size, seed) for seed in range(seeds)]
        except ContextOverflow:
            return None

    def close(self) -> None:
        if "_service" in vars(self):
            self._service.close()
