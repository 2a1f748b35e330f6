"""Large values in one Redis or a Redis Cluster, moved in parts so that no command needs a second copy."""

import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.exceptions import MovedError
from redis.retry import Retry

from planner.errors import InvalidInput, first_line

PART_BYTES = 4 << 20
DRAFT_SECONDS = 300  # for what a writer that died leaves behind


def client(url: str, kind: Any = redis.Redis) -> Any:
    try:
        retry = Retry(NoBackoff(), 1)  # once, for a connection that went stale in a restart
        return kind.from_url(url, socket_connect_timeout=1.0, socket_timeout=5.0, retry=retry)
    except ValueError:  # its message may quote the password
        raise InvalidInput(
            "the Redis URL is not valid; write it as redis://[:password@]host:port/0"
        ) from None


class RedisStore:
    """Thread-safe. A read that overlaps a write may mix two values, so the caller verifies it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._node = self._client = client(url)
        self._lock = threading.Lock()

    def read(self, name: str, progress: Callable[[int], None]) -> bytes:
        """Empty if there is no such string. `progress` hears each part's size, and may raise to give up."""
        parts = []
        try:
            for start in range(0, self._call("strlen", name), PART_BYTES):
                parts.append(self._call("getrange", name, start, start + PART_BYTES - 1))
                progress(len(parts[-1]))
        except redis.ResponseError as error:
            if "WRONGTYPE" not in str(error):
                raise
        return b"".join(parts)

    def write(self, name: str, value: bytes, ttl_s: int) -> None:
        if len(value) <= PART_BYTES:
            self._call("set", name, value, ex=ttl_s)
            return
        draft = f"subgoal:draft:{{{name}}}{uuid.uuid4().hex}"  # the braces keep it on the node of `name`
        self._call("set", draft, b"", ex=DRAFT_SECONDS)
        try:
            for start in reversed(range(0, len(value), PART_BYTES)):  # the end first: one allocation
                self._call("setrange", draft, start, value[start : start + PART_BYTES])
            self._call("expire", draft, ttl_s)
            self._call("rename", draft, name)
        except redis.ResponseError:
            self._call("delete", draft)
            raise

    def capacity(self) -> int | None:
        """The memory cap of the server that the URL names, if it has one and tells."""
        with suppress(redis.ResponseError):
            return int(self._node.info("memory").get("maxmemory", 0)) or None
        return None

    def trim(self, index: str, name: str, size: int, ttl_s: int, max_bytes: int) -> None:
        """Adds `name` to an index that lists "size name" by age, and drops what is beyond `max_bytes`."""
        self._call("zadd", index, {f"{size} {name}": time.time()})
        self._call("expire", index, ttl_s)
        total = 0
        for member in self._call("zrange", index, 0, -1, desc=True):
            other_size, other = member.decode().split()
            if (total := total + int(other_size)) > max_bytes:
                self._call("delete", other)
                self._call("zrem", index, member)

    def describe(self, error: Exception) -> str:
        """For a log. A server's refusal may quote the command, and so the password."""
        text = first_line(error).partition(", with args")[0]
        if password := self._node.get_connection_kwargs().get("password"):
            text = text.replace(password, "***")
        return f"{type(error).__name__}: {text[:240]}"

    def close(self) -> None:
        self._client.close()
        self._node.close()

    def _call(self, command: str, *args: Any, **options: Any) -> Any:
        try:
            return getattr(self._client, command)(*args, **options)
        except MovedError:  # so the URL names one node of a cluster
            with self._lock:
                if self._client is self._node:
                    self._client = client(self._url, redis.RedisCluster)
            return getattr(self._client, command)(*args, **options)
