"""Example, episode and calibration files as people save them, and the pool."""

import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from subgoal_agent.episodes import SHIPPED_TASKS, read_episodes
from subgoal_agent.errors import InputError

from planner.confidence import Calibration
from planner.errors import InvalidInput
from planner.examples import read_examples
from planner.guide import store
from planner.lexicon import Lexicon
from planner.pool import Pool
from planner.types import Example
from tests.test_feedback import damaged

PLAN = "pick up mug, put in desk."
ROW = {"instruction": "move the café mug", "plan": PLAN}
PAIRS = [["Pickup", "Mug"], ["Put", "Desk"]]
FILES = {
    "json lines": f"\n{json.dumps(ROW)}\n\n{json.dumps(ROW | {'plan': PAIRS, 'room': {}, 'format': 1})}",
    "json": json.dumps(
        [ROW, {"Instruction": ROW["instruction"], "PLAN": {"text": PLAN}}], indent=2, ensure_ascii=False
    ),
    "request": json.dumps({"examples": [ROW, ROW]}),
    "csv": f'instruction,plan\nmove the café mug,"{PLAN}"\n\n"move the\ncafé mug",Pick up Mug; put in DESK\n',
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
        ("a,b\n1,2", "f:1: expected JSON, or CSV"),
        ("\n", "f: holds no examples"),
    ],
)
def test_a_bad_row_is_named_by_file_line_and_cause(tmp_path, household, text, message):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InvalidInput, match=message):
        read_examples(tmp_path / "f", household)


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
        ('{"format": 2, "layers": []}', "format 2 is not known to this release, which reads 1"),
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
    pool = Pool([*shipped[:900], odd], Lexicon(household.domain))
    assert {step.action for example in pool.core for step in example.plan} == set(household.domain.actions)
    assert len(set(pool.spread)) == 22
    assert pool.nearest("juggle a xylophone", 3)[-1] == odd


def test_a_stored_guide_is_the_fitted_one_and_a_damaged_one_is_refitted(
    household, shipped, tmp_path, monkeypatch
):
    lexicon = Lexicon(household.domain)

    def opinion():
        templates = store.fitted(lexicon, shipped[:500], tmp_path).templates(lexicon.read("warm a cup"))
        return [(t.score, t.shape, t.fillers.tolist()) for t in templates]

    fitted = opinion()
    with monkeypatch.context() as patch:
        patch.delattr(store, "fit")
        assert opinion() == fitted
    next(tmp_path.iterdir()).write_bytes(b"damaged")
    assert opinion() == fitted


def test_only_a_noisier_pool_raises_confidence(household, shipped):
    lexicon = Lexicon(household.domain)
    calibration = Calibration.load(household.domain.examples.with_name("calibration.json"))
    muddled = [Example(a.instruction, b.plan) for a, b in itertools.pairwise(shipped[:1001])]
    own, other = (calibration.weights_for(Pool(pool, lexicon).noise) for pool in (shipped, muddled))
    assert own == calibration.weights and other["bias"] == own["bias"] + 1
