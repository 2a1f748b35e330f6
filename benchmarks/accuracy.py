"""The rows of docs/accuracy.md, through HTTP. SUBGOAL_* variables reach the servers that it starts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import httpx
import typer

from app.cli.evaluation import sample_rows
from app.cli.options import Method, Sample
from benchmarks.judging import ask, figures
from benchmarks.paper.trials import Data
from benchmarks.processes import Server
from benchmarks.tables import print_table
from planner.domain.examples import read_examples
from planner.domain.file import SHIPPED, load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World

ROBOTS = Path(__file__).parent / "robots"
Line = Mapping[str, object]
Drawn = Annotated[Path | None, typer.Option(help="By default they are drawn from train.")]

cli = typer.Typer(no_args_is_help=True, add_completion=False)


@cli.command()
def alfred(
    data: Annotated[Path, typer.Argument(help="The folder that `make alfred` wrote.")],
    examples_22: Drawn = None,
    examples_99: Drawn = None,
    shipped: Annotated[bool, typer.Option(help="The rows without a trained reader.")] = True,
    method: Method = None,
    sample: Sample = None,
) -> None:
    """valid_seen with the shipped pool, with 22 and 99 examples, and with DATA's reader and ranker."""
    verbalizer = Verbalizer(World(load_domain()))
    rows = sample_rows(data / "valid_seen.jsonl", verbalizer, sample)

    def line(server: Server, name: str, room: bool, count: int = 0, path: Path | None = None) -> Line:
        examples = (
            read_examples(path, verbalizer) if path else Data(data, None).examples(count, 0) if count else ()
        )
        results = ask(server.http, verbalizer, rows, examples, room, method)
        return {"You have": name, "Room": "yes" if room else "no", **figures(verbalizer, results)}

    def lines() -> Iterator[Line]:
        if shipped:
            with Server() as server:
                yield line(server, "Nothing: the shipped pool", False)
                yield line(server, "The same", True)
                yield line(server, "22 train examples, two of each task type", False, 22, examples_22)
                yield line(server, "99 train examples, nine of each", True, 99, examples_99)
        if not (data / "reader").exists():
            return
        trained = {"examples": data / "train.jsonl", "reader": data / "reader"}
        with Server(**trained) as server:
            yield line(server, "A reader trained on ALFRED train", True)
        if (data / "ranker").exists():
            with Server(**trained, ranker=data / "ranker") as server:
                yield line(server, "The same, and a ranker", True)

    _print(list(lines()))


@cli.command()
def robots(
    folders: Annotated[
        list[Path] | None, typer.Argument(help="Each with domain.yaml and test.jsonl. Default: all of ours.")
    ] = None,
    method: Method = None,
    sample: Sample = None,
) -> None:
    """Right, held back and wrong on other robots."""
    ours = [path.parent for parent in (SHIPPED, ROBOTS) for path in sorted(parent.glob("*/test.jsonl"))]
    lines = []
    for folder in folders or ours:
        verbalizer = Verbalizer(World(load_domain(folder)))
        rows = sample_rows(folder / "test.jsonl", verbalizer, sample)
        with Server(domain=folder) as server:
            results = ask(server.http, verbalizer, rows, method=method)
        lines.append({"Robot": folder.name, **figures(verbalizer, results)})
    _print(lines)


@cli.command()
def file(
    labelled: Path,
    domain: str = "household",
    url: Annotated[str | None, typer.Option(help="A running service. By default one is started.")] = None,
    examples: Annotated[Path | None, typer.Option(help="Send these with every request.")] = None,
    room: Annotated[bool, typer.Option(help="Send each episode's whole room as the state.")] = False,
    method: Method = None,
    sample: Sample = None,
) -> None:
    """One row, for any labelled instructions."""
    verbalizer = Verbalizer(World(load_domain(domain)))
    rows = sample_rows(labelled, verbalizer, sample)
    own = read_examples(examples, verbalizer) if examples else ()
    with ExitStack() as stack:
        if url:
            http = stack.enter_context(httpx.Client(base_url=url, timeout=300))
        else:
            http = stack.enter_context(Server(domain=domain)).http
        results = ask(http, verbalizer, rows, own, room, method)
    _print([{"Set": labelled.name, **figures(verbalizer, results)}])


def _print(lines: Sequence[Line]) -> None:
    print_table(list(lines[0]) if lines else [], [list(line.values()) for line in lines])


if __name__ == "__main__":
    cli()
