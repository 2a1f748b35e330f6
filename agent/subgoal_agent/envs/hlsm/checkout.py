"""Loading HLSM from the user's own checkouts and weights."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from subgoal_agent.envs.settings import Settings
from subgoal_agent.errors import InputError

WEIGHTS = (
    "alfred_hlsm_subgoal_model_e5.pytorch",
    "hlsm_depth_model_e3.pytorch",
    "hlsm_segmentation_model_e4.pytorch",
    "hlsm_gofor_navigation_model_e5.pytorch",
)
# HLSM asks for BERT by this name, which transformers first tries as a folder in the working directory.
# Its download is no way out: transformers 4.5.1 cannot follow a relative redirect.
BERT = Path("bert-base-uncased")
BERT_FILES = ("config.json", "pytorch_model.bin", "vocab.txt")
# Tasks are handed over one by one, so the split that this configuration names is never read.
_CONFIGURATION = "alfred/eval/hlsm_full/eval_hlsm_valid_seen"


class Folders(NamedTuple):
    hlsm: Path
    alfred: Path
    weights: Path


class Hlsm(NamedTuple):
    """HLSM's objects, and the parts of it that we call. None of them has type information."""

    torch: Any
    device: Any
    env: Any  # AlfredEnv
    agent: Any  # HierarchicalAgent
    classes: Any  # the module segmentation_definitions
    AlfredTask: Any
    AlfredSubgoal: Any
    HlsmTaskRepr: Any
    VoxelGrid: Any


def folders(settings: Settings) -> Folders:
    given = {name: getattr(settings, name) for name in Folders._fields}
    missing = [f"--{name}" for name, path in given.items() if path is None]
    if missing:
        raise InputError(f"--env hlsm needs {', '.join(missing)}")
    # Not resolve(): a link named `alfred` is how a checkout of another name becomes importable.
    return Folders(**{name: Path(os.path.abspath(path)) for name, path in given.items()})


def import_code(settings: Settings) -> Any:
    """Returns HLSM's configuration. Changes this process's import path and variables, as its init.sh does."""
    hlsm, alfred, weights = folders(settings)
    workspace = str(settings.logs.absolute())
    os.environ.update(
        ALFRED_ROOT=str(alfred), LGP_MODEL_DIR=str(weights), LGP_WS_DIR=workspace, LGP_DATA_DIR=workspace
    )
    # Last on the path: ALFRED's folders have names such as `env`, `data` and `utils`.
    sys.path.extend(map(str, (hlsm, alfred.parent, alfred, alfred / "gen")))

    parameters = import_module("lgp.parameters")
    config = parameters.Hyperparams(parameters.load_experiment_definition(_CONFIGURATION))
    # Between them, these two bring in the packages that HLSM needs.
    import_module("lgp.env.alfred.alfred_env")
    import_module("lgp.models.alfred.hlsm.hlsm_model_factory")
    return config


def load(settings: Settings) -> Hlsm:
    """Starts Unity."""
    config, torch = import_code(settings), import_module("torch")
    device = torch.device(config.Setup.device)
    return Hlsm(
        torch=torch,
        device=device,
        env=import_module("lgp.env.alfred.alfred_env").AlfredEnv(
            device=device, setup=config.Setup.env_setup.d, hparams=config.Hyperparams.d
        ),
        agent=import_module("lgp.agents.agents").get_agent(config.Setup, config.Hyperparams, device),
        classes=import_module("lgp.env.alfred.segmentation_definitions"),
        AlfredTask=import_module("lgp.env.alfred.tasks").AlfredTask,
        AlfredSubgoal=import_module("lgp.env.alfred.alfred_subgoal").AlfredSubgoal,
        HlsmTaskRepr=import_module("lgp.models.alfred.hlsm.hlsm_task_repr").HlsmTaskRepr,
        VoxelGrid=import_module("lgp.models.alfred.voxel_grid").VoxelGrid,
    )
