"""What only ai2thor 5.0.0 does."""

import inspect

import ai2thor.controller
import ai2thor.platform
import pytest
from household import make_episode, play

from subgoal_agent.envs.settings import Settings
from subgoal_agent.envs.thor.versions import Thor5
from subgoal_agent.errors import SetupError


def test_an_alfred_scene_is_refused(launch):
    with pytest.raises(SetupError, match=r"restore only on ai2thor 2\.1\.0"):
        launch("thor").reset(make_episode().model_copy(update={"trajectory": "train/task/trial"}))


def test_the_simulator_is_asked_where_to_stand(stage, launch):
    launch("thor").reset(stage.prepare("thor", make_episode()))
    assert play(launch("thor"), "Pickup Mug")[0].failure is None
    assert (
        stage.actions("GetInteractablePoses") and stage.actions("TeleportFull")[-1]["rotation"]["y"] % 90 == 0
    )


def test_cloud_rendering_is_asked_for_by_platform(monkeypatch):
    # That platform cannot be driven without downloading its build, so only the call is checked.
    monkeypatch.setattr(
        ai2thor.controller, "Controller", inspect.signature(ai2thor.controller.Controller).bind
    )
    arguments = Thor5(Settings(kind="thor", cloud=True)).controller.arguments
    assert arguments["platform"] is ai2thor.platform.CloudRendering
    assert set(arguments["unity_initialization_parameters"]) == {"gridSize", "visibilityDistance"}
