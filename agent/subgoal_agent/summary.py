"""ALFRED's two success rates, with 95% intervals."""

import math
from collections import Counter
from typing import Dict, Sequence, Tuple

from subgoal_agent.runner import Result
from subgoal_agent.values import Record

_Z = 1.96


class Rate(Record):
    percent: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.percent:.1f} ({self.low:.1f} to {self.high:.1f})"


class Summary(Record):
    environment: str
    mode: str
    episodes: int
    succeeded: int
    task: Rate
    goal_condition: Rate  # conditions met over all conditions, not a mean of episodes
    endings: Dict[str, int]


def summarise(results: Sequence[Result]) -> Summary:
    return Summary(
        environment=results[0].environment,
        mode=results[0].mode.value,
        episodes=len(results),
        succeeded=sum(result.success for result in results),
        task=rate([(int(result.success), 1) for result in results]),
        goal_condition=rate([(result.goal.met, result.goal.total) for result in results]),
        endings=dict(Counter(result.ending for result in results).most_common()),
    )


def rate(parts: Sequence[Tuple[int, int]]) -> Rate:
    """Wilson's interval for the pooled share of (met, total) pairs, one pair an episode.

    An episode's conditions stand or fall together, so they count as the number of independent
    trials that would show the same variance. For pairs out of one, that is the number of episodes.
    """
    conditions = sum(total for _, total in parts)
    share = sum(met for met, _ in parts) / conditions
    variance = sum((met - share * total) ** 2 for met, total in parts) / conditions**2
    trials = min(share * (1 - share) / variance, conditions) if variance else len(parts)
    centre = share + _Z**2 / (2 * trials)
    spread = _Z * math.sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2))
    low, high = (100 * (centre + sign * spread) / (1 + _Z**2 / trials) for sign in (-1, 1))
    return Rate(percent=round(100 * share, 2), low=abs(round(low, 2)), high=round(high, 2))
