"""The guide's opinion of one instruction, in the form that the search needs: a bound for each next step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from planner.domain import Domain
from planner.guide.loglinear import Floats
from planner.guide.model import Guide, Template
from planner.guide.object_model import columns
from planner.lexicon import Reading, cues, mentions
from planner.types import Plan

DEPARTURE = -4.0  # for leaving every template, on top of the guide's `novelty`
ASKED_STEP, OTHER_STEP = -1.5, -5.0  # for each step after that, by whether the instruction names it


class _Match(NamedTuple):
    """A template that fits the plan so far."""

    template: int
    bound: tuple[int, ...]  # the class of each variable met so far
    score: float


@dataclass(frozen=True)
class _Outlook:
    matches: tuple[_Match, ...]
    free: float  # the score of the plan so far, if it has left the templates


@cache
def _layout(domain: Domain) -> tuple[NDArray[np.int64], dict[str, slice]]:
    """The class of each subgoal, and where each action's subgoals lie."""
    column, spans, start = columns(domain), {}, 0
    for action in domain.actions.values():
        spans[action.name] = slice(start, start := start + len(action.takes))
    return np.array([column[subgoal.object] for subgoal in domain.subgoals]), spans


class Sketch:
    def __init__(
        self,
        guide: Guide,
        reading: Reading,
        templates: Sequence[Template],
        usable: NDArray[np.bool_],
        done: int = 0,
    ) -> None:
        """`usable` marks the subgoals that may follow the first `done` steps."""
        self._done = done
        self._domain = domain = guide.shapes.domain
        self._classes, self._spans = _layout(domain)
        self._templates = templates
        self._usable = {name: np.full(len(domain.objects) + 1, -np.inf) for name in domain.actions}
        for name, span in self._spans.items():
            self._usable[name][self._classes[span][usable[span]]] = 0.0
        self._departure = DEPARTURE + guide.novelty
        named = [guide.objects.column[name] for mention in mentions(reading) for name in mention.classes]
        asked = np.isin(self._classes, named)
        for name in cues(reading):
            asked[self._spans[name]] |= len(domain.actions[name].takes) == 1
        self._free_steps = np.where(asked, ASKED_STEP, OTHER_STEP)
        self._best = [self._best_fillers(template) for template in templates]
        start = tuple(_Match(i, (), template.score) for i, template in enumerate(templates))
        self._outlooks: dict[Plan, _Outlook] = {(): _Outlook(start, -np.inf)}
        self._bounds: dict[Plan, Floats] = {}

    def bounds(self, plan: Plan) -> Floats:
        """(subgoals, 2): the highest score of any plan that goes on, or ends, with that next subgoal.

        Bounds never rise along a plan, and are exact at its end.
        """
        if plan not in self._bounds:
            outlook = self._outlook(plan)
            table = np.repeat((self._leaving(plan) + self._free_steps)[:, None], 2, 1)
            for match in outlook.matches:
                template = self._templates[match.template]
                action, variable = template.shape[len(plan)]
                rest = self._best[match.template][max(len(match.bound), variable + 1)]
                span, last = self._spans[action], int(len(plan) + 1 == len(template.shape))
                scores = match.score + rest + self._fillers(match, variable)[self._classes[span]]
                table[span, last] = np.logaddexp(table[span, last], scores)
            # Leaving later is counted at each step, so a sum could creep above the bound before it.
            ceiling = self.bounds(plan[:-1])[self._domain.index[plan[-1]], 0] if plan[self._done :] else 0.0
            self._bounds[plan] = np.minimum(table, ceiling)
        return self._bounds[plan]

    def _leaving(self, plan: Plan) -> float:
        outlook = self._outlook(plan)
        staying = [m.score + self._best[m.template][len(m.bound)] for m in outlook.matches]
        best = max(outlook.free, max(staying, default=-np.inf) + self._departure)
        return best if np.isfinite(best) else 3 * self._departure + OTHER_STEP * len(plan)

    def _outlook(self, plan: Plan) -> _Outlook:
        if plan not in self._outlooks:
            index = self._domain.index[plan[-1]]
            name, matches = int(self._classes[index]), []
            for match in self._outlook(plan[:-1]).matches:
                shape = self._templates[match.template].shape
                action, variable = shape[len(plan) - 1]
                if action == plan[-1].action and len(plan) < len(shape):
                    score = match.score + self._fillers(match, variable)[name]
                    if np.isfinite(score):
                        bound = match.bound if variable < len(match.bound) else (*match.bound, name)
                        matches.append(_Match(match.template, bound, float(score)))
            self._outlooks[plan] = _Outlook(
                tuple(matches), self._leaving(plan[:-1]) + self._free_steps[index]
            )
        return self._outlooks[plan]

    def _fillers(self, match: _Match, variable: int) -> Floats:
        """(classes,) what each class adds to the score in this variable."""
        template = self._templates[match.template]
        if variable < len(match.bound):
            only = np.full(template.fillers.shape[1], -np.inf)
            only[match.bound[variable]] = 0.0
            return only
        return template.odds(variable, dict(enumerate(match.bound)))

    def _best_fillers(self, template: Template) -> Floats:
        """[v] is the most that variables v and later can add."""
        fillers = template.fillers.astype(np.float64)
        for action, variable in template.shape[self._done :]:
            fillers[variable] += self._usable[action]
        return np.append(np.cumsum(fillers.max(1)[::-1])[::-1], 0.0)
