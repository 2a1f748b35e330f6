"""The direct executor, under whichever real ai2thor client is installed."""

import pytest
from household import ITEMS, has_ended, make_episode, play
from PIL import Image

from subgoal_agent import Failure, Mode, Runner
from subgoal_agent.envs.factory import launch_here
from subgoal_agent.errors import SetupError


@pytest.fixture
def start(stage, launch):
    def begin(episode=None, **faults):
        launch("thor").reset(stage.prepare("thor", episode or make_episode(), **faults))
        return launch("thor")

    return begin


def test_a_closed_container_hides_an_object_and_is_opened_from_far_enough(start, stage):
    thor = start(make_episode(items=[*ITEMS, ("Egg", 6, 1)]))
    at_the_door, _, fetched = play(thor, "Pickup Apple,Put CounterTop,Pickup Egg")
    assert "Egg" not in at_the_door.state.objects and fetched.state.holding == "Egg"
    assert stage.interactions()[-4:] == ["Open Fridge", "Open Fridge", "Pickup Egg", "Close Fridge"]


def test_a_put_is_retried_from_other_poses(start, stage):
    assert play(start(put_poses=3), "Pickup Apple,Put DiningTable")[1].failure is None
    assert len(stage.actions("PutObject")) == 3


def test_a_full_receptacle_gives_way_to_another_instance(start):
    outcome = play(start(full=["CounterTop|0|0.8|1"]), "Pickup Apple,Put CounterTop")[1]
    assert (outcome.failure, outcome.instance) == (None, "CounterTop|0|0.8|4")


def test_a_put_that_never_works_is_an_execution_failure_and_shuts_the_door(start, stage):
    outcome = play(start(full=["Fridge"]), "Pickup Apple,Put Fridge")[1]
    assert (outcome.failure, outcome.state.holding) == (Failure.EXECUTION, "Apple")
    assert "no valid position" in outcome.reason and "Fridge" in outcome.instance
    assert len(stage.actions("PutObject")) == 6 and stage.interactions()[-1] == "Close Fridge"


def test_a_receptacle_hidden_by_the_hand_still_gets_a_forced_put(start):
    assert play(start(blocked_by_hand="DiningTable"), "Pickup Apple,Put DiningTable")[1].failure is None


def test_a_tap_left_running_still_cleans(start):
    thor = start(make_episode("pick_clean_then_place_in_recep"), on=["Faucet"])
    play(thor, "Pickup Apple,Clean SinkBasin,Put Drawer")
    assert thor.verdict().success


def test_the_lamp_must_be_in_view_at_the_end(start):
    thor = start(make_episode("look_at_obj_in_light"), on=["DeskLamp"])
    play(thor, "ToggleOn DeskLamp,Pickup Apple")
    assert thor.verdict().unmet == ("DeskLamp on and in view",)
    play(thor, "ToggleOn DeskLamp")
    assert thor.verdict().success


def test_frames_are_saved_and_black_ones_refused(stage, launch, tmp_path):
    thor, episode = launch("thor", frames=tmp_path), stage.prepare("thor", make_episode())
    thor.reset(episode)
    play(thor, "Pickup Apple,Put CounterTop")
    thor.reset(episode)
    play(thor, "Pickup Apple")
    frames = sorted(tmp_path.glob("*/*.png"))
    assert [frame.name for frame in frames[-2:]] == ["0004-Look.png", "0005-PickupObject.png"]
    with Image.open(frames[0]) as image:
        assert image.size == (300, 300)
    with pytest.raises(SetupError, match="black frames"):
        thor.reset(stage.prepare("thor", episode, black=True))


def test_a_default_scene_needs_no_checkout_and_closing_ends_the_simulator(stage):
    episode = stage.prepare("symbolic", make_episode())  # which leaves the objects in the scene itself
    thor = launch_here(stage.settings("thor", alfred=None))
    try:
        assert Runner(None, Mode.EXPERT).run(thor, episode).success
    finally:
        thor.close()
    thor.close()
    assert has_ended(stage.actions()[0]["pid"]) and not stage.actions("SetObjectPoses")
