"""An instruction that is itself an example means what that example says."""

import math
from collections.abc import Sequence
from dataclasses import replace

from planner.domain.types import Example
from planner.domain.world import World
from planner.reader.evidence import Evidence
from planner.reader.lessons import steps_of
from planner.reader.routines import FACT
from planner.reading import Ask, Doubt, Reading, Ref

FIRST_KEY = 1 << 16  # above those of any parse
TRUST = 0.9  # in examples that agree


def recalled(
    found: Sequence[Reading], examples: Sequence[Example], evidence: Evidence, world: World
) -> list[Reading]:
    """`examples` have the same words. Where they disagree, or the best reading is as good, nothing changes."""
    if len({(example.plan, example.goal) for example in examples}) != 1:
        return list(found)
    if not (examples[0].plan or examples[0].goal):
        doubt = Doubt(
            evidence.parse.text, "The examples say that this is not to be acted on. What should be done?"
        )
        return [replace(reading, doubts=reading.doubts or (doubt,)) for reading in found]
    asks = asks_of(examples[0], world)
    own_things = tuple(world.things.values()) != world.domain.things
    # A large pool is somebody's data, with its share of mistakes. There, only a failure to read is mended.
    if (
        not asks
        or own_things
        or (not found[0].doubts and (evidence.linked.habits.many or _covers(found[0].asks, asks)))
    ):
        return list(found)
    others = [replace(reading, score=reading.score + math.log(1 - TRUST)) for reading in found]
    return [Reading(asks, math.log(TRUST)), *others]


def asks_of(example: Example, world: World) -> tuple[Ask, ...]:
    """The steps that are not there for a later one's sake. Empty if it names things that are not known now."""
    steps, plan, actions = steps_of(example, world), example.plan or (), world.domain.actions
    if not all(world.knows(arg) for step in steps for arg in step.args):
        return ()
    incidental, refs, found = world.incidental(plan), {}, []

    def ref(arg: str) -> Ref:
        kind = world.kind(arg) or arg
        ids = (
            (arg,)
            if arg in world.things
            else tuple(name for name in world.instances(kind) if name in world.things)
        )
        return refs.setdefault(arg, Ref(FIRST_KEY + len(found) * 8 + len(refs), kind, ids))

    for i, (name, args, held) in enumerate(steps, -len(example.goal)):
        if i < 0:
            found.append(Ask(name.removeprefix(FACT), tuple(map(ref, args)), fact=True))
            continue
        action = actions[name]
        enables = (
            not action.effect
            and action.hand != "full"
            and world.flaw(plan[:i] + plan[i + 1 :])
            and not world.flaw(plan)
        )
        carries = action.effect == "take" and any(
            actions[later.action].hand == "full" for later in plan[i + 1 :]
        )
        if not (example.goal or i in incidental or enables or carries):
            holds = held and action.hand == "full" and i - 1 not in incidental
            found.append(Ask(name, tuple(map(ref, args)), ref(held) if held and holds else None))
        if action.effect == "release" and held:
            refs.pop(held, None)
    return tuple(found)


def _covers(asks: Sequence[Ask], wanted: Sequence[Ask]) -> bool:
    """Whether both ask for the same steps, but for taking and for what is left to completion."""
    done = [step for ask in asks for step in (*ask.before, ask, *ask.after)]

    def fits(step: Ask, other: Ask) -> bool:
        pairs = zip((step.held, *step.args), (other.held, *other.args), strict=False)
        return step.name == other.name and all(
            not a or not b or (a.kind == b.kind and set(b.ids) <= set(a.ids)) for a, b in pairs
        )

    return all(any(fits(step, other) for step in done) for other in wanted) and len(asks) <= len(wanted)
