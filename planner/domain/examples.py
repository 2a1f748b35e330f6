"""Reads example files: JSON Lines, JSON and CSV, however they were saved."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from planner.domain.names import one_line
from planner.domain.types import MAX_INSTRUCTION_CHARS, MAX_PLAN_LENGTH, Example, Fact
from planner.domain.wording import Verbalizer
from planner.errors import InvalidInput, unknown
from planner.files import json_rows, read_text

FORMAT = 1


class Row(NamedTuple):
    line: int
    example: Example
    fields: dict[str, Any]  # the whole row, with keys in lower case


def read_examples(path: Path, verbalizer: Verbalizer) -> tuple[Example, ...]:
    return tuple(row.example for row in read_rows(path, verbalizer))


def read_rows(path: Path, verbalizer: Verbalizer, problems: list[str] | None = None) -> Iterator[Row]:
    """Stops at the first bad row, unless there is a list of `problems` to add it to."""
    text = read_text(path)
    found = False
    for line, value in (_json if text.lstrip().startswith(("{", "[")) else _csv)(path, text):
        found = True
        try:
            if not isinstance(value, dict):
                raise InvalidInput("expected an object with `instruction` and `plan`")
            fields = {key.strip().lower(): item for key, item in value.items()}
            yield Row(line, example_from(fields, verbalizer), fields)
        except InvalidInput as error:
            if problems is None:
                raise InvalidInput(f"{path}:{line}: {error}") from error
            problems.append(f"{path}:{line}: {error}")
    if not found:
        raise InvalidInput(f"{path}: holds no examples")


def checked_instruction(value: object) -> str:
    """Without control characters. Line breaks stay, since they may be all that separates a list's items."""
    if not isinstance(value, str):
        raise InvalidInput("the instruction must be text")
    if len(value) > MAX_INSTRUCTION_CHARS:
        raise InvalidInput(
            f"the instruction has {len(value)} characters; the limit is {MAX_INSTRUCTION_CHARS}"
        )
    if not (instruction := "\n".join(filter(None, map(one_line, value.splitlines())))):
        raise InvalidInput("the instruction is empty")
    return instruction


def example_from(fields: Mapping[str, Any], verbalizer: Verbalizer) -> Example:
    """Beside a plan, `goal` is ignored like any other key: episode files have one with another meaning."""
    if fields.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise InvalidInput(f"format {fields['format']!r} is not known to this release, which reads {FORMAT}")
    if "instruction" not in fields:
        raise InvalidInput("`instruction` is missing")
    instruction = checked_instruction(fields["instruction"])
    plan = _cell("plan", fields.get("plan", ""))
    if plan not in ("", None):
        return Example(instruction, verbalizer.plan(plan))
    if (goal := _cell("goal", fields.get("goal", ""))) not in ("", None):
        return Example(instruction, None, _goal(goal, verbalizer))
    if plan is None:
        return Example(instruction, None)
    # A forgotten plan must not teach a refusal.
    cause = "the plan is empty" if "plan" in fields else "`plan` is missing"
    raise InvalidInput(f"{cause}; give a plan or a `goal`, or write null if it must not be acted on")


def _cell(name: str, value: object) -> object:
    """A spreadsheet cell may hold JSON."""
    if not isinstance(value, str):
        return value
    if (text := value.strip()).lower() == "null":
        return None
    try:
        return json.loads(text) if text.startswith("[") else text
    except (ValueError, RecursionError) as error:
        raise InvalidInput(f"the {name} starts like a JSON list but is none") from error


def _goal(value: object, verbalizer: Verbalizer) -> tuple[Fact, ...]:
    items = re.split("[,;]", value) if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not 1 <= len(items) <= MAX_PLAN_LENGTH:
        raise InvalidInput(
            f'a goal is a list of 1 to {MAX_PLAN_LENGTH} facts, such as [["at", "crate_1", "dock"]]'
        )
    facts, world = tuple(map(verbalizer.fact, items)), verbalizer.world
    for name, *args in facts:
        if name not in world.domain.predicates:
            raise unknown("predicate", name, world.domain.predicates)
        for number, (arg, classes) in enumerate(zip(args, world.domain.predicates[name], strict=True), 1):
            if world.kind(arg) not in classes:
                raise InvalidInput(f"argument {number} of {name} cannot be {arg}")
    return facts


def _json(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    for line, value in json_rows(path, text):
        if isinstance(value, dict) and isinstance(value.get("examples"), list):  # as in a request
            yield from ((line, item) for item in value["examples"])
        else:
            yield line, value


def _csv(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    if not text.strip():
        return
    delimiter, header_line, header = _header(path, text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if line > header_line and any(map(str.strip, cells)) and _names(cells) != header:
                # An unquoted plan splits at its commas, and would silently lose its tail.
                if any(cell.strip() for i, cell in enumerate(cells) if i >= len(header) or not header[i]):
                    raise InvalidInput(f"{path}:{line}: more cells than columns; put the plan in quotes")
                yield line, dict(zip(header, cells, strict=False))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInput(f"{path}:{line}: not valid CSV: {error}") from error


def _header(path: Path, text: str) -> tuple[str, int, list[str]]:
    """Titles and blank rows may stand above it."""
    for number, line in enumerate(text.split("\n", 50)[:50], 1):
        for delimiter in ",;\t|":
            names = _names(next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []))
            if names.count("instruction") == (names.count("plan") or names.count("goal")) == 1:
                if not names[0] and any(names[1:]):
                    names[0] = "#"  # a row index without a heading
                return delimiter, number, names
    raise InvalidInput(
        f"{path}:1: expected JSON, or CSV with one column each named instruction and plan (or goal)"
    )


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]
