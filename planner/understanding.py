"""Knowing when to ask: instructions that should not be acted on, and words that fit two things in the room."""

import math
from itertools import takewhile
from typing import NamedTuple

from planner import english
from planner.domain import SLOT, Domain
from planner.guide.model import Guide, Template
from planner.lexicon import Reading, Term, cues, mentions
from planner.types import PRESENT, Plan, Situation, Subgoal

SURE = math.log(0.8)  # the examples may teach an object that the domain file has no word for


def plain_doubt(reading: Reading) -> str | None:
    """A question for the user, if the words alone show that this is no task."""
    words = [term.text for term in reading]
    if not mentions(reading) and not cues(reading):
        return "I found no object or action that I know in that. What should I do?"
    if any(word in english.NEGATIONS and "forget" not in words[i : i + 2] for i, word in enumerate(words)):
        return "That says what not to do. What should I do?"
    if words[0] in english.QUESTIONS:
        return "I carry out tasks and cannot answer questions. What should I do?"
    return None


def doubt(guide: Guide, reading: Reading, best: Template) -> str | None:
    """`plain_doubt`, and what the pool shows to be missing or foreign."""
    if question := plain_doubt(reading):
        return question

    def strange(term: Term) -> bool:
        known = (
            term.text in english.FUNCTION_WORDS or term.text in english.ERRANDS or term.text in guide.words
        )
        return not (known or term.classes or term.actions or english.count(term.text) or " " in term.text)

    unknown = [term.text for term in reading if strange(term)]
    if 2 * len(unknown) > len(reading):
        return "I know few of those words. Could you say it another way, in English?"
    for i, term in enumerate(reading[:-1]):
        lead = takewhile(lambda other: other.text not in english.JOINERS, reading[:i][::-1])
        opens = all(other.text in english.COURTESY | {"to"} for other in lead)
        if opens and strange(term) and reading[i + 1].text in english.DETERMINERS | english.PRONOUNS:
            return f"I do not know how to {term.text!r}. What should I do instead?"
    verb = next((i for i, term in enumerate(reading) if term.actions), len(reading))
    subject = list(takewhile(lambda term: term.text not in english.LINKS - {"of", "up"}, reading[verb + 1 :]))
    if (
        subject
        and strange(subject[-1])
        and not any(term.classes for term in subject)
        and not _bare(guide, reading[verb])
    ):
        return f"I know no object called {subject[-1].text!r}. Which object do you mean?"
    if unknown and not cues(reading) and all(term.text not in english.LINKS for term in reading):
        return "I found no action that I know in that. What should I do?"
    return _unnamed(guide, reading, best, unknown)


def _bare(guide: Guide, verb: Term) -> bool:
    """Whether the verb asks for an action that takes no object."""
    return any(None in guide.shapes.domain.actions[name].takes for name in verb.actions)


def _unnamed(guide: Guide, reading: Reading, best: Template, unknown: list[str]) -> str | None:
    domain, plan = guide.shapes.domain, guide.likeliest(best)
    named, means = {name for term in reading for name in term.classes}, domain.incidental(plan)
    for position, (step, slot) in enumerate(zip(plan, best.shape, strict=True)):
        action = domain.actions[step.action]
        if step.object is None or step.object in named or position in means or len(action.takes) == 1:
            continue
        if set(action.takes) <= set(domain.kin(step.object)) or (
            best.tasks and action.effect == "release" and not unknown
        ):
            continue  # any will do
        if unknown or best.fillers[slot.variable].max() < SURE:
            hint = f" I do not know the word {unknown[-1]!r}." if unknown else ""
            return f"What should I {' '.join(action.text.replace(SLOT, '').split())}?{hint}"
    return None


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
