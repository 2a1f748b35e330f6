"""The default method against the least time that the machine needs for its arithmetic and its weights."""

import statistics
from collections.abc import Callable, Sequence
from functools import partial

import torch
import transformers
from tqdm import tqdm

from app.schemas import PlanBody
from app.service import Service
from benchmarks.tables import Line
from benchmarks.workload import engine_of, prompt_lines, timed
from planner import hardware, hub
from planner.job import Job

SIDE = 2048
BYTES = 1 << 29  # more than any processor's caches hold


def measure(service: Service, instructions: Sequence[str], threads: int) -> list[Line]:
    jobs = [Job() for _ in instructions]
    seconds = statistics.mean(
        timed(partial(service.plan, PlanBody(instruction=instruction), job))[0]
        for instruction, job in zip(tqdm(instructions, "default method"), jobs, strict=True)
    )
    tokens, rows, passes = (
        statistics.mean(job.work[n] for job in jobs) for n in ("tokens", "rows", "passes")
    )
    hardware.use_threads(threads)
    flops, bandwidth = _machine(service)
    body, head, per_key = _model(service)
    block = "".join(f"{a} = {b}\n" for a, b in prompt_lines(service, service.pool.core))
    keys = len(engine_of(service).tokenizer.begin(block))  # every token sees at least the fixed block
    arithmetic = (tokens * (2 * body + per_key * keys) + rows * 2 * head) / flops
    reading = passes * 2 * (body + head) / bandwidth  # 16-bit weights
    ratio = seconds / max(arithmetic, reading)  # as if the two overlapped perfectly
    work = f"{tokens:.0f} tokens, {rows:.0f} rows of logits, {passes:.1f} passes"
    measured = (
        f"**{ratio:.2f}x**: {seconds:.2f} s for {work}; they need {arithmetic:.2f} s at {flops / 1e9:.0f} "
        f"GFLOP/s, and {reading:.2f} s at {bandwidth / 1e9:.0f} GB/s"
    )
    return [Line("Default `/plan` against the limit", measured, "≤ 2x", ratio <= 2)]


def _machine(service: Service) -> tuple[float, float]:
    """FLOP/s of a large matrix product, and bytes a second of a long read; the best of several tries."""
    device, dtype = (
        hardware.pick_device(service.settings.device),
        hardware.DTYPES[engine_of(service).dtype],
    )
    side = SIDE * (4 if device.type == "cuda" else 1)
    square, long = torch.rand(side, side, dtype=dtype, device=device), torch.ones(BYTES // 4, device=device)

    def best(work: Callable[[], torch.Tensor]) -> float:
        return min(timed(lambda: work().item())[0] for _ in range(8))

    return 2 * side**3 / best(lambda: (square @ square)[0, 0]), BYTES / best(long.sum)


def _model(service: Service) -> tuple[int, int, int]:
    """Weights in the layers and in the output head, and a token's attention FLOPs for each key."""
    config = hub.load(transformers.AutoConfig, hub.locate(service.settings.model))
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(config)
    body = model.base_model.num_parameters(exclude_embeddings=True)
    return body, config.vocab_size * config.hidden_size, 4 * config.num_hidden_layers * config.hidden_size
