"""Ranker data files."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.errors import InvalidInput
from ranker.feedback import read_choices

ROW = {
    "format": 1,
    "id": "first",
    "instruction": "move the café mug",
    "model": "lm",
    "plans": [
        {"subgoals": [["Pickup", "Mug"], ["Put", "Shelf"]], "score": -1.0},
        {"subgoals": [["Pickup", "Mug"], ["Put", "Desk"]], "score": -2.5},
    ],
    "success": [False, True],
    "states": [{"objects": {"Desk": 0.5}}, {"objects": ["Desk"], "holding": "Mug"}],
}
VALUES = st.sampled_from([None, True, [], {}, [[]], [None], {"a": {}}, "Mug", 10**400]) | st.one_of(
    st.integers(-2, 200), st.floats(), st.text(max_size=4)
)


@st.composite
def damaged(draw, record):
    """The bytes of a JSON record with one value replaced or removed, or with a few bytes overwritten."""
    if draw(st.booleans()):
        data = json.dumps(record).encode()
        start, length = draw(st.integers(0, len(data))), draw(st.integers(0, 9))
        return data[:start] + draw(st.binary(max_size=5)) + data[start + length :]
    value = copy = json.loads(json.dumps(record))
    while value is copy or (value and isinstance(value, dict | list) and draw(st.integers(0, 3))):
        parent = value
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        value = parent[key]
    if draw(st.integers(0, 3)):
        parent[key] = draw(VALUES)
    else:
        del parent[key]
    return json.dumps(copy).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_step_of_a_solved_episode_is_a_choice(tmp_path, household, encoding):
    rows = [ROW, ROW | {"id": "unsolved", "success": [False, None], "states": []}]
    text = "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    (tmp_path / "f").write_bytes(text.encode(encoding))
    choices = read_choices(tmp_path / "f", household)
    assert [(c.instruction, len(c.episode.completed), c.right, c.episode.state.objects) for c in choices] == [
        (ROW["instruction"], 0, (False, True), {"Desk": 0.5}),
        (ROW["instruction"], 1, (False, True), {"Desk": 1.0, "Mug": 1.0}),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "f: holds no ranker data"),
        ("7", "f:1: expected a JSON object"),
        (json.dumps(ROW | {"format": 2}), "f:1: format 2 is not known to this release, which reads 1"),
        (json.dumps(ROW | {"success": [True]}), "f:1: `success` needs one entry for each plan"),
        (json.dumps(ROW).replace("0.5", "50"), "f:1: states.0.objects: a belief must be between 0 and 1"),
        (f"{json.dumps(ROW)}\n{json.dumps(ROW)[:-9]}", "f:2: not valid JSON"),
    ],
)
def test_bad_data_is_named_by_file_line_and_cause(tmp_path, household, text, message):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InvalidInput, match=message):
        list(read_choices(tmp_path / "f", household))


@given(damaged(ROW))
def test_damaged_data_reads_or_is_refused_by_name(tmp_path, household, data):
    (tmp_path / "f").write_bytes(data)
    try:
        choices = list(read_choices(tmp_path / "f", household))
    except InvalidInput as error:
        assert str(error).startswith(f"{tmp_path}/f")
    else:
        for choice in choices:
            assert len(choice.right) == len(choice.hypotheses) and set(choice.right) == {True, False}
            assert all(0 <= belief <= 1 for belief in choice.episode.state.objects.values())
