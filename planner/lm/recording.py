"""A model's answers, kept on disk, so that its weights can be fitted again without it."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from planner.domain.types import Plan
from planner.domain.world import World
from planner.errors import InvalidInput, PlannerError
from planner.job import Job
from planner.lm.seam import Answer, Brief, Proposer, Scorer, Unanswered
from planner.pool import Pool
from planner.request import Request

RECORDED = (
    "recorded"  # in a job's work: the milliseconds that the answers which it used took when they were new
)


class Unrecorded(PlannerError, LookupError):
    """No fault of a request's, and so no InvalidInput."""


class Recording:
    """A proposer and a scorer that ask the real ones only for what the file lacks. For one thread."""

    def __init__(self, path: Path, proposer: Proposer | None, scorer: Scorer | None) -> None:
        """The file is one model's. Each answer is a line, so an interrupted run loses at most one."""
        self._path, self._proposer, self._scorer = path, proposer, scorer
        self._failures: dict[str, tuple[Unanswered, int]] = {}  # not kept on disk: the next run asks again
        saved = path.read_bytes() if path.exists() else b""
        self._size = saved.rfind(b"\n") + 1
        try:
            rows = map(json.loads, saved[: self._size].splitlines())
            self._answers: dict[str, tuple[Any, int]] = {key: (value, ms) for key, value, ms in rows}
        except (ValueError, TypeError) as error:
            raise InvalidInput(f"{path} is damaged; delete it to start again") from error

    @property
    def scores(self) -> bool:
        return self._scorer is not None or any(key.startswith("log_probs") for key in self._answers)

    @property
    def failures(self) -> list[str]:
        return [str(error) for error, _ in self._failures.values()]

    def propose(self, brief: Brief, job: Job) -> Answer:
        if (key := f"propose {_digest(brief)}") in self._failures:
            job.work[RECORDED] += self._failures[key][1]
            raise self._failures[key][0]
        real, start = self._proposer, time.perf_counter()
        try:
            [(phrases, least)] = self._get(
                [key], (lambda _: [real.propose(brief, job)]) if real else None, job
            )
        except Unanswered as error:
            self._failures[key] = error, round(1000 * (time.perf_counter() - start))
            raise
        return Answer(tuple(phrases), least)

    def log_probs(self, request: Request, world: World, plans: Sequence[Plan], job: Job) -> list[float]:
        return self._scored("log_probs", request, world, plans, job)

    def channel(self, request: Request, world: World, plans: Sequence[Plan], job: Job) -> list[float]:
        return self._scored("channel", request, world, plans, job)

    def _scored(
        self,
        how: Literal["log_probs", "channel"],
        request: Request,
        world: World,
        plans: Sequence[Plan],
        job: Job,
    ) -> list[float]:
        asked = (request.instruction, _pool_digest(request.pool), tuple(world.things.values()))
        keys, real = [f"{how} {_digest((asked, plan))}" for plan in plans], self._scorer
        return self._get(
            keys,
            (lambda new: getattr(real, how)(request, world, [plans[i] for i in new], job)) if real else None,
            job,
        )

    def _get(
        self, keys: Sequence[str], ask: Callable[[list[int]], Sequence[Any]] | None, job: Job
    ) -> list[Any]:
        if new := [i for i, key in enumerate(keys) if key not in self._answers]:
            if ask is None:
                raise Unrecorded(f"{self._path} lacks some of the model's answers; run again with the model")
            start = time.perf_counter()
            values = ask(new)
            each = round(1000 * (time.perf_counter() - start) / len(new))
            self._answers |= {keys[i]: (value, each) for i, value in zip(new, values, strict=True)}
            self._append("".join(json.dumps([keys[i], *self._answers[keys[i]]]) + "\n" for i in new).encode())
        job.work[RECORDED] += sum(self._answers[key][1] for key in keys)
        return [self._answers[key][0] for key in keys]

    def _append(self, lines: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab") as file:
            file.truncate(self._size)
            self._size += file.write(lines)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:32]


@lru_cache(maxsize=32)
def _pool_digest(pool: Pool) -> str:
    return _digest(
        (
            pool.examples,
            [a.text for a in pool.domain.actions.values()],
            [entry.text for entry in pool.domain.objects.values()],
        )
    )
