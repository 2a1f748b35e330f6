"""Where to stand in order to use an object."""

from __future__ import annotations

import math
from typing import Dict, NamedTuple

Position = Dict[str, float]  # x, y (up) and z, in metres

_CAMERA_HEIGHT = 0.675  # above the agent's position
_MOST_POINTS = 20
_SPACING = 0.45  # a retry from the next grid cell would fail as the last try did
_HORIZONS = (-30.0, 59.0)  # the limit is 60, and rounding inside Unity can take 60 past it


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    rotation: float  # degrees clockwise from +z
    horizon: float  # degrees downward


def nearest_points(points: list[Position], target: Position) -> list[Position]:
    """Nearest first, and spread out, so that later ones stand back from a door or look from a side."""
    chosen: list[Position] = []
    for point in sorted(points, key=lambda p: _apart(p, target)):
        if all(_apart(point, other) >= _SPACING for other in chosen):
            chosen.append(point)
            if len(chosen) == _MOST_POINTS:
                break
    return chosen


def facing(point: Position, target: Position) -> Pose:
    rotation = math.degrees(math.atan2(target["x"] - point["x"], target["z"] - point["z"])) % 360
    downward = math.degrees(math.atan2(point["y"] + _CAMERA_HEIGHT - target["y"], _apart(point, target)))
    return Pose(point["x"], point["y"], point["z"], rotation, min(max(downward, _HORIZONS[0]), _HORIZONS[1]))


def _apart(a: Position, b: Position) -> float:
    return math.hypot(a["x"] - b["x"], a["z"] - b["z"])
