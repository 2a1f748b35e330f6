"""Which of the known things some words fit. Only spelling counts: to the encoder, red is very like blue."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz, process

from planner.domain.types import Thing
from planner.domain.world import World
from planner.reader.linking import Source
from planner.reader.vocabulary import Wordings, spaced

SPELLING = 80  # of 100: a plural or a slip of the finger
MAX_WORDINGS = 48  # of things, that one instruction is compared with


class Fit(NamedTuple):
    ids: tuple[str, ...]  # that fit best; empty if the class has no known thing
    told: bool  # some word tells them from the rest
    whole: bool  # no word speaks against them


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b", "", text.casefold()))


@lru_cache(1 << 14)
def _words(texts: tuple[str, ...]) -> frozenset[str]:
    """Also as they are joined or split: "B3" is "B 3", and "store room" is "storeroom"."""
    found: set[str] = set()
    for words in map(tokens, texts):
        found.update(words, map("".join, pairwise(words)))
    return frozenset(found)


def _matches(word: str, vocabulary: Collection[str]) -> set[str]:
    if word in vocabulary or len(word) < 4 or not word.isalpha():
        return {word} if word in vocabulary else set()
    found = process.extract(word, list(vocabulary), scorer=fuzz.ratio, score_cutoff=SPELLING, limit=None)
    return {other for other, _, _ in found if other.isalpha()}


class Things:
    def __init__(self, world: World) -> None:
        self._world, self._texts = world, world.domain.texts

    def wordings(self, phrases: Iterable[str]) -> dict[str, Wordings]:
        """By class, the names that its things give it, as far as `phrases` share a word with them."""
        found: dict[str, dict[tuple[str, Source], None]] = {}
        said = _words(tuple(phrases))
        for kind, (_, holders) in self._classes.items():
            noun = self._world.domain.objects[kind].text
            shared = sorted({match for word in said for match in _matches(word, holders)})
            for thing in [holders[word][0] for word in shared]:
                own = found.setdefault(kind, {})
                own[self._texts.get(thing.id, spaced(thing.id)).lower(), "synonym"] = None
                for word in thing.words:
                    if not _words((word,)).isdisjoint(shared):
                        own.update(
                            {(f"{word.lower()} {noun}", "synonym"): None, (word.lower(), "synonym"): None}
                        )
        return {kind: list(own)[:MAX_WORDINGS] for kind, own in found.items()}

    def fit(self, kind: str, text: str, traits: Sequence[str], by_name: bool = True) -> Fit:
        """Unless `by_name`, the text describes a use or a look, and only its traits have to fit."""
        if kind not in self._classes:
            return Fit((), False, True)
        (things, holders), entry = self._classes[kind], self._world.domain.objects[kind]
        words = tokens(text)
        common = _words((entry.text, *entry.synonyms, *entry.loosely, spaced(kind)))
        having = {word: {t.id for m in _matches(word, holders) for t in holders[m]} for word in words}
        for first, second in pairwise(words):
            if (joined := {t.id for t in holders.get(first + second, ())}) and not having[first] & having[
                second
            ]:
                having[first] = having[second] = joined
        known = {word for word in words if _matches(word, common)}
        telling = [
            ids for word, ids in having.items() if ids and (by_name or word in tokens(" ".join(traits)))
        ]
        counts = {thing.id: sum(thing.id in ids for ids in telling) for thing in things}
        most = max(counts.values())
        whole = most == len(telling)
        if any(thing.words for thing in things):
            strange = [word for word in words if not having[word] and word not in known]
            whole &= not any(not word.isalpha() for word in strange)
            whole &= all(not set(tokens(trait)) <= set(strange) for trait in traits)
            whole &= bool(telling) or not (by_name and strange and known)
        return Fit(tuple(name for name, count in counts.items() if count == most), bool(telling), whole)

    @cached_property
    def _classes(self) -> dict[str, tuple[list[Thing], dict[str, list[Thing]]]]:
        """Each class's things, and those that have each word. The class's own name tells none from another."""
        found: dict[str, tuple[list[Thing], dict[str, list[Thing]]]] = {}
        objects = self._world.domain.objects
        for thing in self._world.things.values():
            things, holders = found.setdefault(thing.kind, ([], {}))
            things.append(thing)
            for word in _words((thing.id, self._texts.get(thing.id, ""), *thing.words)):
                holders.setdefault(word, []).append(thing)
        for kind, (_, holders) in found.items():
            for word in _words((objects[kind].text, kind)):
                holders.pop(word, None)
        return found
