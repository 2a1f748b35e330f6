"""f_text(instruction, plan): a frozen BERT-family encoder, with its results cached."""

import threading
from collections.abc import Sequence

import torch
from cachetools import LRUCache

from planner import hardware, hub
from planner.lm.prompt import clean

NO_ENCODER = "none"
CACHED_TEXTS = 10_000
BATCH = 16


class Encoder:
    def __init__(self, name: str) -> None:
        import transformers  # large, and not needed by a ranker without an encoder

        folder = hub.locate(name)
        self.name = name
        self._tokenizer = hub.load(transformers.AutoTokenizer, folder, split_special_tokens=True)
        self._model = hub.load(transformers.AutoModel, folder, use_safetensors=True)
        hardware.prepare(self._model, torch.float32, torch.device("cpu"))
        self.width: int = self._model.config.hidden_size
        self._max_length = min(512, self._model.config.max_position_embeddings - 2)
        self._cache = LRUCache[tuple[str, str], torch.Tensor](CACHED_TEXTS)
        self._lock = threading.Lock()

    def encode(self, instruction: str, plans: Sequence[str]) -> torch.Tensor:
        """(plans, width): the unit-length [CLS] state of each pair."""
        with self._lock:
            found = {plan: self._cache.get((instruction, plan)) for plan in plans}
        new = [plan for plan, vector in found.items() if vector is None]
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            with self._lock:  # a tokenizer's padding settings are shared state
                options = {"padding": True, "truncation": True, "max_length": self._max_length}
                inputs = self._tokenizer(
                    [clean(instruction)] * len(batch), batch, return_tensors="pt", **options
                )
            with torch.no_grad():
                vectors = torch.nn.functional.normalize(self._model(**inputs).last_hidden_state[:, 0])
            found.update(zip(batch, vectors, strict=True))
            with self._lock:
                self._cache.update(((instruction, plan), v) for plan, v in zip(batch, vectors, strict=True))
        return torch.stack([vector for plan in plans if (vector := found[plan]) is not None])


def open_encoder(name: str) -> Encoder | None:
    return None if name == NO_ENCODER else Encoder(name)
