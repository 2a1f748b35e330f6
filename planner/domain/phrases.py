"""Format 1's facts, which are free phrases, as predicates with arguments."""

import re
from collections.abc import Collection, Iterable

from planner.domain.schema import EQUAL, HOLDING, SLOT
from planner.domain.types import Fact


def phrase_facts(phrases: Iterable[str], classes: Collection[str]) -> dict[str, Fact]:
    """So "{object} is open" becomes ("is open", "{object}"), and "Fridge is open" ("is open", "Fridge").

    Two phrases are one fact exactly when they read the same with {object} filled in. Where that would
    give two facts one name, or the name of the hand's, the later keeps `_` in its arguments' places.
    """
    phrases = list(phrases)
    names = "|".join(map(re.escape, sorted(classes, key=len, reverse=True))) or "(?!)"
    argument = re.compile(rf"({re.escape(SLOT)}|(?<![^\W_])(?:{names})(?![^\W_]))")
    # A slot may be glued to a word, and then so may a class: "open{object}" and "openGate".
    slotted = [re.escape(p).replace(re.escape(SLOT), f"({names})") for p in phrases if p.count(SLOT) == 1]
    predicates: dict[tuple[str, ...], str] = {}
    facts = {}
    for phrase in phrases:
        parts = argument.split(phrase)
        if len(parts) == 1 and (
            glued := next(filter(None, (re.fullmatch(p, phrase) for p in slotted)), None)
        ):
            parts = [phrase[: glued.start(1)], glued[1], phrase[glued.end(1) :]]
        if (shape := tuple(parts[::2])) not in predicates:
            name = " ".join(filter(None, (piece.strip(" _-:()") for piece in shape)))
            while name in ("", HOLDING, EQUAL, *predicates.values()):
                name = "_".join(shape) if len(name) < len("_".join(shape)) else f"{name}_"
            predicates[shape] = name
        facts[phrase] = (predicates[shape], *parts[1::2])
    return facts
