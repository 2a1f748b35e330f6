"""Finds the objects and actions that an instruction mentions."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from planner import english
from planner.domain import SLOT, Domain

LOOSE = 0.15  # weight of a class's `loosely` words; its text and synonyms weigh 1
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?|[,;.]")


def split_words(text: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))
    while words and words[-1] in ",;.":
        words.pop()
    return words


@dataclass(frozen=True, slots=True)
class Term:
    """A word, or a phrase that the domain knows."""

    text: str
    classes: Mapping[str, float] = field(default_factory=dict)  # what it may name, with weights
    actions: frozenset[str] = frozenset()  # what it asks for
    kind: str = ""  # the actions that take its likeliest class: its part of speech, for the guide
    plural: bool = False


Reading = tuple[Term, ...]


def mentions(reading: Reading) -> list[Term]:
    return [term for term in reading if term.classes]


def cues(reading: Reading) -> frozenset[str]:
    return frozenset(action for term in reading for action in term.actions)


class Lexicon:
    def __init__(self, domain: Domain, dictionary: Collection[str] = ()) -> None:
        """Words in `dictionary` are real ones, and never taken for typos."""
        self.domain = domain
        self.dictionary = dictionary
        self._terms = _terms(domain)
        self._longest = max(term.text.count(" ") for term in self._terms.values()) + 2
        self.words = frozenset(word for term in self._terms.values() for word in term.text.split())
        self._spellings = sorted(word for word in self.words | self._terms.keys() if len(word) > 2)
        self._spell = lru_cache(maxsize=20_000)(self._nearest)

    def read(self, instruction: str) -> Reading:
        words = [self._spell(word) for word in split_words(instruction)]
        reading: list[Term] = []
        start = 0
        while start < len(words):
            term, length = self._longest_at(words, start)
            if reading and reading[-1].classes and term.classes and not (term.actions or reading[-1].actions):
                term = _compound(reading.pop(), term)
            reading.append(term)
            start += length
        return tuple(reading)

    def _longest_at(self, words: list[str], start: int) -> tuple[Term, int]:
        for length in range(min(self._longest, len(words) - start), 0, -1):
            span = words[start : start + length]
            term = self._terms.get("".join(span))
            # Spacing is free ("counter top"), but "to a st" is no toast and "pot a to" no potato.
            if term and (term.text == " ".join(span) or english.FUNCTION_WORDS.isdisjoint(span[:-1])):
                return term, length
        return Term(words[start]), 1

    def _nearest(self, word: str) -> str:
        if word.endswith("'s") and word[:-2] in self.words:
            return word[:-2]
        known = word in self._terms or word in self.words or word in english.FUNCTION_WORDS
        if known or len(word) < 4 or word in self.dictionary or not word.isalpha():
            return word
        limit = 1 if len(word) < 8 else 2
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=limit, limit=8)
        # People rarely miss the first letter, and more often drop or swap letters than replace them.
        ranked = [
            (cost, other.endswith("s") != word.endswith("s"), -len(set(word) & set(other)), other)
            for other, cost, _ in near
            if other[0] == word[0]
        ]
        return min(ranked)[-1] if ranked else word


def _compound(first: Term, last: Term) -> Term:
    """Two names in a row name one thing: a "glass table" is a table, and a "soap container" is soap."""
    head, other = (last, first) if max(last.classes.values()) == 1 else (first, last)
    classes = {name: LOOSE * weight for name, weight in other.classes.items() if other.kind == head.kind}
    return replace(head, classes=classes | dict(head.classes), plural=last.plural)


def _terms(domain: Domain) -> dict[str, Term]:
    """Keyed by the phrase without its spaces."""
    takers = defaultdict(list)
    for subgoal in domain.subgoals:
        takers[subgoal.object].append(subgoal.action)
    terms: dict[str, Term] = {}

    def entry(words: list[str], plural: bool = False) -> tuple[str, Term]:
        return "".join(words), terms.get("".join(words)) or Term(" ".join(words), plural=plural)

    names = [
        (words, c.name, weight)
        for c in domain.objects.values()
        for weight, phrases in ((1.0, (c.text, c.name, *c.synonyms)), (LOOSE, c.loosely))
        for words in map(split_words, phrases)
        if words
    ]
    forms = [(words, name, weight, False) for words, name, weight in names]
    for words, name, weight in names:
        head = words.index("of") - 1 if "of" in words[1:] else len(words) - 1  # "bars of soap"
        for form in sorted(english.plurals(words[head])):
            forms.append(([*words[:head], form, *words[head + 1 :]], name, weight, True))
    for words, name, weight, plural in forms:
        key, term = entry(words, plural)
        classes = {**term.classes, name: max(weight, term.classes.get(name, 0.0))}
        terms[key] = replace(
            term, classes=classes, kind="+".join(takers[max(classes, key=classes.__getitem__)])
        )

    for action in domain.actions.values():
        for words in filter(None, map(split_words, (action.text.split(SLOT)[0], *action.synonyms))):
            # The preposition of "put in" stays a word of its own: it tells what the next mention is for.
            if (
                words[1:]
                and words[-1] in ("in", "into", "to", "with", "at")
                and action.text.startswith(" ".join(words))
            ):
                words = words[:-1]
            key, term = entry(words)
            terms[key] = replace(term, actions=term.actions | {action.name})
    for words in filter(None, map(split_words, domain.neutral)):
        terms["".join(words)] = Term(" ".join(words))
    return terms or {"": Term("")}
