"""What agents meet, on the real model: wording, rooms, failures and detours."""

import pytest

from app.schemas import PlanBody, RerankBody
from planner.errors import InvalidInput
from planner.job import Job
from tests.support import steps, texts

MUG = "put the mug on the desk"
PENS = "put two pens in the drawer"
LAMP = "Turn on the lamp and look at the book"


@pytest.fixture
def plan(service):
    def ask(instruction, **fields):
        return service.plan(
            PlanBody.model_validate({"instruction": instruction, "k": 4, **fields}), Job()
        ).model_dump()

    return ask


@pytest.fixture
def rerank(service):
    def ask(instruction, plans, state=(), **fields):
        body = {"instruction": instruction, "plans": plans, "state": dict(state), **fields}
        return service.rerank(RerankBody.model_validate(body), Job()).model_dump()

    return ask


def room(*names, **fields):
    return {"objects": list(names), "complete": True, **fields}


def verdict(reply):
    return reply["status"], reply["next"] and " ".join(reply["next"].values()), reply["missing"]


@pytest.mark.parametrize(
    ("instruction", "text"),
    [
        ("put a warm mug on the desk", "pick up mug, heat in microwave, put in desk."),
        ("  Could you PUT the \u201caple\u201d\nin the frige, please?", "pick up apple, put in fridge."),
        ("put three spoons in the drawer", ", ".join(["pick up spoon, put in drawer"] * 3) + "."),
        ("put ten pens on the bed", ", ".join(["pick up pen, put in bed"] * 10) + "."),
        (
            "wash and heat the mug, put it on the desk",
            "pick up mug, clean in sink, heat in microwave, put in desk.",
        ),
        (
            "rinse the plate and leave it on the shelf, then throw the egg away",
            "pick up plate, clean in sink, put in shelf, pick up egg, put in garbage can.",
        ),
    ],
)
def test_instructions_as_people_type_them(plan, instruction, text):
    reply = plan(instruction, k=2)
    assert (texts(reply)[0], reply["status"]) == (text, "continue")


def test_a_plan_over_the_limit_is_refused_not_cut_short(plan):
    with pytest.raises(InvalidInput, match="at least 34 subgoals"):
        plan("put 17 pens on the bed")


@pytest.mark.parametrize(
    "instruction",
    [
        "nice weather today",
        "xqz vvlp",
        "???",
        "don't touch the knife",
        "stell die Tasse auf den Tisch",
        "put the banana on the desk",
        "paint the desk",
    ],
)
def test_what_is_no_task_is_not_acted_on(plan, instruction):
    reply = plan(instruction, k=1)
    assert verdict(reply) == ("not_understood", None, [])
    assert reply["clarify"]["reason"] == "not_understood" and reply["plans"]


def test_a_treatment_needs_no_destination_but_putting_does(plan):
    washed = plan("wash the mug", k=1)
    assert washed["status"] == "continue" and texts(washed)[0].startswith("pick up mug, clean in sink")
    assert plan("put the mug", k=1)["status"] == "not_understood"


def test_open_wording_follows_the_room(plan, rerank):
    instruction = "put the book on the white table"
    plans = plan(instruction, k=10)["plans"]
    for table, text in (("DiningTable", "dining table"), ("CoffeeTable", "coffee table")):
        wanted = f"pick up book, put in {text}."
        assert texts(plan(instruction, state=room("Book", table, "Wall")))[0] == wanted
        assert texts(rerank(instruction, plans, room("Book", table)))[0] == wanted
    assert "Wall" in plan(instruction, state=room("Book", "Desk", "Wall"))["warnings"][0]


def test_a_missing_object_is_infeasible_and_an_unseen_one_is_not(plan, rerank):
    plans, names = ["pick up bowl, put in desk.", "pick up mug, put in desk."], ("Bowl", "Cup", "Desk")
    for reply in (
        plan(MUG, state=room(*names)),
        rerank(MUG, plans, room(*names)),
        rerank(MUG, plans[:1], room(*names)),
    ):
        assert verdict(reply) == ("infeasible", None, ["Mug"])
    for reply in (plan(MUG, state={"objects": list(names)}), rerank(MUG, plans, {"objects": list(names)})):
        assert verdict(reply) == ("continue", "Pickup Mug", [])
    assert verdict(plan("put a warm mug on the desk", state=room("Mug", "Desk"))) == (
        "infeasible",
        None,
        ["Microwave"],
    )
    assert verdict(plan("put the cup on the desk", state=room("Mug", "Desk"))) == (
        "continue",
        "Pickup Mug",
        [],
    )


def test_a_failed_second_pickup_is_never_done(plan, rerank):
    history = {"completed": steps("Pickup Pen", "Put Drawer")}
    plans = [*plan(PENS)["plans"], "pick up pen, put in drawer."]
    assert verdict(rerank(PENS, plans, **history)) == ("continue", "Pickup Pen", [])
    history["failed"] = steps("Pickup Pen")
    assert (
        verdict(rerank(PENS, plans, **history))
        == verdict(plan(PENS, **history))
        == ("infeasible", None, ["Pen"])
    )


def test_a_failed_place_is_avoided_and_history_stands(plan):
    failed = [{"action": "Put", "object": name, "at": 1} for name in ("DiningTable", "SideTable")]
    reply = plan("put the book on the table", completed=steps("Pickup Book"), failed=failed)
    assert verdict(reply)[1] in ("Put CoffeeTable", "Put Desk")
    assert all(text.startswith("pick up book, ") and "dining" not in text for text in texts(reply))


def test_a_dropped_object_is_picked_up_again(plan, rerank):
    history = {"completed": steps("Pickup Mug"), "state": {"objects": ["Mug"], "holding": None}}
    assert verdict(rerank(MUG, plan(MUG)["plans"], **history)) == ("exhausted", None, [])
    assert texts(plan(MUG, **history))[0] == "pick up mug, pick up mug, put in desk."
    assert verdict(plan(MUG, completed=steps("Pickup Mug", "Pickup Mug", "Put Desk"))) == ("done", None, [])


def test_an_agent_may_start_with_something_in_hand(plan):
    assert texts(plan(MUG, state=room("Desk", holding="Mug")))[0] == "put in desk."
    empty_handed = room("Mug", "Desk", "Shelf", holding=None)
    assert verdict(plan(MUG, completed=steps("Put Desk"), state=empty_handed)) == ("done", None, [])
    warmed = {"completed": steps("Heat Microwave"), "state": {"holding": "Mug"}}
    assert verdict(plan("put a warm mug on the desk", **warmed)) == ("continue", "Put Desk", [])
    # Another thing is put away first, and that is never mistaken for the task.
    for thing, place in (("Knife", "Shelf"), ("Banana", "Desk")):
        reply = plan(MUG, state=room("Mug", "Desk", place, holding=thing))
        assert texts(reply)[0] == f"put in {place.lower()}, pick up mug, put in desk."
        later = plan(MUG, completed=[reply["next"]], state=room("Mug", "Desk", place, holding=None))
        assert verdict(later) == ("continue", "Pickup Mug", [])


def test_history_is_never_checked_and_a_detour_is_undone(plan):
    reply = plan(MUG, completed=steps("Slice Desk", "Pickup Mug", "Put Shelf"))
    assert texts(reply)[0] == "slice desk, pick up mug, put in shelf, pick up mug, put in desk."


def test_done_needs_the_right_thing_to_have_been_done(plan, rerank):
    mixed_up = steps("Pickup Mug", "Put Shelf", "Pickup Bowl", "Put Desk")
    assert verdict(plan(MUG, completed=mixed_up)) == ("continue", "Pickup Mug", [])
    warm, history = "put a warm mug on the counter", steps("Pickup Mug", "Heat Microwave")
    assert plan(warm, completed=history, state={"holding": "Knife"})["next"]["object"] != "CounterTop"
    plans = ["pick up mug, heat in microwave, put in counter.", "pick up mug, put in counter."]
    assert rerank(warm, plans, completed=steps("Pickup Mug", "Put CounterTop"))["status"] == "exhausted"
    look = "examine the book under the desk lamp"
    dropped = rerank(
        look, ["pick up book, turn on desk lamp."], {"holding": None}, completed=steps("Pickup Book")
    )
    assert dropped["status"] == "exhausted"
    assert plan(look, completed=steps("ToggleOn DeskLamp"), state={"holding": "Book"})["status"] == "done"


def test_one_agents_room_never_decides_anothers_plan(plan):
    for place in ("Sofa", "Shelf"):
        assert plan(MUG, state={"objects": [place], "holding": "Knife"})["next"]["object"] == place


def test_reranking_a_reply_again_changes_nothing(plan, rerank):
    state = {"objects": {"Desk": 0.7, "Bowl": 0.2}}
    once = rerank(MUG, plan(MUG)["plans"], state)
    assert rerank(MUG, once["plans"], state) == once == plan(MUG, state=state)


def test_two_lamps_get_a_question_whose_answer_holds(plan, rerank):
    state = room("Book", "DeskLamp", "FloorLamp")
    reply = plan(LAMP, state=state)
    assert reply["clarify"]["reason"] == "ambiguous" and reply["next"]
    assert sorted(option["label"] for option in reply["clarify"]["options"]) == ["desk lamp", "floor lamp"]
    assert reply["plans"][0]["confidence"] == reply["plans"][1]["confidence"]
    for option in reply["clarify"]["options"]:
        later = {"prefer": [option["subgoal"]], "completed": steps("Pickup Book")}
        for answer in (plan(LAMP, state=state, **later), rerank(LAMP, reply["plans"], state, **later)):
            assert (answer["next"], answer["clarify"]) == (option["subgoal"], None)
    assert plan(LAMP, state=room("Book", "DeskLamp"))["clarify"] is None


def test_a_requests_examples_replace_the_pool(plan):
    examples = [
        {"instruction": f"tidy the {name}", "plan": f"pick up {name}, put in safe."}
        for name in ("cd", "pen", "vase")
    ]
    assert texts(plan("tidy the watch", examples=examples))[0] == "pick up watch, put in safe."
