"""The one path of a request: read, complete, score, rank, decide."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from planner.domain.world import World
from planner.episode.outcome import Outcome
from planner.episode.ranking import Ranker
from planner.episode.state import Episode
from planner.hypothesis import Hypothesis
from planner.job import Job
from planner.request import Request

if TYPE_CHECKING:
    from planner.confidence import Calibration
    from planner.lm.model import LanguageModel
    from planner.reader.reader import Reader

__all__ = ["Outcome", "Planner"]


class Planner:
    def __init__(
        self,
        reader: "Reader",
        language_model: "LanguageModel | None",
        ranker: Ranker,
        calibration: "Calibration | None",
        answer_cache: int = 1024,
    ) -> None:
        """`answer_cache` is the number of requests whose language-model scores are remembered."""
        self.reader = reader
        self.language_model = language_model
        self.ranker = ranker
        self.calibration = calibration

    def plan(
        self, request: Request, episode: Episode, job: Job, given: Sequence[Hypothesis] | None = None
    ) -> Outcome:
        """With `given`, only those plans are judged, and neither `method` nor `k` matters."""
        raise NotImplementedError

    def rescore(
        self, request: Request, world: World, plans: Sequence[Hypothesis], job: Job
    ) -> list[Hypothesis]:
        raise NotImplementedError
