"""Recall, success, refusals and calibration of a running service, on labelled instructions."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import typer
from scipy.stats import mannwhitneyu
from subgoal_agent import Episode, Subgoal, SymbolicEnvironment
from tqdm import tqdm

from app.cli.evaluation import VERDICTS, Result, request_for, sample_rows
from app.schemas import PlanReply
from benchmarks.tables import interval, print_table
from planner.domain.examples import Row, read_examples
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World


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


def main(
    labelled: Path,
    url: str = "http://127.0.0.1:8000",
    domain: str = "household",
    examples: Path | None = typer.Option(None, help="Send these with every request."),
    room: bool = typer.Option(False, help="Send each episode's whole room as the state."),
    method: str | None = None,
    sample: int | None = None,
    workers: int = 8,
) -> None:
    verbalizer = Verbalizer(World(load_domain(domain)))
    rows, given = (
        sample_rows(labelled, verbalizer, sample),
        read_examples(examples, verbalizer) if examples else (),
    )
    own = [
        {
            "instruction": e.instruction,
            "plan": e.plan and verbalizer.text(e.plan),
            "goal": [*map(list, e.goal)] or None,
        }
        for e in given
    ]
    with httpx.Client(base_url=url, timeout=300) as http, ThreadPoolExecutor(workers) as threads:

        def ask(row: Row) -> Result:
            body = request_for(row, room, examples=own or None, method=method)
            reply = http.post("/plan", json=body.model_dump(exclude_unset=True, by_alias=True))
            return Result(row, PlanReply.model_validate_json(reply.raise_for_status().content))

        results = list(tqdm(threads.map(ask, rows), total=len(rows), mininterval=5))
    intent = np.array([reaches_goal(verbalizer, result, False) for result in results])
    confidence = np.array([r.reply.plans[0].confidence if r.plans else 0.0 for r in results], float)
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - intent)
    duels = intent.sum() * (~intent).sum()
    wins = mannwhitneyu(confidence[intent], confidence[~intent]).statistic if duels else np.nan
    verdicts = [result.verdict(verbalizer) for result in results]
    figures = {
        "n": len(results),
        "Exact@1": interval(r.row.example.plan in r.plans[:1] for r in results),
        "Exact@10": interval(r.row.example.plan in r.plans for r in results),
        "Intent": interval(intent.tolist()),
        "Executed": interval(
            r.reply.status == "continue" and reaches_goal(verbalizer, r, True) for r in results
        ),
        **{name.capitalize(): interval(verdict == name for verdict in verdicts) for name in VERDICTS},
        "Not understood": f"{100 * np.mean([r.reply.status == 'not_understood' for r in results]):.1f}",
        "ECE": f"{np.abs(gaps).sum() / len(results):.3f}",
        "AUROC": f"{wins / max(duels, 1):.3f}",
    }
    print_table(list(figures), [list(figures.values())])


if __name__ == "__main__":
    typer.run(main)
