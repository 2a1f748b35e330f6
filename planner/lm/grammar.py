"""The subgoal grammar as a tree of tokens. It grows only where a search walks, one argument at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from planner.domain.types import MAX_PLAN_LENGTH, Plan, Subgoal
from planner.lm.engines.base import Query, Session
from planner.lm.rules import Rules
from planner.lm.spelling import END, GO_ON, Spelled, Spelling
from planner.lm.tokenizer import Tokens

MAX_PARSES = 1024  # of one text; things that are all written alike would multiply them at every step


class _Cursor(NamedTuple):
    """One way to parse the tokens so far. Wording may hold commas and full stops, so there can be several."""

    plan: Plan  # the subgoals that are complete
    action: str
    piece: int
    bound: Mapping[int, str]  # by the earlier pieces
    ways: Sequence[Spelled]  # of writing this piece, which agree on their first `depth` tokens
    depth: int = 0


class Grammar:
    def __init__(self, spelling: Spelling, rules: Rules, max_length: int = MAX_PLAN_LENGTH) -> None:
        self._spelling = spelling
        self._rules = rules
        self._max_length = max_length
        self._ways: dict[tuple[str, int], list[Spelled]] = {}

    def root(self) -> "Node":
        return Node(self, (), list(self._next_subgoal(())))

    def onward(self, cursor: _Cursor, way: Spelled) -> Iterator[_Cursor | Plan]:
        """What follows once a piece is written: cursors, or the finished plan."""
        bound = {**cursor.bound, **dict(way.bound)}
        if not way.mark:
            yield from self._enter(cursor.plan, cursor.action, cursor.piece + 1, bound)
            return
        plan = (*cursor.plan, Subgoal(cursor.action, tuple(arg for _, arg in sorted(bound.items()))))
        yield from [plan] if way.mark == END else self._next_subgoal(plan)

    def _next_subgoal(self, plan: Plan) -> Iterator[_Cursor]:
        if to_come := self._rules.start[len(plan) :]:  # history is written out, and never checked
            marks = [GO_ON] if to_come[1:] else [mark for mark in (GO_ON, END) if self._fits(plan, mark)]
            yield _Cursor(
                plan, to_come[0].action, 0, {}, [self._spelling.whole(to_come[0], m) for m in marks]
            )
            return
        for action in self._rules.fillers:
            yield from self._enter(plan, action, 0, {})

    def _enter(self, plan: Plan, action: str, piece: int, bound: Mapping[int, str]) -> Iterator[_Cursor]:
        if (action, piece) not in self._ways:
            self._ways[action, piece] = self._spelling.ways(action, piece, self._rules.fillers[action])
        ways = [
            way
            for way in self._ways[action, piece]
            if self._fits(plan, way.mark)
            and all(bound.get(position, arg) == arg for position, arg in way.bound)
            and self._rules.admits(plan, action, {**bound, **dict(way.bound)})
        ]
        if ways:
            yield _Cursor(plan, action, piece, bound, ways)

    def _fits(self, plan: Plan, mark: str) -> bool:
        return mark != GO_ON or len(plan) + 1 < self._max_length


class Node:
    """A partial text, one token at a time."""

    def __init__(
        self, grammar: Grammar, path: Tokens, cursors: Sequence[_Cursor], finished: Sequence[Plan] = ()
    ) -> None:
        self.path = path
        self.finished = finished  # the plans that end here
        self.log_probs: Sequence[float] | None = None  # of each option, once the model has been asked
        self._grammar = grammar
        self._cursors = cursors
        self._children: dict[int, Node] = {}

    @cached_property
    def options(self) -> Tokens:
        """The tokens that may follow."""
        return tuple(sorted(self._branches))

    def child(self, token: int) -> "Node":
        if token not in self._children:
            cursors: list[_Cursor] = []
            finished: list[Plan] = []
            for index, ways in self._branches[token].items():
                cursor = self._cursors[index]
                depth = cursor.depth + 1
                if longer := [way for way in ways if len(way.tokens) > depth]:
                    cursors.append(cursor._replace(ways=longer, depth=depth))
                for way in (way for way in ways if len(way.tokens) == depth):
                    for found in self._grammar.onward(cursor, way):
                        if isinstance(found, _Cursor):
                            cursors.append(found)
                        else:
                            finished.append(found)
            self._children[token] = Node(self._grammar, (*self.path, token), cursors[:MAX_PARSES], finished)
        return self._children[token]

    @cached_property
    def _branches(self) -> dict[int, dict[int, list[Spelled]]]:
        """token -> cursor -> the ways that go on with it."""
        branches: dict[int, dict[int, list[Spelled]]] = defaultdict(lambda: defaultdict(list))
        for index, cursor in enumerate(self._cursors):
            for way in cursor.ways:
                branches[way.tokens[cursor.depth]][index].append(way)
        return dict(branches)


def evaluate(session: Session, nodes: Sequence[Node]) -> None:
    """Fills in `log_probs`, in one call to the model."""
    answers = session.log_probs([Query(node.path, node.options) for node in nodes])
    for node, log_probs in zip(nodes, answers, strict=True):
        node.log_probs = log_probs
