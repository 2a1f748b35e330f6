"""Finds an agent's place in its task, whatever has happened so far.

History may hold detours, and the hand may not hold what it should. So the completed steps are aligned with
the task, a short bridge sets the hand right, and the search goes on from the steps that counted.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from planner import intent
from planner.guide.model import Guide, Template
from planner.lexicon import Reading
from planner.types import PRESENT, Plan, Situation, Subgoal

DETOUR = -5.0  # for a completed step that is no part of the task
PLAUSIBLE = -2.5  # a completed step with at least these odds counts as meant, named or not


@dataclass(frozen=True)
class Resumption:
    counted: Plan  # the steps of the task that are behind the agent, or will be after the bridge
    bridge: Plan
    intended: Plan  # the likeliest whole task, which starts with `counted`
    blocked: tuple[str, ...] = ()  # classes without which there is no bridge


def resume(
    guide: Guide,
    reading: Reading,
    templates: Sequence[Template],
    situation: Situation,
    banned: frozenset[Subgoal],
) -> Resumption:
    domain, world = guide.shapes.domain, situation.world
    aligned = []
    for template in templates:
        template = _without(guide, template, banned)
        implied = _taken_before(guide, reading, template, situation)
        aligned.append(_align(guide, reading, template, implied + situation.completed))
    _, intended, done = max(aligned, key=lambda item: item[0])
    expected, held = domain.after(intended[:done]).holding, world.holding
    ahead = [domain.actions[step.action] for step in intended[done:]]
    if held == expected or (expected is None and all(a.hand == "any" and not a.effect for a in ahead)):
        return Resumption(intended[:done], (), intended)

    if expected is None and ahead[0].effect == "take":
        step = Subgoal(ahead[0].name, held)
        shortcut = (
            *intended[:done],
            *(s._replace(object=held) if s == intended[done] else s for s in intended[done:]),
        )
        if intent.needs(domain, reading, intended)[done].met_by(step) and not domain.flaw(shortcut):
            return Resumption(shortcut[: done + 1], (), shortcut)  # it already holds the next thing
    if held is None and ahead and ahead[0].effect == "release" and done in domain.incidental(intended):
        return Resumption(intended[: done + 1], (), intended)  # a dropped tool need not be put away

    def possible(step: Subgoal) -> bool:
        return not situation.rules_out(step, len(situation.completed)) and step not in banned

    bridge: list[Subgoal] = []
    if held is not None:
        seen = situation.state.objects if situation.state else {}
        places = [step for step in guide.releases(world) if possible(step) and step.object != held]
        if not places:
            return Resumption(intended[:done], (), intended, (held,))
        spare = _spare(guide, intent.needs(domain, reading, intended)[done : done + 2], places) or places
        bridge.append(min(spare, key=lambda step: seen.get(step.object or "", 0) < PRESENT))
    if expected is not None:
        again = next(s for s in reversed(intended[:done]) if domain.actions[s.action].effect == "take")
        if not possible(again) or domain.objection(domain.after(bridge, world), again):
            return Resumption(intended[:done], (), intended, (expected,))
        bridge.append(again)
    return Resumption(intended[:done], tuple(bridge), intended)


def _spare(guide: Guide, own: Sequence[intent.Need], places: Sequence[Subgoal]) -> list[Subgoal]:
    """The places that are fixed, and could not be mistaken for one of the task's `own` next steps."""
    domain = guide.shapes.domain
    portable = {
        name for action in domain.actions.values() if action.effect == "take" for name in action.takes
    }
    return [s for s in places if s.object not in portable and not any(need.met_by(s) for need in own)]


def _taken_before(guide: Guide, reading: Reading, template: Template, situation: Situation) -> Plan:
    """The task's first step, if history shows that the agent started with that thing already in hand."""
    domain, completed = guide.shapes.domain, situation.completed
    if not completed or domain.actions[completed[0].action].effect == "take":
        return ()
    plan = guide.likeliest(template)
    wanted = intent.needs(domain, reading, plan)
    if len(plan) < 2 or domain.actions[plan[0].action].effect != "take" or not wanted[1].met_by(completed[0]):
        return ()
    if domain.actions[completed[0].action].effect == "release":
        # With nowhere else to empty the hand, a bridge would have left this same history.
        places = [s for s in guide.releases(domain.after(plan[:1])) if not situation.rules_out(s, 0)]
        return plan[:1] if _spare(guide, wanted[:2], places) else ()
    held = Subgoal(plan[0].action, situation.world.holding)
    if wanted[0].met_by(held):
        return (held,)
    return plan[:1] if domain.actions[completed[0].action].hand == "full" else ()


def _without(guide: Guide, template: Template, banned: frozenset[Subgoal]) -> Template:
    if not banned:
        return template
    fillers = template.fillers.copy()
    for action, variable in template.shape:
        fillers[variable, [guide.objects.column[s.object] for s in banned if s.action == action]] -= 1e3
    return replace(template, fillers=fillers)


def _align(guide: Guide, reading: Reading, template: Template, completed: Plan) -> tuple[float, Plan, int]:
    """How well the template explains history, its plan with history's objects, and how much of it is done."""
    plan = guide.likeliest(template)
    objects = {slot.variable: step.object for slot, step in zip(template.shape, plan, strict=True)}
    odds = [float(template.fillers[v, guide.objects.column[name]]) for v, name in objects.items()]
    domain = guide.shapes.domain
    wanted = intent.needs(domain, reading, plan) if completed else []
    counted: list[Subgoal] = []
    for position, step in enumerate(completed):
        done = len(counted)
        if done == len(plan) or step.action != plan[done].action or step not in domain.index:
            continue
        if (
            domain.actions[step.action].hand == "full"
            and domain.after(completed[:position]).holding != domain.after(counted).holding
        ):
            continue  # it was done to something else
        variable = template.shape[done].variable
        chance = float(template.fillers[variable, guide.objects.column[step.object]])
        if any(slot.variable == variable for slot in template.shape[:done]):
            counted += [step] if objects[variable] == step.object else []
        elif chance >= PLAUSIBLE or (wanted[done].met_by(step) and np.isfinite(chance)):
            objects[variable], odds[variable] = step.object, max(chance, PLAUSIBLE)
            counted.append(step)
    done = len(counted)
    filled = tuple(Subgoal(action, objects[variable]) for action, variable in template.shape)
    return template.score + sum(odds) + DETOUR * (len(completed) - done), filled, done
