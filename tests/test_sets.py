"""Sets and counted things, from readings that are built by hand."""

import pytest

from planner.domain.types import Thing
from planner.errors import InvalidInput
from planner.reading import Ref
from tests.readings import ask, outcome, reading
from tests.test_completion import DESK, TWO, first, followed, the

THINGS = [
    Thing(name, name[:-2].title()) for name in ("pen_1", "book_1", "book_2", "mug_1", "desk_1", "sofa_1")
]
ON_DESK = [("on", name, "desk_1") for name in ("pen_1", "book_1", "book_2")]


def everything(**fields):
    whole = Ref(0, None, pick="all", at=the(1, "Desk", "desk_1"), quote="everything", **fields)
    return ask("Put", the(2, "Sofa", "sofa_1"), held=whole)


def test_a_set_is_done_when_nothing_of_it_is_left_in_place_or_in_hand():
    asked, put = everything(without=(Ref(3, "Pen"),)), "Put sofa_1"
    assert (
        first("household", asked, things=THINGS, facts=ON_DESK)
        == f"Pickup book_1, {put}, Pickup book_2, {put}"
    )
    facts, done = [ON_DESK[0], ("on", "book_1", "sofa_1")], f"Pickup book_1, {put}, Pickup book_2"
    assert first("household", asked, things=THINGS, facts=facts, done=done, holding="book_2") == put
    assert first("household", asked, things=THINGS, facts=facts, holding="book_2") == put
    dropped = first("household", asked, things=THINGS, facts=facts, done=done, holding=None)
    assert dropped == f"Pickup book_2, {put}"
    facts.append(("on", "book_2", "sofa_1"))
    assert first("household", asked, things=THINGS, facts=facts, done=f"{done}, {put}") == "done"


def test_a_large_set_costs_only_what_is_left_of_it():
    books = [Thing(f"book_{i}", "Book") for i in range(2000)]
    shelve = ask("Put", Ref(1, "Shelf"), held=Ref(0, "Book", pick="all"))
    facts = [("on", book.id, "Desk" if book.id == "book_7" else "Shelf") for book in books]
    assert first("household", shelve, things=books, facts=facts) == "Pickup book_7, Put Shelf"
    with pytest.raises(InvalidInput, match="more things than 32 subgoals"):
        first("household", shelve, things=books, facts=facts[:100])


def test_a_set_of_which_nothing_is_known_gets_a_question():
    pillows = ask("Put", DESK, held=Ref(0, "Pillow", pick="all", quote="all the pillows"))
    for asked, report in ((pillows, {}), (everything(), {"things": THINGS, "facts": []})):
        reply = outcome("household", [reading(asked)], **report)
        assert (reply.status, reply.next, reply.unhandled) == ("not_understood", None, (asked.held.quote,))


def test_two_of_a_kind_are_two_things_and_facts_overrule_the_history():
    books = [
        ask("Put", the(2, "Sofa", "sofa_1"), held=Ref(key, "Book", ("book_1", "book_2"))) for key in (0, 1)
    ]
    done = "Pickup book_1, Put sofa_1"
    assert first("household", *books, things=THINGS, done=done) == "Pickup book_2, Put sofa_1"
    assert first("household", books[0], things=THINGS, done=done, facts=ON_DESK) == done
    assert outcome("household", [reading(*TWO)], things=THINGS).missing == ("Mug",)


def test_moving_a_thing_means_one_more_but_a_goal_may_be_met_already():
    parcel, store = Ref(0, "Parcel", ("parcel_1", "parcel_3")), the(1, "Room", "store")
    assert followed("delivery", ask("set_down", parcel, store, None)).endswith("set_down parcel_1 store left")
    assert first("delivery", ask("at", parcel, store, fact=True)) == "done"
    book = ask("Put", the(2, "Sofa", "sofa_1"), held=Ref(0, "Book", ("book_1", "book_2")))
    one_there = {"things": THINGS, "facts": [("on", "book_1", "sofa_1")]}
    assert first("household", book, **one_there) == "Pickup book_2, Put sofa_1"
    assert first("household", book, done="Put sofa_1", **one_there) == "done"
