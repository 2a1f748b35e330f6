"""Llama's layers with their projections joined, for the CPU.

A search makes many passes of few tokens. There, calling transformers' modules one small operation at a time
costs more than the arithmetic does; this does the same arithmetic in a third of the calls.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn.functional import rms_norm, silu

from planner.hardware import PackedLinear

# (layer, queries as (rows, query heads, width), keys and values as (rows, 2, heads, width)) -> like queries
Attend = Callable[[int, torch.Tensor, torch.Tensor], torch.Tensor]


def suits(config: Any) -> bool:
    plain = not (getattr(config, "attention_bias", False) or getattr(config, "mlp_bias", False))
    return bool(config.model_type == "llama" and config.hidden_act == "silu" and plain)


class LlamaLayers:
    """Takes the place of the decoder layers of `body`, a transformers LlamaModel."""

    def __init__(self, body: Any, dtype: torch.dtype) -> None:
        self._body = body
        self._width = width = body.layers[0].self_attn.head_dim
        self._queries, self._heads = body.config.num_attention_heads, body.config.num_key_value_heads

        def packed(*weights: torch.Tensor) -> Callable[[torch.Tensor], torch.Tensor]:
            return PackedLinear(torch.cat(weights).detach().to(dtype), None).forward

        def paired(weight: torch.Tensor) -> torch.Tensor:
            """Puts the two halves of each head side by side, so that a rotation is one complex product."""
            return weight.view(-1, 2, width // 2, weight.shape[1]).transpose(1, 2).flatten(0, 2)

        self._layers = [
            (
                layer.input_layernorm.weight.detach().to(dtype, copy=True),
                packed(paired(a.q_proj.weight), paired(a.k_proj.weight), a.v_proj.weight),
                packed(a.o_proj.weight),
                layer.post_attention_layernorm.weight.detach().to(dtype, copy=True),
                packed(mlp.gate_proj.weight, mlp.up_proj.weight),
                packed(mlp.down_proj.weight),
            )
            for layer in body.layers
            for a, mlp in [(layer.self_attn, layer.mlp)]
        ]
        body.layers = torch.nn.ModuleList()

    def __call__(self, ids: torch.Tensor, positions: torch.Tensor, attend: Attend) -> torch.Tensor:
        """(rows,) -> (rows, hidden)."""
        body, rows, queries, heads = self._body, len(ids), self._queries, self._heads
        x = body.embed_tokens(ids)
        size, epsilon = x.shape[1:], body.config.rms_norm_eps
        cos, sin = (
            part[0, :, None, : self._width // 2] for part in body.rotary_emb(x.float(), positions[None])
        )
        turn = torch.complex(cos, sin)
        for i, (first_norm, project, merge, second_norm, widen, narrow) in enumerate(self._layers):
            qkv = project(rms_norm(x, size, first_norm, epsilon)).float().view(rows, -1, self._width)
            qkv[:, : queries + heads].view(torch.complex64).mul_(turn)
            q, kv = qkv.to(x.dtype).split_with_sizes((queries, 2 * heads), 1)
            x += merge(attend(i, q, kv.view(rows, 2, heads, -1)).view(rows, -1))
            gate, up = widen(rms_norm(x, size, second_norm, epsilon)).chunk(2, 1)
            x += narrow(silu(gate).mul_(up))
        result: torch.Tensor = body.norm(x)
        return result
