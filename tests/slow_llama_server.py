"""--engine openai against a real llama-server, with the smallest instruct model. `.ci/slow llama` runs it."""

import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from app.loading import load_service
from app.schemas import PlanBody
from app.settings import read_settings
from benchmarks.processes import free_port, wait_until
from planner.job import Job
from planner.lm import naming
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from planner.lm.local import LocalProposer
from planner.lm.menu import MAX_PHRASES
from planner.lm.remote import RemoteProposer, ServerConfig
from planner.lm.seam import Brief, Message, Unanswered, written
from planner.lm.trust import SMALL_INSTRUCT
from tests.support import need
from tools.gguf_export import export

MODEL, KEY = "HuggingFaceTB/SmolLM2-135M-Instruct", "llama-key-93c1"
WEIGHTS = Path(__file__).parent.parent / ".tools/slow/SmolLM2-135M-Instruct.gguf"
LESSON = [
    message
    for thing in ("pen", "mug")
    for message in (Message("user", f"get the {thing}"), Message("assistant", written([f"take {thing}"])))
]


@pytest.fixture(scope="module")
def url():
    program, port = need(shutil.which("llama-server"), "llama-server"), free_port()
    if not WEIGHTS.exists():
        export(MODEL, WEIGHTS)
    options = [
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--api-key",
        KEY,
        "-t",
        "1",
        "-np",
        "1",
        "-c",
        "2048",
    ]
    process = subprocess.Popen([program, "-m", WEIGHTS, *options], stderr=subprocess.DEVNULL)

    def ready():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success

    try:
        wait_until(ready, 120)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def test_it_answers_as_our_own_engine_does_and_a_forced_swap_is_an_alarm(url):
    remote = RemoteProposer(ServerConfig(url, "any", KEY, 600, 1000))
    with closing(remote), closing(EmbeddedEngine(EngineConfig(MODEL, dtype="float32", threads=1))) as engine:
        for thing, alarms in [("book", False), ("banana", True)]:
            asked = (Message("user", f"get the {thing}"),)
            brief = Brief((Message("system", "Answer in JSON."), *LESSON), asked, ("take book", "take shoe"))
            theirs, ours = remote.propose(brief, Job()), LocalProposer(engine).propose(brief, Job())
            assert theirs.phrases == ours.phrases and (alarms or ours.phrases == ("take book",))
            assert [answer.least < -SMALL_INSTRUCT.alarm for answer in (theirs, ours)] == [alarms] * 2


def test_it_chooses_a_class_as_our_own_engine_does(url, household):
    brief = naming.choice(naming.Question("couch", ("Sofa", "Fridge")), household)
    remote = RemoteProposer(ServerConfig(url, "any", KEY, 600, 1000))
    with closing(remote), closing(EmbeddedEngine(EngineConfig(MODEL, dtype="float32", threads=1))) as engine:
        theirs, ours = remote.propose(brief, Job()), LocalProposer(engine).propose(brief, Job())
    assert theirs.phrases == ours.phrases and theirs.least == pytest.approx(ours.least, abs=0.2)


def test_it_keeps_to_the_longest_menu(url):
    menu = tuple(f"take book {i}" for i in range(MAX_PHRASES))
    with closing(RemoteProposer(ServerConfig(url, "any", KEY, 600, 1000))) as remote:
        answer = remote.propose(Brief(tuple(LESSON), (Message("user", "get book 871"),), menu), Job())
    assert answer.phrases == ("take book 871",)


def test_a_wrong_key_and_a_prompt_that_is_too_long_are_named(url):
    for key, text, cause in [("wrong", "go", "SUBGOAL_LLM_API_KEY"), (KEY, "go " * 3000, "answered 400")]:
        with (
            closing(RemoteProposer(ServerConfig(url, "any", key, 60))) as remote,
            pytest.raises(Unanswered, match=cause),
        ):
            remote.propose(Brief((), (Message("user", text),), ("cannot",)), Job())


def test_the_service_learns_what_it_can_do_and_a_small_model_settles_nothing(url, small):
    flags = {"base_url": url, "model": "any", "llm_api_key": KEY, "llm_timeout_s": 600, "deadline_s": 1000}
    with closing(
        load_service(read_settings(engine="openai", domain=str(small), llm_ask="always", **flags))
    ) as service:
        reply = service.plan(PlanBody(instruction="move the toilet paper to the desk"), job := Job())
        assert reply.plans[0].text == "pick up toilet paper, put in desk." and job.seconds["propose"]
        info = service.info().language_model
        assert info.server.model_dump() == {"json_schema": True, "log_probs": True, "problem": None}
        assert info.weights == SMALL_INSTRUCT.model_dump()
        assert (
            service.plan(PlanBody(instruction="move the qzxv to the desk"), Job()).status == "not_understood"
        )
