"""A domain: its classes and actions, its default things and facts, and what its operator forbids."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from planner.domain.types import Fact, Thing
from planner.errors import unknown

MAX_PARAMS = 6
HOLDING = "holding"  # the predicate that `hand`, `tools` and `effect` are shorthand for
EQUAL = "="
SLOT = "{object}"  # the one parameter that `takes` gives an action
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_UNLETTERED = re.compile(r"[\W_]+")


def fold(name: str) -> str:
    """The form in which `desk lamp`, `desk_lamp` and `DeskLamp` are equal."""
    return _UNLETTERED.sub("", name.casefold())


@dataclass(frozen=True)
class ObjectClass:
    name: str
    text: str
    description: str = ""
    groups: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    loosely: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Param:
    name: str
    classes: tuple[str, ...]  # that may fill it


@dataclass(frozen=True)
class Condition:
    """An argument is a "{param}", a thing's id, or a class, which any thing of that class satisfies."""

    fact: Fact
    true: bool = True


@dataclass(frozen=True)
class Action:
    name: str
    text: str  # holds one {param} for each parameter, in any order
    description: str = ""
    synonyms: tuple[str, ...] = ()
    params: tuple[Param, ...] = ()
    requires: tuple[Condition, ...] = ()
    adds: tuple[Fact, ...] = ()  # applied after `removes`
    removes: tuple[Fact, ...] = ()
    hand: Literal["any", "empty", "full"] = "any"
    tools: frozenset[str] = frozenset()  # if not empty, the full hand must hold one of these classes
    effect: Literal["take", "release"] | None = None  # `take` takes the first argument

    @cached_property
    def slots(self) -> dict[str, int]:
        """Each "{param}" -> its position among the arguments."""
        return {f"{{{param.name}}}": i for i, param in enumerate(self.params)}

    @cached_property
    def wording(self) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """`text` as n + 1 literal pieces, and the position of the argument in each of the n gaps."""
        parts = re.split("(" + "|".join(map(re.escape, self.slots)) + ")", self.text) if self.params else []
        return tuple(parts[::2] or [self.text]), tuple(self.slots[slot] for slot in parts[1::2])

    @property
    def patterns(self) -> tuple[Fact, ...]:
        """Every fact that it speaks of."""
        return (*(condition.fact for condition in self.requires), *self.adds, *self.removes)

    def filled(self, pattern: Fact, args: Sequence[str]) -> Fact:
        return (pattern[0], *(args[self.slots[x]] if x in self.slots else x for x in pattern[1:]))


Selector = frozenset[str] | None  # any of these classes and things; None for anything


@dataclass(frozen=True)
class Match:
    """A rule's condition: that some fact of this form is true, or that none is."""

    predicate: str
    args: tuple[Selector | str, ...]  # text is a "{param}" of the rule's action
    true: bool = True


@dataclass(frozen=True)
class Rule:
    """Forbids a step while `conditions` hold; or, without an action, any step that makes them hold."""

    text: str  # for replies to quote
    action: str | None = None
    args: tuple[Selector, ...] = ()
    conditions: tuple[Match, ...] = ()


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    format: int
    actions: Mapping[str, Action]
    objects: Mapping[str, ObjectClass]
    alike: tuple[tuple[str, ...], ...] = ()  # classes that serve the same goal
    neutral: tuple[str, ...] = ()  # phrases that look like a mention and are none
    examples: Path | None = None
    things: tuple[Thing, ...] = ()  # known unless a request sends its own
    facts: frozenset[Fact] = frozenset()  # true at the start; a class stands for each of its things
    rules: tuple[Rule, ...] = ()
    texts: Mapping[str, str] = field(default_factory=dict)  # a default thing's wording, by its id
    declared: Mapping[str, tuple[frozenset[str], ...]] = field(default_factory=dict)  # `predicates:`

    @cached_property
    def kinds(self) -> dict[str, str]:
        """The class of each class and default thing."""
        return {name: name for name in self.objects} | {thing.id: thing.kind for thing in self.things}

    @cached_property
    def portable(self) -> frozenset[str]:
        """The classes that `effect: take` can hold."""
        taking = (a for a in self.actions.values() if a.effect == "take" and a.params)
        return frozenset(name for action in taking for name in action.params[0].classes)

    @cached_property
    def predicates(self) -> Mapping[str, tuple[frozenset[str], ...]]:
        """The classes at each argument."""
        found: dict[str, tuple[frozenset[str], ...]] = {HOLDING: (self.portable,)} if self.portable else {}
        uses = [(fact, action) for action in self.actions.values() for fact in action.patterns]
        for fact, action in [*uses, *((fact, None) for fact in sorted(self.facts))]:
            types = self.types(fact, action)
            found[fact[0]] = tuple(a | b for a, b in zip(types, found.get(fact[0], types), strict=False))
        found.pop(EQUAL, None)
        return found | dict(self.declared)

    @cached_property
    def fluents(self) -> frozenset[str]:
        """The predicates that an action adds or removes."""
        actions = self.actions.values()
        changed = {fact[0] for action in actions for fact in (*action.adds, *action.removes)}
        return frozenset(changed | {HOLDING for action in actions if action.effect})

    @cached_property
    def constants(self) -> frozenset[str]:
        """The things and classes that actions name."""
        args = ((arg, a) for a in self.actions.values() for fact in a.patterns for arg in fact[1:])
        return frozenset(arg for arg, action in args if arg not in action.slots)

    def types(self, fact: Fact, action: Action | None = None) -> tuple[frozenset[str], ...]:
        """The classes that each argument of a fact, or of an action's pattern, can have."""
        return tuple(
            frozenset(action.params[action.slots[arg]].classes)
            if action and arg in action.slots
            else frozenset([self.kinds[arg]] if arg in self.kinds else [])
            for arg in fact[1:]
        )

    @cached_property
    def object_names(self) -> dict[str, str]:
        """Every folded name of a class -> that class."""
        classes = self.objects.values()
        names = {fold(word): c.name for c in classes for word in (*c.aliases, c.text)}
        return names | {fold(name): name for name in self.objects}

    @cached_property
    def _action_names(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for action in self.actions.values():
            key = fold("".join(action.wording[0]))
            names[key] = "" if key in names and self.format > 1 else action.name  # shared wording names none
        return names | {fold(name): name for name in self.actions}

    fold = staticmethod(fold)

    def find_object(self, name: str) -> str | None:
        return name if name in self.objects else self.object_names.get(fold(name))

    def object_named(self, name: str) -> str:
        if found := self.find_object(name):
            return found
        raise unknown("object", name, self.objects)

    def action_named(self, name: str) -> Action:
        if found := name if name in self.actions else self._action_names.get(fold(name)):
            return self.actions[found]
        raise unknown("action", name, self.actions)

    def kin(self, name: str) -> tuple[str, ...]:
        return next((group for group in self.alike if name in group), (name,))
