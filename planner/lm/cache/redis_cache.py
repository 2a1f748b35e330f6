"""Prefixes in Redis, shared between replicas. Whatever goes wrong there costs time only.

An entry is a CRC-32 of its key and payload, then the payload: one tensor in safetensors format.
"""

import logging
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait

import redis
import safetensors.torch
import torch

from planner.lm.cache.base import record
from planner.lm.cache.redis_store import RedisStore

NAMESPACE = "subgoal:kv:1:"
INDEX = "subgoal:kv-index:2"
READ_SECONDS = 2.0
SLOWEST_READ = 10 << 20  # bytes a second: each part that arrives earns its read more time
PAUSE_SECONDS = 2.0  # after a failure, so that an outage does not cost each request a time-out
MAX_ENTRY_BYTES = 500 << 20  # Redis refuses values over 512 MB
MAX_ENTRY_SHARE = 1 / 3  # of Redis's memory: a pool has two entries, which must not evict each other
MAX_TOTAL_BYTES = 2 << 30  # the oldest entries go first, even on a Redis without a memory cap
MAX_WAITING_WRITES = 4
log = logging.getLogger(__name__)


class Read:
    """One that is under way. A socket time-out restarts with each byte, so it has a deadline of its own."""

    def __init__(self, threads: Executor, work: Callable[["Read"], torch.Tensor | None]) -> None:
        self.deadline = time.monotonic() + READ_SECONDS
        self.result: Future[torch.Tensor | None] = threads.submit(work, self)

    @property
    def over(self) -> bool:
        return self.result.done() or time.monotonic() >= self.deadline

    def progress(self, size: int) -> None:
        if time.monotonic() >= self.deadline:
            raise TimeoutError("the entry came too slowly")
        self.deadline += size / SLOWEST_READ


class RedisCache:
    def __init__(self, url: str, ttl_s: int, max_bytes: int = MAX_TOTAL_BYTES) -> None:
        self._store = RedisStore(url)
        self._ttl_s = ttl_s
        self._max_bytes = max_bytes
        self._paused_until = 0.0
        self._warned_of_size = False
        self._readers = ThreadPoolExecutor(4, "redis-read")
        self._writer = ThreadPoolExecutor(1, "redis-write")
        self._write_slots = threading.Semaphore(MAX_WAITING_WRITES)

    def get(self, key: str) -> torch.Tensor | None:
        return self.finish(self.begin(key))

    def begin(self, key: str) -> Read | None:
        """Returns at once; None while Redis is being left alone."""
        if time.monotonic() < self._paused_until:
            return None
        return Read(self._readers, lambda read: self._read(key, read))

    def finish(self, read: Read | None) -> torch.Tensor | None:
        """Waits until the read is over."""
        kv = None
        if read:
            while not read.over:
                wait([read.result], read.deadline - time.monotonic())
            try:
                kv = read.result.result(0)
            except Exception as error:
                # The network, the protocol and the payload can each fail their own way.
                read.result.cancel()
                self._failed("read", error)
        record("redis", "miss" if kv is None else "hit")
        return kv

    def put(self, key: str, kv: torch.Tensor) -> None:
        """Returns at once; the write happens in the background, or not at all."""
        if time.monotonic() >= self._paused_until and self._write_slots.acquire(blocking=False):
            self._writer.submit(self._write, key, kv)

    def close(self) -> None:
        """Finishes the writes that wait."""
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.shutdown()
        self._store.close()

    def _read(self, key: str, read: Read) -> torch.Tensor | None:
        if not (entry := self._store.read(NAMESPACE + key, read.progress)):
            return None
        if entry[:4] != _checksum(key, payload := entry[4:]):
            record("redis", "error")  # the caller recomputes the entry, and overwrites it
            return None
        return safetensors.torch.load(payload)["kv"]

    def _write(self, key: str, kv: torch.Tensor) -> None:
        try:
            if time.monotonic() < self._paused_until or not self._fits(kv.nbytes):
                return
            payload = safetensors.torch.save({"kv": kv.cpu().contiguous()})
            self._store.write(NAMESPACE + key, _checksum(key, payload) + payload, self._ttl_s)
            record("redis", "bytes_written", len(payload) + 4)
            self._store.trim(INDEX, NAMESPACE + key, len(payload), self._ttl_s, self._max_bytes)
        except Exception as error:
            # A full Redis still serves reads.
            self._failed("write", error, pause=not isinstance(error, redis.ResponseError))
        finally:
            self._write_slots.release()

    def _fits(self, size: int) -> bool:
        limit = min(MAX_ENTRY_BYTES, self._max_bytes)
        if capacity := self._store.capacity():
            limit = min(limit, int(capacity * MAX_ENTRY_SHARE))
        if size > limit and not self._warned_of_size:
            self._warned_of_size = True
            log.warning(
                "a prefix of %.1f MB is not shared: an entry may take a third of Redis's maxmemory, "
                "and here at most %.1f MB",
                size / 2**20,
                limit / 2**20,
            )
        return size <= limit

    def _failed(self, what: str, error: Exception, pause: bool = True) -> None:
        if pause:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
        record("redis", "error")
        log.warning("Redis %s failed (%s); going on without it", what, self._store.describe(error))


def _checksum(key: str, payload: bytes) -> bytes:
    return zlib.crc32(payload, zlib.crc32(key.encode())).to_bytes(4)
