"""How far a language model counts, and how that is fitted."""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Source = Literal["calibration", "shipped", "default"]
LARGE = 2.5e9  # parameters


class Trust(BaseModel):
    """With no field given, the model only scores the reader's plans."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
    # The share of the probability that a proposal gets if the model is certain of it.
    weight: float = Field(default=0.0, ge=0, lt=1)
    # A proposal that is at least so certain settles the reader's doubts about words. None: never.
    settles: float | None = Field(default=None, ge=0, le=1)
    # "Cannot", or an alarm, holds back what the reader has understood with less than this probability.
    holds: float = Field(default=0.0, ge=0, le=1)
    # A token so many nats unlikely was forced on the model: an alarm. A server that reports
    # log-probabilities after its grammar never raises one.
    alarm: float = Field(default=5.0, gt=0)
    # How far its choice among the reader's classes for a phrase counts, against 1 for the reader's odds.
    names: float = Field(default=0.0, ge=0)
    # If it is at least so certain that a phrase means none of those, the plan is held back. None: never.
    unknown: float | None = Field(default=None, ge=0, le=1)
    # Of the model's score for each plan, against 1 for the reader's; and the channel model's share of it.
    score: float = Field(default=0.1, ge=0)
    channel: float = Field(default=0.5, ge=0, le=1)

    @property
    def asks(self) -> bool:
        return self.weight > 0 or self.holds > 0 or self.names > 0 or self.unknown is not None


# By the model's name, without its owner and in lower case. Only what `benchmarks.models fit` has measured.
SHIPPED = {
    "smollm2-1.7b-instruct": Trust(weight=0.7, settles=0.5, holds=0.5, alarm=2.0),
    "smollm3-3b": Trust(weight=0.5, settles=0.2, holds=0.5, alarm=3.5, names=1.0, unknown=0.9),
}

# These three are policy, and no measurement.
BASE_MODEL = Trust()
SMALL_INSTRUCT = Trust(weight=0.1)
LARGE_INSTRUCT = Trust(weight=0.5, settles=0.5, holds=0.7, names=1.0, unknown=0.9)

PROPOSING: dict[str, tuple[float | None, ...]] = {
    "weight": (0.0, 0.1, 0.3, 0.5, 0.7, 0.9),
    "settles": (None, 0.9, 0.7, 0.5, 0.2),
    "holds": (0.0, 0.3, 0.5, 0.7, 0.9),
    "alarm": (2.0, 3.5, 5.0, 8.0, 15.0),
    "names": (0.0, 0.25, 0.5, 1.0, 2.0),
    "unknown": (None, 0.9, 0.7, 0.5),
}
SCORING: dict[str, tuple[float | None, ...]] = {
    "score": (0.0, 0.03, 0.1, 0.3),
    "channel": (0.0, 0.25, 0.5, 0.75),
}
MIN_GAIN = 2.0  # so that one lucky row moves nothing


def usual(model: str, instruct: bool, parameters: float | None) -> tuple[Trust, Source]:
    """For a model that no calibration speaks of. One of unknown size counts as large."""
    if shipped := SHIPPED.get(model.rstrip("/").rpartition("/")[2].lower()):
        return shipped, "shipped"
    size = parameters or _size_in(model) or LARGE
    return (BASE_MODEL if not instruct else LARGE_INSTRUCT if size >= LARGE else SMALL_INSTRUCT), "default"


def fit(merit: Callable[[Trust], float], start: Trust, proposes: bool, scores: bool) -> Trust:
    """Climbs from `start` by the best change in turn, among the weights for what the model can do."""
    grid, merit = (PROPOSING if proposes else {}) | (SCORING if scores else {}), cache(merit)
    best = start
    while True:
        changes = [{name: value} for name, values in grid.items() for value in values]
        if proposes and (not best.weight or best.settles is None):  # settling takes both at once
            changes += [{"weight": w, "settles": s} for w in grid["weight"][1:] for s in grid["settles"][1:]]
        other = max((best.model_copy(update=change) for change in changes), key=merit)
        if merit(other) < merit(best) + MIN_GAIN:
            return best
        best = other


def _size_in(name: str) -> float | None:
    """As in SmolLM2-135M, qwen2.5:0.5b or Mixtral-8x7B."""
    found = re.search(r"(\d+(?:\.\d+)?)([mb])(?![a-z0-9])", name.lower().rstrip("/").rpartition("/")[2])
    return float(found[1]) * {"m": 1e6, "b": 1e9}[found[2]] if found else None
