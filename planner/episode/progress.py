"""Follows a task through steps, those of the history and those of a plan alike, to see which wants hold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from planner.domain.facts import Facts, Pattern, Term
from planner.domain.types import Fact, Plan, Subgoal
from planner.episode.past import PLACED, UNKNOWN, Past
from planner.episode.state import Episode
from planner.episode.task import Task, Want


class Grip(Enum):
    """How the thing in hand came there, and so what a later request will be able to tell about it."""

    TAKEN = auto()  # a step names it
    OPENING = auto()  # it was there before the first step
    SWAPPED = auto()  # the steps say otherwise


@dataclass(slots=True)
class Progress:
    """Never changed once a tracker has returned it."""

    facts: Facts
    held: str | None
    grip: Grip
    open: tuple[int, ...]  # the wants that do not hold yet, in order
    steps: Plan = ()
    bound: Mapping[int, str] = field(default_factory=dict)  # what each role has turned out to be
    in_hand: int | None = None  # the role of what is held, once a step has shown it
    credited: frozenset[int] = frozenset()  # the positions of the steps that were wanted
    previous: "Progress | None" = None  # back to the present, not into the history


class Tracker:
    def __init__(self, task: Task, episode: Episode, past: Past) -> None:
        self.task, self._wants, self._roles = task, task.wants, task.roles
        self._episode, self._world, self._past = episode, episode.world, past
        self._placed = [name for name in PLACED if episode.observed and past.now.estimate(name)]
        only = task.wants[0] if len(task.wants) == 1 else None
        self.one_move = only is not None and only.effect == "release"

    def now(self, opening_counts: bool) -> Progress:
        """`opening_counts`: a history may open with the one move that the task consists of."""
        past, episode = self._past, self._episode
        at = Progress(past.facts[0], past.hands[0], Grip.OPENING, tuple(range(len(self._wants))))
        self._settle(at)
        for i, step in enumerate(episode.completed, 1):
            at = self._after(at, step, past.facts[i], past.hands[i], opening_counts)
        if at.held != episode.held:
            at.held, at.in_hand, at.grip = episode.held, None, Grip.SWAPPED
        at.facts, at.previous = past.now, None
        self._settle(at)
        self._check_places(at)
        return at

    def after(self, at: Progress, step: Subgoal) -> Progress:
        world = self._world
        removed, added = world.effects(at.facts, step)
        effect = world.domain.actions[step.action].effect
        held = step.args[0] if effect == "take" else None if effect else at.held
        if effect and (moved := held or at.held):
            # The simulator leaves alone what the domain does not speak of.
            loose = (name for name in self._placed if name not in world.domain.predicates)
            removed.update(fact for name in loose for fact in at.facts.about(name, 1, moved))
        return self._after(at, step, at.facts.changed(removed, added), held, True)

    def next(self, at: Progress) -> int:
        """The first open want; or, if that would mean putting down what a later one needs, the later one."""
        first = self._wants[at.open[0]]
        if at.held and (first.held is not None or first.effect == "take") and not self.in_hand(at, first):
            for i in at.open[1:]:
                want = self._wants[i]
                if want.held is not None and self.in_hand(at, want) and self._may_start(at, i):
                    return min(j for j in at.open if i in (j, self._wants[j].owner))
        return at.open[0]

    def in_hand(self, at: Progress, want: Want, opening_counts: bool = True) -> bool:
        """Whether the hand holds the want's thing, in a way that the history will bear out."""
        key = want.subject if want.effect == "take" else want.held
        if at.held is None or key is None:
            return at.held is not None
        if at.in_hand not in (None, key) or not (at.held == UNKNOWN or self.fits(at, key, at.held)):
            return False
        if want.effect == "take":
            return at.held != UNKNOWN
        if at.grip is Grip.TAKEN or (self._placed and want.effect and at.held in self._world.things):
            return True
        if want.effect == "release":
            return self.one_move and opening_counts
        first = next(i for i in at.open if self._wants[i].held is not None)
        return at.grip is Grip.OPENING and self._wants[first] is want

    def fits(self, at: Progress, key: int, name: str) -> bool:
        role, things = self._roles[key], self._world.things
        if name not in role.fits:
            return False
        if name not in things:
            return True
        if (known := at.bound.get(key)) in things:
            return name == known
        if not role.candidates[1:] and not (role.movable and role.ref.pick == "any"):
            return True
        # Two of a kind are two things. Places may coincide.
        if not (role.movable or any(w.subject == key for w in self._wants)):
            return True
        taken = (other for k, other in at.bound.items() if k != key)
        meant = (
            r.candidates[0] for r in self._roles.values() if len(r.candidates) == 1 and r.ref.pick == "the"
        )
        return name not in taken and (not role.candidates[1:] or name not in meant)

    def choices(self, at: Progress, key: int) -> list[str]:
        return [name for name in self._roles[key].candidates if self.fits(at, key, name)]

    def evidence(self, at: Progress, want: Want) -> Iterator[dict[int, str]]:
        """Each way in which the facts show the want's marks, as the things that its roles then are."""
        terms: list[Term] = [None if key is None else self._term(at, key) for key in want.keys]
        first, *rest = want.marks
        if not first.true:  # an absence names no thing, so the first role's choices are tried in turn
            key = want.subject
            for name in [None] if key is None else self.choices(at, key):
                chosen = [name if k == key else term for k, term in zip(want.keys, terms, strict=True)]
                if all(filled(mark, chosen).holds(at.facts, ()) for mark in want.marks):
                    yield {} if key is None or name is None else {key: name}
            return
        for fact in sorted(filled(first, terms).find(at.facts, ())):
            names = {t: name for t, name in zip(first.terms, fact[1:], strict=True) if isinstance(t, int)}
            bound = {key: names[i] for i, key in enumerate(want.keys) if key is not None and i in names}
            chosen = [names.get(i, term) for i, term in enumerate(terms)]
            fit = all(self.fits(at, key, name) for key, name in bound.items())
            if fit and all(filled(mark, chosen).holds(at.facts, ()) for mark in rest):
                yield bound

    def achieved(self, at: Progress) -> frozenset[Fact]:
        """The facts that finished wants rest on."""
        done = (w for i, w in enumerate(self._wants) if w.lasting and w.marks and i not in at.open)
        marks = (filled(w.marks[0], [None if k is None else self._term(at, k) for k in w.keys]) for w in done)
        return frozenset(fact for mark in marks if mark.true for fact in mark.find(at.facts, ()))

    def _term(self, at: Progress, key: int) -> Term:
        role = self._roles[key]
        name = at.bound.get(key) or (role.candidates[0] if len(role.candidates) == 1 else None)
        return name if name in self._world.things or len(role.fits) == 1 else role.fits

    def _after(self, at: Progress, step: Subgoal, facts: Facts, held: str | None, opening: bool) -> Progress:
        new = Progress(
            facts, held, at.grip, at.open, (*at.steps, step), at.bound, at.in_hand, at.credited, at
        )
        for i in at.open:
            want = self._wants[i]
            if want.name == step.action and want.action and self._matches(at, i, step, opening):
                pairs = [*zip(want.keys, step.args, strict=True), (want.held, at.held)]
                self._finish(new, i, {key: name for key, name in pairs if key is not None and name})
                new.credited |= {len(at.steps)}
                if want.held is not None:
                    new.in_hand, new.grip = want.held, Grip.TAKEN
                break
        if self._world.domain.actions[step.action].effect:
            new.in_hand, new.grip = None, Grip.TAKEN
            if held and len(at.steps) in new.credited:
                new.in_hand = want.subject
        self._settle(new)
        return new

    def _matches(self, at: Progress, i: int, step: Subgoal, opening: bool) -> bool:
        want = self._wants[i]
        return (
            all(key is None or self.fits(at, key, arg) for key, arg in zip(want.keys, step.args, strict=True))
            and (want.held is None or self.in_hand(at, want, opening))
            and self._may_start(at, i)
        )

    def _may_start(self, at: Progress, i: int) -> bool:
        """Errands with different things in hand may come in any order. All else keeps the instruction's."""
        if i == at.open[0]:
            return True
        want = self._wants[i]
        main = want if want.owner is None else self._wants[want.owner]
        own = self._moved(main)
        for j in at.open[: at.open.index(i)]:
            earlier = self._wants[j]
            if earlier.owner is None:
                others = self._moved(earlier)
                if main.held is None or not others or not own.isdisjoint(others):
                    return False
            elif earlier.owner == want.owner:
                return False
        return True

    def _moved(self, want: Want) -> set[int]:
        return {key for key in (want.held, *want.keys) if key is not None and self._roles[key].movable}

    def _finish(self, at: Progress, i: int, bound: Mapping[int, str]) -> None:
        at.open = tuple(j for j in at.open if i not in (j, self._wants[j].owner))
        at.bound = {
            **at.bound,
            **{k: n for k, n in bound.items() if at.bound.get(k) not in self._world.things},
        }

    def _settle(self, at: Progress) -> None:
        """Closes the wants that hold without a step, and reopens those that no longer hold."""
        self._reopen_in_hand(at)
        while at.open and self._close_first(at):
            pass
        if not at.open:
            # Only now: the way to a later want may have to undo an earlier one for a while.
            lasting = ((i, want) for i, want in enumerate(self._wants) if want.lasting and want.marks)
            at.open = tuple(i for i, want in lasting if next(self.evidence(at, want), None) is None)
            self._reopen_in_hand(at)

    def _close_first(self, at: Progress) -> bool:
        first = at.open[0]
        owner = self._wants[first].owner
        for i in (first,) if owner is None else (owner, first):
            want = self._wants[i]
            if want.effect == "take":
                if i != first or not (at.held and self.in_hand(at, want)):
                    continue
                at.in_hand = want.subject
                bound = {} if want.subject is None else {want.subject: at.held}
            elif (found := self._shown(at, want)) is None:
                continue
            else:
                bound = found
            self._finish(at, i, bound)
            return True
        return False

    def _shown(self, at: Progress, want: Want) -> dict[int, str] | None:
        if want.marks and not want.deed:
            ways = list(self.evidence(at, want))
        elif self._placed and want.effect == "release" and not want.marks:
            ways = list(self.placings(at, want))
        else:
            return None
        # That one of several is there already does not make it the one that was meant.
        touched = {arg for step in at.steps for arg in step.args}
        for way in ways:
            unsure = (
                k for k in way if self._roles[k].unclear and k not in at.bound and way[k] not in touched
            )
            if all({w[key] for w in ways}.issuperset(self.choices(at, key)) for key in unsure):
                return way
        return None

    def placings(self, at: Progress, want: Want) -> Iterator[dict[int, str]]:
        """As `evidence`, for what a hand was to put somewhere."""
        if want.held is None or not want.keys or (place := want.keys[0]) is None:
            return
        found = (f for n in self._placed for p in self.choices(at, place) for f in at.facts.about(n, 2, p))
        for _, thing, where in sorted(fact for fact in found if len(fact) == 3):
            one = thing in self._world.things or thing not in at.bound.values()
            if thing != at.held and one and self.fits(at, want.held, thing):
                yield {want.held: thing, place: where}

    def _reopen_in_hand(self, at: Progress) -> None:
        """What was to be kept in hand and is not; what was to be left somewhere and is in hand."""
        ahead = self._wants[at.open[0]] if at.open else None
        for i in reversed(range(len(self._wants))):
            want = self._wants[i]
            if not want.effect or i in at.open:
                continue
            if want.effect == "take":
                awaited = at.open[:1] == (i + 1,) and ahead and ahead.action and ahead.action.hand == "any"
                due = (awaited and ahead and not ahead.effect) or (want.lasting and not at.open)
                if due and not self.in_hand(at, want):
                    at.open = tuple(sorted((*at.open, i)))
            elif want.lasting and want.held is not None and at.held and at.in_hand in (None, want.held):
                if self.fits(at, want.held, at.held) and not self._needed(at) and not self._consumed(at, i):
                    at.open, at.in_hand = tuple(sorted((*at.open, i))), want.held

    def _needed(self, at: Progress) -> bool:
        """Whether an open want has a use for what is held."""
        held = at.held or ""
        for want in (self._wants[i] for i in at.open):
            key = want.subject if want.effect == "take" else want.held
            if key is not None and self.fits(at, key, held):
                return True
            if key is None and want.action and self._world.kind(held) in want.action.tools:
                return True
        return False

    def _consumed(self, at: Progress, i: int) -> bool:
        """What was loaded into a machine may be taken out once that has run."""
        action = self._wants[i].action
        made = {fact[0] for fact in action.adds} if action else set()
        later = (w.action for j, w in enumerate(self._wants) if j > i and j not in at.open and w.action)
        return any(fact[0] in made for other in later for fact in other.removes)

    def _check_places(self, at: Progress) -> None:
        """Facts overrule the history where they show a thing in another place of the same sort."""
        for i, want in enumerate(self._wants if self._placed else ()):
            thing = at.bound.get(want.held) if want.held is not None else None
            if (
                want.lasting
                and i not in at.open
                and thing in self._world.things
                and want.action
                and want.keys
            ):
                places = [
                    f[2] for name in self._placed for f in at.facts.about(name, 1, thing or "") if f[2:]
                ]
                elsewhere = any(self._world.kind(p) in want.action.params[0].classes for p in places)
                there = want.keys[0] is None or any(self.fits(at, want.keys[0], p) for p in places)
                if elsewhere and not there and not self._consumed(at, i):
                    at.open = tuple(sorted((*at.open, i)))


def filled(pattern: Pattern, args: Sequence[Term]) -> Pattern:
    """With what `args` allows in place of each parameter."""
    terms = tuple(args[term] if isinstance(term, int) else term for term in pattern.terms)
    return Pattern(pattern.predicate, terms, pattern.true)
