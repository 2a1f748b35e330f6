"""The commands, start-up errors, and the direction of imports."""

import ast
import itertools
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.loading import load_service
from app.schemas import PlanBody
from app.settings import Settings, read_settings
from planner.errors import InvalidInput
from planner.job import Job
from planner.reader import weights
from tests.support import SMALL_EXAMPLES

ROOT = Path(__file__).parent.parent


def invoke(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def test_help_does_not_import_torch():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "app", "--help"], capture_output=True, text=True
    )
    assert "serve" in result.stdout and "typer" in result.stderr and "torch" not in result.stderr


def test_plan_prints_a_table_or_json(tiny, small):
    arguments = ("plan", "go home", "--model", tiny(), "--domain", small, "-k", 2)
    reply = json.loads(invoke(*arguments, "--json").stdout)
    assert reply["next"] == {"action": "Home", "object": None} and reply["warnings"] == []
    assert [line.split("  ")[-1] for line in invoke(*arguments).stdout.splitlines()[1:]] == [
        p["text"] for p in reply["plans"]
    ]


@pytest.mark.parametrize("engine", ["none", "transformers"])
def test_the_manuals_first_domain_plans_its_instruction(tmp_path, engine):
    page = (ROOT / "docs/domains.md").read_text()
    for name, kind in (("domain.yaml", "yaml"), ("examples.csv", "csv")):
        (tmp_path / name).write_text(re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1])
    instruction = re.search(r'subgoal plan "(.*)" --domain waiter', page)[1]
    assert invoke("domain", "check", tmp_path).exit_code == 0
    reply = json.loads(invoke("plan", instruction, "--domain", tmp_path, "--engine", engine, "--json").stdout)
    assert (reply["status"], reply["plans"][0]["text"]) == (
        "continue",
        "take cup, wash in sink, serve at bar.",
    )


def test_a_class_named_in_passing_fills_a_step_that_examples_add():
    instruction, domain = "bring a mug of water to the counter", ROOT / "tests/barista"
    reply = json.loads(invoke("plan", instruction, "--domain", domain, "--engine", "none", "--json").stdout)
    assert (reply["status"], reply["plans"][0]["text"]) == (
        "continue",
        "take cup, fill at tap, serve at bar.",
    )


def test_eval_resumes_and_refuses_to_mix_settings(tiny, small, tmp_path):
    arguments = (
        "eval",
        small.with_name("examples.csv"),
        "--model",
        tiny(),
        "--domain",
        small,
        "--out",
        tmp_path,
    )
    table = invoke(*arguments).stdout
    replies = (tmp_path / "replies.jsonl").read_text()
    marked = replies.replace('"warnings":[]', '"warnings":["kept"]', 1)
    assert marked != replies
    (tmp_path / "replies.jsonl").write_text(marked[:-30])
    assert invoke(*arguments).stdout == table and (tmp_path / "replies.jsonl").read_text() == marked
    assert json.loads((tmp_path / "summary.json").read_text())["overall"]["top-k"]["percent"] == 100
    with pytest.raises(InvalidInput, match="other settings"):
        invoke(*arguments, "-k", 3)


def test_eval_tells_right_from_held_back_and_wrong(small, tmp_path):
    desk, lamp = "move the toilet paper to the desk", "pick up desk lamp, put in desk."
    rows = [(desk, "pick up toilet paper, put in desk."), ("How are you?", None)] * 2
    rows += [("How are you?", lamp), (desk, lamp), (desk, lamp), (desk, None)]
    (tmp_path / "test.jsonl").write_text(
        "\n".join(json.dumps({"instruction": a, "plan": b}) for a, b in rows)
    )
    table = invoke(
        "eval", tmp_path / "test.jsonl", "--engine", "none", "--domain", small, "--out", tmp_path
    ).stdout
    overall = json.loads((tmp_path / "summary.json").read_text())["overall"]
    assert [overall[name]["percent"] for name in ("right", "held_back", "wrong")] == [50, 12.5, 37.5]
    assert "held back" in table


def test_a_trained_reader_is_served_with_its_own_calibration(small, tmp_path, monkeypatch):
    monkeypatch.setattr("app.cli.training.HELD_OUT", 4)
    monkeypatch.setattr("app.cli.training.FEWEST", 20)
    monkeypatch.setattr("planner.reader.training.finetune.SKETCHED", 200)
    tasks = itertools.product(
        ["toilet paper", "desk lamp"], ["desk", "toilet"], ["move", "take", "bring", "carry", "shift"]
    )
    rows = [
        json.dumps(
            {"instruction": f"{start}{verb} the {a} to the {b}{end}", "plan": f"pick up {a}, put in {b}."}
        )
        for a, b, verb in tasks
        for end in ("", ".", " now", " please", ", thanks")
        for start in ("", "now ", "please ")
    ]
    (tmp_path / "pool.jsonl").write_text("\n".join(rows))
    out = tmp_path / "reader"
    printed = invoke(
        "train", "--domain", small, "--examples", tmp_path / "pool.jsonl", "--out", out, "--epochs", 1
    )
    held_out = json.loads(printed.stdout)["held_out"]
    assert held_out["n"] == 75 and held_out["right"]["percent"] > 90
    shipped, trained = (
        load_service(Settings(engine="none", domain=str(small), reader=r)) for r in (None, out)
    )
    assert trained.info().reader != shipped.info().reader
    assert weights.load(out).network.decoder and not weights.load(weights.SHIPPED).network.decoder
    assert trained.info().calibrated and not shipped.info().calibrated
    reply = trained.plan(PlanBody(instruction="haul the desk lamp to the toilet"), Job())
    assert reply.plans[0].text == "pick up desk lamp, put in toilet." and reply.warnings == []


def test_calibrating_follows_the_labels(tiny, small, tmp_path):
    (tmp_path / "wrong.csv").write_text(SMALL_EXAMPLES + 'go home,"pick up desk lamp."\n' * 40)
    invoke(
        "calibrate",
        tmp_path / "wrong.csv",
        "--model",
        tiny(),
        "--domain",
        small,
        "--out",
        tmp_path / "c.json",
        "--run",
        tmp_path,
    )
    service = load_service(Settings(model=tiny(), domain=str(small), calibration=tmp_path / "c.json"))
    reply = service.plan(PlanBody(instruction="go home"), Job())
    assert reply.warnings == [] and reply.plans[0].confidence < 0.2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"domain": "nowhere.yaml"}, "nowhere.yaml: No such file"),
        ({"examples": "nowhere.csv"}, "nowhere.csv: No such file"),
        ({"reader": "nowhere"}, "not a reader from `subgoal train`"),
        ({"ranker": "nowhere"}, "the ranker is missing"),
        ({"calibration": __file__}, "not a calibration"),
        ({"engine": "tgi"}, r"engine \(SUBGOAL_ENGINE\)"),
        ({"redis": "localhost"}, "the Redis URL is not valid"),
        ({"context_length": 8}, "the model's context holds 8"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(tiny, small, flags, message):
    with pytest.raises(InvalidInput, match=message):
        load_service(read_settings(**{"model": tiny(), "domain": str(small)} | flags))


def test_start_up_errors_are_one_line_and_exit_1():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        cases = {
            "already in use": ["--port", str(taken.getsockname()[1])],
            "nowhere.csv: No such file": ["--port", "0", "--examples", "nowhere.csv"],
            "cannot be downloaded": ["--port", "0", "--model", "no/such"],
        }
        for message, flags in cases.items():
            command, offline = (
                [sys.executable, "-m", "app", "serve", *flags],
                os.environ | {"HF_HUB_OFFLINE": "1"},
            )
            result = subprocess.run(command, capture_output=True, text=True, env=offline, timeout=120)
            [line] = [line for line in result.stderr.splitlines() if not line.startswith("{")]
            assert result.returncode == 1 and line.startswith("error: ") and message in line


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("planner", ("app", "ranker", "subgoal_agent", "benchmarks", "fastapi", "starlette", "httpx")),
        (
            "ranker",
            (
                "app",
                "subgoal_agent",
                "benchmarks",
                "planner.planner",
                "planner.lm.engines.embedded",
                "planner.lm.engines.vllm",
            ),
        ),
        ("app", ("subgoal_agent", "benchmarks")),
        ("agent/subgoal_agent", ("app", "ranker", "planner")),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    imported = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                imported |= {
                    ".".join(filter(None, [getattr(node, "module", ""), alias.name])) for alias in node.names
                }
    assert len(imported) > 20
    assert [name for name in imported if name.startswith(forbidden)] == []
