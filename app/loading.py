"""Builds the service from its settings. What is quick to check is checked first."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path

from app.inputs import Inputs
from app.schemas import PlanBody
from app.service import Service, flaws
from app.settings import Settings
from planner import hardware
from planner.confidence import Calibration
from planner.domain.examples import read_examples
from planner.domain.file import DomainFile
from planner.domain.types import Example
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.ranking import Ranker
from planner.errors import InvalidInput
from planner.job import Job
from planner.lm.engines.base import Engine, EngineConfig
from planner.lm.model import LanguageModel
from planner.planner import Planner
from planner.pool import Pool
from planner.reader.reader import Reader
from ranker import checkpoint
from ranker.evidence import EvidenceRanker
from ranker.feedback import Scorer

CALIBRATION = "calibration.json"
UNSUITED = (
    "the calibration was fitted for another domain or an earlier release's scores, and is not used; "
    "refit it with `subgoal calibrate`"
)
log = logging.getLogger(__name__)


def open_engine(settings: Settings) -> Engine:
    values = {field.name: getattr(settings, field.name) for field in fields(EngineConfig)}
    values["redis"] = settings.redis.get_secret_value() if settings.redis else None
    config = EngineConfig(**values)
    if settings.engine == "transformers":
        from planner.lm.engines.embedded import EmbeddedEngine

        return EmbeddedEngine(config)
    try:
        from planner.lm.engines.vllm_engine import VllmEngine
    except ModuleNotFoundError as error:
        raise InvalidInput(f"--engine vllm needs the package {error.name}: pip install '.[vllm]'") from error
    return VllmEngine(config)


def load_service(settings: Settings, examples: Sequence[Example] | None = None) -> Service:
    """Makes a first plan, so that the caches are warm and the set-up is known to work.

    `examples` stand in for the pool's file.
    """
    file = DomainFile(settings.domain)
    domain = file.load()
    verbalizer = Verbalizer(World(domain))
    path = settings.examples or domain.examples
    if examples is None:
        examples = read_examples(path, verbalizer) if path else ()
    pool = Pool(examples, domain)
    for warning in flaws(Inputs(verbalizer, None), pool.examples):
        log.warning("%s: %s", path, warning)
    calibration, warnings = _calibration(settings, file.path.parent, domain.name)
    hardware.bound_allocator()
    threads = settings.threads or hardware.pick_threads()
    hardware.use_threads(1)  # the cores belong to the models' threads
    ranker: Ranker = EvidenceRanker()
    learned_from = None
    if settings.ranker:
        ranker, learned_from = checkpoint.load(settings.ranker, verbalizer)
    with ExitStack() as opened:
        reader = Reader(domain, settings.reader, settings.cache_dir)
        if learned_from:
            warnings += checkpoint.cautions(learned_from, Scorer(settings.language_model, reader.name))
        language_model = None
        if settings.engine != "none":
            log.info("loading %s", settings.model)
            engine = open_engine(settings.model_copy(update={"threads": threads}))
            opened.callback(engine.close)
            language_model = LanguageModel(engine, domain)
        planner = Planner(reader, language_model, ranker, calibration, settings.answer_cache)
        service = Service(settings, planner, verbalizer, pool, warnings)
        first = pool.core[0].instruction if pool.core else next(iter(domain.actions))
        service.plan(PlanBody(instruction=first), Job())
        opened.pop_all()
    hardware.release_memory()
    return service


def _calibration(settings: Settings, beside: Path, domain_name: str) -> tuple[Calibration | None, list[str]]:
    """The one that is named, or else the reader's, or else the domain's; with its warnings."""
    usual = [folder / CALIBRATION for folder in (settings.reader, beside) if folder]
    if (path := settings.calibration or next(filter(Path.exists, usual), None)) is None:
        return None, []
    calibration = Calibration.load(path)
    return (calibration, []) if calibration.suits(domain_name) else (None, [UNSUITED])
