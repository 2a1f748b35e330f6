"""The agent against the real service."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TASKS = ROOT / "agent/subgoal_agent/tasks.jsonl"


def run(server, *arguments):
    variables = os.environ | {"PYTHONPATH": str(ROOT / "agent"), "SUBGOAL_URL": server.url}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, env=variables, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def test_the_shipped_tasks_succeed(server, tmp_path):
    run(server, "-m", "subgoal_agent", "run", "--out", tmp_path)
    results = [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()]
    assert [result["success"] for result in results] == [True] * len(TASKS.read_text().splitlines())


def test_collected_feedback_is_ranker_data(server, tmp_path, household):
    from ranker.feedback import read_choices

    run(server, "-m", "subgoal_agent", "collect", "--out", tmp_path / "data.jsonl")
    assert len({choice.episode for choice in read_choices(tmp_path / "data.jsonl", household)}) > 5


def test_the_closed_loop_benchmark_prints_its_table(server, tmp_path):
    table = run(
        server, "-m", "benchmarks.closed_loop", "--url", server.url, "--episodes", TASKS, "--out", tmp_path
    )
    assert "symbolic" in table.lower() and "100.0" in table
