"""The paper's constrained beam search, token by token, on raw log-probabilities."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from planner.domain.types import Plan
from planner.lm.engines.base import Session
from planner.lm.grammar import Node, evaluate


class Found(NamedTuple):
    plan: Plan
    log_prob: float


def beam_search(session: Session, root: Node, k: int, check_length: Callable[[int], None]) -> list[Found]:
    beams = [(0.0, root)] if root.options else []
    found: list[Found] = []
    while beams:
        check_length(len(beams[0][1].path) + 1)
        if waiting := [node for _, node in beams if node.log_probs is None]:
            evaluate(session, [node for start in waiting for node in _with_forced(start)])
        steps = [
            (log_prob + step, beam, token)
            for beam, (log_prob, node) in enumerate(beams)
            for token, step in zip(node.options, node.log_probs or (), strict=True)
        ]
        parents, beams = beams, []
        for rank, (log_prob, beam, token) in enumerate(heapq.nlargest(2 * k, steps)):
            if len(beams) == k:  # so this is past the first k, where no plan may end
                break
            node = parents[beam][1].child(token)
            if rank < k:
                found += [Found(plan, log_prob) for plan in node.finished]
            if node.options:
                beams.append((log_prob, node))
        found = sorted(found, key=lambda plan: -plan.log_prob)[:k]
        if len(found) == k:  # a beam only loses probability, so these can no longer place
            beams = [beam for beam in beams if beam[0] > found[-1].log_prob]
    return found


def _with_forced(node: Node) -> Iterator[Node]:
    yield node
    while len(node.options) == 1 and (node := node.child(node.options[0])).options:
        yield node
