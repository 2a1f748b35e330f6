"""Algorithm 1's training: a softmax over the plans, at each state of a successful episode."""

import copy
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from planner.domain.wording import Verbalizer
from planner.errors import InvalidInput
from ranker.encoder import Encoder
from ranker.feedback import Choice
from ranker.model import Features, Head, LearnedRanker

PATIENCE = 30  # epochs; the held-out loss often rises for the first twenty before it falls
RATE = 0.03
DECAY = 1e-3  # of the dense weights, against the mean loss
HABIT_PENALTY = 3.0  # against the summed loss, so that a habit needs as many sightings in any amount of data
HELD_OUT = 8  # one episode in this many
UNSCORED = 10  # one choice in this many is shown without the language model's figures


@dataclass(frozen=True)
class Report:
    """Losses and accuracies are those of a trial, on the episodes that it held out."""

    choices: int
    held_out: int
    best_epoch: int
    loss_before: float
    loss: float
    accuracy_before: float
    accuracy: float


class _Table:
    """Choices as one batch."""

    def __init__(self, rows: Sequence[tuple[Features, Choice]]) -> None:
        self.x = Features(*map(torch.cat, zip(*(features for features, _ in rows), strict=True)))
        self.labels = pad_sequence(
            [torch.tensor(choice.right).int() for _, choice in rows], batch_first=True, padding_value=-1
        )

    def measure(self, head: Head) -> tuple[torch.Tensor, float]:
        labels = self.labels
        scores = torch.full(labels.shape, -torch.inf).masked_scatter(labels >= 0, head(self.x))
        # Several plans may succeed; the loss is on their total probability.
        loss = (scores.logsumexp(1) - scores.masked_fill(labels < 1, -torch.inf).logsumexp(1)).mean()
        return loss, float(labels.gather(1, scores.argmax(1, keepdim=True)).float().mean())


def train(
    verbalizer: Verbalizer,
    encoder: Encoder | None,
    choices: Sequence[Choice],
    epochs: int = 100,
    seed: int = 0,
) -> tuple[LearnedRanker, Report]:
    # The instructions of one trajectory share a room and a goal, so they stay on one side.
    held_out = [not random.Random(f"{seed} {c.id.split(':')[0]}").randrange(HELD_OUT) for c in choices]
    if all(held_out) or not any(held_out):
        raise InvalidInput(f"{len(choices)} usable steps are too few to train and validate on; collect more")
    torch.manual_seed(seed)
    ranker = LearnedRanker(
        verbalizer, encoder, list(verbalizer.domain.actions), list(verbalizer.domain.objects)
    )
    shown = [c if i % UNSCORED or held_out[i] else _unscored(c) for i, c in enumerate(choices)]
    rows = [
        (ranker.features(c.instruction, c.hypotheses, c.episode), c)
        for c in tqdm(shown, "encoding", mininterval=1)
    ]
    training, validation = (
        _Table([row for row, held in zip(rows, held_out, strict=True) if held == side])
        for side in (False, True)
    )
    # A trial finds when to stop. The ranker itself then learns from every episode.
    trial = copy.deepcopy(ranker.head)
    history, best = [_validate(trial, validation)], 0
    for epoch in _descend(trial, training, epochs):
        history.append(_validate(trial, validation))
        best = epoch if history[-1][0] < history[best][0] else best
        if epoch - best >= PATIENCE:
            break
    for _ in _descend(ranker.head, _Table(rows), best):
        pass
    (loss_before, accuracy_before), (loss, accuracy) = history[0], history[best]
    return ranker, Report(len(choices), sum(held_out), best, loss_before, loss, accuracy_before, accuracy)


def _descend(head: Head, table: _Table, epochs: int) -> Iterator[int]:
    """Yields after each step on the whole table."""
    count = len(table.labels)
    groups: list[dict[str, Any]] = [
        {"params": [head.figures]},
        {"params": [head.plan, head.needed, head.plan_factor, head.state_factor], "weight_decay": 2 * DECAY},
        # Adam would move a habit that was seen once as fast as a common one, but for a large epsilon.
        {"params": [head.habits], "weight_decay": 2 * HABIT_PENALTY / count, "eps": 5 / count},
    ]
    optimizer = torch.optim.Adam(groups, RATE)
    for epoch in tqdm(range(1, epochs + 1), "training", mininterval=1):
        optimizer.zero_grad()
        table.measure(head)[0].backward()
        optimizer.step()
        yield epoch


def _validate(head: Head, table: _Table) -> tuple[float, float]:
    with torch.no_grad():
        loss, accuracy = table.measure(head)
    return float(loss), accuracy


def _unscored(choice: Choice) -> Choice:
    return replace(
        choice, hypotheses=tuple(replace(h, log_prob=None, channel_log_prob=None) for h in choice.hypotheses)
    )
