"""The seam behind which a ranker weighs plans against what the agent sees."""

from collections.abc import Sequence
from typing import Protocol

from planner.episode.state import Episode
from planner.hypothesis import Hypothesis


class Ranker(Protocol):
    def scores(self, instruction: str, hypotheses: Sequence[Hypothesis], episode: Episode) -> list[float]:
        """One finite score per hypothesis, in any order of them. Each starts with `episode.completed`.

        Called only if the episode has a `state`. Thread-safe. Any of a hypothesis's figures may be None.
        """
