"""The choices that one hand leaves open: which tool to fetch, and where to put something down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from planner.domain.schema import Action
from planner.episode.habits import Habits, Kind
from planner.episode.lazy import lazy
from planner.episode.mechanics import mechanics
from planner.episode.past import Past
from planner.episode.progress import Grip, Progress
from planner.episode.roles import named
from planner.episode.state import PRESENT, Episode
from planner.episode.task import Task
from planner.episode.tracker import Tracker
from planner.reading import Reading

RESERVED = "reserved"  # a group for places, such as a bin, where nothing is left unless it is asked for
SEEN = 1.5  # log-odds for what is in sight, against what the examples usually use
UNUSUAL = -3.0  # log-odds for a place where no example leaves a tool, or for a stray thing's second best
LAST_RESORT = -100.0  # such a choice is made only if no other can be, and is never offered beside one

PLAIN, DESTINATION, CARRIER, STATION = range(4)  # places to put a stray thing, best first


class Choice(NamedTuple):
    action: str
    name: str | None  # its first argument
    odds: float = 0.0  # log-odds against the usual choice


class Hand:
    """Of one request. `readings` are those that might be acted on."""

    def __init__(self, episode: Episode, past: Past, habits: Habits, readings: Sequence[Reading]) -> None:
        self._episode, self._world, self._habits = episode, episode.world, habits
        self._past, self._mechanics = past, mechanics(episode.world.domain)
        self._asks = [ask for reading in readings for ask in reading.asks]
        self._preferred = {(step.action, step.args[0]) for step in episode.prefer if step.args}
        self._parking: dict[tuple[Kind, Kind], list[Choice]] = {}

    def tools(self, action: Action, wanted: Iterable[str]) -> list[Choice]:
        """A tool that the task has a further use for, `wanted`, comes first."""
        counts = {kind: self._habits.tools[action.name, kind] + 1 for kind in sorted(action.tools)}
        most, favoured = max(counts.values()), {*wanted, *(name for _, name in self._preferred)}
        return self._ordered(
            Choice(action.name, name, math.log(count / most) + (0.0 if name in favoured else LAST_RESORT))
            for kind, count in counts.items()
            for name in self._world.instances(kind)
        )

    def places(self, tracker: Tracker, at: Progress) -> list[Choice]:
        """Where what is held may be put down, best first."""
        choices = self._for_a_tool(*_ahead(tracker.task, at)) if self._served(at) else self.spare
        barred = {at.held, *(self.destinations if self._mistakable(tracker, at) else ())} - {None}
        return [choice for choice in choices if choice.name not in barred]

    def _served(self, at: Progress) -> bool:
        """Whether what is held has been used as a tool since it was taken."""
        for step in reversed(at.steps if self._world.kind(at.held or "") in self._mechanics.tools else ()):
            action = self._world.domain.actions[step.action]
            if action.effect or action.tools:
                return not action.effect and at.in_hand is None and at.grip is not Grip.SWAPPED
        return False

    def _mistakable(self, tracker: Tracker, at: Progress) -> bool:
        """Whether a later request, which sees only the steps, would take this thing for the task's own."""
        if at.grip is Grip.TAKEN:
            return False
        if not self._past.handled:
            return tracker.one_move and self._has_plain_place
        believed, task = self._past.hands[-1], tracker.task
        moved = (want.held for want in task.wants if want.effect == "release" and want.held is not None)
        return any(believed in task.roles[key].fits for key in moved)

    def _for_a_tool(self, following: Kind, last: Kind) -> list[Choice]:
        """Where the examples leave one, and then wherever a stray thing may go."""
        if (following, last) not in self._parking:
            chances = self._habits.parking(following, last)
            most = max(chances.values(), default=1.0)
            usual = self._ordered(
                Choice(
                    action, name, math.log(chance / most) - LAST_RESORT * ((action, name) in self._preferred)
                )
                for (action, kind), chance in chances.items()
                for name in (self._world.instances(kind) if kind else [None])
                if not (name and self._episode.absent(name))
            )
            taken, least = {c[:2] for c in usual}, min((c.odds + UNUSUAL for c in usual), default=0.0)
            rest = [c._replace(odds=c.odds + least) for c in self.spare if c[:2] not in taken]
            self._parking[following, last] = usual + rest
        return self._parking[following, last]

    @lazy
    def spare(self) -> list[Choice]:
        """For a thing that is in the way."""
        return [
            Choice(choice.action, choice.name, (UNUSUAL if i else 0.0) + LAST_RESORT * rank)
            for i, (rank, choice) in enumerate(self._places)
        ]

    def would_have_gone_elsewhere(self, task: Task) -> bool:
        """Whether a stray thing, in hand at the start, would never have been left where this task's goes."""
        keys = task.wants[0].keys
        place = task.roles[keys[0]] if keys and keys[0] is not None else None
        return place is not None and self.destinations.issuperset(place.candidates) and self._has_plain_place

    @lazy
    def _has_plain_place(self) -> bool:
        plain = (choice for rank, choice in self._places if rank == PLAIN)
        failed = {(step.action, *step.args[:1]) for step, _ in self._episode.failed}
        return any(tuple(filter(None, choice[:2])) not in failed for choice in plain)

    @lazy
    def destinations(self) -> frozenset[str]:
        """Where any likely reading leaves something."""
        releasing = {action.name: action for action in self._mechanics.releasers if action.params}
        found: set[str] = set()
        for ask in self._asks:
            if not ask.fact and (action := releasing.get(ask.name)):
                place = ask.args[0] if ask.args else None
                found.update(named(self._world, place) if place else self._world.fillers(action.params[0]))
        return frozenset(found)

    @lazy
    def _places(self) -> list[tuple[int, Choice]]:
        world, episode, mechanics = self._world, self._episode, self._mechanics
        visited = {ref.kind for ask in self._asks for ref in ask.args if ref}
        parked = self._habits.parking(("", ""), ("", ""))
        found = []
        for action in mechanics.putting:
            if not action.params or action in mechanics.means:  # its conditions pick the arguments
                found.append(((PLAIN, False, False, 0.0, 0), Choice(action.name, None)))
                continue
            for kind in action.params[0].classes:
                guarded = kind in mechanics.stations or (
                    bool(action.requires) and len(mechanics.releasers) > 1
                )
                if RESERVED in world.domain.objects[kind].groups or (guarded and kind not in visited):
                    continue
                usual = (-parked.get((action.name, kind), 0.0), -self._habits.uses[action.name, kind])
                for name in world.instances(kind):
                    if not episode.absent(name):
                        rank = DESTINATION if name in self.destinations else PLAIN
                        rank = STATION if guarded else CARRIER if kind in world.domain.portable else rank
                        unseen, other = (
                            episode.belief(name) < PRESENT,
                            (action.name, name) not in self._preferred,
                        )
                        found.append(((rank, other, unseen, *usual), Choice(action.name, name)))
        return [(key[0], choice) for key, choice in sorted(found, key=lambda item: item[0])]

    def _ordered(self, choices: Iterable[Choice]) -> list[Choice]:
        return sorted(
            choices, key=lambda choice: -choice.odds - SEEN * self._episode.belief(choice.name or "")
        )


def _ahead(task: Task, at: Progress) -> tuple[Kind, Kind]:
    """The next and the last thing that is asked."""
    kinds = []
    for want in (task.wants[i] for i in at.open if task.wants[i].effect != "take"):
        key = want.keys[0] if want.keys else None
        kinds.append((want.name, "" if key is None else task.roles[key].ref.kind or ""))
    return (kinds[0], kinds[-1]) if kinds else (("", ""), ("", ""))
