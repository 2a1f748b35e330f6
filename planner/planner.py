"""Generates and rescores plans: section 3.1 of the paper, and our guided version of it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from planner import intent, rules, scoring
from planner.beam import beam_search
from planner.domain import Domain
from planner.engines.base import Engine
from planner.grammar import Grammar, Node
from planner.job import Job
from planner.lexicon import Lexicon
from planner.pool import Pool
from planner.prompt import Prompt, Prompter
from planner.search import Found, top_k
from planner.task import Task
from planner.types import MAX_PLAN_LENGTH, Example, Hypothesis, Method, Situation
from planner.verbalizer import Verbalizer

LAMBDA = 0.5
SPARE_PLANS = 10  # searched for at least, when some may turn out to be another task's
PLAN_TOKENS = 256  # room that a prompt leaves for the plan, where the context allows


@dataclass(frozen=True)
class Recipe:
    """How the default method spends its time and weighs its evidence. docs/accuracy.md has the ablation."""

    neighbours: int = 1
    model_weight: float = 0.1  # of the language model, against 1 for the guide
    budget: int = 16  # nodes after the first draft
    contenders: float = 0.7  # the channel model cannot lift a plan from further behind than this


@dataclass(frozen=True)
class Request:
    instruction: str  # already through `prompt.clean`
    pool: Pool
    own_examples: bool = False  # the pool came with the request
    method: Method = "best"
    k: int = 10
    lam: float | None = None  # if given, every plan gets a channel score

    @property
    def weight(self) -> float:
        return LAMBDA if self.lam is None else self.lam


@dataclass(frozen=True)
class Generated:
    hypotheses: tuple[Hypothesis, ...]  # best first; empty if the task cannot be done
    missing: tuple[str, ...] = ()
    doubt: str | None = None  # a question for the user, if the instruction was not understood


class Planner:
    def __init__(self, engine: Engine, domain: Domain, recipe: Recipe | None = None) -> None:
        self.engine = engine
        self.domain = domain
        self.recipe = recipe or Recipe()
        self.verbalizer = Verbalizer(domain)
        self.lexicon = Lexicon(domain, engine.tokenizer.dictionary)
        self._prompter = Prompter(engine.tokenizer, self.verbalizer, engine.context_length)
        self._grammar = Grammar(domain.subgoals, self.verbalizer, engine.tokenizer)

    @cached_property
    def _open_grammar(self) -> Grammar:
        return Grammar(self.domain.pairs, self.verbalizer, self.engine.tokenizer)

    def plan(self, request: Request, situation: Situation, job: Job) -> Generated:
        if request.method == "best":
            return self._guided(request, situation, job)
        return self._published(request, situation, job)

    def rescore(self, request: Request, plans: Sequence[Hypothesis], job: Job) -> list[Hypothesis]:
        texts = [self.verbalizer.text(h.plan) for h in plans]
        longest = max(map(len, self.engine.tokenizer.following(texts)))
        fixed, prompt = self._prompt(request, longest)
        with job.stage("generate"):
            log_probs = scoring.direct(self.engine, self._prompter, prompt, texts, job)
        scored = [Hypothesis(h.plan, log_prob=log_prob) for h, log_prob in zip(plans, log_probs, strict=True)]
        return self._mutual_information(request, fixed, scored, job)

    def _published(self, request: Request, situation: Situation, job: Job) -> Generated:
        grammar, done = self._open_grammar, situation.completed
        with job.stage("prepare"):
            fixed, prompt = self._prompt(request, 1)
            banned = intent.rivals(self.domain, self.lexicon.read(request.instruction), situation.prefer)
            allowed = rules.usable(grammar.subgoals, situation, banned)
            bounds = rules.Rules(grammar, None, situation, done, allowed, MAX_PLAN_LENGTH - len(done))
        with job.stage("generate"), closing(self.engine.open(prompt, job)) as session:
            found = beam_search(
                session,
                Node(grammar, bounds),
                request.k,
                lambda n: self._prompter.check(len(prompt.tokens) + n),
            )
        scored = [Hypothesis(plan, log_prob=log_prob) for plan, log_prob, _ in found]
        return Generated(tuple(self._mutual_information(request, fixed, scored, job)))

    def _guided(self, request: Request, situation: Situation, job: Job) -> Generated:
        recipe = self.recipe
        with job.stage("prepare"):
            task = Task(request.pool.guide, self.lexicon.read(request.instruction), situation)
            if missing := task.missing():
                return Generated((), missing, task.doubt)
            root = Node(self._grammar, task.rules(self._grammar))
            fixed, prompt = self._prompt(request, len(self._grammar.tokens(task.intended)))
        with job.stage("generate"):
            k = max(request.k, SPARE_PLANS) if task.narrowed else request.k
            room = self.engine.context_length - len(prompt.tokens)
            with closing(self.engine.open(prompt, job)) as session:
                found = top_k(session, root, k, recipe.model_weight, recipe.budget, room)
            found = [item for item in found if task.admits(item.plan)][: request.k]
            if not found:
                return Generated((), task.stuck(), task.doubt)
            plans = [task.with_history(item.plan) for item in found]
            log_probs = [item.log_prob for item in found]
            if plans[0] != found[0].plan:
                texts = [self.verbalizer.text(plan) for plan in plans]
                log_probs = scoring.direct(self.engine, self._prompter, prompt, texts, job)
        scored = [
            Hypothesis(plan, log_prob=log_prob) for plan, log_prob in zip(plans, log_probs, strict=True)
        ]
        return Generated(tuple(self._weighed(request, fixed, found, scored, job)), doubt=task.doubt)

    def _weighed(
        self,
        request: Request,
        fixed: Sequence[Example],
        found: Sequence[Found],
        scored: Sequence[Hypothesis],
        job: Job,
    ) -> list[Hypothesis]:
        """Plans too far behind for a channel score of their own are ranked with the worst one given."""
        weight = self.recipe.model_weight
        first = [item.bonus + weight * item.log_prob for item in found]
        close = sum(score >= first[0] - self.recipe.contenders for score in first)
        channel = self._channel(request, fixed, scored[:close] if request.lam is None else scored, job)
        stand_in = min((c for c in channel if c is not None), default=None)
        hypotheses = []
        for item, h, own in zip_longest(found, scored, channel):
            mixed = scoring.mix(item.log_prob, stand_in if own is None else own, request.weight)
            score = item.bonus + weight * mixed
            hypotheses.append(replace(h, score=score, text_score=score, channel_log_prob=own))
        return by_score(hypotheses)

    def _mutual_information(
        self, request: Request, fixed: Sequence[Example], scored: Sequence[Hypothesis], job: Job
    ) -> list[Hypothesis]:
        mixed = []
        for h, channel in zip(scored, self._channel(request, fixed, scored, job), strict=True):
            score = scoring.mix(h.log_prob or 0.0, channel, request.weight)
            mixed.append(replace(h, score=score, channel_log_prob=channel))
        return by_score(mixed)

    def _channel(
        self, request: Request, fixed: Sequence[Example], plans: Sequence[Hypothesis], job: Job
    ) -> list[float | None]:
        if not request.weight:
            return [None] * len(plans)
        with job.stage("rescore"):
            texts = [self.verbalizer.text(h.plan) for h in plans]
            return [*scoring.channel(self.engine, self._prompter, fixed, request.instruction, texts, job)]

    def _prompt(self, request: Request, plan_tokens: int) -> tuple[Sequence[Example], Prompt]:
        """The fixed block and the whole prompt. The default method drops examples until they fit."""
        pool = request.pool
        if request.method == "paper":
            fixed, chosen = list(pool.examples if request.own_examples else pool.spread), []
        else:
            fixed, chosen = list(pool.core), pool.nearest(request.instruction, self.recipe.neighbours)
        context = self.engine.context_length
        # The reserve does not depend on the plans, so that /plan and /rescore see the same prompt.
        limit = context - max(plan_tokens, min(PLAN_TOKENS, context // 4))
        prompt = self._prompter.direct(fixed, chosen, request.instruction)
        while request.method == "best" and len(prompt.tokens) > limit and (chosen or fixed[1:]):
            fixed, chosen = (fixed, chosen[1:]) if chosen else (fixed[:-1], [])
            prompt = self._prompter.direct(fixed, chosen, request.instruction)
        self._prompter.check(len(prompt.tokens) + plan_tokens)
        return fixed, prompt


def by_score(hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda h: -(h.score or 0.0))
