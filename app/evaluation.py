"""Runs labelled instructions through the service, resumably, and measures the plans."""

import hashlib
import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from app.schemas import PlanBody, PlanReply
from app.service import Service
from planner import confidence
from planner.errors import InvalidInput
from planner.examples import Row, read_rows
from planner.files import read_text, write_atomically
from planner.job import Job
from planner.types import Hypothesis, Plan, Subgoal
from planner.verbalizer import Verbalizer

FORMAT = 1


@dataclass(frozen=True)
class Result:
    row: Row
    reply: PlanReply

    @property
    def hypotheses(self) -> list[Hypothesis]:
        return [
            Hypothesis(
                tuple(Subgoal(s.action, s.object) for s in p.subgoals),
                p.score,
                p.text_score,
                p.log_prob,
                p.channel_log_prob,
                p.confidence,
            )
            for p in self.reply.plans
        ]

    @property
    def plans(self) -> list[Plan]:
        return [h.plan for h in self.hypotheses]


def sample_rows(path: Path, verbalizer: Verbalizer, sample: int | None) -> list[Row]:
    rows = list(read_rows(path, verbalizer))
    return random.Random(0).sample(rows, sample) if sample and sample < len(rows) else rows


def request_for(row: Row, room: bool, **fields: Any) -> PlanBody:
    if room and "room" not in row.fields:
        raise InvalidInput(
            f"line {row.line}: --room needs episodes with a `room`, as `subgoal alfred import` writes"
        )
    state = {"objects": list(row.fields["room"]), "complete": True} if room else None
    return PlanBody.model_validate({"instruction": row.example.instruction, "state": state, **fields})


def evaluate(
    service: Service, rows: Sequence[Row], out: Path, room: bool = False, **fields: Any
) -> list[Result]:
    """`fields` go into every request."""
    pool = hashlib.sha256(repr(service.pool.examples).encode()).hexdigest()
    chosen = service.settings.model_dump(include={"revision", "domain", "examples", "ranker"})
    settings = service.info().model_dump(include={"version", "model", "engine", "dtype"}) | chosen
    settings |= {"pool": pool, "recipe": asdict(service.planner.recipe), "room": room, "request": fields}
    return run(rows, lambda row: service.plan(request_for(row, room, **fields), Job()), settings, out)


def calibration(service: Service, results: Sequence[Result]) -> confidence.Calibration:
    """A plan counts as right if it has the labelled plan's goal."""
    domain, read = service.planner.domain, service.planner.lexicon.read
    signs = [confidence.signs(domain, read(r.row.example.instruction), r.hypotheses) for r in results]
    right = [domain.goal(r.plans[0]) == domain.goal(r.row.example.plan) for r in results]
    if len(results) < 20:
        raise InvalidInput(f"calibration needs at least 20 labelled instructions, not {len(results)}")
    return confidence.Calibration(
        model=service.settings.model,
        domain=domain.name,
        noise=round(service.pool.noise, 4),
        weights=confidence.fit(signs, right),
    )


def run(
    rows: Sequence[Row], ask: Callable[[Row], PlanReply], settings: Mapping[str, Any], out: Path
) -> list[Result]:
    """Appends each reply to OUT/replies.jsonl, and takes up an interrupted run with the same `settings`."""
    digest = hashlib.sha256(repr([row.example for row in rows]).encode()).hexdigest()
    stamp = json.dumps({"format": FORMAT, **settings, "instructions": digest}, indent=1, default=str) + "\n"
    settings_path, replies_path = out / "settings.json", out / "replies.jsonl"
    if settings_path.exists() and read_text(settings_path) != stamp:
        raise InvalidInput(f"{out} holds a run with other settings; choose another --out")
    write_atomically(settings_path, stamp.encode())
    saved = replies_path.read_bytes() if replies_path.exists() else b""
    saved = saved[: saved.rfind(b"\n") + 1]  # an interrupted write leaves a last line without its end
    try:
        replies = [PlanReply.model_validate_json(line) for line in saved.splitlines()]
    except ValueError as error:
        raise InvalidInput(f"{replies_path} is damaged; delete it to start again") from error
    with replies_path.open("ab") as file:
        file.truncate(len(saved))
        for row in tqdm(rows[len(replies) :], initial=len(replies), total=len(rows), mininterval=1):
            replies.append(ask(row))
            file.write(replies[-1].model_dump_json().encode() + b"\n")
            file.flush()
    return [Result(row, reply) for row, reply in zip(rows, replies, strict=True)]


def percent(hits: Iterable[bool]) -> dict[str, float]:
    """With half the width of its 95% Wilson interval."""
    values = list(hits)
    n, z = len(values), 1.96
    p = sum(values) / n
    margin = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return {"percent": round(100 * p, 1), "margin": round(100 * margin, 1)}


def recall(results: Sequence[Result]) -> dict[str, Any]:
    return {
        "n": len(results),
        "top-1": percent(r.row.example.plan in r.plans[:1] for r in results),
        "top-k": percent(r.row.example.plan in r.plans for r in results),
    }


def confusions(results: Sequence[Result]) -> Counter[tuple[str, str]]:
    """(labelled, predicted) classes, step by step, where the first plan has the right actions."""
    pairs: Counter[tuple[str, str]] = Counter()
    for result in results:
        truth, first = result.row.example.plan, next(iter(result.plans), ())
        if [step.action for step in truth] == [step.action for step in first]:
            pairs.update(
                (a.object, b.object) for a, b in zip(truth, first, strict=True) if a.object and b.object
            )
    return pairs


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    by_type = defaultdict(list)
    for result in results:
        by_type[str(result.row.fields.get("task_type") or "untyped")].append(result)
    wrong = [
        {"labelled": a, "predicted": b, "count": n}
        for (a, b), n in confusions(results).most_common()
        if a != b
    ]
    return {
        "format": FORMAT,
        "overall": recall(results),
        "by_task_type": {name: recall(group) for name, group in sorted(by_type.items())},
        "statuses": Counter(result.reply.status for result in results),
        "confusions": wrong,
    }


def render(summary: Mapping[str, Any]) -> str:
    def cell(figure: Mapping[str, float]) -> str:
        return f"{figure['percent']:6.1f} ±{figure['margin']:4.1f}"

    lines = [f"{'':36}{'n':>5}{'top-1':>13}{'top-k':>13}"]
    for name, row in {"overall": summary["overall"], **summary["by_task_type"]}.items():
        lines.append(f"{name:36}{row['n']:5} {cell(row['top-1'])} {cell(row['top-k'])}")
    lines += ["", "Commonest confusions (labelled -> predicted):"]
    lines += [f"{c['count']:5}  {c['labelled']} -> {c['predicted']}" for c in summary["confusions"][:10]]
    return "\n".join(lines)
