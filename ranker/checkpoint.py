"""A trained ranker on disk: DIR/ranker.safetensors, with what it was trained for in its header."""

import hashlib
import logging
from pathlib import Path

import safetensors.torch
import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open

from planner.domain.wording import Verbalizer
from planner.errors import InvalidInput, first_line
from planner.files import write_atomically
from ranker.encoder import open_encoder
from ranker.feedback import Scorer
from ranker.model import LearnedRanker

FORMAT = "2"
READABLE = ("1", FORMAT)  # format 1 does not name a reader
NO_MODEL = "none"  # as /info names it
FILE = "ranker.safetensors"
STALE = (
    "the ranker learned from scores that an earlier release gave, and may misjudge today's; "
    "refit it with `subgoal-agent collect` and `subgoal ranker train`"
)
log = logging.getLogger(__name__)


class _Header(BaseModel):
    encoder: str
    language_model: str
    reader: str | None = None
    actions: list[str]
    classes: list[str]


def save(ranker: LearnedRanker, scorer: Scorer, folder: Path) -> None:
    header = _Header(
        encoder=ranker.encoder_name, actions=ranker.actions, classes=ranker.classes, **scorer._asdict()
    ).model_dump_json()
    weights = dict(ranker.head.state_dict())
    metadata = {"format": FORMAT, "ranker": header, "sha256": _digest(header, weights)}
    write_atomically(folder / FILE, safetensors.torch.save(weights, metadata))


def load(folder: Path, verbalizer: Verbalizer) -> tuple[LearnedRanker, Scorer]:
    """With what scored the plans that it learned from."""
    path = folder if folder.is_file() else folder / FILE
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
        weights = safetensors.torch.load(path.read_bytes())
    except (OSError, SafetensorError) as error:
        raise InvalidInput(f"{path}: the ranker is missing or damaged: {first_line(error)}") from error
    if (found := metadata.get("format")) not in READABLE:
        raise InvalidInput(
            f"{path}: ranker format {found} is unknown; this release reads {' and '.join(READABLE)}"
        )
    if metadata.get("sha256") != _digest(metadata.get("ranker", ""), weights):
        raise InvalidInput(f"{path}: the ranker is damaged: its checksum does not match")
    try:
        header = _Header.model_validate_json(metadata["ranker"])
    except ValidationError as error:
        raise InvalidInput(f"{path}: the ranker's header is damaged") from error
    domain = verbalizer.domain
    if odd := sorted(
        (set(header.actions) ^ set(domain.actions)) | (set(header.classes) ^ set(domain.objects))
    ):
        raise InvalidInput(
            f"{path}: the ranker was trained for another domain; only one has {', '.join(odd[:5])}"
        )
    ranker = LearnedRanker(verbalizer, open_encoder(header.encoder), header.actions, header.classes)
    try:
        ranker.head.load_state_dict(weights)
    except RuntimeError as error:
        raise InvalidInput(f"{path}: the weights do not fit the encoder {header.encoder}") from error
    return ranker, Scorer(header.language_model, header.reader)


def cautions(learned_from: Scorer, serving: Scorer) -> list[str]:
    """For every reply. Another language model scores on much the same scale, so that is only logged."""
    then, now = learned_from.language_model, serving.language_model
    if then != now and NO_MODEL not in (then, now):
        log.warning("the ranker learned from %s's scores, and now gets %s's", then, now)
    return [STALE] if learned_from.reader is None else []


def _digest(header: str, weights: dict[str, torch.Tensor]) -> str:
    return hashlib.sha256(header.encode() + safetensors.torch.save(weights)).hexdigest()
