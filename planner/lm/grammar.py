"""The subgoal grammar as a tree of tokens, and the hypotheses that walk it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from planner.guide.loglinear import Floats
from planner.lm.engines.base import Query, Session
from planner.lm.tokenizer import Tokenizer
from planner.types import Plan, Subgoal, Tokens
from planner.verbalizer import Verbalizer

# plan so far -> (subgoals, 2): an upper bound on the bonus of any plan that goes on (column 0) or ends
# (column 1) with that subgoal; -inf forbids it. Bounds must not rise along a plan.
Bounds = Callable[[Plan], Floats]


@dataclass(slots=True)
class _Branch:
    """A token position inside one subgoal. Its leaves are a contiguous range of the sorted leaves."""

    start: int
    end: int
    tokens: list[int] = field(default_factory=list)
    children: list["_Branch"] = field(default_factory=list)


class Grammar:
    """A leaf is a subgoal with its punctuation, so `desk,` is no prefix of `desk lamp,`."""

    def __init__(self, subgoals: Sequence[Subgoal], verbalizer: Verbalizer, tokenizer: Tokenizer) -> None:
        self.subgoals = subgoals
        self.index = {subgoal: i for i, subgoal in enumerate(subgoals)}
        self._pieces = tokenizer.following([verbalizer.phrase(s) + mark for s in subgoals for mark in ",."])
        self.order = np.array(sorted(range(len(self._pieces)), key=self._pieces.__getitem__))
        self.root = _Branch(0, len(self.order))
        for position, leaf in enumerate(self.order):
            branch = self.root
            for token in self._pieces[leaf]:
                if not branch.tokens or branch.tokens[-1] != token:
                    branch.tokens.append(token)
                    branch.children.append(_Branch(position, position))
                branch = branch.children[-1]
                branch.end = position + 1

    def tokens(self, plan: Plan) -> Tokens:
        leaves = (2 * self.index[step] + (i == len(plan)) for i, step in enumerate(plan, 1))
        return tuple(token for leaf in leaves for token in self._pieces[leaf])


class Node:
    """A partial plan, one token at a time."""

    def __init__(
        self, grammar: Grammar, bounds: Bounds, path: Tokens = (), plan: Plan = (), finished: bool = False
    ) -> None:
        self.path = path
        self.plan = plan  # the subgoals that are complete
        self.finished = finished
        self.branch = grammar.root
        self.log_probs: Sequence[float] | None = None  # of each option, once the model has been asked
        self._grammar = grammar
        self._bounds = bounds
        self._leaves: Floats | None = None  # bounds in leaf order, shared within a subgoal
        self._children: dict[int, Node] = {}

    @cached_property
    def options(self) -> list[tuple[int, float]]:
        """(place in the branch, bound) of each token that may follow."""
        if self._leaves is None:
            self._leaves = self._bounds(self.plan).ravel()[self._grammar.order]
        starts = [child.start for child in self.branch.children]
        best = np.maximum.reduceat(self._leaves[: self.branch.end], starts).tolist()
        return [(place, bound) for place, bound in enumerate(best) if bound > -np.inf]

    def child(self, option: int) -> "Node":
        if option not in self._children:
            place = self.options[option][0]
            branch, path = self.branch.children[place], (*self.path, self.branch.tokens[place])
            if branch.children:
                node = Node(self._grammar, self._bounds, path, self.plan)
                node.branch, node._leaves = branch, self._leaves
            else:
                subgoal, last = divmod(int(self._grammar.order[branch.start]), 2)
                node = Node(
                    self._grammar,
                    self._bounds,
                    path,
                    (*self.plan, self._grammar.subgoals[subgoal]),
                    bool(last),
                )
            self._children[option] = node
        return self._children[option]


def evaluate(session: Session, nodes: Sequence[Node]) -> None:
    """Fills in `log_probs`, in one call to the model."""
    queries = [
        Query(node.path, tuple(node.branch.tokens[place] for place, _ in node.options)) for node in nodes
    ]
    for node, log_probs in zip(nodes, session.log_probs(queries), strict=True):
        node.log_probs = log_probs
