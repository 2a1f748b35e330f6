"""What the guide sees of an instruction. Nothing here knows a particular domain."""

from collections.abc import Collection
from itertools import pairwise

from planner import english
from planner.guide.shapes import Shape
from planner.lexicon import Reading, Term, cues, mentions

MAX_MENTIONS = 16  # for one variable of one task; the work grows with their square
_DOUBLING = frozenset({"another", "second", "other"})


def asks_several(reading: Reading) -> bool:
    return any(english.count(term.text) or term.text in _DOUBLING for term in reading)


def sentence(reading: Reading) -> list[str]:
    """Evidence for the plan's shape."""
    tags = ["^", *map(_tag, reading), "$"]
    frame = ["^", *(_tag(term, "!") for term in reading if _structural(term)), "$"]
    named = mentions(reading)
    found = ["*", *(term.text for term in reading), *(f"!{action}" for action in sorted(cues(reading)))]
    found += [f"{a} {b}" for a, b in pairwise(tags)]
    found += ["~" + " ".join(frame[i : i + n]) for n in (1, 2, 3) for i in range(len(frame) - n + 1)]
    found.append("kinds " + " ".join(term.kind for term in named))
    found += [f"plural {term.kind}" for term in named if term.plural]
    found += [f"{a.text}|{b.kind}" for a, b in pairwise(named)]
    found += [f"{a.kind}|{b.text}" for a, b in pairwise(named)]
    return list(dict.fromkeys(found))


def topic(reading: Reading) -> list[str]:
    """Evidence for which class is meant: a table with an apple on it is not one with keys."""
    found = [term.text for term in reading if term.text not in english.DETERMINERS]
    found += [
        f"{a.text} {b.text}" for a, b in pairwise(reading) if b.classes and a.text not in english.DETERMINERS
    ]
    return list(dict.fromkeys(found))


def roles(shape: Shape, variable: int) -> list[str]:
    """What a variable does, from general to specific. Always four."""
    actions = ["^", *(slot.action for slot in shape), "$"]
    places = [i for i, slot in enumerate(shape, 1) if slot.variable == variable]
    own = "+".join(sorted({actions[i] for i in places}))
    whole = " ".join(f"{action}{v}" for action, v in shape)
    around = " ".join(actions[places[0] - 1 : places[0] + 2])
    return ["*", f"{own}{'$' if places[-1] == len(shape) else ''}", around, f"{variable} of {whole}"]


def contexts(reading: Reading, allowed: Collection[str | None]) -> list[tuple[Term, list[str], float]]:
    """For each mention that could fill a variable: its surroundings (always 12), and a prior preference."""
    places = [i for i, term in enumerate(reading) if any(name in allowed for name in term.classes)]
    found = []
    for rank, i in enumerate(places[:MAX_MENTIONS]):
        term, before, after = reading[i], reading[:i][::-1], reading[i + 1 :]
        gap = next((n for n, other in enumerate(before) if other.classes), len(before))
        links = [other.text for other in before[:gap] if other.text in english.LINKS]
        left = [_tag(other, "!") for other in before if _structural(other)]
        right = [_tag(other, "!") for other in after if _structural(other)]
        verb = next((min(other.actions) for other in before if other.actions), "")
        context = [
            "*",
            f"is {term.text}",
            f"kind {term.kind}",
            f"rank {min(rank, 2)} {rank == len(places) - 1}",
            f"link {' '.join(links[:1])}",
            f"links {' '.join(links[:3])}",
            f"left {' '.join(left[:2])}",
            f"right {' '.join(right[:2])}",
            f"before {_tag(before[0]) if before else ''}",
            f"after {_tag(after[0]) if after else ''}",
            f"verb {verb} {term.kind}",
            f"again {any(other.text == term.text for other in before)} {len(places) == 1}",
        ]
        aside = not (english.SOURCES | english.LANDMARKS).isdisjoint(links[:3])
        modifier = bool(after and after[0].classes)
        found.append((term, context, -2.0 * aside - 1.0 * modifier))
    return found


def _structural(term: Term) -> bool:
    return bool(term.classes or term.actions or term.text in english.LINKS or english.count(term.text))


def _tag(term: Term, cue: str = "") -> str:
    if term.classes:
        return f"<{term.kind}>"
    if cue and term.actions:
        return cue + min(term.actions)
    return "<several>" if english.count(term.text) else term.text
