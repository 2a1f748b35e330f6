"""Keeps fitted guides on disk, so that a large pool is fitted once. The folder can be deleted at any time."""

import hashlib
import json
import logging
from collections.abc import Sequence
from pathlib import Path

import safetensors.numpy
from safetensors import SafetensorError, safe_open
from scipy import sparse

from planner.files import write_atomically
from planner.guide.loglinear import numbered
from planner.guide.model import Guide, fit, training_sample
from planner.guide.object_model import ObjectModel, columns
from planner.guide.shape_model import ShapeModel
from planner.guide.shapes import Slot
from planner.lexicon import Lexicon
from planner.types import Example

WORTH_KEEPING = 500  # smaller pools are fitted in under a second or two
_PACKAGE = Path(__file__).parent.parent
log = logging.getLogger(__name__)


def fitted(lexicon: Lexicon, examples: Sequence[Example], folder: Path | None) -> Guide:
    sample = training_sample(lexicon, examples)
    if folder is None or len(sample) < WORTH_KEEPING:
        return fit(lexicon, sample)
    path = folder / f"guide-{_digest(lexicon, sample)}.safetensors"
    try:
        return _load(lexicon, path)
    except (OSError, SafetensorError, ValueError, KeyError, TypeError):
        log.info("fitting the guide on %d examples; later starts reuse it", len(sample))
    guide = fit(lexicon, sample)
    try:
        write_atomically(path, _dump(guide))
    except OSError as error:
        log.warning("cannot keep the guide in %s: %s", folder, error.strerror)
    return guide


def _digest(lexicon: Lexicon, sample: Sequence[Example]) -> str:
    """Covers the fitting code too, so that no release reads another's weights."""
    domain = lexicon.domain
    code = [*sorted(_PACKAGE.glob("guide/*.py")), _PACKAGE / "lexicon.py", _PACKAGE / "english.py"]
    actions = [
        [sorted(v) if isinstance(v, frozenset) else v for v in vars(a).values()]
        for a in domain.actions.values()
    ]
    inputs = (actions, domain.objects, domain.neutral, sorted(lexicon.dictionary), sample)
    return hashlib.sha256(b"".join(map(Path.read_bytes, code)) + repr(inputs).encode()).hexdigest()[:32]


def _dump(guide: Guide) -> bytes:
    shapes, objects = guide.shapes, guide.objects
    arrays = {"weights": shapes.weights, "costs": shapes.costs, "named": shapes.named, "usage": guide.usage}
    arrays |= {part: getattr(objects.priors, part) for part in ("data", "indices", "indptr")}
    names = [shapes.names, objects.roles, objects.contexts, objects.topics]
    header = [shapes.shapes, guide.novelty, sorted(guide.words), *map(list, names)]
    tensors = {**arrays, "keys": objects.keys, "attention": objects.attention}
    return safetensors.numpy.save(tensors, {"guide": json.dumps(header)})


def _load(lexicon: Lexicon, path: Path) -> Guide:
    with safe_open(path, "numpy") as file:
        shapes, novelty, words, *lists = json.loads(file.metadata()["guide"])
    arrays = safetensors.numpy.load(path.read_bytes())
    names, roles, contexts, topics = map(numbered, lists)
    column = columns(lexicon.domain)
    priors = sparse.csr_array(
        (arrays["data"], arrays["indices"], arrays["indptr"]), (len(topics), len(column))
    )
    slots = tuple(tuple(Slot(*slot) for slot in shape) for shape in shapes)
    return Guide(
        ShapeModel(lexicon.domain, slots, names, arrays["weights"], arrays["costs"], arrays["named"]),
        ObjectModel(column, roles, contexts, topics, arrays["keys"], arrays["attention"], priors),
        novelty,
        arrays["usage"],
        frozenset(words),
    )
