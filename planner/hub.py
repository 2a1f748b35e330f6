"""Finds a model's files, with or without a network."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import huggingface_hub

from planner.errors import InvalidInput, first_line

_PATTERNS = ["*.json", "*.txt", "*.model", "model*.safetensors"]  # never pickled weights


def locate(model: str, revision: str | None = None) -> Path:
    """The folder that holds `model`. A cached copy is used without asking the hub."""
    folder = Path(model) if Path(model).is_dir() else _download(model, revision)
    if not _whole(folder):
        raise InvalidInput(f"model {model!r} lacks config.json, a tokenizer or safetensors weights")
    return folder


def load(loader: Any, folder: Path, **options: Any) -> Any:
    """`loader.from_pretrained`, quietly, and with a one-line error."""
    import transformers  # slow and large, so only for those who load a model with it

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return loader.from_pretrained(folder, local_files_only=True, trust_remote_code=False, **options)
    except Exception as error:  # each file format has its own
        raise InvalidInput(f"cannot load the model in {folder}: {first_line(error)}") from error


def fingerprint(folder: Path) -> str:
    """Changes with the model's revision. Samples the weights, to keep start-up quick."""
    digest = hashlib.sha256((folder / "config.json").read_bytes())
    for path in sorted(folder.glob("*.safetensors")):
        size = path.stat().st_size
        with path.open("rb") as file:
            for offset in range(0, size, max(4096, size // 4096)):
                file.seek(offset)
                digest.update(file.read(4096))
    return digest.hexdigest()


def _download(model: str, revision: str | None) -> Path:
    options: dict[str, Any] = {"revision": revision, "allow_patterns": _PATTERNS, "ignore_patterns": ["*/*"]}
    with suppress(OSError, ValueError):
        if _whole(folder := Path(huggingface_hub.snapshot_download(model, local_files_only=True, **options))):
            return folder
    try:
        return Path(huggingface_hub.snapshot_download(model, **options))
    except Exception as error:  # the hub's client raises its HTTP library's errors too
        raise InvalidInput(
            f"model {model!r} is no folder, is not cached, and cannot be downloaded; "
            f"check the name and the network ({first_line(error)[:160]})"
        ) from error


def _whole(folder: Path) -> bool:
    names = {path.name for path in folder.iterdir()}
    words = {"tokenizer.json", "vocab.json", "vocab.txt", "tokenizer.model", "spiece.model"}
    shards = [name for name in names if name.endswith(".safetensors")]
    expected = int(shards[0].rpartition("-of-")[2][:5]) if shards and "-of-" in shards[0] else 1
    return "config.json" in names and bool(words & names) and len(shards) >= expected
