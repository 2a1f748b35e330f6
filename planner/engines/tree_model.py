"""Runs a stock transformers model over token trees, by replacing its attention function alone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers

from planner.engines import hardware, hub
from planner.engines.base import FLOOR
from planner.engines.tree import Layout, Tree
from planner.errors import InvalidInput
from planner.types import Tokens

FAMILIES = ("gpt2", "gptj", "llama")
HEAD_ROWS = 64  # logits are the largest tensor, so they are made a few rows at a time


class _Segment(NamedTuple):
    rows: slice  # of the pass
    slots: slice  # of the tree
    kv: Sequence[torch.Tensor]  # for each layer, (2, heads, slots so far, width)
    mask: torch.Tensor


def _attention(
    module: Any, q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *_: Any, **options: Any
) -> Any:
    return module.attend(q, k, v, options.get("scaling")).transpose(1, 2), None


transformers.AttentionInterface.register("tree", _attention)


class TreeModel:
    """Not thread-safe."""

    def __init__(self, folder: Path, dtype: torch.dtype, device: torch.device) -> None:
        config = hub.load(transformers.AutoConfig, folder)
        if config.model_type not in FAMILIES:
            raise InvalidInput(
                f"model type {config.model_type!r} is not supported; use one of {', '.join(FAMILIES)}"
            )
        # GPT-J predates transformers' attention interface.
        implementation = "eager" if config.model_type == "gptj" else "tree"
        options = {"dtype": "auto", "attn_implementation": implementation, "use_safetensors": True}
        model = hub.load(transformers.AutoModelForCausalLM, folder, **options)
        hardware.prepare(model, dtype, device)
        for module in model.modules():
            if type(module).__name__.endswith("Attention"):
                module.attend = attend = partial(self._attend, module.layer_idx)
                module._attn = lambda q, k, v, _mask, attend=attend: (attend(q, k, v, None), None)
        self._body, self._head = model.base_model, model.get_output_embeddings()
        self._segments: list[_Segment] = []
        self.context_length: int = config.max_position_embeddings
        queries = config.num_attention_heads
        heads = getattr(config, "num_key_value_heads", None) or queries
        width = getattr(config, "head_dim", None) or config.hidden_size // queries
        self.layout = Layout(config.num_hidden_layers, heads, queries // heads, width, dtype, device)

    @torch.inference_mode()
    def extend(self, work: Sequence[tuple[Tree, int]]) -> None:
        """One forward pass that fills each tree up to the given slot."""
        tokens: list[int] = []
        positions: list[int] = []
        segments = []
        for tree, end in work:
            slots, rows = slice(tree.filled, end), slice(len(tokens), len(tokens) + end - tree.filled)
            segments.append(_Segment(rows, slots, tree.kv[:, :, :, :end].unbind(), tree.mask(end)))
            tokens += tree.tokens[slots]
            positions += tree.positions[slots]
        # Lookahead may run past the context; its results are never used.
        ids, places = torch.tensor(
            [tokens, np.minimum(positions, self.context_length - 1).tolist()], device=self.layout.device
        )
        ready_mask = torch.empty(1, 1, 0, 0, device=self.layout.device)  # any 4-D mask is passed through
        self._segments = segments
        try:
            output = self._body(
                ids[None], position_ids=places[None], attention_mask=ready_mask, use_cache=False
            )
        finally:
            self._segments = []
        for (tree, end), segment in zip(work, segments, strict=True):
            states = output.last_hidden_state[0, segment.rows].unbind()
            tree.hidden |= {
                slot: state for slot, state in enumerate(states, tree.filled) if slot >= tree.root
            }
            tree.filled = end

    @torch.inference_mode()
    def log_probs(self, states: Sequence[torch.Tensor], allowed: Sequence[Tokens]) -> list[list[float]]:
        results = []
        for start in range(0, len(states), HEAD_ROWS):
            wanted = allowed[start : start + HEAD_ROWS]
            logits = self._head(torch.stack(list(states[start : start + HEAD_ROWS]))).float()
            sizes = [len(tokens) for tokens in wanted]
            rows, columns = np.repeat(np.arange(len(wanted)), sizes), np.concatenate(wanted)
            picked = logits.log_softmax(-1)[rows, columns].nan_to_num(FLOOR).clamp(min=FLOOR).cpu()
            results += [part.tolist() for part in picked.split(sizes)]
        return results

    def _attend(
        self, layer: int, q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, scale: float | None
    ) -> torch.Tensor:
        """q is (1, query heads, rows, width), as is the result."""
        outputs = []
        for rows, slots, kv, mask in self._segments:
            keys, values = kv[layer].split(1)
            keys[:, :, slots], values[:, :, slots] = k[:, :, rows], v[:, :, rows]
            # The query heads of a group become extra rows, so keys and values are never repeated.
            grouped = q[:, :, rows].reshape(1, self.layout.heads, -1, self.layout.width).to(keys.dtype)
            output = torch.nn.functional.scaled_dot_product_attention(
                grouped, keys, values, mask, scale=scale
            )
            outputs.append(output.reshape(1, q.shape[1], -1, self.layout.width))
        return outputs[0] if len(outputs) == 1 else torch.cat(outputs, 2)
