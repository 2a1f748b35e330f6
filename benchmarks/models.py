"""Reader alone, language model alone and both; and the weights with which they combine best.

The model's answers are kept in OUT/MODEL, so a run resumes, and with --offline needs no model.
"""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, median
from typing import Annotated, NamedTuple

import typer
from tqdm import tqdm

from app.cli.evaluation import RIGHT, VERDICTS, WRONG, Result, request_for
from app.cli.fitting import check_failures, fit_trust
from app.cli.options import BaseUrl, Engine, Model, Reader, Sample, start_logging
from app.loading import load_service, open_engine, open_server
from app.service import Service
from app.settings import Settings, read_settings
from benchmarks.model_sets import ModelAlone, labelled_rows, verdict_of
from benchmarks.tables import interval, print_table
from planner.domain.examples import Row
from planner.errors import InvalidInput
from planner.files import read_text, write_atomically
from planner.job import Job
from planner.lm.counsel import Counsel
from planner.lm.local import LocalProposer
from planner.lm.model import LanguageModel
from planner.lm.recording import RECORDED, Recording
from planner.lm.seam import Proposer
from planner.lm.trust import Trust, usual
from planner.planner import Planner

WAYS = READER, MODEL, BOTH = "Reader alone", "Model alone", "Both"
EAGER = Trust(weight=0.9, settles=0.2, holds=0.9, names=0.25)  # asks wherever the fit's other weights would
Sets = Annotated[list[str], typer.Argument(help="DOMAIN=FILE, or a folder with domain.yaml and test.jsonl.")]
Out = Annotated[Path, typer.Option(help="Keeps each model's answers and weights.")]
Offline = Annotated[bool, typer.Option(help="Use only the answers that are kept.")]

cli = typer.Typer(no_args_is_help=True, add_completion=False)


class Trial(NamedTuple):
    verdict: str
    seconds: float  # with what the model's answers took when they were new
    reading: float  # of those, the reader's
    asked: bool  # whether the model was


@dataclass(frozen=True)
class Bench:
    """One set, and a service for its domain that has no model of its own."""

    name: str
    rows: Sequence[Row]
    service: Service
    recording: Recording
    always: bool

    def counsel(self, trust: Trust) -> Counsel:
        return Counsel(self.recording, self.recording if self.recording.scores else None, trust, self.always)

    def serving(self, way: str, trust: Trust) -> Service:
        plain, own = self.service, self.service.planner
        if way == MODEL:
            planner = Planner(ModelAlone(self.recording), None, own.ranker, None)
            return Service(plain.settings, planner, plain.verbalizer, plain.pool)
        return plain.counselled(self.counsel(trust)) if way == BOTH else plain

    def trials(self, way: str, trust: Trust, quiet: bool = False) -> list[Trial]:
        service, found = self.serving(way, trust), []
        for row in tqdm(self.rows, f"{self.name}, {way.lower()}", mininterval=10, disable=quiet):
            body, job, start = request_for(row, "room" in row.fields, k=1), Job(), time.perf_counter()
            try:
                result: Result | None = Result(row, service.plan(body, job))
            except InvalidInput:  # a 422, such as for a plan with too many steps
                result = None
            seconds = time.perf_counter() - start + job.work[RECORDED] / 1000
            asked = "propose" in job.seconds or RECORDED in job.work
            found.append(
                Trial(verdict_of(service.verbalizer, row, result), seconds, job.seconds["read"], asked)
            )
        if way == BOTH and not quiet:  # alone, a small model that never ends its answer just holds back
            check_failures(self.recording, len(self.rows))
        return found

    def contested(self) -> "Bench":
        """With only the rows whose verdict some weights could change."""
        pairs = zip(self.rows, self.trials(BOTH, EAGER), strict=True)
        return replace(self, rows=[row for row, trial in pairs if trial.asked])


@cli.command()
def table(
    sets: Sets,
    weights: Annotated[Path | None, typer.Option(help="From `fit`. Default: those that are served.")] = None,
    apart: Annotated[str, typer.Option(help="The set to leave out of the pooled row.")] = "valid_seen",
    aside: Annotated[
        list[str] | None, typer.Option(help="Mislabelled rows to skip, as SET=LINE,LINE.")
    ] = None,
    alone: Annotated[
        int | None, typer.Option(min=0, help="The model alone answers only so many rows of each set.")
    ] = None,
    engine: Engine = None,
    model: Model = None,
    base_url: BaseUrl = None,
    reader: Reader = None,
    sample: Sample = None,
    out: Out = Path("runs/models"),
    offline: Offline = False,
) -> None:
    """Right, held back, wrong and time, for each set and pooled. Episodes are sent with their rooms."""
    settings = read_settings(engine=engine, model=model, base_url=base_url, reader=reader)
    named = (given.partition("=") for given in aside or ())
    skipped = {f"{name}={line}" for name, _, lines in named for line in lines.split(",")}
    trials: dict[str, dict[str, list[Trial]]] = {}
    with _benches(settings, sets, sample, out, offline, skipped) as (benches, trust):
        trust = Trust.model_validate_json(read_text(weights)) if weights else trust
        for bench in benches:
            own = trials[bench.name] = {READER: bench.trials(READER, trust)}
            for way, part in ((BOTH, bench), (MODEL, replace(bench, rows=bench.rows[:alone]))):
                part.trials(way, trust)  # records what is missing, so that no answer's time counts twice
                own[way] = part.trials(way, trust, quiet=True)
            # By now the reader remembers these instructions.
            pairs = zip(own[BOTH], own[READER], strict=True)
            own[BOTH] = [both._replace(seconds=both.seconds + first.reading) for both, first in pairs]
    print(f"{settings.model}: {trust.model_dump_json()}\n")
    _report(trials, apart)


def _report(trials: dict[str, dict[str, list[Trial]]], apart: str) -> None:
    sets = [ways for name, ways in trials.items() if name != apart]
    pooled = {way: [trial for ways in sets for trial in ways[way]] for way in WAYS}
    print_table(
        ["Set", "n", "Who", *map(str.capitalize, VERDICTS), "Median ms", "Mean ms"],
        [
            [
                name,
                len(own),
                way,
                *(interval(t.verdict == v for t in own) for v in VERDICTS),
                *(f"{1000 * average(_seconds(own)):,.0f}" for average in (median, fmean)),
            ]
            for name, ways in (trials | {"Pooled": pooled}).items()
            for way in WAYS
            if (own := ways[way])
        ],
    )
    if before := pooled[READER]:
        print(
            f"\nPooled, from the reader alone to both: misses {_misses(before)} to {_misses(pooled[BOTH])}, "
            f"wrong {_count(before, WRONG)} to {_count(pooled[BOTH], WRONG)}."
        )
    if model := pooled[MODEL]:
        reader = [trial for ways in sets for trial in ways[READER][: len(ways[MODEL])]]
        # Medians, since a set's first answer also pays for reading the domain's prompt.
        ratio = median(_seconds(model)) / median(_seconds(reader))
        print(
            f"Of the {len(model)} rows that the model answers alone, it gets {_count(model, RIGHT)} right "
            f"and the reader {_count(reader, RIGHT)}. It takes {ratio:.0f} times as long, by the medians."
        )


@cli.command()
def fit(
    sets: Sets,
    engine: Engine = None,
    model: Model = None,
    base_url: BaseUrl = None,
    reader: Reader = None,
    sample: Sample = None,
    out: Out = Path("runs/models"),
    offline: Offline = False,
) -> None:
    """Fit one set of weights to all the sets, for `SHIPPED` in planner/lm/trust.py. Report on other sets."""
    settings = read_settings(engine=engine, model=model, base_url=base_url, reader=reader)
    with _benches(settings, sets, sample, out, offline, ()) as (benches, start):

        def verdicts(trust: Trust, among: Sequence[Bench] = benches) -> list[str]:
            return [trial.verdict for bench in among for trial in bench.trials(BOTH, trust, quiet=True)]

        contested = [bench.contested() for bench in benches]
        fitted = fit_trust(lambda trust: verdicts(trust, contested), benches[0].counsel(start))
        lines = [("Reader alone", [t.verdict for b in benches for t in b.trials(READER, start, quiet=True)])]
        lines += [("Both, as served", verdicts(start)), ("Both, fitted", verdicts(fitted))]
    print_table(
        ["Who", *map(str.capitalize, VERDICTS)], [[name, *map(own.count, VERDICTS)] for name, own in lines]
    )
    write_atomically(path := _folder(out, settings) / "weights.json", fitted.model_dump_json().encode())
    print(f"\n{path}: {fitted!r}")


@contextmanager
def _benches(
    settings: Settings,
    sets: Sequence[str],
    sample: int | None,
    out: Path,
    offline: bool,
    skipped: Collection[str],
) -> Iterator[tuple[list[Bench], Trust]]:
    """With the weights that the model is served with."""
    start_logging()
    folder, engine = _folder(out, settings), None
    proposer: Proposer | None = None
    with ExitStack() as opened:
        if not offline:
            if settings.engine == "openai":
                proposer = server = opened.enter_context(closing(open_server(settings)))
                trust, _ = usual(settings.model, True, server.probe())
            else:  # a base model's cache has no room for the prompt that it is given here
                roomy = settings.model_copy(update={"cache_mb": settings.cache_mb or 4096})
                proposer = LocalProposer(engine := opened.enter_context(closing(open_engine(roomy))))
                trust, _ = usual(settings.model, engine.tokenizer.instruct, engine.parameters)
            write_atomically(folder / "served.json", trust.model_dump_json().encode())
        benches: list[Bench] = []
        for given in sets:
            domain, _, file = given.partition("=")
            path = Path(file) if file else Path(domain) / "test.jsonl"
            name = path.resolve().parent.name if path.stem in ("test", "dev") else path.stem
            if any(bench.name == name for bench in benches):
                raise typer.BadParameter(f"two sets are called {name}")
            service = load_service(settings.model_copy(update={"engine": "none", "domain": domain}))
            rows = labelled_rows(path, service.verbalizer)[:sample]
            rows = [row for row in rows if f"{name}={row.line}" not in skipped]
            scorer = LanguageModel(engine, service.domain) if engine else None
            recording = Recording(folder / f"{name}.jsonl", proposer, scorer)
            benches.append(Bench(name, rows, service, recording, settings.llm_ask == "always"))
        yield benches, Trust.model_validate_json(read_text(folder / "served.json"))


def _folder(out: Path, settings: Settings) -> Path:
    return out / Path(settings.model).name


def _count(trials: Sequence[Trial], verdict: str) -> int:
    return sum(trial.verdict == verdict for trial in trials)


def _misses(trials: Sequence[Trial]) -> int:
    return len(trials) - _count(trials, RIGHT)


def _seconds(trials: Sequence[Trial]) -> list[float]:
    return [trial.seconds for trial in trials]


if __name__ == "__main__":
    cli()
