"""A pool of examples: which go into every prompt, and which are nearest to an instruction."""

import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from scipy import sparse

from planner import intent
from planner.guide import store
from planner.guide.loglinear import indicators, vocabulary
from planner.guide.model import Guide
from planner.guide.shape_model import MAX_SHAPES
from planner.guide.shapes import Shape, repeated_block, shape_of
from planner.lexicon import Lexicon, split_words
from planner.types import Example

PAPER_EXAMPLES = 22
PAPER_KINDS = 11  # ALFRED's fine-grained task types
CORE = 11
LARGE = 1000
UNLEARNED = f"teach the guide nothing: they break a precondition, or lie beyond its {MAX_SHAPES} shapes"
SMALL = 24  # a pool up to this size is the fixed block as it stands


class Pool:
    def __init__(self, examples: Sequence[Example], lexicon: Lexicon, cache_dir: Path | None = None) -> None:
        self.examples = tuple(examples)
        self._lexicon = lexicon
        self._cache_dir = cache_dir
        self._guide: Guide | None = None
        self._fitting = threading.Lock()

    @property
    def guide(self) -> Guide:
        # Not cached_property: in Python 3.11 its one lock would make every pool wait for any fit.
        with self._fitting:
            if self._guide is None:
                self._guide = store.fitted(self._lexicon, self.examples, self._cache_dir)
            return self._guide

    @cached_property
    def unlearned(self) -> int:
        """How many examples break a precondition, or have a shape beyond the commonest that a guide holds."""
        domain, plans, shapes = self._lexicon.domain, Counter(e.plan for e in self.examples), Counter[Shape]()
        for plan, count in plans.items():
            shapes[shape_of(domain, plan)[0]] += 0 if domain.flaw(plan) else count
        return len(self.examples) - sum(count for _, count in shapes.most_common(MAX_SHAPES))

    @cached_property
    def spread(self) -> tuple[Example, ...]:
        """The paper's fixed 22: the first example of each of the commonest kinds of plan, then the second."""
        kinds = defaultdict(list)
        shapes = {plan: shape_of(self._lexicon.domain, plan)[0] for plan in {e.plan for e in self.examples}}
        kind = {
            plan: (tuple(s.action for s in shape), repeated_block(shape)) for plan, shape in shapes.items()
        }
        for example in self.examples:
            kinds[kind[example.plan]].append(example)
        groups = sorted(kinds.values(), key=len, reverse=True)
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
        return self.examples if len(self.examples) <= SMALL else self.spread[:CORE]

    @cached_property
    def noise(self) -> float:
        """The share of examples whose plan contradicts their wording; 0 for too few to learn that from."""
        if len(self.examples) < LARGE:
            return 0.0
        sample, lexicon = self.examples[:: len(self.examples) // LARGE], self._lexicon
        faults = [intent.mismatch(lexicon.domain, lexicon.read(e.instruction), e.plan) for e in sample]
        return sum(bool(fault.unnamed or fault.unasked) for fault in faults) / len(sample)

    def nearest(self, instruction: str, count: int) -> list[Example]:
        """By TF-IDF cosine, nearest last, with distinct plans and none from the core."""
        if len(self.examples) <= SMALL or not count:
            return []
        words, index = self._index
        rows = sorted({words[word] for word in split_words(instruction) if word in words})
        scores = index[rows].sum(0)
        shortlist = np.flatnonzero(scores >= np.partition(scores, -SMALL)[-SMALL])
        found: dict[object, Example] = {}
        for i in shortlist[np.argsort(-scores[shortlist], kind="stable")[:SMALL]]:
            if self.examples[i] not in self.core:
                found.setdefault(self.examples[i].plan, self.examples[i])
        return list(found.values())[:count][::-1]

    @cached_property
    def _index(self) -> tuple[dict[str, int], sparse.csr_array]:
        """(words, examples), so that a query touches only its own words' rows."""
        words: dict[str, int] = vocabulary(split_words(e.instruction) for e in self.examples)
        bags = indicators((dict.fromkeys(split_words(e.instruction)) for e in self.examples), words)
        weights = np.log((1 + len(self.examples)) / bags.sum(0)).astype(np.float32) ** 2
        norms = np.sqrt(bags @ weights) + 1e-6
        return words, (bags * weights / norms[:, None]).T.tocsr()
