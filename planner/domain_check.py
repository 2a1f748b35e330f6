"""Finds what loads but cannot work: actions that never apply, and examples that break preconditions."""

from pathlib import Path
from typing import NamedTuple

from planner.domain import SLOT, Domain, hand_objection
from planner.domain_file import DomainError, DomainFile
from planner.errors import InvalidInput
from planner.examples import read_rows
from planner.verbalizer import Verbalizer


class Report(NamedTuple):
    problems: list[str]  # each starts with file and line
    summary: str = ""


def check(source: str | Path, examples: Path | None = None) -> Report:
    file = DomainFile(source)
    try:
        domain = file.load()
    except DomainError as error:
        return Report(error.problems)
    problems = [
        file.locate(("actions", name), f"{name} can never apply: {why}")
        for name, why in _dead(domain).items()
    ]
    summary = f"{domain.name}: {len(domain.actions)} actions, {len(domain.objects)} objects"
    if (path := examples or domain.examples) is None:
        return Report(
            [*problems, file.locate((), "there are no examples; name a file under `examples:`")], summary
        )
    total = admitted = 0
    try:
        for line, example, _ in read_rows(path, Verbalizer(domain), problems):
            total += 1
            if flaw := domain.flaw(example.plan):
                problems.append(f"{path}:{line}: {flaw}")
            else:
                admitted += 1
    except InvalidInput as error:
        problems.append(str(error))
    return Report(problems, f"{summary}; the preconditions admit {admitted} of {total} examples")


def _dead(domain: Domain) -> dict[str, str]:
    """Grows the sets of things that can be held and facts that can be true, ignoring what undoes them."""
    hands: set[str | None] = {None}
    facts: set[str] = set()
    reasons = dict.fromkeys(domain.actions, "")
    size = -1
    while size != (size := len(hands) + len(facts)):
        for action in domain.actions.values():
            if all(hand_objection(action, held) for held in hands):
                reasons[action.name] = "no action takes a thing that it needs in hand"
                continue
            for name in action.takes:
                required, forbidden, added = (
                    {fact.replace(SLOT, name or "") for fact in part}
                    for part in (action.requires, action.forbids, action.adds)
                )
                if required <= facts and not required & forbidden:
                    reasons.pop(action.name, None)
                    facts |= added
                    hands |= {name} if action.effect == "take" else set()
                elif action.name in reasons:
                    lacking = min(required - facts, default=None)
                    reasons[action.name] = (
                        f"no action adds {lacking!r}" if lacking else "it forbids what it requires"
                    )
    return reasons
