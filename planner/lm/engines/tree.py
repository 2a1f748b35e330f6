"""A prompt and all paths behind it as one token tree, with one set of keys and values."""

import math
from dataclasses import dataclass

import numpy as np
import torch

from planner.lm.tokenizer import Tokens

HEADROOM = 64  # slots that a buffer is given to spare


@dataclass(frozen=True)
class Layout:
    layers: int
    heads: int  # key-value heads
    width: int
    dtype: torch.dtype
    device: torch.device

    def shape(self, slots: int) -> tuple[int, ...]:
        return self.layers, 2, self.heads, slots, self.width

    @property
    def token_bytes(self) -> int:
        return math.prod(self.shape(1)) * self.dtype.itemsize


class Tree:
    """Slot i holds one token. The prompt fills the first slots, and a parent comes before its children."""

    def __init__(self, layout: Layout, prompt: Tokens, prefix: torch.Tensor | None = None) -> None:
        """`prefix` holds the first slots' keys and values. It is shared, and never written to."""
        self.layout = layout
        self.tokens = list(prompt)
        self.positions = list(range(len(prompt)))
        self.prefix = prefix  # (layers, 2, heads, slots, width)
        self.start = 0 if prefix is None else prefix.shape[3]  # the first slot that is the tree's own
        self.filled = self.start  # slots below this have their keys and values
        self.hidden: dict[int, torch.Tensor] = {}  # last-layer states, from the prompt's last token on
        self.root = len(prompt) - 1
        self._slots: dict[Tokens, int] = {(): self.root}
        self._ancestors: dict[int, list[int]] = {self.root: []}  # behind the prompt, itself included
        self.kv = self._allocate(0)

    def own(self, start: int, end: int) -> torch.Tensor:
        """A view of these slots' keys and values."""
        return self.kv[:, :, :, start - self.start : end - self.start]

    def adopt(self, kv: torch.Tensor) -> None:
        """Takes the next slots' keys and values from a cache."""
        self.reserve()
        self.own(self.filled, self.filled + kv.shape[3]).copy_(kv)
        self.filled += kv.shape[3]

    def slot(self, path: Tokens) -> int:
        known = len(path)
        while path[:known] not in self._slots:
            known -= 1
        slot = self._slots[path[:known]]
        for end in range(known + 1, len(path) + 1):
            self._ancestors[len(self.tokens)] = [*self._ancestors[slot], len(self.tokens)]
            slot = self._slots[path[:end]] = len(self.tokens)
            self.tokens.append(path[end - 1])
            self.positions.append(self.root + end)
        return slot

    def reserve(self) -> None:
        if (needed := len(self.tokens) - self.start) > self.kv.shape[3]:
            old = self.own(self.start, self.filled)
            self.kv = self._allocate(needed + max(HEADROOM, old.shape[3]))
            self.own(self.start, self.filled).copy_(old)

    def release(self) -> None:
        """An error's traceback keeps the tree alive until a garbage collection, which may be minutes away."""
        self.prefix, self.kv, self.hidden = None, self._allocate(0), {}

    def mask(self, end: int) -> torch.Tensor:
        """(new slots, own slots up to `end`), additive: each new slot sees its ancestors only."""
        mask = np.full((end - self.filled, end), -np.inf, np.float32)
        for row, slot in zip(mask, range(self.filled, end), strict=True):
            row[: min(slot, self.root) + 1] = 0
            row[self._ancestors.get(slot, [])] = 0
        return torch.from_numpy(mask[:, self.start :]).to(self.layout.device, self.layout.dtype)

    def _allocate(self, slots: int) -> torch.Tensor:
        return torch.empty(self.layout.shape(slots), dtype=self.layout.dtype, device=self.layout.device)
