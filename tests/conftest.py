import json
import shutil
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from app.settings import Settings
from benchmarks.processes import Redis, Server
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from tests.support import PORTER_DOMAIN, PORTER_EXAMPLES, SMALL_DOMAIN, SMALL_EXAMPLES, make_model, need

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("fuzz", settings.get_profile("quick"), derandomize=False, max_examples=3000)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """family -> the folder of a tiny random-weight model."""
    return cache(lambda family="llama": make_model(family, tmp_path_factory.mktemp(family)))


@pytest.fixture(scope="session")
def tiny_engine(tiny):
    return cache(
        lambda family="llama": EmbeddedEngine(EngineConfig(tiny(family), dtype="float32", threads=1))
    )


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The path of a domain small enough to enumerate."""
    folder = tmp_path_factory.mktemp("small")
    (folder / "examples.csv").write_text(SMALL_EXAMPLES)
    (folder / "domain.yaml").write_text(SMALL_DOMAIN)
    return folder / "domain.yaml"


@pytest.fixture(scope="session")
def porter(tmp_path_factory):
    """The same, in format 2."""
    folder = tmp_path_factory.mktemp("porter")
    rows = [json.dumps({"instruction": words, "plan": plan}) for words, plan in PORTER_EXAMPLES]
    (folder / "examples.jsonl").write_text("\n".join(rows))
    (folder / "domain.yaml").write_text(PORTER_DOMAIN)
    return folder / "domain.yaml"


@pytest.fixture(scope="session")
def household():
    return Verbalizer(World(load_domain()))


@pytest.fixture(scope="session")
def service():
    """The default service, on the real model, in this process."""
    from app.loading import load_service

    loaded = load_service(Settings(dtype="float32"))
    yield loaded
    loaded.close()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def keyed_server():
    with Server(api_key="test-key-7f3a") as running:
        yield running


@pytest.fixture
def redis_server():
    need(shutil.which("redis-server"), "redis-server")
    with Redis() as running:
        yield running
