"""--engine openai against a stand-in server: what is sent, and every way in which it can fail."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.loading import load_service
from app.schemas import PlanBody
from app.settings import read_settings
from benchmarks.chat_server import ChatServer, completion, plan
from benchmarks.processes import free_port, wait_until
from planner.errors import Cancelled, InvalidInput
from planner.job import Job
from planner.lm.remote import RETRIES, RemoteProposer, ServerConfig, response_format
from planner.lm.seam import Answer, Brief, Choice, Message, Unanswered
from planner.lm.trust import Trust
from tests.test_counsel import UNSURE, acted, planning

KEY = "sk-test-51d0c7"
BRIEF = Brief((Message("system", "s"),), (Message("user", "u"),), ("go", "cannot"))


@pytest.fixture
def chat():
    with ChatServer() as running:
        yield running


def proposer(url, **fields):
    return closing(RemoteProposer(ServerConfig(url, "m", **{"api_key": KEY} | fields)))


def error(status, message=f"bad key {KEY}", **fields):
    return status, {"error": {"message": message, **fields}}


def test_it_sends_the_prompt_with_a_schema_and_reads_the_log_probabilities(chat):
    chat.answer(plan("go", unlikely={"go": -0.7, "plan": -9}))
    with proposer(chat.url) as remote:
        assert remote.propose(BRIEF, Job()) == Answer(("go",), -0.7)
        assert (remote.abilities.json_schema, remote.abilities.log_probs) == (True, True)
        chat.script = lambda _: completion('<think>{}</think>```json\n{"plan": ["Go"]}\n```', log_probs=False)
        assert remote.propose(BRIEF, Job()) == Answer(("Go",), None)
        assert (remote.abilities.json_schema, remote.abilities.log_probs) == (False, False)
    body = chat.asked[0]
    assert (body["model"], body["temperature"], chat.keys[0]) == ("m", 0, f"Bearer {KEY}")
    assert body["messages"] == [{"role": "system", "content": "s"}, {"role": "user", "content": "u"}]
    assert body["response_format"]["json_schema"]["schema"]["properties"]["plan"]["items"]["enum"] == [
        "go",
        "cannot",
    ]


def test_a_choice_admits_one_phrase_and_only_that_counts_towards_its_certainty(chat):
    chat.answer(completion('{"thing": ["go"]}', unlikely={"go": -0.7, "thing": -9}))
    with proposer(chat.url) as remote:
        assert remote.propose(Choice(*BRIEF), Job()) == Answer(("go",), -0.7)
    assert chat.asked[0]["response_format"]["json_schema"]["schema"]["properties"]["thing"]["maxItems"] == 1


def test_a_long_menu_is_split_and_loses_nothing():
    menu = [str(i) for i in range(600)]
    parts = response_format(menu)["json_schema"]["schema"]["properties"]["plan"]["items"]["anyOf"]
    assert [text for part in parts for text in part["enum"]] == menu and len(parts) == 3


def test_another_programs_key_is_never_sent(chat, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with proposer(chat.url, api_key=None) as remote:
        remote.propose(BRIEF, Job())
    assert KEY not in chat.keys[0]


FAILURES = {
    "400": (error(400), "400", 1),
    "401": (error(401), "SUBGOAL_LLM_API_KEY", 1),
    "404": (error(404), "--model", 1),
    "429": (error(429), "rate limit", 1 + RETRIES),
    "500": ((500, b"<html>"), "500", 1 + RETRIES),
    "dropped": (ChatServer.DROP, "cannot be reached", 1 + RETRIES),
    "silent": (ChatServer.HANG, "no answer came within", 1),
    "endless": (ChatServer.DRIP, "no answer came within", 1),
    "long wait": ((*error(429), "60"), "no answer came within", 1),
    "html": ((200, b"<html>\xff"), "not the JSON", 1),
    "no choices": ((200, {"choices": []}), "not the JSON", 1),
    "wrong types": ((200, {"choices": [{"message": 3}]}), "not the JSON", 1),
    "refusal": (completion(None), "not the JSON", 1),
    "prose": (completion(f"Sure! {KEY}"), "not the JSON", 1),
    "cut off": (completion('{"plan": ["pick up cup", "put'), "not the JSON", 1),
    "nested": (completion('{"plan": ' + "[" * 5000 + "}"), "not the JSON", 1),
    "not a number": (plan("pick up cup", unlikely={"cup": float("nan")}), "not the JSON", 1),
    "unknown step": (plan(f"pick up {KEY}"), "a step that the domain lacks", 1),
    "wrong type": (plan("pick up fridge"), "a step that the domain lacks", 1),
    "empty hand": (plan("put in desk"), "what is in hand", 1),
}


@pytest.mark.parametrize(("reply", "cause", "calls"), FAILURES.values(), ids=FAILURES)
def test_a_failure_ends_in_the_readers_plan_with_a_warning(chat, caplog, reply, cause, calls):
    caplog.set_level(logging.DEBUG)
    with proposer(chat.url, timeout_s=2 if "within" in cause else 30) as remote:
        chat.answer(reply)
        outcome = planning(UNSURE, remote, Trust(weight=0.5))()
    [warning] = outcome.warnings
    assert acted(outcome) == "Pickup Mug, Put Desk" and cause in warning and len(chat.asked) <= calls
    assert len(chat.asked) == calls or "within" in cause
    assert KEY not in warning + caplog.text


def test_a_passing_failure_is_retried(chat):
    chat.answer(error(429), error(503), plan("go"))
    with proposer(chat.url) as remote:
        assert remote.propose(BRIEF, Job()).phrases == ("go",)


def test_options_that_a_server_refuses_are_dropped_for_good_but_not_for_another_fault(chat):
    def strict(body):
        refused = [name for name in ("chat_template_kwargs", "logprobs", "max_tokens") if name in body]
        return (
            error(400, f"Unsupported parameter: '{refused[0]}'", param=refused[0]) if refused else plan("go")
        )

    with proposer(chat.url) as remote:
        chat.answer(error(400, "too long for temperature"))
        with pytest.raises(Unanswered, match="400"):
            remote.propose(BRIEF, Job())
        chat.answer(None)
        chat.script = strict
        assert remote.propose(BRIEF, Job()) == remote.propose(BRIEF, Job())
    assert len(chat.asked) == 5 and {"temperature", "response_format"} <= chat.asked[-1].keys()


def test_an_abandoned_request_stops_waiting_and_a_late_one_does_not_start(chat):
    chat.answer(ChatServer.HANG)
    with proposer(chat.url) as remote, ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(remote.propose, BRIEF, job := Job())
        wait_until(lambda: chat.asked)
        job.cancel()
        assert isinstance(waiting.exception(), Cancelled)
        (late := Job()).seconds["queue"] = 55
        with pytest.raises(Unanswered, match="within 0 s"):
            remote.propose(BRIEF, late)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"model": "m"}, "needs --base-url"),
        ({"base_url": "http://127.0.0.1:1/v1"}, "and --model"),
        ({"model": "m", "base_url": "localhost:8080"}, "expected a URL"),
        ({"model": "m", "base_url": f"http://me:{KEY}@127.0.0.1/v1"}, "not in the URL"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(small, flags, message):
    with pytest.raises(InvalidInput, match=message) as refusal:
        load_service(read_settings(engine="openai", domain=str(small), **flags))
    assert KEY not in str(refusal.value)


def test_the_service_starts_while_the_server_is_down(small):
    settings = read_settings(
        engine="openai",
        domain=str(small),
        model="m",
        base_url=f"http://127.0.0.1:{free_port()}/v1",
        llm_ask="always",
    )
    with closing(load_service(settings)) as service:
        reply = service.plan(PlanBody(instruction="pick up the desk lamp"), Job())
        assert reply.plans[0].text == "pick up desk lamp." and "cannot be reached" in reply.warnings[0]
        assert service.info().language_model.server.problem == "the server cannot be reached"
