"""Subgoals as sequences of AI2-THOR interactions."""

from __future__ import annotations

import re
from contextlib import ExitStack, contextmanager, suppress
from typing import Callable, Iterator

from subgoal_agent.envs.base import Failure, Outcome, StepFailed, Verdict
from subgoal_agent.envs.goals import judge
from subgoal_agent.envs.household import WITH_DOOR, Thing, check_preconditions
from subgoal_agent.envs.instances import InstanceChooser
from subgoal_agent.envs.settings import Settings
from subgoal_agent.envs.thor.body import Body
from subgoal_agent.envs.thor.scene import set_up
from subgoal_agent.envs.thor.versions import installed_thor
from subgoal_agent.episodes import Episode
from subgoal_agent.values import State, Subgoal

_INSTANCES = 3  # tried for one subgoal


class ThorEnvironment:
    def __init__(self, settings: Settings, on_step: Callable[[], None]) -> None:
        self.name = settings.name
        self._settings = settings
        self._thor = installed_thor()(settings)
        self._thor.on_step = on_step
        self._running = True

    def reset(self, episode: Episode) -> State:
        set_up(self._thor, episode, self._settings)
        frames = self._settings.frames
        self._episode, self._chooser = episode, InstanceChooser()
        self._body = Body(self._thor, frames / re.sub(r"[^\w-]", "_", episode.id) if frames else None)
        self._body.look_around()
        return self._state()

    def step(self, subgoal: Subgoal) -> Outcome:
        self._instance: str | None = None
        try:
            self._try_instances(subgoal)
        except StepFailed as e:
            return Outcome(state=self._state(), instance=self._instance, failure=e.failure, reason=e.reason)
        return Outcome(state=self._state(), instance=self._instance)

    def verdict(self) -> Verdict:
        return judge(self._episode, self._body.things(with_cut=True))

    def close(self) -> None:
        if self._running:
            self._running = False
            self._thor.controller.stop()

    def _try_instances(self, subgoal: Subgoal) -> None:
        body, held = self._body, self._body.held()
        kind = check_preconditions(subgoal, held.kind if held else None)
        failed = StepFailed(Failure.NOT_FOUND, f"the room has no {kind} to use")
        for target in self._chooser.rank(subgoal.action, kind, body.things(), body.here)[:_INSTANCES]:
            self._instance = target.id
            try:
                self._carry_out(subgoal.action, target, held)
            except StepFailed as error:
                failed, now = error, body.held()
                if (now and now.id) != (held and held.id):
                    break  # the object was left behind half way; another instance cannot mend that
            else:
                self._chooser.record(subgoal.action, target, held)
                return
        raise failed

    def _carry_out(self, action: str, target: Thing, held: Thing | None) -> None:
        body = self._body
        if action == "ToggleOn":
            body.face(target.id)  # a lamp that is on already must still be in view
            body.switch(target.id, on=True)
        elif held is None or action in ("Slice", "Put"):
            with self._within_reach(target, open_itself=action == "Put"):
                if held is None:
                    body.pick_up(target.id)
                elif action == "Slice":
                    body.slice(target.id)
                else:
                    body.put(held.id, target.id)
        elif action == "Clean":
            faucet = body.nearest("Faucet", target.id)
            body.put(held.id, target.id)
            self._run(faucet)
            body.pick_up(held.id)
        else:
            with self._within_reach(target, open_itself=True):
                body.put(held.id, target.id)
                body.shut(target.id)  # which is what cools
                if action == "Heat":
                    self._run(target.id)
                body.open(target.id)
                body.pick_up(held.id)

    def _run(self, appliance: str) -> None:
        for on in (False, True, False):  # switching on is what treats, so one left on goes off first
            self._body.switch(appliance, on)

    @contextmanager
    def _within_reach(self, target: Thing, open_itself: bool) -> Iterator[None]:
        """Opens what is in the way, and shuts it again afterwards, whatever happened."""
        with ExitStack() as afterwards:
            for door in sorted(target.inside) + ([target.id] if open_itself else []):
                if self._body.is_closed(door) or door == target.id:
                    self._body.open(door)
                    if door.split("|")[0] in WITH_DOOR:
                        afterwards.callback(self._shut_if_possible, door)
            yield

    def _shut_if_possible(self, door: str) -> None:
        with suppress(StepFailed):  # a door left open does not undo the subgoal
            self._body.shut(door)

    def _state(self) -> State:
        held = self._body.held()
        return State(objects=dict.fromkeys(sorted(self._body.seen), 1.0), holding=held.kind if held else None)
