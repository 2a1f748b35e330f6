"""Drive an embodied environment with plans from the subgoal planning service."""

from subgoal_agent.client import Client
from subgoal_agent.envs.base import Environment, Failure, Outcome, Verdict
from subgoal_agent.envs.symbolic import SymbolicEnvironment
from subgoal_agent.episodes import Episode, read_episodes
from subgoal_agent.errors import AgentError, ServiceError
from subgoal_agent.runner import Mode, Result, Runner
from subgoal_agent.values import FailedSubgoal, Plan, Reply, State, Subgoal, Thing

__all__ = [
    "AgentError",
    "Client",
    "Environment",
    "Episode",
    "FailedSubgoal",
    "Failure",
    "Mode",
    "Outcome",
    "Plan",
    "Reply",
    "Result",
    "Runner",
    "ServiceError",
    "State",
    "Subgoal",
    "SymbolicEnvironment",
    "Thing",
    "Verdict",
    "read_episodes",
]
