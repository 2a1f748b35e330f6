"""The one thread that runs the model. Whatever is waiting shares its next forward pass.

A search needs hundreds of small passes, one after another, and would miss its deadline if each were filled
with other requests' prompts. So after a shared pass, searches have the model to themselves for as long again.
"""

import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

import torch

from planner import hardware
from planner.errors import Cancelled, EngineDead
from planner.job import Job
from planner.lm.engines.tree import Tree
from planner.lm.engines.tree_model import TreeModel
from planner.lm.tokenizer import Tokens

PASS_TOKENS = 1280  # divided among the calls that wait
CALL_TOKENS = 384  # of one call in one pass, so that a long prompt cannot hold up a short one
TRIM_SECONDS = 20  # buffers of ever-changing sizes leave hundreds of megabytes of holes in the heap
GATHER = 0.1  # of the last pass's time: the longest wait for each caller that it answered
MAX_GATHER_SECONDS = 0.05


@dataclass
class Call:
    tree: Tree
    slots: Sequence[int]
    allowed: Sequence[Tokens]
    job: Job
    step: bool = False  # of a search: it goes on from an earlier call's answer
    result: Future[list[list[float]]] = field(default_factory=Future)


class Batcher:
    def __init__(self, load: Callable[[], TreeModel], threads: int) -> None:
        """Loads on the model's thread too: a second team of OpenMP threads would slow the first."""
        loaded: Future[TreeModel] = Future()
        self._inbox: queue.SimpleQueue[Call | None] = queue.SimpleQueue()
        self._open = True
        self._lock = threading.Lock()
        self._thread = threading.Thread(
            target=self._serve, args=(load, loaded, threads), name="model", daemon=True
        )
        self._thread.start()
        self.model = loaded.result()

    @property
    def alive(self) -> bool:
        return self._open

    def run(self, call: Call) -> list[list[float]]:
        with self._lock:
            if not self._open:
                raise EngineDead("the model has stopped")
            self._inbox.put(call)
        return call.result.result()

    def close(self) -> None:
        self._inbox.put(None)
        self._thread.join()

    def _serve(self, load: Callable[[], TreeModel], loaded: Future[TreeModel], threads: int) -> None:
        hardware.use_threads(threads)
        try:
            loaded.set_result(load())
        except Exception as error:
            loaded.set_exception(error)
            return
        calls: list[Call] = []
        trimmed = turn_ends = time.monotonic()
        try:
            while True:
                while not calls or not self._inbox.empty():
                    if not self._receive(calls):
                        return
                company, start = len(calls), time.monotonic()
                steps = [call for call in calls if call.step]
                alone = bool(steps) and start < turn_ends
                self._step(steps if alone else calls)
                took = time.monotonic() - start
                if not alone:
                    turn_ends = start + 2 * took
                calls = [call for call in calls if not call.result.done()]
                if not self._gather(calls, company, min(GATHER * took, MAX_GATHER_SECONDS)):
                    return
                if steps and calls and time.monotonic() < turn_ends and not self._await_step(calls):
                    return
                if start > trimmed + TRIM_SECONDS:
                    hardware.trim_heap()
                    trimmed = start
        finally:
            with self._lock:
                self._open = False
            while not self._inbox.empty():
                self._receive(calls)
            for call in calls:
                if not call.result.done():
                    call.result.set_exception(EngineDead("the model has stopped"))

    def _receive(self, calls: list[Call], timeout: float | None = None) -> bool:
        if call := self._inbox.get(timeout=timeout):
            calls.append(call)
        return call is not None

    def _gather(self, calls: list[Call], company: int, patience: float) -> bool:
        """Waits for callers to return. Without them a pass is smaller, and their Python slows it."""
        with suppress(queue.Empty):
            while company > max(len(calls), 1):
                if not self._receive(calls, patience):
                    return False
        return True

    def _await_step(self, calls: list[Call]) -> bool:
        """A search that is still choosing its next step would lose its turn to any other call."""
        with suppress(queue.Empty):
            while not any(call.step for call in calls):
                if not self._receive(calls, MAX_GATHER_SECONDS):
                    return False
        return True

    def _step(self, calls: list[Call]) -> None:
        live = []
        for call in calls:
            try:
                call.job.check()
                live.append(call)
            except Cancelled as error:
                call.result.set_exception(error)
        try:
            self._advance(live)
        except Exception:  # find the culprit, and spare the others
            for call in live:
                try:
                    self._advance([call])
                except Exception as error:
                    call.result.set_exception(error)
                    if isinstance(error, torch.AcceleratorError):  # a CUDA fault lasts for the whole process
                        raise

    def _advance(self, calls: list[Call]) -> None:
        work, room = [], PASS_TOKENS
        waiting = sorted(calls, key=lambda call: len(call.tree.tokens) - call.tree.filled)
        for i, call in enumerate(waiting):
            fair = max(1, room // (len(waiting) - i))
            share = min(len(call.tree.tokens) - call.tree.filled, fair, CALL_TOKENS)
            if share:
                work.append((call.tree, call.tree.filled + share))
                call.job.work.update(tokens=share, passes=1)
                room -= share
        if work:
            self.model.extend(work)
        ready = [call for call in calls if call.tree.filled == len(call.tree.tokens)]
        states = [call.tree.hidden[slot] for call in ready for slot in call.slots]
        results = iter(self.model.log_probs(states, [tokens for call in ready for tokens in call.allowed]))
        for call in ready:
            call.job.work.update(rows=len(call.slots))
            call.result.set_result([next(results) for _ in call.slots])
