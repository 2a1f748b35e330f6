"""From the options of each event to whole readings, with a doubt for whatever they leave out."""

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from planner.reader.asks import KEYS, Asks
from planner.reader.events import Event, essential
from planner.reader.evidence import NEVER, Evidence
from planner.reader.habits import IGNORED
from planner.reader.options import Option, Options, Trouble
from planner.reading import Doubt, Reading

WIDTH = 20
MAX_EVENTS = 32
PURPOSES = {
    "question": "That reads as a question, and not as a task. What should be done?",
    "report": "That reads as a report, and not as a task. What should be done?",
    "cancelled": "That seems to be called off. What should be done?",
    "forbidden": "That says only what not to do. What should be done?",
}
NO_TASK = "I find no task in that. What should be done?"


class Choice(NamedTuple):
    score: float
    options: tuple[Option, ...]
    classes: dict[int, str]  # by mention


def readings(evidence: Evidence, options: Options) -> list[Reading]:
    """Best first; empty if no event is asked for."""
    parse = evidence.parse
    events = essential(parse, evidence.events.events)
    table = [(event, own) for event in events[:MAX_EVENTS] if (own := options.of(evidence, event))]
    forbidden = [(e, own[0]) for e, own in table if e.mood == "forbidden" and not _blind(own[0])]
    wanted = [(event, own) for event, own in table if event.mood != "forbidden"]
    wanted = [(e, own) for e, own in wanted if not _harmless(evidence, e, own[0])] or wanted
    if not wanted:
        return []
    common = list(_unhonoured(evidence, wanted))
    if events[MAX_EVENTS:]:
        common.append(
            Doubt(
                parse.quote(events[MAX_EVENTS].verb, events[-1].verb),
                "That is too much at once. What comes first?",
            )
        )
    choices = _beam(evidence, wanted)
    total = float(np.logaddexp.reduce([choice.score for choice in choices]))
    found: dict[object, Reading] = {}
    for choice in choices:
        builder, chosen = (
            Asks(evidence),
            list(zip((event for event, _ in wanted), choice.options, strict=True)),
        )
        asks = builder.of(chosen)
        avoid = tuple(builder.forbidden(event, option) for event, option in forbidden)
        own = [
            _doubt(evidence, event, option, trouble)
            for event, option in chosen
            for trouble in option.troubles
        ]
        doubts = tuple(dict.fromkeys([*common, *own, *builder.doubts]))
        known = evidence.parsed.certainty * min(option.known for option in choice.options)
        score = choice.score - total + math.log(max(known, 1e-6))
        if twin := found.get(asks):
            found[asks] = Reading(asks, float(np.logaddexp(twin.score, score)), twin.fair, twin.doubts, avoid)
        else:
            found[asks] = Reading(asks, score, all(option.fair for option in choice.options), doubts, avoid)
    return sorted(found.values(), key=lambda reading: -reading.score)


def purpose_doubt(evidence: Evidence) -> Doubt:
    return Doubt(evidence.parse.text, PURPOSES.get(evidence.parse.purpose, NO_TASK))


def _beam(evidence: Evidence, table: Sequence[tuple[Event, Sequence[Option]]]) -> list[Choice]:
    beam = [Choice(0.0, (), {})]
    for _, options in table:
        grown = []
        for choice in beam:
            for option in options:
                score, own = option.score, {m: option.classes[slot] for slot, m in option.mentions.items()}
                for mention in own.keys() & choice.classes.keys():
                    # One thing has one class, and its words count once.
                    same = own[mention] == choice.classes[mention]
                    score += -evidence.mentions[mention].odds[own[mention]] + (0 if same else 2 * NEVER)
                grown.append((choice.score + score, choice, option, own))
        best = heapq.nlargest(WIDTH, grown, key=lambda item: item[0])
        beam = [Choice(score, (*c.options, option), own | c.classes) for score, c, option, own in best]
    return [choice for choice in beam if choice.score > beam[0].score + NEVER]


def _blind(option: Option) -> bool:
    return any(trouble.what != "unsaid" for trouble in option.troubles)


def _harmless(evidence: Evidence, event: Event, best: Option) -> bool:
    """Whether the plan does what was meant without it."""
    habits, unknown = evidence.linked.habits, any(trouble.what == "verb" for trouble in best.troubles)
    if event.state and event.mention("goal") is None:
        return unknown or not habits.states_ask
    if event.mood == "means":
        return bool(best.troubles)
    immobile = evidence.motion(event.verb) == "go" and "go" not in habits.motions.values()
    return bool(best.troubles) and (immobile or evidence.senses[event.verb].get(IGNORED, NEVER) > 0)


def _unhonoured(evidence: Evidence, wanted: Sequence[tuple[Event, Sequence[Option]]]) -> Iterator[Doubt]:
    parse, habits = evidence.parse, evidence.linked.habits
    if parse.purpose not in ("request", "forbidden") or all(event.state for event, _ in wanted):
        yield purpose_doubt(evidence)
    free = {
        value
        for event, options in wanted
        if habits.takes_values(options[0].routine.core.skill)
        for value in parse.targets(event.verb, "value")
    }
    for i, span in enumerate(parse.spans):
        if span.role == "limit" or (span.role == "value" and i not in free):
            yield Doubt(
                parse.quote(i), f'I cannot honour "{parse.quote(i)}". Should it be done without that?'
            )
    for mention in evidence.events.loose:
        # A stray word that is nothing here, and that no verb reaches, was chatter.
        if evidence.mentions[mention].fair or any(edge.target == mention for edge in parse.edges):
            yield Doubt(parse.quote(mention), f'What should be done with "{parse.quote(mention)}"?')


def _doubt(evidence: Evidence, event: Event, option: Option, trouble: Trouble) -> Doubt:
    parse, (what, span, slot) = evidence.parse, trouble
    whole = parse.quote(event.verb, *(mention for _, mention in event.roles))
    if what == "verb":
        return Doubt(whole, f'I know no way to "{parse.words(span)}". What should be done?')
    if what == "unsaid":
        key = span * KEYS + list(option.classes).index(slot or "")
        return Doubt(whole, f'"{whole}": {"where" if slot == "goal" else "what"}?', key)
    quote = parse.quote(span)
    question = (
        f'I cannot "{parse.words(event.verb)}" with "{quote}" in that part.'
        if what == "unfit"
        else f'I do not know "{quote}".'
    )
    return Doubt(quote, f"{question} What is meant?", span * KEYS if slot else None)
