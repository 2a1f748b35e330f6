"""Setting up an episode's scene in AI2-THOR, and reading its objects back."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any, Collection, Mapping

from subgoal_agent.envs.household import Thing
from subgoal_agent.envs.settings import Settings
from subgoal_agent.envs.thor.versions import ALFRED_VERSION, Thor
from subgoal_agent.episodes import Episode
from subgoal_agent.errors import InputError, SetupError, SimulatorError

BLACK_FRAMES = "the simulator renders black frames: it needs an X server on a GPU, or --cloud with Vulkan"


def trajectory_file(episode: Episode, settings: Settings, version: str | None) -> Path:
    """The file from which an ALFRED episode is restored, or the reason why it cannot be."""
    if episode.trajectory is None:
        raise InputError(f"episode {episode.id} is not ALFRED's: use --episodes from `subgoal alfred import`")
    if version != ALFRED_VERSION:
        raise SetupError(
            f"ALFRED's scenes restore only on ai2thor {ALFRED_VERSION}; on {version}, objects would vanish"
        )
    if settings.alfred is None:
        raise InputError(f"episode {episode.id} is ALFRED's: give the checkout with --alfred")
    path = settings.alfred / "data" / "json_2.1.0" / episode.trajectory / "traj_data.json"
    if not path.is_file():
        raise InputError(f"{path} is missing; --alfred must be the checkout that was imported")
    return path


def set_up(thor: Thor, episode: Episode, settings: Settings) -> None:
    if episode.trajectory is None:
        thor.load(episode.scene or episode.floor_plan)
        return
    path = trajectory_file(episode, settings, thor.version)
    try:
        scene = json.loads(path.read_bytes())["scene"]
        poses, toggles, start = scene["object_poses"], scene["object_toggles"], scene["init_action"]
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not an ALFRED trajectory ({type(error).__name__}: {error})") from None
    thor.load(episode.floor_plan)
    if toggles:
        thor.send({"action": "SetObjectToggles", "objectToggles": toggles})
    if scene.get("dirty_and_empty"):
        for change, value in (("CanBeDirty", True), ("CanBeFilled", False)):
            thor.send({"action": "SetStateOfAllObjects", "StateChange": change, "forceAction": value})
    thor.send({"action": "SetObjectPoses", "objectPoses": poses})
    thor.send(start)
    wanted = Counter(pose["objectName"].split("_")[0] for pose in poses)
    lost = wanted - Counter(item["name"].split("_")[0] for item in thor.metadata["objects"])
    if lost:
        raise SimulatorError(f"restoring {episode.floor_plan} lost objects: {dict(lost)}")


def kind_of(item: Mapping[str, Any]) -> str:
    return str(item["objectType"]).replace("Sliced", "")


def read_things(
    metadata: Mapping[str, Any], treated: Mapping[str, Collection[str]], with_cut: bool = False
) -> list[Thing]:
    """`treated` maps Heat, Cool and Clean to ids: ALFRED keeps those itself, and ignores THOR's.

    A whole that was sliced is out of reach but stays listed, and ALFRED's goals count it: judge `with_cut`.
    """
    items = metadata["objects"]
    held = {item["objectId"] for item in metadata["inventoryObjects"]}
    closed = {item["objectId"] for item in items if item["openable"] and not item["isOpen"]}
    holders: dict[str, set[str]] = {}
    for item in items:
        for content in item["receptacleObjectIds"] or ():
            holders.setdefault(content, set()).add(item["objectId"])
    things = []
    for item in items:
        name = item["objectId"]
        if item.get("isSliced") and "Sliced" not in name and not with_cut:
            continue
        inside = frozenset(holders.get(name, ()))
        things.append(
            Thing(
                id=name,
                kind=kind_of(item),
                place=(item["position"]["x"], item["position"]["z"]),
                inside=inside,
                treated=frozenset(action for action, ids in treated.items() if name in ids),
                held=name in held,
                lit=bool(item["isToggled"] and item["visible"]),
                shut_in=bool(inside & closed),
            )
        )
    return things
