"""Best-first search for the top k plans by `bound + weight · log p(plan | instruction)`.

Each round searches as if every token not yet evaluated were certain, which drafts whole plans, and then
evaluates all of them in one pass. Once a round meets nothing new, its plans are exactly the top k.
"""

import heapq
from itertools import count
from typing import NamedTuple

from planner.engines.base import Session
from planner.grammar import Node, evaluate
from planner.types import Plan

PASS_NODES = 16  # what even the smallest pass is charged to the budget
MAX_VISITS = 50_000  # in one round; preconditions can make a tree full of dead ends


class Found(NamedTuple):
    plan: Plan
    log_prob: float
    bonus: float  # the bound of its last token


def top_k(session: Session, root: Node, k: int, weight: float, budget: int, max_tokens: int) -> list[Found]:
    """After the first round, at most `budget` more nodes are evaluated. Longer plans are not considered."""
    _, new = _round(root, k, weight, MAX_VISITS, max_tokens)
    while new:
        evaluate(session, new)
        if budget <= 0:
            break
        _, new = _round(root, k, weight, budget, max_tokens)
        budget -= max(len(new), PASS_NODES)
    return _round(root, k, weight, 0, max_tokens)[0]


def _round(root: Node, k: int, weight: float, room: int, max_tokens: int) -> tuple[list[Found], list[Node]]:
    """The k best plans and the unevaluated nodes on the way; with no `room`, evaluated plans only."""
    found: list[Found] = []
    new: list[Node] = []
    # Ranked options are (priority, option, log_prob). Only a node's best untried option is in the heap.
    heap: list[tuple[float, int, int, Node, list[tuple[float, int, float]]]] = []
    tickets = count()

    def offer(node: Node, ranked: list[tuple[float, int, float]]) -> None:
        if ranked:  # among equals the deepest goes first, so that drafts reach their end
            heapq.heappush(heap, (-round(ranked[-1][0], 9), -len(node.path), next(tickets), node, ranked))

    def expand(node: Node, log_prob: float) -> None:
        if len(node.path) >= max_tokens or not node.options or (node.log_probs is None and not room):
            return
        if node.log_probs is None:
            new.append(node)
        steps = node.log_probs or [0.0] * len(node.options)
        totals = [log_prob + step for step in steps]
        offer(
            node,
            sorted((bound + weight * totals[i], i, totals[i]) for i, (_, bound) in enumerate(node.options)),
        )

    expand(root, 0.0)
    while heap and len(found) < k and len(new) < (room or 1):
        *_, ticket, node, ranked = heapq.heappop(heap)
        if ticket > MAX_VISITS:
            break
        _, option, log_prob = ranked.pop()
        offer(node, ranked)
        child = node.child(option)
        if child.finished:
            found.append(Found(child.plan, log_prob, node.options[option][1]))
        else:
            expand(child, log_prob)
    return found, new
