"""The agent's body in one episode: it goes to an object, does one thing to it, and notes what it sees."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Iterator

from subgoal_agent.envs.base import Failure, StepFailed
from subgoal_agent.envs.household import APPLIANCES, Thing, distance
from subgoal_agent.envs.thor.poses import Pose
from subgoal_agent.envs.thor.scene import BLACK_FRAMES, kind_of, read_things
from subgoal_agent.envs.thor.versions import Action, Thor
from subgoal_agent.episodes import Point
from subgoal_agent.errors import SetupError, SimulatorError

_TRIES = 6  # poses from which one action is tried


class Body:
    def __init__(self, thor: Thor, frames: Path | None) -> None:
        self.seen: set[str] = set()
        self._thor, self._frames, self._frame_count = thor, frames, 0
        self._treated: dict[str, set[str]] = {action: set() for action in APPLIANCES}
        error = thor.send({"action": "GetReachablePositions"})
        self._floor = thor.metadata["actionReturn"]
        if error or not self._floor:
            raise SimulatorError(f"the scene has no reachable positions ({error})")

    @property
    def here(self) -> Point:
        position = self._thor.metadata["agent"]["position"]
        return position["x"], position["z"]

    def things(self, with_cut: bool = False) -> list[Thing]:
        return read_things(self._thor.metadata, self._treated, with_cut)

    def held(self) -> Thing | None:
        return next((thing for thing in self.things() if thing.held), None)

    def is_closed(self, target: str) -> bool:
        item = self._item(target)
        return bool(item["openable"] and not item["isOpen"])

    def look_around(self) -> None:
        agent = self._thor.metadata["agent"]
        x, y, z = (agent["position"][axis] for axis in "xyz")
        for turn in (90, 180, 270, 0):
            self._send(self._thor.teleport(Pose(x, y, z, (agent["rotation"]["y"] + turn) % 360, 30)))
            self._save_frame("Look")

    def pick_up(self, target: str) -> None:
        self._use(target, {"action": "PickupObject", "objectId": target})

    def slice(self, target: str) -> None:
        self._use(target, {"action": "SliceObject", "objectId": target})

    def put(self, held: str, target: str) -> None:
        self._use(target, self._thor.put(held, target))

    def open(self, target: str) -> None:
        if self.is_closed(target):
            self._use(target, self._thor.open(target))

    def shut(self, target: str) -> None:
        if self._item(target)["isOpen"]:
            self._use(target, {"action": "CloseObject", "objectId": target, "forceAction": True})
            if kind_of(self._item(target)) == "Fridge":
                self._treat("Cool", target)

    def switch(self, target: str, on: bool) -> None:
        if self._item(target)["isToggled"] == on:
            return
        self._use(target, {"action": "ToggleObjectOn" if on else "ToggleObjectOff", "objectId": target})
        kind = kind_of(self._item(target))
        if on and kind == "Microwave":
            self._treat("Heat", target)
        elif on and kind == "Faucet":
            self._treat("Clean", self.nearest("SinkBasin", target))

    def face(self, target: str) -> None:
        if not any(True for _ in self._views(target)):
            raise StepFailed(Failure.EXECUTION, f"found no place from which {target} is in view")

    def nearest(self, kind: str, to: str) -> str:
        things = {thing.id: thing for thing in self.things()}
        candidates = [thing for thing in things.values() if thing.kind == kind]
        if not candidates:
            raise StepFailed(Failure.NOT_FOUND, f"the room has no {kind}")
        return min(candidates, key=lambda thing: distance(thing.place, things[to].place)).id

    def _use(self, target: str, action: Action) -> None:
        error: str | None = "it is in view from nowhere"
        for _ in zip(range(_TRIES), self._views(target, or_blind=action.get("forceAction", False))):
            error = self._send(action)
            self._save_frame(action["action"])
            if error is None:
                return
        raise StepFailed(Failure.EXECUTION, f"{action['action']} failed on {target}: {error}")

    def _views(self, target: str, or_blind: bool = False) -> Iterator[None]:
        """Stops wherever the target is in view, starting from here."""
        if self._item(target)["visible"]:
            yield
        poses = self._thor.poses(self._item(target), self._floor)
        for pose in poses:
            if self._send(self._thor.teleport(pose)) is None and self._item(target)["visible"]:
                yield
        # What is in hand can hide a receptacle from everywhere, and a forced action needs no view.
        if or_blind and any(self._send(self._thor.teleport(pose)) is None for pose in poses):
            yield

    def _send(self, action: Action) -> str | None:
        error = self._thor.send(action)
        self.seen.update(kind_of(item) for item in self._thor.metadata["objects"] if item["visible"])
        return error

    def _treat(self, action: str, receptacle: str) -> None:
        self._treated[action].update(self._item(receptacle)["receptacleObjectIds"] or ())

    def _item(self, target: str) -> dict[str, Any]:
        for item in self._thor.metadata["objects"]:
            if item["objectId"] == target:
                return dict(item)
        raise StepFailed(Failure.EXECUTION, f"{target} is no longer in the scene")

    def _save_frame(self, label: str) -> None:
        if self._frames is None:
            return
        from PIL import Image  # optional, like ai2thor itself

        frame = self._thor.controller.last_event.frame
        if self._frame_count == 0:
            if frame is None or not frame.any():
                raise SetupError(BLACK_FRAMES)
            self._frames.mkdir(parents=True, exist_ok=True)
            for stale in self._frames.glob("[0-9][0-9][0-9][0-9]-*.png"):
                stale.unlink()
        self._frame_count += 1
        Image.fromarray(frame).save(self._frames / f"{self._frame_count:04d}-{label}.png")
