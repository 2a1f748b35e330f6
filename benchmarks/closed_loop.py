"""The paper's table 5 for the symbolic environment, through a running service.

    python benchmarks/closed_loop.py --episodes episodes/valid_seen.jsonl

Needs `pip install ./agent`. Each instruction is planned once, and all rows start from those plans.
Run it again to resume. These are not AI2-THOR's success rates: this controller never slips.
"""

import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from subgoal_agent import (
    AgentError,
    Client,
    Environment,
    Episode,
    Mode,
    Outcome,
    Reply,
    Result,
    Runner,
    State,
    Subgoal,
    SymbolicEnvironment,
    Verdict,
    read_episodes,
)
from subgoal_agent import options as o
from subgoal_agent.batch import run_batch
from subgoal_agent.client import DEFAULT_URL
from subgoal_agent.episodes import SHIPPED_TASKS, fingerprint, select
from subgoal_agent.errors import InputError, RefusedError
from subgoal_agent.journal import Entry, open_journal
from subgoal_agent.jsonl import FORMAT, write_json
from subgoal_agent.summary import Summary, summarise


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    mode: Mode
    shuffled: bool = False


ROWS = (
    Row("predicted", "Predicted", Mode.PREDICTED),
    Row("rerank", "Re-ranked", Mode.RERANK),
    Row("rerank-shuffled", "Re-ranked, states shuffled", Mode.RERANK, shuffled=True),
    Row("recover", "Re-ranked, told of failures", Mode.RECOVER),
    Row("recover-shuffled", "Re-ranked, told of failures, states shuffled", Mode.RECOVER, shuffled=True),
    Row("replan", "Re-ranked with replanning", Mode.REPLAN),
    Row("expert", "Expert plans", Mode.EXPERT),
)


class Planned(Entry):
    reply: Reply | None  # None if the service refused the instruction


class BorrowedSight:
    """The control: the agent acts in its own room, with its own hand, and sees what another episode saw."""

    def __init__(self, environment: Environment, sights: Sequence[State]) -> None:
        self.name = environment.name
        self._environment, self._sights, self._steps = environment, sights, 0

    def reset(self, episode: Episode) -> State:
        self._steps = 0
        return self._swap(self._environment.reset(episode))

    def step(self, subgoal: Subgoal) -> Outcome:
        self._steps += 1
        outcome = self._environment.step(subgoal)
        return outcome.model_copy(update={"state": self._swap(outcome.state)})

    def verdict(self) -> Verdict:
        return self._environment.verdict()

    def close(self) -> None:
        self._environment.close()

    def _swap(self, state: State) -> State:
        borrowed = self._sights[min(self._steps, len(self._sights) - 1)]
        return state.model_copy(update={"objects": borrowed.objects})


def pair_up(episodes: Sequence[Episode]) -> dict[str, Episode]:
    """For each episode, a random one on another floor plan, if there is any."""
    draw = random.Random(0)
    others = {
        plan: [e for e in episodes if e.floor_plan != plan] for plan in {e.floor_plan for e in episodes}
    }
    return {episode.id: draw.choice(others[episode.floor_plan] or episodes) for episode in episodes}


def sights(environment: Environment, episode: Episode, reply: Reply | None) -> list[State]:
    """What an episode sees while it follows its top plan."""
    plan = reply.plans[0].subgoals if reply and reply.plans else ()
    return [environment.reset(episode), *(environment.step(subgoal).state for subgoal in plan)]


def table(summaries: dict[str, Summary]) -> str:
    floor, ceiling = summaries["predicted"].succeeded, summaries["expert"].succeeded
    lines = ["| Subgoals | Task success % | Goal conditions % | Gap closed % |", "|---|---|---|---|"]
    for row in ROWS:
        summary = summaries[row.name]
        closed = f"{100 * (summary.succeeded - floor) / (ceiling - floor):.0f}" if ceiling > floor else "n/a"
        lines.append(f"| {row.title} | {summary.task} | {summary.goal_condition} | {closed} |")
    return "\n".join(lines)


def main(
    out: Annotated[Path, typer.Option(help="A folder for the table and every trace.")] = Path(
        "runs/closed-loop"
    ),
    plans: Annotated[
        Path | None,
        typer.Option(help="Share the first plans between runs here; default: plans.jsonl in --out."),
    ] = None,
    restart: o.Restart = False,
    url: o.Url = DEFAULT_URL,
    wait: o.Wait = 300,
    k: o.K = None,
    method: o.Method = None,
    episodes: o.Episodes = None,
    sample: o.Sample = None,
    workers: o.Workers = 1,
    complete: o.Complete = False,
    noise: o.Noise = 0.0,
    seed: o.Seed = 0,
) -> None:
    """Print task and goal-condition success in the symbolic environment, with 95% intervals."""
    source = episodes or SHIPPED_TASKS
    chosen = select(read_episodes(source), sample)
    if not all(episode.plan for episode in chosen):
        raise InputError(f"{source}: every episode needs its expert's plan, for the last row")
    donors = pair_up(chosen)

    def room() -> Environment:
        return SymbolicEnvironment(complete=complete, noise=noise, seed=seed)

    with Client(url) as client:
        client.wait_until_ready(wait)
        service = client.info().stamp()
        asked = {"service": service, "k": k, "method": method, "episodes": fingerprint(source)}
        seen: dict[str, Any] = {"environment": "symbolic", "complete": complete, "noise": noise, "seed": seed}

        def plan(_: Environment, episode: Episode) -> Planned:
            try:
                return Planned(id=episode.id, reply=client.plan(episode.instruction, k=k, method=method))
            except RefusedError:
                return Planned(id=episode.id, reply=None)

        # A file that was named is shared with other runs: --restart leaves it alone, and since
        # these plans are made without a state, the ranker may differ.
        unranked = asked | {"service": service | {"ranker": None}}
        with open_journal(plans or out / "plans.jsonl", Planned, unranked, restart and not plans) as store:
            replies = {p.id: p.reply for p in run_batch(chosen, plan, store, room, workers, "plans")}

        def player(row: Row) -> Callable[[Environment, Episode], Result]:
            runner = Runner(client, row.mode, k=k, method=method)

            def play(environment: Environment, episode: Episode) -> Result:
                if row.shuffled:
                    donor = donors[episode.id]
                    environment = BorrowedSight(environment, sights(environment, donor, replies[donor.id]))
                return runner.run(environment, episode, replies[episode.id])

            return play

        summaries = {}
        for row in ROWS:
            stamp = asked | seen | {"row": row.name} | ({"sample": sample} if row.shuffled else {})
            with open_journal(out / f"{row.name}.jsonl", Result, stamp, restart) as journal:
                results = run_batch(chosen, player(row), journal, room, workers, row.name)
            summaries[row.name] = summarise(results)

    rows = {name: summary.model_dump() for name, summary in summaries.items()}
    write_json(out / "table.json", {"format": FORMAT, "settings": asked | seen, "rows": rows})
    sight = "complete" if complete else f"partial, noise {noise:g}"
    print(
        f"Symbolic environment (not AI2-THOR), {len(chosen)} episodes of {source.name}, observation {sight}\n"
    )
    print(table(summaries))
    for name, summary in summaries.items():
        if "refused" in summary.endings:
            print(f"\n{name}: the service refused a request in {summary.endings['refused']} episodes")


if __name__ == "__main__":
    try:
        typer.run(main)
    except AgentError as error:
        sys.exit(f"error: {error}")
