"""The ways to read one event: a routine, a class for each of its slots, and what stays in doubt."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from planner.reader.events import Event
from planner.reader.evidence import NEVER, SURE, Evidence, Linked
from planner.reader.routines import SOURCES, Routine, plain_routines, slot_types

WIDTH = 16  # options kept for an event
CLASSES = 8  # tried in a slot
MARGIN = 9.0  # routines whose bound is this far below the best one's are not filled
SKILLS, ROUTINES = 5, 6  # tried for a verb, beside those of its motion; and learned ones tried for a skill
UNBOUND, DISORDER = -7.0, -3.0
PRIOR = 0.8  # the weight of what examples usually do, against what the words say


class Trouble(NamedTuple):
    what: str  # "verb", "thing", "unfit" (a known thing in a part that it cannot have) or "unsaid"
    span: int
    slot: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    score: float
    routine: Routine
    classes: Mapping[str, str]  # by slot
    mentions: Mapping[str, int]  # for the slots that are said
    troubles: tuple[Trouble, ...]
    fair: bool
    known: float  # the chance that its verb and things mean anything in this domain


class Way(NamedTuple):
    routine: Routine
    types: dict[str, frozenset[str]]
    slots: dict[str, str]  # of the roles that have one
    disorder: int


class Options:
    def __init__(self, linked: Linked) -> None:
        self._habits, self._skills, self._domain = linked.habits, linked.skills, linked.domain
        self._ways = lru_cache(4096)(lambda skill, roles: list(self._all_ways(skill, roles)))

    def of(self, evidence: Evidence, event: Event) -> list[Option]:
        """Best first. Empty only if the domain has no class for any skill."""
        said, verbs, sources = dict(event.roles), self._verbs(evidence, event), evidence.sources(event)
        best_of = lru_cache(None)(lambda m, types: max(map(evidence.mentions[m].odds.__getitem__, types)))
        bounds = []
        for skill, verb in verbs.items():
            for way in self._ways(skill, tuple(said)):
                places = [slot for slot in way.types if slot in SOURCES.values()]
                if any(
                    s not in sources or evidence.mentions[sources[s]].fair.isdisjoint(way.types[s])
                    for s in places
                ):
                    continue
                bound = verb + DISORDER * way.disorder + self._habits.routine_prior(way.routine, (), None) / 2
                bounds.append(
                    (bound + sum(best_of(said[r], way.types[s]) for r, s in way.slots.items()), verb, way)
                )
        least = (
            max((bound + UNBOUND * (len(said) - len(way.slots)) for bound, _, way in bounds), default=0)
            - MARGIN
        )
        whole = max((b for b, _, way in bounds if len(way.slots) == len(said)), default=-math.inf)
        found: list[Option] = []
        for bound, verb, way in bounds:
            # A skill's own wording may cover a thing, but that is looked into only where it could matter.
            if bound >= least and (len(way.slots) == len(said) or bound + 2 * SURE > whole):
                found += self._filled(evidence, event, way, verb)
        return heapq.nlargest(WIDTH, found, key=lambda option: option.score)

    def _verbs(self, evidence: Evidence, event: Event) -> dict[str, float]:
        """The skills worth trying, with the verb's odds. A place verb that has its goal fits any placing."""
        senses, motion = evidence.senses[event.verb], evidence.motion(event.verb)
        found = {name: senses[name, None] for name in self._skills}
        kept = set(heapq.nlargest(SKILLS, found, key=found.__getitem__))
        for name in found:
            if motion != "other" and self._habits.motions[name] == motion:
                kept.add(name)
                if motion != "place" or event.mention("goal") is not None:
                    found[name] = max(found[name], SURE) + math.log1p(math.exp(-abs(found[name] - SURE)))
        if max(found.values()) < 0:
            kept |= {
                name
                for name, own in self._habits.routines.items()
                if any(map(self._habits.often_unsaid, own))
            }
        return {name: odds for name, odds in found.items() if name in kept}

    def _all_ways(self, skill: str, roles: tuple[str, ...]) -> Iterator[Way]:
        learned = [
            routine for routine, _ in self._habits.routines.get(skill, Counter()).most_common(ROUTINES)
        ]
        taught = False
        for routine in learned:
            types = slot_types(routine, self._skills)
            slots = {role: role for role in roles if role in types}
            if "tool" in roles and "tool" not in types and "goal" in types and "goal" not in roles:
                slots["tool"] = "goal"
            taught |= len(slots) == len(roles) > 1
            if all(types.values()):
                yield Way(routine, types, slots, 0)
        for routine, disorder, given in plain_routines(self._skills[skill], roles):
            types = slot_types(routine, self._skills)
            if (
                all(types.values())
                and not (routine in learned and set(given) == set(roles) & set(types))
                and not (taught and disorder)
            ):
                yield Way(routine, types, {role: role for role in given}, disorder)

    def _filled(self, evidence: Evidence, event: Event, way: Way, verb: float) -> Iterator[Option]:
        habits, skill, sources = self._habits, way.routine.core.skill, evidence.sources(event)
        mentions = {way.slots[role]: mention for role, mention in event.roles if role in way.slots}
        score, troubles, odds = DISORDER * way.disorder, [], []
        for role, mention in event.roles:
            own = evidence.mentions[mention]
            if role in way.slots:
                types = way.types[way.slots[role]]
                odds.append(max(map(own.odds.__getitem__, types)))
                fits = not own.fair.isdisjoint(types)
            else:
                odds.append(evidence.within(mention, skill))
                score += max(odds[-1], UNBOUND) if (fits := odds[-1] > 0) else UNBOUND
            if not fits:
                troubles.append(Trouble("unfit" if own.fair else "thing", mention, way.slots.get(role)))
        partial: list[tuple[float, dict[str, str], bool]] = [(score, {}, True)]
        for slot, types in way.types.items():
            if slot in sources:
                own, mentions[slot] = evidence.mentions[sources[slot]], sources[slot]
                top = max(map(own.odds.__getitem__, types))
                scores: Mapping[str, float]
                scores, fair = {kind: own.odds[kind] - top for kind in types}, own.fair
            elif slot in mentions:
                own = evidence.mentions[mentions[slot]]
                scores, fair = own.odds, own.fair
            else:
                scores, fair, implied = self._unsaid(evidence, event, way, slot)
                if slot == "goal" and (
                    habits.often_unsaid(way.routine)
                    or habits.motions[skill] == evidence.motion(event.verb) == "place"
                ):
                    verb = max(verb, min(implied, SURE))
                if not fair:
                    troubles.append(Trouble("unsaid", event.verb, slot))
            tried = heapq.nlargest(
                CLASSES if slot in mentions else 4 * CLASSES, sorted(types), key=scores.__getitem__
            )
            grown = []
            for total, classes, allowed in partial:
                prior = habits.class_prior(skill, slot, classes.get("theme"), types)
                weight = PRIOR if slot in mentions else 1.0
                grown += [
                    (
                        total + scores[c] + weight * prior[c],
                        classes | {slot: c},
                        allowed and (c in fair or not fair & types),
                    )
                    for c in tried
                ]
            partial = heapq.nlargest(WIDTH, grown, key=lambda item: item[0])
        if verb < 0:
            troubles.insert(0, Trouble("verb", event.verb))
        known = math.prod(1 / (1 + math.exp(-max(x, NEVER))) for x in (verb, *odds))
        for total, classes, allowed in partial:
            total += verb + habits.routine_prior(way.routine, tuple(sources), classes.get("goal"))
            yield Option(total, way.routine, classes, mentions, tuple(troubles), allowed, known)

    def _unsaid(
        self, evidence: Evidence, event: Event, way: Way, slot: str
    ) -> tuple[dict[str, float], frozenset[str], float]:
        """Scores that sum to at most one, the classes that may be assumed, and how far the verb implies one."""
        types, core = way.types[slot], way.routine.core
        even = dict.fromkeys(types, -math.log(len(types)))
        implied = {c: evidence.implied(event.verb, core.skill, c) for c in types} if slot == "goal" else {}
        top = max(implied.values(), default=NEVER)
        if len({self._domain.kin(c) for c in types}) == 1:
            return even, types, top
        if top > 0:
            return (
                {c: odds - top for c, odds in implied.items()},
                frozenset(c for c in types if implied[c] > 0),
                top,
            )
        # A custom may go by habit. What the verb itself acts on has to be said, unless it is always the same.
        usual = self._habits.custom(core.skill, slot)
        if slot.startswith("?") and usual and (slot not in (core.held, *core.args) or len(usual) == 1):
            return even, types if len(usual) > 1 else frozenset(map(str, usual)), top
        return {c: odds - SURE for c, odds in even.items()}, frozenset(), top
