"""Attention for one pass over several token trees.

A row attends to its tree's cached prefix and to the tree's own slots apart, and the two results are merged by
their shares of the softmax. So a prefix is never copied or masked, and trees that share one read it together.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import torch

from planner.lm.engines.tree import Tree


class Scoring(NamedTuple):
    """How one layer scores a key."""

    scale: float | None = None
    window: int | None = None  # a token sees this many positions, its own included
    cap: float | None = None  # scores are squashed to within this


PLAIN = Scoring()


class _Keys(NamedTuple):
    """What some rows of the pass attend to. The sequences have one view for each layer."""

    rows: slice  # counted after folding
    keys: Sequence[torch.Tensor]  # (1, heads, slots, width)
    values: Sequence[torch.Tensor]
    mask: torch.Tensor | None
    row_positions: Sequence[int]  # before folding
    key_positions: Sequence[int]
    windowed: dict[int, torch.Tensor | None]  # `mask` for each window, made once for all layers


class TreeAttention:
    def __init__(self, work: Sequence[tuple[Tree, int]], group: int) -> None:
        """Each tree is filled up to its slot. `group` query heads share a key-value head."""
        self._group = group
        self._new: list[tuple[slice, Sequence[torch.Tensor]]] = []  # (rows, 2, heads, width), to be filled
        self._own: list[_Keys] = []
        self._shared: list[_Keys] = []
        row = 0
        for _, neighbours in groupby(work, lambda item: id(item[0].prefix)):
            first, positions = row, []
            for tree, end in neighbours:
                rows = slice(row, row := row + end - tree.filled)
                self._new.append((rows, tree.own(tree.filled, end).permute(0, 3, 1, 2, 4).unbind()))
                mask = tree.mask(end).repeat_interleave(group, 0)
                new, seen = tree.positions[tree.filled : end], tree.positions[tree.start : end]
                self._own.append(self._keys(rows, tree.own(tree.start, end), mask, new, seen))
                positions += new
            if tree.prefix is not None:
                self._shared.append(
                    self._keys(slice(first, row), tree.prefix, None, positions, range(tree.start))
                )

    def __call__(
        self, layer: int, q: torch.Tensor, kv: torch.Tensor, scoring: Scoring = PLAIN
    ) -> torch.Tensor:
        """See `llama_layers.Attend`."""
        for rows, new in self._new:
            new[layer].copy_(kv[rows])
        count, heads, width = len(q), kv.shape[2], q.shape[2]
        # Query heads that share keys are folded into the rows: fewer and larger matrix products.
        q = q.reshape(count, heads, -1, width).transpose(0, 1).reshape(1, heads, -1, width)
        parts = [_attend(q, keys, layer, scoring) for keys in self._own]
        output, weight = parts[0] if len(parts) == 1 else (torch.cat(p, 2) for p in zip(*parts, strict=True))
        for keys in self._shared:
            other, other_weight = _attend(q, keys, layer, scoring)
            share = (other_weight - weight[:, :, keys.rows]).sigmoid_()
            output[:, :, keys.rows].lerp_(other, share[..., None].to(other.dtype))
        unfolded: torch.Tensor = output[0].unflatten(1, (count, -1)).transpose(0, 1)
        return unfolded.contiguous().flatten(1, 2)

    def _keys(
        self,
        rows: slice,
        kv: torch.Tensor,
        mask: torch.Tensor | None,
        new: Sequence[int],
        seen: Sequence[int],
    ) -> _Keys:
        keys, values = (part.unbind() for part in kv.split(1, 1))
        return _Keys(
            slice(rows.start * self._group, rows.stop * self._group), keys, values, mask, new, seen, {}
        )


def has_kernel(device: torch.device) -> bool:
    return device.type == "cpu"


def _attend(q: torch.Tensor, part: _Keys, layer: int, scoring: Scoring) -> Any:
    """The output, and the log of the softmax's denominator, which the public operator does not return."""
    q, keys, values = q[:, :, part.rows], part.keys[layer], part.values[layer]
    scale, window, cap = scoring
    if window and window not in part.windowed:
        part.windowed[window] = _within(window, part, q)
    mask = part.windowed[window] if window else part.mask
    if has_kernel(q.device) and not cap:
        kernel = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default
        return kernel(q, keys, values, attn_mask=mask, scale=scale)
    scores = (q.float() @ keys.float().mT) * (scale or q.shape[-1] ** -0.5)  # GPT-J's overflow 16 bits
    scores = (scores / cap).tanh() * cap if cap else scores
    scores = scores if mask is None else scores + mask
    return scores.softmax(-1).to(values.dtype) @ values, scores.logsumexp(-1)


def _within(window: int, part: _Keys, q: torch.Tensor) -> torch.Tensor | None:
    """The part's mask, less the keys that the window has left behind."""
    if max(part.row_positions) < window:
        return part.mask
    rows = torch.tensor(part.row_positions).repeat_interleave(q.shape[2] // len(part.row_positions))
    behind = (rows[:, None] - torch.tensor(part.key_positions) >= window).to(q.device)
    mask = q.new_zeros(behind.shape) if part.mask is None else part.mask
    # Finite: a row may have left a whole prefix behind, whose share must then be zero and not NaN.
    return mask.masked_fill(behind, torch.finfo(q.dtype).min / 2)
