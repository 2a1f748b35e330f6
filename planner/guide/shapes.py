"""A shape is a plan with variables for objects: `take a, heat b, release c`."""

from typing import NamedTuple

from planner.domain import Domain
from planner.types import Plan


class Slot(NamedTuple):
    action: str
    variable: int


Shape = tuple[Slot, ...]


def shape_of(domain: Domain, plan: Plan) -> tuple[Shape, tuple[str | None, ...]]:
    """The shape, and the object of each variable. Steps with the same object share a variable."""
    # An action with a single possible object says nothing by meeting that object elsewhere.
    keys = [(s.object, s.action if len(domain.actions[s.action].takes) == 1 else "") for s in plan]
    variables = {key: i for i, key in enumerate(dict.fromkeys(keys))}
    shape = tuple(Slot(step.action, variables[key]) for step, key in zip(plan, keys, strict=True))
    return shape, tuple(name for name, _ in variables)


def options(domain: Domain, shape: Shape) -> list[frozenset[str | None]]:
    """The objects that each variable may stand for."""
    allowed: dict[int, frozenset[str | None]] = {}
    held = None
    for name, variable in shape:
        action = domain.actions[name]
        allowed[variable] = allowed.get(variable, frozenset(action.takes)).intersection(action.takes)
        if action.tools and held is not None:
            allowed[held] &= action.tools
        if action.effect:
            held = variable if action.effect == "take" else None
    return list(allowed.values())


def repeated_block(shape: Shape) -> tuple[int, int] | None:
    """(start, length) of steps that are done twice running, as for two things of one kind."""
    for length in range(len(shape) // 2, 1, -1):
        for start in range(len(shape) - 2 * length + 1):
            if shape[start : start + length] == shape[start + length : start + 2 * length]:
                return start, length
    return None
