"""A domain: its actions and objects, and what each subgoal needs and does."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from planner.errors import unknown
from planner.types import Plan, Subgoal, World

SLOT = "{object}"
START = World()


def fold(name: str) -> str:
    """The form in which `desk lamp`, `desk_lamp` and `DeskLamp` are equal."""
    return re.sub(r"[\W_]+", "", name.casefold())


@dataclass(frozen=True)
class Action:
    name: str
    text: str  # holds SLOT if the action takes an object
    takes: tuple[str | None, ...]  # (None,) if it takes none
    hand: Literal["any", "empty", "full"] = "any"
    tools: frozenset[str] = frozenset()  # if not empty, the full hand must hold one of these
    effect: Literal["take", "release"] | None = None
    requires: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    adds: tuple[str, ...] = ()
    removes: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True)
class ObjectClass:
    name: str
    text: str
    groups: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    loosely: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    actions: Mapping[str, Action]
    objects: Mapping[str, ObjectClass]
    alike: tuple[tuple[str, ...], ...] = ()  # classes that serve the same goal
    neutral: tuple[str, ...] = ()  # phrases that look like a mention and are none
    examples: Path | None = None

    @cached_property
    def subgoals(self) -> tuple[Subgoal, ...]:
        """Every subgoal that an action admits."""
        return tuple(Subgoal(a.name, name) for a in self.actions.values() for name in a.takes)

    @cached_property
    def index(self) -> dict[Subgoal, int]:
        return {subgoal: i for i, subgoal in enumerate(self.subgoals)}

    @cached_property
    def pairs(self) -> tuple[Subgoal, ...]:
        """Any action with any object, as in the paper."""
        return tuple(
            Subgoal(a.name, name)
            for a in self.actions.values()
            for name in (self.objects if SLOT in a.text else [None])
        )

    @cached_property
    def _object_names(self) -> dict[str, str]:
        classes = self.objects.values()
        names = {fold(word): c.name for c in classes for word in (*c.aliases, c.text)}
        return names | {fold(name): name for name in self.objects}

    @cached_property
    def _action_names(self) -> dict[str, str]:
        names = {fold(a.text.replace(SLOT, "")): a.name for a in self.actions.values()}
        return names | {fold(name): name for name in self.actions}

    def find_object(self, name: str) -> str | None:
        return self._object_names.get(fold(name))

    def object_named(self, name: str) -> str:
        if found := self.find_object(name):
            return found
        raise unknown("object", name, self.objects)

    def action_named(self, name: str) -> Action:
        if found := self._action_names.get(fold(name)):
            return self.actions[found]
        raise unknown("action", name, self.actions)

    def kin(self, name: str) -> tuple[str, ...]:
        return next((group for group in self.alike if name in group), (name,))

    def objection(self, world: World, subgoal: Subgoal) -> str | None:
        """Why `subgoal` cannot be done now, or None if it can."""
        action = self.actions[subgoal.action]
        if subgoal not in self.index:
            return f"{action.name} does not take {subgoal.object}"
        if reason := hand_objection(action, world.holding):
            return reason
        if lacking := _facts(action.requires, subgoal) - world.facts:
            return f"{action.name} requires {min(lacking)!r}"
        if present := _facts(action.forbids, subgoal) & world.facts:
            return f"{action.name} forbids {min(present)!r}"
        return None

    def after(self, steps: Iterable[Subgoal], world: World = START) -> World:
        """Applies effects only: history is never checked."""
        holding, facts = world
        for step in steps:
            action = self.actions[step.action]
            if action.effect:
                holding = step.object if action.effect == "take" else None
            if action.adds or action.removes:
                facts = (facts - _facts(action.removes, step)) | _facts(action.adds, step)
        return World(holding, facts)

    def flaw(self, plan: Plan, world: World = START) -> str | None:
        """The first broken precondition of `plan`, or None."""
        for number, step in enumerate(plan, 1):
            if reason := self.objection(world, step):
                return f"step {number}: {reason}"
            world = self.after([step], world)
        return None

    def incidental(self, plan: Plan) -> frozenset[int]:
        """Positions that only fetch a tool or get rid of it."""
        found: set[int] = set()
        taken, used = None, False
        for position, step in enumerate(plan):
            action = self.actions[step.action]
            if action.effect == "take":
                taken, used = position, False
            elif action.effect == "release":
                found |= {position} if used else set()
                taken, used = None, False
            elif action.tools and len(action.takes) > 1 and taken is not None:
                # With a single target, as in loading a machine, the held thing is the point, not a tool.
                found.add(taken)
                used = True
        return frozenset(found)

    def goal(self, plan: Plan) -> Plan:
        """Equal for plans that achieve the same thing."""
        means = self.incidental(plan)
        return tuple(
            Subgoal(step.action, None if i in means or step.object is None else self.kin(step.object)[0])
            for i, step in enumerate(plan)
        )


def hand_objection(action: Action, holding: str | None) -> str | None:
    if action.hand == "empty" and holding is not None:
        return f"{action.name} needs an empty hand, which holds {holding}"
    if action.tools and holding not in action.tools:
        return f"{action.name} needs one of these in hand: {', '.join(sorted(action.tools)[:5])}"
    if action.hand == "full" and holding is None:
        return f"{action.name} needs something in hand"
    return None


def _facts(patterns: tuple[str, ...], subgoal: Subgoal) -> frozenset[str]:
    return frozenset(pattern.replace(SLOT, subgoal.object or "") for pattern in patterns)
