"""Recall, right goals, refusals and calibration of a running service, on labelled instructions."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import typer
from scipy.stats import mannwhitneyu
from tqdm import tqdm

from app.evaluation import Result, percent, recall, request_for, sample_rows
from app.schemas import PlanReply
from planner.domain_file import load_domain
from planner.examples import Row
from planner.verbalizer import Verbalizer


def main(
    labelled: Path,
    url: str = "http://127.0.0.1:8000",
    domain: str = "household",
    sample: int | None = None,
    room: bool = False,
    workers: int = 4,
) -> None:
    verbalizer = Verbalizer(load_domain(domain))
    rows, goal = sample_rows(labelled, verbalizer, sample), verbalizer.domain.goal
    with httpx.Client(base_url=url, timeout=300) as http, ThreadPoolExecutor(workers) as threads:

        def ask(row: Row) -> Result:
            reply = http.post("/plan", json=request_for(row, room).model_dump(exclude_unset=True))
            return Result(row, PlanReply.model_validate_json(reply.raise_for_status().content))

        results = list(tqdm(threads.map(ask, rows), total=len(rows), mininterval=5))
    right = np.array([bool(r.plans) and goal(r.plans[0]) == goal(r.row.example.plan) for r in results])
    confidence = np.array([r.reply.plans[0].confidence if r.plans else 0.0 for r in results], float)
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)
    wins = (
        mannwhitneyu(confidence[right], confidence[~right]).statistic
        if 0 < right.sum() < len(right)
        else None
    )
    figures = {
        "right goal": percent(right.tolist()),
        "not understood": percent(r.reply.status == "not_understood" for r in results),
        "ece": round(float(np.abs(gaps).sum()) / len(results), 3),
        "auroc": wins and round(float(wins / right.sum() / (~right).sum()), 3),
    }
    print(json.dumps(recall(results) | figures))


if __name__ == "__main__":
    typer.run(main)
