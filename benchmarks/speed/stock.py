"""The paper's recipe as one would write it with stock transformers: the peer for the speed benchmark."""

from collections import defaultdict
from typing import Any

import torch
import transformers

from app.settings import Settings
from planner.engines import hardware, hub
from planner.planner import Planner
from planner.pool import Pool
from planner.types import Tokens


class Stock:
    def __init__(self, settings: Settings, planner: Planner, pool: Pool) -> None:
        dtype = hardware.DTYPES[planner.engine.dtype]
        self._device, model = hardware.pick_device(settings.device), settings.model
        self._model = hub.load(transformers.AutoModelForCausalLM, hub.locate(model), dtype=dtype).to(
            self._device
        )
        self._words = hub.load(transformers.AutoTokenizer, hub.locate(model))
        self._tokenizer, verbalizer = planner.engine.tokenizer, planner.verbalizer
        self._lines = [(e.instruction, verbalizer.text(e.plan)) for e in pool.spread]
        self._next: dict[Tokens, set[int]] = defaultdict(set)
        self._stops: set[int] = set()
        for mark in ",.":
            for piece in self._tokenizer.following(
                [verbalizer.phrase(s) + mark for s in planner.domain.pairs]
            ):
                for i, token in enumerate(piece):
                    self._next[piece[:i]].add(token)
                self._stops |= {piece[-1]} if mark == "." else set()

    @torch.inference_mode()
    def plan(self, instruction: str, k: int = 10) -> list[str]:
        """`generate` with k beams, then one scoring pass for each plan."""
        prompt = self._tokenizer.begin("".join(f"{a} = {b}\n" for a, b in self._lines) + f"{instruction} =")

        def allowed(_: int, ids: torch.Tensor) -> list[int]:
            piece: Tokens = ()
            for token in ids[len(prompt) :].tolist():
                piece = (*piece, token) if (*piece, token) in self._next else ()
            return list(self._next[piece])

        stops: dict[str, Any] = {"eos_token_id": list(self._stops), "pad_token_id": min(self._stops)}
        output = self._model.generate(
            torch.tensor([prompt], device=self._device),
            num_beams=k,
            num_return_sequences=k,
            max_new_tokens=64,
            length_penalty=0.0,
            prefix_allowed_tokens_fn=allowed,
            return_dict_in_generate=True,
            output_scores=True,
            **stops,
        )
        plans = [self._words.decode(row[len(prompt) :]).strip(" .") + "." for row in output.sequences]
        scores = [
            lp + self._channel(instruction, p)
            for lp, p in zip(output.sequences_scores.tolist(), plans, strict=True)
        ]
        return [plan for _, plan in sorted(zip(scores, plans, strict=True), reverse=True)]

    def _channel(self, instruction: str, plan: str) -> float:
        [wanted] = self._tokenizer.following([instruction])
        tokens = self._tokenizer.begin("".join(f"{b} = {a}\n" for a, b in self._lines) + f"{plan} =") + wanted
        logits = self._model(
            torch.tensor([tokens[:-1]], device=self._device), logits_to_keep=len(wanted)
        ).logits
        return float(logits[0].float().log_softmax(-1)[range(len(wanted)), list(wanted)].sum())
