"""The values that travel between an agent and the service."""

from typing import Any, Dict, Optional, Tuple

from pydantic import BaseModel, ConfigDict, ValidationError


class Record(BaseModel):
    """Frozen, and tolerant of fields that a newer writer added."""

    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False)


class Subgoal(Record):
    action: str
    object: Optional[str] = None

    def __str__(self) -> str:
        return f"{self.action} {self.object}" if self.object else self.action


class FailedSubgoal(Subgoal):
    at: Optional[int] = None  # how many subgoals were complete at the time; None means now


class State(Record):
    objects: Dict[str, float]  # class -> belief in [0, 1]
    holding: Optional[str] = None  # None is an empty hand
    complete: bool = False  # whether a class left out is absent, or merely unseen


class Plan(Record):
    """Keeps every field of the reply, so that it goes back to /rerank unchanged."""

    model_config = ConfigDict(extra="allow")

    subgoals: Tuple[Subgoal, ...]
    text: Optional[str] = None
    score: Optional[float] = None
    confidence: Optional[float] = None

    def as_received(self) -> Dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)


class Option(Record):
    label: str
    subgoal: Subgoal


class Clarify(Record):
    reason: str
    question: str
    options: Tuple[Option, ...] = ()


class Reply(Record):
    """Act only when `next` is not None."""

    plans: Tuple[Plan, ...]
    status: str
    next: Optional[Subgoal] = None
    missing: Tuple[str, ...] = ()
    clarify: Optional[Clarify] = None
    warnings: Tuple[str, ...] = ()


class Domain(Record):
    name: str
    actions: Tuple[str, ...]
    objects: Tuple[str, ...]


class Limits(Record):
    max_plan_length: int


class Info(Record):
    version: str
    model: str
    engine: str
    domain: Domain
    limits: Limits
    examples: Any = None  # how the service describes its example pool and its ranker
    ranker: Any = None

    def stamp(self) -> Dict[str, Any]:
        """What decides the service's answers, for saving beside results."""
        return {**self.model_dump(exclude={"domain", "limits"}), "domain": self.domain.name}


def first_problem(error: ValidationError) -> str:
    """One line that names the field and the cause."""
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"]))
    cause = problem["msg"].replace("Value error, ", "")
    return f"{field}: {cause}" if field else cause
