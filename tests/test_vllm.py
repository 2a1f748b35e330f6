"""Real vLLM on a tiny model. Starting it is slow, so two processes serve all the tests, in this order."""

import asyncio
import importlib.util
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
import redis

from app.loading import load_service
from app.schemas import PlanBody
from app.settings import Settings
from benchmarks.processes import Redis, Server, wait_until
from planner.domain.examples import read_examples
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.state import Episode
from planner.errors import Cancelled, InvalidInput
from planner.job import Job
from planner.lm.cache.base import events
from planner.lm.cache.redis_cache import NAMESPACE
from planner.lm.engines.base import EngineConfig, Query
from planner.lm.engines.embedded import EmbeddedEngine
from planner.lm.model import LanguageModel
from planner.lm.scoring import mix
from planner.pool import Pool
from planner.request import Request
from tests.engine_contract import EngineContract, ask, prompt_of
from tests.support import Reference, need

pytestmark = pytest.mark.vllm
INSTRUCTIONS = ["move the toilet paper to the desk", "go home"]


@pytest.fixture(scope="module")
def store():
    need(importlib.util.find_spec("vllm"), "vLLM")
    need(shutil.which("redis-server"), "redis-server")
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def engine(store, tiny):
    from planner.lm.engines.vllm_engine import VllmEngine

    with closing(VllmEngine(EngineConfig(tiny(), dtype="float32", redis=store.url))) as running:
        yield running


@pytest.fixture(scope="module")
def embedded(store, tiny):
    with closing(EmbeddedEngine(EngineConfig(tiny(), dtype="float32"))) as running:
        yield running


def plans(engine, path, instruction, method="paper"):
    """The beam's ten plans, with their scores, behind the prompt of `method`."""
    verbalizer = Verbalizer(world := World(domain := load_domain(path)))
    model = LanguageModel(engine, domain)
    request = Request(instruction, Pool(read_examples(domain.examples, verbalizer), domain), method=method)
    found = model.propose(request, Episode.start(world), Job())
    channel = model.channel(request, world, [h.plan for h in found], Job())
    return {verbalizer.text(h.plan): mix(h.log_prob, c, 0.5) for h, c in zip(found, channel, strict=True)}


class TestVllmEngine(EngineContract):
    @pytest.fixture
    def reference(self, store, tiny):
        return Reference(tiny())


def test_both_engines_give_the_same_ten_plans_under_concurrent_requests(engine, embedded, small, porter):
    cases = [
        (small, INSTRUCTIONS[0]),
        (small, INSTRUCTIONS[1]),
        (porter, "take the blue crate to the office"),
    ]
    with ThreadPoolExecutor(3) as threads:
        answers = list(threads.map(lambda case: plans(engine, *case), cases))
    for case, answer in zip(cases, answers, strict=True):
        truth = plans(embedded, *case)
        assert list(answer) == list(truth) and len(answer) == 10
        assert answer == pytest.approx(truth, abs=1e-3)


@pytest.mark.parametrize("steps", [[], [[]], [[-1]], [["a"]], "x", [[2**40]], [[10**6]], [[5]]])
def test_no_request_makes_the_processor_raise(engine, steps):
    from vllm import SamplingParams

    from planner.lm.engines.vllm_grammar import STEPS

    async def attempt():
        params = SamplingParams(max_tokens=3, detokenize=False, extra_args={STEPS: steps})
        return await asyncio.gather(engine._generate((5, 6), params, Job()), return_exceptions=True)

    [outcome] = engine.call(attempt(), Job())
    assert isinstance(outcome, Exception) == (steps not in ([[10**6]], [[5]]))
    assert engine.alive


def test_a_cancelled_request_is_aborted(engine):
    job, unfinished = Job(), engine.llm.output_processor.get_num_unfinished_requests
    endless = [Query((7,) * i, (7,)) for i in range(1000)]
    with ThreadPoolExecutor(1) as threads:
        running = threads.submit(engine.open(prompt_of(4, 0), job).log_probs, endless)
        wait_until(lambda: job.work["tokens"] and unfinished())
        job.cancel()
    assert isinstance(running.exception(), Cancelled)
    wait_until(lambda: not unfinished())
    assert job.work["tokens"] < 100  # a request that runs to its end counts its tokens


def test_redis_is_read_and_its_faults_change_no_answer(engine, embedded, store):
    client, prompt = redis.Redis.from_url(store.url), prompt_of(80, 70, seed=5)
    truth, before = pytest.approx(ask(embedded, prompt), abs=1e-3), set(client.keys(NAMESPACE + "*"))

    def hits_after_forgetting():
        assert engine.call(engine.llm.reset_prefix_cache(), Job())
        hits = events()["redis", "hit"]
        assert ask(engine, prompt) == truth
        return events()["redis", "hit"] - hits

    assert hits_after_forgetting() == 0
    wait_until(lambda: set(client.keys(NAMESPACE + "*")) - before)
    assert hits_after_forgetting() == 1
    assert events()["redis", "bytes_written"] >= sum(map(client.strlen, before))
    assert events()["redis", "bytes_written"] > 0
    for name in client.keys(NAMESPACE + "*"):
        client.setrange(name, 5000, bytes(5000))
    assert hits_after_forgetting() == 0
    store.kill()
    assert hits_after_forgetting() == 0
    store.start()
    wait_until(hits_after_forgetting)


def test_tensor_parallelism_with_redis_is_refused(engine, store, tiny):
    with pytest.raises(InvalidInput, match="tensor parallelism"):
        type(engine)(EngineConfig(tiny(), redis=store.url, tensor_parallel=2))


def test_a_fresh_server_answers_from_redis_and_reports_its_engines_death(engine, store, tiny, small):
    assert engine.call(engine.llm.reset_prefix_cache(), Job())
    plans(engine, small, INSTRUCTIONS[0], "best")
    with closing(load_service(Settings(model=tiny(), domain=str(small), dtype="float32"))) as embedded:
        truth = {p.text: p.score for p in embedded.plan(PlanBody(instruction=INSTRUCTIONS[0]), Job()).plans}
    with Server(engine="vllm", model=tiny(), domain=small, dtype="float32", redis=store.url) as server:
        reply = server.http.post("/plan", json={"instruction": INSTRUCTIONS[0]}).json()
        assert {plan["text"]: plan["score"] for plan in reply["plans"]} == pytest.approx(truth, abs=1e-3)
        metrics = server.metrics()
        assert metrics['subgoal_prefix_cache_total{result="hit",tier="redis"}'] > 0
        assert metrics['subgoal_prefix_cache_total{result="miss",tier="redis"}'] == 0

        for child in psutil.Process(server.process.pid).children(recursive=True):
            child.kill()
        wait_until(lambda: server.http.get("/healthz").status_code == 503)
        assert (
            server.http.post("/plan", json={"instruction": "go home"}).json()["error"]["code"] == "not_ready"
        )
