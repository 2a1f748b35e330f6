"""The one place where a language model's answers meet the reader's readings."""

import hashlib
import math
import threading
import weakref
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cachetools import LRUCache

from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.roles import named, refs
from planner.episode.state import Episode
from planner.job import Job
from planner.lm import naming
from planner.lm.brief import briefer
from planner.lm.menu import Menu
from planner.lm.outline import Step
from planner.lm.proposal import Proposal, worded
from planner.lm.seam import Proposer, Scorer, Unanswered
from planner.lm.trust import Trust
from planner.memo import Memo
from planner.pool import split_words
from planner.reading import Doubt, Reading
from planner.request import Request

SURE = math.log(0.9)  # of a reading that needs no second opinion
CURATED = 200  # in a pool up to this size, an example of the very instruction is the last word
HELD = "I am not sure that I can do that as asked. Can you say it another way?"


@dataclass(frozen=True)
class Counsel:
    """What a model offers to the default method, and how far it counts."""

    proposer: Proposer | None
    scorer: Scorer | None
    trust: Trust
    always: bool = False  # otherwise it proposes only when the reader is unsure


class Opinion(NamedTuple):
    steps: tuple[Step, ...] = ()  # empty for "cannot"
    least: float | None = None
    problem: str | None = None  # why there is no opinion
    names: tuple[naming.Name, ...] = ()  # in place of a plan


class Adviser:
    """Thread-safe."""

    def __init__(self, proposer: Proposer, counsel: Counsel, remembered: int) -> None:
        self._proposer, self._counsel = proposer, counsel
        self._opinions = LRUCache[Hashable, Opinion](remembered)
        self._asking = Memo[Opinion](0)  # only joins callers that ask the same at once
        self._lock = threading.Lock()

    def readings(
        self, request: Request, episode: Episode, own: Sequence[Reading], job: Job, may_ask: bool
    ) -> tuple[Sequence[Reading], str | None]:
        """With the cause, if the model failed. Unless `may_ask`, only a remembered opinion counts."""
        if _left_to_the_reader(request, own[0]):
            return own, None
        world, trust, readings = episode.world, self._counsel.trust, own

        def remembered(topic: str, ask: Callable[[], Opinion]) -> Opinion | None:
            key = (topic, _key(request, world))
            with self._lock:
                opinion = self._opinions.get(key)
            # An episode that began without the model goes on without it, so that its task stays the same.
            if may_ask and (opinion is None or (opinion.problem and not episode.completed)):
                opinion = self._asking.get(key, ask, job)
                if self._opinions.maxsize:
                    with self._lock:
                        self._opinions[key] = opinion
            return opinion

        if (
            (trust.names or trust.unknown is not None)
            and not own[0].doubts
            and (asked := naming.questions(own))
        ):
            if (
                named := remembered("names", lambda: self._names(asked, world, job))
            ) is None or named.problem:
                return own, named.problem if named else None
            readings = naming.weighed(own, named.names, trust)
        if not (self._counsel.always or _may_matter(readings, trust)):
            return readings, None
        if (opinion := remembered("plan", lambda: self.opinion(request, world, own, job))) is None:
            return readings, None
        if opinion.problem:
            return readings, opinion.problem
        return mixed(request.instruction, readings, opinion, trust, world), None

    def opinion(self, request: Request, world: World, own: Sequence[Reading], job: Job) -> Opinion:
        with job.stage("propose"):
            verbalizer = Verbalizer(world)
            likely = {name for reading in own for ref in refs(reading.asks) for name in named(world, ref)}
            menu = Menu(verbalizer, request.instruction, likely)
            try:
                answer = self._proposer.propose(briefer(world.domain).brief(request, verbalizer, menu), job)
                opinion = Opinion(menu.read(answer.phrases), answer.least)
                if not _alarming(opinion, self._counsel.trust):
                    Proposal(opinion.steps, world)
            except Unanswered as error:
                return Opinion(problem=str(error))
        return opinion

    def _names(self, questions: Sequence[naming.Question], world: World, job: Job) -> Opinion:
        verbalizer, names = Verbalizer(world), []
        try:
            for question in questions:
                with job.stage("propose"):  # one at a time, so that each knows how much time is left
                    answer = self._proposer.propose(naming.choice(question, verbalizer), job)
                names.append(naming.name(question, answer, verbalizer))
        except Unanswered as error:
            return Opinion(problem=str(error))
        return Opinion(names=tuple(names))


def _left_to_the_reader(request: Request, best: Reading) -> bool:
    if any(ref.pick == "all" for ref in refs(best.asks)):
        return True  # which things a set has depends on the facts, and the model sees none
    words, examples = split_words(request.instruction), request.pool.examples
    return len(examples) <= CURATED and any(split_words(e.instruction) == words for e in examples)


def _may_matter(readings: Sequence[Reading], trust: Trust) -> bool:
    """Whether the reader is unsure, and some proposal would change what is done."""
    best = readings[0]
    if best.doubts:
        return _may_settle(best.doubts, trust, 1.0)
    lead = math.exp(best.score) - sum(math.exp(second.score) for second in readings[1:2])
    return best.score < SURE and (
        (1 - trust.weight) * lead < trust.weight or _understood(readings) < trust.holds
    )


def _understood(readings: Sequence[Reading]) -> float:
    return sum(math.exp(r.score) for r in readings if r is readings[0] or (r.fair and not r.doubts))


def mixed(
    instruction: str, readings: Sequence[Reading], opinion: Opinion, trust: Trust, world: World
) -> Sequence[Reading]:
    """Best first. Whatever the model may not do leaves the reader's readings as they are."""
    best = readings[0]
    if not opinion.steps or _alarming(opinion, trust):
        if best.doubts or _understood(readings) >= trust.holds:
            return readings
        return [replace(r, doubts=(*r.doubts, Doubt(instruction, HELD))) for r in readings]
    certainty, proposal = math.exp(opinion.least or 0.0), Proposal(opinion.steps, world)
    if not (weight := trust.weight * certainty):
        return readings
    agreed = [reading for reading in readings if proposal.agrees(reading)]
    if (chosen := agreed[0] if agreed else proposal.reading(best)) is None:
        return readings
    doubts = {*best.doubts, *chosen.doubts}
    # To leave out the part that the reader could not place is no way to settle it.
    whole = len(_work(chosen, world)) >= len(_work(worded(best), world))
    if doubts and not (_may_settle(tuple(doubts), trust, certainty) and whole):
        return readings

    def settled(reading: Reading) -> Reading:
        """Those that differ from the chosen one only in a thing may have to stand in for it."""
        alike = reading.fair and _work(reading, world) == _work(chosen, world)
        shared = all(doubt in doubts and doubt.key is None for doubt in reading.doubts)
        return replace(reading, doubts=()) if alike and shared else reading

    others = [replace(settled(r), score=r.score + math.log1p(-weight)) for r in readings if r is not chosen]
    score = math.log(weight + (1 - weight) * (math.exp(chosen.score) if agreed else 0.0))
    if others and others[0].score >= score and doubts:
        return readings
    # A reading of the model's alone never stands in: that would be a way round a rule or a missing thing.
    own = replace(chosen, score=score, doubts=(), fair=bool(agreed) and chosen.fair)
    return sorted([*others, own], key=lambda reading: -reading.score)


def _alarming(opinion: Opinion, trust: Trust) -> bool:
    return opinion.least is not None and opinion.least < -trust.alarm


def _may_settle(doubts: Sequence[Doubt], trust: Trust, certainty: float) -> bool:
    return (
        trust.settles is not None and certainty >= trust.settles and all(doubt.of_words for doubt in doubts)
    )


def _work(reading: Reading, world: World) -> list[str]:
    return sorted(a.name for a in reading.asks if a.fact or world.domain.actions[a.name].effect != "take")


def _key(request: Request, world: World) -> Hashable:
    """Small, and keeps neither a client's pool nor its things alive."""
    asked = (request.instruction, request.own_examples, tuple(world.things.values()))
    return weakref.ref(request.pool), hashlib.sha256(repr(asked).encode()).digest()
