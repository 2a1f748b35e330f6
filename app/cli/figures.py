"""The figures of `subgoal eval`."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from app.cli.evaluation import FORMAT, VERDICTS, Result
from planner.domain.wording import Verbalizer


def percent(hits: Iterable[bool]) -> dict[str, float]:
    """With half the width of its 95% Wilson interval."""
    values = list(hits)
    if not values:
        return {"percent": 0.0, "margin": 0.0}
    n, z = len(values), 1.96
    p = sum(values) / n
    margin = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return {"percent": round(100 * p, 1), "margin": round(100 * margin, 1)}


def recall(results: Sequence[Result]) -> dict[str, Any]:
    """Of the very plan that is labelled, among the rows that have one."""
    planned = [result for result in results if result.row.example.plan]
    return {
        "n": len(results),
        "top-1": percent(r.row.example.plan in r.plans[:1] for r in planned),
        "top-k": percent(r.row.example.plan in r.plans for r in planned),
    }


def outcomes(verbalizer: Verbalizer, results: Sequence[Result]) -> dict[str, Any]:
    verdicts = [result.verdict(verbalizer) for result in results]
    return {name.replace(" ", "_"): percent(v == name for v in verdicts) for name in VERDICTS}


def confusions(results: Sequence[Result]) -> Counter[tuple[str, str]]:
    """(labelled, predicted) arguments, step by step, where the first plan has the right actions."""
    pairs: Counter[tuple[str, str]] = Counter()
    for result in results:
        truth, first = result.row.example.plan or (), next(iter(result.plans), ())
        if [step.action for step in truth] == [step.action for step in first]:
            pairs.update(
                pair for a, b in zip(truth, first, strict=True) for pair in zip(a.args, b.args, strict=True)
            )
    return pairs


def summarise(verbalizer: Verbalizer, results: Sequence[Result]) -> dict[str, Any]:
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
        "overall": recall(results) | outcomes(verbalizer, results),
        "by_task_type": {
            name: recall(group) | outcomes(verbalizer, group) for name, group in sorted(by_type.items())
        },
        "statuses": Counter(result.reply.status for result in results),
        "confusions": wrong,
    }


def render(summary: Mapping[str, Any]) -> str:
    def cell(figure: Mapping[str, float]) -> str:
        return f"{figure['percent']:6.1f} ±{figure['margin']:4.1f}"

    columns = [*VERDICTS, "top-1", "top-k"]
    lines = [f"{'':36}{'n':>5}" + "".join(f"{column:>13}" for column in columns)]
    for name, row in {"overall": summary["overall"], **summary["by_task_type"]}.items():
        cells = (cell(row[column.replace(" ", "_")]) for column in columns)
        lines.append(f"{name:36}{row['n']:5} {' '.join(cells)}")
    lines += ["", "Commonest confusions (labelled -> predicted):"]
    lines += [f"{c['count']:5}  {c['labelled']} -> {c['predicted']}" for c in summary["confusions"][:10]]
    return "\n".join(lines)
