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
        self._running: dict[Hashable, Future[T]] = {}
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
            if other.exception() is None:  # if the first caller gave up or failed, this one takes over
                return other.result()
        try:
            value = compute()
        except BaseException as error:
            with self._lock:
                del self._running[key]
            future.set_exception(error)
            raise
        with self._lock:
            del self._running[key]
            if self._done.getsizeof(value) <= self._done.maxsize:
                self._done[key] = value
        future.set_result(value)
        return value
