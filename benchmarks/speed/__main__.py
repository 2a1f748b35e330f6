"""Runs the parts one after another, and prints the table."""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import typer

from app.loading import load_service
from app.settings import Settings
from benchmarks.speed import limit, over_http, paper_recipe, pool_size
from benchmarks.tables import Line, print_table
from benchmarks.workload import fresh_instructions
from planner import hardware

TEST_VLLM = Path(".venv-vllm/bin/python")


def main(
    peers: int = typer.Option(3, min=1, help="Instructions for the paper's recipe."),
    requests: int = typer.Option(48, min=8, help="Instructions for each timing of the default method."),
    varied: int = typer.Option(2000, help="Requests before memory is read; 0 skips that."),
    pool: int = typer.Option(21_000, help="Compared with a pool of ten times the size; 0 skips that."),
    vllm_python: Path | None = typer.Option(None, help="Default: this one, or that of `make vllm`."),
) -> None:
    """The SUBGOAL_* variables choose the model and the hardware."""
    settings = Settings(answer_cache=0)
    threads, instructions = settings.threads or hardware.pick_threads(), fresh_instructions(peers + requests)
    few, many = instructions[:peers], instructions[peers:]
    if vllm_python is None:
        here = Path(sys.executable) if importlib.util.find_spec("vllm") else None
        vllm_python = here or (TEST_VLLM if TEST_VLLM.exists() else None)

    service = load_service(settings)
    with closing(service):
        if (engine := service.engine) is None:
            raise typer.BadParameter("this benchmark times the language model, so it needs an engine")
        ours = paper_recipe.ours(service, few)
        against_limit = limit.measure(service, many, threads)
    stock_s, against_stock = paper_recipe.stock(service, ours, threads)
    device = hardware.pick_device(settings.device)

    def lines() -> Iterator[Line]:
        yield from (against_stock, paper_recipe.vllm(service, ours, threads, vllm_python), *against_limit)
        yield from over_http.measure(many, stock_s, varied)
        yield from pool_size.measure(many, pool) if pool else ()

    # Each row is printed once it is known, so a later part's failure does not lose it.
    print(f"\n{settings.model}, {engine.dtype}, {device}, {threads} threads\n")
    print_table(["Work", "Measured", "Target", "Met"], (line.cells() for line in lines()))


typer.run(main)
