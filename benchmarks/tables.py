"""Results as Markdown, ready for the docs."""

from collections.abc import Iterable, Sequence

from app.evaluation import percent


def interval(hits: Iterable[bool]) -> str:
    return "{percent} ±{margin}".format_map(percent(hits))


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
