"""Results as Markdown, ready for the docs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from app.cli.figures import percent


def interval(hits: Iterable[bool]) -> str:
    return "{percent} ±{margin}".format_map(percent(hits))


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in chain([head, ["---"] * len(head)], rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)


@dataclass(frozen=True)
class Line:
    """A measurement beside its target."""

    work: str
    measured: str
    target: str = ""
    met: bool | None = None

    def cells(self) -> tuple[str, ...]:
        return (
            self.work,
            self.measured,
            self.target,
            "" if self.met is None else "yes" if self.met else "**no**",
        )
