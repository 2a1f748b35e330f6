"""An engine to which every token is certain, so that the guide alone ranks."""

from collections.abc import Sequence

import transformers

from planner.engines import hub
from planner.engines.base import Query
from planner.job import Job
from planner.prompt import Prompt
from planner.tokenizer import Tokenizer


class Silent:
    alive, context_length, dtype = True, 1 << 20, "none"

    def __init__(self, model: str) -> None:
        self.tokenizer = Tokenizer(hub.load(transformers.AutoTokenizer, hub.locate(model)))

    def open(self, prompt: Prompt, job: Job) -> "Silent":
        return self

    def log_probs(self, queries: Sequence[Query]) -> list[list[float]]:
        return [[0.0] * len(query.allowed) for query in queries]

    def close(self) -> None:
        pass
