"""One contract for every prefix cache, and each way in which Redis can fail."""

import shutil
import signal
import subprocess
from contextlib import closing
from types import SimpleNamespace

import pytest
import redis
import torch

from benchmarks.processes import Redis, Server, accepts, free_port, wait_until
from planner import hardware
from planner.lm.cache import redis_cache, redis_store
from planner.lm.cache.base import events
from planner.lm.cache.memory import MemoryCache
from planner.lm.cache.redis_cache import NAMESPACE, RedisCache
from planner.lm.cache.tiered import open_cache
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from tests.engine_contract import ask, expected, prompt_of
from tests.support import Reference, need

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


def test_replicas_with_different_key_layouts_never_share_an_entry(redis_server, tiny, monkeypatch):
    if not hardware.can_pack(torch.float32, torch.device("cpu")):
        pytest.skip("only an x86 CPU has both layouts")
    prompt, config = prompt_of(40, 32), EngineConfig(tiny(), dtype="float32", redis=redis_server.url)
    truth = expected(Reference(tiny()), prompt)
    for packed in (True, False, True):
        monkeypatch.setattr(hardware, "can_pack", lambda *_, packed=packed: packed)
        with closing(EmbeddedEngine(config)) as engine:
            assert ask(engine, prompt) == truth
    assert len(entries(redis_server)) == 2


def test_an_entry_too_large_for_its_redis_evicts_nothing(redis_server, caplog):
    client = redis.Redis.from_url(redis_server.url)
    client.config_set("maxmemory", 32 << 20, "maxmemory-policy", "allkeys-lru")
    fitting = torch.arange(float(9 << 18))  # 9 MB, so three parts
    with closing(RedisCache(redis_server.url, 60)) as cache:
        for key, kv in (("small", KV), ("fitting", fitting), ("large", torch.zeros(20 << 18))):
            cache.put(key, kv)
    with closing(RedisCache(redis_server.url, 60)) as cache:
        assert torch.equal(cache.get("small"), KV) and torch.equal(cache.get("fitting"), fitting)
        assert cache.get("large") is None
    assert client.info("stats")["evicted_keys"] == 0 and "20.0 MB is not shared" in caplog.text
    assert client.dbsize() == 3 and all(0 < client.ttl(name) <= 60 for name in client.scan_iter())


@pytest.mark.parametrize(("bytes_a_second", "arrives"), [(2000, True), (50, False)])
def test_a_long_read_goes_on_while_it_keeps_pace(redis_server, monkeypatch, bytes_a_second, arrives):
    with closing(RedisCache(redis_server.url, 60)) as cache:
        cache.put("a", KV)
    now, execute = [0.0], redis.Redis.execute_command

    def slowly(*args, **options):
        reply = execute(*args, **options)
        now[0] += len(reply) / bytes_a_second if isinstance(reply, bytes) else 0
        return reply

    monkeypatch.setattr(redis.Redis, "execute_command", slowly)
    monkeypatch.setattr(redis_cache, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(redis_cache, "SLOWEST_READ", 1000)
    monkeypatch.setattr(redis_store, "PART_BYTES", 1000)
    with closing(RedisCache(redis_server.url, 60)) as cache:
        assert (cache.get("a") is not None) == arrives
    assert now[0] > redis_cache.READ_SECONDS


def test_a_cluster_is_used_through_any_one_node(tmp_path, monkeypatch):
    need(shutil.which("redis-server"), "redis-server")
    monkeypatch.setattr(redis_store, "PART_BYTES", 5000)
    buses = [free_port(), free_port()]
    options = [
        f"--cluster-enabled yes --cluster-port {bus} --cluster-announce-ip 127.0.0.1 --dir {tmp_path} "
        f"--cluster-config-file {bus}.conf".split()
        for bus in buses
    ]
    with Redis(*options[0]) as first, Redis(*options[1]) as second:
        nodes = [redis.Redis.from_url(server.url) for server in (first, second)]
        for node, slots in zip(nodes, ((0, 8191), (8192, 16383)), strict=True):
            node.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        nodes[0].execute_command("CLUSTER", "MEET", "127.0.0.1", second.port, buses[1])
        wait_until(lambda: all(b"state:ok" in node.execute_command("CLUSTER", "INFO") for node in nodes))
        with closing(RedisCache(first.url, 60)) as cache:
            for number, key in enumerate("abcd"):
                cache.put(key, KV + number)
        with closing(RedisCache(second.url, 60)) as cache:
            assert all(torch.equal(cache.get(key), KV + number) for number, key in enumerate("abcd"))
        assert entries(first) and entries(second)


def test_a_tls_failure_is_logged_with_its_cause(tmp_path, caplog, monkeypatch):
    need(shutil.which("redis-server") and shutil.which("openssl"), "redis-server or openssl")
    monkeypatch.setattr(redis_cache, "READ_SECONDS", 30)
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stranger"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key} --tls-auth-clients no"
    with Redis(*tls.split()), closing(RedisCache(f"rediss://:hunter2@127.0.0.1:{port}/0", 60)) as cache:
        wait_until(lambda: accepts(port))
        assert cache.get("a") is None
    assert "CERTIFICATE_VERIFY_FAILED" in caplog.text and "hunter2" not in caplog.text


def test_a_refusal_that_quotes_the_password_is_logged_without_it():
    with closing(redis_store.RedisStore("redis://:hunter2@127.0.0.1/0")) as store:  # it never connects
        for message in ("unknown command 'HELLO', with args beginning with: 'hunt", "bad word hunter2"):
            assert "hunt" not in store.describe(redis.ResponseError(message))
