"""Example, episode and calibration files as people save them, and the pool."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from subgoal_agent.episodes import SHIPPED_TASKS, read_episodes
from subgoal_agent.errors import InputError

from planner.confidence import Calibration
from planner.domain.examples import checked_instruction, read_examples
from planner.domain.file import load_domain
from planner.domain.types import Example
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.errors import InvalidInput
from planner.pool import Pool
from tests.test_feedback import damaged

DELIVERY = Verbalizer(World(load_domain("delivery")))
PLAN = "pick up mug, put in desk."
ROW = {"instruction": "move the café mug", "plan": PLAN}
PAIRS = [["Pickup", "Mug"], ["Put", "Desk"]]
FILES = {
    "json lines": f"\n{json.dumps(ROW)}\n\n{json.dumps(ROW | {'plan': PAIRS, 'room': {}, 'format': 1})}",
    "json": json.dumps(
        [ROW, {"Instruction": ROW["instruction"], "PLAN": {"text": PLAN}}], indent=2, ensure_ascii=False
    ),
    "request": json.dumps({"examples": [ROW, ROW]}),
    "csv": f'instruction,plan\nmove the café mug,"{PLAN}"\n\n"move the\tcafé mug",Pick up Mug; put in DESK\n',
    "spreadsheet": f"My examples;;\n;;\n Plan ;Note;INSTRUCTION;\n"
    f"{PLAN};a;move the café mug;\n;;;\n{PLAN};;move the café mug\n",
    "tabs": f"instruction\tplan\nmove the café mug\t{PLAN}\nmove the café mug\t{json.dumps(PAIRS)}",
}


@pytest.mark.parametrize("form", FILES)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_every_form_reads_the_same(tmp_path, household, form, encoding, newline):
    (tmp_path / "f").write_bytes(FILES[form].replace("\n", newline).encode(encoding))
    assert (
        read_examples(tmp_path / "f", household) == (Example(ROW["instruction"], household.plan(PLAN)),) * 2
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            f"{json.dumps(ROW)}\n\n{json.dumps(ROW | {'plan': 'pick up mugg.'})}",
            "f:3: unknown object 'mugg'; did you mean 'Mug'",
        ),
        (f'{json.dumps(ROW)}\n{{"instruction": "x"', "f:2: not valid JSON"),
        (f'[\n{json.dumps(ROW)},\n{{"plan": "x"}}]', "f:3: `instruction` is missing"),
        (f"[{json.dumps(ROW)}", "f:1: the list is never closed"),
        (json.dumps(ROW | {"format": 2}), "f:1: format 2 is not known"),
        (f"instruction,plan\nmove it,{PLAN}", "f:2: more cells than columns"),
        (f'instruction,plan\n ,"{PLAN}"', "f:2: the instruction is empty"),
        ("instruction,plan\nmove it, ", "f:2: the plan is empty; .* write null if it must not be acted on"),
        ('{"instruction": "x"}', "f:1: `plan` is missing"),
        ('{"instruction": "x", "plan": []}', "f:1: a plan has 1 to 32 subgoals"),
        ('{"instruction": "x", "goal": []}', "f:1: a goal is a list of 1 to 32 facts"),
        ('{"instruction": "x", "goal": [["holdin", "Mug"]]}', "f:1: unknown predicate 'holdin'"),
        ('{"instruction": "x", "goal": [["holding", "Desk"]]}', "f:1: argument 1 of holding cannot be Desk"),
        ("a,b\n1,2", "f:1: expected JSON, or CSV"),
        ("\n", "f: holds no examples"),
    ],
)
def test_a_bad_row_is_named_by_file_line_and_cause(tmp_path, household, text, message):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InvalidInput, match=message):
        read_examples(tmp_path / "f", household)


@pytest.mark.parametrize(
    "text",
    [
        '{"instruction": "a", "plan": null}\n'
        '{"instruction": "b", "goal": [["at", "laptop", "lab"], ["open", "lab_door"]]}',
        '[{"instruction": "a", "plan": null, "goal": null},'
        '{"instruction": "b", "plan": null, "goal": ["at Laptop lab", "open lab_door"]}]',
        "instruction,plan,goal\na,NULL,\nb,,at laptop lab; open lab_door",
        'instruction\tgoal\tplan\na\t\tnull\nb\t[["at", "laptop", "lab"], ["open", "lab_door"]]',
    ],
)
def test_an_example_may_have_no_plan_or_a_goal(tmp_path, text):
    (tmp_path / "f").write_text(text)
    goal = (("at", "laptop", "lab"), ("open", "lab_door"))
    assert read_examples(tmp_path / "f", DELIVERY) == (Example("a", None), Example("b", None, goal))


def test_a_goal_beside_a_plan_is_ignored_as_any_other_key_is(tmp_path, household):
    (tmp_path / "f").write_text(json.dumps(ROW | {"goal": {"type": "place"}}))
    assert read_examples(tmp_path / "f", household) == (Example(ROW["instruction"], household.plan(PLAN)),)


def test_an_instruction_keeps_its_lines_and_loses_control_characters(tmp_path, household):
    assert checked_instruction(" a\u200bb\0c = 1\r\n\n- d\ud800\n") == "ab c = 1\n- d"
    (tmp_path / "f").write_bytes(f'instruction,plan\r\n"jobs:\r\n- the mug","{PLAN}"'.encode())
    assert read_examples(tmp_path / "f", household)[0].instruction == "jobs:\n- the mug"


@given(st.sampled_from(list(FILES.values())), st.integers(0, 200), st.integers(0, 9), st.binary(max_size=5))
def test_a_damaged_file_reads_or_is_refused_by_name(tmp_path, household, text, start, length, insert):
    data = text.encode()
    (tmp_path / "f").write_bytes(data[:start] + insert + data[start + length :])
    try:
        assert all(e.instruction and e.plan for e in read_examples(tmp_path / "f", household))
    except InvalidInput as error:
        assert str(error).startswith(f"{tmp_path}/f")


@given(damaged(json.loads(SHIPPED_TASKS.read_text().splitlines()[0])))
def test_a_damaged_episode_reads_or_is_refused_by_name(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    try:
        episodes = read_episodes(tmp_path / "f")
    except InputError as error:
        assert str(error).startswith(f"{tmp_path}/f")
    else:
        (tmp_path / "f").write_text("\n".join(json.dumps(e.model_dump()) for e in episodes))
        assert read_episodes(tmp_path / "f") == episodes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 4, "layers": []}', "format 4 is not known to this release, which reads 1, 2 or 3"),
        ('{"model": "m", "domain": "d", "weights": {"bias": NaN}}', "weights.bias: Input should be a finite"),
        ("[]", "expected a JSON object"),
        ("", "Invalid JSON"),
    ],
)
def test_a_bad_calibration_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InvalidInput, match=f"f: not a calibration: {cause}"):
        Calibration.load(tmp_path / "f")


@pytest.fixture(scope="module")
def shipped(household):
    return read_examples(household.domain.examples, household)


def test_the_core_covers_every_action_and_the_nearest_comes_last(household, shipped):
    odd = Example("juggle the xylophone mug", household.plan(PLAN))
    pool = Pool([*shipped[:900], odd], household.domain)
    assert {step.action for example in pool.core for step in example.plan} == set(household.domain.actions)
    assert len(set(pool.spread)) == 22
    assert pool.nearest("juggle a xylophone", 3)[-1] == odd


def test_a_model_that_proposes_is_shown_the_examples_that_name_their_things(household):
    plan = household.plan("pick up mug, put in desk.")
    misnamed = [Example(f"put bowl {n} on the sofa", plan) for n in range(30)]
    named = Example("put the mug on the desk", plan)
    pool = Pool([*misnamed, named], household.domain)
    assert named not in pool.core and pool.plain == (named, *misnamed[:10])
    assert Pool(misnamed[:20], household.domain).plain == tuple(misnamed[:20])
