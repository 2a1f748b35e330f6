"""A trained ranker on disk: DIR/ranker.safetensors, with what it was trained for in its header."""

import hashlib
import logging
from pathlib import Path

import safetensors.torch
import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open

from planner.errors import InvalidInput, first_line
from planner.files import write_atomically
from planner.verbalizer import Verbalizer
from ranker.encoder import open_encoder
from ranker.model import LearnedRanker

FORMAT = "1"
FILE = "ranker.safetensors"
log = logging.getLogger(__name__)


class _Header(BaseModel):
    encoder: str
    language_model: str
    actions: list[str]
    classes: list[str]


def save(ranker: LearnedRanker, language_model: str, folder: Path) -> None:
    names = {"actions": ranker.actions, "classes": ranker.classes}
    header = _Header(encoder=ranker.encoder_name, language_model=language_model, **names).model_dump_json()
    weights = dict(ranker.head.state_dict())
    metadata = {"format": FORMAT, "ranker": header, "sha256": _digest(header, weights)}
    write_atomically(folder / FILE, safetensors.torch.save(weights, metadata))


def load(folder: Path, verbalizer: Verbalizer, language_model: str) -> LearnedRanker:
    path = folder if folder.is_file() else folder / FILE
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
        weights = safetensors.torch.load(path.read_bytes())
    except (OSError, SafetensorError) as error:
        raise InvalidInput(f"{path}: the ranker is missing or damaged: {first_line(error)}") from error
    if metadata.get("format") != FORMAT:
        raise InvalidInput(
            f"{path}: ranker format {metadata.get('format')} is unknown; this release reads {FORMAT}"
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
    if header.language_model != language_model:
        log.warning(
            "the ranker learned from %s's scores, and the model is %s", header.language_model, language_model
        )
    ranker = LearnedRanker(verbalizer, open_encoder(header.encoder), header.actions, header.classes)
    try:
        ranker.head.load_state_dict(weights)
    except RuntimeError as error:
        raise InvalidInput(f"{path}: the weights do not fit the encoder {header.encoder}") from error
    return ranker


def _digest(header: str, weights: dict[str, torch.Tensor]) -> str:
    return hashlib.sha256(header.encode() + safetensors.torch.save(weights)).hexdigest()
