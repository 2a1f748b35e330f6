"""The prefix cache seam."""

import hashlib
import threading
from collections import Counter
from typing import TYPE_CHECKING, Protocol

from planner.lm.tokenizer import Tokens

if TYPE_CHECKING:
    import torch


class PrefixCache(Protocol):
    """Thread-safe. A cache may forget anything, but it never raises, hangs or returns another tensor."""

    def get(self, key: str) -> "torch.Tensor | None":
        """The caller must not write to the result."""

    def put(self, key: str, kv: "torch.Tensor") -> None:
        """The cache takes over `kv`."""

    def close(self) -> None: ...


def prefix_key(identity: str, tokens: Tokens) -> str:
    """`identity` names everything else that the tensors depend on: weights, dtype and layout."""
    return hashlib.sha256(f"{identity} {tokens}".encode()).hexdigest()


_events: Counter[tuple[str, str]] = Counter()
_lock = threading.Lock()


def record(tier: str, event: str, amount: int = 1) -> None:
    """Counts a hit, miss, error or bytes_written in this process."""
    with _lock:
        _events[tier, event] += amount


def events() -> Counter[tuple[str, str]]:
    with _lock:
        return _events.copy()
