"""What the agent in a symbolic room has seen so far. It depends on positions and never on the goal."""

from __future__ import annotations

import math
import random
from typing import Collection

from subgoal_agent.envs.household import PICKUPABLE, RECEPTACLES, Thing, distance
from subgoal_agent.episodes import Point

_RANGE = 1.5  # metres at which a small object is noticed: AI2-THOR's visibility distance
_FURNITURE_RANGE = 2.5
_STRIDE = 1.0  # metres between looks on the way somewhere
_MOST_LOOKS = 20  # on one walk, however far apart an episode file puts things
_SEARCH_STOPS = 2
_GHOSTS = sorted(PICKUPABLE | RECEPTACLES)


class Sight:
    """With `noise`, a look misses each class with that chance, and as often reports one at random."""

    def __init__(self, things: Collection[Thing], start: Point, noise: float, seed: str) -> None:
        self.here = start
        self.beliefs: dict[str, float] = {}
        self._noise, self._random = noise, random.Random(seed)
        self._visited = [start]
        # A turn on the spot shows the nearer half of the classes, in a bathroom as in a hall.
        nearest_first = list(dict.fromkeys(t.kind for t in sorted(things, key=self._remoteness)))
        self._notice(nearest_first[: math.ceil(len(nearest_first) / 2)])

    def walk(self, goal: Point, things: Collection[Thing]) -> None:
        (x, z), looks = self.here, min(_MOST_LOOKS, 1 + int(distance(self.here, goal) / _STRIDE))
        for look in range(1, looks + 1):
            self.here = x + (goal[0] - x) * look / looks, z + (goal[1] - z) * look / looks
            self._visited.append(self.here)
            self._notice({thing.kind for thing in things if self._remoteness(thing) <= 1})

    def search(self, things: Collection[Thing]) -> None:
        """Look for something that is not there: visit the least explored corners, then give up."""
        for _ in range(_SEARCH_STOPS if things else 0):
            places = (thing.place for thing in things)
            self.walk(max(places, key=lambda p: min(distance(p, v) for v in self._visited)), things)

    def touch(self, kind: str) -> None:
        self.beliefs[kind] = 1.0

    def _remoteness(self, thing: Thing) -> float:
        return distance(self.here, thing.place) / (_RANGE if thing.kind in PICKUPABLE else _FURNITURE_RANGE)

    def _notice(self, kinds: Collection[str]) -> None:
        for kind in sorted(kinds):
            if self._random.random() >= self._noise:
                self._believe(kind, 1 - self._noise * self._random.random())
        if self._random.random() < self._noise:
            self._believe(self._random.choice(_GHOSTS), self._random.uniform(0.1, 0.7))

    def _believe(self, kind: str, belief: float) -> None:
        self.beliefs[kind] = max(self.beliefs.get(kind, 0.0), round(belief, 2))
