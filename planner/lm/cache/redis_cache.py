"""Prefixes in Redis, shared between replicas. Whatever goes wrong there costs time only.

An entry is a CRC-32 of its key and payload, then the payload: one tensor in safetensors format.
"""

import logging
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor

import redis
import safetensors.torch
import torch
from redis.backoff import NoBackoff
from redis.retry import Retry

from planner.errors import InvalidInput
from planner.lm.cache.base import record

NAMESPACE = "subgoal:kv:1:"
INDEX = "subgoal:kv-index:1"
READ_SECONDS = 2.0
PAUSE_SECONDS = 2.0  # after a failure, so that an outage does not cost each request a time-out
MAX_ENTRY_BYTES = 500 << 20  # Redis refuses values over 512 MB
MAX_TOTAL_BYTES = 2 << 30  # the oldest entries go first, even on a Redis without a memory cap
MAX_WAITING_WRITES = 4
log = logging.getLogger(__name__)


def client(url: str) -> redis.Redis:
    try:
        retry = Retry(NoBackoff(), 1)  # once, for a connection that went stale in a restart
        return redis.Redis.from_url(url, socket_connect_timeout=1.0, socket_timeout=5.0, retry=retry)
    except ValueError:  # its message may quote the password
        raise InvalidInput(
            "the Redis URL is not valid; write it as redis://[:password@]host:port/0"
        ) from None


class RedisCache:
    def __init__(self, url: str, ttl_s: int, max_bytes: int = MAX_TOTAL_BYTES) -> None:
        self._redis = client(url)
        self._ttl_s = ttl_s
        self._max_bytes = max_bytes
        self._paused_until = 0.0
        self._readers = ThreadPoolExecutor(4, "redis-read")
        self._writer = ThreadPoolExecutor(1, "redis-write")
        self._write_slots = threading.Semaphore(MAX_WAITING_WRITES)

    def get(self, key: str) -> torch.Tensor | None:
        kv = None
        if time.monotonic() >= self._paused_until:
            # A socket time-out restarts with each byte, so the whole read gets its own.
            reading = self._readers.submit(self._read, key)
            try:
                kv = reading.result(READ_SECONDS)
            except Exception as error:
                # The network, the protocol and the payload can each fail their own way.
                reading.cancel()
                self._failed("read", error)
        record("redis", "miss" if kv is None else "hit")
        return kv

    def put(self, key: str, kv: torch.Tensor) -> None:
        """Returns at once; the write happens in the background, or not at all."""
        fits = kv.nbytes <= min(MAX_ENTRY_BYTES, self._max_bytes)
        if fits and time.monotonic() >= self._paused_until and self._write_slots.acquire(blocking=False):
            self._writer.submit(self._write, key, kv)

    def close(self) -> None:
        """Finishes the writes that wait."""
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.shutdown()
        self._redis.close()

    def _read(self, key: str) -> torch.Tensor | None:
        [entry] = self._redis.mget([NAMESPACE + key])  # unlike GET, a miss for a key of another type
        if not isinstance(entry, bytes):
            return None
        if entry[:4] != _checksum(key, payload := entry[4:]):
            record("redis", "error")  # the caller recomputes the entry, and overwrites it
            return None
        return safetensors.torch.load(payload)["kv"]

    def _write(self, key: str, kv: torch.Tensor) -> None:
        try:
            if time.monotonic() < self._paused_until:
                return
            payload = safetensors.torch.save({"kv": kv.cpu().contiguous()})
            self._redis.set(NAMESPACE + key, _checksum(key, payload) + payload, ex=self._ttl_s)
            record("redis", "bytes_written", len(payload) + 4)
            self._trim(f"{len(payload)} {key}")
        except Exception as error:
            # A full Redis still serves reads.
            self._failed("write", error, pause=not isinstance(error, redis.ResponseError))
        finally:
            self._write_slots.release()

    def _trim(self, newest: str) -> None:
        """The index lists "size key" by age."""
        steps = self._redis.pipeline()
        steps.zadd(INDEX, {newest: time.time()})
        steps.expire(INDEX, self._ttl_s)
        steps.zrange(INDEX, 0, -1, desc=True)
        total = 0
        for member in steps.execute()[-1]:
            size, key = member.decode().split()
            if (total := total + int(size)) > self._max_bytes:
                self._redis.delete(NAMESPACE + key)
                self._redis.zrem(INDEX, member)

    def _failed(self, what: str, error: Exception, pause: bool = True) -> None:
        if pause:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
        record("redis", "error")
        log.warning("Redis %s failed (%s); going on without it", what, type(error).__name__)


def _checksum(key: str, payload: bytes) -> bytes:
    return zlib.crc32(payload, zlib.crc32(key.encode())).to_bytes(4)
