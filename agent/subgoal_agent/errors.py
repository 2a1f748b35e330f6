"""What can go wrong, and whether a run survives it.

AgentError
    InputError      a file or an option is wrong; the run stops
    SetupError      a package, checkout, display or weights file is missing; the run stops
    SimulatorError  the simulator hung or crashed; that episode is lost and the run goes on
    ServiceError    the service is unreachable or unusable; the run stops and can be resumed
        RefusedError    it rejected this one request; that episode is lost and the run goes on
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subgoal_agent.envs.base import Verdict


class AgentError(Exception):
    """The message is one that a user can act on."""


class InputError(AgentError):
    pass


class SetupError(AgentError):
    pass


class SimulatorError(AgentError):
    def __init__(self, message: str = "", verdict: Verdict | None = None) -> None:
        super().__init__(message)
        self.verdict = verdict  # of the room as it was last seen, if that is known


class ServiceError(AgentError):
    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code  # the service's own error code, when it gave one


class RefusedError(ServiceError):
    pass
