"""The seam above the engines. A model sees text, proposes a plan, and may be able to score plans."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from planner.domain.types import Plan
from planner.domain.world import World
from planner.errors import PlannerError
from planner.job import Job
from planner.request import Request

CANNOT = "cannot"
PLAN, THING = "plan", "thing"  # an answer is a JSON object with a list of phrases under one of these keys
_LIST = re.compile(rf'"(?:{PLAN}|{THING})"\W*?\[')


class Unanswered(PlannerError):
    """The model gave nothing of use. The message goes into a reply, so it never quotes a server."""


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


class Brief(NamedTuple):
    """All that a model is told."""

    fixed: tuple[Message, ...]  # the same for every instruction: the system message, then examples
    own: tuple[Message, ...]  # examples near the instruction, and last the instruction
    menu: tuple[str, ...]  # the phrases that an answer may hold. None has a quotation mark or a backslash

    @property
    def key(self) -> str:
        return PLAN


class Choice(Brief):
    """Asks for just one of the menu's phrases."""

    @property
    def key(self) -> str:
        return THING


class Answer(NamedTuple):
    phrases: tuple[str, ...]  # unchecked
    least: float | None = None  # the log-probability of its least likely token, if the model tells


class Proposer(Protocol):
    """Thread-safe."""

    def propose(self, brief: Brief, job: Job) -> Answer:
        """The model's likeliest answer, or Unanswered."""


class Scorer(Protocol):
    """Thread-safe."""

    def log_probs(self, request: Request, world: World, plans: Sequence[Plan], job: Job) -> list[float]:
        """log p(plan | instruction)."""

    def channel(self, request: Request, world: World, plans: Sequence[Plan], job: Job) -> list[float]:
        """log p(instruction | plan)."""


def opening(key: str = PLAN) -> str:
    return f'{{"{key}":'


def written(phrases: Sequence[str], key: str = PLAN) -> str:
    return opening(key) + ' ["' + '", "'.join(phrases) + '"]}'


def least(tokens: Sequence[tuple[str, float]]) -> float | None:
    """Of an answer's (text, log-probability) pairs. How the JSON is laid out says nothing, and is skipped.

    A phrase's closing quotation mark counts: there a model that meant "oil filter" is stopped at "oil".
    """
    text = "".join(piece for piece, _ in tokens)
    if not (lists := list(_LIST.finditer(text))):
        return None
    start, end, found = lists[-1].end(), 0, []
    for piece, log_prob in tokens:
        begin, end = end, end + len(piece)
        quoted = text.count('"', start, max(start, begin)) % 2
        if quoted or any(map(str.isalnum, text[max(start, begin) : end])):
            found.append(log_prob)
    return min(found, default=None)
