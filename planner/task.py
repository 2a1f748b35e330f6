"""What an instruction means in a situation: the task, the agent's place in it, and the plans that serve."""

from dataclasses import replace

from planner import intent, rules, understanding
from planner.errors import InvalidInput
from planner.grammar import Grammar
from planner.guide.compose import compose
from planner.guide.model import Guide
from planner.guide.sketch import Sketch
from planner.lexicon import Reading
from planner.resume import resume
from planner.types import MAX_PLAN_LENGTH, Plan, Situation


class Task:
    """The search sees the task without its detours, as the examples show it; `with_history` restores them."""

    def __init__(self, guide: Guide, reading: Reading, situation: Situation) -> None:
        self._guide, self._reading = guide, reading
        self._domain = domain = guide.shapes.domain
        self._templates = compose(guide, reading)
        self.doubt = understanding.doubt(guide, reading, self._templates[0])
        self._banned = intent.rivals(domain, reading, situation.prefer)
        self._place = place = resume(guide, reading, self._templates, situation, self._banned)
        self.intended = place.intended
        self._history = situation.completed + place.bridge
        self._wanted = intent.needs(domain, reading, place.intended)
        detours = len(self._history) - len(place.counted)
        self._onward = replace(
            situation,
            completed=place.counted,
            failed=tuple((step, at - detours) for step, at in situation.failed),
            world=domain.after(place.bridge, situation.world),
        )
        self._allowed = rules.usable(domain.subgoals, self._onward, self._banned)
        # Once the situation rules things out, the best plan left may be another task's.
        self.narrowed = bool(self._history or situation.failed or not self._allowed.all())

    def missing(self) -> tuple[str, ...]:
        """The classes without which no search is worth making."""
        return self._place.blocked or tuple(
            intent.missing(self._domain, self._wanted, self.intended, self._onward, self._banned)
        )

    def stuck(self) -> tuple[str, ...]:
        """The classes to blame when the search finds nothing."""
        ahead = self.intended[len(self._place.counted) :]
        barred = (step for step in ahead if not self._allowed[self._domain.index[step]])
        return tuple(dict.fromkeys(step.object or step.action for step in barred))

    def rules(self, grammar: Grammar) -> rules.Rules:
        if (length := len(self.with_history(self.intended))) > MAX_PLAN_LENGTH:
            raise InvalidInput(
                f"completed: finishing takes {length} subgoals, and a plan holds {MAX_PLAN_LENGTH}"
            )
        counted, room = self._place.counted, MAX_PLAN_LENGTH - len(self._history)
        sketch = Sketch(self._guide, self._reading, self._templates, self._allowed, len(counted))
        return rules.Rules(grammar, self._domain, self._onward, counted, self._allowed, room, sketch.bounds)

    def admits(self, plan: Plan) -> bool:
        return not self.narrowed or intent.fulfils(plan, self._wanted)

    def with_history(self, plan: Plan) -> Plan:
        return self._history + plan[len(self._place.counted) :]
