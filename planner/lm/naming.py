"""Asks a model which of the reader's likeliest classes a phrase means.

A small model that writes poor plans still knows what flushes and what barks, and the question is short.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from planner.domain.schema import fold
from planner.domain.wording import Verbalizer
from planner.episode.roles import refs
from planner.lm.menu import quotable
from planner.lm.seam import THING, Answer, Choice, Message, Unanswered, written
from planner.lm.trust import Trust
from planner.reading import Doubt, Reading

CLEAR = 0.9  # a class with this share of a phrase needs no question
MAX_QUESTIONS, MAX_KINDS = 3, 4
MAX_CERTAINTY = 0.99  # also of a server that gives no log-probabilities
NONE = "none"
TASK = f"Say which of the things a phrase names or describes, in JSON. Answer {NONE} if it is something else."
SHOWN = (
    ("tool for driving nails", ("drill", "hammer", "saw"), "hammer"),
    ("animal that barks", ("cat", "goat", "horse"), NONE),
    ("lorry", ("bicycle", "train", "truck", "van"), "truck"),
    ("place where planes land", ("airport", "harbour", "station"), "airport"),
)


class Question(NamedTuple):
    quote: str
    kinds: tuple[str, ...]


class Name(NamedTuple):
    """A model's answer to a question."""

    question: Question
    kind: str | None  # None if the phrase means none of them
    certainty: float


def questions(readings: Sequence[Reading]) -> list[Question]:
    """About the best reading's phrases, the least clear first."""
    chances: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for reading in readings:
        for quote, kind in _kinds(reading).items():
            chances[quote][kind] += math.exp(reading.score - readings[0].score)
    shares = {q: chances[q][kind] / sum(chances[q].values()) for q, kind in _kinds(readings[0]).items()}
    unclear = sorted((quote for quote in shares if shares[quote] < CLEAR), key=shares.__getitem__)
    return [
        Question(
            quote, tuple(sorted(chances[quote], key=chances[quote].__getitem__, reverse=True)[:MAX_KINDS])
        )
        for quote in unclear[:MAX_QUESTIONS]
    ]


def choice(question: Question, verbalizer: Verbalizer) -> Choice:
    """The fixed part is the same for every domain."""
    fixed = [Message("system", TASK)]
    for quote, words, answer in SHOWN:
        fixed += [_asked(quote, words), Message("assistant", written([answer], THING))]
    offered = tuple(_words(question, verbalizer))
    return Choice(tuple(fixed), (_asked(question.quote, offered),), (*offered, NONE))


def name(question: Question, answer: Answer, verbalizer: Verbalizer) -> Name:
    kinds = {NONE: None} | {fold(word): kind for word, kind in _words(question, verbalizer).items()}
    if len(answer.phrases) != 1 or fold(answer.phrases[0]) not in kinds:
        raise Unanswered("it named a thing that was not offered")
    return Name(question, kinds[fold(answer.phrases[0])], min(math.exp(answer.least or 0.0), MAX_CERTAINTY))


def weighed(readings: Sequence[Reading], names: Sequence[Name], trust: Trust) -> list[Reading]:
    """Best first. The readings keep their sum, so the reader's doubt about the parse stays."""
    moved = [_heard(reading, names, trust) for reading in readings]
    shift = _total(readings) - _total(moved)
    return sorted((replace(r, score=r.score + shift) for r in moved), key=lambda reading: -reading.score)


def _heard(reading: Reading, names: Sequence[Name], trust: Trust) -> Reading:
    score, doubts, own = reading.score, reading.doubts, _kinds(reading)
    for (quote, kinds), kind, certainty in names:
        if kind is None and trust.unknown is not None and certainty >= trust.unknown:
            key = next((ref.key for ref in refs(reading.asks) if ref.quote == quote), None)
            doubts += (Doubt(quote, f'I do not know "{quote}". What is meant?', key),)
        elif kind is not None and own.get(quote) == kind:
            # The odds of its answer against each other one, which share what is left.
            score += trust.names * math.log(max(1.0, certainty * len(kinds) / (1 - certainty)))
    return replace(reading, score=score, doubts=doubts)


def _total(readings: Sequence[Reading]) -> float:
    top = max(reading.score for reading in readings)
    return top + math.log(sum(math.exp(reading.score - top) for reading in readings))


def _kinds(reading: Reading) -> dict[str, str]:
    """By phrase. One that covers several classes, as "both gates" does, is left out."""
    found: dict[str, set[str]] = defaultdict(set)
    for ref in refs(reading.asks):
        if ref.quote and ref.kind:
            found[ref.quote].add(ref.kind)
    return {quote: kinds.pop() for quote, kinds in found.items() if len(kinds) == 1}


def _words(question: Question, verbalizer: Verbalizer) -> Mapping[str, str]:
    """In the order of the alphabet, which gives away nothing of the reader's choice."""
    return dict(sorted((quotable(verbalizer.word(kind)), kind) for kind in question.kinds))


def _asked(quote: str, words: Sequence[str]) -> Message:
    return Message("user", f'Which is "{quotable(quote)}": {", ".join(words)}, or {NONE}?')
