"""The importer, on a tiny made-up checkout in ALFRED's layout."""

import json

import pytest

from app.cli.alfred import import_alfred


def step(action, **planner_action):
    return {"discrete_action": {"action": action, "args": [""]}, "planner_action": planner_action}


def pose(name, x, z):
    return {"objectName": name, "position": {"x": x, "y": 0.9, "z": z}}


STEPS = [
    step("GotoLocation"),
    step("PickupObject", objectId="Knife|+01.00|+00.90|+01.00"),
    step("SliceObject", objectId="Potato|+02.00|+00.90|+01.00"),
    step("PutObject", objectId="Knife|1|1|1", receptacleObjectId="Sink|+00.50|+00.80|-01.00|SinkBasin"),
    step("PickupObject", objectId="Potato|+02.00|+00.90|+01.00|PotatoSliced_1"),
    step("HeatObject"),
    step("CoolObject"),
    step("CleanObject"),
    step("ToggleObject", objectId="DeskLamp|+00.00|+00.90|+00.00"),
]


def write_trajectory(root, split="train", steps=STEPS, trial="trial_1"):
    trajectory = {
        "task_id": trial,
        "task_type": "pick_heat_then_place_in_recep",
        "pddl_params": {
            "object_target": "Potato",
            "object_sliced": True,
            "parent_target": "SinkBasin",
            "mrecep_target": "",
            "toggle_target": "",
        },
        "plan": {"high_pddl": steps},
        "scene": {
            "floor_plan": "FloorPlan0",
            "init_action": {"x": -0.01, "z": 1.26, "rotation": 90},
            "object_poses": [pose("Knife_a1", 1, 1), pose("Potato_b2", 2, 1), pose("Potato_b2", 2.44, 0)],
        },
        "turk_annotations": {"anns": [{"task_desc": "Warm a potato wedge"}, {"task_desc": "Sauté\nit"}]},
    }
    path = root / "data" / "json_2.1.0" / split / "some_task" / trial / "traj_data.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(trajectory))
    return path


@pytest.fixture
def checkout(tmp_path):
    layouts = tmp_path / "alfred" / "gen" / "layouts"
    layouts.mkdir(parents=True)
    (layouts / "FloorPlan0-objects.json").write_text('["SinkBasin", "Potato", "Knife", "Window"]')
    (layouts / "FloorPlan0-openable.json").write_text('{"Sink|+00.50|+00.80|-01.00|SinkBasin": [0,0,0,0]}')
    write_trajectory(tmp_path / "alfred")
    return tmp_path / "alfred"


def imported(checkout):
    import_alfred(checkout, checkout / "out")
    return [json.loads(line) for line in (checkout / "out" / "train.jsonl").read_text().splitlines()]


def test_each_instruction_becomes_an_episode_with_its_room(checkout):
    first, second = imported(checkout)
    assert (first["format"], first["id"], second["id"]) == (1, "trial_1:0", "trial_1:1")
    assert second["instruction"] == "Sauté\nit"
    assert first["room"] == {"Knife": 1, "Potato": 2, "SinkBasin": 1, "Window": 1}
    assert first["items"] == {"Knife": [[1, 1]], "Potato": [[2, 1], [2.4, 0]]}
    assert first["fixtures"] == {"SinkBasin": [[0.5, -1]]}
    assert (first["start"], first["trajectory"]) == ([0, 1.3, 90], "train/some_task/trial_1")


@pytest.mark.parametrize("ending", [[], [step("NoOp")]])
def test_subgoals_are_kept_with_or_without_a_closing_noop(checkout, ending):
    write_trajectory(checkout, steps=STEPS + ending)
    assert [(s["action"], s["object"]) for s in imported(checkout)[0]["plan"]] == [
        ("Pickup", "Knife"),
        ("Slice", "Potato"),
        ("Put", "SinkBasin"),
        ("Pickup", "Potato"),
        ("Heat", "Microwave"),
        ("Cool", "Fridge"),
        ("Clean", "SinkBasin"),
        ("ToggleOn", "DeskLamp"),
    ]


def test_only_labelled_splits_that_exist_are_written(checkout, tmp_path):
    write_trajectory(checkout, "valid_seen")
    write_trajectory(checkout, "tests_seen").write_text("{}")
    assert import_alfred(checkout, tmp_path / "out") == {"train": 2, "valid_seen": 2}
    assert sorted(p.name for p in (tmp_path / "out").iterdir()) == ["train.jsonl", "valid_seen.jsonl"]


@pytest.mark.parametrize(
    ("content", "cause"), [('{"task', "not valid JSON"), ("{}", "'scene' is missing"), ("[]", "list")]
)
def test_a_damaged_trajectory_is_named_and_the_earlier_import_survives(checkout, content, cause):
    before = imported(checkout)
    write_trajectory(checkout, trial="trial_2").write_text(content)
    with pytest.raises(ValueError, match=f"trial_2.traj_data.json.*{cause}"):
        import_alfred(checkout, checkout / "out")
    (kept,) = (checkout / "out").iterdir()
    assert [json.loads(line) for line in kept.read_text().splitlines()] == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("-0.01", "NaN", "x=nan, z=1.26 is not two finite numbers"),
        ("-0.01", "null", "x=None, z=1.26 is not two finite numbers"),
        ('"Warm a potato wedge"', "null", "task_desc None is not text"),
    ],
)
def test_a_value_that_no_episode_may_hold_is_refused(checkout, old, new, cause):
    path = write_trajectory(checkout)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=f"traj_data.json: .*{cause}"):
        imported(checkout)


def test_an_unknown_action_is_refused(checkout):
    write_trajectory(checkout, steps=[step("JuggleObject")])
    with pytest.raises(ValueError, match="unknown high-level action 'JuggleObject'"):
        imported(checkout)


def test_a_missing_layout_is_named(checkout):
    (checkout / "gen" / "layouts" / "FloorPlan0-objects.json").unlink()
    with pytest.raises(ValueError, match=r"FloorPlan0-objects\.json"):
        imported(checkout)


def test_a_folder_that_is_no_checkout_is_refused(tmp_path):
    with pytest.raises(ValueError, match="must be an ALFRED checkout"):
        import_alfred(tmp_path, tmp_path / "out")


def test_an_unwritable_destination_is_named(checkout, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ValueError, match="cannot write to"):
        import_alfred(checkout, tmp_path / "file")
