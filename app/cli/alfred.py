"""Turn an ALFRED checkout into episode files, one line per instruction.

A line is an example (`instruction`, `plan`), a goal to judge a plan against, and a room for
the agent's symbolic environment. docs/agent.md lists the fields.
"""

import json
import math
import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

FORMAT = 1
LABELLED_SPLITS = ("train", "valid_seen", "valid_unseen")

_GOAL_FIELDS = ("mrecep_target", "object_sliced", "object_target", "parent_target", "toggle_target")
# Filtered by name, never by position: many plans lack the closing NoOp.
_NOT_SUBGOALS = {"GotoLocation", "NoOp", "End"}
# ALFRED's own argument for these is the thing treated; a subgoal names the appliance.
_TREATMENTS = {
    "HeatObject": ("Heat", "Microwave"),
    "CoolObject": ("Cool", "Fridge"),
    "CleanObject": ("Clean", "SinkBasin"),
}
_INTERACTIONS = {
    "PickupObject": ("Pickup", "objectId"),
    "PutObject": ("Put", "receptacleObjectId"),
    "SliceObject": ("Slice", "objectId"),
    "ToggleObject": ("ToggleOn", "objectId"),
}

_Places = dict[str, list[list[float]]]  # class -> [x, z] of each instance, in metres


def import_alfred(alfred_dir: Path, out: Path) -> dict[str, int]:
    """Write `out/<split>.jsonl` for each labelled split found, and return the episode counts."""
    data, layouts = alfred_dir / "data" / "json_2.1.0", alfred_dir / "gen" / "layouts"
    for folder in (data, layouts):
        if not folder.is_dir():
            raise ValueError(f"{folder} is missing: {alfred_dir} must be an ALFRED checkout with its data")
    found = {split: sorted((data / split).glob("*/*/traj_data.json")) for split in LABELLED_SPLITS}
    if not any(found.values()):
        raise ValueError(f"{data} has no traj_data.json under any of {', '.join(LABELLED_SPLITS)}")
    rooms = _Layouts(layouts)
    try:
        out.mkdir(parents=True, exist_ok=True)
        return {
            split: _write(out / f"{split}.jsonl", _split_episodes(split, paths, rooms))
            for split, paths in found.items()
            if paths
        }
    except OSError as error:
        raise ValueError(f"cannot write to {out}: {error.strerror}") from error


class _Layouts:
    """What ALFRED records about each floor plan, read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[str, tuple[list[str], _Places]] = {}

    def get(self, floor_plan: str) -> tuple[list[str], _Places]:
        """The classes present, and the places of those fixtures for which ALFRED has one."""
        if floor_plan not in self._read:
            classes = _read_json(self._folder / f"{floor_plan}-objects.json")
            fixtures: _Places = defaultdict(list)
            for object_id in _read_json(self._folder / f"{floor_plan}-openable.json"):
                _, x, _, z = object_id.split("|")[:4]
                fixtures[_class_of(object_id)].append(_place(float(x), float(z)))
            self._read[floor_plan] = classes, {k: v for k, v in sorted(fixtures.items()) if k in classes}
        return self._read[floor_plan]


def _split_episodes(split: str, paths: list[Path], layouts: _Layouts) -> Iterator[dict[str, Any]]:
    for path in tqdm(paths, desc=split, unit="trajectory", disable=None):
        trajectory = _read_json(path)
        try:
            yield from _episodes(trajectory, f"{split}/{path.parent.parent.name}/{path.parent.name}", layouts)
        except KeyError as error:
            raise ValueError(f"{path}: the field {error} is missing") from error
        except (AttributeError, TypeError, ValueError) as error:
            raise ValueError(f"{path}: {error}") from error


def _episodes(trajectory: dict[str, Any], source: str, layouts: _Layouts) -> Iterator[dict[str, Any]]:
    scene = trajectory["scene"]
    classes, fixtures = layouts.get(scene["floor_plan"])
    items: _Places = defaultdict(list)
    for pose in scene["object_poses"]:
        items[pose["objectName"].split("_")[0]].append(_place(pose["position"]["x"], pose["position"]["z"]))
    room = dict.fromkeys(classes, 1) | {name: len(places) for name, places in items.items()}
    start = scene["init_action"]
    shared = {
        "plan": list(_subgoals(trajectory["plan"]["high_pddl"])),
        "task_type": trajectory["task_type"],
        "goal": {field: trajectory["pddl_params"][field] for field in _GOAL_FIELDS},
        "floor_plan": scene["floor_plan"],
        "room": dict(sorted(room.items())),
        "trajectory": source,
        "start": [*_place(start["x"], start["z"]), round(start["rotation"])],
        "items": dict(sorted(items.items())),
        "fixtures": fixtures,
    }
    for repeat, annotation in enumerate(trajectory["turk_annotations"]["anns"]):
        name = f"{trajectory['task_id']}:{repeat}"
        if not isinstance(instruction := annotation["task_desc"], str):
            raise ValueError(f"the task_desc {instruction!r} is not text")
        yield {"format": FORMAT, "id": name, "instruction": instruction, **shared}


def _subgoals(high_pddl: list[dict[str, Any]]) -> Iterator[dict[str, str]]:
    for entry in high_pddl:
        name = entry["discrete_action"]["action"]
        if name in _TREATMENTS:
            action, target = _TREATMENTS[name]
        elif name in _INTERACTIONS:
            action, id_field = _INTERACTIONS[name]
            target = _class_of(entry["planner_action"][id_field])
        elif name in _NOT_SUBGOALS:
            continue
        else:
            raise ValueError(f"unknown high-level action {name!r}")
        yield {"action": action, "object": target}


def _class_of(object_id: str) -> str:
    """`Sink|x|y|z|SinkBasin` is a SinkBasin, and `Potato|x|y|z|PotatoSliced_1` a Potato."""
    fields = object_id.split("|")
    return fields[4] if len(fields) > 4 and "Sliced" not in fields[4] else fields[0]


def _place(x: float, z: float) -> list[float]:
    if not all(isinstance(value, int | float) and math.isfinite(value) for value in (x, z)):
        raise ValueError(f"the position x={x!r}, z={z!r} is not two finite numbers")
    return [round(x, 1) + 0.0, round(z, 1) + 0.0]  # adding 0.0 turns -0.0 into 0.0


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from error


def _write(path: Path, episodes: Iterator[dict[str, Any]]) -> int:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    count = 0
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            for episode in episodes:
                file.write(json.dumps(episode, separators=(",", ":")) + "\n")
                count += 1
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count
