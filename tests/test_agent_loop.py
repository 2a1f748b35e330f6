"""The agent against the real service."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import need

ROOT = Path(__file__).parent.parent
TASKS = ROOT / "agent/subgoal_agent/tasks.jsonl"
RELEASE = "3e7c839"  # robots in the field run its agent


def run(server, *arguments, agent=ROOT / "agent"):
    variables = os.environ | {"PYTHONPATH": str(agent), "SUBGOAL_URL": server.url}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, env=variables, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def successes(folder):
    return [json.loads(line)["success"] for line in (folder / "results.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("method", ["best", "fast"])
def test_the_shipped_tasks_succeed(server, tmp_path, method):
    run(server, "-m", "subgoal_agent", "run", "--method", method, "--out", tmp_path)
    assert successes(tmp_path) == [True] * len(TASKS.read_text().splitlines())


def test_the_released_agent_finishes_its_tasks_unchanged(server, tmp_path):
    need(shutil.which("git"), "git")
    archive = subprocess.run(["git", "archive", RELEASE, "agent"], cwd=ROOT, capture_output=True).stdout
    need(archive, f"the repository's history back to {RELEASE}")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive, check=True)
    agent = tmp_path / "agent"
    where = run(server, "-c", "import subgoal_agent; print(subgoal_agent.__file__)", agent=agent)
    assert where.startswith(str(agent))
    run(server, "-m", "subgoal_agent", "run", "--out", tmp_path / "run", agent=agent)
    assert successes(tmp_path / "run") == [True] * 9


def test_collected_feedback_is_ranker_data(server, tmp_path, household):
    from ranker.feedback import read_choices

    run(server, "-m", "subgoal_agent", "collect", "--out", tmp_path / "data.jsonl")
    assert len({choice.id for choice in read_choices(tmp_path / "data.jsonl", household)}) > 5


def test_the_closed_loop_benchmark_prints_its_table(server, tmp_path):
    table = run(
        server, "-m", "benchmarks.closed_loop", "--url", server.url, "--episodes", TASKS, "--out", tmp_path
    )
    [replanned] = [line for line in table.splitlines() if "with replanning" in line]
    assert "symbolic" in table.lower() and replanned.split("|")[2].strip().startswith("100.0")
