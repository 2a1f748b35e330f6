"""What the words of one instruction say for each class and skill, as log-odds against none of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from planner.domain.schema import Domain
from planner.domain.world import World
from planner.reader.encoder import Floats
from planner.reader.events import Event, Events, events_of
from planner.reader.habits import Habits
from planner.reader.linking import Index, Query, Source
from planner.reader.parse import ALL, Motion
from planner.reader.parser import Parsed
from planner.reader.routines import SOURCES
from planner.reader.things import Fit, Things, tokens
from planner.reader.vocabulary import Wordings, class_wordings, noun_index, queries, verb_index
from planner.reader.weights import Weights

SURE = 3.0  # the log-odds of what structure alone implies, such as that a word for placing asks to release
NEVER = -20.0


class Linked:
    """A domain and the words of its examples, ready to be compared with instructions."""

    def __init__(self, weights: Weights, domain: Domain, habits: Habits) -> None:
        self.weights, self.domain, self.habits, self.skills = weights, domain, habits, habits.skills
        self.classes = list(domain.objects)
        self.columns = {name: i for i, name in enumerate(self.classes)}
        tuned = set(weights.classes) if weights.domain == domain.name else set()
        self.nouns = noun_index(
            weights,
            [
                [*class_wordings(c, c.text in tuned), *_used(habits.names.get(c.name))]
                for c in domain.objects.values()
            ]
            or [[("", "name")]],
        )
        own = {
            (name, None): [*s.wordings, *_used(habits.verbs.get((name, None)))]
            for name, s in self.skills.items()
        }
        senses = {sense: _used(verbs) for sense, verbs in habits.verbs.items()} | own
        self.senses = list(senses)
        self.verbs = verb_index(weights, senses.values(), habits.vectors)

    @cached_property
    def nouns_within(self) -> Index:
        """The words of each skill as names: "make coffee" has no parameter for the coffee."""

        def within(name: str, wordings: Wordings) -> Wordings:
            phrases = [tokens(text) for text, source in wordings if source != "description"]
            parts = {
                " ".join(words[i:j]) for words in phrases for i in range(len(words)) for j in (i + 1, None)
            }
            synonyms: Wordings = [(text, "synonym") for text in sorted(parts)]
            described = [key for key in wordings if key[1] == "description"]
            return [*synonyms, *described, *_used(self.habits.absorbed.get(name))] or wordings

        return noun_index(self.weights, [within(name, skill.wordings) for name, skill in self.skills.items()])

    def evidence(self, parses: Sequence[Parsed], world: World) -> list["Evidence"]:
        things = Things(world)
        return [
            Evidence(self, p, things, *own)
            for p, own in zip(parses, queries(self.weights, parses), strict=True)
        ]


def _used(texts: Sequence[str] | None) -> list[tuple[str, Source]]:
    return [(text, "used") for text in texts or ()]


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    core: str  # without its traits
    odds: Mapping[str, float]  # of each class
    fair: frozenset[str]  # the classes that the words can mean


class Evidence:
    def __init__(
        self,
        linked: Linked,
        parsed: Parsed,
        things: Things,
        nouns: Mapping[int, Query],
        verbs: Mapping[int, Query],
    ) -> None:
        self.linked, self.parsed, self.parse = linked, parsed, parsed.parse
        self._things, self._queries, self._verbs = things, nouns, verbs
        self._linker = linked.weights.network.noun_linker
        self._by_class: dict[int, Floats] = {}
        self._fits: dict[tuple[int, str], Fit] = {}
        self._within: dict[int, dict[str, float]] = {}
        self._compare([i for i in nouns if i not in verbs])
        self.events: Events = events_of(parsed.parse, self._may_be_same)
        rows = linked.verbs.logits(linked.weights.network.verb_linker, list(verbs.values())) if verbs else []
        self.senses = {
            i: dict(zip(linked.senses, row.tolist(), strict=True)) for i, row in zip(verbs, rows, strict=True)
        }
        self.mentions: dict[int, Mention] = {}
        for mention, spans in self.events.mentions.items():
            self.mentions[mention] = self._mention(spans)

    def verb(self, span: int) -> str:
        return self._verbs[span].text

    def motion(self, span: int) -> Motion:
        return self.parse.spans[span].motion or "other"

    def sources(self, event: Event) -> dict[str, int]:
        """By slot, the known places at which its things are said to be."""
        places = {slot: self.events.at.get(m) for role, m in event.roles if (slot := SOURCES.get(role))}
        return {
            slot: place for slot, place in places.items() if place is not None and self.mentions[place].fair
        }

    def instances(self, kind: str) -> tuple[str, ...]:
        return self._things.fit(kind, "", ()).ids

    def implied(self, verb: int, skill: str, kind: str) -> float:
        """That the verb alone says which class: to weigh is to use the balance."""
        self._compare([verb])
        by_tool = float(self._by_class[verb][self.linked.columns[kind]])
        return max(by_tool, self.senses[verb].get((skill, kind), NEVER))

    def within(self, mention: int, skill: str) -> float:
        """That the skill's own wording covers the mention."""
        if mention not in self._within:
            [row] = self.linked.nouns_within.logits(self._linker, [self._queries[mention]])
            self._within[mention] = dict(zip(self.linked.skills, row.tolist(), strict=True))
        return self._within[mention][skill]

    def fit(self, mention: int, kind: str) -> Fit:
        if (mention, kind) not in self._fits:
            # Of "the red box, I mean the blue one", the later traits count.
            last = max(
                (i for i in self.events.mentions[mention] if self.parse.spans[i].traits), default=mention
            )
            span, text = self.parse.spans[last], self._queries[last].text
            traits = [self.parse.text[start:end] for start, end in span.traits]
            fit = self._things.fit(kind, text, traits, span.form == "named")
            # "The garage" is a room by its meaning, but none of those that are known.
            named = fit.told or not fit.ids[1:] or span.form != "named" or self._names_class(mention, kind)
            self._fits[mention, kind] = fit._replace(whole=fit.whole and named)
        return self._fits[mention, kind]

    def _may_be_same(self, first: int, second: int) -> bool:
        ours, theirs = self._by_class[first], self._by_class[second]
        named = self._queries[first].sort == self._queries[second].sort == "named"
        return (
            not named
            or min(ours.max(initial=0), theirs.max(initial=0)) < SURE
            or np.minimum(ours, theirs).max() > 0
        )

    def _names_class(self, span: int, kind: str) -> bool:
        return bool(self._by_class[span][self.linked.columns[kind]] > 0)

    def _compare(self, spans: Sequence[int]) -> None:
        if new := [i for i in spans if i not in self._by_class]:
            rows = self.linked.nouns.logits(self._linker, [self._queries[i] for i in new])
            self._by_class.update(zip(new, rows[:, : len(self.linked.classes)], strict=True))

    def _mention(self, spans: Sequence[int]) -> Mention:
        query, classes = self._queries[spans[0]], self.linked.classes
        named = [i for i in spans if self._queries[i].sort != "generic"]
        if not named:
            odds = self._unnamed(spans[0])
        else:
            # A later mention may be as vague as "the slice", so one that names a class outweighs it.
            odds = max((self._with_things(i) for i in named), key=lambda row: float(row.max(initial=NEVER)))
        if query.sort != "named":  # a description fits several classes, and need not single one out
            odds = odds + max(0.0, min(float(np.logaddexp.reduce(odds)), SURE)) * (query.sort != "generic")
        odds, fair = self.linked.habits.as_named(odds, query.text, query.core, self.linked.columns)
        return Mention(
            query.text,
            query.core,
            dict(zip(classes, odds.tolist(), strict=True)),
            frozenset(np.compress(fair, classes).tolist()),
        )

    def _with_things(self, span: int) -> Floats:
        query, odds = self._queries[span], self._by_class[span].copy()
        traits = {word for word in tokens(query.text) if word not in tokens(query.core)}
        wordings = self._things.wordings([query.text])
        wordings = {kind: [key for key in keys if key[0] not in traits] for kind, keys in wordings.items()}
        if wordings:
            [row] = noun_index(self.linked.weights, wordings.values()).logits(self._linker, [query])
            columns = [self.linked.columns[kind] for kind in wordings]
            odds[columns] = np.maximum(odds[columns], row)
        return odds

    def _unnamed(self, index: int) -> Floats:
        """For "anything", "everything" and "the blue one"."""
        span, classes = self.parse.spans[index], self.linked.classes
        if span.count != ALL:
            if span.traits and any(
                told := [self._things.fit(c, self._queries[index].text, (), True).told for c in classes]
            ):
                return np.where(told, SURE, NEVER).astype(np.float32)
            themes = [
                m for e in self.events.events if (m := e.mention("theme")) in self.mentions and m is not None
            ]
            if themes:
                return np.array(list(self.mentions[max(themes)].odds.values()), np.float32)
            if (span.definite or span.traits) and index not in self.events.at:
                return np.full(len(classes), -SURE, np.float32)
        return np.full(len(classes), SURE, np.float32)
