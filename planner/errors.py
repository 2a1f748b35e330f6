"""Failures whose message is meant for the user.

PlannerError
├── InvalidInput        a request, file or setting is wrong
│   └── ContextOverflow the prompt does not fit the model
├── Cancelled           the caller gave up
├── ModelFault          the language model's answer is not a number
└── EngineDead          the language model is gone for good
"""

from collections.abc import Iterable

from rapidfuzz import process, utils


class PlannerError(Exception):
    pass


class InvalidInput(PlannerError, ValueError):
    pass


class ContextOverflow(InvalidInput):
    pass


class Cancelled(PlannerError):
    pass


class ModelFault(PlannerError):
    pass


class EngineDead(PlannerError):
    pass


def unknown(what: str, name: str, known: Iterable[str]) -> InvalidInput:
    """The error for a name that does not exist, with the nearest one that does."""
    nearest = process.extractOne(name[:80], list(known), processor=utils.default_process)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
    return InvalidInput(f"unknown {what} {name[:80]!r}{hint}")


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
