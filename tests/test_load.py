"""Backpressure, deadlines, disconnects and shutdown."""

import asyncio
import json
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from app.http.errors import Refusal
from app.http.routes import Replica, create_app
from app.http.scheduler import Scheduler
from app.http.server import warn_if_exposed
from app.settings import Settings, read_settings
from benchmarks.processes import Server, free_port, wait_until
from planner.errors import Cancelled, InvalidInput
from planner.job import Job
from planner.memo import Memo

# Tens of thousands of tokens: minutes of work, unless it is stopped.
ENDLESS = {
    "instruction": "put a mug away " * 60,
    "plans": [f"{'pick up mug, ' * n}put in desk." for n in range(25)] * 4,
}
ENDLESS["plans"] = [
    f"pick up {name}, {plan}" for name in ("cd", "egg", "pen", "pot") for plan in ENDLESS["plans"][:25]
]


def test_the_queue_is_bounded_by_work_and_fair():
    async def scenario():
        scheduler, gate, order = Scheduler("test", 4, 20), threading.Event(), []

        def submit(client, work):
            return scheduler.submit(client, work, lambda: order.append((client, work)) or gate.wait())

        results = [submit("a", 5), submit("a", 5)]
        with pytest.raises(Refusal) as refusal:
            submit("b", 5)  # heavy work may fill half of the queue
        assert refusal.value.code == "overloaded" and int(refusal.value.headers["Retry-After"]) >= 1
        results += [submit("a", 1) for _ in range(5)]
        with pytest.raises(Refusal):
            submit("a", 1)  # one client, three quarters
        results += [submit("b", 1), abandoned := submit("c", 2)]
        abandoned.cancel()
        await asyncio.sleep(0)
        assert scheduler.work == 16
        started = []
        original = scheduler._start
        scheduler._start = lambda ticket: started.append(ticket.client) or original(ticket)
        gate.set()
        await asyncio.gather(*results[:-1])
        assert started[0] == "b" and ("c", 2) not in order and scheduler.depth == 0

    asyncio.run(scenario())


def test_identical_requests_are_computed_once_and_survive_the_first_caller():
    memo, gate, calls = Memo(0), threading.Event(), []

    def compute():
        calls.append(1)
        gate.wait()
        if len(calls) == 1:
            raise Cancelled
        wait_until(lambda: sum(job.checks > job.before for job in jobs[1:]) >= 2)
        return "answer"

    class Watched(Job):
        checks = before = 0

        def check(self):
            self.checks += 1
            self.before = self.before if len(calls) > 1 else self.checks

    jobs = [Watched() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        first = threads.submit(memo.get, "key", compute, jobs[0])
        wait_until(lambda: calls)
        others = [threads.submit(memo.get, "key", compute, job) for job in jobs[1:]]
        wait_until(lambda: all(job.checks for job in jobs[1:]))
        gate.set()
    assert isinstance(first.exception(), Cancelled)
    assert [future.result() for future in others] == ["answer"] * 3 and len(calls) == 2


def test_a_busy_server_still_serves_and_a_client_that_leaves_stops_costing(server):
    body = json.dumps(ENDLESS).encode()
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        head = f"POST /rescore HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
        head += "Content-Type: application/json"
        connection.sendall(head.encode() + b"\r\n\r\n" + body)
        wait_until(lambda: server.metrics()["subgoal_queue_depth"] == 1)
        refused = server.http.post("/rescore", json=ENDLESS)
        assert refused.status_code == 429 and refused.headers["Retry-After"]
        light = {"instruction": "put the pen on the bed"}
        assert server.http.post("/rerank", json=light | {"plans": ["pick up pen."], "state": {}}).is_success
        assert server.http.post("/plan", json=light | {"k": 1}).is_success
        assert server.metrics()["subgoal_queue_depth"] == 1
    wait_until(lambda: server.metrics()["subgoal_queue_depth"] == 0)
    assert server.metrics()['subgoal_requests_total{route="/rescore",status="499"}'] == 1


def test_fast_is_answered_while_every_worker_waits_for_the_language_model(service, monkeypatch):
    entered, gate, opened = threading.Event(), threading.Event(), service.engine.open
    monkeypatch.setattr(
        service.engine, "open", lambda *asked: entered.set() or (gate.wait(60) and opened(*asked))
    )
    body = {"instruction": "put the statue on the dresser", "k": 1}
    with (
        TestClient(create_app(Settings(concurrency=1), Replica(service))) as client,
        ThreadPoolExecutor(1) as threads,
    ):
        slow = threads.submit(client.post, "/plan", json=body)
        assert entered.wait(60)
        fast = client.post("/plan", json=body | {"method": "fast"})
        assert fast.is_success and not slow.done()
        gate.set()
        assert slow.result().is_success


def test_a_request_that_is_out_of_time_gets_504(service):
    app = create_app(Settings(deadline_s=0.2), Replica(service))
    with TestClient(app) as client:
        assert client.post("/rescore", json=ENDLESS).json()["error"]["code"] == "deadline_exceeded"


def test_offline_start_then_sigterm_drains_and_exits_0_with_no_secret_logged(service, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")  # `service` has downloaded the model
    nowhere = f"redis://:hunter2@127.0.0.1:{free_port()}/0"
    long = ENDLESS | {"plans": ENDLESS["plans"][:6]}
    with Server(shutdown_delay_s=0.5, redis=nowhere) as server, ThreadPoolExecutor(1) as threads:
        assert "hunter2" not in server.http.get("/info").text
        in_flight = threads.submit(server.http.post, "/rescore", json=long)
        wait_until(lambda: server.metrics()["subgoal_queue_depth"] == 1)
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: server.http.get("/readyz").status_code == 503)
        assert len(in_flight.result().json()["plans"]) == 6
        assert server.process.wait(60) == 0
        assert "Redis read failed" in server.log()
        assert "hunter2" not in server.log() and "Traceback" not in server.log()


@pytest.mark.parametrize(
    ("host", "key", "warns"), [("0.0.0.0", None, True), ("0.0.0.0", "k", False), ("::1", None, False)]
)
def test_an_open_port_without_a_key_is_warned_of(host, key, warns, caplog):
    warn_if_exposed(host, Settings(api_key=key))
    assert ("SUBGOAL_API_KEY" in caplog.text) == warns


def test_a_key_is_trimmed_and_never_blank():
    assert read_settings(api_key="k\n").api_key.get_secret_value() == "k"
    with pytest.raises(InvalidInput, match="blank"):
        read_settings(api_key=" ")
