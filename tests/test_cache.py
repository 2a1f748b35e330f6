"""One contract for every prefix cache, and each way in which Redis can fail."""

import signal
from contextlib import closing

import pytest
import redis
import torch

from benchmarks.processes import Server, wait_until
from planner.lm.cache.base import events
from planner.lm.cache.memory import MemoryCache
from planner.lm.cache.redis_cache import NAMESPACE, RedisCache
from planner.lm.cache.tiered import open_cache
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from tests.engine_contract import ask, prompt_of

KV = torch.arange(4096.0).reshape(2, 2, 2, 64, 8)


def stored(cache, key, kv=KV):
    wait_until(lambda: cache.put(key, kv.clone()) or cache.get(key) is not None)


def entries(server):
    return redis.Redis(port=server.port, host="127.0.0.1").keys(NAMESPACE + "*")


@pytest.mark.parametrize("kind", ["memory", "redis", "tiered"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_contract(kind, dtype, request):
    url = kind != "memory" and request.getfixturevalue("redis_server").url
    with closing(RedisCache(url, 60) if kind == "redis" else open_cache(1 << 20, url, 60)) as cache:
        assert cache.get("a") is None
        stored(cache, "a", KV.to(dtype))
        stored(cache, "b", -KV.to(dtype))
        assert cache.get("a").dtype == dtype and torch.equal(cache.get("a"), KV.to(dtype))


def test_memory_is_bounded_and_keeps_what_is_used():
    cache = MemoryCache(2 * KV.nbytes)
    for key in "abac":
        stored(cache, key)
    cache.put("huge", torch.zeros(KV.nbytes))
    assert [key for key in ("a", "b", "c", "huge") if cache.get(key) is not None] == ["a", "c"]


def test_redis_entries_expire_and_are_bounded(redis_server):
    with closing(RedisCache(redis_server.url, 60, max_bytes=int(3.5 * KV.nbytes))) as cache:
        for key in "abcdef":
            stored(cache, key)
    assert sorted(name[-1:] for name in entries(redis_server)) == [b"d", b"e", b"f"]
    client = redis.Redis.from_url(redis_server.url)
    assert all(0 < client.ttl(name) <= 60 for name in client.scan_iter())


@pytest.mark.parametrize(
    "fault", ["zeroed", "truncated", "swapped", "retyped", "flushed", "full", "killed", "frozen"]
)
def test_a_fault_changes_no_answer_and_heals(fault, redis_server, tiny, tiny_engine):
    client, prompts = redis.Redis.from_url(redis_server.url), [prompt_of(40, 32, seed) for seed in (1, 2)]
    truth = pytest.approx(ask(tiny_engine(), prompts[0]), abs=1e-4)
    config = EngineConfig(tiny(), dtype="float32", cache_mb=0, redis=redis_server.url)
    with closing(EmbeddedEngine(config)) as engine:
        for prompt in prompts:
            ask(engine, prompt)
        wait_until(lambda: len(entries(redis_server)) == 2)
        values = {name: client.get(name) for name in entries(redis_server)}
        for (name, value), other in zip(values.items(), reversed(values.values()), strict=True):
            damage = {"zeroed": value[:-500] + bytes(500), "truncated": value[:100], "swapped": other}
            client.set(name, damage[fault]) if fault in damage else client.delete(name)
            if fault == "retyped":
                client.rpush(name, "x")
        if fault == "full":
            client.config_set("maxmemory", 1)
        elif fault == "killed":
            redis_server.kill()
        elif fault == "frozen":
            redis_server.process.send_signal(signal.SIGSTOP)

        hits = events()["redis", "hit"]
        assert ask(engine, prompts[0]) == truth
        assert events()["redis", "hit"] == hits

        redis_server.start() if fault == "killed" else redis_server.process.send_signal(signal.SIGCONT)
        redis.Redis.from_url(redis_server.url).config_set("maxmemory", 0)
        wait_until(lambda: ask(engine, prompts[0]) == truth and events()["redis", "hit"] > hits)


def test_models_and_dtypes_never_share_an_entry(redis_server, tiny):
    for family, dtype in (
        ("gpt2", "float32"),
        ("gptj", "float32"),
        ("gptj", "bfloat16"),
        ("gptj", "float32"),
    ):
        with closing(
            EmbeddedEngine(EngineConfig(tiny(family), dtype=dtype, redis=redis_server.url))
        ) as engine:
            ask(engine, prompt_of(40, 32))
    assert len(entries(redis_server)) == 3


def test_a_fresh_process_answers_from_the_first_ones_entries(redis_server, tiny, small):
    scores, metrics = [], []
    for _ in range(2):
        with Server(model=tiny(), domain=small, dtype="float32", redis=redis_server.url) as server:
            reply = server.http.post("/plan", json={"instruction": "move the lamp", "lambda": 0.5}).json()
            scores.append({plan["text"]: plan["score"] for plan in reply["plans"]})
            metrics.append(server.metrics())
    assert scores[1] == pytest.approx(scores[0], abs=1e-4)
    assert [m['subgoal_prefix_cache_total{result="hit",tier="redis"}'] for m in metrics] == [0, 2]
    assert (
        metrics[0]["subgoal_redis_written_bytes_total"] > 0 == metrics[1]["subgoal_redis_written_bytes_total"]
    )
