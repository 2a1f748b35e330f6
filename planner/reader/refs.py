"""From mentions to references: which known things they fit, and how many of them are meant."""

from dataclasses import replace

from planner.reader.evidence import Evidence
from planner.reader.parse import ALL, MANY, MAX_COUNT, SOME
from planner.reader.things import tokens
from planner.reading import Doubt, Ref

KEYS = 32  # for each span: one for each of a counted thing, or for each slot that a verb leaves unsaid


class Refs:
    """For one reading."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._parse = evidence, evidence.parse
        self._found: dict[int, list[Ref]] = {}
        self.doubts: list[Doubt] = []

    def said(self, mention: int, kind: str) -> list[Ref]:
        if mention not in self._found:
            self._found[mention] = []  # places that are said to be at each other end here
            self._found[mention] = self._counted(mention, self._ref(mention, kind))
        return self._found[mention]

    def unsaid(self, verb: int, slot: int, kind: str) -> Ref:
        ref = Ref(verb * KEYS + slot, kind, self._evidence.instances(kind))
        if ref.ids[1:] and kind not in self._evidence.linked.domain.portable:
            quote, text = self._parse.quote(verb), self._evidence.linked.domain.objects[kind].text
            self.doubts.append(Doubt(quote, f'"{quote}": which {text}?', ref.key))
        return ref

    def equate(self, mention: int, earlier: int) -> None:
        self._found.setdefault(mention, self._found[earlier])

    def _ref(self, mention: int, kind: str) -> Ref:
        evidence, span, quote = self._evidence, self._parse.spans[mention], self._parse.quote(mention)
        fit, key, without = evidence.fit(mention, kind), mention * KEYS, []
        if not fit.whole:
            self.doubts.append(Doubt(quote, f'I know of no "{quote}". Which one is meant?', key))
        for other in evidence.events.without.get(mention, ()):
            if excepted := self._beside(other, kind):
                without.append(excepted)
            else:
                words = self._parse.quote(other)
                self.doubts.append(Doubt(words, f'I do not know "{words}". What is to be left out?'))
        at = self._beside(evidence.events.at.get(mention))
        ref = Ref(key, kind, fit.ids, "the" if span.definite else "any", at, quote, tuple(without))
        everything = span.form == "generic" and not span.traits and (span.count in (SOME, ALL) or at)
        return replace(ref, kind=None, ids=(), pick="all") if everything else ref

    def _beside(self, mention: int | None, like: str = "") -> Ref | None:
        """A source or an exception, if it means anything here."""
        if mention is None or not (own := self._evidence.mentions[mention]).fair:
            return None
        generic = self._parse.spans[mention].form == "generic"
        kind = like if generic and like in own.fair else max(sorted(own.fair), key=own.odds.__getitem__)
        return next(iter(self.said(mention, kind)), None)

    def _counted(self, mention: int, ref: Ref) -> list[Ref]:
        span, linked = self._parse.spans[mention], self._evidence.linked
        count = span.count
        if ref.kind is None or count == ALL:
            return [replace(ref, pick="all")]
        if count == MANY:
            self.doubts.append(Doubt(ref.quote, f"How many are meant? I can count up to {MAX_COUNT}."))
            return [ref]
        if count == SOME:
            entry = linked.domain.objects[ref.kind]
            one = tokens(ref.quote)[-1:] in [tokens(name)[-1:] for name in (entry.text, *entry.synonyms)]
            count = 1 if one or len(ref.ids) == 1 else linked.habits.plural(ref.kind)
            if span.definite and (ref.ids[1:] or count is None):
                return [replace(ref, pick="all")]
        if count == 1:
            return [ref]
        return [replace(ref, key=ref.key + i, pick="any") for i in range(count or 2)]
