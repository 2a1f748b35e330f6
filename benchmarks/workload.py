"""Instructions for the speed and load benchmarks, which need no data set."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from planner.domain.examples import read_examples
from planner.domain.file import load_domain
from planner.domain.types import Example
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.lm.engines.base import Engine
from planner.lm.prompt import clean

if TYPE_CHECKING:
    from app.service import Service

T = TypeVar("T")
Case = tuple[str, dict[str, Any]]  # a route and a body
PLANS = ["pick up mug, put in desk.", "pick up cup, put in sofa."]


def timed(call: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def engine_of(service: "Service") -> Engine:
    assert service.engine, "this benchmark needs a language model"
    return service.engine


def prompt_lines(service: "Service", examples: Sequence[Example]) -> list[tuple[str, str]]:
    """(instruction, plan) as a prompt shows them."""
    return [(clean(e.instruction), service.verbalizer.text(e.plan or ())) for e in examples]


def fresh_instructions(count: int, seed: int = 0) -> list[str]:
    """Distinct, and not in the pool word for word, so that no answer can come from a cache."""
    domain = load_domain()
    assert domain.examples
    examples = read_examples(domain.examples, Verbalizer(World(domain)))
    known = sorted({clean(example.instruction) for example in examples if example.plan})
    return [f"Robot, {instruction}" for instruction in random.Random(seed).sample(known, count)]


def own_examples(tag: object) -> list[dict[str, str]]:
    return [
        {"instruction": f"{tag}: move {name} number {i}", "plan": f"pick up {name}, put in desk."}
        for i, name in enumerate(["mug", "pen", "cd"] * 2)
    ]


def varied_requests(count: int) -> Iterator[Case]:
    """As a fleet sends them, each with a new instruction: 6 in 10 are /rerank, 3 /plan and 1 /rescore."""
    chance, classes = random.Random(1), list(load_domain().objects)
    for i, instruction in enumerate(fresh_instructions(count, 1)):
        state = {"objects": chance.sample(classes, chance.randrange(40)), "complete": chance.random() < 0.2}
        asked = {"instruction": instruction}
        if i % 10 < 6:
            yield "/rerank", asked | {"plans": PLANS, "state": state}
        elif i % 10 == 6:
            yield "/rescore", asked | {"plans": PLANS}
        else:
            rare: dict[int, dict[str, Any]] = {
                7: {"examples": own_examples(i)},
                27: {"method": "fast"},
                57: {"method": "paper", "k": 2},
            }
            seen = {"state": state} if i % 2 else {}
            yield "/plan", asked | {"k": chance.choice([1, 3, 10])} | seen | rare.get(i % 100, {})
