"""Reads a domain's YAML file, and names every mistake by line."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError

from planner.domain import SLOT, Action, Domain, ObjectClass, fold
from planner.errors import InvalidInput, first_line, unknown
from planner.files import read_text

FORMAT = "1"
SHIPPED = Path(__file__).parent / "domains"
MAX_VALUES = 1_000_000  # YAML anchors can make a short file expand without end

Where = tuple[str | int, ...]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
# YAML reads `get, grab` without brackets as one string.
Words = Annotated[tuple[Word, ...], BeforeValidator(lambda v: v.split(",") if isinstance(v, str) else v)]
Effect = Annotated[
    Literal["take", "release"], BeforeValidator(lambda v: fold(v) if isinstance(v, str) else v)
]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")
    text: Word | None = None
    synonyms: Words = ()


class _Object(_Entry):
    groups: Words = ()
    loosely: Words = ()
    aliases: Words = ()


class _Action(_Entry):
    takes: Words = ()
    hand: Words = ()
    effect: Effect | None = None
    requires: Words = ()
    forbids: Words = ()
    adds: Words = ()
    removes: Words = ()


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format: str = FORMAT
    name: Word
    examples: Word | None = None
    actions: dict[Word, Annotated[_Action, BeforeValidator(lambda v: v or {})]]
    objects: dict[Word, Annotated[_Object, BeforeValidator(lambda v: v or {})]]
    alike: tuple[Words, ...] = ()
    neutral: Words = ()


class DomainError(InvalidInput):
    def __init__(self, problems: list[str]) -> None:
        more = f" (and {len(problems) - 1} more: run `subgoal domain check`)" if problems[1:] else ""
        super().__init__(problems[0] + more)
        self.problems = problems


class DomainFile:
    def __init__(self, source: str | Path) -> None:
        """`source` is a file, a folder that holds domain.yaml, or the name of a shipped domain."""
        path = Path(source)
        if not path.is_file() and source in [folder.name for folder in SHIPPED.iterdir()]:
            path = SHIPPED / source
        self.path = path / "domain.yaml" if path.is_dir() else path
        self._lines: dict[Where, int] = {(): 1}
        self._problems: list[str] = []

    def locate(self, where: Where, cause: object) -> str:
        while where not in self._lines:
            where = where[:-1]
        return f"{self.path}:{self._lines[where]}: {cause}"

    def load(self) -> Domain:
        self._spec = spec = self._parse()
        objects = {name: _object_class(name, entry) for name, entry in spec.objects.items()}
        actions = {name: self._action(name, entry) for name, entry in spec.actions.items()}
        alike = tuple(self._classes(("alike", i), names) for i, names in enumerate(spec.alike))
        examples = self.path.parent / spec.examples if spec.examples else None
        domain = Domain(spec.name, actions, objects, alike, spec.neutral, examples)
        if not actions:
            self._report(("actions",), "a domain needs at least one action")
        for i, group in enumerate(alike):
            if len(group) == 1:
                self._report(("alike", i), f"{group[0]} is alone in its set; write `alike: [[A, B], [C, D]]`")
        self._check_wording(domain)
        if self._problems:
            raise DomainError(self._problems)
        return domain

    def _report(self, where: Where, cause: object) -> None:
        if (problem := self.locate(where, cause)) not in self._problems:
            self._problems.append(problem)

    def _parse(self) -> _File:
        text = read_text(self.path).replace("\xa0", " ")  # as pasted from a web page
        try:
            root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            data = self._plain(root, ())
        except (yaml.YAMLError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or first_line(error)
            line = mark.line + 1 if mark else 1
            if re.match(r" *\t", "".join(text.split("\n")[line - 1 : line])):
                cause = "indent with spaces, not tabs"
            raise DomainError([f"{self.path}:{line}: not valid YAML: {cause}"]) from error
        if not isinstance(data, dict):
            raise DomainError([self.locate((), "expected the keys name, actions and objects")])
        if data.get("format", FORMAT) != FORMAT:
            cause = f"format {data['format']} is not known to this release, which reads format {FORMAT}"
            raise DomainError([self.locate(("format",), cause)])
        try:
            return _File.model_validate(data)
        except ValidationError as error:
            for item in error.errors():
                cause = "unknown key" if item["type"] == "extra_forbidden" else item["msg"].lower()
                self._report(item["loc"], f"{'.'.join(map(str, item['loc']))}: {cause}")
            raise DomainError(self._problems) from error

    def _plain(self, node: yaml.Node | None, where: Where) -> Any:
        """Scalars stay text, since `on`, `no` and `7` are fine names."""
        if len(self._lines) > MAX_VALUES or len(where) > 8:
            raise DomainError([self.locate(where, "the file is too large or too deeply nested")])
        if isinstance(node, yaml.SequenceNode):
            self._lines |= {(*where, i): item.start_mark.line + 1 for i, item in enumerate(node.value)}
            return [self._plain(item, (*where, i)) for i, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return None if node is None or node.tag.endswith(":null") else node.value
        mapping = {}
        for key_node, value in node.value:
            key = key_node.value if isinstance(key_node.value, str) else "?"
            self._lines[*where, key] = key_node.start_mark.line + 1
            if key in mapping:
                self._report((*where, key), f"{key!r} is given twice")
            mapping[key] = self._plain(value, (*where, key))
        # An empty value leaves an option at its default, but is a whole entry under actions or objects.
        return {key: value for key, value in mapping.items() if value is not None or len(where) == 1}

    def _classes(self, where: Where, names: Iterable[str], keywords: Iterable[str] = ()) -> tuple[str, ...]:
        found: list[str] = []
        objects = self._spec.objects
        for i, name in enumerate(names):
            members = [c for c, entry in objects.items() if c == name or name in entry.groups]
            if not members:
                known = [*objects, *(group for entry in objects.values() for group in entry.groups)]
                self._report((*where, i), unknown("object or group", name, [*known, *keywords]))
            found += members
        return tuple(dict.fromkeys(found))

    def _action(self, name: str, entry: _Action) -> Action:
        where = ("actions", name)
        text = _tidy(entry.text or _spaced(name) + (f" {SLOT}" if entry.takes else ""))
        if text.count(SLOT) != bool(entry.takes):
            self._report(where, f"{name}: give both `takes` and one {SLOT} in `text`, or neither")
        if entry.effect == "take" and not entry.takes:
            self._report(where, f"{name}: `effect: take` needs an object to take")
        self._check_facts(name, entry)
        hand, tools = self._hand((*where, "hand"), entry.hand)
        return Action(
            name=name,
            text=text,
            takes=self._classes((*where, "takes"), entry.takes) if entry.takes else (None,),
            hand=hand,
            tools=frozenset(tools),
            **entry.model_dump(exclude={"text", "takes", "hand"}),
        )

    def _hand(self, where: Where, names: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
        """The state that the hand must be in, and the classes of which it must hold one."""
        keywords = ("empty", "full") if len(names) == 1 else ()
        if keywords and names[0].lower() in keywords:
            own = any(names[0] in (c, *entry.groups) for c, entry in self._spec.objects.items())
            if names[0] in keywords or not own:
                return names[0].lower(), ()
        return "full" if names else "any", self._classes(where, names, keywords)

    def _check_facts(self, name: str, entry: _Action) -> None:
        """A slot that is never filled would make one fact stand for every object."""
        for key in ("requires", "forbids", "adds", "removes"):
            for fact in getattr(entry, key):
                if re.search("[{}]", fact.replace(SLOT, "") if entry.takes else fact):
                    cause = f"the only slot is {SLOT}" if entry.takes else "a slot needs `takes`"
                    self._report(("actions", name, key), f"{name}: in {fact!r}, {cause}")

    def _check_wording(self, domain: Domain) -> None:
        """Plan text has to be invertible, so no two things may read the same."""
        owners: dict[tuple[str, str], str] = {}
        for kind, wording, where, owner in _wordings(domain):
            if not fold(wording) or (kind != "action" and re.search(r"[,.;=]", wording)):
                self._report(where, f"{where[1]}: wording needs a letter, and may not hold , . ; or =")
            elif (first := owners.setdefault((kind, fold(wording)), owner)) != owner:
                self._report(where, f"{owner} and {first} are both worded {wording!r}")


def load_domain(source: str | Path = "household") -> Domain:
    return DomainFile(source).load()


def _wordings(domain: Domain) -> Iterator[tuple[str, str, Where, str]]:
    """(kind, wording, where it is written, whose it is)."""
    for c in domain.objects.values():
        yield from (("object", word, ("objects", c.name), c.name) for word in (c.name, c.text, *c.aliases))
    yield from (("action", name, ("actions", name), name) for name in domain.actions)
    # Objects that clash are reported above; here each wording counts once.
    distinct = {fold(c.text): c for c in domain.objects.values() if not re.search(r"[,.;=]", c.text)}
    for a in domain.actions.values():
        for c in distinct.values() if SLOT in a.text else [ObjectClass("", "")]:
            yield "subgoal", a.text.replace(SLOT, c.text), ("actions", a.name), f"{a.name} {c.name}".strip()


def _object_class(name: str, entry: _Object) -> ObjectClass:
    return ObjectClass(name, _tidy(entry.text or _spaced(name)), **entry.model_dump(exclude={"text"}))


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())
