"""A parse as the things that it mentions and the events that it asks for, in their order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import product

from planner.reader.parse import Mood, Parse


@dataclass(frozen=True, slots=True)
class Event:
    verb: int  # a span
    mood: Mood
    state: bool  # asked for through an adjective
    roles: tuple[tuple[str, int], ...]  # theme, goal and tool, as far as they are said, with their mentions

    def mention(self, role: str) -> int | None:
        return next((mention for name, mention in self.roles if name == role), None)


@dataclass(frozen=True)
class Events:
    """A mention is numbered by the first of the spans that speak of its thing."""

    mentions: dict[int, tuple[int, ...]]  # with all those spans
    events: tuple[Event, ...]
    at: dict[int, int]
    without: dict[int, tuple[int, ...]]
    loose: tuple[int, ...]  # mentions that have no part in any event


def events_of(parse: Parse, may_be_same: Callable[[int, int], bool]) -> Events:
    spans = parse.spans
    first = {i: i for i, span in enumerate(spans) if span.role == "thing"}
    for i in first:
        first[i] = next((first[j] for j in parse.targets(i, "same")[::-1] if j < i and may_be_same(i, j)), i)
    mentions = {m: tuple(i for i in first if first[i] == m) for m in first.values()}
    events = []
    for verb in _in_order(parse):
        themes, goals, tools = (parse.targets(verb, role) for role in ("theme", "goal", "tool"))
        own: list[Event] = []
        for theme in themes or [None]:
            its = [goal for goal in goals if theme is not None and goal in parse.targets(theme, "to")]
            for goal, tool in product(_nearest(its or goals, theme), tools[:1] or [None]):
                said = {"theme": theme, "goal": goal, "tool": tool}
                # One thing has one part in an event; the first is the likeliest.
                parts = {first[i]: role for role, i in reversed(said.items()) if i is not None}
                roles = tuple((role, mention) for mention, role in reversed(parts.items()))
                own.append(Event(verb, spans[verb].mood or "asked", spans[verb].role == "state", roles))
        events += dict.fromkeys(own)
    at = {first[i]: first[j] for i in first for j in parse.targets(i, "at") if first[i] != first[j]}
    without = {first[i]: tuple(first[j] for j in js) for i in first if (js := parse.targets(i, "except"))}
    used = {mention for event in events for _, mention in event.roles}
    used |= {*at.values(), *(other for others in without.values() for other in others)}
    return Events(mentions, tuple(events), at, without, tuple(m for m in mentions if m not in used))


def _nearest(goals: list[int], theme: int | None) -> list[int] | list[None]:
    if theme is None or not goals:
        return goals or [None]
    return [goal for goal in goals if goal > theme][:1] or goals[-1:]


def _in_order(parse: Parse) -> list[int]:
    """As written, but for what has to come first."""
    verbs = [i for i, span in enumerate(parse.spans) if span.role in ("verb", "state")]
    earlier = {verb: {other for other in parse.targets(verb, "after") if other > verb} for verb in verbs}
    for verb in verbs:  # a state comes before any verb of its thing, even where that edge is faint
        if parse.spans[verb].role == "state":
            themes = set(parse.targets(verb, "theme"))
            for other in verbs:
                if parse.spans[other].role == "verb" and themes & set(parse.targets(other, "theme")):
                    earlier[other].add(verb)
                    earlier[verb].discard(other)
    graph = TopologicalSorter(earlier)
    try:
        graph.prepare()
    except CycleError:
        return verbs
    order: list[int] = []
    ready: list[int] = []
    while graph.is_active():
        ready = sorted([*ready, *graph.get_ready()])
        order.append(ready.pop(0))
        graph.done(order[-1])
    return order


def essential(parse: Parse, events: Sequence[Event]) -> list[Event]:
    """Without the handling that another event implies: whoever is to heat a mug will pick it up."""
    asked = [event for event in events if event.mood == "asked"]

    def implied(event: Event) -> bool:
        motion, theme = parse.spans[event.verb].motion, event.mention("theme")
        if motion not in ("take", "place") or event.mood == "forbidden":
            return False
        if event.mood == "means":
            return True
        later = asked[asked.index(event) + 1 :]
        return not event.roles[1:] and theme is not None and any(e.mention("theme") == theme for e in later)

    return [event for event in events if not implied(event)]
