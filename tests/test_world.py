"""The simulator, against one that is slow and obvious, and on cases worked out by hand."""

import random
from itertools import islice, product

import pytest

from planner.domain.facts import Pattern, indexed
from planner.domain.file import SHIPPED, load_domain
from planner.domain.schema import Action, Condition, Domain, Match, ObjectClass, Param, Rule
from planner.domain.types import Subgoal, Thing
from planner.domain.wording import Verbalizer
from planner.domain.world import World, holding
from planner.errors import InvalidInput
from tests.support import SMALL_DOMAIN

DELIVERY = World(load_domain("delivery"))
CLASSES = ("A", "B", "C")
ARITY = {"n": 0, "p": 1, "q": 2, "r": 3}


def written(tmp_path, text, things=()):
    (tmp_path / "domain.yaml").write_text(text)
    return Verbalizer(World(load_domain(tmp_path), things))


class Reference:
    """Scans every fact and tries every tuple."""

    def __init__(self, domain):
        self.domain = domain
        self.kinds = {t.id: t.kind for t in domain.things}
        self.names = [*self.kinds, *(c for c in CLASSES if c not in self.kinds.values())]

    def means(self, term, name, bound):
        if term is None:
            return True
        if isinstance(term, frozenset):
            return any(self.means(one, name, {}) for one in term)
        return name == bound[term] if term in bound else term in (name, self.kinds.get(name))

    def matching(self, facts, predicate, terms, bound):
        universe = [("=", x, x) for x in self.names] if predicate == "=" else facts
        return {
            fact
            for fact in universe
            if fact[0] == predicate and all(map(self.means, terms, fact[1:], [bound] * len(terms)))
        }

    def effects(self, facts, action, args):
        bound = {f"{{{p.name}}}": arg for p, arg in zip(action.params, args, strict=True)}

        def value(term):
            members = [name for name in self.kinds if self.kinds[name] == term]
            return bound.get(term, members[0] if len(members) == 1 else term)

        added = {(f[0], *map(value, f[1:])) for f in action.adds}
        added |= {("holding", args[0])} if action.effect == "take" else set()
        removed = {fact for f in action.removes for fact in self.matching(facts, f[0], f[1:], bound)}
        removed |= {fact for fact in facts if action.effect and fact[0] == "holding"}
        return bound, added, (facts - removed) | added

    def allows(self, facts, action, args):
        bound, added, _ = self.effects(facts, action, args)
        held = [self.kinds.get(fact[1], fact[1]) for fact in facts if fact[0] == "holding"]

        def broken(rule):
            if rule.action is None:
                return self.matching(added, rule.conditions[0].predicate, rule.conditions[0].args, {})
            return (
                rule.action == action.name
                and all(self.means(term, arg, {}) for term, arg in zip(rule.args, args, strict=True))
                and all(
                    bool(self.matching(facts, c.predicate, c.args, bound)) == c.true for c in rule.conditions
                )
            )

        return (
            all(self.kinds.get(arg, arg) in p.classes for p, arg in zip(action.params, args, strict=True))
            and {"any": True, "empty": not held, "full": bool(held)}[action.hand]
            and (not action.tools or held[0] in action.tools)
            and all(
                bool(self.matching(facts, c.fact[0], c.fact[1:], bound)) == c.true for c in action.requires
            )
            and not any(map(broken, self.domain.rules))
        )


def random_domain(rng):
    things = tuple(Thing(f"t{i}", rng.choice(CLASSES)) for i in range(rng.randint(0, 4)))
    ids = [thing.id for thing in things]

    def some(make, most):
        return tuple(make() for _ in range(rng.randint(0, most)))

    def fact(terms):
        name = rng.choice(list(ARITY))
        return (name, *rng.choices(terms, k=ARITY[name]))

    def selector():
        return rng.choice([None, frozenset(rng.sample(CLASSES, rng.randint(1, 2)))])

    def match(true):
        name = rng.choice(list(ARITY))
        return Match(name, tuple(selector() for _ in range(ARITY[name])), true)

    def action(name):
        params = tuple(
            Param(x, tuple(rng.sample(CLASSES, rng.randint(1, 3)))) for x in "xyz"[: rng.randint(0, 3)]
        )
        slots = [f"{{{p.name}}}" for p in params]
        terms = [*slots * 6, *ids, *CLASSES]
        equal = some(lambda: ("=", rng.choice(slots), rng.choice(terms)), bool(slots))
        hand = rng.choice(["any", "any", "empty", "full"])
        return Action(
            name,
            " ".join([name, *slots]),
            params=params,
            requires=tuple(Condition(f, rng.random() < 0.6) for f in (*some(lambda: fact(terms), 3), *equal)),
            adds=some(lambda: fact(terms), 2),
            removes=some(lambda: fact(terms), 2),
            hand=hand,
            tools=frozenset(rng.sample(CLASSES, rng.randint(0, 2) if hand == "full" else 0)),
            effect=rng.choice([None, "release", "take" if params else None]),
        )

    actions = {name: action(name) for name in ("a", "b", "c", "d")}
    rules = (
        Rule(
            "step",
            "a",
            tuple(selector() for _ in actions["a"].params),
            some(lambda: match(rng.random() < 0.5), 1),
        ),
        *some(lambda: Rule("fact", conditions=(match(True),)), 1),
    )
    domain = Domain("random", 2, actions, {c: ObjectClass(c, c) for c in CLASSES}, things=things, rules=rules)
    return domain, frozenset(some(lambda: fact(Reference(domain).names), 60))


@pytest.mark.parametrize("seed", range(150))
def test_the_simulator_agrees_with_the_reference(seed):
    rng = random.Random(seed)
    domain, facts = random_domain(rng)
    world, reference, expected = World(domain), Reference(domain), set(facts)
    for _ in range(8):
        for action in domain.actions.values():
            every = list(product(reference.names, repeat=len(action.params)))
            allowed = [args for args in every if reference.allows(expected, action, args)]
            assert [a for a in every if not world.objection(facts, Subgoal(action.name, a))] == allowed
            partial = [rng.choice([None, None, arg]) for arg in rng.choice(every)]
            found = [
                s.args for s in world.steps(facts, action, partial) if set(s.args) <= set(reference.names)
            ]
            fitting = [a for a in allowed if all(p in (None, x) for p, x in zip(partial, a, strict=True))]
            assert sorted(found) == sorted(fitting)
        action = rng.choice(list(domain.actions.values()))  # history is not checked, so any step will do
        args = tuple(rng.choices(reference.names, k=len(action.params)))
        facts, expected = (
            world.after([Subgoal(action.name, args)], facts),
            reference.effects(expected, action, args)[2],
        )
        assert facts == expected
        assert holding(facts) == next((fact[1] for fact in expected if fact[0] == "holding"), None)


@pytest.mark.parametrize("seed", range(40))
def test_format_1_facts_are_one_exactly_when_their_phrases_are(tmp_path, seed):
    rng = random.Random(seed)
    shapes = [
        "open {}",
        "{} open",
        "is open {}",
        "{} is open",
        "open{}",
        "open_{}",
        "{}",
        "holding {}",
        "not {}",
    ]
    shapes += ["{} near {}", "open"]

    def phrases():
        slots = ["{object}", "{object}", "Desk", "Toilet"]
        return [shape.format(*rng.choices(slots, k=2)) for shape in rng.sample(shapes, 3)]

    lists = {name: {key: phrases() for key in ("adds", "removes", "forbids")} for name in "abc"}
    entries = "".join(f"  {name}: {keys | {'takes': ['place']}}\n" for name, keys in lists.items())
    world = written(tmp_path, SMALL_DOMAIN.replace("objects:", f"{entries}objects:")).world
    facts, expected = world.start, set()
    for _ in range(40):
        name, place = rng.choice("abc"), rng.choice(["Desk", "Toilet"])
        adds, removes, forbids = (
            {p.replace("{object}", place) for p in part} for part in lists[name].values()
        )
        assert bool(world.objection(facts, Subgoal(name, (place,)))) == bool(forbids & expected)
        facts, expected = world.after([Subgoal(name, (place,))], facts), (expected - removes) | adds
        assert len(facts) == len(expected) and holding(facts) is None


def test_a_wire_fact_is_the_format_1_phrase(tmp_path):
    lab = Verbalizer(World(load_domain("lab")))
    facts = frozenset([lab.fact(["open", "Fridge"]), lab.fact(["holding", "vial"])])
    assert lab.world.after(lab.plan("open fridge, grab vial")) == facts
    assert lab.world.flaw(lab.plan("store in freezer"), facts) == "step 1: Store requires 'open Freezer'"
    small = written(tmp_path, SMALL_DOMAIN.replace("hand: full", 'adds: ["{object} is in use", lights on]'))
    forms = [["is in use", "Desk"], ["is", "in", "use", "desk"], ["lights on"], ["lights", "on"]]
    assert small.world.after(small.plan("put in desk")) == set(map(small.fact, forms))


def test_an_operator_forbids_a_step_with_something_in_hand(tmp_path):
    text = (SHIPPED / "household" / "domain.yaml").read_text()
    text += (
        "forbid:\n- {step: [Put Microwave, Heat], holding: [Laptop, knife], because: Nothing that sparks.}\n"
    )
    for things in ([], [Thing("l", "Laptop"), Thing("m1", "Microwave"), Thing("m2", "Microwave")]):
        verbalizer = written(tmp_path, text, things)
        for plan, flaw in [
            ("pick up laptop, put in microwave", "step 2: a rule forbids it: Nothing that sparks."),
            ("pick up butter knife, heat in microwave", "step 2: a rule forbids it: Nothing that sparks."),
            ("pick up laptop, put in desk, pick up mug, put in microwave", None),
        ]:
            assert verbalizer.world.flaw(verbalizer.plan(plan)) == flaw
    world = verbalizer.world
    facts, step = frozenset([("holding", "l")]), Subgoal("Put", ("m2",))
    assert world.broken_rule(facts, step) == "Nothing that sparks."
    assert step not in world.steps(facts, "Put") and step in world.steps(facts, "Put", rules=False)


def test_a_forbidden_state_cannot_be_reached_from_either_side_but_can_be_left(tmp_path):
    text = (SHIPPED / "delivery" / "domain.yaml").read_text()
    text += (
        "  - {fact: carrying Laptop *, while: [robot_in office, not open office_door], because: Be seen.}\n"
    )
    verbalizer = written(tmp_path, text)
    world = verbalizer.world
    enter, close = "drive to office from hall through office door", "close office door from office"
    lift = "lift laptop in office with left arm"
    assert world.flaw(verbalizer.plan([enter, lift])) is None
    for plan in ([enter, close, lift], [enter, lift, close]):
        assert world.flaw(verbalizer.plan(plan)) == "step 3: a rule forbids it: Be seen."
    facts = world.after(verbalizer.plan([enter, close, lift]))
    assert world.flaw(verbalizer.plan("lift brown letter in office with right arm"), facts) is None


def test_a_rule_about_one_thing_also_stops_a_step_that_does_not_say_which(tmp_path):
    text = f"format: 2\n{SMALL_DOMAIN}things: {{mine: Desk, yours: Desk}}\n"
    text += "forbid: [{step: Put mine, because: Mine.}]"
    world = written(tmp_path, text).world
    facts = world.after([Subgoal("Take", ("DeskLamp",))])
    assert [world.broken_rule(facts, Subgoal("Put", (x,))) for x in ("mine", "Desk", "yours")] == [
        "Mine.",
        "Mine.",
        None,
    ]


def test_a_requests_things_replace_the_domains():
    things = [Thing("hall", "Room"), Thing("a", "Arm"), Thing("b", "arm"), Thing("d", "Door")]
    world = World(DELIVERY.domain, things)
    assert world.start == {("robot_in", "hall"), ("free", "a"), ("free", "b"), ("borders", "d", "hall")}
    assert (world.instances("Arm"), world.instances("Parcel")) == (("a", "b"), ("Parcel",))
    assert world.objection(world.start, Subgoal("open", ("lab_door", "hall"))) == "lab_door is not known"


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (Thing("a", "Room"), "'a' is given twice"),
        (Thing("Door", "Room"), "'Door' is another class's name"),
        (Thing("", "Room"), "is empty"),
        (Thing("b", "Rom"), "unknown object 'Rom'; did you mean 'Room'"),
    ],
)
def test_a_bad_thing_is_refused(thing, message):
    with pytest.raises(InvalidInput, match=message):
        World(DELIVERY.domain, [Thing("a", "Arm"), thing])


def test_a_goal_ignores_the_arm_and_the_route_and_nothing_else():
    def goal(*script):
        plan = tuple(Subgoal(words[0], tuple(words[1:])) for words in map(str.split, script))
        assert DELIVERY.flaw(plan) is None
        return DELIVERY.goal(plan)

    def errand(arm, room="office"):
        return (
            f"lift letter_1 hall {arm}",
            f"drive {room} hall {room}_door",
            f"set_down letter_1 {room} {arm}",
        )

    detour = "drive dock hall dock_door", "drive hall dock dock_door"
    assert goal(*errand("left")) == goal(*errand("right")) == goal(*detour, *errand("left"))
    others = [
        errand("left"),
        errand("left", "kitchen"),
        (*errand("left"), "drive hall office office_door"),
        (*errand("left"), "close office_door office"),
        (detour[0], "charge", detour[1], *errand("left")),
    ]
    assert len({goal(*script) for script in others}) == len(others)


def test_grounding_looks_at_the_facts_that_matter_and_no_others(monkeypatch):
    kinds = ["Room", "Parcel", "Shelf", "Door"]
    world = World(DELIVERY.domain, [Thing(f"{k}{i}", k) for k in kinds for i in range(500)])
    facts = {("at", f"{k}{i}", f"Room{i}") for k in ("Parcel", "Shelf") for i in range(500)}
    facts = frozenset({*facts, ("robot_in", "Room7"), ("free", "Arm")})
    looked, fits = [], Pattern.fits
    monkeypatch.setattr(Pattern, "fits", lambda *args: looked.append(args) or fits(*args))
    (lift,) = world.steps(facts, "lift")
    (shelve,) = world.steps(world.after([lift], facts), "shelve")
    assert shelve.args == ("Parcel7", "Shelf7", "Room7", "Arm") and len(looked) < 20


def test_six_free_parameters_are_never_tabulated():
    params = tuple(Param(name, ("A",)) for name in "abcdef")
    domain = Domain("wide", 2, {"x": Action("x", "x", params=params)}, {"A": ObjectClass("A", "a")})
    world = World(domain, [Thing(str(i), "A") for i in range(500)])
    assert [step.args[-2:] for step in islice(world.steps(frozenset(), "x"), 2)] == [("0", "0"), ("0", "1")]


def test_indexed_facts_are_a_frozenset_like_any_other():
    plain = frozenset([("p", "a"), ("holding", "b")])
    assert {plain: 1}[indexed(plain)] == 1
    assert holding(indexed(plain) - {("holding", "b")}) is None
