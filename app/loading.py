"""Builds the service from its settings. What is quick to check is checked first."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from app.inputs import Inputs
from app.schemas import PlanBody
from app.service import Model, Service, flaws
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
from planner.lm import trust as trusting
from planner.lm.counsel import Adviser, Counsel
from planner.lm.engines.base import Engine, EngineConfig
from planner.lm.local import LocalProposer
from planner.lm.model import LanguageModel
from planner.planner import Planner
from planner.pool import Pool
from planner.reader.reader import Reader
from planner.request import Request
from ranker import checkpoint
from ranker.evidence import EvidenceRanker
from ranker.feedback import Scorer

if TYPE_CHECKING:
    from planner.lm.remote import RemoteProposer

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


def open_server(settings: Settings) -> "RemoteProposer":
    if not settings.base_url or "model" not in settings.model_fields_set:
        raise InvalidInput("--engine openai needs --base-url, which ends in /v1, and --model")
    from planner.lm.remote import RemoteProposer, ServerConfig

    key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
    config = ServerConfig(settings.base_url, settings.model, key, settings.llm_timeout_s, settings.deadline_s)
    return RemoteProposer(config)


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
    hardware.bound_kernel_caches()
    threads = settings.threads or hardware.pick_threads()
    hardware.use_threads(1)  # the cores belong to the models' threads
    ranker: Ranker = EvidenceRanker()
    learned_from = None
    if settings.ranker:
        ranker, learned_from = checkpoint.load(settings.ranker, verbalizer)
    with ExitStack() as opened:
        server = open_server(settings) if settings.engine == "openai" else None
        if server:
            opened.callback(server.close)
        reader = Reader(domain, settings.reader, settings.cache_dir)
        if learned_from:
            warnings += checkpoint.cautions(learned_from, Scorer(settings.language_model, reader.name))
        language_model, counsel, model, always = None, None, None, settings.llm_ask == "always"
        if server:
            trust, source = _trust(settings, calibration, True, server.probe())
            counsel, model = Counsel(server, None, trust, always), Model(source, server)
        elif settings.engine != "none":
            log.info("loading %s", settings.model)
            engine = open_engine(settings.model_copy(update={"threads": threads}))
            opened.callback(engine.close)
            language_model = LanguageModel(engine, domain)
            trust, source = _trust(settings, calibration, engine.tokenizer.instruct, engine.parameters)
            proposer = LocalProposer(engine) if engine.tokenizer.instruct or trust.asks else None
            counsel, model = Counsel(proposer, language_model, trust, always), Model(source)
        planner = Planner(reader, language_model, ranker, calibration, settings.answer_cache, counsel)
        service = Service(settings, planner, verbalizer, pool, warnings, model)
        first = pool.core[0].instruction if pool.core else next(iter(domain.actions))
        service.plan(PlanBody(instruction=first, method="fast" if server else None), Job())
        if language_model and counsel and counsel.proposer and counsel.trust.asks:
            opinion = Adviser(counsel.proposer, counsel, 0).opinion(
                Request(first, pool), verbalizer.world, (), Job()
            )
            if opinion.problem:
                log.warning("the language model's first proposal was of no use: %s", opinion.problem)
        opened.pop_all()
    hardware.release_memory()
    return service


def _trust(
    settings: Settings, calibration: Calibration | None, instruct: bool, parameters: float | None
) -> tuple[trusting.Trust, trusting.Source]:
    if calibration and calibration.trust:
        if calibration.model == settings.model:
            return calibration.trust, "calibration"
        log.warning("the calibration's weights are for %s, and are not used", calibration.model)
    return trusting.usual(settings.model, instruct, parameters)


def _calibration(settings: Settings, beside: Path, domain_name: str) -> tuple[Calibration | None, list[str]]:
    """The one that is named, or else the reader's, or else the domain's; with its warnings."""
    usual = [folder / CALIBRATION for folder in (settings.reader, beside) if folder]
    if (path := settings.calibration or next(filter(Path.exists, usual), None)) is None:
        return None, []
    calibration = Calibration.load(path)
    return (calibration, []) if calibration.suits(domain_name) else (None, [UNSUITED])
