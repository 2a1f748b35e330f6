"""Turns request bodies into the planner's values. Every error names its field."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from app import schemas
from planner.errors import InvalidInput
from planner.examples import checked_instruction
from planner.types import Example, Hypothesis, Plan, Situation, Subgoal
from planner.verbalizer import Verbalizer


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(f"{name}: {error}") from error


class Inputs:
    def __init__(self, verbalizer: Verbalizer) -> None:
        self._verbalizer = verbalizer

    def instruction(self, text: str, field: str = "instruction") -> str:
        with _field(field):
            return checked_instruction(text)

    def examples(self, given: Sequence[schemas.ExampleJson]) -> tuple[Example, ...]:
        return tuple(
            Example(
                self.instruction(e.instruction, f"examples.{i}.instruction"),
                self._plan(e.plan, f"examples.{i}.plan"),
            )
            for i, e in enumerate(given)
        )

    def hypotheses(self, given: Sequence[schemas.PlanJson]) -> list[Hypothesis]:
        found = []
        for i, plan in enumerate(given):
            figures = (
                plan.model_dump(exclude={"subgoals", "text"}) if isinstance(plan, schemas.ScoredPlan) else {}
            )
            found.append(Hypothesis(self._plan(plan, f"plans.{i}"), **figures))
        return found

    def situation(self, body: schemas.Episode) -> tuple[Situation, list[str]]:
        """With its warnings."""
        domain = self._verbalizer.domain
        completed = self._steps(body.completed, "completed")
        times = [len(completed) if item.at is None else item.at for item in body.failed]
        failed = tuple(zip(self._steps(body.failed, "failed"), times, strict=True))
        world, state, warnings = domain.after(completed), None, []
        if given := body.state:
            if "holding" in given.model_fields_set:
                # A thing that the domain lacks still fills the hand.
                world = world._replace(
                    holding=(given.holding and (domain.find_object(given.holding) or given.holding)) or None
                )
            state, ignored = self._verbalizer.state(given.objects, world.holding, given.complete)
            if ignored:
                more = f" and {len(ignored) - 100} more" if ignored[100:] else ""
                warnings.append(f"state: no plan uses {', '.join(ignored[:100])}{more}; ignored")
        return Situation(state, world, completed, failed, self._steps(body.prefer, "prefer")), warnings

    def _steps(self, given: Sequence[schemas.SubgoalJson], field: str) -> tuple[Subgoal, ...]:
        steps = []
        for i, step in enumerate(given):
            with _field(f"{field}.{i}"):
                steps.append(self._verbalizer.subgoal((step.action, step.object)))
        return tuple(steps)

    def _plan(self, given: schemas.PlanJson, field: str) -> Plan:
        value = (
            (given.text if given.subgoals is None else given.subgoals)
            if isinstance(given, schemas.ScoredPlan)
            else given
        )
        with _field(field):
            return self._verbalizer.plan(
                [(s.action, s.object) for s in value] if isinstance(value, list) else value
            )
