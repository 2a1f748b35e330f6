"""What takes the place of HLSM's high-level policy."""

from __future__ import annotations

from typing import Any

from subgoal_agent.envs.hlsm.checkout import Hlsm

# HLSM labels pixels by the first field of an object's id, so its basin channels stay empty.
_CHANNELS = {"SinkBasin": "Sink", "BathtubBasin": "Bathtub"}
_KINDS = {channel: kind for kind, channel in _CHANNELS.items()}
_NOT_CLASSES = {"<InventoryObject>", "Unknown"}
_FAINTEST = 0.05  # a lower belief is segmentation noise


class Relay:
    """Issues the one primitive that was ordered, and then Stop.

    HLSM's agent pulls subgoals from its policy, whereas our runner pushes them. A Stop makes the agent
    return to its caller, who keeps that Stop from the simulator and may order the next primitive.
    """

    def __init__(self, hlsm: Hlsm) -> None:
        self._hlsm = hlsm
        self._model = hlsm.agent.hl_agent.action_proposal  # only its instance chooser is used
        self._ordered: tuple[str, str] | None = None
        self._history: list[Any] = []  # primitives that worked, with their masks
        self.failed = False

    def order(self, primitive: str, kind: str) -> None:
        self._ordered, self.failed = (primitive, kind), False

    def beliefs(self) -> dict[str, float]:
        """The voxel map, pooled by its spatial maximum."""
        voxels = self._state.data.data  # 1 x 124 x 61 x 61 x 10
        return self._by_class(voxels.flatten(2).max(dim=2).values)

    def inventory(self) -> str | None:
        held = self._by_class(self._state.inventory_vector, keep_unknown=True)
        return max(held, key=held.__getitem__, default=None)

    # The six methods that HLSM's HierarchicalAgent calls.

    def start_new_rollout(self, task: Any, state_repr: Any = None) -> None:
        text = self._hlsm.HlsmTaskRepr.from_task([task], device=self._hlsm.device)
        self._task = self._model.language_encoder(text)
        self._ordered, self._history, self.failed = None, [], False

    def act(self, state: Any) -> Any:
        hlsm, self._state = self._hlsm, state
        if self._ordered is None:
            return hlsm.AlfredSubgoal.from_type_str_and_arg_id("Stop", -1)
        (primitive, kind), self._ordered = self._ordered, None
        channel = hlsm.classes.object_string_to_intid(_CHANNELS.get(kind, kind))
        subgoal = hlsm.AlfredSubgoal.from_type_str_and_arg_id(primitive, channel).to(hlsm.device)
        # 1 x 1 x 61 x 61 x 10. It stays as it is for the whole attempt, so each retry makes a new one.
        mask = self._model.forward_mask(state, self._task, subgoal, self._history)
        subgoal.argument_mask = hlsm.VoxelGrid(mask, mask, state.data.voxel_size, state.data.origin)
        self._history = [*self._history, subgoal]
        return subgoal

    def action_execution_failed(self) -> None:
        if not self.failed:  # one failure is reported at every step until the skill ends
            self.failed, self._history = True, self._history[:-1]

    def finalize(self, total_reward: float) -> None:
        """Nothing is learned from an episode."""

    def get_trace(self, device: str = "cpu") -> dict[str, Any]:
        return {}

    def clear_trace(self) -> None:
        """The runner keeps the trace."""

    def _by_class(self, vector: Any, keep_unknown: bool = False) -> dict[str, float]:
        values: dict[str, float] = {}
        for channel, value in enumerate(vector.float().tolist()[0]):  # 1 x 124
            name = self._hlsm.classes.object_intid_to_string(channel)
            kind = _KINDS.get(name, name)
            if value >= _FAINTEST and (keep_unknown or name not in _NOT_CLASSES):
                values[kind] = max(values.get(kind, 0.0), round(min(value, 1.0), 3))
        return values


class OncePerFrame:
    """Wraps HLSM's mapper: after a held-back Stop the agent gets the same frame, which is mapped already."""

    def __init__(self, mapper: Any) -> None:
        self._mapper, self._last = mapper, None

    def __call__(self, observation: Any, prev_state: Any, goal: Any) -> Any:
        if observation is self._last and prev_state is not None:
            return prev_state
        self._last = observation
        return self._mapper(observation, prev_state, goal=goal)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._mapper, name)
