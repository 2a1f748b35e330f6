"""Remembers results, and computes identical concurrent ones once."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from cachetools import LRUCache

from planner.job import Job

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int, size_of: Callable[[T], int] = lambda _: 1) -> None:
        self._done = LRUCache[Hashable, T](size, size_of)
        self._running: dict[Hashable, Future[list[T]]] = {}  # the value, or none
        self._lock = threading.Lock()

    def get(self, key: Hashable, compute: Callable[[], T], job: Job) -> T:
        while True:
            with self._lock:
                if key in self._done:
                    return self._done[key]
                if (other := self._running.get(key)) is None:
                    future = self._running[key] = Future()
                    break
            while not wait([other], timeout=0.05).done:
                job.check()
            if shared := other.result():  # if the first caller gave up or failed, this one takes over
                return shared[0]
        outcome: list[T] = []
        try:
            outcome.append(compute())
            return outcome[0]
        finally:
            with self._lock:
                del self._running[key]
                if outcome and self._done.getsizeof(outcome[0]) <= self._done.maxsize:
                    self._done[key] = outcome[0]
            future.set_result(outcome)
