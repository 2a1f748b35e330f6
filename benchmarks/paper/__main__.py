"""Prints the paper's tables as Markdown, and draws its figures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import typer

from app.cli import figures
from app.cli.evaluation import Result
from app.settings import Settings
from benchmarks.paper import pictures, t5
from benchmarks.paper.trials import Data, Trials
from benchmarks.tables import interval, print_table
from planner.lm import scoring
from planner.pool import PAPER_EXAMPLES

SIZES = (11, 22, 33)
CRITERIA = {"direct": 0.0, "channel": 1.0, "mutual information": 0.5}  # λ
WORST = 9

cli = typer.Typer(add_completion=False)


@dataclass(frozen=True)
class Study:
    trials: Trials
    seeds: int

    def pooled(self, size: int) -> list[Result]:
        return [result for results in self.trials.by_seed(size, self.seeds) or [] for result in results]

    def usual(self) -> list[Result]:
        if results := self.pooled(PAPER_EXAMPLES):
            return results
        raise typer.BadParameter(f"{PAPER_EXAMPLES} examples exceed the model's context")


@cli.callback()
def options(
    context: typer.Context,
    data: Path = typer.Option(help="The folder that `subgoal alfred import` wrote."),
    model: str = Settings.model_fields["model"].default,
    sample: int | None = typer.Option(None, min=1, help="Instructions for each seed; by default all."),
    seeds: int = typer.Option(3, min=1, help="Draws of examples."),
    out: Path = Path("runs/paper"),
) -> None:
    """The paper's tables and figures."""
    trials = Trials(Data(data, sample), model, out)
    context.call_on_close(trials.close)
    context.obj = Study(trials, seeds)


@cli.command()
def table1(context: typer.Context) -> None:
    """Recall by ranking criterion and number of examples."""
    rows = []
    for size in SIZES:
        if results := context.obj.pooled(size):
            firsts = (interval(_first(result, lam) for result in results) for lam in CRITERIA.values())
            rows.append(
                [size, len(results), interval(r.row.example.plan in r.plans for r in results), *firsts]
            )
        else:
            rows.append([size, 0, *["exceeds the context"] * 4])
    print_table(["Examples", "n", "Top-10", *(f"Top-1, {name}" for name in CRITERIA)], rows)


@cli.command()
def table2(context: typer.Context) -> None:
    """Recall by task type, ranked by the direct model, with 22 examples."""
    results, rows = context.obj.usual(), []
    for name in sorted({result.row.fields["task_type"] for result in results}):
        part = [result for result in results if result.row.fields["task_type"] == name]
        among = interval(result.row.example.plan in result.plans for result in part)
        rows.append([name, len(part), interval(_first(result, 0.0) for result in part), among])
    print_table(["Task type", "n", "Top-1", "Top-10"], rows)


@cli.command()
def confusions(context: typer.Context, picture: Path = Path("runs/figure4.png")) -> None:
    """Table 4 and figure 4: the classes that are most often mistaken, with 22 examples."""
    pairs = figures.confusions(context.obj.usual())
    totals, wrong = Counter[str](), Counter[str]()
    for (labelled, predicted), count in pairs.items():
        totals[labelled] += count
        wrong[labelled] += count * (labelled != predicted)
    rows = [
        [
            name,
            f"{count} of {totals[name]}",
            ", ".join(b for (a, b), _ in pairs.most_common() if a == name != b),
        ]
        for name, count in (+wrong).most_common(WORST)
    ]
    print_table(["Class", "Mistaken", "For"], rows)
    pictures.confusion_matrix(pairs, Path(context.obj.trials.model).name, picture)


@cli.command()
def figure3(
    context: typer.Context,
    sizes: list[int] = typer.Option(list(SIZES), "--size", min=11, help="A multiple of 11; repeatable."),
    baseline: str = "google-t5/t5-small",
    steps: int = 40,
    picture: Path = Path("runs/figure3.png"),
) -> None:
    """Recall against the number of examples, beside a fine-tuned T5."""
    trials, seeds = context.obj.trials, context.obj.seeds
    curves = {
        f"{Path(trials.model).name}, in context": {
            size: list(map(_recall, runs)) for size in sizes if (runs := trials.by_seed(size, seeds))
        },
        f"{Path(baseline).name}, fine-tuned": {
            size: [t5.recall(trials.data, baseline, size, seed, steps, trials.out) for seed in range(seeds)]
            for size in sizes
        },
    }
    rows = [
        [name, size, *map(_listed, zip(*runs, strict=True))]
        for name, points in curves.items()
        for size, runs in points.items()
    ]
    print_table(["Model", "Examples", "Top-1 by seed", "Top-10 by seed"], rows)
    pictures.recall_curves({name: points for name, points in curves.items() if points}, picture)


def _first(result: Result, lam: float) -> bool:
    best = max(
        result.hypotheses, key=lambda h: scoring.mix(h.log_prob or 0.0, h.channel_log_prob, lam), default=None
    )
    return best is not None and best.plan == result.row.example.plan


def _recall(results: list[Result]) -> tuple[float, float]:
    found = figures.recall(results)
    return found["top-1"]["percent"], found["top-k"]["percent"]


def _listed(values: Iterable[float]) -> str:
    return ", ".join(f"{value:.0f}" for value in values)


cli()
