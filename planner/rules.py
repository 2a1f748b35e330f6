"""Which subgoals may come next: history, preconditions, the room, and what has failed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from planner.domain import Domain, hand_objection
from planner.grammar import Bounds, Grammar
from planner.guide.loglinear import Floats
from planner.types import Plan, Situation, Subgoal, World


def usable(
    subgoals: Sequence[Subgoal], situation: Situation, banned: frozenset[Subgoal]
) -> NDArray[np.bool_]:
    """Marks the subgoals that the room, the failures so far and `banned` leave."""
    if not (situation.failed or banned or (situation.state and situation.state.complete)):
        return np.ones(len(subgoals), bool)
    out = banned | {subgoal for subgoal, at in situation.failed if at <= len(situation.completed)}
    return np.array([subgoal not in out and not situation.absent(subgoal.object) for subgoal in subgoals])


class Rules:
    """`Bounds` that admit only plans which start with `start` and are possible from `situation` on."""

    def __init__(
        self,
        grammar: Grammar,
        domain: Domain | None,
        situation: Situation,
        start: Plan,
        allowed: NDArray[np.bool_],
        max_length: int,
        bonus: Bounds | None = None,
    ) -> None:
        """Without a `domain` there are no preconditions."""
        self._grammar = grammar
        self._domain = domain
        self._situation = situation
        self._start = start
        self._allowed = allowed
        self._max_length = max_length
        self._bonus = bonus
        self._possible: dict[World, NDArray[np.bool_]] = {}

    def __call__(self, plan: Plan) -> Floats:
        index = self._grammar.index
        table = np.array(self._bonus(plan)) if self._bonus else np.zeros((len(index), 2))
        ahead = len(plan) - len(self._start)
        if ahead < 0:
            step = index[self._start[len(plan)]]
            ending = table[step, 1] if ahead == -1 else -np.inf
            table[:] = -np.inf
            table[step] = 0.0, ending
        else:
            table[~self._next(plan[len(self._start) :])] = -np.inf
            position = len(self._situation.completed) + ahead
            table[[index[s] for s, at in self._situation.failed if at <= position and s in index]] = -np.inf
        if ahead + 1 >= self._max_length:
            table[:, 0] = -np.inf
        return table

    def _next(self, steps: Plan) -> NDArray[np.bool_]:
        if (domain := self._domain) is None:
            return self._allowed
        world = domain.after(steps, self._situation.world)
        if world not in self._possible:
            mask = self._allowed.copy()
            for action in domain.actions.values():
                first = self._grammar.index[Subgoal(action.name, action.takes[0])]
                span = range(first, first + len(action.takes))
                if hand_objection(action, world.holding):
                    mask[span.start : span.stop] = False
                elif action.requires or action.forbids:
                    mask[span] &= [not domain.objection(world, domain.subgoals[i]) for i in span]
            self._possible[world] = mask
        return self._possible[world]
