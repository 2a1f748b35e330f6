"""Small simulators of the one-handed domains. They share nothing with the planner but the names of things.

Each makes up a task with its readings, carries out steps, has mishaps, and says what an agent would report.
"""

from collections import deque
from typing import NamedTuple

from planner.domain.types import Subgoal, Thing
from planner.episode.state import UNSET
from planner.reading import Ref
from tests.readings import ask, reading

STATIONS = {"Heat": "Microwave", "Cool": "Fridge", "Clean": "SinkBasin"}
KNIVES = ("Knife", "ButterKnife")
FOOD = ("Apple", "Bread", "Tomato")
TABLES = ("SideTable", "CoffeeTable")
STORES = ("Fridge", "Cabinet")
MACHINES = ("Autoclave", "Shaker")
VESSELS = ("Vial", "Flask", "Beaker")


def solvable(sim, failed):
    """Breadth first through every state that permitted steps reach."""
    queue, seen = deque([sim.state]), {sim.key(sim.state)}
    while queue:
        if sim.satisfied(state := queue.popleft()):
            return True
        for step, after in sim.moves(state):
            if step not in failed and sim.harmless(after) and (key := sim.key(after)) not in seen:
                seen.add(key)
                queue.append(after)
    return False


class Item(NamedTuple):
    name: str
    kind: str
    place: str | None = "Floor"  # None in the hand
    marks: frozenset = frozenset()


class Errand(NamedTuple):
    kind: str
    marks: frozenset
    places: tuple  # any of them will do; none, and it may be anywhere; (None,) is the hand


class Scene(NamedTuple):
    items: tuple
    flags: frozenset = frozenset()

    @property
    def held(self):
        return next((item for item in self.items if item.place is None), None)

    def changed(self, item, **fields):
        return self._replace(items=tuple(i._replace(**fields) if i == item else i for i in self.items))

    def flagged(self, flag, on=True):
        return self._replace(flags=self.flags | {flag} if on else self.flags - {flag})


class OneHand:
    """Steps name classes, as ALFRED's do, unless the agent knows things. Then it also sends facts."""

    def __init__(self, random):
        self.random, self.errands, self.flags, self.asks, self.choice = random, [], set(), [], None
        self.keys = iter(range(100))
        self.with_things = random.random() < 0.25
        self.sight = "complete" if self.with_things else random.choice(["none", "partial", "complete"])
        self.fixed, kinds = self.make_task()
        kinds = [*kinds, self.stray]
        if self.sight == "complete" and random.random() < 0.15:
            gone = random.choice([*self.fixed, *kinds[:-1]])
            self.fixed, kinds = [f for f in self.fixed if f != gone], [k for k in kinds if k != gone]
        self.state = Scene(tuple(Item(f"{k.lower()}_{i}", k) for i, k in enumerate(kinds)))
        self.recent, self.expected = [], None
        if random.random() < 0.4:
            self.state = self.state.changed(random.choice(self.state.items), place=None)
            self.recent = [self.state.held.name]

    def ref(self, kind, pick="any"):
        return Ref(next(self.keys), kind, pick=pick, quote="it")

    @property
    def readings(self):
        return [reading(*self.asks)]

    def answer(self, option):
        pass

    def name(self, item):
        return item.name if self.with_things else item.kind

    def report(self):
        held, fields = self.state.held, {}
        names = sorted({*self.fixed, *(item.kind for item in self.state.items)})
        if self.sight != "none":
            some = [name for name in names if self.random.random() < 0.5]
            fields = {"room": " ".join(names)} if self.sight == "complete" else {"seen": " ".join(some)}
        if self.with_things:
            fields["things"] = [Thing(item.name, item.kind) for item in self.state.items]
            places = [("at", i.name, i.place) for i in self.state.items if i.place not in (None, "Floor")]
            fields["facts"] = [*places, *(flag for flag in self.state.flags if flag[0] in ("open", "loaded"))]
        surprised = (held and held.name) != self.expected
        return fields | {"holding": held and self.name(held) if fields or surprised else UNSET}

    def moves(self, state):
        held = state.held
        for item in () if held else state.items:
            yield Subgoal(self.take, (self.name(item),)), state.changed(item, place=None)
        yield from self.other_moves(state, held)

    def do(self, step):
        """A class means the thing that was handled last, unless that is finished with."""
        outcomes = [after for move, after in self.moves(self.state) if move == step]
        if not outcomes:
            return False

        def appeal(after):
            item = next((a for a, b in zip(self.state.items, after.items, strict=True) if a != b), None)
            if item is None:
                return ()
            finished = item.place in MACHINES or any(e.places and self.meets(item, e) for e in self.errands)
            fresh = step.action == "Slice" and "Slice" not in item.marks
            return not finished, fresh, len(item.marks), item.name in self.recent

        self.state = max(outcomes, key=appeal)
        if self.state.held:
            self.recent.append(self.state.held.name)
        if step.action in (self.take, "Put", "Place", "Load", "Store"):
            self.expected = self.state.held and self.state.held.name
        return True

    def mishap(self, failed):
        """The step that an agent would report for it, if any."""
        held = self.state.held
        if held:
            self.state = self.state.changed(held, place="Floor")
            return None
        step = Subgoal(self.take, (self.name(self.state.items[-1]),))
        return step if step not in failed and self.do(step) else None

    def meets(self, item, errand):
        places = [p for p in self.state.items if p.name == item.place]
        there = (
            not errand.places or item.place in errand.places or any(p.kind in errand.places for p in places)
        )
        return item.kind == errand.kind and errand.marks <= item.marks and there

    def satisfied(self, state):
        left = list(state.items)
        for errand in self.errands:
            if not (item := next((i for i in left if self.meets(i, errand)), None)):
                return False
            left.remove(item)
        return self.flags <= state.flags and not any(flag[0] == "open" for flag in state.flags)

    def key(self, state):
        """Equal for states that differ only in what no errand cares about."""
        own = {errand.kind: errand for errand in self.errands}

        def gist(item):
            errand = own.get(item.kind, Errand("", frozenset(), ()))
            there = item.place is None or self.meets(item, errand._replace(marks=frozenset()))
            return item.name, there and item.place, item.marks & errand.marks

        return tuple(map(gist, state.items)), state.flags

    def harmless(self, state):
        """Nothing was done to a thing that the task does not name, nor was one left in a machine."""
        meant = {(errand.kind, place) for errand in self.errands for place in errand.places}
        inside = ((item.kind, item.place) for item in state.items if item.place in ("Microwave", *MACHINES))
        return not state.items[-1].marks and meant.issuperset(inside)


class Household(OneHand):
    domain, take, stray = "household", "Pickup", "Watch"

    def make_task(self):
        random = self.random
        fixed, kinds = ["CounterTop"] if random.random() < 0.8 else [], []
        for kind in random.sample([*FOOD, "Egg", "Spoon"], random.choice([1, 1, 2])):
            form = random.choice(["move", "move", "two", "inside", "look"] if not kinds else ["move"])
            place = random.choice(["Desk", "Shelf", "Fridge", "SideTable", "SideTable"])
            if form == "look":
                self.errands.append(Errand(kind, frozenset(["lit"]), (None,)))
                self.asks.append(ask("ToggleOn", self.ref("DeskLamp"), held=self.ref(kind)))
                return [*fixed, "DeskLamp", "Shelf"], [kind]
            there = self.ref(place, "the")
            marks = ["Slice"] if kind in FOOD and form != "two" and random.random() < 0.4 else []
            marks += random.sample(sorted(STATIONS), random.choice([0, 0, 1]))
            for _ in range(2 if form == "two" else 1):
                thing = self.ref(kind)
                for mark in marks:
                    treatment = mark in STATIONS and ask(mark, self.ref(STATIONS[mark]), held=thing)
                    self.asks.append(treatment or ask(mark, thing))
                if form == "inside":
                    bowl = self.ref("Bowl")
                    self.asks.append(ask("Put", bowl, held=thing))
                    self.errands.append(Errand(kind, frozenset(marks), ("Bowl",)))
                    kinds.append("Bowl")
                self.asks.append(ask("Put", there, held=bowl if form == "inside" else thing))
                moved = (
                    Errand("Bowl", frozenset(), ())
                    if form == "inside"
                    else Errand(kind, frozenset(marks), ())
                )
                self.errands.append(moved._replace(places=(place,)))
                kinds.append(kind)
            if place == "SideTable" and not self.choice and "SideTable" not in fixed:
                self.choice = there.key
            fixed += [place, *(STATIONS[mark] for mark in marks if mark in STATIONS)]
            kinds += [random.choice(KNIVES)] if "Slice" in marks and not set(KNIVES) & set(kinds) else []
        if self.sight != "complete":  # the planner may then count on anything
            kinds += [knife for knife in KNIVES if set(KNIVES) & set(kinds) and knife not in kinds]
            fixed.append("CounterTop")
        if self.choice and fixed.count("SideTable") == 1:
            self.errands = [e._replace(places=TABLES) if "SideTable" in e.places else e for e in self.errands]
            fixed.append("CoffeeTable")
        else:
            self.choice = None
        return sorted(set(fixed)), kinds

    @property
    def readings(self):
        if not self.choice:
            return [reading(*self.asks)]
        other = Ref(self.choice, "CoffeeTable", pick="the", quote="it")
        swapped = (ask(a.name, other, held=a.held) if a.args[0].key == self.choice else a for a in self.asks)
        return [reading(*self.asks, score=-0.6), reading(*swapped, score=-0.9)]

    def answer(self, option):
        self.errands = [e._replace(places=option.args) if e.places == TABLES else e for e in self.errands]

    def do(self, step):
        if self.sight != "complete" and step.action == "Put" and step.args[0] not in (*self.fixed, "Bowl"):
            self.fixed.append(step.args[0])  # nobody said that it was not there
        return super().do(step)

    def other_moves(self, state, held):
        for place in self.fixed if held else ():
            if place == "DeskLamp":
                yield Subgoal("ToggleOn", (place,)), state.changed(held, marks=held.marks | {"lit"})
            else:
                yield Subgoal("Put", (place,)), state.changed(held, place=place)
        for action, station in STATIONS.items():
            if held and station in self.fixed:
                yield Subgoal(action, (station,)), state.changed(held, marks=held.marks | {action})
        for item in state.items if held else ():
            if item.kind == "Bowl" and item != held:
                yield Subgoal("Put", (self.name(item),)), state.changed(held, place=item.name)
            if item.kind in FOOD and held.kind in KNIVES:
                yield Subgoal("Slice", (self.name(item),)), state.changed(item, marks=frozenset(["Slice"]))


class Lab(OneHand):
    domain, take, stray = "lab", "Grab", "Funnel"

    def make_task(self):
        random = self.random
        fixed, kinds = ["Bench"], []
        for kind in random.sample(VESSELS, random.choice([1, 1, 2])):
            form = random.choice(["place", "pour", "run", "store"])
            place = random.choice({"run": MACHINES, "store": STORES}.get(form, ["Cart", "Rack", "Bench"]))
            there, marks = self.ref(place), frozenset({"pour": ["Pour"], "run": [place]}.get(form, []))
            for _ in range(random.choice([1, 1, 2])):
                thing = self.ref(kind)
                if form == "pour":
                    self.asks.append(ask("Pour", self.ref("Sink"), held=thing))
                if form == "store":
                    customs = {
                        "before": (ask("Open", there), ask("Grab", thing)),
                        "after": (ask("Close", there),),
                    }
                    self.asks.append(ask("Store", there, held=thing, **customs))
                else:
                    self.asks.append(ask("Load" if form == "run" else "Place", there, held=thing))
                self.errands.append(Errand(kind, marks, (place,)))
                kinds.append(kind)
            self.asks += [ask("Run", there)] if form == "run" else []
            fixed += [place, *(["Sink"] if form == "pour" else [])]
        if random.random() < 0.2:
            self.asks.append(ask("GoHome"))
            self.flags.add(("home",))
        return sorted({*fixed, *([] if self.sight == "complete" else ["Cart", "Rack", "Tray"])}), kinds

    def other_moves(self, state, held):
        yield Subgoal("GoHome"), state.flagged(("home",))
        state = state.flagged(("home",), False)
        for place in self.fixed:
            args, is_open = (place,), ("open", place) in state.flags
            if place in STORES and not held:
                yield (
                    Subgoal("Close" if is_open else "Open", args),
                    state.flagged(("open", place), not is_open),
                )
            elif place in STORES and is_open:
                yield Subgoal("Store", args), state.changed(held, place=place)
            elif place in MACHINES and held:
                yield Subgoal("Load", args), state.changed(held, place=place).flagged(("loaded", place))
            elif place in MACHINES and ("loaded", place) in state.flags:
                run = (i._replace(marks=i.marks | {place}) if i.place == place else i for i in state.items)
                yield Subgoal("Run", args), Scene(tuple(run), state.flags - {("loaded", place)})
            elif place == "Sink" and held and held.kind in VESSELS:
                yield Subgoal("Pour", args), state.changed(held, marks=held.marks | {"Pour"})
            elif place in ("Bench", "Cart", "Rack", "Tray") and held:
                yield Subgoal("Place", args), state.changed(held, place=place)
