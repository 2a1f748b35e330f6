"""Times the service beside stock transformers: one run, with the same model, dtype, prompt and threads."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import httpx
import numpy as np
import typer

from app.loading import load_service
from app.schemas import PlanBody
from app.settings import Settings
from benchmarks.processes import Server
from benchmarks.stock import Stock
from benchmarks.workload import fresh_instructions
from planner.engines import hardware
from planner.job import Job

T = TypeVar("T")
CLIENTS = 8


def timed(call: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def paper_recipe(instructions: list[str]) -> float:
    """Returns the stock median."""
    settings, threads = Settings(answer_cache=0), hardware.pick_threads()
    service = load_service(settings)
    service.plan(PlanBody(instruction="put a pen on the desk", method="paper"), Job())  # caches the prefixes
    ours = [
        timed(partial(service.plan, PlanBody(instruction=i, method="paper"), Job())) for i in instructions
    ]
    service.planner.engine.close()
    hardware.use_threads(settings.threads or threads)
    stock = Stock(settings.model, service.planner, service.pool)
    theirs = [timed(partial(stock.plan, instruction)) for instruction in instructions]
    same = sum(len({p.text for p in a.plans} & set(b)) for (_, a), (_, b) in zip(ours, theirs, strict=True))
    fast, slow = (statistics.median(seconds for seconds, _ in runs) for runs in (ours, theirs))
    print(f"{settings.model}, {service.planner.engine.dtype}, {settings.threads or threads} threads")
    print(f"paper's recipe, stock transformers  {slow:7.2f} s")
    print(
        f"paper's recipe, here                {fast:7.2f} s  {slow / fast:.1f}x; "
        f"{same} of {10 * len(ours)} plans the same"
    )
    return slow


def over_http(instructions: list[str], stock_s: float, ranker: str | None) -> None:
    alone, together = instructions[::2], instructions[1::2]
    with Server(answer_cache=0, ranker=ranker) as server:

        def post(route: str, **body: object) -> httpx.Response:
            return server.http.post(route, json=body).raise_for_status()

        before = server.metrics()
        runs = [timed(partial(post, "/plan", instruction=instruction)) for instruction in alone]
        work = {name: (value - before.get(name, 0)) / len(runs) for name, value in server.metrics().items()}
        median, p95 = np.percentile([seconds for seconds, _ in runs], [50, 95])
        print(
            f"default /plan, median               {median:7.2f} s  {stock_s / median:.1f}x; p95 {p95:.2f} s"
        )
        stages = defaultdict(list)
        for _, reply in runs:
            for stage, _, duration in (
                p.partition(";dur=") for p in reply.headers["Server-Timing"].split(", ")
            ):
                stages[stage].append(float(duration))
        print("  mean ms:", ", ".join(f"{stage} {statistics.mean(ms):.0f}" for stage, ms in stages.items()))
        print(f"  {work['subgoal_tokens_total']:.0f} tokens in {work['subgoal_passes_total']:.1f} passes")

        again = []
        for instruction, (_, reply) in zip(alone, runs, strict=True):
            ask = partial(post, "/rerank", instruction=instruction, plans=reply.json()["plans"])
            ask(state={"objects": ["Desk"]})
            again.append(timed(partial(ask, state={"objects": ["Desk", "Mug", "Sofa"]}))[0])
        step = statistics.median(again)
        print(f"repeated /rerank of 10 plans        {step:7.4f} s  1/{median / step:.0f} of a /plan")

        with ThreadPoolExecutor(CLIENTS) as clients:
            total, _ = timed(lambda: list(clients.map(lambda i: post("/plan", instruction=i), together)))
        gain = statistics.mean(seconds for seconds, _ in runs) * len(together) / total
        print(f"{CLIENTS} clients{'':27}{len(together) / total:7.2f} /s {gain:.2f}x one client")
        print(f"memory after all this               {server.megabytes():7.0f} MB")


def main(stock: int = 3, requests: int = 40, ranker: str | None = None) -> None:
    instructions = fresh_instructions(stock + 2 * requests)
    over_http(instructions[stock:], paper_recipe(instructions[:stock]), ranker)


if __name__ == "__main__":
    typer.run(main)
