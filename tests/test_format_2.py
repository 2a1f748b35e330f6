"""A format 2 domain on the wire, with a language model and without."""

import subprocess
import sys

import pytest

from benchmarks.processes import Server
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from tests.support import texts

ASKED = {"instruction": "take the blue crate to the office"}


@pytest.fixture(scope="module")
def full(tiny, porter):
    with Server(model=tiny(), domain=porter, dtype="float32") as running:
        yield running


@pytest.fixture(scope="module")
def alone(porter):
    with Server(engine="none", model="no/such", domain=porter) as running:
        yield running


def post(server, route, **body):
    return server.http.post(route, json=ASKED | body).raise_for_status().json()


def test_the_papers_method_gives_legal_plans_whose_scores_rescore_repeats(full, porter):
    verbalizer = Verbalizer(World(load_domain(porter)))
    plans = post(full, "/plan", method="paper", k=4)["plans"]
    assert len(plans) == 4
    for plan in plans:
        assert verbalizer.plan(plan["text"]) == verbalizer.plan(plan["subgoals"])
        assert verbalizer.world.flaw(verbalizer.plan(plan)) is None
        assert plan["score"] == pytest.approx((plan["log_prob"] + plan["channel_log_prob"]) / 2)
    rescored = post(full, "/rescore", method="paper", plans=[plan["text"] for plan in plans])["plans"]
    assert {p["text"]: p["score"] for p in rescored} == pytest.approx(
        {p["text"]: p["score"] for p in plans}, abs=1e-3
    )


@pytest.mark.parametrize("name", ["full", "alone"])
def test_an_agent_that_follows_next_finishes(name, request):
    server, completed = request.getfixturevalue(name), []
    while (reply := post(server, "/plan", completed=completed))["next"] and len(completed) < 8:
        assert all((plan["log_prob"] is None) == (name == "alone") for plan in reply["plans"])
        completed.append([reply["next"]["action"], *reply["next"]["args"]])
    assert reply["status"] == "done"
    assert [step[:3] for step in completed] == [
        ["go", "north", "bay"],
        ["lift", "crate_2", "north"],
        ["go", "office", "north"],
        ["drop", "crate_2", "office"],
    ]


def test_facts_replace_the_domains(alone):
    facts = [["robot_in", "office"], ["carrying", "crate_2", "right"], ["free", "left"]]
    reply = post(alone, "/plan", state={"facts": facts})
    assert reply["next"] == {"action": "drop", "object": "Crate", "args": ["crate_2", "office", "right"]}
    assert texts(post(alone, "/rerank", state={"facts": facts}, plans=reply["plans"]))[0] == texts(reply)[0]


def test_examples_may_give_a_goal_or_no_plan(alone):
    examples = [
        {"instruction": "the red crate belongs in the office", "goal": [["at", "crate_1", "office"]]},
        {"instruction": "lift the blue crate", "plan": None},
    ]
    moved = post(alone, "/plan", instruction=examples[0]["instruction"], examples=examples)
    assert moved["plans"][0]["subgoals"][-1]["args"][:2] == ["crate_1", "office"] and moved["next"]
    refused = post(alone, "/plan", instruction=examples[1]["instruction"], examples=examples)
    assert (refused["status"], refused["next"]) == ("not_understood", None)


@pytest.mark.parametrize(
    ("route", "body"),
    [("/rescore", {"plans": ["beep."]}), ("/plan", {"method": "paper"}), ("/plan", {"method": "best"})],
)
def test_what_needs_a_language_model_is_refused_with_that_cause(alone, route, body):
    response = alone.http.post(route, json=ASKED | body)
    assert response.status_code == 422 and "--engine none" in response.json()["error"]["message"]
    assert alone.http.get("/info").json()["methods"] == ["fast"]


def test_without_a_language_model_nothing_slow_is_imported():
    command = [sys.executable, "-X", "importtime", "-m", "app", "plan", "pick up a mug", "--engine", "none"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "pick up mug." in result.stdout and "torch" in imported
    assert imported.isdisjoint({"transformers", "scipy", "inflect", "sympy", "torch._dynamo"})
