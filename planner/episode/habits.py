"""What a pool's examples usually do where an instruction leaves the choice to the robot."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from weakref import WeakKeyDictionary

from planner.domain.goals import incidental
from planner.domain.types import Plan, Subgoal
from planner.pool import Pool

SMOOTHING = 3.0  # examples' worth of trust in the next wider context

Kind = tuple[str, str]  # an action, and the class of its first argument


class Habits:
    def __init__(self, pool: Pool) -> None:
        domain = self._domain = pool.domain
        self.uses: Counter[Kind] = Counter()
        self.tools: Counter[Kind] = Counter()  # an action, and the class that was held for it
        self._parked: dict[Hashable, Counter[Kind]] = defaultdict(Counter)  # where tools go, by context
        self._chances: dict[Hashable, dict[Kind, float]] = {}
        for plan, count in Counter(example.plan or () for example in pool.planned).items():
            means, held = incidental(domain, plan), ""
            for position, step in enumerate(plan):
                action, kind = domain.actions[step.action], self._kind(step)
                self.uses[kind] += count
                if action.tools:
                    self.tools[step.action, held] += count
                if action.effect == "release" and position in means and (rest := self._asked(plan, position)):
                    for context in _contexts(rest[0], rest[-1]):
                        self._parked[context][kind] += count
                held = kind[1] if action.effect == "take" else "" if action.effect else held

    def parking(self, following: Kind, last: Kind) -> dict[Kind, float]:
        """The chance of each way to put a tool down, given the next and the last thing that is asked."""
        contexts = tuple(context for context in _contexts(following, last) if context in self._parked)
        if contexts not in self._chances:
            chances: dict[Kind, float] = {}
            for context in contexts:
                counts = self._parked[context]
                total = counts.total() + (SMOOTHING if chances else 0.0)
                chances = {
                    k: (counts[k] + SMOOTHING * chances.get(k, 0.0)) / total for k in chances or counts
                }
            self._chances[contexts] = chances
        return self._chances[contexts]

    def _kind(self, step: Subgoal) -> Kind:
        return step.action, self._domain.kinds.get(step.args[0], "") if step.args else ""

    def _asked(self, plan: Plan, position: int) -> list[Kind]:
        later = plan[position + 1 :]
        return [self._kind(step) for step in later if self._domain.actions[step.action].effect != "take"]


def _contexts(following: Kind, last: Kind) -> tuple[Hashable, ...]:
    """Widest first."""
    return (), (following,), (following, last)


_learned: WeakKeyDictionary[Pool, Habits] = WeakKeyDictionary()


def habits(pool: Pool) -> Habits:
    if (found := _learned.get(pool)) is None:
        found = _learned[pool] = Habits(pool)
    return found
