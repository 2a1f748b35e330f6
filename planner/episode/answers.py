"""Applies the answers to earlier questions, which arrive as the steps in `prefer`."""

from collections.abc import Sequence
from dataclasses import replace

from planner.domain.types import Subgoal
from planner.domain.world import World
from planner.episode.roles import named, refs
from planner.episode.state import Episode
from planner.episode.task import about
from planner.reading import Reading, Ref


def answered(readings: Sequence[Reading], episode: Episode) -> tuple[Reading, ...]:
    """The readings that agree with every answer. Each step settles one reference, or one word used twice."""
    settled: set[int] = set()
    for step in episode.prefer:
        if found := _question(readings, step, settled, episode.world):
            ref, name = found
            same = (r.key for r in refs(readings[0].asks) if r.quote == ref.quote and r.quote and not r.ids)
            for key in {ref.key, *same} - settled:
                agreed = (_settled(reading, key, name, episode.world) for reading in readings)
                readings = tuple(filter(None, agreed)) or readings
                settled.add(key)
    return tuple(readings)


def rivals(readings: Sequence[Reading], episode: Episode) -> frozenset[Subgoal]:
    """The steps that the answers were chosen over."""
    world, found = episode.world, set()
    for step in episode.prefer:
        if question := _question(readings, step, set(), world):
            ref, name = question
            others = {n for r in readings for o in refs(r.asks) if o.key == ref.key for n in named(world, o)}
            needed = {n for o in refs(readings[0].asks) if o.key != ref.key for n in named(world, o)}
            for other in others - needed:
                found.add(Subgoal(step.action, tuple(other if arg == name else arg for arg in step.args)))
    return frozenset(found.difference(episode.prefer))


def _question(
    readings: Sequence[Reading], step: Subgoal, settled: set[int], world: World
) -> tuple[Ref, str] | None:
    """The open reference that `step` speaks of, in the order in which questions are asked; and its choice."""
    doubted = {doubt.key for doubt in readings[0].doubts}
    meanings: dict[int, list[Ref]] = {}
    for position, reading in enumerate(readings):
        for ref in refs(reading.asks):
            if (
                ref.key not in settled
                and ref.pick != "all"
                and (reading.fair or not position or ref.key in doubted)
            ):
                meanings.setdefault(ref.key, []).append(ref)
    for key in sorted(meanings, key=lambda key: (key not in doubted, meanings[key][0].pick != "the")):
        names = {name: ref for ref in reversed(meanings[key]) for name in named(world, ref)}
        if key in doubted or len(names) > 1:
            for arg in step.args:
                if chosen := names.get(arg) or next((r for r in meanings[key] if r.kind == arg), None):
                    return chosen, arg
    return None


def _settled(reading: Reading, key: int, name: str, world: World) -> Reading | None:
    ref = next((ref for ref in refs(reading.asks) if ref.key == key), None)
    if ref is None or (name != ref.kind and name not in named(world, ref)):
        return None
    chosen = replace(ref, ids=(name,), pick="the") if name in world.things else ref
    return replace(
        reading,
        asks=tuple(about(ask, chosen, key) for ask in reading.asks),
        doubts=tuple(doubt for doubt in reading.doubts if doubt.key != key),
    )
