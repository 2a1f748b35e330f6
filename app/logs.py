"""Logs: JSON lines, or plain ones on a terminal."""

import logging
import sys
from typing import Any

import structlog


def configure(level: int = logging.INFO) -> None:
    plain = sys.stderr.isatty()
    formatter = structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.stdlib.add_log_level,
            structlog.stdlib.ExtraAdder(),
            structlog.processors.TimeStamper("iso"),
            _no_traceback,
        ],
        processor=structlog.dev.ConsoleRenderer() if plain else structlog.processors.JSONRenderer(),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in ("app", "planner", "ranker"):
        logging.getLogger(name).setLevel(level)


def _no_traceback(_logger: Any, _method: str, event: Any) -> Any:
    """A traceback can quote secrets and users' text; the kind of error cannot."""
    event.pop("stack_info", None)
    if (info := event.pop("exc_info", None)) and info[0]:
        event["error"] = info[0].__name__
    return event
