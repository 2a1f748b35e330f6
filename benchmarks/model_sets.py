"""For `benchmarks.models`: the three kinds of label, and a language model in the reader's place."""

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from app.cli.evaluation import HELD_BACK, RIGHT, WRONG, Result, sample_rows
from benchmarks.judging import reaches_goal
from planner.domain.examples import Row
from planner.domain.types import Example, Plan
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.files import json_rows, read_text
from planner.job import Job
from planner.lm.counsel import Adviser, Counsel
from planner.lm.proposal import GUESSED, Proposal
from planner.lm.seam import Proposer, Unanswered
from planner.lm.trust import Trust
from planner.pool import Pool
from planner.reader.reader import Reader
from planner.reading import Ask, Doubt, Reading
from planner.request import Request


class ModelAlone(Reader):
    """The model's proposal is the only reading. It is completed by the simulator, and no alarm stops it."""

    def __init__(self, proposer: Proposer) -> None:
        self.name = "model"
        self._adviser = Adviser(proposer, Counsel(proposer, None, Trust()), 0)

    def read(self, instruction: str, pool: Pool, world: World, job: Job) -> tuple[Reading, ...]:
        action = next(iter(world.domain.actions.values()))
        unread = Reading(
            (Ask(action.name, (None,) * len(action.params)),), 2 * GUESSED, doubts=(Doubt("", "What?"),)
        )
        if steps := self._adviser.opinion(Request(instruction, pool), world, (), job).steps:
            with suppress(Unanswered):
                return (Proposal(steps, world).reading(unread) or unread,)
        return (unread,)


def labelled_rows(path: Path, verbalizer: Verbalizer) -> list[Row]:
    """As for `subgoal eval`; or with `facts`, a pattern for each of the plan's `deeds`, or null for none.

    They are shuffled, so that the first few are a sample, and a larger sample reuses its answers.
    """
    values = list(json_rows(path, read_text(path))) if path.suffix == ".jsonl" else []
    if values and all("facts" in value for _, value in values):
        rows = [Row(line, Example(value["instruction"], None), value) for line, value in values]
    else:
        rows = sample_rows(path, verbalizer, None)
    return random.Random(0).sample(rows, len(rows))


def verdict_of(verbalizer: Verbalizer, row: Row, result: Result | None) -> str:
    acts = result is not None and (result.reply.next is not None or result.reply.status == "done")
    wanted = row.fields.get("facts")
    if result is None or not acts:
        due = (wanted or row.example.plan or row.example.goal) and not row.fields.get("may_refuse")
        return HELD_BACK if due else RIGHT
    if "facts" in row.fields:
        done = deeds(verbalizer.world, next(iter(result.plans), ()))
        return RIGHT if wanted is not None and _paired(done, wanted) else WRONG
    return RIGHT if reaches_goal(verbalizer, result, True) else WRONG


def deeds(world: World, plan: Plan) -> list[str]:
    """Such as "Apple@Fridge", "Heat Apple", "Slice Bread" and "holding Apple". Tools are left out."""
    found, held, tools = [], None, world.incidental(plan)
    for position, (name, args, _) in enumerate(plan):
        action, first = world.domain.actions[name], next(iter(args), None)
        if action.effect == "take":
            held = None if position in tools else first
        elif action.effect == "release":
            found += [] if position in tools else [f"{held}@{first}"]
            held = None
        else:
            found.append(f"{name} {held if action.hand == 'full' and not action.tools else first}")
    return found + [f"holding {held}"] * bool(held)


def _paired(done: Sequence[str], patterns: Sequence[str]) -> bool:
    if len(done) != len(patterns) or not done:
        return len(done) == len(patterns)
    misses = np.array([[not re.fullmatch(pattern, deed) for deed in done] for pattern in patterns], int)
    return not misses[linear_sum_assignment(misses)].any()
