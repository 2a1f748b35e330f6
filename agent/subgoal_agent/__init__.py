"""Drive an embodied environment with plans from the subgoal planning service."""

from subgoal_agent.client import Client
from subgoal_agent.envs.base import Environment, Failure, Outcome, Verdict
from subgoal_agent.envs.symbolic import SymbolicEnvironment
from subgoal_agent.episodes import Episode, Task, read_episodes, read_tasks
from subgoal_agent.errors import AgentError, RefusedError, ServiceError, SimulatorError
from subgoal_agent.runner import Mode, Result, Runner
from subgoal_agent.values import Clarify, FailedSubgoal, Option, Plan, Reply, State, Subgoal, Thing

__all__ = [
    "AgentError",
    "Clarify",
    "Client",
    "Environment",
    "Episode",
    "FailedSubgoal",
    "Failure",
    "Mode",
    "Option",
    "Outcome",
    "Plan",
    "RefusedError",
    "Reply",
    "Result",
    "Runner",
    "ServiceError",
    "SimulatorError",
    "State",
    "Subgoal",
    "SymbolicEnvironment",
    "Task",
    "Thing",
    "Verdict",
    "read_episodes",
    "read_tasks",
]
