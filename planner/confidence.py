"""The chance that a plan does what was asked: a logistic model that `subgoal calibrate` fits."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError
from scipy.special import expit

from planner import intent
from planner.domain import Domain
from planner.errors import InvalidInput
from planner.files import first_problem, read_text, write_atomically
from planner.guide.loglinear import Floats, minimise, vocabulary
from planner.lexicon import Reading, mentions
from planner.types import Hypothesis, Plan

# Used as they are until a calibration is fitted, and as its starting point.
UNCALIBRATED = {"share": 0.6, "unnamed": -1.5, "unused": -0.3, "omitted": -0.7, "unasked": -0.7}
NOISE_CREDIT = 5.0  # log-odds for each unit of pool noise; set on a held-out tenth of ALFRED train


class Calibration(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
    format: Literal[1] = 1
    model: str
    domain: str
    noise: float = 0.0  # of the pool that it was fitted with
    weights: dict[str, float]

    def weights_for(self, noise: float) -> dict[str, float]:
        """A noisier pool has already taught the guide to doubt, and that must not be counted twice."""
        shift = min(NOISE_CREDIT * max(noise - self.noise, 0.0), 1.0)
        return self.weights | {"bias": self.weights.get("bias", 0.0) + shift}

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        try:
            return cls.model_validate_json(read_text(path))
        except ValidationError as error:
            raise InvalidInput(f"{path}: not a calibration: {first_problem(error)}") from error

    def save(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(indent=1).encode() + b"\n")


def signs(domain: Domain, reading: Reading, ranked: Sequence[Hypothesis]) -> dict[str, float]:
    """What speaks for and against the first of `ranked`."""
    plan, named = ranked[0].plan, mentions(reading)
    goal = domain.goal(plan)
    share = _shares(domain, ranked)[goal]
    found = {"bias": 1.0, "share": math.log((share + 0.002) / (1.002 - share)), "length": len(reading) / 10}
    found |= {
        name: float(min(count, 2)) for name, count in intent.mismatch(domain, reading, plan)._asdict().items()
    }
    for step in goal:
        found[f"action {step.action}"] = 1.0
        if step.object:  # people misname some classes far more often than others
            found[f"object {step.object}"] = 1.0
    objects = {step.object for step in plan}
    used = [term for term in named if not objects.isdisjoint(term.classes)]
    found["open words"] = float(sum(len(term.classes) > 1 for term in used))
    found |= {f"word {term.text}": 1.0 for term in used}
    return found


def with_confidence(
    domain: Domain, reading: Reading, ranked: Sequence[Hypothesis], weights: Mapping[str, float]
) -> list[Hypothesis]:
    """Plans with one goal get one figure. The other goals divide what the first leaves."""
    if not ranked:
        return []
    logit = sum(weights.get(name, 0.0) * value for name, value in signs(domain, reading, ranked).items())
    chance, shares, first = float(expit(logit)), _shares(domain, ranked), domain.goal(ranked[0].plan)
    scale = min(chance / shares[first], (1 - chance) / max(1 - shares[first], 1e-9))
    goals = [domain.goal(h.plan) for h in ranked]
    return [
        replace(h, confidence=chance if goal == first else shares[goal] * scale)
        for h, goal in zip(ranked, goals, strict=True)
    ]


def fit(rows: Sequence[Mapping[str, float]], right: Sequence[bool]) -> dict[str, float]:
    names = vocabulary([UNCALIBRATED, UNCALIBRATED, UNCALIBRATED, *rows], least=3)
    x = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    start, y = np.array([UNCALIBRATED.get(name, 0.0) for name in names]), np.array(right, float)

    def loss(w: Floats) -> tuple[float, Floats]:
        logits = x @ (start + w)
        return float((np.logaddexp(0, logits) - y * logits).sum()), x.T @ (expit(logits) - y)

    penalty = np.array([4.0 if name.startswith(("object ", "word ")) else 1.0 for name in names])
    weights = start + minimise(loss, penalty, (x * x).sum(0))
    return {name: round(float(weight), 3) for name, weight in sorted(zip(names, weights, strict=True))}


def _shares(domain: Domain, ranked: Sequence[Hypothesis]) -> dict[Plan, float]:
    scores = np.array([h.score or 0.0 for h in ranked])
    odds = np.exp(scores - scores.max())
    shares: dict[Plan, float] = defaultdict(float)
    for hypothesis, share in zip(ranked, odds / odds.sum(), strict=True):
        shares[domain.goal(hypothesis.plan)] += float(share)
    return shares
