"""What the language model, its neighbours and the channel model each add to the guide.

The guide's close contenders are scored once under each prompt, and then reranked under each weighting.
Use instructions that are not in the pool, such as the held-out part that tools/split_train.py writes.
"""

import itertools
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer
from scipy.special import logsumexp
from tqdm import tqdm

from app.evaluation import sample_rows
from app.loading import load_service
from app.settings import read_settings
from benchmarks.silent import Silent
from planner.job import Job
from planner.planner import Planner, Recipe, Request
from planner.types import Situation

CLOSE = 3.0
NEIGHBOURS = (0, 1)


def main(
    labelled: Path, sample: int = 600, examples: Path | None = None, out: Path = Path("runs/ablation.jsonl")
) -> None:
    service = load_service(read_settings(examples=examples))
    engine, domain = service.planner.engine, service.planner.domain
    alone = Planner(Silent(service.settings.model), domain)
    planners = [Planner(engine, domain, Recipe(neighbours=count)) for count in NEIGHBOURS]
    out.parent.mkdir(parents=True, exist_ok=True)
    tables = [json.loads(line) for line in out.read_text().splitlines()] if out.exists() else []
    with out.open("a") as file:
        for row in tqdm(sample_rows(labelled, alone.verbalizer, sample)[len(tables) :], mininterval=5):
            request = Request(row.example.instruction, service.pool, lam=0)
            found = alone.plan(request, Situation(), Job()).hypotheses
            close = [h for h in found if (h.score or 0) > (found[0].score or 0) - CLOSE]
            right = [domain.goal(h.plan) == domain.goal(row.example.plan) for h in close]
            # One row for each plan: right, guide, channel, and log_prob for each number of neighbours.
            table = [[ok, h.score, 0.0, *(0.0 for _ in planners)] for ok, h in zip(right, close, strict=True)]
            for i, planner in enumerate(planners if any(right) and not all(right) else []):
                scored = {
                    h.plan: h for h in planner.rescore(replace(request, lam=0 if i else 0.5), close, Job())
                }
                for line, h in zip(table, close, strict=True):
                    line[3 + i] = scored[h.plan].log_prob
                    line[2] = line[2] if i else scored[h.plan].channel_log_prob
            tables.append(table)
            print(json.dumps(table), file=file, flush=True)
    engine.close()

    arrays = [np.array(table, float) for table in tables]
    open_ = [a for a in arrays if 0 < a[:, 0].sum() < len(a)]
    print(f"{len(arrays)} instructions, of which reranking can change {len(open_)}")
    print("neighbours  weight  lambda  right goal %  log loss")
    grid = itertools.product(range(len(NEIGHBOURS)), (0.1, 0.2, 0.4, 1, 100), (0, 0.3, 0.5))
    for i, weight, lam in [(0, 0.0, 0.0), *grid]:
        mix = np.array([0, 1, weight * lam, *(weight * (1 - lam) * (n == i) for n in range(len(NEIGHBOURS)))])
        right_share = np.mean([a[(a @ mix).argmax(), 0] for a in arrays])
        loss = np.mean([logsumexp(a @ mix) - logsumexp((a @ mix)[a[:, 0] > 0]) for a in open_])
        print(f"{NEIGHBOURS[i]:10} {weight:7} {lam:7} {100 * right_share:13.1f} {loss:9.3f}")


if __name__ == "__main__":
    typer.run(main)
