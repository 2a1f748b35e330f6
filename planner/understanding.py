"""When to ask: instructions that should not be acted on, and words that fit two things in the room."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from planner import english
from planner.domain import SLOT, Action, Domain
from planner.guide.model import Guide, Template
from planner.lexicon import Reading, Term, cues, mentions
from planner.types import PRESENT, Plan, Situation, Subgoal

# The examples may teach an object that the domain file has no word for. A large pool that knows every word
# of the instruction is believed sooner.
SURE, LIKELY = math.log(0.9), math.log(0.35)


def plain_doubt(reading: Reading) -> str | None:
    """A question for the user, if the words alone show that this is no task."""
    words = [term.text for term in reading]
    verbs = [term.text for term in reading if term.actions]
    if not mentions(reading) and not verbs:
        return "I found no object or action that I know in that. What should I do?"
    first = next((word for word in words if word not in english.COURTESY | english.JOINERS), "")
    negated = any(
        word in english.NEGATIONS and {"forget", "mind", "why"}.isdisjoint(words[max(i - 1, 0) : i + 2])
        for i, word in enumerate(words)
    )
    if (
        negated
        or any(idiom in " ".join(words) for idiom in english.HANDS_OFF)
        or (first in english.REFUSALS and first not in verbs)
    ):
        return "That says what not to do. What should I do?"
    if words[0] in english.QUESTIONS and words[:2] != ["why", "don't"]:
        return "I carry out tasks and cannot answer questions. What should I do?"
    return None


def doubt(guide: Guide, reading: Reading, best: Template) -> str | None:
    """`plain_doubt`, and what the pool shows to be missing or foreign."""
    if question := plain_doubt(reading):
        return question

    unknown = [term.text for term in reading if _foreign(term) and term.text not in guide.words]
    if 2 * len(unknown) > len(reading):
        return "I know few of those words. Could you say it another way, in English?"
    if verb := _strange_verb(reading, unknown):
        return f"I do not know how to {verb!r}. What should I do instead?"
    errand = any(term.text in english.ERRANDS for term in reading)
    if not cues(reading) and not errand and len(mentions(reading)) < 2:
        return "I found no action that I know in that. What should I do?"

    gaps = _unnamed(guide, reading, best, SURE if unknown or not guide.seasoned else LIKELY)
    for phrase in _noun_phrases(reading):
        if any(term.classes for term in phrase.terms) or not _foreign(phrase.terms[-1]):
            continue
        # A strange word is harmless in a landmark ("by the window"), but not in the thing or its place.
        noun = phrase.terms[-1].text
        thing = (
            not phrase.link and bool(cues(reading[: phrase.start])) and not mentions(reading[: phrase.start])
        )
        place = phrase.link in english.DESTINATIONS and len(mentions(reading)) < 2
        if (noun in unknown and (thing or place)) or gaps:
            return f"I know no object called {noun!r}. Which object do you mean?"
    # "Put it away" leaves the place to the robot; "put the mug" forgets it.
    open_ = any(term.text in english.LANDMARKS | {"away", "back", "under", "down"} for term in reading)
    # So does "wash the mug", which asks for no putting at all.
    effects = {guide.shapes.domain.actions[name].effect for name in cues(reading)}
    open_ |= None in effects and "release" not in effects
    for action in gaps:
        if action.effect != "release" or not (open_ or best.tasks or len(mentions(reading)) > 1):
            return f"What should I {' '.join(action.text.replace(SLOT, '').split())}?"
    return None


def _foreign(term: Term) -> bool:
    """Neither the domain's word nor a function word."""
    common = term.text in english.FUNCTION_WORDS or term.text in english.ERRANDS or english.count(term.text)
    return not (common or term.classes or term.actions)


def _strange_verb(reading: Reading, unknown: Sequence[str]) -> str | None:
    for i, term in enumerate(reading):
        lead = takewhile(lambda other: other.text not in english.JOINERS, reading[:i][::-1])
        opens = all(other.text in english.COURTESY | {"to"} for other in lead)
        stem = term.text.removesuffix("ing")
        if opens and term.text in unknown and english.ERRANDS.isdisjoint({stem, stem + "e", stem[:-1]}):
            rest = [
                other.text
                for other in reading[i + 1 : i + 3]
                if other.text not in ("up", "out", "off", "down")
            ]
            if rest and rest[0] in english.DETERMINERS | english.PRONOUNS:
                return term.text
    return None


class _Phrase(NamedTuple):
    start: int
    link: str  # the preposition before it, if any
    terms: Reading


def _noun_phrases(reading: Reading) -> Iterator[_Phrase]:
    for i, term in enumerate(reading):
        if term.text in english.DETERMINERS or english.count(term.text):
            terms = tuple(
                takewhile(
                    lambda t: t.text not in english.FUNCTION_WORDS - {"of", "a", "the"}, reading[i + 1 :]
                )
            )
            link = reading[i - 1].text if i and reading[i - 1].text in english.LINKS - {"up"} else ""
            if terms:
                yield _Phrase(i, link, terms)


def _unnamed(guide: Guide, reading: Reading, best: Template, enough: float) -> list[Action]:
    """The actions whose object matters, is not named, and is not clear from the examples."""
    domain, plan = guide.shapes.domain, guide.likeliest(best)
    named, means = {name for term in reading for name in term.classes}, domain.incidental(plan)
    return [
        domain.actions[step.action]
        for position, (step, slot) in enumerate(zip(plan, best.shape, strict=True))
        if step.object is not None
        and step.object not in named
        and position not in means
        and not set(domain.actions[step.action].takes) <= set(domain.kin(step.object))
        and best.fillers[slot.variable].max() < enough
    ]


class Ambiguity(NamedTuple):
    words: str
    options: list[Subgoal]


def ambiguity(domain: Domain, reading: Reading, plan: Plan, situation: Situation) -> Ambiguity | None:
    """The first step ahead whose words properly name several classes that are in the room."""
    if situation.state is None:
        return None
    seen, means = situation.state.objects, domain.incidental(plan)
    settled = {step.object for step in (*situation.completed, *situation.prefer)}
    for position, step in list(enumerate(plan))[len(situation.completed) :]:
        terms = [term for term in mentions(reading) if step.object in term.classes]
        if not terms or step.object in settled or position in means:
            continue
        term = min(terms, key=lambda term: len(term.classes))
        if any(
            domain.objects[name].text == term.text and seen.get(name, 0) >= PRESENT for name in term.classes
        ):
            continue  # a "knife" is the Knife, where there is one
        fitting = [
            name for name, weight in term.classes.items() if weight == 1 and seen.get(name, 0) >= PRESENT
        ]
        options = [Subgoal(step.action, name) for name in fitting]
        options = [s for s in options if s in domain.index and not situation.rules_out(s, position)]
        if len(options) > 1:
            return Ambiguity(term.text, sorted(options, key=lambda option: option != step))
    return None
