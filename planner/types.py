"""The values that every layer passes around."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MAX_PLAN_LENGTH = 32
MAX_INSTRUCTION_CHARS = 1000
PRESENT = 0.5  # in a complete state, a class believed less than this is absent

Method = Literal["best", "paper"]
Tokens = tuple[int, ...]


class Subgoal(NamedTuple):
    action: str
    object: str | None = None


Plan = tuple[Subgoal, ...]


@dataclass(frozen=True, slots=True)
class Example:
    instruction: str
    plan: Plan


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """A plan with its figures; one that was not computed is None."""

    plan: Plan
    score: float | None = None
    text_score: float | None = None  # `score` before any state, so that reranking twice changes nothing
    log_prob: float | None = None
    channel_log_prob: float | None = None
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class State:
    objects: Mapping[str, float] = field(default_factory=dict)  # class -> belief in [0, 1]
    complete: bool = False


class World(NamedTuple):
    """What preconditions can ask about."""

    holding: str | None = None
    facts: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Situation:
    """Where an episode stands. The default is its start, with nothing seen."""

    state: State | None = None  # includes what is held
    world: World = field(default_factory=World)
    completed: Plan = ()
    failed: tuple[tuple[Subgoal, int], ...] = ()  # each is avoided from its position on
    prefer: tuple[Subgoal, ...] = ()

    def absent(self, name: str | None) -> bool:
        if name is None or self.state is None or not self.state.complete:
            return False
        return self.state.objects.get(name, 0.0) < PRESENT

    def rules_out(self, subgoal: Subgoal, position: int) -> bool:
        return self.absent(subgoal.object) or any(s == subgoal and at <= position for s, at in self.failed)
