"""Work through many episodes: in parallel, with progress, skipping those already in the journal."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from queue import SimpleQueue
from typing import Callable, Sequence

from tqdm import tqdm

from subgoal_agent.envs.base import Environment
from subgoal_agent.episodes import T
from subgoal_agent.journal import E, Journal


def run_batch(
    episodes: Sequence[T],
    work: Callable[[Environment, T], E],
    journal: Journal[E],
    make_environment: Callable[[], Environment],
    workers: int = 1,
    label: str = "episodes",
) -> list[E]:
    """One entry per episode, in their order. An error stops the batch, and keeps what was finished."""
    todo = [episode for episode in episodes if episode.id not in journal.entries]
    idle: SimpleQueue[Environment] = SimpleQueue()

    def borrow_and_work(episode: T) -> E:
        environment = idle.get()
        try:
            return work(environment, episode)
        finally:
            idle.put(environment)

    # Threads suffice: the time goes to the service, or to a simulator in a process of its own.
    with ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(workers))
        for _ in range(min(workers, len(todo))):
            environment = make_environment()
            stack.callback(environment.close)  # before the pool is joined, to free a waiting thread
            idle.put(environment)
        futures: list[Future[E]] = []
        try:
            futures.extend(pool.submit(borrow_and_work, episode) for episode in todo)
            done = len(episodes) - len(todo)
            for future in tqdm(as_completed(futures), label, len(episodes), initial=done, disable=None):
                journal.add(future.result())
        finally:
            for future in futures:
                future.cancel()
    return [journal.entries[episode.id] for episode in episodes]
