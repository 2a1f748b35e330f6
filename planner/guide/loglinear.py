"""What the guide's two log-linear models share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

Floats = NDArray[np.floating]
ITERATIONS = 80


def vocabulary(rows: Iterable[Iterable[str]], least: int = 1, most: int | None = None) -> dict[str, int]:
    counts = Counter(name for row in rows for name in row)
    kept = counts.most_common(most) if most and len(counts) > most else counts.items()
    return numbered(name for name, count in kept if count >= least)


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: i for i, name in enumerate(names)}


def indicators(rows: Iterable[Iterable[str]], names: Mapping[str, int]) -> sparse.csr_array:
    """(rows, names), with 1 where a row has that feature."""
    columns = [[names[name] for name in row if name in names] for row in rows]
    starts = np.cumsum([0, *map(len, columns)])
    flat = np.fromiter((i for row in columns for i in row), np.int32, starts[-1])
    return sparse.csr_array((np.ones(len(flat), np.float32), flat, starts), shape=(len(columns), len(names)))


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return result


def cross_entropy(logits: Floats, labels: NDArray[np.integer]) -> tuple[float, Floats]:
    """The summed loss, and its gradient with respect to `logits`."""
    rows = np.arange(len(labels))
    log_probs = log_softmax(logits)
    gradient = np.exp(log_probs)
    gradient[rows, labels] -= 1
    return -float(log_probs[rows, labels].sum(dtype=np.float64)), gradient


def minimise(loss: Callable[[Floats], tuple[float, Floats]], penalty: Floats, counts: Floats) -> Floats:
    """Minimises loss(w) + ½ Σ penalty·w². `counts` says how often each weight is used.

    Frequent features have far steeper gradients than rare ones; rescaling them lets L-BFGS finish early.
    """
    scale = 1 / np.sqrt(penalty + 0.05 * counts)

    def objective(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        value, gradient = loss(weights.astype(np.float32))
        return value + 0.5 * float((penalty * weights**2).sum()), (gradient + penalty * weights) * scale

    options = {"maxiter": ITERATIONS, "ftol": 1e-5}
    found = optimize.minimize(objective, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options)
    result: Floats = (found.x * scale).astype(np.float32)
    return result
