"""The HLSM adapter, against a stand-in that asserts the real signatures, shapes and call order."""

import pytest
from household import make_episode, play

from subgoal_agent import Failure
from subgoal_agent.errors import InputError, SetupError


@pytest.fixture
def start(stage, launch):
    def begin(**faults):
        return launch("hlsm"), launch("hlsm").reset(stage.prepare("hlsm", make_episode(), **faults))

    return begin


@pytest.mark.parametrize(
    ("subgoal", "primitives"),
    [
        ("Put CounterTop", "Put CounterTop"),
        ("Put Drawer", "Open Drawer,Put Drawer,Close Drawer"),
        ("Clean SinkBasin", "Put Sink,ToggleOn Faucet,ToggleOff Faucet,Pickup Apple"),
        ("Cool Fridge", "Open Fridge,Put Fridge,Close Fridge,Open Fridge,Pickup Apple,Close Fridge"),
        ("Heat Microwave", "Open M,Put M,Close M,ToggleOn M,ToggleOff M,Open M,Pickup Apple,Close M"),
    ],
)
def test_subgoals_expand_as_alfreds_expert_does(start, stage, subgoal, primitives):
    play(start()[0], f"Pickup Apple,{subgoal}")
    assert stage.interactions()[1:] == primitives.replace(" M", " Microwave").split(",")


def test_the_state_is_the_pooled_map_with_basins_renamed(start):
    _, state = start()
    assert state.objects["SinkBasin"] == 0.9
    assert not {"Sink", "<InventoryObject>", "Mug"} & set(state.objects)


def test_an_unseen_class_is_found_by_exploring_and_then_tried_with_a_fresh_mask(start, stage):
    assert play(start()[0], "Pickup Mug")[0].state.holding == "Mug"
    assert stage.interactions() == ["Pickup Mug"]


def test_a_misread_inventory_gives_way_to_what_was_picked_up(start):
    assert play(start(mistakes_held_for="Tomato")[0], "Pickup Apple")[0].state.holding == "Apple"


def test_the_tenth_failed_action_ends_the_episode_which_is_still_judged(start, stage):
    hlsm, _ = start(full=["CounterTop"])
    outcomes = play(hlsm, "Pickup Apple" + ",Put CounterTop" * 5)[1:]
    assert {outcome.failure for outcome in outcomes} == {Failure.EXECUTION}
    assert "failed 3 times: no valid position" in outcomes[0].reason
    assert [outcome.limit for outcome in outcomes] == [None] * 3 + ["failure_limit"] * 2
    assert len(stage.actions("PutObject")) == 10 and hlsm.verdict().unmet == ("Apple in Fridge",)


def test_the_thousandth_step_ends_the_episode(start):
    first, second = play(start(explore_steps=200)[0], "Pickup Egg,Pickup Egg")
    assert (first.failure, first.limit, second.limit) == (Failure.NOT_FOUND, None, "step_limit")


def test_black_frames_stop_the_run(start):
    with pytest.raises(SetupError, match="black frames"):
        start(black=True)


def test_an_episode_without_a_trajectory_is_refused(launch):
    with pytest.raises(InputError, match="subgoal alfred import"):
        launch("hlsm").reset(make_episode())


def test_an_attempt_that_sends_nothing_is_no_try(start, stage):
    assert play(start(empty_pixel_masks=30)[0], "Pickup Apple")[0].state.holding == "Apple"
    assert stage.interactions() == ["Pickup Apple"]


def test_a_mask_that_alfred_matches_to_nothing_is_a_try(start):
    (outcome,) = play(start(masks_match_nothing=True)[0], "Pickup Apple")
    assert "failed 3 times: Bad interact mask" in outcome.reason and outcome.limit is None


@pytest.mark.parametrize(("steps", "cause"), [(100, "step limit"), (0, "no pose")])
def test_attempts_that_never_send_anything_still_end(start, steps, cause):
    (outcome,) = play(start(empty_pixel_masks=10**9, approach_steps=steps)[0], "Pickup Apple")
    assert outcome.failure is Failure.EXECUTION and cause in outcome.reason


def test_the_time_out_covers_one_simulator_step_and_not_the_subgoal(start, stage, monkeypatch):
    hlsm, _ = start(explore_steps=60, explore_seconds=0.1)  # a slow machine only makes the subgoal longer
    monkeypatch.setattr(hlsm, "_settings", stage.settings("hlsm", step_timeout=5))
    assert play(hlsm, "Pickup Mug")[0].state.holding == "Mug"
