"""ALFRED's goal conditions, shared by every environment."""

from __future__ import annotations

from typing import Sequence

from subgoal_agent.envs.base import Verdict
from subgoal_agent.envs.household import PICKUPABLE, RECEPTACLES, Thing
from subgoal_agent.episodes import Episode

_TREATMENTS = {
    "pick_heat_then_place_in_recep": ("Heat", "hot"),
    "pick_cool_then_place_in_recep": ("Cool", "cold"),
    "pick_clean_then_place_in_recep": ("Clean", "clean"),
}


def judge(episode: Episode, things: Sequence[Thing]) -> Verdict:
    conditions = _conditions(episode, things)
    unmet = tuple(text for text, holds in conditions.items() if not holds)
    return Verdict(met=len(conditions) - len(unmet), total=len(conditions), unmet=unmet)


def _conditions(episode: Episode, things: Sequence[Thing]) -> dict[str, bool]:
    goal, task = episode.goal, episode.task_type
    name = goal.object_target + ("Sliced" if goal.object_sliced else "")
    parent, carrier = goal.parent_target, goal.mrecep_target
    targets = _named(name, PICKUPABLE, things)
    parents = {thing.id for thing in _named(parent, RECEPTACLES, things)}
    placed = [thing for thing in targets if thing.inside & parents]

    conditions = {f"{name} exists": bool(targets)} if goal.object_sliced else {}
    if task == "look_at_obj_in_light":
        lamp = goal.toggle_target
        conditions[f"{name} in hand"] = any(thing.held for thing in targets)
        conditions[f"{lamp} on and in view"] = any(thing.lit and lamp in thing.id for thing in things)
    elif task == "pick_and_place_with_movable_recep":
        carriers = _named(carrier, PICKUPABLE, things)
        filled = [c for c in carriers if any(c.id in thing.inside for thing in targets)]
        conditions[f"{name} in {carrier}"] = bool(filled)
        conditions[f"{carrier} in {parent}"] = any(c.inside & parents for c in carriers)
        conditions[f"{carrier} with {name} in {parent}"] = any(c.inside & parents for c in filled)
    else:
        conditions[f"{name} in {parent}"] = bool(placed)
    if task == "pick_two_obj_and_place":
        if goal.object_sliced:
            conditions[f"second {name} exists"] = len(targets) > 1
        together = any(sum(p in thing.inside for thing in placed) > 1 for p in parents)
        conditions[f"second {name} in the same {parent}"] = together
    if task in _TREATMENTS:
        action, adjective = _TREATMENTS[task]
        conditions[f"{name} {adjective}"] = any(action in thing.treated for thing in targets)
        conditions[f"{adjective} {name} in {parent}"] = any(action in thing.treated for thing in placed)
    return conditions


def _named(name: str, kinds: frozenset[str], things: Sequence[Thing]) -> list[Thing]:
    """ALFRED matches by substring of the id, so a ButterKnife is a Knife and a Pencil is a Pen."""
    return [thing for thing in things if name in thing.id and thing.kind in kinds]
