"""The optimiser's loop, with progress and resuming."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save
from tqdm import tqdm

from planner import hardware
from planner.errors import InvalidInput
from planner.files import write_atomically
from planner.reader.encoder import Encoder, batches
from planner.reader.network import Network
from planner.reader.parse import Parse
from planner.reader.training.losses import Losses

BATCH_TOKENS = 1024
ENCODER_RATE, HEAD_RATE = 2e-4, 1.2e-3
WARM_UP = 0.04


def train(
    encoder: Encoder,
    network: Network,
    losses: Losses,
    sentences: Callable[[int], Sequence[Parse]],
    rounds: int,
    checkpoint: Path,
    stamp: str,
    pace: float = 1.0,
) -> None:
    """`sentences(round)` must give the same ones whenever it is asked. A checkpoint with this `stamp` is taken up."""
    hardware.bound_allocator()  # or every step faults its buffers in anew
    network.requires_grad_(True)
    own = {name: p for name, p in network.named_parameters() if "linker" not in name}
    groups = [[p for name, p in own.items() if name.startswith("layers") == inner] for inner in (True, False)]
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.98), fused=True)
    done = _resume(checkpoint, stamp, own, optimiser) if checkpoint.exists() else 0
    narrow = torch.cpu._is_avx512_bf16_supported()  # elsewhere bfloat16 is emulated, and slower
    with tqdm(total=rounds, initial=done, desc="training", unit="round", mininterval=5) as progress:
        for number in range(done, rounds):
            chance, parses, totals = random.Random(number), sentences(number), Counter[str]()
            groups_of = batches([len(encoder.tokens(parse.text)) for parse in parses], BATCH_TOKENS)
            chance.shuffle(groups_of)
            for step, batch in enumerate(groups_of):
                share = (number + (step + 0.5) / len(groups_of)) / rounds
                for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
                    group["lr"] = pace * rate * min(share / WARM_UP, (1 - share) / (1 - WARM_UP))
                with torch.autocast("cpu", torch.bfloat16, narrow):
                    parts = losses(network, [parses[i] for i in batch], chance)
                # Batches hold equally many tokens, so a short sentence would otherwise count for less than a long one.
                (torch.stack(list(parts.values())).sum() * math.sqrt(len(batch))).backward()
                torch.nn.utils.clip_grad_norm_(own.values(), 30.0, foreach=True)
                optimiser.step()
                optimiser.zero_grad()
                totals.update({name: part.item() * len(batch) / len(parses) for name, part in parts.items()})
            _keep(checkpoint, stamp, number + 1, own, optimiser)
            progress.set_postfix({name: f"{total:.2f}" for name, total in totals.items()}, refresh=False)
            progress.update()
    network.requires_grad_(False)


def _keep(path: Path, stamp: str, done: int, own: dict[str, torch.nn.Parameter], optimiser: torch.optim.Optimizer) -> None:
    tensors = {name: p.detach() for name, p in own.items()}
    tensors |= {f"{name}/{key}": value for name, p in own.items() for key, value in optimiser.state[p].items()}
    write_atomically(path, save(tensors, {"stamp": stamp, "done": str(done)}))


def _resume(path: Path, stamp: str, own: dict[str, torch.nn.Parameter], optimiser: torch.optim.Optimizer) -> int:
    with safe_open(path, "pt") as file, torch.no_grad():
        if file.metadata()["stamp"] != stamp:
            raise InvalidInput(f"{path} is from a run with other data or settings; delete it, or choose another folder")
        for entry in file.keys():  # noqa: SIM118
            name, _, key = entry.partition("/")
            if key:
                optimiser.state[own[name]][key] = file.get_tensor(entry).clone()
            else:
                own[name].copy_(file.get_tensor(entry))
        return int(file.metadata()["done"])
