"""p(object | variable, instruction): attention over the mentions, times a prior over classes.

    logit(c) = log(Σ_m exp(a_m)·lexicon(m, c) + exp(a_0)) + b(c)

a_m scores mention m for the variable's role, a_0 says that nothing names it, and b depends on the role and
on the instruction's words.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from planner.domain import Domain
from planner.guide import features
from planner.guide.loglinear import Floats, cross_entropy, indicators, log_softmax, minimise, vocabulary
from planner.lexicon import Reading

UNNAMED_PRIOR = -5.0  # per class, against about 0 for a class that is named
ATTENTION_PENALTY = 3.0
CLASS_PENALTY = 2.0
_UNNAMED = ["unnamed"] + [""] * 11  # the context of a_0


class Variable(NamedTuple):
    reading: Reading
    roles: list[str]
    allowed: frozenset[str | None]


def columns(domain: Domain) -> dict[str | None, int]:
    """The column of each class in the guide's tables; the last one is for "no object"."""
    return {name: i for i, name in enumerate([*domain.objects, None])}


class _Batch:
    """Variables as arrays. A pair is a variable with one of its mentions; the first pairs are the a_0."""

    def __init__(self, column: dict[str | None, int], variables: Sequence[Variable]) -> None:
        self.size = (len(variables), len(column))
        self.owner = list(range(len(variables)))
        self.contexts = [_UNNAMED] * len(variables)
        self.topics = []
        offsets, entries = [UNNAMED_PRIOR] * len(variables), []
        masks = {
            allowed: np.array([0 if name in allowed else -np.inf for name in column], np.float32)
            for allowed in {variable.allowed for variable in variables}
        }
        for row, (reading, roles, allowed) in enumerate(variables):
            for term, context, offset in features.contexts(reading, allowed):
                entries += [(len(self.owner), row, column[name], w) for name, w in term.classes.items()]
                self.owner.append(row)
                self.contexts.append(context)
                offsets.append(offset)
            self.topics.append([*roles[1:], *(f"{roles[1]}|{word}" for word in features.topic(reading))])
        self.offsets = np.array(offsets, np.float32)
        self.mask = np.stack([masks[variable.allowed] for variable in variables])
        pair, rows, classes, weight = np.array(entries).reshape(-1, 4).T
        cell = (rows * len(column) + classes).astype(np.int64)
        shape = (len(variables) * len(column), len(self.owner))
        self.lexicon = sparse.csc_array(
            (weight.astype(np.float32), (cell, pair.astype(np.int64))), shape=shape
        )

    def mixture(self, attention: Floats) -> tuple[Floats, Floats]:
        """exp(a) for each pair, and the sum inside the logarithm as (variables, classes)."""
        strength = np.exp(np.clip(attention + self.offsets, -30, 30))
        return strength, (self.lexicon @ strength).reshape(self.size) + strength[: self.size[0], None]

    def crossed(
        self, variables: Sequence[Variable], roles: dict[str, int], contexts: dict[str, int]
    ) -> NDArray[np.int64]:
        """(pairs, 48): each role with each context, as one number; negative if either is unknown."""
        unknown = -(len(roles) + 1) * (len(contexts) + 1)
        left = np.array([[roles.get(name, unknown) for name in v.roles] for v in variables])[self.owner]
        right = np.array([[contexts.get(name, unknown) for name in row] for row in self.contexts])
        crossed: NDArray[np.int64] = left[:, :, None] * len(contexts) + right[:, None, :]
        return crossed.reshape(len(right), -1)


@dataclass(frozen=True)
class ObjectModel:
    column: dict[str | None, int]
    roles: dict[str, int]
    contexts: dict[str, int]
    topics: dict[str, int]
    keys: NDArray[np.int64]  # the crossed features that have a weight, sorted
    attention: Floats  # (keys,)
    priors: sparse.csr_array  # (topics, classes)

    def log_probs(self, variables: Sequence[Variable]) -> Floats:
        """(variables, classes)."""
        batch = _Batch(self.column, variables)
        design = _design(batch.crossed(variables, self.roles, self.contexts), self.keys)
        _, mixture = batch.mixture(design @ self.attention)
        priors = (indicators(batch.topics, self.topics) @ self.priors).toarray()
        return log_softmax(np.log(mixture) + priors + batch.mask)

    @classmethod
    def fit(
        cls, domain: Domain, variables: Sequence[Variable], objects: Sequence[str | None]
    ) -> "ObjectModel":
        column = columns(domain)
        batch, labels = _Batch(column, variables), np.array([column[name] for name in objects])
        roles, contexts = (
            vocabulary(v.roles for v in variables),
            vocabulary(filter(None, row) for row in batch.contexts),
        )
        crossed = batch.crossed(variables, roles, contexts)
        keys, uses = np.unique(crossed[crossed >= 0], return_counts=True)
        design = _design(crossed, keys)
        topics = vocabulary(batch.topics, least=3)
        x = indicators(batch.topics, topics)
        truth = sparse.csr_array((np.ones(len(labels)), (np.arange(len(labels)), labels)), shape=batch.size)
        seen = (x.T @ truth).tocoo()  # only pairs of word and class that occur get a weight

        def priors(w: Floats) -> sparse.csr_array:
            return sparse.csr_array((w[len(keys) :], (seen.row, seen.col)), shape=seen.shape)

        def loss(w: Floats) -> tuple[float, Floats]:
            strength, mixture = batch.mixture(design @ w[: len(keys)])
            value, slope = cross_entropy(np.log(mixture) + x @ priors(w).toarray() + batch.mask, labels)
            per_mixture = slope / mixture
            per_strength = batch.lexicon.T @ per_mixture.ravel()
            per_strength[: len(labels)] = per_mixture.sum(1)
            per_prior = np.asarray((x.T @ slope)[seen.row, seen.col])
            return value, np.concatenate([design.T @ (per_strength * strength), per_prior])

        penalty = np.repeat([ATTENTION_PENALTY, CLASS_PENALTY], [len(keys), seen.nnz])
        w = minimise(loss, penalty, np.concatenate([uses, seen.data]))
        return cls(column, roles, contexts, topics, keys, w[: len(keys)], priors(w))


def _design(crossed: NDArray[np.int64], keys: NDArray[np.int64]) -> sparse.csr_array:
    """(pairs, keys)."""
    place = np.minimum(np.searchsorted(keys, crossed), len(keys) - 1)
    known = keys[place] == crossed
    starts = np.concatenate([[0], np.cumsum(known.sum(1))])
    return sparse.csr_array(
        (np.ones(starts[-1], np.float32), place[known], starts), shape=(len(crossed), len(keys))
    )
