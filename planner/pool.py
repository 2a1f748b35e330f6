"""A pool of examples: which go into every prompt, and which are nearest to an instruction."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from planner.domain.schema import Domain
from planner.domain.types import Example, Plan

PAPER_EXAMPLES = 22
PAPER_KINDS = 11  # ALFRED's fine-grained task types
CORE = 11
SMALL = 24  # a pool up to this size is the fixed block as it stands
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?|[,;.]")

_Postings = tuple[NDArray[np.intp], NDArray[np.floating]]  # the examples with a word, and its weight in each


def split_words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("\u2019", "'").rstrip(" ,;."))


class Pool:
    def __init__(self, examples: Sequence[Example], domain: Domain) -> None:
        self.examples = tuple(examples)
        self.domain = domain
        self.planned = tuple(
            e for e in self.examples if e.plan and not e.goal
        )  # those that a prompt can show

    @cached_property
    def spread(self) -> tuple[Example, ...]:
        """The paper's fixed 22: the first example of each of the commonest kinds of plan, then the second."""
        groups = self._groups
        rounds = (
            group[i]
            for part in (groups[:PAPER_KINDS], groups[PAPER_KINDS:])
            for i in range(PAPER_EXAMPLES)
            for group in part
            if i < len(group)
        )
        return tuple(islice(rounds, PAPER_EXAMPLES))

    @property
    def core(self) -> tuple[Example, ...]:
        return self.planned if len(self.planned) <= SMALL else self.spread[:CORE]

    @cached_property
    def plain(self) -> tuple[Example, ...]:
        """Like `core`, with the example of each kind whose words are most nearly its things' names.

        A large pool has examples that misname things, from which a model that proposes would learn to guess.
        """

        def overlap(example: Example) -> float:
            objects, said = self.domain.objects, set(split_words(example.instruction))
            names = (objects[x].text if x in objects else x for step in example.plan or () for x in step.args)
            meant = set(split_words(" ".join(names)))
            return len(said & meant) / max(1, len(said | meant))

        if len(self.planned) <= SMALL:
            return self.planned
        ranked = [sorted(group, key=overlap, reverse=True) for group in self._groups[:CORE]]
        return tuple(islice((g[i] for i in range(CORE) for g in ranked if i < len(g)), CORE))

    def nearest(self, instruction: str, count: int) -> list[Example]:
        """By TF-IDF cosine, nearest last, with distinct plans and none from the core."""
        if len(self.planned) <= SMALL or not count:
            return []
        scores = np.zeros(len(self.planned))
        for word in sorted(self._index.keys() & split_words(instruction)):
            holders, weights = self._index[word]
            scores[holders] += weights
        shortlist = np.flatnonzero(scores >= np.partition(scores, -SMALL)[-SMALL])
        found: dict[Plan | None, Example] = {}
        for i in shortlist[np.argsort(-scores[shortlist], kind="stable")[:SMALL]]:
            if self.planned[i] not in self.core:
                found.setdefault(self.planned[i].plan, self.planned[i])
        return list(found.values())[:count][::-1]

    @cached_property
    def _groups(self) -> list[list[Example]]:
        """By kind of plan, the commonest first."""
        kinds = defaultdict(list)
        kind = {plan: _kind(plan or ()) for plan in {e.plan for e in self.planned}}
        for example in self.planned:
            kinds[kind[example.plan]].append(example)
        return sorted(kinds.values(), key=len, reverse=True)

    @cached_property
    def _index(self) -> dict[str, _Postings]:
        """By word, so that a query touches only the examples that share one with it."""
        holders = defaultdict(list)
        for i, example in enumerate(self.planned):
            for word in dict.fromkeys(split_words(example.instruction)):
                holders[word].append(i)
        squares, weighed = np.zeros(len(self.planned)), {}
        for word, found in holders.items():
            weighed[word] = np.array(found), np.log((1 + len(self.planned)) / len(found)) ** 2
            squares[found] += weighed[word][1]
        norms = np.sqrt(squares) + 1e-6
        return {word: (found, weight / norms[found]) for word, (found, weight) in weighed.items()}


def _kind(plan: Plan) -> Hashable:
    """Its actions, and (start, length) of steps that are done twice running, as for two things of a class."""
    actions = tuple(step.action for step in plan)
    for length in range(len(plan) // 2, 1, -1):
        for start in range(len(plan) - 2 * length + 1):
            if plan[start : start + length] == plan[start + length : start + 2 * length]:
                return actions, (start, length)
    return actions, None
