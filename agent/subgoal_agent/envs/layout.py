"""Where everything stands in a symbolic room."""

from __future__ import annotations

import random

from subgoal_agent.envs.household import Thing
from subgoal_agent.episodes import Episode, Point

_BESIDE = {"Sink": "SinkBasin", "Faucet": "SinkBasin", "Bathtub": "BathtubBasin", "StoveKnob": "StoveBurner"}
_ROOM_SIDE = 5.0  # metres, for a room that comes without any positions


def furnish(episode: Episode) -> tuple[list[Thing], Point]:
    """The room's instances, and where the agent starts.

    ALFRED gives no position for lamps, windows and the like. Those are drawn from the floor plan's
    name and the class alone, so that what the agent sees can say nothing about the goal.
    """
    known = {**episode.fixtures, **episode.items}
    furniture = sorted(place for places in episode.fixtures.values() for place in places)

    def place_of(kind: str, index: int) -> Point:
        if index < len(known.get(kind, ())):
            return known[kind][index]
        if kind in _BESIDE:
            return place_of(_BESIDE[kind], index)
        draw = random.Random(f"{episode.floor_plan}/{kind}/{index}")
        if not furniture:
            return draw.uniform(0, _ROOM_SIDE), draw.uniform(0, _ROOM_SIDE)
        x, z = draw.choice(furniture)
        return x + draw.uniform(-0.5, 0.5), z + draw.uniform(-0.5, 0.5)

    things = [
        Thing(f"{kind}|{index + 1}", kind, place_of(kind, index))
        for kind, count in sorted(episode.room.items())
        if count
        for index in range(max(count, len(known.get(kind, ()))))  # `room` counts a fixture class once
    ]
    return things, episode.start[:2] if episode.start else place_of("the agent", 0)
