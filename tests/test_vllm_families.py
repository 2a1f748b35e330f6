"""Each further family on real vLLM. Each is a start of its own, so `make test-vllm` leaves this file out.

`.ci/slow vllm` runs it.
"""

import importlib.util
import shutil
from contextlib import closing

import pytest

from benchmarks.processes import Redis, wait_until
from planner.job import Job
from planner.lm.cache.base import events
from planner.lm.engines.base import EngineConfig
from planner.lm.prompt import Prompt
from tests.engine_contract import ask, expected, prompt_of
from tests.families import FURTHER, make_further
from tests.support import Reference, need

pytestmark = pytest.mark.vllm


@pytest.mark.parametrize("family", FURTHER)
def test_a_family_agrees_with_a_plain_pass_cold_cached_and_from_redis(family, tiny, tmp_path):
    need(importlib.util.find_spec("vllm"), "vLLM")
    need(shutil.which("redis-server"), "redis-server")
    from planner.lm.engines.vllm_engine import VllmEngine

    options = {} if family == "qwen2" else None  # its window is refused on vLLM
    folder = make_further(family, tmp_path, tiny("gpt2"), options)
    reference = Reference(folder, attn_implementation="eager")
    # vLLM drops the blocks that a window has left behind, so `long` is saved with a gap, where `short` ends.
    long = prompt_of(104, 100)
    medium, short = Prompt(long.tokens[:70], 0), Prompt(long.tokens[:36], 0)
    with (
        Redis() as store,
        closing(VllmEngine(EngineConfig(str(folder), dtype="float32", redis=store.url))) as engine,
    ):
        for prompt in (prompt_of(3, 0), medium, long, long):
            assert ask(engine, prompt) == expected(reference, prompt)
        wait_until(store.keys)
        assert engine.call(engine.llm.reset_prefix_cache(), Job())
        hits = events()["redis", "hit"]
        for prompt in (long, short):
            assert ask(engine, prompt) == expected(reference, prompt)
        assert events()["redis", "hit"] == hits + 1
