"""Format 2 domain files, and subgoals, things and facts on the wire."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.domain.check import check
from planner.domain.file import DomainError, load_domain
from planner.domain.schema import Condition
from planner.domain.types import Subgoal, Thing
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.errors import InvalidInput
from tests.test_domain import DELIVERY, written

PORTER = """\
format: 2
name: porter
actions:
  go:
    params: {from: Room, to: Room}
    text: go from {from} to {to}
    requires: [in from, from != to, not locked to]
    removes: [in from]
    adds: [in to]
  lift:
    params: {crate: cargo, room: Room}
    text: lift {crate} in {room}
    requires: [in room, at crate room]
    removes: [at crate room]
    adds: [carrying crate]
objects:
  Room:
  Crate: {groups: [cargo]}
things:
  dock: Room
  bay: {class: Room, text: "bay 4, north"}
  crate_1: {class: Crate, words: [red]}
facts:
  - in dock
  - locked bay
  - at crate_1 dock
forbid:
  - {step: go * bay, while: carrying cargo, because: No cargo in the bay.}
"""


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("{crate} in", "{box} in", "12: lift: unknown placeholder '{box}'"),
        ("lift {crate} in {room}", "lift {crate}", "12: lift: `text` must hold {room} once"),
        (
            "[carrying crate]",
            '["carrying {crat}"]',
            "15: unknown placeholder '{crat}'; did you mean '{crate}'",
        ),
        ("[carrying crate]", "[carrying crat]", "15: unknown parameter, thing or object 'crat'"),
        ("[carrying crate]", "[carrying {crate}]", "15: not valid YAML"),
        ("[carrying crate]", "[carrying(crate)]", "15: 'carrying(crate)': write a fact as its name"),
        ("[carrying crate]", "[{carrying: crate}]", "15: actions.lift.adds.0: expected words"),
        ("[carrying crate]", "[carrying cargo]", "15: 'cargo' is a group"),
        ("[carrying crate]", "[not carrying crate]", "15: `not` and `=` belong under `requires`"),
        ("crate: cargo", "crate: carg", "11: unknown object or group 'carg'; did you mean 'cargo'?"),
        ("crate: cargo", "crate", "11: lift: write a parameter as one word and its type"),
        (
            "crate: cargo",
            "crate: cargo, a: Room, b: Room, c: Room, d: Room, e: Room",
            "11: lift: an action has at most 6",
        ),
        ("[in room,", "[in room crate,", "13: in has 2 argument(s) here, but 1 elsewhere"),
        ("[in room,", "[in crate,", "13: argument 1 of in is Crate here, but Room elsewhere"),
        ("at crate_1 dock", "at dock crate_1", "26: argument 1 of at is Room here, but Crate elsewhere"),
        ("things:", "predicates: {at: [Room, Room]}\nthings:", "13: argument 1 of at cannot be Crate"),
        ("[in room,", "[crate = room,", "13: {crate} and {room} are never of one class"),
        ("[in room,", "[inn room,", "10: lift can never apply: no action adds 'inn'"),
        ("[in room,", "[in room, not in room,", "10: lift can never apply: it forbids what it requires"),
        ("not locked to", "not lockd to", "7: go: no action adds 'lockd'"),
        ("dock: Room", "dock: Rom", "20: unknown object 'Rom'; did you mean 'Room'?"),
        ("dock: Room", "dock: Room\n  Crate: Room", "21: Crate is an object's name"),
        ("bay 4, north", "Dock!", "21: bay and dock are both worded 'Dock!'"),
        ("- in dock", "- in dok", "24: unknown thing or object 'dok'; did you mean 'dock'?"),
        ("- in dock", "- in dock\n  - near Room Room", "25: only one argument of a fact may stand for all"),
        (
            "objects:",
            "  run: {params: {a: Room, b: Room}, text: 'Go from {b} to {a}'}\nobjects:",
            "16: run and go are both",
        ),
        (
            "objects:",
            "  a: {text: stop}\n  b: {text: 'stop, stop'}\nobjects:",
            "17: b: 'stop, stop' reads as several",
        ),
        ("step: go * bay", "step: goo * bay", "28: unknown action 'goo'; did you mean 'go'?"),
        ("step: go * bay", "step: go * bay dock", "28: go has 2 argument(s), not 3"),
        ("step: go * bay", "step: go Crate", "28: argument 1 of go is never Crate"),
        ("step: go * bay, ", "", "28: a rule forbids either a `step` or a `fact`"),
        ("carrying cargo", "carying cargo", "28: unknown predicate 'carying'; did you mean 'carrying'?"),
        ("while: carrying cargo", "holding: cargo", "28: `holding` needs an action with `effect: take`"),
        (", because: No cargo in the bay.", "", "28: forbid.0.because: field required"),
    ],
)
def test_check_explains_format_2_mistakes_by_line(tmp_path, old, new, problem):
    assert old in PORTER
    (tmp_path / "domain.yaml").write_text(PORTER.replace(old, new))
    problems = check(tmp_path).problems
    assert any(f"yaml:{problem}" in found for found in problems), problems


def test_several_mistakes_are_named_at_once(tmp_path):
    text = PORTER.replace("{to}", "{too}").replace("- in dock", "- in dok").replace("go * bay", "go * bey")
    with pytest.raises(DomainError) as caught:
        written(tmp_path, text)
    assert {problem.split(":")[1] for problem in caught.value.problems} == {"6", "24", "28"}


@pytest.mark.parametrize(
    "form",
    [
        "in {from}, {from} != {to}, not locked {to}",
        '["in {from}", from!=to, [not, locked, to]]',
        "\n      - in from\n      - not from = to\n    forbids: locked to",
    ],
)
def test_conditions_read_the_same_however_they_are_typed(tmp_path, form):
    domain = written(tmp_path, PORTER.replace("[in from, from != to, not locked to]", form))
    assert domain.actions["go"].requires == (
        Condition(("in", "{from}")),
        Condition(("=", "{from}", "{to}"), False),
        Condition(("locked", "{to}"), False),
    )


def test_predicates_follow_from_the_schemas(tmp_path):
    domain = written(tmp_path, PORTER)
    room, crate = {"Room"}, {"Crate"}
    assert domain.predicates == {"in": (room,), "locked": (room,), "at": (crate, room), "carrying": (crate,)}
    assert domain.fluents == {"in", "at", "carrying"}


def test_an_example_may_name_classes_if_some_things_fit(tmp_path):
    written(tmp_path, PORTER.replace("name: porter", "name: porter\nexamples: e.csv"))
    (tmp_path / "e.csv").write_text(
        "instruction,plan\nlift it,lift crate in room\nleave,go from room to room"
    )
    assert [problem.split(":")[1] for problem in check(tmp_path).problems] == ["3"]


@given(st.integers(0, len(PORTER)), st.integers(0, 12), st.text("[]{}:,-&*!=#'\"\n ~?a", max_size=6))
def test_a_damaged_format_2_domain_works_or_is_refused_by_line(tmp_path, start, length, insert):
    (tmp_path / "domain.yaml").write_text(PORTER[:start] + insert + PORTER[start + length :])
    problems = check(tmp_path).problems
    assert all(problem.startswith(f"{tmp_path}/domain.yaml:") for problem in problems)
    if not problems:
        verbalizer = Verbalizer(world := World(load_domain(tmp_path)))
        for step in (step for action in world.domain.actions for step in world.steps(world.start, action)):
            assert verbalizer.plan(verbalizer.text((step,))) == (step,)


@pytest.mark.parametrize(
    "form",
    [
        "shelve red parcel on bay 4, north in loading dock with left arm",
        "Shelve parcel_1 on BAY 4 NORTH in dock with left.",
        "shelve {parcel_1} on {bay_4} in {dock} with {left}",
        ["shelve", "parcel_1", "bay_4", "dock", "left"],
        {"action": "Shelve", "args": ["red parcel", "bay_4", "dock", "left"], "object": "Parcel"},
        Subgoal("shelve", ("parcel_1", "bay_4", "dock", "left")),
    ],
)
def test_every_form_of_a_subgoal_reads_the_same(form):
    step = Subgoal("shelve", ("parcel_1", "bay_4", "dock", "left"))
    assert DELIVERY.subgoal(form) == step
    assert DELIVERY.plan([form, ["charge", None]]) == (step, Subgoal("charge"))


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"action": "lift", "object": "Parcel"}, r"lift takes 3 arguments \(item, room, arm\), not 1"),
        (["charge", "dock"], "charge takes no object"),
        (["lift", "parcel_9", "dock", "left"], "unknown thing or object 'parcel_9'"),
        ("lift red parcel in kichen with left arm", "'kichen'; did you mean 'kitchen'"),
        (
            {"action": "open", "object": "Room", "args": ["lab_door", "lab"]},
            "first of `args` is of class Door",
        ),
        (["lift", "parcel_1", 3, "left"], "a subgoal is"),
    ],
)
def test_a_bad_subgoal_is_refused_with_its_cause(form, message):
    with pytest.raises(InvalidInput, match=message):
        DELIVERY.subgoal(form)


def test_things_are_worded_with_their_words_and_a_class_stays_legal(household):
    things = [Thing("mug_1", "Mug", ("teal",)), Thing("7f", "Mug"), Thing("Desk-2", "desk")]
    verbalizer = Verbalizer(World(household.domain, things))
    plan = verbalizer.plan([["Pickup", "mug_1"], ["Pickup", "7f"], ["Pickup", "Mug"], ["Put", "Desk"]])
    assert [step.args for step in plan] == [("mug_1",), ("7f",), ("Mug",), ("Desk-2",)]
    assert verbalizer.text(plan) == "pick up teal mug 1, pick up mug 7f, pick up mug, put in Desk-2."
    assert verbalizer.world.flaw(plan[2:]) is None


def test_facts_on_the_wire():
    assert DELIVERY.fact(["At", "Toolbox", "loading dock"]) == ("at", "toolbox", "dock")
    assert DELIVERY.fact("robot_in lab") == ("robot_in", "lab")
    assert DELIVERY.fact(["battery", "low"]) == ("battery", "low")
    for value, message in [
        (["at", "toolbox"], "'at' has 2 arguments, not 1"),
        (["at", "toolbox", "attic"], "unknown thing or object 'attic'"),
        ([], "a fact is a list"),
        (["at", 1, 2], "a fact is a list"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            DELIVERY.fact(value)


AWKWARD = """\
format: 2
name: awkward
actions:
  rest: {text: go home}
  go: {params: {a: any}, text: "go {a}"}
  carry: {params: {a: any, b: any}, text: "carry {b} to {a}"}
  pair: {params: {a: any, b: any, c: any}, text: "{a} {b}, please; {c}"}
  greet: {params: {a: any}, text: 'say "Hi, Dr. {a}" = 1.'}
objects:
  Box: {groups: [any], text: "box, 12\\" (flat)"}
  Home: {groups: [any]}
  To: {groups: [any], aliases: [x]}
"""
PIECES = [
    "x",
    "X",
    "y",
    " to ",
    "home",
    "go ",
    "box",
    ", ",
    ";",
    ".",
    "_",
    "{",
    "}",
    "{Box}",
    "%41",
    "\n",
    "é",
    "🙂",
]


@pytest.mark.parametrize("seed", range(30))
def test_text_reads_back_whatever_things_are_called(tmp_path, household, seed):
    rng = random.Random(seed)

    def name():
        return "".join(rng.choices([*PIECES, "\ud800", "please", "put in "], k=rng.randint(1, 4)))

    for domain in (written(tmp_path, AWKWARD), DELIVERY.domain, household.domain):
        ids = dict.fromkeys(name() for _ in range(rng.randint(1, 25)))
        kinds = list(domain.objects)[:5]
        world = World(domain, [Thing(i, rng.choice(kinds), (name(),) * rng.randint(0, 1)) for i in ids])
        writer, reader = Verbalizer(world), Verbalizer(world)
        args = sorted({*ids, *map(world.resolve, kinds)})
        assert len({writer.word(arg) for arg in args}) == len(args)
        for _ in range(30):
            actions = rng.choices(list(domain.actions.values()), k=rng.randint(1, 5))
            plan = tuple(Subgoal(a.name, tuple(rng.choices(args, k=len(a.params)))) for a in actions)
            assert writer.text(plan).isprintable()
            assert reader.plan(writer.text(plan)) == plan
            assert reader.plan([writer.phrase(step) for step in plan]) == plan


def test_a_domain_needs_no_examples(tmp_path):
    written(tmp_path, PORTER)
    assert check(tmp_path) == ([], "porter: 2 actions, 2 objects, 3 things, 3 facts, 1 rule; no examples")
