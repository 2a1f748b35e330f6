"""What a pool's lessons add up to: the routines of each skill, the usual classes, and the words that are used."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from planner.reader.encoder import Floats
from planner.reader.parse import Motion
from planner.reader.routines import Routine, Skill

T = TypeVar("T", bound=Hashable)
Sense = tuple[str, str | None]  # a skill, and the class that its verb implies
IGNORED: Sense = ("", None)  # verbs for which the examples do nothing

# Pseudo-counts: how many examples it takes to outweigh what is believed without them.
PLAIN_ROUTINE, SAME_TYPE, SAME_THEME, SAME_PHRASE = 0.4, 1.0, 8.0, 3.0
USUAL_NAME = 0.04  # a class that gets this share of a phrase's uses is a fair reading of it
STRAY = 0.2
COMMON = 0.8
TRUST = {False: 1.0, True: 0.4}  # in counts, by whether the network was trained on them
MANY = 300  # lessons
MAX_USED = 12  # phrases kept as keys, for each class and sense


@dataclass(frozen=True, slots=True)
class Lesson:
    """One event of one example, and what its plan did about it."""

    verb: str
    motion: Motion
    sort: Literal["verb", "state"]
    routine: Routine | None = None  # None: nothing
    classes: dict[str, str] = field(default_factory=dict)  # by slot
    phrases: dict[str, tuple[str, str]] = field(default_factory=dict)  # by role: with and without traits
    misnamed: tuple[str, ...] = ()  # the roles whose words clearly name another class
    count: int = 1  # that the words give for the theme
    times: int = 1  # that the plan does it
    valued: bool = False  # an amount or a setting was said, and the plan has no place for it
    sources: tuple[str, ...] = ()  # that were said


class Habits:
    def __init__(
        self,
        skills: Mapping[str, Skill],
        motions: Mapping[str, Motion],
        lessons: Sequence[Lesson] = (),
        vectors: Mapping[str, Floats] | None = None,
        trained: bool = False,
    ) -> None:
        """`motions` are those of the skills' own wordings. `vectors` are the network's, for the lessons' verbs.

        A network that was `trained` on such examples knows their frequencies, which must not count twice.
        """
        self._trust = TRUST[trained]
        self.skills, self.vectors = skills, vectors or {}
        self._common: Floats | None = None
        self.many = len(lessons) > MANY
        self._counts: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        self._priors: dict[Hashable, dict[str, float]] = {}
        self._routine_priors: dict[Hashable, float] = {}
        self.routines: dict[str, Counter[Routine]] = defaultdict(Counter)
        self._types: dict[str, frozenset[Hashable]] = defaultdict(frozenset)
        for skill in skills.values():
            for position, classes in enumerate(skill.params):
                for kind in classes:
                    self._types[kind] |= {(skill.name, position)}
        verbs: dict[str, Counter[Sense]] = defaultdict(Counter)
        names: dict[str, Counter[str]] = defaultdict(Counter)
        absorbed: dict[str, Counter[str]] = defaultdict(Counter)
        for lesson in lessons:
            if lesson.sort == "state":
                self._counts["state"][bool(lesson.routine)] += 1
            if lesson.routine is None:
                verbs[lesson.verb][IGNORED] += lesson.sort == "verb"
                continue
            self._count(lesson, lesson.routine)
            name = lesson.routine.core.skill
            verbs[lesson.verb][name, None] += 1
            for role, (_, core) in lesson.phrases.items():
                if role not in lesson.classes:
                    absorbed[core][name] += 1
                elif role not in lesson.misnamed:
                    names[core][lesson.classes[role]] += 1
        for lesson in lessons:  # where verbs usually imply their goal, one that had it said implies it too
            if lesson.routine and "goal" in lesson.classes:
                implies = lesson.motion == "other" and self.often_unsaid(lesson.routine)
                if implies or "goal" not in lesson.phrases:
                    verbs[lesson.verb][lesson.routine.core.skill, lesson.classes["goal"]] += 1
        self.verbs = _usual(verbs, lambda uses: sum(n for (_, kind), n in uses.items() if kind is None))
        self.names = _usual(names, Counter.total)
        self.absorbed = _usual(
            {text: uses for text, uses in absorbed.items() if text not in names}, Counter.total
        )
        self.motions: dict[str, Motion] = {
            name: skill.motion or self._commonest(("motion", name), motions.get(name, "other"))
            for name, skill in skills.items()
        }

    def _count(self, lesson: Lesson, routine: Routine) -> None:
        skill, classes, counts = routine.core.skill, lesson.classes, self._counts
        self.routines[skill][routine] += 1
        counts["routine", skill, lesson.sources][routine] += 1
        counts["routine", skill, lesson.sources, self._types[classes.get("goal", "")]][routine] += 1
        counts["motion", skill][lesson.motion] += 1
        counts["unsaid", routine]["goal" not in lesson.phrases] += 1
        counts["valued", skill][lesson.valued] += 1
        for slot, kind in classes.items():
            counts["class", skill, slot, None][kind] += 1
            counts["classes"][kind] += slot in lesson.phrases
            if slot != "theme" and "theme" in classes:
                counts["class", skill, slot, classes["theme"]][kind] += 1
            for phrase in set(lesson.phrases.get(slot, ())):
                counts["phrase", phrase][kind] += 1
        if lesson.count == 0 and "theme" in classes:
            counts["plural", classes["theme"]][lesson.times] += 1
            counts["plural"][lesson.times] += 1
        elif lesson.count > 1:
            counts["once", skill][lesson.times == 1] += 1

    def routine_prior(self, routine: Routine, sources: tuple[str, ...], goal: str | None) -> float:
        """Unnormalised, so that a skill that examples often use also wins a tie. What is done depends on the
        places that are said, and on the type of the goal: a cupboard is closed again, and a table is not."""
        key = (routine, sources, self._types[goal or ""])
        if key not in self._routine_priors:
            skill = routine.core.skill
            uses = self.routines.get(skill, Counter())
            share = float(not routine.before and not routine.after)
            levels = (self._seen(("routine", skill, sources)), self._seen(("routine", skill, *key[1:])))
            for seen, weight in zip((uses, *levels), (PLAIN_ROUTINE, SAME_TYPE, SAME_TYPE), strict=True):
                # What one example does against several others is more likely a misreading than a custom.
                count = (
                    STRAY
                    if seen[routine] == 1 and routine.steps[1:] and max(seen.values()) > 2
                    else seen[routine]
                )
                share = (count + weight * share) / (seen.total() + weight)
            self._routine_priors[key] = math.log(share) + 0.25 * math.log1p(uses.total())
        return self._routine_priors[key]

    def class_prior(
        self, skill: str, slot: str, theme: str | None, classes: frozenset[str]
    ) -> dict[str, float]:
        """Log-odds of each of `classes` against an even choice."""
        key = (skill, slot, theme, classes)
        if key not in self._priors:
            overall = self._seen(("class", skill, slot, None))
            own = self._seen(("class", skill, slot, theme)) if theme else Counter()
            total, own_total = sum(overall[c] + 1 for c in classes), sum(own[c] for c in classes)
            self._priors[key] = {
                c: self._trust
                * math.log(
                    len(classes) * (own[c] + SAME_THEME * (overall[c] + 1) / total) / (own_total + SAME_THEME)
                )
                for c in classes
            }
        return self._priors[key]

    def custom(self, skill: str, slot: str) -> Counter[Hashable]:
        """The classes that examples put in a slot that nobody says."""
        return self._seen(("class", skill, slot, None))

    def as_named(
        self, odds: Floats, text: str, core: str, columns: Mapping[str, int]
    ) -> tuple[Floats, NDArray[np.bool_]]:
        """`odds` in the light of what this very phrase meant in examples, and the classes that it can mean."""
        fair, top = odds > 0, float(odds.max(initial=0))
        for phrase in dict.fromkeys((core, text)):
            if uses := self._seen(("phrase", phrase)):
                counts = np.zeros_like(odds)
                counts[[columns[str(kind)] for kind in uses]] = list(uses.values())
                shares = np.exp(odds - odds.max())
                mixed = np.log(counts + SAME_PHRASE * shares / shares.sum() + 1e-12)
                # How common each class is comes in with the prior, and is taken out here.
                mixed -= uses.total() / (uses.total() + SAME_PHRASE) * self._commonness(tuple(columns))
                mixed = self._trust * mixed + (1 - self._trust) * odds
                odds = mixed - mixed.max() + max(top, math.log1p(uses.total()) + 1)
                fair |= (counts >= USUAL_NAME * uses.total()) & ((counts > 1) | (odds == odds.max()))
        return odds, fair

    def _commonness(self, classes: tuple[str, ...]) -> Floats:
        if self._common is None:
            self._common = COMMON * np.log1p(
                np.array([self._seen("classes")[c] for c in classes], np.float32)
            )
        return self._common

    @property
    def states_ask(self) -> bool:
        """Whether "a clean towel" asks for washing one. That is a habit of some people, and not of English."""
        return self._commonest("state", False)

    def plural(self, kind: str) -> int | None:
        return self._commonest(("plural", kind), None) or self._commonest("plural", None)

    def once(self, skill: str) -> bool:
        """Whether one step serves several: one cut makes two slices."""
        return self._commonest(("once", skill), False)

    def takes_values(self, skill: str) -> bool:
        return bool(self._seen(("valued", skill))[True])

    def often_unsaid(self, routine: Routine) -> bool:
        uses = self._seen(("unsaid", routine))
        return 3 * uses[True] >= uses.total() > 0

    def _seen(self, key: Hashable) -> Counter[Hashable]:
        return self._counts.get(key) or Counter()

    def _commonest(self, key: Hashable, default: T) -> T:
        return next(iter(self._seen(key).most_common(1)), (default,))[0]  # type: ignore[return-value]


def _usual(uses: Mapping[str, Counter[T]], total: Callable[[Counter[T]], int]) -> dict[T, list[str]]:
    """For each meaning, the commonest of the phrases that mostly have it."""
    found: dict[T, list[str]] = defaultdict(list)
    for text, own in sorted(uses.items(), key=lambda item: -total(item[1])):
        for meaning, count in own.items():
            if count and 3 * count > total(own) and len(found[meaning]) < MAX_USED:
                found[meaning].append(text)
    return dict(found)
