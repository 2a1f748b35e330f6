"""The files in stored/, which the first release wrote. They are never regenerated."""

import gzip
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from subgoal_agent import Result, read_episodes
from subgoal_agent.collect import Feedback
from subgoal_agent.journal import open_journal

from app.cli.evaluation import read_replies
from app.loading import load_service
from app.schemas import PlanBody
from app.settings import Settings
from planner.domain.check import check
from planner.domain.examples import read_examples
from planner.job import Job
from ranker import checkpoint
from ranker.evidence import EvidenceRanker
from ranker.feedback import read_choices

STORED = Path(__file__).parent / "stored"


@pytest.fixture
def ranker(tmp_path):
    (tmp_path / checkpoint.FILE).write_bytes(gzip.decompress((STORED / "ranker.safetensors.gz").read_bytes()))
    return tmp_path


def plan(body, **settings):
    with closing(load_service(Settings(engine="none", **settings))) as service:
        return service.plan(PlanBody.model_validate(body), Job())


def test_a_domain_plans_in_the_old_form_and_its_calibration_asks_to_be_refitted():
    assert check(STORED).problems == []
    reply = plan({"instruction": "move the rake to the shelf"}, domain=str(STORED))
    assert reply.model_dump()["plans"][0]["subgoals"] == [
        {"action": "Take", "object": "Rake"},
        {"action": "Put", "object": "Shelf"},
    ]
    [warning] = reply.warnings
    assert "`subgoal calibrate`" in warning


def test_a_ranker_scores_as_it_did(household, ranker):
    choices = list(read_choices(STORED / "feedback.jsonl", household))
    rankers = {"untrained": EvidenceRanker(), "trained": checkpoint.load(ranker, household)[0]}
    for name, scores in json.loads((STORED / "ranker_scores.json").read_text()).items():
        found = [rankers[name].scores(c.instruction, c.hypotheses, c.episode) for c in choices]
        assert found == [pytest.approx(row, abs=1e-4) for row in scores]


def test_a_ranker_serves_and_asks_to_be_refitted(ranker):
    reply = plan({"instruction": "put the mug on the desk", "state": {"objects": ["Mug"]}}, ranker=ranker)
    assert reply.status == "continue" and any("`subgoal ranker train`" in text for text in reply.warnings)


def test_episodes_are_episodes_and_examples(household):
    episodes, examples = (
        read_episodes(STORED / "episodes.jsonl"),
        read_examples(STORED / "episodes.jsonl", household),
    )
    assert [e.id for e in episodes] == ["demo-place", "demo-which-table"]
    assert household.text(examples[1].plan) == "pick up watch, put in coffee table."


def test_an_evaluations_replies_read_back_as_they_were():
    lines = (STORED / "eval/replies.jsonl").read_text().splitlines()
    replies, _ = read_replies(STORED / "eval/replies.jsonl")
    assert [reply.model_dump(exclude={"unhandled"}) for reply in replies] == list(map(json.loads, lines))


@pytest.mark.parametrize(("name", "kind"), [("run/results.jsonl", Result), ("feedback.jsonl", Feedback)])
def test_an_agents_journal_resumes(tmp_path, name, kind):
    path = shutil.copytree(STORED, tmp_path / "stored") / name
    settings = json.loads(path.with_suffix(".settings.json").read_text())
    with open_journal(path, kind, settings) as journal:
        assert list(journal.entries) == ["demo-place", "demo-which-table"]
