"""The `subgoal` command. Each subcommand imports what it needs, so that --help is quick."""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

if TYPE_CHECKING:
    from app.evaluation import Result
    from app.service import Service

cli = typer.Typer(
    help="Subgoal plans for embodied agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
alfred, domains, ranker = (typer.Typer(no_args_is_help=True) for _ in range(3))
cli.add_typer(alfred, name="alfred", help="Work with an ALFRED checkout.")
cli.add_typer(domains, name="domain", help="Work with domain files.")
cli.add_typer(ranker, name="ranker", help="Train the state-conditioned ranker.")

Engine = Annotated[str | None, typer.Option(help="transformers (the default) or vllm.")]
Model = Annotated[str | None, typer.Option(help="A hub name or a folder.")]
Domain = Annotated[str | None, typer.Option(help="A domain file, or household (the default) or lab.")]
Examples = Annotated[Path | None, typer.Option(help="The pool: JSON Lines, JSON or CSV.")]
Ranker = Annotated[Path | None, typer.Option(help="A folder from `subgoal ranker train`.")]
Method = Annotated[Literal["best", "paper"], typer.Option(help="Ours, or the recipe as published.")]
K = Annotated[int, typer.Option("--k", "-k", min=1, max=50, help="How many plans.")]
Labelled = Annotated[
    Path, typer.Argument(help="Instructions with their right plans, as in an examples file.")
]
Sample = Annotated[int | None, typer.Option(min=1, help="Use a fixed random sample of this size.")]


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Default: 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="Default: 8000.")] = None,
    engine: Engine = None,
    model: Model = None,
    domain: Domain = None,
    examples: Examples = None,
    ranker: Ranker = None,
    calibration: Annotated[Path | None, typer.Option(help="A file from `subgoal calibrate`.")] = None,
    redis: Annotated[str | None, typer.Option(help="Share prompt prefixes through this Redis URL.")] = None,
) -> None:
    """Run the service. Each flag is also a SUBGOAL_* variable."""
    flags = dict(locals())
    from app import logs, server
    from app.settings import read_settings

    logs.configure()
    server.serve(read_settings(**flags))


@cli.command()
def plan(
    instruction: str,
    k: K = 10,
    method: Method = "best",
    as_json: Annotated[bool, typer.Option("--json", help="Print /plan's reply.")] = False,
    engine: Engine = None,
    model: Model = None,
    domain: Domain = None,
    examples: Examples = None,
) -> None:
    """Plan one instruction, with no server."""
    from app.schemas import PlanBody
    from planner.examples import checked_instruction
    from planner.job import Job

    body = PlanBody(instruction=checked_instruction(instruction), k=k, method=method)
    with _service(engine=engine, model=model, domain=domain, examples=examples) as service:
        reply = service.plan(body, Job())
    if as_json:
        return print(reply.model_dump_json(indent=2))
    print(f"{'score':>7} {'confidence':>10}  plan")
    for ranked in reply.plans:
        print(f"{ranked.score:7.2f} {ranked.confidence:10.2f}  {ranked.text}")
    for note in ([f"not understood: {reply.clarify.question}"] if reply.clarify else []) + reply.warnings:
        print(note, file=sys.stderr)


@cli.command("eval")
def evaluate(
    labelled: Labelled,
    out: Annotated[Path, typer.Option(help="Settings, replies and summary go here.")] = Path("runs/eval"),
    sample: Sample = None,
    k: K = 10,
    method: Method = "best",
    room: Annotated[bool, typer.Option(help="Send each episode's whole room as the state.")] = False,
    engine: Engine = None,
    model: Model = None,
    domain: Domain = None,
    examples: Examples = None,
    ranker: Ranker = None,
) -> None:
    """Measure top-k recall, by task type too, and object confusions. Run it again to resume."""
    from app import evaluation
    from planner.files import write_atomically

    with _service(engine=engine, model=model, domain=domain, examples=examples, ranker=ranker) as service:
        summary = evaluation.summarise(_results(service, labelled, sample, out, room, k=k, method=method))
    write_atomically(out / "summary.json", json.dumps(summary, indent=1).encode())
    print(evaluation.render(summary))


@cli.command()
def calibrate(
    labelled: Labelled,
    out: Annotated[Path, typer.Option(help="Beside a domain file, this name is picked up.")] = Path(
        "calibration.json"
    ),
    sample: Sample = None,
    run: Annotated[Path, typer.Option(help="Replies are kept here, to resume from.")] = Path(
        "runs/calibrate"
    ),
    engine: Engine = None,
    model: Model = None,
    domain: Domain = None,
    examples: Examples = None,
) -> None:
    """Fit `confidence` to a model and domain, on instructions that are not in the pool."""
    from app.evaluation import calibration

    with _service(engine=engine, model=model, domain=domain, examples=examples) as service:
        results = _results(service, labelled, sample, run, False)
        calibration(service, results).save(out)
    print(f"{out}: fitted on {len(results)} instructions")


@alfred.command("import")
def import_(
    alfred_dir: Path, out: Annotated[Path, typer.Option(help="Gets one file for each split.")]
) -> None:
    """Turn an ALFRED checkout into episodes, which also serve as --examples."""
    from app.alfred import import_alfred

    for split, count in import_alfred(alfred_dir, out).items():
        print(f"{out / split}.jsonl: {count} episodes")


@domains.command()
def check(
    domain: Annotated[str, typer.Argument(help="A domain file, or a shipped domain.")],
    examples: Examples = None,
) -> None:
    """Explain the mistakes in a domain file and its examples, by line."""
    from planner import domain_check

    problems, summary = domain_check.check(domain, examples)
    print("\n".join([*problems, summary]).strip())
    raise typer.Exit(bool(problems))


@ranker.command()
def train(
    data: Annotated[list[Path], typer.Argument(help="Files from `subgoal-agent collect`.")],
    out: Annotated[Path, typer.Option(help="The folder to give --ranker.")],
    encoder: Annotated[
        str, typer.Option(help="The paper's is bert-base-uncased; `none` is fastest.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    domain: Domain = None,
    epochs: Annotated[int, typer.Option(min=1, help="At most; training stops early.")] = 100,
    seed: int = 0,
) -> None:
    """Train the ranker on feedback from an environment."""
    from app.settings import read_settings
    from planner.domain_file import load_domain
    from planner.errors import InvalidInput
    from planner.verbalizer import Verbalizer
    from ranker import checkpoint, feedback, training
    from ranker.encoder import open_encoder

    verbalizer = Verbalizer(load_domain(read_settings(domain=domain).domain))
    choices = [choice for path in data for choice in feedback.read_choices(path, verbalizer)]
    if len(models := {choice.language_model for choice in choices}) > 1:
        raise InvalidInput(
            f"the data mixes the scores of {' and '.join(sorted(models))}; train on one model's"
        )
    trained, report = training.train(verbalizer, open_encoder(encoder), choices, epochs, seed)
    checkpoint.save(trained, models.pop(), out)
    print(json.dumps(asdict(report)))


@contextmanager
def _service(**flags: Any) -> Iterator["Service"]:
    from app import logs
    from app.loading import load_service
    from app.settings import read_settings

    logs.configure(logging.INFO if sys.stderr.isatty() else logging.WARNING)
    service = load_service(read_settings(**flags))
    try:
        yield service
    finally:
        service.planner.engine.close()


def _results(
    service: "Service", labelled: Path, sample: int | None, out: Path, room: bool, **fields: Any
) -> list["Result"]:
    from app import evaluation

    rows = evaluation.sample_rows(labelled, service.planner.verbalizer, sample)
    return evaluation.evaluate(service, rows, out, room, **fields)


def main() -> None:
    from planner.errors import PlannerError, first_line

    try:
        cli()
    except (PlannerError, OSError, ValueError) as error:
        sys.exit(f"error: {first_line(error)}")
