"""What only ai2thor 2.1.0 does: restore ALFRED's scenes."""

import pytest
from household import make_episode

from subgoal_agent.errors import SimulatorError


@pytest.mark.parametrize(
    ("task", "extra"),
    [
        ("pick_and_place_simple", []),
        ("look_at_obj_in_light", ["SetObjectToggles"]),
        ("pick_clean_then_place_in_recep", ["SetStateOfAllObjects"] * 2),
    ],
)
def test_a_scene_is_restored_in_alfreds_order(stage, launch, task, extra):
    launch("thor").reset(stage.prepare("thor", make_episode(task)))
    expected = ["Reset", "Initialize", *extra, "SetObjectPoses", "TeleportFull"]
    assert [action["action"] for action in stage.actions()][: len(expected)] == expected


def test_objects_lost_in_restoring_are_named(stage, launch):
    with pytest.raises(SimulatorError, match=r"lost objects: \{'Bowl': 2\}"):
        launch("thor").reset(stage.prepare("thor", make_episode(), vanishes="Bowl"))
