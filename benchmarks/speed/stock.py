"""The paper's recipe as one would write it with stock transformers: the peer for the speed benchmark."""

from collections import defaultdict
from itertools import product
from typing import Any

import torch
import transformers

from app.service import Service
from benchmarks.workload import engine_of, prompt_lines
from planner import hardware, hub
from planner.domain.types import Subgoal
from planner.lm.tokenizer import Tokens


class Stock:
    def __init__(self, service: Service) -> None:
        """For a format 1 domain, where any action goes with any object."""
        settings, engine, domain = service.settings, engine_of(service), service.domain
        dtype = hardware.DTYPES[engine.dtype]
        self._device, model = hardware.pick_device(settings.device), settings.model
        self._model = hub.load(transformers.AutoModelForCausalLM, hub.locate(model), dtype=dtype).to(
            self._device
        )
        self._words = hub.load(transformers.AutoTokenizer, hub.locate(model))
        self._tokenizer, verbalizer = engine.tokenizer, service.verbalizer
        self._lines = prompt_lines(service, service.pool.spread)
        pairs = [
            Subgoal(action.name, args)
            for action in domain.actions.values()
            for args in product(domain.objects, repeat=len(action.params))
        ]
        self._next: dict[Tokens, set[int]] = defaultdict(set)
        self._stops: set[int] = set()
        for mark in ",.":
            for piece in self._tokenizer.following([verbalizer.phrase(s) + mark for s in pairs]):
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
