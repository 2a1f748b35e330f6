"""From settings to an environment."""

from __future__ import annotations

from subgoal_agent.envs.base import Environment
from subgoal_agent.envs.hlsm.environment import HlsmEnvironment
from subgoal_agent.envs.own import OwnEnvironment
from subgoal_agent.envs.settings import Kind, Settings
from subgoal_agent.envs.symbolic import SymbolicEnvironment
from subgoal_agent.envs.thor.environment import ThorEnvironment
from subgoal_agent.envs.watchdog import WatchedEnvironment


def make_environment(settings: Settings) -> Environment:
    """A real simulator runs in a process of its own, under a watchdog, and starts at the first reset."""
    if settings.kind is Kind.OWN:
        return OwnEnvironment(settings.own)
    return launch_here(settings) if settings.kind is Kind.SYMBOLIC else WatchedEnvironment(settings)


def launch_here(settings: Settings) -> Environment:
    if settings.kind is Kind.THOR:
        return ThorEnvironment(settings)
    if settings.kind is Kind.HLSM:
        return HlsmEnvironment(settings)
    return SymbolicEnvironment(complete=settings.complete, noise=settings.noise, seed=settings.seed)
