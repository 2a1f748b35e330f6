"""Each further family against a plain forward pass, and the models that must be refused."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import huggingface_hub
import pytest
import safetensors.torch
import torch

from app.http.errors import as_refusal
from app.settings import Settings
from planner import hardware, hub
from planner.errors import InvalidInput, ModelFault
from planner.lm.engines import attention, families, tree_model
from planner.lm.engines.base import EngineConfig, Query
from planner.lm.engines.embedded import EmbeddedEngine
from tests.engine_contract import QUERIES, ask, checked_in_one_pass, expected, prompt_of
from tests.families import FURTHER, make_further
from tests.support import FAMILIES, Reference, config_only_hub


def opened(folder, dtype="float32"):
    return closing(EmbeddedEngine(EngineConfig(str(folder), dtype=dtype, threads=1)))


@pytest.fixture(scope="module")
def further(tiny, tmp_path_factory):
    return {family: make_further(family, tmp_path_factory.mktemp(family), tiny("gpt2")) for family in FURTHER}


@pytest.fixture
def copied(tiny, tmp_path):
    """A model to damage."""
    return shutil.copytree(tiny(), tmp_path / "model")


def test_every_accepted_family_is_tested():
    assert set(families.FAMILIES) == {*FAMILIES, *FURTHER}


@pytest.mark.parametrize("kernels", ["this machine's", "a GPU's"])
@pytest.mark.parametrize("family", FURTHER)
def test_a_family_agrees_with_a_plain_pass(family, kernels, further, monkeypatch):
    if kernels == "a GPU's":
        monkeypatch.setattr(hardware, "can_pack", lambda *_: False)
        monkeypatch.setattr(attention, "has_kernel", lambda _: False)
    reference = Reference(further[family], attn_implementation="eager")  # the default skips soft-capping
    queries = [*QUERIES, Query(tuple(range(20, 29)), (5, 6))]  # a path that is longer than the window
    with opened(further[family]) as engine:
        # The window holds the whole prompt, ends inside the cached prefix, and has left it behind.
        for prompt in (prompt_of(3, 2), prompt_of(14, 12, seed=1), prompt_of(20, 8, seed=2)):
            truth = expected(reference, prompt, queries)
            for _ in ("cold", "cached"):
                assert ask(engine, prompt, queries) == truth


def test_windowed_trees_share_a_prefix_and_a_pass(further):
    reference, long = Reference(further["mistral"]), prompt_of(20, 10)
    prompts = [long, type(long)((*long.tokens[:10], 5, 6), 10)]
    with opened(further["mistral"]) as engine:
        ask(engine, long)
        trees = checked_in_one_pass(engine, reference, prompts)
        assert trees[0].prefix is trees[1].prefix is not None


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_a_window_works_in_16_bits(further, dtype):
    prompt = prompt_of(20, 8)
    with opened(further["gemma3_text"]) as exact, opened(further["gemma3_text"], dtype) as narrow:
        for _ in ("cold", "cached"):
            assert ask(narrow, prompt) == pytest.approx(ask(exact, prompt), abs=0.15)


def test_long_rope_ends_the_context_where_it_would_switch(further):
    reference, prompt = Reference(further["phi3"]), prompt_of(20, 8)
    past_the_end = Query(tuple(range(20, 140)), (5,))  # as forced tokens may ride along
    with opened(further["phi3"]) as engine:
        assert engine.context_length == 128
        assert ask(engine, prompt, [*QUERIES, past_the_end])[:-1] == expected(reference, prompt)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model_type": "mamba"}, "'mamba' is not supported"),
        ({"model_type": "gemma3"}, "'gemma3' is not supported"),
        ({"model_type": "qwen2", "quantization_config": {"bits": 4}}, "quantized"),
        ({"model_type": "gemma3_text", "use_bidirectional_attention": True}, "bidirectional"),
        ([1], "cannot read"),
    ],
)
def test_a_model_is_refused_before_its_weights_are_downloaded(config, cause, tmp_path, monkeypatch):
    fetched = config_only_hub(config, tmp_path, monkeypatch)
    with pytest.raises(InvalidInput, match=cause):
        EmbeddedEngine(EngineConfig("someone/model"))
    assert fetched == ["config.json"]


def test_an_accepted_model_is_downloaded_whole_and_only_once(tiny, tmp_path, monkeypatch):
    asked = []

    def download(model, local_files_only=False, allow_patterns=(), **_):
        if not local_files_only:
            asked.append(model)
            for path in (path for pattern in allow_patterns for path in Path(tiny()).glob(pattern)):
                shutil.copy(path, tmp_path)
        return str(tmp_path)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    for _ in ("absent", "cached"):
        assert (hub.locate("someone/model", check=families.check) / "model.safetensors").exists()
        assert len(asked) == 2


@pytest.mark.parametrize(("layers", "cause"), [(3, "lacks 9 weights"), (1, "has no place for 9 weights")])
def test_a_checkpoint_with_too_few_or_too_many_layers_is_refused(copied, layers, cause):
    config = json.loads((copied / "config.json").read_text())
    (copied / "config.json").write_text(json.dumps(config | {"num_hidden_layers": layers}))
    with pytest.raises(InvalidInput, match=cause):
        opened(copied)


def test_nan_is_an_error_for_its_own_request_alone(copied, tiny):
    weights = safetensors.torch.load((copied / "model.safetensors").read_bytes())
    weights["model.embed_tokens.weight"][4] = torch.nan
    safetensors.torch.save_file(weights, copied / "model.safetensors")
    prompt = prompt_of(8, 4)
    with opened(copied) as engine:
        with pytest.raises(ModelFault, match="NaN") as raised:
            ask(engine, prompt, [Query((4,), (5, 6))])
        reply = as_refusal(raised.value).response()
        assert reply.status_code == 500 and b"NaN" in reply.body
        assert ask(engine, prompt) == expected(Reference(tiny()), prompt)


def test_a_16_bit_model_on_a_gpus_path_has_float32_logits(further, monkeypatch):
    monkeypatch.setattr(hardware, "can_pack", lambda *_: False)
    monkeypatch.setattr(tree_model, "HEAD_TOKENS", 256)
    state = (8 * torch.randn(128, generator=torch.Generator().manual_seed(0))).bfloat16()
    truth = Reference(further["phi"]).model.lm_head(state.float()).log_softmax(0)
    with opened(further["phi"], "bfloat16") as engine:
        assert engine.model.log_probs([state], [tuple(range(700))]) == [
            pytest.approx(truth.tolist(), abs=1e-4)
        ]


def test_an_apple_gpu_may_be_asked_for(monkeypatch):
    name = Settings(device="mps").device
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert hardware.pick_device(name) == torch.device("mps")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    with pytest.raises(InvalidInput, match="no Apple GPU"):
        hardware.pick_device(name)
