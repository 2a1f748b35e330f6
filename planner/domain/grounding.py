"""Finds the arguments that meet an action's conditions by joining facts, never by trying every tuple."""

from collections.abc import Callable, Iterator, Sequence

from planner.domain.facts import Facts, Pattern
from planner.domain.schema import EQUAL


def solutions(
    facts: Facts,
    conditions: Sequence[Pattern],
    args: tuple[str | None, ...],
    fillers: Callable[[int], Sequence[str]],
    admits: Callable[[int, str], bool],
) -> Iterator[tuple[str, ...]]:
    """Each way to choose the rest of `args`, once, in an order that does not depend on hashing."""
    pending = []
    for condition in conditions:
        if any(isinstance(term, int) and args[term] is None for term in condition.terms):
            pending.append(condition)
        elif not condition.holds(facts, args):
            return
    if None not in args:
        yield tuple(arg for arg in args if arg is not None)
        return
    position, values = _choice(facts, pending, args, fillers)
    for value in values:
        if admits(position, value):
            chosen = (*args[:position], value, *args[position + 1 :])
            yield from solutions(facts, pending, chosen, fillers, admits)


def _choice(
    facts: Facts,
    pending: list[Pattern],
    args: tuple[str | None, ...],
    fillers: Callable[[int], Sequence[str]],
) -> tuple[int, Sequence[str]]:
    """The parameter to choose next, and what it might be: from the condition that fewest facts meet."""
    joins = [condition for condition in pending if condition.true and condition.predicate != EQUAL]
    for condition in pending:
        if condition.true and condition.predicate == EQUAL:
            for one, other in (condition.terms, condition.terms[::-1]):
                known = args[other] if isinstance(other, int) else other
                if isinstance(one, int) and args[one] is None and isinstance(known, str):
                    return one, [known]
    if joins:
        join = min(joins, key=lambda condition: condition.narrowest(facts, args)[0])
        column, position = next(
            (i, term) for i, term in enumerate(join.terms, 1) if isinstance(term, int) and args[term] is None
        )
        return position, sorted({fact[column] for fact in join.find(facts, args)})
    # Constrained parameters go first, so that a dead end is not met again for each value of a free one.
    named = [t for condition in pending for t in condition.terms if isinstance(t, int) and args[t] is None]
    position = named[0] if named else args.index(None)
    return position, fillers(position)
