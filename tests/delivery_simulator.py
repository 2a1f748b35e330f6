"""A simulator of the delivery domain, in the manner of tests/simulators.py."""

from typing import NamedTuple

from planner.domain.types import Subgoal, Thing
from planner.reading import Ref
from tests.readings import ask, reading


class Floor(NamedTuple):
    room: str
    open: frozenset
    where: tuple  # for each item: ("at", room), ("on", shelf), ("carrying", arm) or ("has", person)
    charged: bool = False


class Delivery:
    """A floor of its own, with rings and long corridors that the shipped one lacks."""

    domain, arms = "delivery", ("left", "right")

    def __init__(self, random):
        self.random = random
        self.rooms = ["dock", "kitchen", *(f"room_{i}" for i in range(random.randint(1, 3)))]
        random.shuffle(self.rooms)
        links = [(room, random.choice(self.rooms[:i])) for i, room in enumerate(self.rooms) if i]
        links += [random.sample(self.rooms, 2) for _ in range(random.randint(0, 2))]
        self.doors = {f"door_{i}": tuple(link) for i, link in enumerate(links)}
        self.locked = {door for door in self.doors if random.random() < 0.08}
        self.fixed = {"ann": random.choice(self.rooms), "shelf": random.choice(self.rooms)}
        self.items = {"red": "Parcel", "blue": "Parcel", "tube": "Sample"}
        places = [("at", random.choice(self.rooms)) for _ in self.items]
        for arm in self.arms:
            if random.random() < 0.3:
                places[random.randrange(len(places))] = ("carrying", arm)
        opened = frozenset(d for d in self.doors if d not in self.locked and random.random() < 0.6)
        self.state = Floor(random.choice(self.rooms), opened, tuple(places))
        self.goals, self.asks, self.end, self.charge = [], [], None, False
        self.source, self.handled = None, set()  # of "everything there"
        self.make_task()

    def make_task(self):
        random, keys = self.random, iter(range(100))

        def ref(kind, *ids, **fields):
            return Ref(next(keys), kind, ids, **{"pick": "the", "quote": "it", **fields})

        form, room = random.choice(["one", "one", "two", "the", "any", "all"]), random.choice(self.rooms)
        if form == "all":
            source = random.choice([r for r in self.rooms if r != room])
            there = [
                i for i, place in zip(self.items, self.state.where, strict=True) if place == ("at", source)
            ]
            subjects = [(ref(None, pick="all", at=ref("Room", source)), [[item] for item in there])]
        if form in ("the", "any"):
            subjects = [(ref("Parcel", "red", "blue", pick=form), [["red", "blue"]])]
        elif form != "all" or not there:
            named = random.sample(sorted(self.items), 2 if form == "two" else 1)
            subjects = [(ref(self.items[item], item), [[item]]) for item in named]
        for subject, groups in subjects:
            way = random.choice(["set_down", "at", "shelve", "hand_over"])
            if way == "shelve":
                self.asks.append(ask(way, subject, ref("Shelf", "shelf"), None, None))
            elif way == "hand_over":
                self.asks.append(ask(way, subject, ref("Person", "ann"), None, None))
            else:
                self.asks.append(
                    ask(way, subject, ref("Room", room), *[None] * (way != "at"), fact=way == "at")
                )
            place = {"shelve": ("on", "shelf"), "hand_over": ("has", "ann")}.get(way, ("at", room))
            if form == "the" or (form == "any" and way != "at"):  # nobody asks for what is so already
                groups = [[i for i in groups[0] if not self.holds(self.state, i, place)] or groups[0]]
            self.goals += [(group, place) for group in groups]
            self.source = subject.at and subject.at.ids[0]
        if random.random() < 0.2:
            self.end = random.choice(self.rooms)
            self.asks.append(ask("drive", ref("Room", self.end), None, None))
        elif random.random() < 0.1:
            self.charge = True
            self.asks.append(ask("charge"))

    @property
    def readings(self):
        return [reading(*self.asks)]

    def answer(self, option):
        self.goals = [(option.args[:1] if group[1:] else group, place) for group, place in self.goals]

    def report(self):
        state = self.state
        things = [Thing(item, kind, (item,)) for item, kind in self.items.items()]
        for kind, names in (("Room", self.rooms), ("Door", self.doors), ("Arm", self.arms)):
            things += [Thing(name, kind) for name in names]
        facts = [("robot_in", state.room), *(("at", *pair) for pair in self.fixed.items())]
        facts += [("borders", door, room) for door, rooms in self.doors.items() for room in rooms]
        facts += [*(("open", door) for door in state.open), *(("locked", door) for door in self.locked)]
        facts += [("free", arm) for arm in self.arms if ("carrying", arm) not in state.where]
        for item, (how, other) in zip(self.items, state.where, strict=True):
            facts.append((how, other, item) if how == "has" else (how, item, other))
            facts += [("at", item, self.fixed["shelf"])] if how == "on" else []
        return {"things": [*things, Thing("ann", "Person"), Thing("shelf", "Shelf")], "facts": facts}

    def moves(self, state):
        here = state.room
        samples = (
            place for place, kind in zip(state.where, self.items.values(), strict=True) if kind == "Sample"
        )
        unclean = any(how == "carrying" for how, _ in samples)
        for door, rooms in self.doors.items():
            there = rooms[rooms[0] == here]
            if here in rooms and door in state.open and not (there == "kitchen" and unclean):
                yield Subgoal("drive", (there, here, door)), state._replace(room=there)
            elif here in rooms and door not in state.open | self.locked:
                yield Subgoal("open", (door, here)), state._replace(open=state.open | {door})
        if here == "dock" and self.charge:
            yield Subgoal("charge"), state._replace(charged=True)
        for i, (item, place) in enumerate(zip(self.items, state.where, strict=True)):

            def moved(*to, i=i):
                return state._replace(where=(*state.where[:i], to, *state.where[i + 1 :]))

            for arm in self.arms:
                if self.room_of(place) == here and ("carrying", arm) not in state.where:
                    yield Subgoal("lift", (item, here, arm)), moved("carrying", arm)
                if place == ("carrying", arm):
                    yield Subgoal("set_down", (item, here, arm)), moved("at", here)
                    if self.fixed["shelf"] == here:
                        yield Subgoal("shelve", (item, "shelf", here, arm)), moved("on", "shelf")
                    if self.fixed["ann"] == here and self.is_for_ann(item):
                        yield Subgoal("hand_over", (item, "ann", here, arm)), moved("has", "ann")

    def is_for_ann(self, item):
        return any(item in group and place[0] == "has" for group, place in self.goals)

    def room_of(self, place):
        return {"at": place[1], "on": self.fixed["shelf"]}.get(place[0])

    def do(self, step):
        after = next((after for move, after in self.moves(self.state) if move == step), None)
        self.state = after or self.state
        self.handled.update(step.args[:1])
        return after is not None

    def mishap(self, failed):
        """A thing slips from an arm, or a door swings shut."""
        state = self.state
        if carried := [place for place in state.where if place[0] == "carrying"]:
            lost = self.random.choice(carried)
            item = list(self.items)[state.where.index(lost)]
            if state.room == self.source and item not in self.handled:
                self.goals.append(([item], self.goals[0][1]))  # it is one of the things there now
            self.state = state._replace(
                where=tuple(("at", state.room) if p == lost else p for p in state.where)
            )
        elif state.open:
            self.state = state._replace(open=state.open - {self.random.choice(sorted(state.open))})

    def holds(self, state, item, place):
        where = state.where[list(self.items).index(item)]
        return where == place or (place[0] == "at" and self.room_of(where) == place[1])

    def satisfied(self, state):
        placed = all(any(self.holds(state, item, place) for item in group) for group, place in self.goals)
        return placed and self.end in (None, state.room) and state.charged == self.charge

    def key(self, state):
        return state

    def harmless(self, state):
        return True  # `moves` offers no step that does harm, so one would count as illegal
