import shutil

import pytest
from household import SIMULATORS, THOR, make_episode, write_episodes

from subgoal_agent import doctor
from subgoal_agent.envs.hlsm.checkout import WEIGHTS
from subgoal_agent.envs.thor import versions


def missing(settings, episodes=()):
    return {f.subject: f.detail for f in doctor.check_environment(settings, episodes) if not f.ok}


def pretend_installed(monkeypatch, **packages):
    for module in (doctor, versions):
        monkeypatch.setattr(module, "installed_version", packages.get)


@pytest.mark.parametrize("kind", SIMULATORS)
def test_a_complete_setup_passes_and_then_runs(stage, command, service, tmp_path, kind):
    episode = stage.prepare(kind, make_episode())
    service.know([episode])
    (tmp_path / "bert-base-uncased").symlink_to(stage.root / "bert-base-uncased")
    options = [*stage.options(kind), "--episodes", write_episodes(tmp_path / "e.jsonl", [episode])]
    code, said = command("doctor", "--launch", *options)
    assert code == 0 and "ok      first look" in said, said
    code, said = command("run", *options)
    assert code == 0 and f"1 of 1 tasks succeeded ({'hlsm' if kind == 'hlsm' else f'thor-{THOR}'}" in said


def test_a_launch_shows_black_frames(stage):
    finding = doctor.check_launch(stage.settings("thor"), stage.prepare("thor", make_episode(), black=True))
    assert not finding.ok and "black frames" in finding.detail


def test_a_service_that_is_down_is_named(command, service):
    service.stop()
    code, said = command("doctor")
    assert code == 1 and f"MISSING service: the service at {service.url} is not ready" in said


def test_a_run_without_ai2thor_gives_an_install_hint(stage, command, monkeypatch):
    pretend_installed(monkeypatch)
    code, said = command("run", *stage.options("thor"))
    assert code == 1 and 'ai2thor is not installed: pip install "./agent[thor2]"' in said


def test_versions_are_checked(stage, monkeypatch):
    pretend_installed(monkeypatch, ai2thor="2.1.0", flask="2.0.3", werkzeug="2.1.0")
    assert list(missing(stage.settings("thor"))) == ["Werkzeug"]
    assert "needs ai2thor 5.0.0" in missing(stage.settings("thor", cloud=True))["ai2thor"]
    pretend_installed(monkeypatch, ai2thor="4.3.0")
    assert "4.3.0 is not supported" in missing(stage.settings("thor"))["ai2thor"]
    pretend_installed(monkeypatch, ai2thor="5.0.0", flask="3.0.0")
    assert missing(stage.settings("thor")) == {}
    assert "HLSM needs 2.1.0" in missing(stage.settings("hlsm"))["ai2thor"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [("exit 1", "no X server"), ("echo 24 planes", "GLX"), ("echo GLX 8 planes", "depth")],
)
def test_an_unusable_display_is_named(stage, monkeypatch, tmp_path, script, cause):
    (tmp_path / "xdpyinfo").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "xdpyinfo").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(doctor.sys, "platform", "linux")
    assert cause in missing(stage.settings("thor"))["display"]
    monkeypatch.delenv("DISPLAY")
    assert "DISPLAY is not set" in missing(stage.settings("thor"))["display"]


def test_cloud_rendering_needs_vulkan_and_its_tools(stage, monkeypatch, tmp_path):
    pretend_installed(monkeypatch, ai2thor="5.0.0")
    monkeypatch.setattr(doctor.ctypes.util, "find_library", lambda name: None)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert list(missing(stage.settings("thor", cloud=True, build=None))) == [
        "Vulkan",
        "vulkaninfo",
        "nvidia-smi",
    ]


def test_each_missing_weights_file_is_named(stage, tmp_path):
    (tmp_path / WEIGHTS[0]).write_text("present")
    findings = doctor.check_environment(stage.settings("hlsm", weights=tmp_path), [])
    absent = [f.detail for f in findings if f.subject == "weights" and not f.ok]
    assert absent == [str(tmp_path / name) for name in WEIGHTS[1:]]


def test_hlsms_checkouts_are_checked(stage, tmp_path):
    assert {"ALFRED checkout", "ALFRED rewards"} <= set(missing(stage.settings("hlsm", alfred=tmp_path)))
    assert "needs --hlsm, --weights" in missing(stage.settings("hlsm", hlsm=None, weights=None))["checkouts"]


@pytest.mark.parametrize(("gpu", "cause"), [('["A100", 8]', "too new for torch 1.6.0"), ("null", "no CUDA")])
def test_an_unusable_gpu_is_named(stage, monkeypatch, gpu, cause):
    monkeypatch.setenv("STANDIN_GPU", gpu)
    assert cause in missing(stage.settings("hlsm"))["GPU"]


def test_episodes_that_cannot_be_restored_are_named_before_the_run(stage, monkeypatch):
    episodes = [make_episode().model_copy(update={"trajectory": "train/task/absent"})]
    pretend_installed(monkeypatch, ai2thor="2.1.0")
    assert "absent/traj_data.json is missing" in missing(stage.settings("thor"), episodes)["episodes"]
    assert "--alfred" in missing(stage.settings("thor", alfred=None), episodes)["episodes"]


@pytest.mark.parametrize("module", ["env/alfred/alfred_env", "models/alfred/hlsm/hlsm_model_factory"])
def test_a_package_that_hlsm_imports_and_lacks_is_named(stage, tmp_path, module):
    shutil.copytree(stage.root / "hlsm", tmp_path / "hlsm")
    (tmp_path / f"hlsm/lgp/{module}.py").write_text("import absent_video_tool")
    found = missing(stage.settings("hlsm", hlsm=tmp_path / "hlsm"))["HLSM's imports"]
    assert "No module named 'absent_video_tool'" in found and "hlsm-requirements.txt" in found


def test_bert_must_be_a_local_folder(stage, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bert-base-uncased").mkdir()
    (tmp_path / "bert-base-uncased/config.json").write_text("{}")
    (tmp_path / "bert-base-uncased/vocab.txt").touch()
    assert "bert-base-uncased lacks pytorch_model.bin, vocab.txt" in missing(stage.settings("hlsm"))["BERT"]
