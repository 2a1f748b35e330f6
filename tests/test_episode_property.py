"""Thousands of seeded episodes against independent simulators, with mishaps, failures and answers."""

import os
from collections import Counter
from random import Random

import pytest

from planner.domain.types import MAX_PLAN_LENGTH
from planner.errors import InvalidInput
from tests.delivery_simulator import Delivery
from tests.readings import outcome, words
from tests.simulators import Household, Lab, solvable

EPISODES = int(os.environ.get("SUBGOAL_TEST_EPISODES", "1000"))
MISHAPS = 3


def play(sim, random):
    """Follows `next` to the end, and says what it met on the way."""
    done, failed, prefer, met = [], [], [], set()
    mishaps, k = MISHAPS if random.random() < 0.7 else 0, random.choice([1, 1, 3])
    undisturbed = 0  # steps since the last surprise
    promised = MAX_PLAN_LENGTH
    while True:
        report = sim.report() | {"done": words(done), "failed": words(failed), "prefer": words(prefer)}
        story = f"{sim.asks}\n{report}\n{sim.state}"
        try:
            reply = outcome(sim.domain, sim.readings, k=k, **report)
        except InvalidInput:
            assert mishaps < MISHAPS and len(done) > 8, story
            return {"too long"}
        assert all(h.plan and h.plan[: len(done)] == tuple(done) for h in reply.plans), story
        if reply.plans and random.random() < 0.3:
            assert outcome(sim.domain, sim.readings, given=reply.plans, **report) == reply, story
            met.add("piped")
        if reply.status == "done":
            assert sim.satisfied(sim.state), f"false done\n{story}"
            return met | {"done"}
        if reply.status == "infeasible":
            assert not reply.plans and not solvable(sim, failed), f"solvable: {reply}\n{story}"
            assert reply.missing or reply.warnings, f"no reason is given\n{story}"
            return met | {"infeasible"}
        assert reply.status == "continue", f"{reply}\n{story}"
        if reply.question and random.random() < 0.8:
            assert not prefer, f"asked again\n{story}"
            prefer.append(random.choice(reply.question.options).subgoal)
            sim.answer(prefer[-1])
            met.add("answered")
            undisturbed = 0
            continue
        if not undisturbed:
            promised = len(reply.plans[0].plan) - len(done)
        assert undisturbed < promised + 4, f"a loop\n{story}"
        assert reply.next not in failed, story
        if mishaps and random.random() < 0.12:
            mishaps, undisturbed = mishaps - 1, 0
            if random.random() < 0.35:
                failed.append(reply.next)
                met.add("failure")
            else:
                done += filter(None, [sim.mishap(failed)])
                met.add("mishap")
            continue
        assert sim.do(reply.next), f"illegal: {reply.next}\n{story}"
        assert sim.harmless(sim.state), f"harm: {reply.next}\n{story}"
        done.append(reply.next)
        undisturbed += 1


@pytest.mark.parametrize("simulator", [Household, Lab, Delivery])
def test_every_episode_ends_truthfully(simulator):
    met = Counter()
    for seed in range(EPISODES):
        random = Random(seed)
        try:
            met.update(play(simulator(random), random))
        except AssertionError as error:
            raise AssertionError(f"seed {seed}: {error}") from error
    # The run is worth something only if it met each kind of trouble, and mostly got through.
    assert met["done"] > EPISODES / 2 and met["too long"] < EPISODES / 50
    kinds = ["infeasible", "failure", "mishap", "piped", *(["answered"] if simulator is not Lab else [])]
    assert all(met[kind] > EPISODES / 50 for kind in kinds), met
