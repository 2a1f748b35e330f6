"""The table of reader, model and both: its judge, and that it runs again without the model."""

import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from benchmarks.chat_server import ChatServer, plan
from benchmarks.model_sets import verdict_of
from benchmarks.models import cli


@pytest.mark.parametrize(
    ("text", "facts", "verdict"),
    [
        ("pick up mug, put in desk, pick up cup, put in desk.", ["(Mug|Cup)@Desk", "Mug@Desk"], "right"),
        (
            "pick up knife, slice bread, put in sink, pick up egg, heat in microwave.",
            ["Slice Bread", "Heat Egg", "holding Egg"],
            "right",
        ),
        ("pick up mug, heat in microwave, put in desk.", ["Mug@Desk"], "wrong"),
        ("pick up mug.", None, "wrong"),
        (None, ["Mug@Desk"], "held back"),
        (None, None, "right"),
    ],
)
def test_labels_that_list_deeds(household, text, facts, verdict):
    row = SimpleNamespace(fields={"facts": facts}, example=SimpleNamespace(plan=None, goal=()))
    result = text and SimpleNamespace(reply=SimpleNamespace(next=True), plans=[household.plan(text)])
    assert verdict_of(household, row, result) == verdict


def test_the_table_and_the_fit_run_again_without_the_model(small, tmp_path):
    rows = [
        ("please go home now", "go home."),
        ("move the qzxv to the desk", "pick up desk lamp, put in desk."),
    ]
    (tmp_path / "s.jsonl").write_text("\n".join(json.dumps({"instruction": a, "plan": b}) for a, b in rows))

    def run(command, *flags):
        arguments = [
            command,
            f"{small}={tmp_path / 's.jsonl'}",
            "--model",
            "m",
            "--out",
            str(tmp_path),
            *flags,
        ]
        return CliRunner().invoke(cli, arguments, catch_exceptions=False).stdout

    def right(text):
        return [line.split(" | ")[3].split()[0] for line in text.splitlines() if line.startswith("| s |")]

    with ChatServer() as chat:
        chat.answer(plan("pick up desk lamp", "put in desk"))
        first = run("table", "--engine", "openai", "--base-url", chat.url)
        assert len(chat.asked) == 1 + len(rows)  # the first asks what the server can do
    assert right(first) == right(run("table", "--offline")) == ["50.0", "50.0", "100.0"]
    assert right(run("table", "--offline", "--aside", "s=2,9", "--aside", "t=1")) == ["100.0", "0.0", "100.0"]
    assert "Of the 2 rows that the model answers alone, it gets 1 right and the reader 1." in first
    assert "Of the 1 rows" in run("table", "--offline", "--alone", "1")
    assert "| Both, fitted | 2 | 0 | 0 |" in run("fit", "--offline")
    with pytest.raises(LookupError, match="run again with the model"):
        (tmp_path / "m/s.jsonl").unlink()
        run("table", "--offline")


def test_a_model_whose_answers_fail_holds_back_alone_and_the_table_goes_on(small, tmp_path):
    row = {"instruction": "please go home now", "plan": "go home."}
    (tmp_path / "s.jsonl").write_text(json.dumps(row))
    with ChatServer() as chat:
        chat.answer(plan("go home"), plan("fly to the moon"))  # the first is for the probe
        flags = ["--engine", "openai", "--base-url", chat.url, "--model", "m", "--out", str(tmp_path)]
        table = CliRunner().invoke(cli, ["table", f"{small}={tmp_path / 's.jsonl'}", *flags])
    rows = [line.split(" | ") for line in table.stdout.splitlines() if line.startswith("| s |")]
    assert {cells[2]: [cell.split()[0] for cell in cells[3:6]] for cells in rows} == {
        "Reader alone": ["100.0", "0.0", "0.0"],
        "Model alone": ["0.0", "100.0", "0.0"],
        "Both": ["100.0", "0.0", "0.0"],
    }
