"""What an instruction insists on, so that no other task is ever swapped in."""

from collections.abc import Sequence
from typing import NamedTuple

from planner.domain import Domain
from planner.lexicon import Reading, cues, mentions
from planner.types import Plan, Situation, Subgoal


class Need(NamedTuple):
    """A step of the intended plan, with the objects that would do as well."""

    step: Subgoal
    objects: frozenset[str | None]

    def met_by(self, step: Subgoal) -> bool:
        return step.action == self.step.action and step.object in self.objects


def needs(domain: Domain, reading: Reading, plan: Plan) -> list[Need]:
    """Only what the wording leaves open may vary: an unnamed object, or one under a shared word."""
    means = domain.incidental(plan)
    found = []
    for position, step in enumerate(plan):
        action = domain.actions[step.action]
        naming = [term.classes for term in mentions(reading) if step.object in term.classes]
        if not naming or (position in means and action.effect == "release"):
            objects = frozenset(action.takes)
        else:
            # "The mug" stays a mug even if "the cup" in the same sentence could be one too.
            exact = (
                any(len(classes) == 1 for classes in naming)
                and sum(s.object == step.object for s in plan) < 3
            )
            names = {name for classes in naming for name in classes}
            objects = frozenset({step.object} if exact else names.intersection(action.takes))
        found.append(Need(step, objects | {step.object}))
    return found


def fulfils(plan: Plan, wanted: Sequence[Need]) -> bool:
    """Each need has a step of its own; further steps, such as picking up a dropped thing, are fine."""
    spare = list(plan)
    for need in sorted(wanted, key=lambda need: len(need.objects)):
        step = next((step for step in spare if need.met_by(step)), None)
        if step is None:
            return False
        spare.remove(step)
    return True


def missing(
    domain: Domain, wanted: Sequence[Need], plan: Plan, situation: Situation, banned: frozenset[Subgoal]
) -> list[str]:
    """The classes that stop the needs still open in `plan`, which starts with the completed steps."""
    position = len(situation.completed)
    means = domain.incidental(plan)
    found = []
    for i, (step, objects) in enumerate(wanted[position:], position):
        if i in means and domain.actions[step.action].effect == "take":  # any tool will do, but only a tool
            objects &= next(tools for later in plan[i:] if (tools := domain.actions[later.action].tools))
        options = {Subgoal(step.action, name) for name in objects} - banned
        if all(situation.rules_out(option, i) for option in options):
            found.append(step.object or step.action)
    return list(dict.fromkeys(found))


def rivals(domain: Domain, reading: Reading, prefer: Sequence[Subgoal]) -> frozenset[Subgoal]:
    """The readings that an answer to `clarify` has ruled out."""
    named = [term.classes for term in mentions(reading)]
    certain = {name for classes in named if len(classes) == 1 for name in classes}
    found = {
        Subgoal(chosen.action, name)
        for chosen in prefer
        if chosen.object
        for classes in (*named, domain.kin(chosen.object))
        if chosen.object in classes
        for name in classes
        if name not in certain
    }
    return frozenset(found - set(prefer))


class Mismatch(NamedTuple):
    unnamed: int  # objects that the plan depends on and the instruction never names
    unused: int  # things named that the plan never touches
    omitted: int  # actions asked for and not done
    unasked: int  # actions done, other than taking and releasing, that no word asks for


def mismatch(domain: Domain, reading: Reading, plan: Plan) -> Mismatch:
    named, means = mentions(reading), domain.incidental(plan)
    offered = {name for term in named for name in term.classes}
    chosen = {
        s.object for i, s in enumerate(plan) if i not in means and len(domain.actions[s.action].takes) > 1
    }
    used, done, asked = {step.object for step in plan}, {step.action for step in plan}, cues(reading)
    return Mismatch(
        len(chosen - offered),
        len({term.text for term in named if used.isdisjoint(term.classes)}),
        sum(not domain.actions[name].effect for name in asked - done),
        sum(not domain.actions[name].effect for name in done - asked),
    )
