import threading

import pytest
from standins.service import error

from subgoal_agent import Client, FailedSubgoal, ServiceError, State, Subgoal, Thing
from subgoal_agent.errors import InputError, RefusedError


def test_plans_go_back_exactly_as_they_came(client, service):
    service.plans["go"] = ["Pickup Mug,Put Desk"]
    plans = client.plan("go", k=3).plans
    failed = [FailedSubgoal(action="Put", object="Bed", at=0), FailedSubgoal(action="Wait")]
    reply = client.rerank(
        "go", plans, State(objects={"Mug": 0.9}), completed=plans[0].subgoals[:1], failed=failed
    )
    assert reply.next == Subgoal(action="Put", object="Desk")
    assert service.bodies("/plan") == [{"instruction": "go", "k": 3}]
    (sent,) = service.bodies("/rerank")
    assert set(sent["plans"][0]) == {"subgoals", "text", "score", "log_prob", "text_score"}
    assert sent["state"] == {"objects": {"Mug": 0.9}, "holding": None, "complete": False}
    assert sent["failed"] == [{"action": "Put", "object": "Bed", "at": 0}, {"action": "Wait", "object": None}]


def test_things_facts_and_arguments_travel_both_ways(client, service):
    lift = {"action": "lift", "object": "Crate", "args": ["crate_1", "left"]}
    clarify = {"reason": "not_understood", "question": "?", "options": [{"label": "it", "subgoal": lift}]}
    answer = {"plans": [{"subgoals": [lift]}], "status": "not_understood", "unhandled": ["at noon"]}
    service.script["/plan"] = service.script["/rerank"] = [(200, dict(answer, clarify=clarify), {})] * 2
    state = State(
        things=[Thing(id="crate_1", kind="Crate", words=["red"])], facts=[["at", "crate_1", "dock"]]
    )
    reply = client.plan("go", state=state, method="fast")
    step = reply.clarify.options[0].subgoal
    assert reply.unhandled == ("at noon",) and str(step) == "lift crate_1 left"
    client.rerank("go", reply.plans, state, prefer=[step], failed=[FailedSubgoal(**step.model_dump(), at=0)])
    (sent,) = service.bodies("/rerank")
    assert service.bodies("/plan") == [{"instruction": "go", "method": "fast", "state": sent["state"]}]
    assert sent["state"] == {
        "objects": {},
        "complete": False,
        "things": [{"id": "crate_1", "class": "Crate", "words": ["red"]}],
        "facts": [["at", "crate_1", "dock"]],
    }
    assert (sent["plans"], sent["prefer"], sent["failed"]) == (answer["plans"], [lift], [dict(lift, at=0)])
    assert State.model_validate_json(state.model_dump_json()) == state
    assert State(facts=[], holding=None).model_dump()["holding"] is None


def test_values_that_use_no_new_field_keep_their_form():
    subgoal, state = Subgoal(action="Put", object="Desk"), State(objects={})
    assert dict(subgoal) == subgoal.model_dump() == {"action": "Put", "object": "Desk"}
    assert subgoal.model_dump_json() == '{"action":"Put","object":"Desk"}'
    assert repr(subgoal) == "Subgoal(action='Put', object='Desk')"
    assert {subgoal} == {Subgoal.model_validate({"action": "Put", "object": "Desk"})}
    assert dict(state) == state.model_dump() == {"objects": {}, "holding": None, "complete": False}


def test_the_address_and_key_come_from_the_environment(service, monkeypatch):
    monkeypatch.setenv("SUBGOAL_URL", service.url + "/")
    monkeypatch.setenv("SUBGOAL_API_KEY", "sesame\n")
    with Client() as client:
        assert client.info().limits.max_plan_length == 32
    assert service.requests[0][2]["Authorization"] == "Bearer sesame"


def test_passing_troubles_are_retried_and_retry_after_is_obeyed(client, service, pauses):
    service.script["/info"] = [
        error(429, "overloaded", Retry_After=7),
        error(429, "overloaded", Retry_After=86400),
        error(503, "not_ready", Retry_After="soon"),
        (502, b"<html>", {}),
        "drop",
    ]
    assert client.info().model == "scripted"
    assert pauses[:2] == [7, 60] and 1 < pauses[2] < pauses[3] < pauses[4] < 11


def test_retries_are_bounded(client, service):
    service.script["/info"] = [error(504, "deadline_exceeded")] * 9
    with pytest.raises(ServiceError, match="504") as raised:
        client.info()
    assert (raised.value.code, len(service.requests)) == ("deadline_exceeded", 6)


@pytest.mark.parametrize(
    ("status", "kind"), [(401, ServiceError), (404, ServiceError), (422, RefusedError), (500, RefusedError)]
)
def test_lasting_errors_are_not_retried(client, service, status, kind):
    service.script["/plan"] = [error(status, "this")]
    with pytest.raises(ServiceError, match="because of this") as raised:
        client.plan("go")
    assert type(raised.value) is kind and len(service.requests) == 1
    assert ("SUBGOAL_API_KEY" in str(raised.value)) == (status == 401)


def test_a_silent_service_times_out(service):
    service.script["/info"] = ["hang"]
    with Client(service.url, timeout=0.05, retries=0) as client, pytest.raises(ServiceError, match="Timeout"):
        client.info()


@pytest.mark.parametrize("body", [b"<html>", {"plans": 3}])
def test_another_kind_of_server_is_named_as_such(client, service, body):
    service.script["/plan"] = [(200, body, {})]
    with pytest.raises(ServiceError, match="did not answer as the service does"):
        client.plan("go")


def test_the_wait_for_readiness_is_bounded(client, service, pauses):
    service.script["/readyz"] = [error(503, "not_ready")] * 63
    with pytest.raises(ServiceError, match=r"not ready \(because of not_ready\)"):
        client.wait_until_ready(60)
    client.wait_until_ready(60)
    assert len(pauses) == 62


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://host:port"])
def test_a_malformed_address_is_refused(url):
    with pytest.raises(InputError, match="address"):
        Client(url)


def test_a_password_in_the_address_is_never_shown(service):
    with Client(service.url.replace("//", "//me:secret@")) as client:
        assert client.url == service.url


def test_many_plans_keep_their_order_and_fill_but_never_pass_the_bound(client, service, monkeypatch):
    texts = [f"go {number}" for number in range(9)]
    service.plans.update({text: [text] for text in texts})
    plan, together, threads, seen = client.plan, threading.Barrier(3, timeout=60), set(), []

    def three_at_a_time(*arguments, **options):
        threads.add(threading.get_ident())
        together.wait()
        return plan(*arguments, **options)

    monkeypatch.setattr(client, "plan", three_at_a_time)
    replies = client.plan_many(iter(texts), k=2, concurrency=3, progress=lambda *counts: seen.append(counts))
    assert [str(reply.next) for reply in replies] == texts and len(threads) == 3
    assert seen == [(count, 9) for count in range(1, 10)]
    assert {body["k"] for body in service.bodies("/plan")} == {2}


def test_a_refusal_costs_one_of_many_plans_and_a_wrong_key_all(client, service, capsys):
    service.plans["go"] = ["Pickup Mug"]
    service.script["/plan"] = [error(422, "invalid_request")]
    refused, planned = client.plan_many(["", "go"], concurrency=1, progress=True)
    assert isinstance(refused, RefusedError) and str(planned.next) == "Pickup Mug"
    assert "2/2" in capsys.readouterr().err
    service.script["/plan"] = [error(401, "unauthorized")]
    with pytest.raises(ServiceError, match="401"):
        client.plan_many(["go"] * 2000, concurrency=1)
    assert len(service.bodies("/plan")) < 2000


def test_many_plans_need_a_list_and_a_worker(client):
    assert client.plan_many([]) == []
    with pytest.raises(InputError, match="a list"):
        client.plan_many("go")
    with pytest.raises(InputError, match="at least 1"):
        client.plan_many(["go"], concurrency=0)
