"""The values that describe a robot's world."""

from dataclasses import dataclass
from typing import NamedTuple

MAX_PLAN_LENGTH = 32
MAX_INSTRUCTION_CHARS = 1000

Fact = tuple[str, ...]  # a predicate, then its arguments


class Subgoal(NamedTuple):
    action: str
    args: tuple[str, ...] = ()  # each a thing's id, or a class where no things are known


Plan = tuple[Subgoal, ...]


class Thing(NamedTuple):
    id: str
    kind: str  # its class
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Example:
    instruction: str
    plan: Plan | None  # None: the instruction must not be acted on, unless there is a `goal`
    goal: tuple[Fact, ...] = ()
