"""A simulator that hangs or dies costs one episode."""

import subprocess
import sys
from contextlib import closing

import pytest
from household import SIMULATORS, has_ended, make_episode, plan

from subgoal_agent import Mode, Runner
from subgoal_agent.envs.factory import make_environment
from subgoal_agent.errors import SetupError


@pytest.mark.parametrize(("fault", "cause"), [("crash_on", "crashed"), ("hang_on", "Flask or Werkzeug")])
def test_the_episode_is_recorded_and_the_next_one_gets_a_new_simulator(stage, fault, cause):
    runner, episode = Runner(None, Mode.EXPERT), make_episode("pick_heat_then_place_in_recep")
    patient = stage.settings("thor")
    with closing(make_environment(patient)) as thor:
        step = thor.step

        def impatient_at_the_hang(subgoal):  # only there, so that a slow machine cannot fail the test
            hangs = (fault, subgoal.action) == ("hang_on", "Heat")
            thor._settings = stage.settings("thor", step_timeout=0.5) if hangs else patient
            return step(subgoal)

        thor.step = impatient_at_the_hang
        lost = runner.run(thor, stage.prepare("thor", episode, **{fault: "OpenObject"}))
        assert (lost.ending, lost.success, lost.goal.total, len(lost.steps)) == (
            "simulator_failed",
            False,
            3,
            1,
        )
        assert cause in lost.detail and ".log" in lost.detail
        assert has_ended(stage.actions()[0]["pid"])
        thor.step, thor._settings = step, patient
        assert runner.run(thor, stage.prepare("thor", episode)).success
    assert has_ended(stage.actions()[0]["pid"])


@pytest.mark.parametrize("kind", SIMULATORS)
def test_conditions_met_before_a_hang_still_count_and_only_in_that_episode(stage, kind):
    episode = make_episode("pick_two_obj_and_place", parent_target="DiningTable")
    steps = plan("Pickup Apple,Put DiningTable,Pickup Apple,Put Drawer")
    episode = stage.prepare(kind, episode.model_copy(update={"plan": tuple(steps)}), hang_on="OpenObject")
    with closing(make_environment(stage.settings(kind))) as simulator:
        step = simulator.step

        def impatient_at_the_hang(subgoal):
            if subgoal == steps[-1]:
                simulator._settings = stage.settings(kind, step_timeout=0.5)
            return step(subgoal)

        simulator.step = impatient_at_the_hang
        lost = Runner(None, Mode.EXPERT).run(simulator, episode)
        assert (lost.ending, lost.goal.met, lost.goal.total) == ("simulator_failed", 1, 2)
        simulator._settings = stage.settings(kind)
        early = {"thor": "GetReachablePositions", "hlsm": "PickupObject"}[kind]
        lost = Runner(None, Mode.EXPERT).run(simulator, stage.prepare(kind, episode, crash_on=early))
        assert (lost.ending, lost.goal.met) == ("simulator_failed", 0)


def test_a_simulator_that_never_starts_stops_the_run(stage, tmp_path):
    build = tmp_path / "broken"
    build.write_text("#!/bin/sh\nexit 1\n")
    build.chmod(0o755)
    thor = make_environment(stage.settings("thor", build=build, start_timeout=2))
    with closing(thor), pytest.raises(SetupError, match=r"cannot start.*doctor"):
        thor.reset(stage.prepare("thor", make_episode()))


def test_a_missing_package_gives_a_hint(stage, tmp_path):
    hlsm = make_environment(stage.settings("hlsm", hlsm=tmp_path))
    with closing(hlsm), pytest.raises(SetupError, match="No module named 'lgp'; install it"):
        hlsm.reset(make_episode())


def test_unity_does_not_outlive_a_runner_that_was_killed(stage):
    episode = stage.prepare("thor", make_episode())
    script = """
import os, sys
from subgoal_agent import Episode
from subgoal_agent.envs.factory import Settings, make_environment
thor = make_environment(Settings.model_validate_json(sys.argv[1]))
thor.reset(Episode.model_validate_json(sys.argv[2]))
os._exit(0)
"""
    arguments = [stage.settings("thor").model_dump_json(), episode.model_dump_json()]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    assert has_ended(stage.actions()[0]["pid"])
