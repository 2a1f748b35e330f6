import json
import subprocess
import sys
from pathlib import Path

import pytest
from household import TESTS
from standins.service import error

import subgoal_agent

SHIPPED = subgoal_agent.read_episodes()


@pytest.fixture(autouse=True)
def knows_the_shipped_tasks(service):
    service.know(SHIPPED)


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_a_plain_run_finishes_the_shipped_tasks_and_a_rerun_asks_for_no_plans(command, service):
    for _ in range(2):
        code, said = command("run")
        assert code == 0 and "9 of 9 tasks succeeded (symbolic, replan)" in said
    assert len(service.bodies("/plan")) == len(lines("runs/symbolic-replan/results.jsonl")) == 9
    summary = json.loads(Path("runs/symbolic-replan/summary.json").read_text())
    assert (summary["task"]["percent"], summary["settings"]["service"]["model"]) == (100, "scripted")


def test_nothing_is_written_outside_out(command, tmp_path):
    assert command("run", "--out", tmp_path / "there", "--workers", 3)[0] == 0
    assert [path.name for path in tmp_path.iterdir()] == ["there"]
    assert sorted(r["id"] for r in lines("there/results.jsonl")) == sorted(e.id for e in SHIPPED)


def test_a_run_that_lost_its_service_resumes_where_it_stopped(command, service):
    command("run", "--limit", 4)
    service.script["/plan"] = [error(401, "unauthorized")]
    code, said = command("run")
    assert code == 1 and "SUBGOAL_API_KEY" in said and len(lines("runs/symbolic-replan/results.jsonl")) == 4
    code, said = command("run")
    assert code == 0 and "Keeping 4 episodes" in said and "9 of 9" in said


def test_results_of_other_settings_are_never_mixed(command, service):
    command("run", "--limit", 1)
    assert "made with seed 0, not 1" in command("run", "--seed", 1)[1]
    service.info["model"] = "another"
    assert "--restart" in command("run")[1]
    assert command("run", "--restart")[0] == 0


def test_a_failure_is_explained(command, service):
    service.plans[SHIPPED[0].instruction] = ["Pickup Egg"]
    said = command("run", "--limit", 1)[1]
    assert "found no Egg" in said and "infeasible (missing: Egg); unmet: RemoteControl in ArmChair" in said


def test_a_run_in_which_every_request_was_refused_fails(command, service):
    service.script["/plan"] = [error(422, "invalid_request")] * 2
    code, said = command("run", "--limit", 2, "--method", "bets")
    assert code == 1 and "no episode could be run" in said and "invalid_request" in said


def test_the_expert_mode_needs_no_service(command, service):
    assert "9 of 9" in command("run", "--mode", "expert")[1] and service.requests == []


def test_a_service_for_another_domain_is_refused(command, service):
    service.info["domain"].update(name="warehouse", actions=["Scan"])
    assert "plans for warehouse" in command("run", "--wait", 0)[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--frames", "f"], "--frames does nothing with --env symbolic"),
        (["--complete", "--noise", 0.1], "choose one"),
        (["--noise", "nan"], "--noise"),
        (["--episodes", "absent"], "cannot read absent"),
        (["--out", "file/below"], "cannot write"),
    ],
)
def test_bad_options_give_one_clear_error(command, options, cause):
    Path("file").touch()
    code, said = command("run", *options)
    assert code == 1 and said.startswith("error: ") and cause in said


def test_collect_writes_ranker_data(command, service):
    service.plans[SHIPPED[0].instruction].append("Pickup Egg")
    service.plans[SHIPPED[1].instruction] = ["Pickup Egg"]
    code, said = command("collect", "--limit", 2, "--complete", "--out", "data.jsonl")
    assert code == 0 and "1 of 2 instructions" in said
    solved, unsolved = lines("data.jsonl")
    assert (solved["format"], solved["environment"], solved["model"]) == (1, "symbolic", "scripted")
    assert solved["success"] == [True, False] and [s["complete"] for s in solved["states"]] == [True] * 3
    assert (unsolved["success"], unsolved["states"]) == ([False], [])


def test_the_public_names_exist_and_need_no_simulator_or_service_code():
    script = "import sys, subgoal_agent.cli; from subgoal_agent import *; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=TESTS.parent, text=True).split()
    assert not {"torch", "ai2thor", "numpy", "planner", "ranker", "app"} & set(modules)


def test_a_run_waits_for_a_service_that_is_starting(command, service):
    service.script["/readyz"] = [error(503, "not_ready")] * 2
    assert command("run", "--wait", 0)[0] == 1
    code, said = command("run", "--limit", 1)
    assert code == 0 and "Waiting up to 300 s" in said
