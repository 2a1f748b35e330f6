"""The ranker that needs no training."""

from collections.abc import Sequence

from planner.domain.types import Plan, Subgoal
from planner.domain.world import World
from planner.episode.state import Episode
from planner.hypothesis import Hypothesis

# Log-odds for a class that a plan still needs. A needed class is in the room, so it is seen more often
# than one picked at random; but a first look shows only about half of a room.
SEEN, UNSEEN = 0.6, -0.9


def by_class(world: World, plan: Plan) -> Plan:
    """With each thing's class in its place. Rankers know classes, as ids last for one episode only."""
    if not world.things:
        return plan
    return tuple(Subgoal(step.action, tuple(world.kind(arg) or arg for arg in step.args)) for step in plan)


def beliefs(plan: Plan, episode: Episode) -> dict[str, float]:
    """The belief in each class that the plan still needs and has not yet met."""
    plan, done = by_class(episode.world, plan), len(episode.completed)
    met = {name for step in plan[:done] for name in step.args}
    return {name: episode.belief(name) for step in plan[done:] for name in step.args if name not in met}


class EvidenceRanker:
    """Adds what the state says about each class to the plan's score from the text. Suits any domain."""

    def scores(self, instruction: str, hypotheses: Sequence[Hypothesis], episode: Episode) -> list[float]:
        # Where the agent lists all that it has, a longer plan earns nothing by using more of it.
        listed = episode.observed or episode.world.things or (episode.state and episode.state.complete)
        seen = 0.0 if listed else SEEN
        return [
            (h.text_score or 0.0)
            + sum(UNSEEN + b * (seen - UNSEEN) for b in beliefs(h.plan, episode).values())
            for h in hypotheses
        ]
