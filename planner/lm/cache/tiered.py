"""Memory in front of Redis."""

import torch

from planner.lm.cache.base import PrefixCache
from planner.lm.cache.memory import MemoryCache
from planner.lm.cache.redis_cache import RedisCache


class TieredCache:
    def __init__(self, near: PrefixCache, far: PrefixCache) -> None:
        self._near = near
        self._far = far

    def get(self, key: str) -> torch.Tensor | None:
        if (kv := self._near.get(key)) is None and (kv := self._far.get(key)) is not None:
            self._near.put(key, kv)
        return kv

    def put(self, key: str, kv: torch.Tensor) -> None:
        self._near.put(key, kv)
        self._far.put(key, kv)

    def close(self) -> None:
        self._near.close()
        self._far.close()


def open_cache(max_bytes: int, redis_url: str | None, ttl_s: int) -> PrefixCache:
    memory = MemoryCache(max_bytes)
    return TieredCache(memory, RedisCache(redis_url, ttl_s)) if redis_url else memory
