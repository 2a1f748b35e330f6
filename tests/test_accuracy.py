"""Floors for the shipped domains. The sets are model-labelled; docs/accuracy.md has the figures."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from app.cli import evaluation
from planner.domain.file import load_domain
from planner.job import Job
from planner.reader import teaching, weights
from tests.test_episodes import served

DATA = Path(__file__).parent.parent / "benchmarks" / "data"


def shares(domain, rows, out):
    service = served(domain)
    verdicts = Counter(
        result.verdict(service.verbalizer) for result in evaluation.evaluate(service, rows, out)
    )
    return {verdict: 100 * verdicts[verdict] / len(rows) for verdict in evaluation.VERDICTS}


@pytest.mark.parametrize(
    ("domain", "right", "wrong"), [("household", 85, 6), ("lab", 85, 4), ("delivery", 85, 5)]
)
def test_each_shipped_domain_keeps_its_accuracy(domain, right, wrong, tmp_path):
    path = (
        DATA / "everyday.jsonl"
        if domain == "household"
        else load_domain(domain).examples.parent / "test.jsonl"
    )
    found = shares(domain, evaluation.sample_rows(path, served(domain).verbalizer, None), tmp_path)
    assert found[evaluation.RIGHT] >= right and found[evaluation.WRONG] <= wrong, found


@pytest.mark.parametrize("domain", ["lab", "delivery"])
def test_a_small_domain_does_just_what_its_own_examples_say(domain, tmp_path):
    rows = evaluation.sample_rows(load_domain(domain).examples, served(domain).verbalizer, None)
    assert shares(domain, rows, tmp_path)[evaluation.RIGHT] == 100


def test_the_household_accepts_its_own_examples(tmp_path):
    # Not all are done as labelled: its pool also teaches that "the table" may be any of several.
    rows = evaluation.sample_rows(load_domain().examples, served("household").verbalizer, 300)
    assert shares("household", rows, tmp_path)[evaluation.HELD_BACK] == 0


def test_the_household_pool_is_varied_and_holds_no_template_debris():
    instructions = [example.instruction for example in served("household").pool.examples]
    debris = re.compile(r"[{}<\[\]|_]|\*\d|~\w|  | [,.;:!?](?!\w)|\b(\w+) \1\b")
    assert [words for words in instructions if debris.search(words) or words != words.strip()] == []
    sample = random.Random(0).sample(instructions, 2000)
    assert len({word for words in sample for word in re.findall("[a-z]+", words.lower())}) > 2000


def test_the_shipped_lessons_are_those_of_the_shipped_pool(tmp_path):
    """Or else every first start would read the pool anew. `make reader` writes them."""
    teacher = teaching.Teacher(weights.load(weights.SHIPPED), load_domain())
    teacher.linked(served("household").pool.examples, Job(), weights.SHIPPED / teaching.FILE, tmp_path)
    assert list(tmp_path.iterdir()) == []
