"""A prompt and all paths behind it as one token tree, with one set of keys and values."""

from dataclasses import dataclass

import numpy as np
import torch

from planner.types import Tokens

HEADROOM = 320  # slots; a typical search never has to grow


@dataclass(frozen=True)
class Layout:
    layers: int
    heads: int  # key-value heads
    width: int
    dtype: torch.dtype
    device: torch.device

    @property
    def token_bytes(self) -> int:
        return self.layers * 2 * self.heads * self.width * self.dtype.itemsize


class Tree:
    """Slot i holds one token. The prompt fills the first slots, and a parent comes before its children."""

    def __init__(self, layout: Layout, prompt: Tokens) -> None:
        self.layout = layout
        self.tokens = list(prompt)
        self.positions = list(range(len(prompt)))
        self.filled = 0  # slots below this have their keys and values
        self.hidden: dict[int, torch.Tensor] = {}  # last-layer states, from the prompt's last token on
        self.root = len(prompt) - 1
        self._slots: dict[Tokens, int] = {(): self.root}
        self._ancestors: dict[int, list[int]] = {self.root: []}  # behind the prompt, itself included
        self.kv = self._allocate(len(prompt) + HEADROOM)  # (layers, 2, heads, slots, width)

    def adopt(self, kv: torch.Tensor) -> None:
        """Takes the next slots' keys and values from a cache."""
        self.kv[:, :, :, self.filled : self.filled + kv.shape[3]] = kv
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
        if len(self.tokens) > self.kv.shape[3]:
            old, self.kv = self.kv, self._allocate(len(self.tokens) + HEADROOM)
            self.kv[:, :, :, : self.filled] = old[:, :, :, : self.filled]

    def release(self) -> None:
        """An error's traceback keeps the tree alive until a garbage collection, which may be minutes away."""
        self.kv, self.hidden = self._allocate(0), {}

    def mask(self, end: int) -> torch.Tensor:
        """(new slots, end), additive: each new slot sees its ancestors only."""
        mask = np.full((end - self.filled, end), -np.inf, np.float32)
        for row, slot in zip(mask, range(self.filled, end), strict=True):
            row[: min(slot, self.root) + 1] = 0
            row[self._ancestors.get(slot, [])] = 0
        return torch.from_numpy(mask).to(self.layout.device, self.layout.dtype)

    def _allocate(self, slots: int) -> torch.Tensor:
        shape = self.layout
        return torch.empty(
            shape.layers, 2, shape.heads, slots, shape.width, dtype=shape.dtype, device=shape.device
        )
