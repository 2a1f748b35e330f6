"""Completes a task from where the episode stands: want by want, with the steps that enable each."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from planner.domain.facts import Facts, Pattern
from planner.domain.schema import HOLDING, Action
from planner.domain.types import MAX_PLAN_LENGTH, Fact, Subgoal
from planner.episode.hand import Choice, Hand
from planner.episode.means import Allowed, Distances, Means
from planner.episode.mechanics import mechanics
from planner.episode.obstacles import Obstacles
from planner.episode.past import Past
from planner.episode.progress import Grip, Progress, Tracker
from planner.episode.state import Episode
from planner.episode.task import Want

BATCH = 4  # things of a kind that are compared at a time, where any will do
MAX_DEPTH = 3 * MAX_PLAN_LENGTH
GOAL = Pattern("", ())  # stands for whichever want is being met

Point = tuple[str, str]  # a choice that the instruction leaves open: "tool" or "place", and what for


class Completion:
    """One attempt. `forced` takes another option than the first at some of the choice points."""

    def __init__(
        self,
        tracker: Tracker,
        episode: Episode,
        past: Past,
        means: Means,
        hand: Hand,
        forced: Mapping[Point, Choice],
    ) -> None:
        self._tracker, self._episode, self._past = tracker, episode, past
        self._means, self._hand, self._forced = means, hand, forced
        self._world, self._wants = episode.world, tracker.task.wants
        self._mechanics = mechanics(episode.world.domain)
        self._table: tuple[Facts, Distances] | None = None
        self._pursued: list[Pattern] = []
        self._freeing = False
        self.obstacles = Obstacles(tracker.task, episode)
        self.points: dict[Point, Sequence[Choice]] = {}  # at each, the choice made and then those left

    def run(self, at: Progress) -> Progress | None:
        """Stops early, with wants open, once the plan is far too long."""
        if self.obstacles.lacks(at):
            return None
        seen = set()
        while at.open and len(at.steps) <= 2 * MAX_PLAN_LENGTH:
            state = (at.open, at.facts, at.grip, at.in_hand)
            self.obstacles.clear()
            if state in seen or (after := self._meet(at, self._tracker.next(at))) is None:
                return None
            seen.add(state)
            at = after
        return at

    def _meet(self, at: Progress, i: int) -> Progress | None:
        want, keep = self._wants[i], self._tracker.achieved(at)
        for steps in self._offers(at, want):
            for step in self._nearest_first(at, steps, keep):
                after = self._do(at, step, keep, i)
                if after and i not in after.open:
                    return after
        return None

    def _offers(self, at: Progress, want: Want) -> Iterator[list[Subgoal]]:
        """The steps that would meet it, a few at a time."""
        allowed = [None if key is None else self._choices(at, want, key) for key in want.keys]
        if want.effect == "release" and want.action and allowed and allowed[0] is None and not want.marks:
            allowed[0] = [c.name for c in self._hand.spare if c.action == want.name and c.name] or None
        many = max(range(len(allowed)), key=lambda i: len(allowed[i] or ()), default=None)
        names = () if many is None else allowed[many] or ()
        for start in range(0, max(len(names), 1), BATCH):
            some = [names[start : start + BATCH] if i == many and names else a for i, a in enumerate(allowed)]
            if want.action:
                yield list(self._steps(at, want.action, some))
            else:
                fact = Pattern(want.name, tuple(None if a is None else frozenset(a) for a in some))
                yield list(self._means.achievers(at.facts, fact, lambda s: self._barred(at, s), asked=True))

    def _choices(self, at: Progress, want: Want, key: int) -> list[str]:
        """What is already carried or begun comes first. What is already as it should be is left out."""
        names = self._tracker.choices(at, key)
        if not names:
            self.obstacles.blame(self._tracker.task.roles[key].ref.kind or want.name)
        if not names[1:]:
            return names
        ways = self._tracker.evidence(at, want) if want.marks else self._tracker.placings(at, want)
        already = {way.get(key) for way in ways}
        ready = {at.held}
        actions = [want.action] if want.action else self._mechanics.means
        for action in (a for a in actions if want.action or any(f[0] == want.name for f in a.adds)):
            for name in {fact[0] for fact in action.removes}:
                if at.facts.estimate(name) <= BATCH:
                    ready.update(fact[1] for fact in at.facts.about(name) if fact[1:])
        begun = self._past.named
        return sorted(
            [n for n in names if n not in already] or names, key=lambda n: (n not in ready, n not in begun)
        )

    def _steps(self, at: Progress, action: Action, allowed: Allowed) -> Iterator[Subgoal]:
        return self._means.steps(at.facts, action, allowed, lambda step: self._barred(at, step))

    def _barred(self, at: Progress, step: Subgoal) -> bool:
        return self.obstacles.bars(step, len(at.steps))

    def _nearest_first(self, at: Progress, steps: list[Subgoal], keep: frozenset[Fact]) -> list[Subgoal]:
        if not steps[1:] or not self._means.unmet(at.facts, steps[0]):
            return steps
        table = self._distances(at, keep, asked=frozenset(steps))
        self._table = at.facts, table
        return table.nearest(GOAL, iter(steps))

    def _distances(self, at: Progress, keep: frozenset[Fact], asked: frozenset[Subgoal]) -> Distances:
        def needs(step: Subgoal) -> Sequence[Pattern] | None:
            unmet = self._means.unmet(at.facts, step)
            if step in asked or not self._world.domain.rules:
                return unmet
            remedies = self.obstacles.remedies(at.facts, step, keep)
            if remedies is not None:
                self._table = None  # what may be put down depends on `keep`, so this table serves no other
            return unmet if remedies is None else [*unmet, remedies[0]] if remedies else None

        return Distances(lambda c: self._means.achievers(at.facts, c, lambda s: self._barred(at, s)), needs)

    def _do(
        self, at: Progress, step: Subgoal, keep: frozenset[Fact], i: int | None = None
    ) -> Progress | None:
        """`step` after whatever enables it. With `i`, it is for that want."""
        first, redone = self._enable(at, step, keep, i, 0)
        if first and not redone:
            return first
        # One condition got in the way of another, so each other one is tried first.
        others = range(1, len(self._means.unmet(at.facts, step))) if redone else ()
        found = [first, *(self._enable(at, step, keep, i, lead)[0] for lead in others)]
        return min(filter(None, found), key=lambda after: len(after.steps), default=None)

    def _enable(
        self, at: Progress, step: Subgoal, keep: frozenset[Fact], i: int | None, lead: int
    ) -> tuple[Progress | None, bool]:
        """With whether the order of the conditions may have mattered."""
        action, means = self._world.domain.actions[step.action], self._means
        want = None if i is None else self._wants[i]
        tackled: list[Pattern | None] = []
        while i is None or i in at.open:
            means.spend()
            unmet = means.unmet(at.facts, step)
            kept = keep | means.met(at.facts, step) if action.requires else keep
            ready = self._hand_ready(at, action, want)
            condition = unmet[lead if not tackled else 0] if unmet else None
            if not ready and not (lead and not tackled) and (not condition or self._roams(condition)):
                condition = None
            elif condition is None:
                remedies = self.obstacles.remedies(at.facts, step, kept)
                if remedies is None:
                    if self._barred(at, step) or self.obstacles.avoids(step, at.held):
                        return None, False
                    return self._advance(at, step), len(tackled) > len(set(tackled))
                own = ready and action.hand == "full"  # putting it down would defeat the step
                condition = next((c for c in remedies if not (own and c.predicate == HOLDING)), None)
                if condition is None:
                    return None, False
            if tackled.count(condition) > 2:
                return None, True
            tackled.append(condition)
            after = (
                self._achieve(at, condition, kept) if condition else self._ready_hand(at, action, want, kept)
            )
            if after is None:
                return None, len(tackled) > 1
            at = after
        return at, False

    def _roams(self, condition: Pattern) -> bool:
        return condition.predicate in self._mechanics.roaming

    def _advance(self, at: Progress, step: Subgoal) -> Progress:
        """A step that only leads back to an earlier point of the plan cancels everything since."""
        after = self._tracker.after(at, step)
        earlier: Progress | None = at
        while earlier and earlier.open == after.open:
            if (earlier.held, earlier.in_hand, hash(earlier.facts)) == (
                after.held,
                after.in_hand,
                hash(after.facts),
            ):
                if (earlier.grip is after.grip or not after.held) and earlier.facts == after.facts:
                    return earlier
            earlier = earlier.previous
        return after

    def _achieve(self, at: Progress, condition: Pattern, keep: frozenset[Fact]) -> Progress | None:
        if condition.predicate == HOLDING and not condition.true:
            return self._free(at, keep)
        if condition in self._pursued or len(self._pursued) > MAX_DEPTH:
            return None
        if self._table is None or self._table[0] is not at.facts:
            self._table = at.facts, self._distances(at, keep, frozenset())
        steps = self._table[1].nearest(condition)
        if keep:  # what has been arranged is undone only as a last resort
            steps.sort(key=lambda step: not keep.isdisjoint(self._world.effects(at.facts, step)[0]))
        if not steps:
            self.obstacles.dead_end(condition)
        self._pursued.append(condition)
        try:
            return next(filter(None, (self._do(at, step, keep) for step in steps)), None)
        finally:
            self._pursued.pop()

    def _hand_ready(self, at: Progress, action: Action, want: Want | None) -> bool:
        if action.hand == "empty" or action.effect == "take":
            return at.held is None
        if want and want.held is not None and not self._tracker.in_hand(at, want):
            return False
        if action.tools:
            return self._world.kind(at.held or "") in action.tools
        return action.hand == "any" or at.held is not None

    def _ready_hand(
        self, at: Progress, action: Action, want: Want | None, keep: frozenset[Fact]
    ) -> Progress | None:
        if action.hand == "empty" or action.effect == "take":
            return self._free(at, keep)
        if want and want.held is not None:
            names = self._choices(at, want, want.held)
            names = [name for name in names if not action.tools or self._world.kind(name) in action.tools]
            return next(filter(None, (self._take(at, name, keep) for name in names)), None)
        if not action.tools:
            self.obstacles.note(f"{action.name} needs something in hand, and the instruction names nothing")
            return None
        roles = self._tracker.task.roles
        later = (roles[w.held].candidates for w in self._wants if w.held is not None)
        point = ("tool", action.name)
        choices = self._hand.tools(action, (name for names in later for name in names))
        for position, choice in self._options(point, choices):
            if after := self._take(at, choice.name or "", keep):
                self.points.setdefault(point, choices[position:])
                return after
        self.obstacles.blame_only(choices[0].name or "", (choice.name or "" for choice in choices))
        return None

    def _options(self, point: Point, choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
        return iter([(0, self._forced[point])]) if point in self._forced else enumerate(choices)

    def _take(self, at: Progress, name: str, keep: frozenset[Fact]) -> Progress | None:
        for action in self._mechanics.takers:
            steps = self._steps(at, action, [[name], *[None] * len(action.params[1:])])
            for step in self._nearest_first(at, list(steps), keep):
                if after := self._do(at, step, keep):
                    return after
        return None

    def _free(self, at: Progress, keep: frozenset[Fact]) -> Progress | None:
        if self._freeing:
            return None  # the place itself needs a free hand
        held, point = at.held or "", ("place", at.held or "")
        choices = self._hand.parking(*self._ahead(at)) if self._served(at) else self._hand.spare
        blamed, self._freeing = list(self.obstacles.missing), True
        try:
            for position, choice in self._options(point, choices):
                if choice.name == held or self._mistakable(at, choice):
                    continue
                action = self._world.domain.actions[choice.action]
                allowed = [
                    [choice.name] if choice.name and not i else None for i in range(len(action.params))
                ]
                for step in self._nearest_first(at, list(islice(self._steps(at, action, allowed), 50)), keep):
                    if after := self._do(at, step, keep):
                        self.points.setdefault(point, choices[position:])
                        return after
        finally:
            self._freeing, self.obstacles.missing = False, blamed
        self.obstacles.blame(held)
        self.obstacles.note(f"there is nowhere to put down {held}")
        return None

    def _served(self, at: Progress) -> bool:
        """Whether what is held has been used as a tool since it was taken."""
        for step in reversed(at.steps if self._world.kind(at.held or "") in self._mechanics.tools else ()):
            action = self._world.domain.actions[step.action]
            if action.effect or action.tools:
                return not action.effect and at.in_hand is None and at.grip is not Grip.SWAPPED
        return False

    def _ahead(self, at: Progress) -> tuple[tuple[str, str], tuple[str, str]]:
        """The next and the last thing that is asked, by class."""
        roles = self._tracker.task.roles
        wants = [w for w in (self._wants[i] for i in at.open) if w.effect != "take"]
        kinds = [
            (w.name, "" if not w.keys or w.keys[0] is None else roles[w.keys[0]].ref.kind or "")
            for w in wants
        ]
        return (kinds[0], kinds[-1]) if kinds else (("", ""), ("", ""))

    def _mistakable(self, at: Progress, choice: Choice) -> bool:
        """Whether a later request, which sees only the steps, would take this one for the task's own."""
        if at.grip is Grip.TAKEN or choice.name not in self._hand.destinations:
            return False
        if not self._past.handled:
            return self._tracker.one_move and self._hand.has_plain_place
        believed = self._past.hands[-1]
        moved = (want.held for want in self._wants if want.effect == "release" and want.held is not None)
        return believed is not None and any(believed in self._tracker.task.roles[key].fits for key in moved)
