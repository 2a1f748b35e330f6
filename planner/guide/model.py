"""The guide: p(plan | instruction) = p(shape) · Π p(object | variable), fitted on the pool."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from threadpoolctl import threadpool_limits

from planner.errors import InvalidInput
from planner.guide import features
from planner.guide.loglinear import Floats, log_softmax
from planner.guide.object_model import ObjectModel, Variable
from planner.guide.shape_model import ShapeModel
from planner.guide.shapes import Shape, options, shape_of
from planner.lexicon import Lexicon, Reading, mentions
from planner.types import Example, Plan, Subgoal, World

MAX_EXAMPLES = 24_000  # a larger pool is sampled evenly
MAX_CELLS = 8_000_000  # examples x classes, which bounds the memory of a fit
MAX_TEMPLATES = 12
REUSE = -2.0  # for one object or mention in two variables, which another shape would say better
MISNAMED = -1.0  # a pool may be full of misnamings, but a user who says a class's name usually means it
REACH = 12.0  # shapes this far below the likeliest, in log-probability, are not worth filling


@dataclass(frozen=True)
class Template:
    """A shape with the odds of each object in each variable."""

    score: float
    shape: Shape
    fillers: Floats  # (variables, classes) log-probabilities
    tasks: tuple[int, ...] = ()  # which of an instruction's tasks each variable belongs to, if several
    rivals: Mapping[int, list[int]] = field(default_factory=dict)  # classes that compete for one mention

    def odds(self, variable: int, chosen: Mapping[int, int]) -> Floats:
        """(classes,) for one variable, given the classes of some others."""
        odds: Floats = self.fillers[variable].astype(np.float64)
        fixed, tasks = self._fixed, self.tasks
        if not fixed[variable]:
            others = [
                c for v, c in chosen.items() if not fixed[v] and (not tasks or tasks[v] == tasks[variable])
            ]
            odds[[rival for name in others for rival in self.rivals.get(name, [name])]] += REUSE
        return odds

    @cached_property
    def _fixed(self) -> list[bool]:
        return [bool(choices == 1) for choices in np.isfinite(self.fillers).sum(1)]


@dataclass(frozen=True)
class Guide:
    shapes: ShapeModel
    objects: ObjectModel
    novelty: float  # log of the chance that a plan has a shape that the pool lacks
    usage: Floats  # (subgoals,) how often the pool uses each
    words: frozenset[str]  # the pool's vocabulary

    @property
    def seasoned(self) -> bool:
        """Whether the pool is large enough to have met most common wordings."""
        return bool(self.usage.sum() > 1000)

    def templates(self, reading: Reading) -> list[Template]:
        scores = self.shapes.log_probs(reading)
        best = [
            i for i in np.argsort(-scores, kind="stable")[:MAX_TEMPLATES] if scores[i] > scores.max() - REACH
        ]
        variables = [Variable(reading, *role) for i in best for role in self._roles[i]]
        ends = np.cumsum([len(self._roles[i]) for i in best])
        named = [[self.objects.column[name] for name in term.classes] for term in mentions(reading)]
        times = Counter(name for names in named for name in names)
        alone = [[name for name in names if times[name] == 1] for names in named]
        rivals = {name: names for names in alone for name in names}
        odds = self.objects.log_probs(variables)
        odds[:, self._misnamed(reading)] += MISNAMED
        fillers = np.split(log_softmax(odds), ends[:-1])
        return [
            Template(float(scores[i]), self.shapes.shapes[i], f, rivals=rivals)
            for i, f in zip(best, fillers, strict=True)
        ]

    def _misnamed(self, reading: Reading) -> list[int]:
        """Classes that are only loosely meant by what is another class's own name."""
        objects, named = self.shapes.domain.objects, mentions(reading)
        proper = {name for term in named for name, weight in term.classes.items() if weight == 1}
        exact = [
            t for t in named if any(t.text.removesuffix("s") == objects[name].text for name in t.classes)
        ]
        return [self.objects.column[name] for term in exact for name in term.classes if name not in proper]

    def likeliest(self, template: Template) -> Plan:
        """The most confident variables choose first."""
        chosen: dict[int, int] = {}
        for variable in np.argsort(-template.fillers.max(1), kind="stable").tolist():
            chosen[variable] = int(template.odds(variable, chosen).argmax())
        return tuple(Subgoal(action, self._names[chosen[variable]]) for action, variable in template.shape)

    def releases(self, world: World) -> list[Subgoal]:
        """The ways to empty the hand, most usual first."""
        domain = self.shapes.domain
        steps = (domain.subgoals[i] for i in np.argsort(-self.usage, kind="stable"))
        return [
            s
            for s in steps
            if domain.actions[s.action].effect == "release" and not domain.objection(world, s)
        ]

    @cached_property
    def _names(self) -> list[str | None]:
        return list(self.objects.column)

    @cached_property
    def _roles(self) -> list[list[tuple[list[str], frozenset[str | None]]]]:
        domain = self.shapes.domain
        return [
            [(features.roles(shape, v), allowed) for v, allowed in enumerate(options(domain, shape))]
            for shape in self.shapes.shapes
        ]


def training_sample(lexicon: Lexicon, examples: Sequence[Example]) -> list[Example]:
    domain = lexicon.domain
    most = min(MAX_EXAMPLES, MAX_CELLS // (1 + len(domain.objects)))
    picks = np.linspace(0, len(examples) - 1, min(most, len(examples))).round().astype(int)
    flaws = {plan: domain.flaw(plan) for plan in {examples[i].plan for i in picks}}
    if sample := [examples[i] for i in picks if not flaws[examples[i].plan]]:
        return sample
    raise InvalidInput(
        f"every example breaks the domain's preconditions; the first at {flaws[examples[0].plan]}"
    )


def fit(lexicon: Lexicon, sample: Sequence[Example]) -> Guide:
    domain = lexicon.domain
    readings = [lexicon.read(example.instruction) for example in sample]
    plans = [shape_of(domain, example.plan) for example in sample]
    counts = Counter(shape for shape, _ in plans)
    slots = {
        shape: [(features.roles(shape, v), o) for v, o in enumerate(options(domain, shape))]
        for shape in counts
    }
    filled = [
        (Variable(reading, *slot), name)
        for reading, (shape, objects) in zip(readings, plans, strict=True)
        for slot, name in zip(slots[shape], objects, strict=True)
    ]
    filled = [pair for pair in filled if len(pair[0].allowed) > 1] or filled
    used = [domain.index[step] for example in sample for step in example.plan]
    with threadpool_limits(1, "blas"):  # the vectors are short, and the cores are the language model's
        shapes = ShapeModel.fit(domain, readings, plans)
        objects = ObjectModel.fit(domain, [variable for variable, _ in filled], [name for _, name in filled])
    return Guide(
        shapes,
        objects,
        # Good-Turing: shapes seen once stand in for those never seen.
        math.log((1 + sum(count == 1 for count in counts.values())) / (1 + len(sample))),
        np.bincount(used, minlength=len(domain.subgoals)).astype(np.float32),
        frozenset(word for reading in readings for term in reading for word in term.text.split()),
    )
