"""Learns from one example: the routine of each event, with the steps that came unasked."""

from collections.abc import Iterator, Mapping, Sequence

from planner.domain.types import Example, Plan
from planner.domain.world import World
from planner.reader.evidence import Evidence
from planner.reader.habits import Lesson
from planner.reader.matching import Done, Match, matches, steps_of
from planner.reader.parse import SOME
from planner.reader.routines import Routine, Skill, Step


def lessons(evidence: Evidence, example: Example, world: World) -> Iterator[Lesson]:
    steps = steps_of(example, world)
    found = matches(evidence, steps, world)
    cores = [match.position for match in found]
    customs = set[int]() if example.goal else _customs(example.plan or (), cores, world)
    for event in evidence.events.essential():
        if own := [match for match in found if match.event == event]:
            # What several counted things share is done once: first, or last.
            before, after = (
                _around(own[0].position, cores, steps)[0],
                _around(own[-1].position, cores, steps)[1],
            )
            yield _lesson(evidence, own, before, [i for i in after if i in customs], customs, steps, world)
        # Nothing was done for a state that could have asked for something, or for a verb that could not.
        elif event.mood == "asked" and found and not customs and event.state == _known(evidence, event.verb):
            yield Lesson(evidence.words(event.verb), event.motion, event.state)


def _known(evidence: Evidence, verb: int) -> bool:
    return max(evidence.senses[verb].values()) > 0


def _customs(plan: Plan, cores: Sequence[int], world: World) -> set[int]:
    """The steps that nothing asks for, and that the others do not need."""
    kept = list(range(len(plan)))
    for i in reversed(range(len(plan))):
        if i not in cores and not world.flaw(tuple(plan[j] for j in kept if j != i)):
            kept.remove(i)
    return set(range(len(plan))) - set(kept) - world.incidental(plan)


def _around(position: int, cores: Sequence[int], steps: Sequence[Done]) -> tuple[range, range]:
    """The unasked steps before and after a core. Between two, they are the first's only if they finish it."""

    def end(core: int) -> int:
        own, following = steps[core], next((other for other in cores if other > core), None)
        others = (i for i in range(core + 1, following or 0) if not set(steps[i].args) <= set(own.args))
        return next(others, following or len(steps))

    start = max((end(core) for core in cores if core < position), default=0)
    return range(start, position), range(position + 1, end(position))


def _lesson(
    evidence: Evidence,
    own: Sequence[Match],
    before: Sequence[int],
    after: Sequence[int],
    customs: set[int],
    steps: Sequence[Done],
    world: World,
) -> Lesson:
    _, event, position, bound = own[0]
    core, skills, sources = steps[position], evidence.linked.habits.skills, evidence.sources(event)
    roles = {"tool": "goal"} if "goal" not in bound and bound.get("tool") in core.args else {}
    slots = {arg: roles.get(role, role) for role, arg in bound.items()}
    kept, lacking = {i for i in before if i in customs}, set(slots) - {core.held, *core.args}
    for name, source in sources.items():
        places = [arg for i in sorted(kept) for arg in steps[i].args if arg not in slots]
        slots |= {arg: name for arg in places if world.kind(arg) in source.classes}
    # A step that a means asks for ("go to the ward and…") is no custom.
    means = [
        evidence.mentions[m].fair for e in evidence.events.events if e.mood == "means" for _, m in e.roles
    ]
    said_too = {arg for i in kept for arg in steps[i].args if any(world.kind(arg) in fair for fair in means)}
    kept = {i for i in kept if set(steps[i].args).isdisjoint(said_too - slots.keys())}
    for i in reversed(before):  # a step that is needed anyway stays, if a thing of the verb is only there
        if shown := lacking & {steps[i].held, *steps[i].args}:
            kept, lacking = kept | {i}, lacking - shown
    takes = [
        i for i in before if skills[steps[i].skill].motion == "take" and steps[i].args[:1] == (core.held,)
    ]
    first = _abstract(core, skills, slots, True)
    around = (sorted({*kept, *takes[-1:]}) if kept else [], after)
    routine = Routine(first, *(tuple(_abstract(steps[i], skills, slots) for i in part) for part in around))
    used = {slot for step in routine.steps for slot in (step.held, *step.args)}
    classes = {slot: world.kind(arg) or arg for arg, slot in slots.items() if slot in used}
    said = {roles.get(role, role): evidence.mentions[mention] for role, mention in event.roles}
    theme = event.mention("theme")
    return Lesson(
        evidence.words(event.verb),
        event.motion,
        event.state,
        routine,
        classes,
        phrases={role: (mention.text, mention.core) for role, mention in said.items()},
        misnamed=tuple(role for role, m in said.items() if m.fair and classes.get(role) not in m.fair),
        sources=tuple(sources),
        count=1 if theme is None else evidence.parse.spans[theme].count or SOME,
        times=len(own),
        valued=bool(evidence.parse.targets(event.verb, "value")),
    )


def _abstract(done: Done, skills: Mapping[str, Skill], slots: dict[str, str], core: bool = False) -> Step:
    """With slots in place of its arguments. Those that go unsaid are added to `slots`."""
    skill = skills[done.skill]

    def slot(arg: str, settled: bool) -> str | None:
        if arg not in slots and not settled:
            names = ["goal"] * (core and arg != done.held) + [f"?{i}" for i in range(len(slots) + 1)]
            slots[arg] = next(name for name in names if name not in slots.values())
        return slots.get(arg)

    args = tuple(slot(arg, i in skill.settled) for i, arg in enumerate(done.args))
    if done.held and (skill.needs_hand or (core and skill.held)):
        return Step(done.skill, args, slot(done.held, skill.uses_tool or not skill.needs_hand))
    return Step(done.skill, args)
