"""Prefixes in this process, bounded by bytes."""

import math
import threading

import torch
from cachetools import TTLCache

from planner.lm.cache.base import record


class MemoryCache:
    def __init__(self, max_bytes: int, seconds: float = math.inf, tier: str = "memory") -> None:
        self._entries: TTLCache[str, torch.Tensor] = TTLCache(
            max_bytes, seconds, getsizeof=lambda kv: kv.nbytes
        )
        self._lock = threading.Lock()
        self._tier = tier

    def get(self, key: str) -> torch.Tensor | None:
        with self._lock:
            kv = self._entries.get(key)
        record(self._tier, "miss" if kv is None else "hit")
        return kv

    def put(self, key: str, kv: torch.Tensor) -> None:
        if kv.nbytes <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = kv

    def close(self) -> None:
        with self._lock:
            self._entries.clear()
