"""What Redis saves a fresh replica, and what an agent's run writes to it. Needs redis-server on PATH."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import typer

from benchmarks.processes import Redis, Server, wait_until
from benchmarks.workload import timed
from planner.domain.examples import read_rows
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World

AGENT = Path(__file__).parent.parent / "agent"


def main(engine: str = "transformers") -> None:
    domain = load_domain()
    assert domain.examples
    rows = read_rows(domain.examples, Verbalizer(World(domain)))
    own = [row.fields for row in rows if row.example.plan][-22:]
    body = {"instruction": "put a warm mug on the desk", "examples": own}
    scores = []
    with Redis() as redis:
        # Redis is empty for the first replica, which therefore does all the prefill that it would do without.
        for name in ("first replica", "second replica"):
            with Server(engine=engine, redis=redis.url) as server:
                at_start = server.metrics()
                seconds, reply = timed(partial(server.http.post, "/plan", json=body))
                scores.append([plan["score"] for plan in reply.json()["plans"]])
                tokens = server.metrics()["subgoal_tokens_total"]
                print(
                    f"{engine}, {name}: first plan with 22 examples in {seconds:.2f} s, {tokens:.0f} tokens"
                )
                with tempfile.TemporaryDirectory() as out:
                    _report("start-up", {}, at_start)
                    wait_until(lambda: len(redis.keys()) >= 3)  # a block for each pool, and the index
                    server.http.post("/plan", json={"instruction": "pick up the pen", "k": 1})
                    before = server.metrics()
                    command = [
                        sys.executable,
                        "-m",
                        "subgoal_agent",
                        "run",
                        "--url",
                        server.url,
                        "--out",
                        out,
                    ]
                    subprocess.run(
                        command, check=True, capture_output=True, env=os.environ | {"PYTHONPATH": str(AGENT)}
                    )
                    _report("agent run", before, server.metrics())
                    _report("whole life", {}, server.metrics())
    print("log_prob of the second replica's plans:", [round(p["log_prob"], 4) for p in reply.json()["plans"]])
    print(f"largest difference in score: {max(abs(a - b) for a, b in zip(*scores, strict=True)):.1e}")


def _report(what: str, before: dict[str, float], after: dict[str, float]) -> None:
    def count(name: str) -> float:
        return after[name] - before.get(name, 0)

    rates = []
    for tier in ("memory", "redis"):
        hits, misses = (
            count(f'subgoal_prefix_cache_total{{result="{r}",tier="{tier}"}}') for r in ("hit", "miss")
        )
        rates.append(f"{tier} hits {hits:.0f}/{hits + misses:.0f}")
    print(f"  {what}: {', '.join(rates)}, {count('subgoal_redis_written_bytes_total') / 1e6:.1f} MB written")


if __name__ == "__main__":
    typer.run(main)
