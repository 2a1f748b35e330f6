"""Which reading is acted on, what is asked, how given plans are judged, and what each method scores."""

from dataclasses import replace

import pytest

from planner.domain.types import Thing
from planner.hypothesis import Hypothesis
from planner.job import Job
from planner.lm.model import LanguageModel
from planner.planner import Planner
from planner.reading import Doubt, Ref
from planner.request import Request
from ranker.evidence import EvidenceRanker
from tests.readings import Told, ask, episode, outcome, plan_of, reading, shipped, words

MUG = Ref(0, "Mug", quote="the mug")


def to(place, score, **fields):
    return reading(ask("Put", Ref(1, place, pick="the", quote="the table"), held=MUG), score=score, **fields)


TABLES = [to("SideTable", -0.7), to("CoffeeTable", -1.0), to("Sofa", -2.5, fair=False)]
HEAT = ask("Heat", Ref(2, "Microwave"), held=MUG)
WARM = [reading(HEAT, *TABLES[0].asks, score=-0.3), to("SideTable", -1.5)]
MUGS = [Thing("mug_1", "Mug", ("teal",)), Thing("mug_2", "Mug", ("red",)), Thing("mug_3", "Mug", ("red",))]


def verdict(readings, **report):
    reply = outcome("household", readings, **report)
    return reply.status, reply.plans and words(reply.plans[0].plan), reply.missing


def given(*plans):
    return [Hypothesis(plan_of(plan)) for plan in plans]


def test_only_a_fair_reading_of_the_whole_task_stands_in():
    assert verdict(TABLES, room="Mug CoffeeTable Sofa") == ("continue", "Pickup Mug, Put CoffeeTable", ())
    assert verdict(TABLES, room="Mug Sofa") == ("infeasible", (), ("SideTable",))
    assert verdict(TABLES, room="Sofa") == ("infeasible", (), ("Mug", "SideTable"))
    assert verdict(WARM, room="Mug SideTable") == ("infeasible", (), ("Microwave",))
    assert verdict(WARM, done="Pickup Mug, Put SideTable")[0] == "continue"
    assert verdict(TABLES, done="Pickup Mug, Put Sofa")[0] == "continue"


def test_the_ranker_and_the_history_choose_among_fair_readings():
    assert verdict(TABLES, seen="CoffeeTable", k=1)[1] == "Pickup Mug, Put CoffeeTable"
    close = [to("SideTable", -0.7), to("Sofa", -0.8, fair=False)]
    assert verdict(close, seen="Sofa")[1] == "Pickup Mug, Put SideTable"
    assert verdict(TABLES, done="Pickup Mug, Put CoffeeTable", seen="SideTable")[0] == "done"
    # So a stray thing goes on neither table.
    assert verdict(TABLES, holding="Pen", room="Mug SideTable CoffeeTable Bed")[1].startswith("Put Bed")


def test_an_open_word_gets_a_question_whose_answer_holds_even_through_a_failure():
    room = "Mug SideTable CoffeeTable Sofa"
    reply = outcome("household", TABLES, room=room, k=1)
    assert (reply.status, reply.question.reason) == ("continue", "ambiguous")
    assert [option.label for option in reply.question.options] == ["side table", "coffee table"]
    chosen = {"room": room, "prefer": words([reply.question.options[1].subgoal]), "done": "Pickup Mug"}
    answer = outcome("household", TABLES, **chosen)
    assert (words([answer.next]), answer.question) == ("Put CoffeeTable", None)
    assert verdict(TABLES, failed="Put CoffeeTable", **chosen) == ("infeasible", (), ("CoffeeTable",))
    assert outcome("household", TABLES, room="Mug SideTable").question is None
    assert verdict(TABLES, prefer="Put Sofa")[1] == "Pickup Mug, Put SideTable"  # that was never offered


def test_the_among_things_that_differ_gets_a_question_and_any_does_not():
    def asked(pick, *ids, **report):
        mug = replace(MUG, ids=ids, pick=pick, at=report.pop("at", None))
        return outcome("household", [reading(ask("Put", Ref(1, "Desk"), held=mug))], things=MUGS, **report)

    every = ("mug_1", "mug_2", "mug_3")
    options = asked("the", *every).question.options
    assert [option.label for option in options] == ["teal mug", "red mug (mug_2)", "red mug (mug_3)"]
    for option in options:
        answer = asked("the", *every, prefer=words([option.subgoal]))
        assert (answer.next, answer.question) == (option.subgoal, None)
    assert asked("any", *every).question is asked("the", "mug_2", "mug_3").question is None
    assert asked("the", *every, done="Pickup mug_2").question is None
    placed = asked("the", *every, at=Ref(5, "Shelf"), facts=[("on", "mug_3", "Shelf")])
    assert (words([placed.next]), placed.question) == ("Pickup mug_3", None)
    assert asked("the", *every, facts=[("on", "mug_1", "Desk")]).status == "continue"


def test_a_doubt_stops_the_robot_until_an_answer_settles_it():
    doubt = Doubt("the plinth", 'I do not know "the plinth".', key=1)
    guesses = [to(place, -1.0, doubts=(doubt,), fair=False) for place in ("Shelf", "Desk")]
    reply = outcome("household", guesses)
    assert (reply.status, reply.next, reply.unhandled) == ("not_understood", None, ("the plinth",))
    assert reply.question.text == doubt.question and len(reply.plans) == 2
    assert outcome("household", guesses, given=reply.plans).status == "not_understood"
    assert outcome("household", guesses, room="Bed").status == "not_understood"
    prefer = words([reply.question.options[1].subgoal])
    assert verdict(guesses, prefer=prefer) == ("continue", "Pickup Mug, Put Desk", ())
    timed = [replace(guess, doubts=(doubt, Doubt("at noon", "When?"))) for guess in guesses]
    assert outcome("household", timed, prefer=prefer).unhandled == ("at noon",)


def test_given_plans_are_judged_and_never_repaired():
    warm, cold = "Pickup Mug, Heat Microwave, Put SideTable", "Pickup Mug, Put SideTable"
    scored = [Hypothesis(plan_of(cold), score=-1.0), Hypothesis(plan_of(warm), score=-9.0)]
    assert verdict(WARM, given=scored)[:2] == ("continue", warm)
    assert verdict(WARM, given=scored, done=cold)[0] == "exhausted"
    assert verdict(WARM, given=scored, done="Pickup Mug", holding=None)[0] == "exhausted"
    assert verdict(WARM, given=scored, room="Mug SideTable") == ("infeasible", (), ("Microwave",))
    assert verdict(WARM, given=scored, done=warm)[0] == "done"
    assert verdict(TABLES, given=given("Pickup Mug, Put Shelf, " + cold))[0] == "continue"


@pytest.mark.parametrize(
    "plan",
    [
        "Pickup Bowl, Put SideTable",
        "Pickup Mug, Put Sofa",
        "Pickup Mug",
        "Pickup Mug, Heat Microwave, Put SideTable",
        "Pickup Pen, Put Bed, Pickup Mug, Put SideTable",
        "Pickup Mug, Put SideTable, ToggleOn DeskLamp",
    ],
)
def test_a_given_plan_for_another_task_is_never_acted_on(plan):
    assert verdict(TABLES, given=given(plan))[0] == "exhausted"
    assert (
        verdict(TABLES, given=given(plan, "Pickup Mug, Put CoffeeTable"))[1] == "Pickup Mug, Put CoffeeTable"
    )


@pytest.fixture
def methods(tiny_engine):
    pool = shipped("household")
    planner = Planner(Told(TABLES), LanguageModel(tiny_engine("llama"), pool.domain), EvidenceRanker(), None)

    def run(method, lam=None, **report):
        job = Job()
        request = Request("put the mug on the table", pool, method=method, k=3, lam=lam)
        return planner.plan(request, episode(pool, **report), job), job.work["passes"]

    return run


def test_fast_leaves_the_model_alone_and_best_adds_a_tenth_of_it_once(methods):
    fast, passes = methods("fast")
    assert passes == 0 and {(h.log_prob, h.channel_log_prob) for h in fast.plans} == {(None, None)}
    read = {h.plan: h.text_score for h in fast.plans}
    best, passes = methods("best")
    assert passes and methods("best") == (best, 0)
    assert best.plans[0].channel_log_prob < 0
    for h in methods("best", lam=0)[0].plans:
        assert h.text_score == pytest.approx(read[h.plan] + 0.1 * h.log_prob) and h.channel_log_prob is None
    for h in methods("best", lam=0.25)[0].plans:
        assert h.text_score == pytest.approx(
            read[h.plan] + 0.1 * (0.75 * h.log_prob + 0.25 * h.channel_log_prob)
        )


def test_the_papers_method_keeps_its_own_scores_and_is_never_falsely_done(methods):
    paper, _ = methods("paper")
    assert paper.status == "continue" and len(paper.plans) == 3 and methods("paper") == (paper, 0)
    assert [h.score for h in paper.plans] == pytest.approx(
        sorted(((h.log_prob + h.channel_log_prob) / 2 for h in paper.plans), reverse=True)
    )
    assert methods("paper", done="Pickup Mug, Put Bed")[0].status != "done"
    assert methods("paper", room="Bed Pen")[0].missing == ("Mug", "SideTable")
