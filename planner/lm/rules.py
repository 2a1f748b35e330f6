"""Which subgoals the language model may write next: the history, the room, and what has failed."""

from collections.abc import Iterable, Mapping

from planner.domain.types import Fact, Plan, Subgoal
from planner.episode.state import Episode


class Rules:
    """With format 1 and no things, any action goes with any object, as in the paper.

    Otherwise types and preconditions hold too: of several arguments drawn freely, hardly any would fit.
    """

    def __init__(self, episode: Episode, banned: frozenset[Subgoal] = frozenset()) -> None:
        world = self._world = episode.world
        self._episode = episode
        self._banned = banned
        self._free = world.domain.format == 1 and not world.things
        self._excluding = {step.action for step in (*banned, *(step for step, _ in episode.failed))}
        self._facts = {episode.completed: episode.facts}
        self._known: dict[tuple[Plan, str, frozenset[tuple[int, str]]], bool] = {}
        self.start = episode.completed
        fillers = {
            name: [
                [
                    arg
                    for arg in (world.domain.objects if self._free else world.fillers(param))
                    if not episode.absent(arg)
                ]
                for param in action.params
            ]
            for name, action in world.domain.actions.items()
        }
        self.fillers = {name: slots for name, slots in fillers.items() if all(slots)}  # by parameter

    def admits(self, plan: Plan, action: str, bound: Mapping[int, str]) -> bool:
        """Whether some step of `action` with these of its arguments may follow `plan`."""
        if self._free and action not in self._excluding:
            return True
        key = plan, action, frozenset(bound.items())
        if key not in self._known:
            self._known[key] = any(
                step not in self._banned and not self._episode.rules_out(step, len(plan))
                for step in self._steps(plan, action, bound)
            )
        return self._known[key]

    def _steps(self, plan: Plan, action: str, bound: Mapping[int, str]) -> Iterable[Subgoal]:
        slots = self.fillers[action]
        if not self._free:
            partial = tuple(bound.get(position) for position in range(len(slots)))
            return self._world.steps(self._after(plan), action, partial)
        if bound or not slots:
            return [Subgoal(action, tuple(bound.values()))]
        return (Subgoal(action, (arg,)) for arg in slots[0])

    def _after(self, plan: Plan) -> frozenset[Fact]:
        if plan not in self._facts:
            self._facts[plan] = self._world.after(plan[-1:], self._after(plan[:-1]))
        return self._facts[plan]
