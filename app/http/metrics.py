"""Prometheus metrics."""

from collections.abc import Iterator, Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from app.http.scheduler import Scheduler
from planner.job import Job
from planner.lm.cache.base import events

BUCKETS = (0.005, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1, 2, 4, 8, 15, 30, 60)


class Metrics:
    def __init__(self, lanes: Sequence[Scheduler], default: Scheduler) -> None:
        """`default` is the lane of a /plan that names no method."""
        self.registry = registry = CollectorRegistry()
        self._requests = Counter("subgoal_requests", "Requests", ["route", "status"], registry=registry)
        self._seconds = Histogram(
            "subgoal_request_seconds", "Time to reply", ["route"], registry=registry, buckets=BUCKETS
        )
        self._stages = Histogram(
            "subgoal_stage_seconds", "Time by stage", ["stage"], registry=registry, buckets=BUCKETS
        )
        self._work = {
            "tokens": Counter("subgoal_tokens", "Tokens run through the language model", registry=registry),
            "passes": Counter("subgoal_passes", "Model passes that requests took part in", registry=registry),
        }
        depth = Gauge("subgoal_queue_depth", "Requests waiting or running", registry=registry)
        depth.set_function(lambda: sum(lane.depth for lane in lanes))
        work = Gauge("subgoal_queue_work", "Work waiting or running, in default plans", registry=registry)
        work.set_function(lambda: default.work)
        ProcessCollector(registry=registry)
        registry.register(_Caches())

    def record(self, route: str, status: int, seconds: float, job: Job) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)
        for stage, spent in list(job.seconds.items()):
            self._stages.labels(stage).observe(spent)
        for name, counter in self._work.items():
            counter.inc(job.work[name])


class _Caches(Collector):
    def collect(self) -> Iterator[CounterMetricFamily]:
        counts = events()
        lookups = CounterMetricFamily(
            "subgoal_prefix_cache", "Prefix cache events", labels=["tier", "result"]
        )
        for tier in sorted({"memory", "redis", *(tier for tier, _ in counts)}):
            for result in ("hit", "miss", "error"):
                lookups.add_metric([tier, result], counts[tier, result])
        yield lookups
        yield CounterMetricFamily(
            "subgoal_redis_written_bytes", "Bytes sent to Redis", counts["redis", "bytes_written"]
        )
