"""One translation for each ai2thor version. They differ in how they start and in three actions."""

from __future__ import annotations

import importlib
from abc import ABC, abstractmethod
from typing import Any, Callable, Dict

from subgoal_agent.envs.settings import Settings, installed_version
from subgoal_agent.envs.thor.poses import Pose, facing, nearest_points
from subgoal_agent.errors import SetupError

Action = Dict[str, Any]

ALFRED_VERSION = "2.1.0"
INSTALL_HINT = 'pip install "./agent[thor2]" for ALFRED scenes, or "./agent[thor5]" for default scenes'

_QUALITY = "MediumCloseFitShadows"  # ALFRED's
_SIDE = 300  # pixels
_INITIALIZE = {"gridSize": 0.25, "visibilityDistance": 1.5}


class Thor(ABC):
    """A running simulator. Both versions find their X server through DISPLAY."""

    version: str
    controller: Any
    on_step: Callable[[], None]  # set by its owner before the first action

    @property
    def metadata(self) -> Any:
        return self.controller.last_event.metadata

    def send(self, action: Action) -> str | None:
        """None, or why the action failed."""
        self.controller.step(action)
        self.on_step()
        if self.metadata["lastActionSuccess"]:
            return None
        return str(self.metadata["errorMessage"] or f"{action['action']} failed")

    @abstractmethod
    def load(self, scene: str) -> None: ...

    @abstractmethod
    def teleport(self, pose: Pose) -> Action: ...

    @abstractmethod
    def open(self, target: str) -> Action: ...

    @abstractmethod
    def put(self, held: str, target: str) -> Action:
        """Forced, as in ALFRED's evaluation."""

    def poses(self, target: dict[str, Any], floor: list[dict[str, float]]) -> list[Pose]:
        """Places from which the target may be in view, nearest first."""
        return [facing(point, target["position"]) for point in nearest_points(floor, target["position"])]


class Thor2(Thor):
    version = ALFRED_VERSION

    def __init__(self, settings: Settings) -> None:
        self.controller = importlib.import_module("ai2thor.controller").Controller(quality=_QUALITY)
        if settings.build:
            self.controller.local_executable_path = str(settings.build.absolute())
        self.controller.start(player_screen_width=_SIDE, player_screen_height=_SIDE)

    def load(self, scene: str) -> None:
        self.controller.reset(scene)
        self.send({"action": "Initialize", **_INITIALIZE, "cameraY": 0.75, "makeAgentsVisible": False})

    def teleport(self, pose: Pose) -> Action:
        return {"action": "TeleportFull", **pose._asdict()}

    def open(self, target: str) -> Action:
        return {"action": "OpenObject", "objectId": target, "moveMagnitude": 1.0}

    def put(self, held: str, target: str) -> Action:
        ids = {"objectId": held, "receptacleObjectId": target}
        return {"action": "PutObject", **ids, "forceAction": True, "placeStationary": True}


class Thor5(Thor):
    version = "5.0.0"

    def __init__(self, settings: Settings) -> None:
        self.controller = importlib.import_module("ai2thor.controller").Controller(
            quality=_QUALITY,
            width=_SIDE,
            height=_SIDE,
            local_executable_path=str(settings.build.absolute()) if settings.build else None,
            platform=importlib.import_module("ai2thor.platform").CloudRendering if settings.cloud else None,
            server_timeout=None,  # the watchdog keeps time; with a time-out, the client spins on a dead pipe
            **_INITIALIZE,
        )

    def load(self, scene: str) -> None:
        self.controller.reset(scene)  # initialises again by itself

    def teleport(self, pose: Pose) -> Action:
        return {"action": "TeleportFull", **pose._asdict(), "standing": True}

    def open(self, target: str) -> Action:
        return {"action": "OpenObject", "objectId": target, "openness": 1.0}

    def put(self, held: str, target: str) -> Action:
        return {"action": "PutObject", "objectId": target, "forceAction": True, "placeStationary": True}

    def poses(self, target: dict[str, Any], floor: list[dict[str, float]]) -> list[Pose]:
        query = {"objectId": target["objectId"], "horizons": [-30, 0, 30, 59]}
        failed = self.send({"action": "GetInteractablePoses", **query})
        offered = [] if failed else self.metadata["actionReturn"] or []
        nearest = nearest_points([p for p in offered if p.get("standing", True)], target["position"])
        # Those ignore what is in hand, which may block the view, so our own follow them.
        return [Pose(*(p[field] for field in Pose._fields)) for p in nearest] + super().poses(target, floor)


_VERSIONS: dict[str | None, type[Thor2 | Thor5]] = {Thor2.version: Thor2, Thor5.version: Thor5}


def installed_thor() -> type[Thor2 | Thor5]:
    version = installed_version("ai2thor")
    if version not in _VERSIONS:
        found = f"ai2thor {version} is not supported" if version else "ai2thor is not installed"
        raise SetupError(f"{found}: {INSTALL_HINT}")
    return _VERSIONS[version]
