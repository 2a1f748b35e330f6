"""Algorithm 1's training: a softmax over the plans, at each state of a successful episode."""

import copy
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from planner.errors import InvalidInput
from planner.verbalizer import Verbalizer
from ranker.encoder import Encoder
from ranker.feedback import Choice
from ranker.model import Features, Head, LearnedRanker

PATIENCE = 8
BATCH = 128
DECAY = 1e-3
UNSCORED = 10  # one choice in this many is shown without the language model's figures


@dataclass(frozen=True)
class Report:
    """Losses and accuracies are on the held-out fifth of the episodes."""

    choices: int
    best_epoch: int
    loss_before: float
    loss: float
    accuracy_before: float
    accuracy: float


class _Table:
    """Choices as padded tensors."""

    def __init__(self, ranker: LearnedRanker, choices: Sequence[Choice]) -> None:
        rows = [
            ranker.features(c.instruction, c.hypotheses, c.state, c.done) for c in tqdm(choices, "encoding")
        ]
        self.x = Features(
            *(pad_sequence(list(column), batch_first=True) for column in zip(*rows, strict=True))
        )
        self.labels = pad_sequence(
            [torch.tensor(c.right).int() for c in choices], batch_first=True, padding_value=-1
        )

    def measure(self, head: Head, rows: torch.Tensor | slice) -> tuple[torch.Tensor, float]:
        labels = self.labels[rows]
        scores = head(Features(*(column[rows] for column in self.x))).masked_fill(labels < 0, -torch.inf)
        # Several plans may succeed; the loss is on their total probability.
        loss = (scores.logsumexp(1) - scores.masked_fill(labels < 1, -torch.inf).logsumexp(1)).mean()
        return loss, float(labels.gather(1, scores.argmax(1, keepdim=True)).float().mean())


def train(
    verbalizer: Verbalizer, encoder: Encoder, choices: Sequence[Choice], epochs: int = 100, seed: int = 0
) -> tuple[LearnedRanker, Report]:
    # The instructions of one trajectory share a room and a goal, so they stay on one side.
    held_out = [zlib.crc32(f"{seed} {c.episode.split(':')[0]}".encode()) % 5 == 0 for c in choices]
    if all(held_out) or not any(held_out):
        raise InvalidInput(f"{len(choices)} usable steps are too few to train and validate on; collect more")
    torch.manual_seed(seed)
    ranker = LearnedRanker(
        verbalizer, encoder, list(verbalizer.domain.actions), list(verbalizer.domain.objects)
    )
    shown = [c for c, held in zip(choices, held_out, strict=True) if not held]
    training = _Table(ranker, [c if i % UNSCORED else _unscored(c) for i, c in enumerate(shown)])
    validation = _Table(ranker, [c for c, held in zip(choices, held_out, strict=True) if held])

    head = ranker.head
    optimizer = torch.optim.Adam(head.parameters(), lr=0.01)
    history, weights = [_validate(head, validation)], copy.deepcopy(head.state_dict())
    best = 0
    for epoch in tqdm(range(1, epochs + 1), "training"):
        for rows in torch.randperm(len(shown)).split(BATCH):
            optimizer.zero_grad()
            decay = sum(
                w.square().sum() for w in (head.plan, head.needed, head.plan_factor, head.state_factor)
            )
            (training.measure(head, rows)[0] + DECAY * decay).backward()
            optimizer.step()
        history.append(_validate(head, validation))
        if history[-1][0] < history[best][0]:
            best, weights = epoch, copy.deepcopy(head.state_dict())
        elif epoch - best >= PATIENCE:
            break
    head.load_state_dict(weights)
    return ranker, Report(
        len(choices), best, history[0][0], history[best][0], history[0][1], history[best][1]
    )


def _validate(head: Head, table: _Table) -> tuple[float, float]:
    with torch.no_grad():
        loss, accuracy = table.measure(head, slice(None))
    return float(loss), accuracy


def _unscored(choice: Choice) -> Choice:
    return replace(
        choice, hypotheses=tuple(replace(h, log_prob=None, channel_log_prob=None) for h in choice.hypotheses)
    )
