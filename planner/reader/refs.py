"""From mentions to references: which known things they fit, and how many of them are meant."""

from dataclasses import replace

from planner.reader.evidence import Evidence
from planner.reader.parse import ALL, SOME
from planner.reader.things import tokens
from planner.reading import Doubt, Ref

KEYS = 32  # for each span: one for each of a counted thing, or for each slot that a verb leaves unsaid
CLOSE = 1.5  # log-odds within which a second class is as good a reading of a word


class Refs:
    """For one reading."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._parse = evidence, evidence.parse
        self._found: dict[int, list[Ref]] = {}
        self._open: set[int] = set()
        self.doubts: list[Doubt] = []

    def said(self, mention: int, kind: str, theme: bool = True) -> list[Ref]:
        """A bare plural counts only for a theme: "on the shelves" is on any one of them."""
        if mention not in self._found:
            ref, plural = self._ref(mention, kind), self._parse.spans[mention].count == SOME
            own = [replace(ref, pick="any")] if plural and not theme else self._counted(mention, ref)
            self._found[mention] = own
        return self._found[mention]

    def unsaid(self, verb: int, slot: int, kind: str) -> Ref:
        ref = Ref(verb * KEYS + slot, kind, self._evidence.instances(kind))
        if ref.ids[1:] and kind not in self._evidence.linked.domain.portable:
            quote, text = self._parse.quote(verb), self._evidence.linked.domain.objects[kind].text
            self.doubts.append(Doubt(quote, f'"{quote}": which {text}?', ref.key))
        return ref

    def equate(self, mention: int, earlier: int) -> None:
        """Unless the later mention says something of its own."""
        span, events, kind = self._parse.spans[mention], self._evidence.events, self._found[earlier][0].kind
        fit = self._evidence.fit(mention, kind or "")
        bare = not (span.traits or fit.told or mention in events.at or mention in events.without)
        if bare and fit.whole and span.definite and span.count in (SOME, self._parse.spans[earlier].count):
            self._found.setdefault(mention, self._found[earlier])

    def _ref(self, mention: int, kind: str) -> Ref:
        evidence, span, quote = self._evidence, self._parse.spans[mention], self._parse.quote(mention)
        fit, key, source = evidence.fit(mention, kind), mention * KEYS, evidence.events.at.get(mention)
        at, without = next(iter(self._beside(source)), None), []
        anything = span.form == "generic" and not span.traits and (span.count in (SOME, ALL) or at)
        if not fit.whole:
            self.doubts.append(Doubt(quote, f'I know of no "{quote}". Which one is meant?', key))
        if source is not None and not at and (span.form == "generic" or span.count == ALL or fit.ids[1:]):
            self._unknown(source, "Which are meant?")
        if span.count == ALL and not anything and len(rivals := self._likely(mention, known=True)) > 1:
            self.doubts.append(Doubt(quote, f'"{quote}" may be {" or ".join(rivals)}. Which kind?', key))
        for other in evidence.events.without.get(mention, ()):
            without += (excepted := self._beside(other))
            if not excepted:
                self._unknown(other, "What is to be left out?")
        ref = Ref(key, kind, fit.ids, "the" if span.definite else "any", at, quote, tuple(without))
        return replace(ref, kind=None, ids=()) if anything else ref

    def _beside(self, mention: int | None) -> list[Ref]:
        """A source or an exception, as each class that it may well mean."""
        if mention is None or mention in self._open:
            return []
        self._open.add(mention)  # two places may be said to be at each other
        doubts, found = len(self.doubts), [self._ref(mention, kind) for kind in self._likely(mention)]
        self._open.remove(mention)
        if sound := [ref for ref in found if self._evidence.fit(mention, ref.kind or "").whole]:
            del self.doubts[doubts:]
        return sound or found

    def _likely(self, mention: int, known: bool = False) -> list[str]:
        own = self._evidence.mentions[mention]
        fair = sorted(sorted(own.fair), key=own.odds.__getitem__, reverse=True)
        close = [kind for kind in fair if own.odds[kind] > own.odds[fair[0]] - CLOSE]
        return [kind for kind in close if not known or self._evidence.instances(kind)]

    def _unknown(self, mention: int, question: str) -> None:
        words = self._parse.quote(mention)
        self.doubts.append(Doubt(words, f'I do not know "{words}". {question}'))

    def _counted(self, mention: int, ref: Ref) -> list[Ref]:
        span, linked = self._parse.spans[mention], self._evidence.linked
        count = span.count
        if count == ALL or (ref.kind is None and count == SOME):
            return [replace(ref, pick="all")]
        if count is None:
            self.doubts.append(Doubt(ref.quote, f'"{ref.quote}": how many? Please give it in digits.'))
            return [ref]
        if count == SOME and ref.kind:
            entry = linked.domain.objects[ref.kind]
            one = tokens(ref.quote)[-1:] in [tokens(name)[-1:] for name in (entry.text, *entry.synonyms)]
            count = 1 if one or len(ref.ids) == 1 else linked.habits.plural(ref.kind)
            if span.definite and (ref.ids[1:] or count is None):
                return [replace(ref, pick="all")]
        if count == 1:
            return [ref]
        return [replace(ref, key=ref.key + i, pick="any") for i in range(count or 2)]
