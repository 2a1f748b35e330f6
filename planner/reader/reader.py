"""The reader: an instruction, a pool and the known things give readings."""

import math
import weakref
from collections import defaultdict
from pathlib import Path

from planner.domain.schema import Domain, fold
from planner.domain.types import Example
from planner.domain.world import World
from planner.job import Job
from planner.memo import Memo
from planner.pool import Pool
from planner.reader import teaching, weights
from planner.reader.evidence import Linked
from planner.reader.options import Options
from planner.reader.readings import purpose_doubt, readings
from planner.reader.recall import asks_of, recalled
from planner.reading import Ask, Doubt, Reading

CACHED_READINGS = 1024
CACHED_POOLS = 32
GUESS = math.log(1e-3)  # the score of a reading that rests on no word


class Tied:
    """The reader as one pool has taught it."""

    def __init__(self, linked: Linked, pool: Pool) -> None:
        self.linked, self.options = linked, Options(linked)
        self.examples: dict[str, list[Example]] = defaultdict(list)
        for example in pool.examples:
            self.examples[fold(example.instruction)].append(example)


class Reader:
    """Thread-safe."""

    def __init__(self, domain: Domain, folder: Path | None = None, cache_dir: Path | None = None) -> None:
        """`folder` is from `subgoal train`. What a server's own pool teaches is kept in `cache_dir`."""
        self._domain, self._folder, self._cache_dir = domain, folder or weights.SHIPPED, cache_dir
        self._weights = weights.load(self._folder)
        weights.pack(self._weights)
        self.name = self._weights.name
        self._teacher = teaching.Teacher(self._weights, domain)
        self._parser = self._teacher.parser
        self._pools = Memo[Tied](CACHED_POOLS)
        self._own: tuple[Pool, Tied] | None = None  # the first pool is the server's, and is never dropped
        self._readings = Memo[tuple[Reading, ...]](CACHED_READINGS)

    def read(self, instruction: str, pool: Pool, world: World, job: Job) -> tuple[Reading, ...]:
        """Best first, and never empty: where nothing is understood, a guess carries the doubt."""
        tied = self._tied(pool, job)
        key = (instruction, weakref.ref(tied), tuple(world.things.values()))
        return self._readings.get(key, lambda: self._read(instruction, tied, pool, world), job)

    def _tied(self, pool: Pool, job: Job) -> Tied:
        if self._own and self._own[0] is pool:
            return self._own[1]

        def tie() -> Tied:
            keep_in = None if self._own or not self._cache_dir else self._cache_dir / "lessons"
            habits = self._teacher.habits(pool.examples, job, self._folder / teaching.FILE, keep_in)
            return Tied(Linked(self._weights, self._domain, habits), pool)

        tied = self._pools.get(pool, tie, job)
        self._own = self._own or (pool, tied)
        return tied

    def _read(self, instruction: str, tied: Tied, pool: Pool, world: World) -> tuple[Reading, ...]:
        [evidence] = tied.linked.evidence([self._parser.one(instruction)], world)
        found = readings(evidence, tied.options) or [
            self._guess(instruction, pool, world, purpose_doubt(evidence))
        ]
        return tuple(recalled(found, tied.examples.get(fold(instruction), []), evidence, world))

    def _guess(self, instruction: str, pool: Pool, world: World, doubt: Doubt) -> Reading:
        for example in [*pool.nearest(instruction, 1), *pool.core[:1]]:
            if asks := asks_of(example, world):
                return Reading(asks, GUESS, doubts=(doubt,))
        action = next(iter(self._domain.actions.values()))
        return Reading((Ask(action.name, (None,) * len(action.params)),), GUESS, doubts=(doubt,))

    def close(self) -> None:
        """Nothing runs in the background."""
