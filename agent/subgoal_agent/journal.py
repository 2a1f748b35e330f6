"""An output file that grows by one record per episode, so that a stopped run can be resumed."""

from __future__ import annotations

import json
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Generic, Iterator, Mapping, TypeVar

from filelock import FileLock, Timeout

from subgoal_agent.errors import InputError
from subgoal_agent.jsonl import FORMAT, read_records, write_json
from subgoal_agent.values import Record


class Entry(Record):
    format: int = FORMAT
    id: str


E = TypeVar("E", bound=Entry)


class Journal(Generic[E]):
    def __init__(self, file: BinaryIO, entries: dict[str, E]) -> None:
        self._file = file
        self.entries = entries  # by episode id

    def add(self, entry: E) -> None:
        self._file.write(entry.model_dump_json().encode() + b"\n")
        self._file.flush()
        self.entries[entry.id] = entry


@contextmanager
def open_journal(
    path: Path, kind: type[E], settings: Mapping[str, Any], restart: bool = False
) -> Iterator[Journal[E]]:
    """Resume `path`, or start it. Its settings lie beside it, and records of other settings never mix."""
    if path.is_dir():
        raise InputError(f"{path} is a directory; name a file")
    stamp = path.with_suffix(".settings.json")
    wanted = json.loads(json.dumps({"format": FORMAT, **settings}))
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(path.with_name(f".{path.name}.lock"), timeout=0))
            if restart:
                path.unlink(missing_ok=True)
            if path.exists() and path.stat().st_size:
                _check_settings(path, stamp, wanted)
                os.truncate(path, path.read_bytes().rfind(b"\n") + 1)  # a killed run may leave half a line
            else:
                write_json(stamp, wanted)
            file = stack.enter_context(path.open("ab"))
        except Timeout:
            raise InputError(f"another run is writing {path}; choose another --out") from None
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}; choose another --out") from None
        yield Journal(file, {entry.id: entry for _, entry in read_records(path, kind)})


def _check_settings(path: Path, stamp: Path, wanted: dict[str, Any]) -> None:
    advice = "choose another --out, or discard it with --restart"
    try:
        saved = dict(json.loads(stamp.read_bytes()))
    except (OSError, TypeError, ValueError):
        raise InputError(f"{path} exists without a readable {stamp.name}; {advice}") from None
    for name in {**wanted, **saved}:
        before, now = saved.get(name), wanted.get(name)
        if before != now:
            raise InputError(f"{path} was made with {name} {before}, not {now}; {advice}")
