"""Generates and rescores plans: section 3.1 of the paper, and our guided version of it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property

from planner import intent, rules, scoring, understanding
from planner.beam import beam_search
from planner.domain import Domain
from planner.engines.base import Engine
from planner.errors import InvalidInput
from planner.grammar import Grammar, Node
from planner.guide.compose import compose
from planner.guide.sketch import Sketch
from planner.job import Job
from planner.lexicon import Lexicon
from planner.pool import Pool
from planner.prompt import Prompt, Prompter
from planner.resume import resume
from planner.search import top_k
from planner.types import MAX_PLAN_LENGTH, Example, Hypothesis, Method, Situation
from planner.verbalizer import Verbalizer

LAMBDA = 0.5
PLAN_TOKENS = 256  # room that a prompt leaves for the plan, where the context allows


@dataclass(frozen=True)
class Recipe:
    """How the default method spends its time and weighs its evidence. docs/accuracy.md has the ablation."""

    neighbours: int = 2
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
        domain, grammar, recipe = self.domain, self._grammar, self.recipe
        with job.stage("prepare"):
            reading, guide = self.lexicon.read(request.instruction), request.pool.guide
            templates = compose(guide, reading)
            doubt = understanding.doubt(guide, reading, templates[0])
            banned = intent.rivals(domain, reading, situation.prefer)
            place = resume(guide, reading, templates, situation, banned)
            history, counted = situation.completed + place.bridge, place.counted
            wanted = intent.needs(domain, reading, place.intended)
            # The search sees the task without its detours, as the examples show it.
            failed = tuple((s, at + len(counted) - len(history)) for s, at in situation.failed)
            onward = replace(
                situation, completed=counted, failed=failed, world=domain.after(place.bridge, situation.world)
            )
            if missing := place.blocked or tuple(
                intent.missing(domain, wanted, place.intended, onward, banned)
            ):
                return Generated((), missing, doubt)
            if (length := len(history) + len(place.intended) - len(counted)) > MAX_PLAN_LENGTH:
                raise InvalidInput(
                    f"completed: finishing takes {length} subgoals, and a plan holds {MAX_PLAN_LENGTH}"
                )
            allowed = rules.usable(grammar.subgoals, onward, banned)
            sketch = Sketch(guide, reading, templates, allowed, len(counted))
            bounds = rules.Rules(
                grammar, domain, onward, counted, allowed, MAX_PLAN_LENGTH - len(history), sketch.bounds
            )
            fixed, prompt = self._prompt(request, len(grammar.tokens(place.intended)))
        with job.stage("generate"):
            # Once the situation rules things out, the best plan left may be another task's, and is dropped.
            narrowed = bool(history or situation.failed or not allowed.all())
            k = max(request.k, 10) if narrowed else request.k
            room = self.engine.context_length - len(prompt.tokens)
            with closing(self.engine.open(prompt, job)) as session:
                found = top_k(
                    session,
                    Node(grammar, bounds),
                    k,
                    recipe.model_weight,
                    recipe.budget,
                    room,
                )
            if narrowed:
                found = [item for item in found if intent.fulfils(item.plan, wanted)][: request.k]
            plans = [history + item.plan[len(counted) :] for item in found]
            log_probs = [item.log_prob for item in found]
            if history != counted and found:
                texts = [self.verbalizer.text(plan) for plan in plans]
                log_probs = scoring.direct(self.engine, self._prompter, prompt, texts, job)
        if not found:
            stuck = [
                s.object or s.action for s in place.intended[len(counted) :] if not allowed[domain.index[s]]
            ]
            return Generated((), tuple(dict.fromkeys(stuck)), doubt)

        lam = request.weight
        first = [item.bonus + recipe.model_weight * item.log_prob for item in found]
        close = [
            item.plan
            for item, score in zip(found, first, strict=True)
            if score >= first[0] - recipe.contenders
        ]
        close = plans[: len(close)] if request.lam is None else plans
        channel = self._channel(request, fixed, [Hypothesis(plan) for plan in close], job)
        stand_in = min((c for c in channel if c is not None), default=None)
        channel += [None] * (len(found) - len(channel))
        hypotheses = []
        for item, plan, log_prob, own in zip(found, plans, log_probs, channel, strict=True):
            score = item.bonus + recipe.model_weight * scoring.mix(
                item.log_prob, stand_in if own is None else own, lam
            )
            hypotheses.append(Hypothesis(plan, score, score, log_prob, own))
        return Generated(tuple(by_score(hypotheses)), doubt=doubt)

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
