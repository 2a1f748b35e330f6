"""Algorithm 2's step: from plans and a situation to their order, and what the agent should do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.schemas import Status
from planner import intent
from planner.domain import Domain
from planner.lexicon import Reading, mentions
from planner.planner import by_score
from planner.types import Hypothesis, Plan, Situation
from ranker.base import Ranker

MISMATCH = -4.0  # for each way in which a plan from elsewhere contradicts the wording
LIST_ORDER = -0.01  # breaks ties between plans that come without scores


@dataclass(frozen=True)
class Decision:
    ranked: Sequence[Hypothesis]
    status: Status
    missing: Sequence[str] = ()


def with_text_scores(domain: Domain, reading: Reading, hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
    """Gives plans that /plan's default method did not score a `text_score`, from whatever they came with."""
    given = [h.score if h.score is not None else h.log_prob for h in hypotheses]
    worst = min((score for score in given if score is not None), default=0.0)
    found = []
    for i, (hypothesis, score) in enumerate(zip(hypotheses, given, strict=True)):
        if hypothesis.text_score is None:
            base = worst + LIST_ORDER * i if score is None else score
            mismatch = intent.mismatch(domain, reading, hypothesis.plan)
            # An unused mention may be a mere landmark, so it does not overrule a given score.
            faults = sum(mismatch) - (0 if score is None else mismatch.unused)
            hypothesis = replace(hypothesis, text_score=base + MISMATCH * faults)
        found.append(hypothesis)
    return found


def decide(
    domain: Domain,
    ranker: Ranker,
    instruction: str,
    reading: Reading,
    hypotheses: Sequence[Hypothesis],
    situation: Situation,
) -> Decision:
    done, banned = len(situation.completed), intent.rivals(domain, reading, situation.prefer)
    consistent = [h for h in hypotheses if h.plan[:done] == situation.completed]
    if not consistent:
        return Decision([], "exhausted")
    meant = max(consistent, key=lambda h: h.text_score or 0.0)
    wanted = intent.needs(domain, reading, meant.plan)
    live = [
        h for h in consistent if banned.isdisjoint(h.plan[done:]) and _possible(domain, h.plan, situation)
    ]

    # While the best reading is possible, the ranker may prefer another that fits the words as well.
    fit = intent.mismatch(domain, reading, meant.plan)
    best = max(hypotheses, key=lambda h: h.text_score or 0.0)
    if len(meant.plan) == done and fit.omitted > intent.mismatch(domain, reading, best.plan).omitted:
        return Decision([], "exhausted")  # history went past an action that was asked for
    faithful = [
        intent.fulfils(h.plan, wanted)
        or (
            meant in live
            and all(a <= b for a, b in zip(intent.mismatch(domain, reading, h.plan), fit, strict=True))
        )
        for h in live
    ]
    missing = _swapped(reading, meant.plan, situation) if fit.unnamed else []
    if missing or not any(faithful):
        missing = missing or intent.missing(domain, wanted, meant.plan, situation, banned)
        return Decision([], "infeasible" if missing else "exhausted", missing)

    if situation.state:
        scores = ranker.scores(instruction, live, situation.state, done)
    else:
        scores = [h.text_score or 0.0 for h in live]
    ceiling = max(score for score, ok in zip(scores, faithful, strict=True) if ok) - 1
    ranked = by_score(
        [
            replace(h, score=score if ok else min(score, ceiling))
            for h, score, ok in zip(live, scores, faithful, strict=True)
        ]
    )
    return Decision(ranked, "done" if len(ranked[0].plan) == done else "continue")


def _possible(domain: Domain, plan: Plan, situation: Situation) -> bool:
    done = len(situation.completed)
    ruled_out = any(situation.rules_out(step, i) for i, step in enumerate(plan[done:], done))
    taken = [i for i, step in enumerate(plan) if domain.actions[step.action].effect == "take"]
    carried = domain.after(plan[:done]).holding
    if (
        carried
        and carried != situation.world.holding
        and all(plan[i].object != carried for i in taken if i >= done)
    ):
        # The plan counts on a thing that was dropped. That is harmless only for a tool.
        ruled_out |= max(i for i in taken if i < done) not in domain.incidental(plan)
    return not ruled_out and not domain.flaw(plan[done:], situation.world)


def _swapped(reading: Reading, plan: Plan, situation: Situation) -> list[str]:
    """Named classes that are absent, for a plan that uses something unnamed in their place."""
    used = {step.object for step in plan}
    lacking = [
        t.classes
        for t in mentions(reading)
        if used.isdisjoint(t.classes) and all(map(situation.absent, t.classes))
    ]
    return list(dict.fromkeys(max(classes, key=classes.__getitem__) for classes in lacking))
