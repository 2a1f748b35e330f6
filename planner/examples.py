"""Reads example files: JSON Lines, JSON and CSV, however they were saved."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from planner.errors import InvalidInput
from planner.files import json_rows, read_text
from planner.prompt import clean
from planner.types import MAX_INSTRUCTION_CHARS, Example
from planner.verbalizer import Verbalizer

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
            yield Row(line, _example(fields, verbalizer), fields)
        except InvalidInput as error:
            if problems is None:
                raise InvalidInput(f"{path}:{line}: {error}") from error
            problems.append(f"{path}:{line}: {error}")
    if not found:
        raise InvalidInput(f"{path}: holds no examples")


def checked_instruction(value: object) -> str:
    if not isinstance(value, str):
        raise InvalidInput("the instruction must be text")
    if len(value) > MAX_INSTRUCTION_CHARS:
        raise InvalidInput(
            f"the instruction has {len(value)} characters; the limit is {MAX_INSTRUCTION_CHARS}"
        )
    if not (instruction := clean(value)):
        raise InvalidInput("the instruction is empty")
    return instruction


def _example(fields: dict[str, Any], verbalizer: Verbalizer) -> Example:
    if fields.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise InvalidInput(f"format {fields['format']!r} is not known to this release, which reads {FORMAT}")
    for key in ("instruction", "plan"):
        if key not in fields:
            raise InvalidInput(f"`{key}` is missing")
    plan = fields["plan"]
    if isinstance(plan, str) and plan.lstrip().startswith("["):  # a list of subgoals in a spreadsheet cell
        try:
            plan = json.loads(plan)
        except (ValueError, RecursionError) as error:
            raise InvalidInput("the plan starts like a JSON list but is none") from error
    return Example(checked_instruction(fields["instruction"]), verbalizer.plan(plan))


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
            if names.count("instruction") == names.count("plan") == 1:
                if not names[0] and any(names[1:]):
                    names[0] = "#"  # a row index without a heading
                return delimiter, number, names
    raise InvalidInput(f"{path}:1: expected JSON, or CSV with one column each named instruction and plan")


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]
