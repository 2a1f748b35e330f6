"""What a caller asks of the planner, apart from where its episode stands."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from planner.pool import Pool

Method = Literal["best", "paper", "fast"]

LAMBDA = 0.5


@dataclass(frozen=True)
class Request:
    instruction: str  # already through `checked_instruction`
    pool: "Pool"
    own_examples: bool = False  # the pool came with the request
    method: Method = "best"
    k: int = 10
    lam: float | None = None  # if given, every plan gets a channel score

    @property
    def weight(self) -> float:
        """Of the channel model, in the paper's mix."""
        return LAMBDA if self.lam is None else self.lam
