"""Which steps go together, anywhere and in one known room: the ranker's sparse features."""

import zlib
from itertools import combinations_with_replacement

from planner.domain.types import Plan
from planner.domain.world import World
from planner.episode.state import PRESENT, State
from ranker.evidence import by_class

SLOTS = 1 << 20  # features are hashed into this many weights


def room_of(state: State) -> str:
    """A whole room is known by its classes. A partial view, or a room that has changed, is no known room."""
    return " ".join(sorted(n for n, belief in state.objects.items() if belief >= PRESENT)) * state.complete


def habits(world: World, plan: Plan, room: str) -> list[int]:
    """A slot for each of the plan's parts and pairs of parts, and another for each in this room.

    A room's own slots soak up its peculiarities, which the shared ones would carry into other rooms.
    """
    means = world.incidental(plan)
    parts = {  # stored weights are found by the hashes of these very strings
        f"{step.action} {' '.join(step.args) or None} {i in means} {i == len(plan) - 1}"
        for i, step in enumerate(by_class(world, plan))
    }
    parts.add(",".join(step.action for step in plan))
    pairs = [f"{a}|{b}".encode() for a, b in combinations_with_replacement(sorted(parts), 2)]
    scopes = (0, zlib.crc32(room.encode())) if room else (0,)
    # A checksum is linear, so it is scrambled, or two pairs that collide would do so in every room.
    return [(zlib.crc32(pair, scope) * 2654435761 >> 12) % SLOTS for scope in scopes for pair in pairs]
