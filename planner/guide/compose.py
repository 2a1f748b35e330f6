"""Builds templates that no example shows: several tasks, counts, and an extra action on the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

import numpy as np

from planner import english
from planner.domain import Domain
from planner.errors import InvalidInput
from planner.guide.model import MAX_TEMPLATES, Guide, Template
from planner.guide.shapes import Slot, repeated_block
from planner.lexicon import Reading, Term, cues, mentions
from planner.types import MAX_PLAN_LENGTH, Subgoal

OMISSION = -1.5  # for a template that leaves out an action which could have been added
CLAUSES_PER_TASK = 6

Templates = Callable[[Reading], list[Template]]


def compose(guide: Guide, reading: Reading) -> list[Template]:
    """Best first. Raises if the likeliest plan would be too long."""
    known = {}  # terms hold mappings, so readings are remembered by their words

    def templates(part: Reading) -> list[Template]:
        if (key := tuple(term.text for term in part)) not in known:
            known[key] = sorted(guide.templates(part), key=_likelihood, reverse=True)
        return known[key]

    joined: list[Template] = []
    for task in _tasks(guide, reading, templates):
        options = _counted(guide, task, templates)
        joined = _join(guide, joined, options) if joined else options
        _check_length(len(joined[0].shape))
    return [template for template in joined if len(template.shape) <= MAX_PLAN_LENGTH]


def _likelihood(template: Template) -> float:
    return template.score + float(template.fillers.max(1).sum())


def _check_length(steps: int) -> None:
    if steps > MAX_PLAN_LENGTH:
        raise InvalidInput(f"instruction: it needs at least {steps} subgoals; the limit is {MAX_PLAN_LENGTH}")


def _tasks(guide: Guide, reading: Reading, templates: Templates) -> list[Reading]:
    """Cuts only between parts that are each a whole task, about different things."""
    joins = [term.text in english.JOINERS for term in reading]
    cuts = [
        i
        for i in range(1, len(reading))
        if joins[i - 1] and not joins[i] and _opens(reading[:i], reading[i:])
    ]

    def part(start: int, end: int) -> Reading:
        while end > start + 1 and joins[end - 1]:
            end -= 1
        lacks_verb = start and not _commands(reading[start:end])
        return (
            *[term for term in reading[:start] if _commands((term,))][: bool(lacks_verb)],
            *reading[start:end],
        )

    @cache
    def split(start: int) -> list[Reading] | None:
        for cut in [cut for cut in cuts if cut > start][:CLAUSES_PER_TASK]:
            first = part(start, cut)
            if (
                _fresh(guide.shapes.domain, first, reading[cut:])
                and _whole(guide, first, templates)
                and (rest := split(cut))
            ):
                return [first, *rest]
        last = part(start, len(reading))
        return [last] if start and _whole(guide, last, templates) else None

    return split(0) or [reading]


def _opens(before: Reading, rest: Reading) -> bool:
    """Whether a clause starts here that names its own thing, and has a verb or the last one's form."""
    clause = list(takewhile(lambda term: term.text not in english.JOINERS, rest))
    if not english.PRONOUNS.isdisjoint(
        term.text for term in takewhile(lambda term: not term.classes, clause)
    ):
        return False
    # "The book on the desk and the pillow on the bed", but not "a cup and fork to the sink".
    placed = all(any(term.text in english.DESTINATIONS for term in part) for part in (before, clause))
    return _commands(rest) or (placed and len(mentions(tuple(clause))) > 1)


def _commands(part: Reading) -> bool:
    verb = next((term for term in part if term.text not in english.COURTESY), Term(""))
    return bool(verb.actions) or verb.text in english.ERRANDS


def _fresh(domain: Domain, first: Reading, rest: Reading) -> bool:
    earlier = {name for term in first for name in term.classes}
    subject = next((term for term in rest if term.classes or term.text == "another"), Term(""))
    # A tool that is named first is there for what follows.
    tools = {
        name
        for verb in cues(rest)
        for name in domain.actions[verb].tools
        if len(domain.actions[verb].takes) > 1
    }
    return earlier.isdisjoint(subject.classes) and earlier.isdisjoint(tools)


def _whole(guide: Guide, task: Reading, templates: Templates) -> bool:
    domain = guide.shapes.domain
    if not mentions(task) and not cues(task):
        return False
    plan = guide.likeliest(templates(task)[0])
    named, means = {name for term in task for name in term.classes}, domain.incidental(plan)
    actions = [domain.actions[step.action] for step in plan]
    grounded = all(
        step.object in named or len(action.takes) == 1 or i in means
        for i, (step, action) in enumerate(zip(plan, actions, strict=True))
    )
    # Fetching something, or using a tool, is usually the start of a longer task.
    return grounded and actions[-1].effect != "take" and not (means and max(means) >= len(plan) - 2)


def _counted(guide: Guide, task: Reading, templates: Templates) -> list[Template]:
    domain = guide.shapes.domain
    place = next((i for i, term in enumerate(task) if english.count(term.text)), None)
    if place is None or any(_portable(guide, term) for term in task[:place]):
        return _completed(guide, task, templates(task))
    counted = next((term for term in task[place + 1 : place + 6] if term.classes), None)
    times = english.count(task[place].text) or 1
    several = any(term.plural or term.actions for term in task[place + 1 : place + 6])
    if counted is None or not _portable(guide, counted) or not several:
        return _completed(guide, task, templates(task))
    _check_length(times)

    two = templates((*task[:place], Term("two"), *task[place + 1 :]))
    wanted = {name for name in cues(task) if not domain.actions[name].effect}
    if repeated_block(two[0].shape) and wanted <= {slot.action for slot in two[0].shape}:
        return [_extended(t, times) for t in two if times == 2 or repeated_block(t.shape)]
    rest = [replace(term, plural=False) for term in task[place + 1 :]]
    single = (*task[:place], Term("a"), *rest)
    once = [t for t in _completed(guide, single, templates(single)) if not repeated_block(t.shape)] or two
    if domain.after(guide.likeliest(once[0])).holding is None:
        return [replace(template, shape=template.shape * times) for template in once]
    joined = once
    for _ in range(times - 1):
        joined = _join(guide, joined, once)
    return joined


def _portable(guide: Guide, term: Term) -> bool:
    actions = guide.shapes.domain.actions
    return any(actions[name].effect == "take" for name in term.kind.split("+") if name)


def _extended(template: Template, times: int) -> Template:
    start, length = repeated_block(template.shape) or (0, 0)
    shape = template.shape
    return replace(
        template, shape=shape[:start] + shape[start : start + length] * (times - 2) + shape[start:]
    )


def _completed(guide: Guide, task: Reading, templates: list[Template]) -> list[Template]:
    """Adds an action that the best template lacks, as in "wash and heat"."""
    actions = guide.shapes.domain.actions
    asked = [
        name for term in task if not term.classes for name in sorted(term.actions) if not actions[name].effect
    ]
    for name in dict.fromkeys(asked):
        has = {slot.action for slot in templates[0].shape}
        if name in has or len(actions[name].takes) > 1:
            continue
        # A large pool has seen this wording and knows better, unless it must choose between two actions.
        if has.isdisjoint(asked) and guide.seasoned:
            continue
        if longer := _inserted(guide, templates[0], name, asked):
            templates = [longer, *(replace(t, score=t.score + OMISSION) for t in templates)]
    return templates


def _inserted(guide: Guide, template: Template, name: str, order: Sequence[str]) -> Template | None:
    domain, plan = guide.shapes.domain, guide.likeliest(template)
    step = Subgoal(name, domain.actions[name].takes[0])
    later = set(order[order.index(name) + 1 :])
    limit = next((i for i, other in enumerate(plan) if other.action in later), len(plan))
    for place in [*range(limit, -1, -1), *range(limit + 1, len(plan) + 1)]:
        if domain.flaw((*plan[:place], step, *plan[place:])) is None:
            only = np.full((1, template.fillers.shape[1]), -np.inf)
            only[0, guide.objects.column[step.object]] = 0.0
            shape = (*template.shape[:place], Slot(name, len(template.fillers)), *template.shape[place:])
            # Variables are numbered in order of first use.
            used = list(dict.fromkeys(slot.variable for slot in shape))
            shape = tuple(Slot(action, used.index(variable)) for action, variable in shape)
            return replace(template, shape=shape, fillers=np.concatenate([template.fillers, only])[used])
    return None


def _join(guide: Guide, firsts: Sequence[Template], seconds: Sequence[Template]) -> list[Template]:
    pairs = sorted(((a, b) for a in firsts for b in seconds), key=lambda p: -sum(map(_likelihood, p)))
    return [_then(_freed(guide, a, b), b) for a, b in pairs[: MAX_TEMPLATES // 2]]


def _then(first: Template, second: Template) -> Template:
    offset = len(first.fillers)
    tasks = first.tasks or (0,) * offset
    return Template(
        first.score + second.score,
        first.shape + tuple(Slot(action, variable + offset) for action, variable in second.shape),
        np.concatenate([first.fillers, second.fillers]),
        tasks + (tasks[-1] + 1,) * len(second.fillers),
        {**first.rivals, **second.rivals},
    )


def _freed(guide: Guide, first: Template, second: Template) -> Template:
    """`first`, and then putting down what it leaves in hand, if `second` needs the hand."""
    domain = guide.shapes.domain
    needed = any(domain.actions[slot.action].hand == "empty" for slot in second.shape)
    world = domain.after(guide.likeliest(first))
    if not needed or world.holding is None or not (places := guide.releases(world)):
        return first
    odds = np.full((1, first.fillers.shape[1]), -np.inf)
    for rank, place in enumerate(place for place in places if place.action == places[0].action):
        odds[0, guide.objects.column[place.object]] = -1.0 - min(rank, 5)
    return _then(first, Template(0.0, (Slot(places[0].action, 0),), odds))
