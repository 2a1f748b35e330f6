"""Builds the service from its settings. What is quick to check is checked first."""

import logging
from dataclasses import fields

from app.schemas import PlanBody
from app.service import Service
from app.settings import Settings
from planner.confidence import Calibration
from planner.domain_file import DomainFile
from planner.engines import hardware
from planner.engines.base import Engine, EngineConfig
from planner.errors import InvalidInput
from planner.examples import read_examples
from planner.job import Job
from planner.planner import Planner
from planner.pool import UNLEARNED, Pool
from planner.verbalizer import Verbalizer
from ranker import checkpoint
from ranker.base import EvidenceRanker

log = logging.getLogger(__name__)


def open_engine(settings: Settings) -> Engine:
    values = {field.name: getattr(settings, field.name) for field in fields(EngineConfig)}
    values["redis"] = settings.redis.get_secret_value() if settings.redis else None
    config = EngineConfig(**values)
    if settings.engine == "transformers":
        from planner.engines.embedded import EmbeddedEngine

        return EmbeddedEngine(config)
    try:
        from planner.engines.vllm_engine import VllmEngine
    except ModuleNotFoundError as error:
        raise InvalidInput(f"--engine vllm needs the package {error.name}: pip install '.[vllm]'") from error
    return VllmEngine(config)


def load_service(settings: Settings, engine: Engine | None = None) -> Service:
    """Makes a first plan, so that the caches are warm and the set-up is known to work."""
    file = DomainFile(settings.domain)
    domain = file.load()
    verbalizer = Verbalizer(domain)
    if (path := settings.examples or domain.examples) is None:
        raise InvalidInput(f"{file.path} names no examples; add `examples:` to it, or pass --examples")
    examples = read_examples(path, verbalizer)
    beside = file.path.with_name("calibration.json")
    calibration_path = settings.calibration or (beside if beside.exists() else None)
    calibration = Calibration.load(calibration_path) if calibration_path else None
    hardware.bound_allocator()
    threads = settings.threads or hardware.pick_threads()
    hardware.use_threads(1)  # the cores belong to the model's thread
    ranker = (
        checkpoint.load(settings.ranker, verbalizer, settings.model) if settings.ranker else EvidenceRanker()
    )
    log.info("loading %s", settings.model)
    engine = engine or open_engine(settings.model_copy(update={"threads": threads}))
    try:
        planner = Planner(engine, domain)
        pool = Pool(examples, planner.lexicon, settings.cache_dir)
        if pool.unlearned:
            log.warning("%s: %d examples %s", path, pool.unlearned, UNLEARNED)
        service = Service(settings, planner, pool, ranker, calibration)
        service.plan(PlanBody(instruction=pool.core[0].instruction), Job())
    except BaseException:
        engine.close()
        raise
    hardware.release_memory()
    return service
