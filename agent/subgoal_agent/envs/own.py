"""A user's own environment, named as MODULE:CLASS."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import Any, Callable, TypeVar

from subgoal_agent.envs.base import Outcome, Verdict
from subgoal_agent.episodes import Task
from subgoal_agent.errors import InputError, SetupError
from subgoal_agent.values import State, Subgoal

_NEEDED = ("reset", "step", "verdict")
_T = TypeVar("_T")


def find_class(name: str) -> Callable[[], Any]:
    """Imports the module, from the working directory first, as `python -m` would."""
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        found: Callable[[], Any] | None = getattr(import_module(module), attribute, None)
    except ImportError as error:
        raise SetupError(f"cannot import {module} from {os.getcwd()} or {sys.prefix}: {error}") from None
    if not callable(found):
        raise SetupError(f"{module} has no class {attribute}")
    return found


class OwnEnvironment:
    """Supplies the optional parts, and names a wrong answer where it arises.

    It runs in this process and lets the user's exceptions through, so that a debugger and a traceback work.
    """

    def __init__(self, name: str) -> None:
        self._own, self._called = find_class(name)(), name
        self.name = str(getattr(self._own, "name", name))
        self.clarify = getattr(self._own, "clarify", None)
        lacking = [method for method in _NEEDED if not callable(getattr(self._own, method, None))]
        if lacking:
            self.close()
            raise SetupError(f"{name} lacks {', '.join(lacking)}; see docs/agent.md")

    def reset(self, episode: Task) -> State:
        return self._call("reset", State, episode)

    def step(self, subgoal: Subgoal) -> Outcome:
        return self._call("step", Outcome, subgoal)

    def verdict(self) -> Verdict:
        verdict = self._call("verdict", Verdict)
        if not (0 <= verdict.met <= verdict.total and verdict.total):  # 0 of 0 would pass for a success
            found = f"{verdict.met} of {verdict.total}"
            raise InputError(f"{self._called}.verdict gave {found}; it needs total >= 1 and met within it")
        return verdict

    def close(self) -> None:
        if hasattr(self._own, "close"):
            self._own.close()

    def _call(self, method: str, kind: type[_T], *arguments: object) -> _T:
        answer = getattr(self._own, method)(*arguments)
        if not isinstance(answer, kind):
            raise InputError(f"{self._called}.{method} returned {type(answer).__name__}, not {kind.__name__}")
        return answer
