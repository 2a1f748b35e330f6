import random

import pytest
from household import ITEMS, TASKS, make_episode, play

from subgoal_agent import Mode, Runner, Subgoal, SymbolicEnvironment, read_episodes
from subgoal_agent.envs.household import APPLIANCES
from subgoal_agent.errors import InputError

SHIPPED = read_episodes()


def after(text, episode):
    environment = SymbolicEnvironment()
    environment.reset(episode)
    play(environment, text)
    return environment.verdict()


def random_plan(draw, episode):
    actions = ["Pickup", "Pickup", "Put", "Put", "Slice", "ToggleOn"]
    steps = [(action, kind) for action in actions for kind in episode.room] + [*APPLIANCES.items()] * 3
    return [Subgoal(action=action, object=kind) for action, kind in draw.choices(steps, k=40)]


def test_the_shipped_tasks_cover_every_type_and_can_be_done():
    assert {episode.task_type for episode in SHIPPED} == set(TASKS)
    assert all(Runner(None, Mode.EXPERT).run(SymbolicEnvironment(), e).success for e in SHIPPED)


def test_the_first_look_shows_half_the_classes_and_a_failed_search_shows_more():
    for episode in SHIPPED:
        environment = SymbolicEnvironment()
        first = environment.reset(episode)
        assert len(first.objects) == (len(episode.room) + 1) // 2
        assert set(play(environment, "Pickup Plunger")[0].state.objects) > set(first.objects)


def test_a_complete_observation_is_the_whole_room():
    state = SymbolicEnvironment(complete=True).reset(SHIPPED[0])
    assert state.complete and state.objects == dict.fromkeys(SHIPPED[0].room, 1.0)


@pytest.mark.parametrize("seed", range(20))
def test_what_happens_never_depends_on_the_goal_and_keeps_its_invariants(seed):
    draw = random.Random(seed)
    episode, other = draw.choice([make_episode(), *SHIPPED]), draw.choice(SHIPPED)
    twin = episode.model_copy(
        update={f: getattr(other, f) for f in ("goal", "task_type", "plan", "instruction")}
    )
    noise = draw.choice([0, 0.3])
    one, two = (SymbolicEnvironment(noise=noise, seed=seed) for _ in range(2))
    state = one.reset(episode)
    assert two.reset(twin) == state
    for subgoal in random_plan(draw, episode):
        before, outcome = one.verdict(), one.step(subgoal)
        assert two.step(subgoal) == outcome
        assert all(outcome.state.objects[kind] >= belief for kind, belief in state.objects.items())
        assert all(0 <= belief <= 1 for belief in outcome.state.objects.values())
        assert noise or set(outcome.state.objects) <= set(episode.room)
        assert one.verdict().total == before.total
        if outcome.failure:
            assert (one.verdict(), outcome.state.holding) == (before, state.holding)
        state = outcome.state


def test_noise_misses_some_classes_and_invents_others():
    clear = set(SymbolicEnvironment().reset(SHIPPED[0]).objects)
    noisy = [set(SymbolicEnvironment(noise=0.3, seed=seed).reset(SHIPPED[0]).objects) for seed in range(30)]
    assert any(clear - seen for seen in noisy) and any(seen - set(SHIPPED[0].room) for seen in noisy)


@pytest.mark.parametrize("options", [{"noise": 2}, {"noise": 0.1, "complete": True}])
def test_senseless_options_are_refused(options):
    with pytest.raises(InputError, match="noise"):
        SymbolicEnvironment(**options)


def test_goals_match_by_substring_one_way_only():
    items = [*ITEMS, ("ButterKnife", 0, 2)]
    assert after("Pickup ButterKnife,Put Fridge", make_episode(items=items, object_target="Knife")).success
    assert not after(
        "Pickup Knife,Put Fridge", make_episode(items=items, object_target="ButterKnife")
    ).success


def test_slices_inherit_a_place_and_no_treatment():
    episode = make_episode("pick_heat_then_place_in_recep", sliced=True)
    verdict = after("Pickup Apple,Heat Microwave,Put SinkBasin,Pickup Knife,Slice Apple", episode)
    assert verdict.unmet == ("AppleSliced hot", "hot AppleSliced in SinkBasin")


def test_one_object_cannot_count_twice():
    episode = make_episode("pick_two_obj_and_place", items=ITEMS[1:])
    assert after("Pickup Apple,Put Drawer,Pickup Apple,Put Drawer", episode).met == 1


def test_the_treated_object_is_the_one_picked_up_again():
    episode = make_episode("pick_heat_then_place_in_recep")
    assert after("Pickup Apple,Heat Microwave,Put CounterTop,Pickup Apple,Put SinkBasin", episode).success


def test_a_carrier_cannot_go_inside_its_own_contents():
    environment = SymbolicEnvironment()
    environment.reset(make_episode())
    assert play(environment, "Pickup Mug,Put Bowl,Pickup Bowl,Put Mug")[-1].failure is not None
