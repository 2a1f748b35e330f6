"""The logits processor that holds vLLM to the subgoal grammar. It runs in vLLM's worker process.

An exception in a processor kills the engine, so whatever could raise one is refused in `validate_params`,
or bounded here.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from vllm.v1.sample.logits_processor import AdapterLogitsProcessor

from planner.lm.engines.base import FLOOR

STEPS = "subgoal_steps"  # in extra_args: the allowed tokens for each generated position


def _well_formed(steps: object) -> bool:
    return isinstance(steps, list) and bool(steps) and all(map(_token_list, steps))


def _token_list(step: object) -> bool:
    return isinstance(step, list) and bool(step) and all(type(t) is int and 0 <= t < 2**31 for t in step)


class GrammarProcessor(AdapterLogitsProcessor):  # type: ignore[misc]
    @classmethod
    def validate_params(cls, params: Any) -> None:
        if STEPS in (params.extra_args or {}) and not _well_formed(params.extra_args[STEPS]):
            raise ValueError(f"{STEPS} must be a list of non-empty lists of token ids")

    def is_argmax_invariant(self) -> bool:
        return False

    def new_req_logits_processor(
        self, params: Any
    ) -> Callable[[Sequence[int], torch.Tensor], torch.Tensor] | None:
        steps: Any = (params.extra_args or {}).get(STEPS)
        if not _well_formed(steps):
            return None

        def constrain(generated: Sequence[int], logits: torch.Tensor) -> torch.Tensor:
            """Log-softmax first and mask second, so that vLLM reports raw log-probabilities."""
            step = steps[min(len(generated), len(steps) - 1)]
            allowed = torch.tensor(step, device=logits.device).clamp(max=len(logits) - 1)
            masked = torch.full_like(logits, -torch.inf)
            masked[allowed] = logits.log_softmax(-1)[allowed].nan_to_num(FLOOR).clamp(min=FLOOR)
            return masked

        return constrain
