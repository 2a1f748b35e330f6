"""The three routes as plain, blocking functions: generate, rescore, rerank."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version

from app import schemas
from app.decision import Decision, decide, with_text_scores
from app.inputs import Inputs
from app.memo import Memo
from app.settings import Settings
from planner import confidence, understanding
from planner.job import Job
from planner.lexicon import Reading
from planner.planner import Generated, Planner, Request
from planner.pool import UNLEARNED, Pool
from planner.types import PRESENT, Hypothesis, Situation, Subgoal
from ranker.base import Ranker
from ranker.model import LearnedRanker

CLIENT_EXAMPLES = 10_000  # in all, over the pools that clients have sent; each pool counts 200 more


class Service:
    def __init__(
        self,
        settings: Settings,
        planner: Planner,
        pool: Pool,
        ranker: Ranker,
        calibration: confidence.Calibration | None,
    ) -> None:
        self.settings = settings
        self.planner = planner
        self.pool = pool
        self.ranker = ranker
        self._domain = planner.domain
        self._inputs = Inputs(planner.verbalizer)
        fits = calibration and (calibration.model, calibration.domain) == (settings.model, self._domain.name)
        self._weights = (
            calibration.weights_for(pool.noise) if calibration and fits else confidence.UNCALIBRATED
        )
        self._warnings = (
            [] if fits else ["confidence is uncalibrated for this model and domain; run `subgoal calibrate`"]
        )
        self._pools = Memo[Pool](CLIENT_EXAMPLES, lambda pool: 200 + len(pool.examples))
        self._answers = Memo[Generated](
            10 * settings.answer_cache, lambda found: max(10, len(found.hypotheses))
        )

    def plan(self, body: schemas.PlanBody, job: Job) -> schemas.PlanReply:
        request, pool_key = self._request(body, job)
        request = replace(request, k=body.k)
        situation, warnings = self._inputs.situation(body)
        # A partial state only reorders plans, so an episode's steps can share one search.
        absent = [name for name in self._domain.objects if situation.absent(name)]
        asked = (request.instruction, request.method, request.k, request.lam, pool_key)
        # With a full hand, what has been seen decides where to put a thing that is in the way.
        seen = situation.state.objects if situation.state and situation.world.holding else {}
        present = sorted(name for name, belief in seen.items() if belief >= PRESENT)
        key = _digest((asked, absent, present, replace(situation, state=None)))
        generated = self._answers.get(key, lambda: self.planner.plan(request, situation, job), job)
        with job.stage("rerank"):
            reading = self.planner.lexicon.read(request.instruction)
            if not generated.hypotheses:
                decision = Decision([], "infeasible", generated.missing)
            elif situation == Situation():
                decision = Decision(generated.hypotheses, "continue")
            else:
                decision = self._decide(request.instruction, reading, generated.hypotheses, situation)
            if decision.status == "exhausted":
                # The paper's method found no plan that the preconditions admit.
                decision = replace(decision, status="infeasible")
            doubt = generated.doubt or understanding.plain_doubt(reading)
            if body.method == "paper":
                warnings.append("confidence is uncalibrated for the paper's method")
            elif request.own_examples and (count := request.pool.unlearned):
                warnings.append(f"examples: {count} {UNLEARNED}")
            return self._reply(reading, decision, situation, doubt, warnings)

    def rescore(self, body: schemas.RescoreBody, job: Job) -> schemas.RescoreReply:
        request, _ = self._request(body, job)
        scored = self.planner.rescore(request, self._inputs.hypotheses(body.plans), job)
        return schemas.RescoreReply(plans=list(map(self._plan_json, scored)), warnings=[])

    def rerank(self, body: schemas.RerankBody, job: Job) -> schemas.PlanReply:
        with job.stage("rerank"):
            instruction = self._inputs.instruction(body.instruction)
            situation, warnings = self._inputs.situation(body)
            reading = self.planner.lexicon.read(instruction)
            decision = self._decide(instruction, reading, self._inputs.hypotheses(body.plans), situation)
            return self._reply(reading, decision, situation, understanding.plain_doubt(reading), warnings)

    def info(self) -> schemas.Info:
        settings, domain, engine = self.settings, self._domain, self.planner.engine
        return schemas.Info(
            version=version("subgoal-planner"),
            model=settings.model,
            engine=settings.engine,
            dtype=engine.dtype,
            context_length=engine.context_length,
            examples=len(self.pool.examples),
            ranker=self.ranker.encoder_name if isinstance(self.ranker, LearnedRanker) else None,
            calibrated=not self._warnings,
            redis=settings.redis is not None,
            domain=schemas.DomainInfo(
                name=domain.name,
                actions=list(domain.actions),
                objects=list(domain.objects),
                sample_instructions=[example.instruction for example in self.pool.core[:4]],
            ),
            limits=schemas.LIMITS.model_dump() | settings.model_dump(include={"deadline_s", "queue_work"}),
        )

    def _request(self, body: schemas.Scoring, job: Job) -> tuple[Request, bytes | None]:
        """With a key for its pool."""
        request = Request(
            self._inputs.instruction(body.instruction), self.pool, method=body.method, lam=body.lam
        )
        if body.examples is None:
            return request, None
        examples = self._inputs.examples(body.examples)
        key = _digest(examples)
        pool = self._pools.get(key, lambda: Pool(examples, self.planner.lexicon), job)
        return replace(request, pool=pool, own_examples=True), key

    def _decide(
        self, instruction: str, reading: Reading, plans: Sequence[Hypothesis], situation: Situation
    ) -> Decision:
        scored = with_text_scores(self._domain, reading, plans)
        return decide(self._domain, self.ranker, instruction, reading, scored, situation)

    def _reply(
        self,
        reading: Reading,
        decision: Decision,
        situation: Situation,
        doubt: str | None,
        warnings: list[str],
    ) -> schemas.PlanReply:
        ranked = confidence.with_confidence(self._domain, reading, decision.ranked, self._weights)
        status, step, clarify = decision.status, None, None
        if doubt:
            status, clarify = (
                "not_understood",
                schemas.Clarify(reason="not_understood", question=doubt, options=[]),
            )
        elif status == "continue":
            step = _subgoal_json(ranked[0].plan[len(situation.completed)])
            if unclear := understanding.ambiguity(self._domain, reading, ranked[0].plan, situation):
                clarify = self._question(unclear)
        return schemas.PlanReply(
            plans=list(map(self._plan_json, ranked)),
            next=step,
            status=status,
            missing=list(decision.missing) if status == "infeasible" else [],
            clarify=clarify,
            warnings=warnings + self._warnings,
        )

    def _question(self, unclear: understanding.Ambiguity) -> schemas.Clarify:
        labels = [self._domain.objects[option.object or ""].text for option in unclear.options]
        return schemas.Clarify(
            reason="ambiguous",
            question=f"Which {unclear.words}: the {' or the '.join(labels)}?",
            options=[
                schemas.Option(label=label, subgoal=_subgoal_json(option))
                for label, option in zip(labels, unclear.options, strict=True)
            ],
        )

    def _plan_json(self, h: Hypothesis) -> schemas.RankedPlan:
        return schemas.RankedPlan(
            subgoals=list(map(_subgoal_json, h.plan)),
            text=self.planner.verbalizer.text(h.plan),
            score=h.score or 0.0,
            text_score=h.text_score,
            log_prob=h.log_prob,
            channel_log_prob=h.channel_log_prob,
            confidence=h.confidence,
        )


def _subgoal_json(subgoal: Subgoal) -> schemas.SubgoalJson:
    return schemas.SubgoalJson(action=subgoal.action, object=subgoal.object)


def _digest(value: object) -> bytes:
    return hashlib.sha256(repr(value).encode()).digest()
