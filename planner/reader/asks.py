"""Turns chosen options into asks: one for each thing that is counted, in an order that one hand can follow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from planner.reader.events import Event
from planner.reader.evidence import Evidence
from planner.reader.options import Option
from planner.reader.parse import ALL, MANY, MAX_COUNT, SOME
from planner.reader.routines import FACT, Step
from planner.reader.things import tokens
from planner.reading import Ask, Doubt, Ref

KEYS = 32  # for each span: one for each of a counted thing, or for each slot that a verb leaves unsaid


class Item(NamedTuple):
    ask: Ask
    event: Event
    theme: Ref | None


class Asks:
    """For one reading."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._parse, self._habits = evidence, evidence.parse, evidence.linked.habits
        self._refs: dict[int, list[Ref]] = {}
        self.doubts: list[Doubt] = []

    def of(self, chosen: Sequence[tuple[Event, Option]]) -> tuple[Ask, ...]:
        items: list[Item] = []
        unplaced: dict[
            str, tuple[str, int]
        ] = {}  # by class: the skill that last handled one, and its mention
        for event, option in _states_in_order(chosen):
            skill, theme, kind = (
                option.routine.core.skill,
                option.mentions.get("theme"),
                option.classes.get("theme"),
            )
            if theme is not None and kind:
                # A thing of the class that is still being handled is that very one, if nothing says otherwise.
                last, earlier = unplaced.pop(kind, (skill, theme))
                if last != skill and theme not in self._refs and not self._parse.spans[theme].traits:
                    self._refs[theme] = self._refs[earlier]
                if self._habits.motions[skill] != "place":
                    unplaced[kind] = skill, theme
            items += self._items(event, option)
        return tuple(item.ask for item in _merged(_by_theme(self._needed(items))))

    def forbidden(self, event: Event, option: Option) -> Ask:
        refs = {
            slot: self.refs(mention, option.classes[slot])[0] for slot, mention in option.mentions.items()
        }
        return _ask(option.routine.core, refs, self._parse.quote(event.verb))

    def refs(self, mention: int, kind: str) -> list[Ref]:
        if mention not in self._refs:
            self._refs[mention] = []  # a thing that is said to be at itself ends here
            self._refs[mention] = self._counted(mention, self._ref(mention, kind))
        return self._refs[mention]

    def _ref(self, mention: int, kind: str) -> Ref:
        evidence, span, quote = self._evidence, self._parse.spans[mention], self._parse.quote(mention)
        fit, key = evidence.fit(mention, kind), mention * KEYS
        at = self._side(evidence.events.at.get(mention))
        without = {other: self._side(other, kind) for other in evidence.events.without.get(mention, ())}
        for other in (other for other, ref in without.items() if ref is None):
            self.doubts.append(
                Doubt(left := self._parse.quote(other), f'What is "{left}", which is to be left out?')
            )
        if not fit.whole:
            self.doubts.append(Doubt(quote, f'I know of no "{quote}". Which one is meant?', key))
        ref = Ref(
            key,
            kind,
            fit.ids,
            "the" if span.definite else "any",
            at,
            quote,
            tuple(filter(None, without.values())),
        )
        if span.form == "generic" and not span.traits and (span.count != 1 or (at and span.definite)):
            return replace(ref, kind=None, ids=(), pick="all")
        return ref

    def _side(self, mention: int | None, like: str | None = None) -> Ref | None:
        """A source or an exception, if it means anything here."""
        if mention is None or not (own := self._evidence.mentions[mention]).fair:
            return None
        kind = like if like in own.fair and like else max(sorted(own.fair), key=own.odds.__getitem__)
        return next(iter(self.refs(mention, kind)), None)

    def _counted(self, mention: int, ref: Ref) -> list[Ref]:
        span, count = self._parse.spans[mention], self._parse.spans[mention].count
        if ref.kind is None or count == ALL:
            return [replace(ref, pick="all")]
        if count == SOME:
            entry = self._evidence.linked.domain.objects[ref.kind]
            names = [tokens(name)[-1:] for name in (entry.text, *entry.synonyms)]
            if ref.ids[1:] and span.definite:
                return [replace(ref, pick="all")]
            count = (
                1 if tokens(ref.quote)[-1:] in names or len(ref.ids) == 1 else self._habits.plural(ref.kind)
            )
            if count is None and span.definite:
                return [replace(ref, pick="all")]
        if count == MANY:
            self.doubts.append(Doubt(ref.quote, f"I can count up to {MAX_COUNT}. How many are meant?"))
            return [ref]
        count = count or 2
        return [replace(ref, key=ref.key + i, pick="any" if count > 1 else ref.pick) for i in range(count)]

    def _items(self, event: Event, option: Option) -> Iterator[Item]:
        routine, evidence = option.routine, self._evidence
        refs: dict[str, Ref] = {}
        themes: Sequence[Ref | None] = [None]
        for i, (slot, kind) in enumerate(option.classes.items()):
            if slot in option.mentions:
                own = self.refs(option.mentions[slot], kind)
                refs[slot], themes = own[0], own if slot == "theme" else themes
            else:
                refs[slot] = Ref(event.verb * KEYS + i, kind, evidence.instances(kind), "the")
        if (theme := refs.get("theme")) and theme.at:  # where it is said to be, is where one goes to fetch it
            for step in routine.before[:1]:
                for slot, types in zip(step.args, evidence.linked.skills[step.skill].params, strict=True):
                    refs |= {slot: theme.at} if slot and slot[0] == "?" and theme.at.kind in types else {}
        quote = self._parse.quote(event.verb, *option.mentions.values())
        for theme in themes[:1] if self._habits.once(routine.core.skill) else themes:
            refs |= {"theme": theme} if theme else {}
            before: list[Ask] = []
            for step in routine.before:
                # A step that parts with the theme is no mere custom: it is done anew for each.
                if step.held == "theme" and self._habits.motions[step.skill] == "place":
                    lead = tuple(before) if before[1:] else ()
                    yield Item(replace(_ask(step, refs, quote), before=lead), event, theme)
                    before = []
                else:
                    before.append(_ask(step, refs))
            after = tuple(_ask(step, refs) for step in routine.after)
            yield Item(
                replace(_ask(routine.core, refs, quote), before=tuple(before), after=after), event, theme
            )

    def _needed(self, items: Sequence[Item]) -> list[Item]:
        """Without the taking that a later ask implies, and without what is said twice."""
        found = []
        for i, item in enumerate(items):
            later = [other for other in items[i + 1 :] if item.theme and other.theme == item.theme]
            takes = (
                self._habits.motions.get(item.ask.name) == self._evidence.motion(item.event.verb) == "take"
                and not item.event.roles[1:]
            )
            repeats = later if item.ask.held or item.event.state else items[i + 1 : i + 2]
            if not (takes and later) and not any(
                o.theme == item.theme and _same(o.ask, item.ask) and o.event.verb != item.event.verb
                for o in repeats
            ):
                found.append(item)
        return found


def _ask(step: Step, refs: Mapping[str, Ref], quote: str = "") -> Ask:
    args = tuple(refs.get(slot or "") for slot in step.args)
    return Ask(
        step.skill.removeprefix(FACT),
        args,
        refs.get(step.held or ""),
        step.skill.startswith(FACT),
        quote=quote,
    )


def _same(first: Ask, second: Ask) -> bool:
    pairs = zip(first.args, second.args, strict=True)
    return (
        first.name == second.name
        and first.fact == second.fact
        and all((a and (a.kind, a.ids)) == (b and (b.kind, b.ids)) for a, b in pairs)
    )


def _states_in_order(chosen: Sequence[tuple[Event, Option]]) -> list[tuple[Event, Option]]:
    """Adjectives come in any order. What is done to a thing where it lies comes before it is carried about."""
    found = list(chosen)
    for i, (event, option) in enumerate(chosen):
        if event.state and "theme" in option.routine.core.args:
            theme = event.mention("theme")
            first = next(j for j, (other, _) in enumerate(found) if other.mention("theme") == theme)
            found.insert(first, found.pop(i))
    return found


def _by_theme(items: Sequence[Item]) -> list[Item]:
    """ "Wash two plates and shelve them" is done plate by plate."""
    found = list(items)
    for item in reversed(items):
        i = next(i for i, other in enumerate(found) if other is item)
        later = [j for j in range(i + 1, len(found)) if item.ask.held and found[j].ask.held == item.ask.held]
        verbs = {other.event.verb for other in found if other.theme == item.theme}
        if later and all(other.event.verb in verbs or other.event.state for other in found[i : later[0]]):
            between = found[i + 1 : later[0]]
            if not any(item.ask.held in other.ask.args for other in between):
                found.insert(later[0] - 1, found.pop(i))
    return found


def _merged(items: Sequence[Item]) -> list[Item]:
    """A step that is both said and a custom of its neighbour is done once."""
    found: list[Item] = []
    for item in items:
        ask = item.ask
        if found and (last := found[-1].ask) and not last.held:
            own = next((i for i, step in enumerate(ask.before) if step.name == last.name), None)
            if own is not None and (
                _same(ask.before[own], last) or not any(r and r.quote for r in ask.before[own].args)
            ):
                ask = replace(ask, before=(*ask.before[:own], last, *ask.before[own + 1 :]))
                found.pop()
        for i in reversed(range(len(found))):
            after = tuple(step for step in found[i].ask.after if not _same(step, ask))
            if after == found[i].ask.after:
                break
            found[i] = found[i]._replace(ask=replace(found[i].ask, after=after))
        found.append(item._replace(ask=ask))
    return found
