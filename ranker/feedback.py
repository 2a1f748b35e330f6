"""Reads ranker data, as `subgoal-agent collect` writes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from planner.domain.types import Thing
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.state import UNSET, Episode, State
from planner.errors import InvalidInput
from planner.files import first_problem, json_rows, read_text
from planner.hypothesis import Hypothesis


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Plan(_Record):
    subgoals: list[object]
    score: float | None = None
    text_score: float | None = None
    log_prob: float | None = None
    channel_log_prob: float | None = None


class _Thing(_Record):
    id: str
    kind: str = Field(alias="class")
    words: tuple[str, ...] = ()


class _State(_Record):
    objects: dict[str, float] | list[str] = []
    holding: str | None = None
    complete: bool = False
    things: list[_Thing] = []
    facts: list[object] | None = None


class _Row(_Record):
    format: Literal[1]
    id: str
    instruction: str
    model: str
    reader: str | None = None  # absent from data that was scored before there was one
    plans: list[_Plan]
    success: list[bool | None]
    states: list[_State]


class Scorer(NamedTuple):
    """What gave plans the scores that a ranker corrects."""

    language_model: str
    reader: str | None  # None: no reader had a part in them


@dataclass(frozen=True)
class Choice:
    """One step of a successful episode: the plans that were still open, and which of them succeed."""

    id: str  # of the episode
    scorer: Scorer
    instruction: str
    hypotheses: tuple[Hypothesis, ...]
    right: tuple[bool, ...]
    episode: Episode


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
    if things := {thing.id: thing for seen in row.states for thing in seen.things}:
        domain = verbalizer.domain
        known = tuple(Thing(t.id, domain.object_named(t.kind), t.words) for t in things.values())
        verbalizer = Verbalizer(World(domain, known))
    hypotheses = [
        Hypothesis(verbalizer.plan(p.subgoals), **p.model_dump(exclude={"subgoals"})) for p in row.plans
    ]
    hypotheses = [h if h.text_score is not None else replace(h, text_score=h.score) for h in hypotheses]
    followed = hypotheses[row.success.index(True)].plan
    for done, seen in enumerate(row.states):
        if isinstance(seen.objects, dict) and not all(0 <= belief <= 1 for belief in seen.objects.values()):
            raise InvalidInput(f"states.{done}.objects: a belief must be between 0 and 1")
        objects = seen.objects if isinstance(seen.objects, dict) else dict.fromkeys(seen.objects, 1.0)
        episode = Episode.reported(
            verbalizer.world,
            followed[:done],
            state=State(objects, seen.complete),
            facts=None if seen.facts is None else [verbalizer.fact(fact) for fact in seen.facts],
            holding=seen.holding if seen.holding or not (things or seen.facts) else UNSET,
        )
        open_ = [
            (h, bool(success))
            for h, success in zip(hypotheses, row.success, strict=True)
            if h.plan[:done] == followed[:done]
            and not any(episode.absent(arg) for step in h.plan[done:] for arg in step.args)
        ]
        right = tuple(success for _, success in open_)
        if any(right) and not all(right):  # otherwise there is nothing to learn
            scorer = Scorer(row.model, row.reader)
            yield Choice(row.id, scorer, row.instruction, tuple(h for h, _ in open_), right, episode)
