import pytest
from standins.service import error

from subgoal_agent import Client, FailedSubgoal, ServiceError, State, Subgoal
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
