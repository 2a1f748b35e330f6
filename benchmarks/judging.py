"""Asks a running service about labelled instructions, and judges its replies."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
from scipy.stats import mannwhitneyu
from subgoal_agent import Episode, Subgoal, SymbolicEnvironment
from tqdm import tqdm

from app.cli.evaluation import VERDICTS, Result, request_for
from app.schemas import PlanReply
from benchmarks.tables import interval
from planner.domain.examples import Row
from planner.domain.types import Example
from planner.domain.wording import Verbalizer

CLIENTS = 4


def ask(
    http: httpx.Client,
    verbalizer: Verbalizer,
    rows: Sequence[Row],
    examples: Sequence[Example] = (),
    room: bool = False,
    method: str | None = None,
) -> list[Result]:
    """`examples` go with every request."""
    own = [
        {
            "instruction": e.instruction,
            "plan": e.plan and verbalizer.text(e.plan),
            "goal": [*map(list, e.goal)] or None,
        }
        for e in examples
    ]

    def one(row: Row) -> Result:
        body = request_for(row, room, examples=own or None, method=method)
        reply = http.post("/plan", json=body.model_dump(exclude_unset=True, by_alias=True))
        return Result(row, PlanReply.model_validate_json(reply.raise_for_status().content))

    with ThreadPoolExecutor(CLIENTS) as threads:
        return list(tqdm(threads.map(one, rows), total=len(rows), mininterval=5))


def reaches_goal(verbalizer: Verbalizer, result: Result, in_room: bool) -> bool:
    """With no failed or needless step. Out of its room, all exists and any lamp serves."""
    plan, expert = next(iter(result.plans), ()), result.row.example.plan
    if "room" not in result.row.fields or expert is None:  # no ALFRED episode
        return result.achieved(verbalizer)
    if plan == expert:
        return True
    episode, environment = Episode.model_validate(result.row.fields), SymbolicEnvironment(complete=True)
    goal = episode.goal
    # Some experts found the thing in its carrier already, which a planner cannot know.
    longest = max(len(expert), 4 + 3 * goal.object_sliced if goal.mrecep_target else 0)
    # ALFRED's own check goes by substring, and takes a Pencil for a Pen.
    named = {goal.object_target, goal.parent_target, goal.mrecep_target} - {""}
    if len(plan) > longest or not named <= {name for step in plan for name in step.args}:
        return False
    steps = [Subgoal(action=step.action, object=next(iter(step.args), None)) for step in plan]
    if not in_room:
        lamp = {"object": goal.toggle_target}
        steps = [s.model_copy(update=lamp) if s.action == "ToggleOn" and lamp["object"] else s for s in steps]
        room = episode.room | {step.object or "": 2 for step in steps}
        episode = episode.model_copy(update={"room": room, "items": {}, "fixtures": {}})
    environment.reset(episode)
    return not any(environment.step(step).failure for step in steps) and environment.verdict().success


def figures(verbalizer: Verbalizer, results: Sequence[Result]) -> dict[str, object]:
    """ALFRED's episodes get its measures. Any other set gets right, held back and wrong."""
    intent = np.array([reaches_goal(verbalizer, result, False) for result in results])
    if all("room" in result.row.fields for result in results):
        found = {
            "Exact@1": interval(r.row.example.plan in r.plans[:1] for r in results),
            "Exact@10": interval(r.row.example.plan in r.plans for r in results),
            "Intent": interval(intent.tolist()),
            "Executed": interval(
                r.reply.status == "continue" and reaches_goal(verbalizer, r, True) for r in results
            ),
            "Not understood": f"{100 * np.mean([r.reply.status == 'not_understood' for r in results]):.1f}",
        }
    else:
        verdicts = [result.verdict(verbalizer) for result in results]
        found = {name.capitalize(): interval(verdict == name for verdict in verdicts) for name in VERDICTS}
    confidence = np.array([r.reply.plans[0].confidence if r.plans else 0.0 for r in results], float)
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - intent)
    duels = intent.sum() * (~intent).sum()
    wins = mannwhitneyu(confidence[intent], confidence[~intent]).statistic if duels else np.nan
    ece, auroc = np.abs(gaps).sum() / len(results), wins / max(duels, 1)
    return {"n": len(results), **found, "ECE": f"{ece:.3f}", "AUROC": f"{auroc:.3f}"}
