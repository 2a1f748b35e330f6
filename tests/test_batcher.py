"""How a search and a long prompt share the model. The clock counts tokens, so no speed is measured."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from types import SimpleNamespace

from planner.job import Job
from planner.lm.engines import batcher
from planner.lm.engines.base import EngineConfig, Query
from planner.lm.engines.embedded import EmbeddedEngine
from tests.engine_contract import ask, expected, prompt_of
from tests.support import Reference

CHUNK, OVERHEAD = 100, 10  # tokens


def test_a_search_gets_about_half_the_time_beside_a_long_prompt(tiny, monkeypatch):
    passes, long = [], prompt_of(9 * CHUNK, 0, 7)
    clock = SimpleNamespace(monotonic=lambda: sum(passes) / 1e6)
    for name, value in {"time": clock, "CALL_TOKENS": CHUNK, "MAX_GATHER_SECONDS": 30}.items():
        monkeypatch.setattr(batcher, name, value)

    with closing(EmbeddedEngine(EngineConfig(tiny(), dtype="float32", threads=1))) as engine:
        extend = engine.model.extend

        def counted(work):
            passes.append(OVERHEAD + sum(end - tree.filled for tree, end in work))
            extend(work)

        monkeypatch.setattr(engine.model, "extend", counted)
        with closing(engine.open(prompt_of(9, 4), Job())) as search, ThreadPoolExecutor(1) as threads:
            search.log_probs([Query((), (5,))])
            paths, other = product(range(10, 300), repeat=2), threads.submit(ask, engine, long)
            while not other.done():
                search.log_probs([Query(next(paths), (5,))])

    shared = [i for i, cost in enumerate(passes) if cost >= CHUNK]
    meanwhile = passes[shared[1] : shared[-1]]
    assert len(shared) == 9
    assert 0.4 < sum(cost for cost in meanwhile if cost < CHUNK) / sum(meanwhile) < 0.6
    assert other.result() == expected(Reference(tiny()), long)
