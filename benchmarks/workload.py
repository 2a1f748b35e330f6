"""Instructions for the speed and load benchmarks, which need no data set."""

import random

from planner.domain_file import load_domain
from planner.examples import read_examples
from planner.verbalizer import Verbalizer


def fresh_instructions(count: int, seed: int = 0) -> list[str]:
    """Distinct, and not in the pool word for word, so that no answer can come from a cache."""
    domain = load_domain()
    assert domain.examples
    known = sorted({example.instruction for example in read_examples(domain.examples, Verbalizer(domain))})
    return [f"Robot, {instruction}" for instruction in random.Random(seed).sample(known, count)]
