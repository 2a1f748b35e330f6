"""A plan with its figures."""

from collections.abc import Iterable
from dataclasses import dataclass

from planner.domain.types import Plan


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """A figure that was not computed is None."""

    plan: Plan
    score: float | None = None
    text_score: float | None = None  # `score` before any state, so that reranking twice changes nothing
    log_prob: float | None = None
    channel_log_prob: float | None = None
    confidence: float | None = None


def by_score(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda h: -(h.score or 0.0))
