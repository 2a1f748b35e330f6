"""Scores of given plans: log p(plan | instruction), and the channel model's log p(instruction | plan)."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice

from planner.job import Job
from planner.lm.engines.base import Engine, Query
from planner.lm.prompt import Line, Prompt, Prompter
from planner.lm.tokenizer import Tokens

MAX_TREE = 1024  # tokens behind one prompt, which bounds the memory of a large request


def direct(engine: Engine, prompter: Prompter, prompt: Prompt, plans: Sequence[str], job: Job) -> list[float]:
    return _score(
        engine, prompter, prompt, [((), tokens) for tokens in engine.tokenizer.following(plans)], job
    )


def channel(
    engine: Engine,
    prompter: Prompter,
    examples: Sequence[Line],
    instruction: str,
    plans: Sequence[str],
    job: Job,
) -> list[float]:
    prompt, leads = prompter.channel(examples, plans)
    [tokens] = engine.tokenizer.following([instruction])
    return _score(engine, prompter, prompt, [(lead, tokens) for lead in leads], job)


def mix(log_prob: float, channel_log_prob: float | None, lam: float) -> float:
    """The paper's weighted mutual information."""
    return log_prob if channel_log_prob is None else (1 - lam) * log_prob + lam * channel_log_prob


def _score(
    engine: Engine, prompter: Prompter, prompt: Prompt, items: Sequence[tuple[Tokens, Tokens]], job: Job
) -> list[float]:
    """For each (lead, tokens): log p(tokens | prompt, lead)."""
    prompter.check(len(prompt.tokens) + max((len(lead) + len(tokens) for lead, tokens in items), default=0))
    scores = []
    for group in _groups(items):
        queries = [
            Query(lead + tokens[:i], (token,)) for lead, tokens in group for i, token in enumerate(tokens)
        ]
        with closing(engine.open(prompt, job)) as session:
            steps = iter(session.log_probs(queries))
        scores += [sum(step[0] for step in islice(steps, len(tokens))) for _, tokens in group]
    return scores


def _groups(items: Sequence[tuple[Tokens, Tokens]]) -> Iterator[Sequence[tuple[Tokens, Tokens]]]:
    start = size = 0
    for i, (lead, tokens) in enumerate(items):
        if i > start and size + len(lead) + len(tokens) > MAX_TREE:
            yield items[start:i]
            start, size = i, 0
        size += len(lead) + len(tokens)
    if items:
        yield items[start:]
