"""The agent's example of a user's own environment, against the real service."""

import json
import os
import subprocess
import sys
from pathlib import Path

from benchmarks.processes import Server

AGENT = Path(__file__).parent.parent / "agent"


def test_the_courier_delivers_the_parcel_that_was_meant(tmp_path):
    command = [sys.executable, "-m", "subgoal_agent", "run", "--env", "courier:Courier", "--out", tmp_path]
    with Server(engine="none", domain="delivery") as server:
        variables = os.environ | {"PYTHONPATH": str(AGENT), "SUBGOAL_URL": server.url}
        subprocess.run(
            [*command, "--episodes", "errands.jsonl"], env=variables, cwd=AGENT / "examples", check=True
        )
    results = [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()]
    assert [(result["ending"], result["success"]) for result in results] == [("done", True)] * 3
    # The last two have one instruction and one state, so only the answer to `clarify` tells them apart.
    steps = [[step["subgoal"] for step in result["steps"]] for result in results]
    lifted = [[step["args"][0] for step in plan if step["action"] == "lift"] for plan in steps]
    assert lifted == [["parcel_7"], ["parcel_7"], ["parcel_8"]]
