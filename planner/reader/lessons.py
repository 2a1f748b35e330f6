"""Learns from one example: which step each of its events became, and which steps came unasked."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from planner.domain.types import Example, Plan
from planner.domain.world import World
from planner.reader.events import Event, essential
from planner.reader.evidence import SURE, Evidence
from planner.reader.habits import Lesson
from planner.reader.parse import MAX_COUNT, SOME
from planner.reader.routines import FACT, Routine, Step

# A word that is unknown, or names another class, still counts for something: examples teach by elimination.
LEAST, MOST = -4.0, 6.0
ELSEWHERE = 3.0  # the cost of finding a verb's thing in a neighbouring step
REACH = 3


class Done(NamedTuple):
    """A step of the example's plan, or a fact of its goal."""

    skill: str
    args: tuple[str, ...]
    held: str | None


class Match(NamedTuple):
    score: float
    event: Event
    position: int
    bound: dict[str, str]  # the argument that each role stands for


def steps_of(example: Example, world: World) -> list[Done]:
    found, held = [Done(FACT + fact[0], fact[1:], None) for fact in example.goal], None
    for name, args in example.plan or ():
        effect = world.domain.actions[name].effect
        found.append(Done(name, args, held))
        held = args[0] if effect == "take" and args else None if effect else held
    return found


def matches(evidence: Evidence, steps: Sequence[Done], world: World) -> list[Match]:
    """The likeliest pairs first, so that the doubtful ones get what is left."""
    events = [e for e in essential(evidence.parse, evidence.events.events) if e.mood == "asked"]
    pairs = [
        m for event in events for i in range(len(steps)) if (m := _match(evidence, event, steps, i, world))
    ]
    found: list[Match] = []
    for match in sorted(pairs, key=lambda m: (-round(m.score), -m.position)):
        own = [m for m in found if m.event == match.event]
        theme = match.event.mention("theme")
        count = 1 if theme is None else evidence.parse.spans[theme].count or MAX_COUNT
        again = own and len(own) < count and steps[own[0].position].skill == steps[match.position].skill
        if all(m.position != match.position for m in found) and (
            not own or (again and match.score > own[0].score - 2)
        ):
            found.append(match)
    return sorted(found, key=lambda m: m.position)


def _match(
    evidence: Evidence, event: Event, steps: Sequence[Done], position: int, world: World
) -> Match | None:
    step, habits = steps[position], evidence.linked.habits
    skill, motion = habits.skills[step.skill], evidence.motion(event.verb)
    verb = evidence.senses[event.verb][step.skill, None]
    if motion != "other" and motion == habits.motions[step.skill]:
        verb = max(verb, SURE)
    if verb < 0 and (event.state or (skill.motion == "take" and steps[position + 1 :])):
        return None
    near = [
        s
        for s in steps[max(0, position - REACH) : position + 2]
        if s.held == step.held or set(s.args) & set(step.args)
    ]
    choices = []
    for role, mention in event.roles:
        # The theme is what is held, unless that is a tool; or else the first argument. A goal is never held.
        in_hand = role == ("tool" if skill.uses_tool else "theme")
        costs = {arg: ELSEWHERE for s in near for arg in (*s.args, *[s.held] * in_hand) if arg}
        costs |= {arg: 0.5 + 0.1 * i for i, arg in enumerate(step.args)}
        costs |= {step.held: 0.0} if step.held and in_hand and skill.held else {}
        own: list[tuple[float, str | None]] = [(LEAST - 1, None)]
        for arg, cost in costs.items():
            kind = world.kind(arg) or arg
            fit = evidence.fit(mention, kind)
            odds = evidence.mentions[mention].odds.get(kind, LEAST) - MOST * (fit.told and arg not in fit.ids)
            own.append((min(max(odds, LEAST), MOST) - cost, arg))
        choices.append(sorted(own, key=lambda choice: -choice[0])[:3])
    distinct = (
        c for c in product(*choices) if len({arg for _, arg in c if arg}) == sum(bool(arg) for _, arg in c)
    )
    best = max(distinct, key=lambda chosen: sum(score for score, _ in chosen), default=None)
    if best is None:
        return None
    score = min(max(verb, LEAST), MOST) + sum(score for score, _ in best)
    bound = {role: arg for (role, _), (_, arg) in zip(event.roles, best, strict=True) if arg}
    lone = len(steps) == 1 and len(evidence.events.events) == 1
    return Match(score, event, position, bound) if lone or score > LEAST - 1 + min(verb, 0) / 100 else None


def lessons(evidence: Evidence, example: Example, world: World) -> Iterator[Lesson]:
    steps, parse = steps_of(example, world), evidence.parse
    found = matches(evidence, steps, world)
    cores = [match.position for match in found]
    customs = _customs(example.plan, cores, world) if example.plan and not example.goal else set()
    for event in essential(parse, evidence.events.events):
        if event.mood != "asked":
            continue
        verb, motion = evidence.verb(event.verb), evidence.motion(event.verb)
        sort = "state" if event.state else "verb"
        if own := [match for match in found if match.event == event]:
            routine, classes, roles = _routine(evidence, own, cores, customs, steps, world)
            said = {roles.get(role, role): evidence.mentions[mention] for role, mention in event.roles}
            misnamed = tuple(
                r for r, m in said.items() if r in classes and m.fair and classes[r] not in m.fair
            )
            phrases = {role: (mention.text, mention.core) for role, mention in said.items()}
            theme = event.mention("theme")
            count = 1 if theme is None else parse.spans[theme].count or SOME
            valued = bool(parse.targets(event.verb, "value"))
            yield Lesson(
                verb,
                motion,
                sort,
                routine,
                classes,
                phrases,
                misnamed,
                count,
                len(own),
                valued,
                tuple(evidence.sources(event)),
            )
        elif found and not customs and event.state == (max(evidence.senses[event.verb].values()) > 0):
            yield Lesson(verb, motion, sort)


def _customs(plan: Plan, cores: Sequence[int], world: World) -> set[int]:
    """The steps that nothing asks for, and that the others do not need."""
    kept, incidental = list(range(len(plan))), world.incidental(plan)
    for i in reversed(range(len(plan))):
        if i not in cores and not world.flaw(tuple(plan[j] for j in kept if j != i)):
            kept.remove(i)
    return set(range(len(plan))) - set(kept) - incidental


def _routine(
    evidence: Evidence,
    own: Sequence[Match],
    cores: Sequence[int],
    customs: set[int],
    steps: Sequence[Done],
    world: World,
) -> tuple[Routine, dict[str, str], dict[str, str]]:
    """With the class in each slot, and the slot of each role. What several share comes once, first or last."""
    skills, match = evidence.linked.skills, own[0]
    core = steps[match.position]
    roles = {"tool": "goal"} if "goal" not in match.bound and match.bound.get("tool") in core.args else {}
    slots = {arg: roles.get(role, role) for role, arg in match.bound.items()}
    before, after = (_around(m.position, cores, steps)[side] for side, m in ((0, own[0]), (1, own[-1])))
    lacking = set(slots) - {core.held, *core.args}
    for i in reversed(before):  # a step that is needed anyway stays, if a thing of the verb is only there
        if shown := lacking & {steps[i].held, *steps[i].args}:
            customs, lacking = customs | {i}, lacking - shown
    takes = [
        i for i in before if skills[steps[i].skill].motion == "take" and steps[i].args[:1] == (core.held,)
    ]
    before = [i for i in before if i in customs]
    before = sorted({*before, *takes[-1:]}) if before else []

    for name, mention in evidence.sources(match.event).items():
        places = (arg for i in before for arg in steps[i].args if i in customs and arg not in slots)
        slots |= {arg: name for arg in places if world.kind(arg) in evidence.mentions[mention].fair}

    def abstract(done: Done) -> Step:
        skill = skills[done.skill]

        def slot(arg: str, settled: bool = False) -> str | None:
            if arg not in slots and not settled:
                spare = ["goal"] * (done is core and arg != done.held) + [
                    f"?{i}" for i in range(len(slots) + 1)
                ]
                slots[arg] = next(name for name in spare if name not in slots.values())
            return slots.get(arg)

        args = tuple(slot(arg, i in skill.settled) for i, arg in enumerate(done.args))
        matters = skill.needs_hand or (done is core and skill.held)
        return Step(
            done.skill,
            args,
            slot(done.held, skill.uses_tool or not skill.needs_hand) if done.held and matters else None,
        )

    first = abstract(core)
    routine = Routine(
        first,
        *(tuple(abstract(steps[i]) for i in part) for part in (before, [i for i in after if i in customs])),
    )
    used = {slot for step in routine.steps for slot in (step.held, *step.args)}
    return routine, {slot: world.kind(arg) or arg for arg, slot in slots.items() if slot in used}, roles


def _around(position: int, cores: Sequence[int], steps: Sequence[Done]) -> tuple[list[int], list[int]]:
    """The unasked steps that belong to a core. Those between two are the later one's, unless they finish the first."""

    def end(core: int) -> int:
        following = next((other for other in cores if other > core), None)
        last = core + 1
        while last < (following or len(steps)) and (following is None or _finishes(steps[last], steps[core])):
            last += 1
        return last

    previous = [core for core in cores if core < position]
    return list(range(end(previous[-1]) if previous else 0, position)), list(
        range(position + 1, end(position))
    )


def _finishes(step: Done, core: Done) -> bool:
    return set(step.args) <= set(core.args) and step.args[:1] != (core.held,)
