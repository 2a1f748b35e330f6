"""Reads ranker data, as `subgoal-agent collect` writes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from planner.errors import InvalidInput
from planner.files import first_problem, json_rows, read_text
from planner.types import Hypothesis, Situation, State
from planner.verbalizer import Verbalizer


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Plan(_Record):
    subgoals: list[object]
    score: float | None = None
    text_score: float | None = None
    log_prob: float | None = None
    channel_log_prob: float | None = None


class _State(_Record):
    objects: dict[str, float] | list[str] = []
    holding: str | None = None
    complete: bool = False


class _Row(_Record):
    format: Literal[1]
    id: str
    instruction: str
    model: str
    plans: list[_Plan]
    success: list[bool | None]
    states: list[_State]


@dataclass(frozen=True)
class Choice:
    """One step of a successful episode: the plans that were still open, and which of them succeed."""

    episode: str
    language_model: str
    instruction: str
    hypotheses: tuple[Hypothesis, ...]
    right: tuple[bool, ...]
    state: State
    done: int


def read_choices(path: Path, verbalizer: Verbalizer) -> Iterator[Choice]:
    line = None
    for line, value in json_rows(path, read_text(path)):
        try:
            yield from _choices(_Row.model_validate(value), verbalizer)
        except ValidationError as error:
            raise InvalidInput(f"{path}:{line}: {first_problem(error)}") from error
        except InvalidInput as error:
            raise InvalidInput(f"{path}:{line}: {error}") from error
    if line is None:
        raise InvalidInput(f"{path}: holds no ranker data")


def _choices(row: _Row, verbalizer: Verbalizer) -> Iterator[Choice]:
    if len(row.success) != len(row.plans):
        raise InvalidInput("`success` needs one entry for each plan")
    if not any(row.success):
        return
    hypotheses = [
        Hypothesis(verbalizer.plan(p.subgoals), **p.model_dump(exclude={"subgoals"})) for p in row.plans
    ]
    hypotheses = [h if h.text_score is not None else replace(h, text_score=h.score) for h in hypotheses]
    followed = hypotheses[row.success.index(True)].plan
    for done, seen in enumerate(row.states):
        if isinstance(seen.objects, dict) and not all(0 <= belief <= 1 for belief in seen.objects.values()):
            raise InvalidInput(f"states.{done}.objects: a belief must be between 0 and 1")
        state, _ = verbalizer.state(seen.objects, seen.holding, seen.complete)
        absent = Situation(state).absent
        open_ = [
            (h, bool(success))
            for h, success in zip(hypotheses, row.success, strict=True)
            if h.plan[:done] == followed[:done] and not any(absent(step.object) for step in h.plan[done:])
        ]
        right = tuple(success for _, success in open_)
        if any(right) and not all(right):  # otherwise there is nothing to learn
            yield Choice(row.id, row.model, row.instruction, tuple(h for h, _ in open_), right, state, done)
