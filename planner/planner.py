"""The one path of a request: read, complete, score, rank, decide."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from planner.confidence import Calibration
from planner.domain.world import World
from planner.episode.answers import rivals
from planner.episode.attempts import Attempts, Candidate
from planner.episode.decision import decide, ranked
from planner.episode.given import judged
from planner.episode.outcome import Outcome
from planner.episode.ranking import Ranker
from planner.episode.state import Episode
from planner.errors import InvalidInput
from planner.hypothesis import Hypothesis
from planner.job import Job
from planner.request import Request
from planner.scores import Scores

if TYPE_CHECKING:
    from planner.lm.model import LanguageModel
    from planner.reader.reader import Reader

__all__ = ["Outcome", "Planner"]

UNCALIBRATED = "confidence is uncalibrated for the paper's method"


class Planner:
    def __init__(
        self,
        reader: "Reader",
        language_model: "LanguageModel | None",
        ranker: Ranker,
        calibration: Calibration | None,
        answer_cache: int = 1024,
    ) -> None:
        """`answer_cache` is the number of requests whose language-model scores are remembered."""
        self.reader = reader
        self.language_model = language_model
        self.ranker = ranker
        self.calibration = calibration
        self._remembered = language_model and Scores(language_model, answer_cache)

    def plan(
        self, request: Request, episode: Episode, job: Job, given: Sequence[Hypothesis] | None = None
    ) -> Outcome:
        """With `given`, only those plans are judged, and neither `method` nor `k` matters."""
        readings = self.reader.read(request.instruction, request.pool, episode.world, job)
        if given is None and request.method == "paper":
            proposed = self._scores.proposed(request, episode, rivals(readings, episode), job)
            return self._published(request, Attempts(readings, episode, request.pool, job), proposed, job)
        with job.stage("complete"):
            attempts = Attempts(readings, episode, request.pool, job)
            if given is None:
                candidates = attempts.candidates(request.k, bool(episode.state) or request.method == "best")
            else:
                candidates = judged(given, attempts, job)
        if given is None and request.method == "best":
            candidates = self._scores.weighed(request, episode.world, candidates, job)
        with job.stage("rerank"):
            order = ranked(candidates, request.instruction, attempts, self.ranker)
            return decide(
                order if given else order[: request.k], attempts, self.calibration, given is not None
            )

    def rescore(
        self, request: Request, world: World, plans: Sequence[Hypothesis], job: Job
    ) -> list[Hypothesis]:
        return self._scores.rescored(request, world, plans, job)

    def _published(
        self, request: Request, attempts: Attempts, plans: Sequence[Hypothesis], job: Job
    ) -> Outcome:
        """The paper's method is a baseline: if the reader accepts none of its plans, their order stands."""
        episode = attempts.episode
        with job.stage("rerank"):
            candidates = judged(plans, attempts, job)
            reported = episode.state or episode.completed or episode.failed or episode.prefer
            if not reported:
                known = {candidate.hypothesis.plan: candidate.attempt for candidate in candidates}
                order = [Candidate(h, known.get(h.plan)) for h in plans]
            elif (
                not (order := ranked(candidates, request.instruction, attempts, self.ranker))
                and attempts.first
            ):
                order = [c for c in candidates if c.hypothesis.plan != episode.completed]
            outcome = decide(order, attempts, self.calibration, False)
        return replace(outcome, warnings=(*outcome.warnings, UNCALIBRATED))

    @property
    def _scores(self) -> Scores:
        if not self._remembered:
            raise InvalidInput('there is no language model; use "method": "fast"')
        return self._remembered
