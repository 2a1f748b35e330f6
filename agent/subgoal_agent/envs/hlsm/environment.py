"""HLSM's agent and ALFRED's simulator behind the environment seam."""

from __future__ import annotations

import zlib
from typing import Any, Callable

from subgoal_agent.envs.base import MAX_STEPS, Failure, Outcome, StepFailed, Verdict
from subgoal_agent.envs.goals import judge
from subgoal_agent.envs.hlsm.checkout import load
from subgoal_agent.envs.hlsm.expansion import Expander
from subgoal_agent.envs.hlsm.policy import OncePerFrame, Relay
from subgoal_agent.envs.household import check_preconditions
from subgoal_agent.envs.settings import Settings
from subgoal_agent.envs.thor.scene import BLACK_FRAMES, read_things
from subgoal_agent.episodes import Episode
from subgoal_agent.errors import InputError, SetupError
from subgoal_agent.values import State, Subgoal

_TRIES = 3  # interactions sent to ALFRED; each may spend one of ALFRED's ten failures
_SEARCHES = 4  # for a class that is not on the map; each explores for some forty steps, and spends no failure
_STANDSTILLS = 20  # attempts in a row without one simulator step, which ALFRED's limits would never end
_MAPPED = 0.3  # the belief at which HLSM stops exploring


class HlsmEnvironment:
    name = "hlsm"

    def __init__(self, settings: Settings, on_step: Callable[[], None]) -> None:
        self._seed, self._on_step = settings.seed, on_step
        self._hlsm = load(settings)
        agent = self._hlsm.agent
        agent.hl_agent = self._relay = Relay(self._hlsm)
        agent.observation_function = OncePerFrame(agent.observation_function)
        self._running = True

    def reset(self, episode: Episode) -> State:
        hlsm, repeat = self._hlsm, episode.id.rpartition(":")[2]
        if episode.trajectory is None or not repeat.isdecimal():
            raise InputError(f"episode {episode.id} did not come from `subgoal alfred import`")
        split, _, task_id = episode.trajectory.partition("/")
        hlsm.torch.manual_seed(zlib.crc32(f"{self._seed}/{episode.id}".encode()))  # navigation is sampled
        self._episode, self._steps, self._expander = episode, 0, Expander(self._primitive)
        self._limit: str | None = None
        self._info: dict[str, Any] = {}
        hlsm.env.set_task_iterator(iter([(hlsm.AlfredTask(split, task_id, int(repeat)), 0)]))
        with hlsm.torch.no_grad():
            self._observation, task, _ = hlsm.env.reset()
            frame = hlsm.env.thor_env.last_event.frame
            if frame is None or not frame.any():  # HLSM would take every action for a failure
                raise SetupError(BLACK_FRAMES)
            hlsm.agent.start_new_rollout(task)
            self._drive()  # its opening turns
        return self._state()

    def step(self, subgoal: Subgoal) -> Outcome:
        self._used: dict[str, str] = {}  # class -> the instance that ALFRED matched to the mask
        failure = reason = None
        try:
            self._expander.holding = self._holding()
            kind = check_preconditions(subgoal, self._expander.holding)
            with self._hlsm.torch.no_grad():
                self._expander.carry_out(subgoal.action, kind)
        except StepFailed as failed:
            failure, reason = failed.failure, failed.reason
        instance = self._used.get(subgoal.object or "")
        return Outcome(
            state=self._state(), instance=instance, failure=failure, reason=reason, limit=self._limit
        )

    def verdict(self) -> Verdict:
        """ALFRED's own count. Our goal rules only put names to what is unmet."""
        thor = self._hlsm.env.thor_env
        treated = {"Heat": thor.heated_objects, "Cool": thor.cooled_objects, "Clean": thor.cleaned_objects}
        named = judge(self._episode, read_things(thor.last_event.metadata, treated, with_cut=True))
        met, total = map(int, self._info["goal_conditions_met"])
        return Verdict(met=met, total=total, unmet=named.unmet if met < total else ())

    def close(self) -> None:
        if self._running:
            self._running = False
            self._hlsm.env.thor_env.stop()

    def _primitive(self, primitive: str, kind: str) -> None:
        """An attempt whose pixel mask is empty sends nothing and is no try; HLSM finds another pose."""
        tries = searches = standstills = 0
        complaint = "HLSM saw no effect"
        while not self._limit:
            if self._relay.beliefs().get(kind, 0.0) < _MAPPED:
                searches += 1  # the mask is empty, so this attempt fails even if it finds the object
            if tries >= _TRIES:
                raise StepFailed(Failure.EXECUTION, f"{primitive} {kind} failed {_TRIES} times: {complaint}")
            if searches > _SEARCHES:
                raise StepFailed(Failure.NOT_FOUND, f"saw no {kind} in {_SEARCHES} searches")
            if standstills >= _STANDSTILLS:
                raise StepFailed(Failure.EXECUTION, f"HLSM found no pose for {primitive} {kind}")
            self._relay.order(primitive, kind)
            reports = self._drive()
            standstills = 0 if reports else standstills + 1
            for action, info in reports:
                tries += action == primitive  # api_action is None if ALFRED matches nothing to the mask
                sent = info.get("api_action") or {}
                if sent.get("action") == primitive:
                    self._used[kind] = sent.get("receptacleObjectId") or sent.get("objectId", "")
                complaint = info["message"] or complaint
            if not (self._relay.failed or self._limit):
                return
        raise StepFailed(Failure.EXECUTION, f"reached ALFRED's {self._limit.replace('_', ' ')}")

    def _drive(self) -> list[tuple[str, dict[str, Any]]]:
        """Step the simulator until the agent says Stop, and return each action with ALFRED's report."""
        reports = []
        while not self._limit:
            action = self._hlsm.agent.act(self._observation)
            if action.is_stop():
                break
            self._observation, _, done, self._info = self._hlsm.env.step(action)
            reports.append((action.action_type, self._info))
            self._on_step()
            self._steps += 1
            self._limit = "failure_limit" if done else "step_limit" if self._steps >= MAX_STEPS else None
        return reports

    def _holding(self) -> str | None:
        """HLSM's inventory says whether the hand is full. Its class is a guess, so ours comes first."""
        guess = self._relay.inventory()
        return guess and (self._expander.holding or guess)

    def _state(self) -> State:
        return State(objects=self._relay.beliefs(), holding=self._holding())
