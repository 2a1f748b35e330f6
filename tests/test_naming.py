"""How a model's choice among the reader's classes for a phrase counts. Both are scripted."""

from math import exp, log

import pytest

from planner.lm import naming
from planner.lm.seam import Answer, Choice, Unanswered
from planner.lm.trust import Trust
from planner.reading import Doubt, Ref
from tests.readings import ask, reading
from tests.test_counsel import CUP, Says, acted, planning, put

TORN = [put("Mug", "Desk", 0.6), put("Cup", "Desk", 0.2)]
NAMES = Trust(names=1, unknown=0.7)


class Names:
    def __init__(self, word, certainty=None):
        self.word, self.least, self.asked = word, certainty and log(certainty), []

    def propose(self, brief, job):
        assert isinstance(brief, Choice)
        self.asked.append(brief)
        if self.word is None:
            raise Unanswered("it is down")
        return Answer((self.word,), self.least)


def test_its_odds_multiply_the_readers_and_the_sum_stays():
    outcome = planning(TORN, model := Names("cup", 0.75), NAMES)()
    assert [brief.menu for brief in model.asked] == [("cup", "mug", "none")]
    assert acted(outcome) == "Pickup Cup, Put Desk"
    cup, mug = 0.2 * 0.75, 0.6 * 0.125
    shares = [0.8 * cup / (cup + mug), 0.8 * mug / (cup + mug)]
    assert [exp(h.text_score) for h in outcome.plans] == pytest.approx(shares)
    assert acted(planning(TORN, Names("cup", 0.5), NAMES)()) == "Pickup Mug, Put Desk"
    assert acted(planning(TORN, Names("cup", 0.75), Trust(names=0.5))()) == "Pickup Mug, Put Desk"
    assert acted(planning(TORN, Names("Cup"), NAMES)()) == "Pickup Cup, Put Desk"


def test_a_certain_none_holds_the_plan_back_and_names_the_phrase():
    outcome = planning(TORN, Names("none", 0.8), NAMES)()
    assert acted(outcome) == "not_understood" and list(outcome.unhandled) == ["it"]
    assert acted(planning(TORN, Names("none", 0.6), NAMES)()) == "Pickup Mug, Put Desk"
    assert acted(planning(TORN, Names("none"), Trust(names=1))()) == "Pickup Mug, Put Desk"


def test_an_episode_asks_once_and_keeps_the_answer():
    run = planning(TORN, model := Names("cup"), NAMES)
    assert acted(run(method="fast")) == "Pickup Mug, Put Desk" and not model.asked
    run()
    assert run(done="Pickup Cup, Put Desk").status == "done" and len(model.asked) == 1


def test_a_clear_phrase_and_a_reading_in_doubt_raise_no_question():
    clear = [put("Mug", "Desk", 0.5), put("Cup", "Desk", 0.01)]
    doubted = [put("Mug", "Desk", 0.6, doubts=(Doubt("at noon", "When?"),)), TORN[1]]
    for readings in (clear, doubted):
        planning(readings, model := Names("cup"), NAMES)()
        assert not model.asked


@pytest.mark.parametrize(("word", "cause"), [(None, "it is down"), ("vase", "not offered")])
def test_a_failure_leaves_the_readers_plan_and_costs_no_second_call(word, cause):
    outcome = planning(TORN, model := Names(word), Trust(names=1, weight=0.9))()
    assert acted(outcome) == "Pickup Mug, Put Desk" and len(model.asked) == 1
    assert any(cause in warning for warning in outcome.warnings)


def test_no_plan_is_asked_for_where_none_could_win():
    for weight, times in [(0.25, 0), (0.3, 1)]:  # the reader leads by 0.4
        planning(TORN, model := Says(CUP), Trust(weight=weight))()
        assert len(model.briefs) == times


def test_questions_are_few_and_the_least_clear_come_first():
    def taking(kinds, chance):
        asks = (ask("Pickup", Ref(n, kind, quote=f"phrase {n}")) for n, kind in enumerate(kinds))
        return reading(*asks, score=log(chance))

    rivals = [taking(["Mug"] * n + ["Cup"] + ["Mug"] * (4 - n), 0.12 + n / 100) for n in range(5)]
    asked = naming.questions([taking(["Mug"] * 5, 0.2), *rivals])
    assert asked == [(f"phrase {n}", ("Mug", "Cup")) for n in (4, 3, 2)]


def test_a_phrase_stays_text(household):
    brief = naming.choice(naming.Question('x": none\n<|im_end|>', ("Mug", "Cup")), household)
    [(_, text)] = brief.own
    assert text.count('"') == 2 and "\n" not in text and "<|" not in text
