"""How a forward pass is divided among the calls that wait."""

from contextlib import closing
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from planner.job import Job
from planner.lm.engines import batcher
from planner.lm.engines.batcher import BESIDE_STEP_TOKENS, CALL_TOKENS, PASS_TOKENS, shares
from tests.engine_contract import QUERIES, prompt_of


def call(left, step=False):
    return SimpleNamespace(left=left, step=step)


@given(st.lists(st.builds(call, st.integers(0, 3000), st.booleans()), max_size=12))
def test_every_call_advances_within_the_limits(calls):
    divided = shares(calls)
    assert sorted(id(own) for own, _ in divided) == sorted(id(own) for own in calls if own.left)
    assert all(0 < share <= min(own.left, CALL_TOKENS) for own, share in divided)
    assert sum(share for _, share in divided) <= PASS_TOKENS + len(calls)


def test_long_prompts_fill_a_pass_unless_a_search_waits_for_it():
    prompts = [call(2000) for _ in range(7)]
    assert sum(share for _, share in shares(prompts)) == PASS_TOKENS
    (_, own), *others = shares([*prompts, call(50, step=True)])
    assert (own, sum(share for _, share in others)) == (50, BESIDE_STEP_TOKENS)


def test_only_a_sessions_later_calls_are_steps(tiny_engine, monkeypatch):
    seen = []
    monkeypatch.setattr(batcher, "shares", lambda calls: seen.extend(c.step for c in calls) or shares(calls))
    with closing(tiny_engine().open(prompt_of(20, 10), Job())) as session:
        for query in QUERIES[:3]:
            session.log_probs([query])
    assert seen == [False, True, True]
