"""p(shape | instruction): a classifier over the shapes that the pool shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from planner.domain import Domain
from planner.guide import features
from planner.guide.loglinear import Floats, cross_entropy, indicators, log_softmax, minimise, vocabulary
from planner.guide.shapes import Shape, options, repeated_block
from planner.lexicon import Reading, Term, cues, mentions

MAX_SHAPES = 200
MAX_WEIGHTS = 16_000_000  # features x parts of shapes, which bounds the memory of a fit
PENALTY = 2.0
# What each kind of disagreement costs before any example is seen; see `_disagreements`.
PRIOR = np.array([-3.0, -1.0, -2.0, -2.5, -1.5, -1.5], np.float32)


@dataclass(frozen=True)
class ShapeModel:
    domain: Domain
    shapes: tuple[Shape, ...]
    names: dict[str, int]
    weights: Floats  # (names, shapes)
    costs: Floats  # (disagreements,)
    named: Floats  # (shapes, actions): variables of that action which instructions usually name

    def log_probs(self, reading: Reading) -> Floats:
        rows = [self.names[name] for name in features.sentence(reading) if name in self.names]
        return log_softmax(self.weights[rows].sum(0) + self._disagreements([reading])[0] @ self.costs)

    @classmethod
    def fit(
        cls,
        domain: Domain,
        readings: Sequence[Reading],
        plans: Sequence[tuple[Shape, tuple[str | None, ...]]],
    ) -> "ShapeModel":
        shapes = tuple(shape for shape, _ in Counter(shape for shape, _ in plans).most_common(MAX_SHAPES))
        number = {shape: i for i, shape in enumerate(shapes)}
        kept = [(reading, *plan) for reading, plan in zip(readings, plans, strict=True) if plan[0] in number]
        labels = np.array([number[shape] for _, shape, _ in kept])
        rows = [features.sentence(reading) for reading, _, _ in kept]
        # Shapes share weights through their parts, so a rare one learns from its relatives.
        part_names = [_parts(shape) for shape in shapes]
        parts = indicators(part_names, vocabulary(part_names))  # (shapes, parts)
        names = vocabulary(rows, least=1 if len(rows) < 2000 else 3, most=MAX_WEIGHTS // parts.shape[1])
        model = cls(domain, shapes, names, np.zeros(0), PRIOR, _usually_named(domain, shapes, kept))
        x, disagreements = indicators(rows, names), model._disagreements([reading for reading, _, _ in kept])
        seen = (x.T @ parts[labels]).tocoo()  # only pairs of feature and part that occur get a weight

        def unpack(w: Floats) -> tuple[Floats, Floats]:
            table = np.zeros(seen.shape, np.float32)
            table[seen.row, seen.col] = w[len(PRIOR) :]
            return np.ascontiguousarray((parts @ table.T).T), PRIOR + w[: len(PRIOR)]

        def loss(w: Floats) -> tuple[float, Floats]:
            weights, costs = unpack(w)
            value, slope = cross_entropy(x @ weights + np.einsum("nsd,d->ns", disagreements, costs), labels)
            table = (parts.T @ (x.T @ slope).T)[seen.col, seen.row]
            return value, np.concatenate([np.einsum("nsd,ns->d", disagreements, slope), table])

        counts = np.concatenate([np.full(len(PRIOR), len(rows)), seen.data])
        weights, costs = unpack(minimise(loss, np.full(len(counts), PENALTY * 3), counts))
        return replace(model, weights=weights, costs=costs)

    @cached_property
    def _contents(self) -> tuple[Floats, Floats]:
        """(shapes, actions): has that action. (shapes,): does something twice."""
        has = [
            [any(slot.action == name for slot in shape) for name in self.domain.actions]
            for shape in self.shapes
        ]
        twice = [repeated_block(shape) is not None for shape in self.shapes]
        return np.array(has, np.float32), np.array(twice, np.float32)

    def _disagreements(self, readings: Sequence[Reading]) -> Floats:
        """(readings, shapes, 6): the ways in which a shape contradicts the wording."""
        actions = list(self.domain.actions.values())
        has, twice = self._contents
        handling = np.array([action.effect is not None for action in actions], np.float32)
        takes = np.array([action.effect == "take" for action in actions], np.float32)
        asked = np.array([[a.name in cued for a in actions] for cued in map(cues, readings)], np.float32)
        several = np.array([features.asks_several(reading) for reading in readings], np.float32)
        things = [{frozenset(m.classes): m for m in mentions(reading)}.values() for reading in readings]
        offered = [[sum(_suits(m, a.name) for m in named) for a in actions] for named in things]
        surplus = np.array(offered, np.float32)[:, None] - self.named  # (readings, shapes, actions)
        return np.stack(
            [
                (asked * (1 - handling)) @ (1 - has).T,  # asked for, and left out
                (asked * handling) @ (1 - has).T,  # the same for taking and releasing, whose verbs are vague
                ((1 - asked) * (1 - handling)) @ has.T,  # done unasked
                np.abs(several[:, None] - twice),
                np.maximum(surplus, 0) @ takes,  # things named and never handled
                np.maximum(-surplus, 0).sum(-1),  # variables with nothing to fill them
            ],
            -1,
        )


def _suits(mention: Term, action: str) -> bool:
    return action in mention.kind.split("+")


def _parts(shape: Shape) -> list[str]:
    actions = [slot.action for slot in shape]
    shared = [
        f"{a.action}={b.action}" for i, a in enumerate(shape) for b in shape[:i] if a.variable == b.variable
    ]
    pairs = [f"{a} {b}" for a, b in pairwise([*actions, "$"])]
    return list(dict.fromkeys([str(shape), ",".join(actions), *actions, *pairs, *shared]))


def _usually_named(
    domain: Domain, shapes: tuple[Shape, ...], kept: Sequence[tuple[Reading, Shape, tuple[str | None, ...]]]
) -> Floats:
    total = Counter(shape for _, shape, _ in kept)
    hits: Counter[tuple[Shape, int]] = Counter()
    for reading, shape, objects in kept:
        offered = {name for mention in mentions(reading) for name in mention.classes}
        hits.update((shape, variable) for variable, name in enumerate(objects) if name in offered)
    named = np.zeros((len(shapes), len(domain.actions)), np.float32)
    for row, shape in zip(named, shapes, strict=True):
        for variable, allowed in enumerate(options(domain, shape)):
            if len(allowed) > 1 and hits[shape, variable] > 0.7 * total[shape]:
                row += [(action, variable) in shape for action in domain.actions]
    return named
