"""Episodes: an instruction, a room, and the goal by which the outcome is judged."""

import hashlib
import random
from pathlib import Path
from typing import Any, Dict, List, Literal, Optional, Sequence, Tuple

from pydantic import Field, field_validator, model_validator
from typing_extensions import Annotated

from subgoal_agent.errors import InputError
from subgoal_agent.jsonl import read_records
from subgoal_agent.values import Record, Subgoal

SHIPPED_TASKS = Path(__file__).with_name("tasks.jsonl")

Point = Tuple[float, float]  # x and z on the floor, in metres
TaskType = Literal[
    "look_at_obj_in_light",
    "pick_and_place_simple",
    "pick_and_place_with_movable_recep",
    "pick_clean_then_place_in_recep",
    "pick_cool_then_place_in_recep",
    "pick_heat_then_place_in_recep",
    "pick_two_obj_and_place",
]


class Goal(Record):
    """ALFRED's task parameters. One that the task type does not use is empty."""

    object_target: str = Field(min_length=1)
    object_sliced: bool = False
    parent_target: str = ""
    mrecep_target: str = ""
    toggle_target: str = ""


class Episode(Record):
    id: str = Field(min_length=1)
    instruction: str = Field(min_length=1)
    task_type: TaskType
    goal: Goal
    floor_plan: str
    room: Dict[str, Annotated[int, Field(ge=0, le=100)]]  # class -> instances
    plan: Tuple[Subgoal, ...] = ()  # the expert's; only the expert mode reads it
    start: Optional[Tuple[float, float, float]] = None  # x, z, yaw
    items: Dict[str, Tuple[Point, ...]] = Field(default_factory=dict)
    fixtures: Dict[str, Tuple[Point, ...]] = Field(default_factory=dict)
    # split/task/trial in an ALFRED checkout. No part starts with a dot, so it cannot lead outside.
    trajectory: Optional[str] = Field(default=None, pattern=r"^\w[\w.-]*(/\w[\w.-]*){2}$")
    scene: Optional[str] = None  # the AI2-THOR scene to use without a trajectory; default: floor_plan

    @field_validator("plan", mode="before")
    @classmethod
    def _accept_pairs(cls, plan: Any) -> Any:
        if not isinstance(plan, (list, tuple)):
            raise ValueError('expected a list such as [{"action": "Pickup", "object": "Mug"}]')
        return [dict(zip(("action", "object"), s)) if isinstance(s, (list, tuple)) else s for s in plan]

    @model_validator(mode="after")
    def _goal_suits_task(self) -> "Episode":
        # Goals match by substring, so an empty name would match everything.
        needed = ["toggle_target" if self.task_type == "look_at_obj_in_light" else "parent_target"]
        needed += ["mrecep_target"] if self.task_type == "pick_and_place_with_movable_recep" else []
        for field in needed:
            if not getattr(self.goal, field):
                raise ValueError(f"goal.{field}: a {self.task_type} task needs one")
        return self

    @model_validator(mode="after")
    def _classes_are_spelled_as_alfreds(self) -> "Episode":
        # "desk lamp" would be read without complaint, and then no plan could ever succeed.
        goal = self.goal.model_dump(exclude={"object_sliced"}).values()
        for name in [*self.room, *filter(None, goal)]:
            if not (name.isascii() and name.isalnum() and name[0].isupper()):
                raise ValueError(f"{name!r} is not a class name such as 'DeskLamp'")
        return self


def read_episodes(path: Path = SHIPPED_TASKS) -> List[Episode]:
    episodes: List[Episode] = []
    lines: Dict[str, int] = {}
    for line, episode in read_records(path, Episode):
        if lines.setdefault(episode.id, line) != line:
            raise InputError(f"{path}, line {line}: id {episode.id!r} is on line {lines[episode.id]} too")
        episodes.append(episode)
    if not episodes:
        raise InputError(f"{path} holds no episodes")
    return episodes


def select(episodes: Sequence[Episode], sample: Optional[int], limit: Optional[int] = None) -> List[Episode]:
    """A fixed random sample, then its first `limit`. A larger sample contains every smaller one."""
    chosen = list(episodes)
    if sample is not None:
        random.Random(0).shuffle(chosen)
    return chosen[:sample][:limit]


def fingerprint(path: Path) -> str:
    """Names an episode file by its content, so that a run may be resumed from another directory."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
