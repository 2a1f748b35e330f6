"""Subgoals as sequences of HLSM's primitives, following ALFRED's expert."""

from __future__ import annotations

from contextlib import contextmanager, suppress
from typing import Callable, Iterator

from subgoal_agent.envs.base import StepFailed
from subgoal_agent.envs.household import WITH_DOOR


class Expander:
    """Lives for one episode. HLSM knows classes only, so this remembers what was left behind which door."""

    def __init__(self, do: Callable[[str, str], None]) -> None:
        self._do = do  # (primitive, class); raises StepFailed
        self.holding: str | None = None
        self._treated = False  # whether what is in hand was heated, cooled or cleaned
        self._open: set[str] = set()
        self._stowed: dict[str, str] = {}  # class -> the door behind which we put one
        self._to_fetch: dict[str, str] = {}  # those that a Pickup means: sliced, filled or treated ones

    def carry_out(self, action: str, kind: str) -> None:
        held = self.holding or ""
        if action == "Pickup":
            with self._opened(self._to_fetch.get(kind)):
                self._pick_up(kind)
            self._treated = False
            self._stowed.pop(kind, None)
        elif action == "Put":
            self._put_away(held, kind)
        elif action == "Slice":
            with self._opened(self._stowed.get(kind)):
                self._do("SliceObject", kind)
            self._fetch_later(kind)
        elif action == "ToggleOn":
            self._do("ToggleObjectOn", kind)
        else:
            self._treat(action, kind, held)

    def _put_away(self, held: str, kind: str) -> None:
        door = kind if kind in WITH_DOOR else self._stowed.get(kind)
        with self._opened(door):
            self._put(kind)
        self._fetch_later(kind)
        if door:
            self._stowed[held] = door
        if self._treated:
            self._to_fetch.pop(held, None)
            self._fetch_later(held)

    def _treat(self, action: str, appliance: str, held: str) -> None:
        with self._opened(appliance if appliance in WITH_DOOR else None):
            self._put(appliance)
            if action == "Clean":
                self._run("Faucet")
            else:
                self._to_fetch[held] = appliance  # where to look, should the rest fail
                self._door("CloseObject", appliance)  # which is what cools
                if action == "Heat":
                    self._run(appliance)
                self._door("OpenObject", appliance)
            self._pick_up(held)
        self._to_fetch.pop(held, None)
        self._treated = True

    def _fetch_later(self, kind: str) -> None:
        if kind in self._stowed:
            self._to_fetch[kind] = self._stowed[kind]

    def _pick_up(self, kind: str) -> None:
        self._do("PickupObject", kind)
        self.holding = kind

    def _put(self, kind: str) -> None:
        self._do("PutObject", kind)
        self.holding = None

    def _run(self, appliance: str) -> None:
        self._do("ToggleObjectOn", appliance)
        with suppress(StepFailed):  # a running tap does not undo the cleaning
            self._do("ToggleObjectOff", appliance)

    @contextmanager
    def _opened(self, door: str | None) -> Iterator[None]:
        if door:
            self._door("OpenObject", door)
        try:
            yield
        finally:
            if door:
                with suppress(StepFailed):  # nor does a door left open undo the subgoal
                    self._door("CloseObject", door)

    def _door(self, primitive: str, door: str) -> None:
        """Opening an open door would spend one of ALFRED's ten failures."""
        if (door in self._open) != (primitive == "OpenObject"):
            self._do(primitive, door)
            self._open ^= {door}
