"""The ranker seam, and the ranker that needs no training."""

from collections.abc import Sequence
from typing import Protocol

from planner.types import Hypothesis, Plan, State

# Log-odds for a class that a plan still needs. A needed class is in the room, so it is seen more often
# than one picked at random; but a first look shows only about half of a room.
SEEN, UNSEEN = 0.6, -0.9


class Ranker(Protocol):
    def scores(
        self, instruction: str, hypotheses: Sequence[Hypothesis], state: State, done: int
    ) -> list[float]:
        """One finite score per hypothesis, in any order of them. Each has its first `done` steps behind it.

        Thread-safe. Any of a hypothesis's figures may be None.
        """


def beliefs(plan: Plan, state: State, done: int) -> dict[str, float]:
    """The belief in each class that the plan still needs and has not yet met."""
    met = {step.object for step in plan[:done]}
    return {
        s.object: state.objects.get(s.object, 0.0) for s in plan[done:] if s.object and s.object not in met
    }


class EvidenceRanker:
    """Adds what the state says about each object to the plan's score from the text. Suits any domain."""

    def scores(
        self, instruction: str, hypotheses: Sequence[Hypothesis], state: State, done: int
    ) -> list[float]:
        # In a complete state every plan that is left has been seen, so a longer one earns nothing by it.
        seen = 0.0 if state.complete else SEEN
        return [
            (h.text_score or 0.0)
            + sum(UNSEEN + b * (seen - UNSEEN) for b in beliefs(h.plan, state, done).values())
            for h in hypotheses
        ]
