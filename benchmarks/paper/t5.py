"""Figure 3's baseline: T5, fine-tuned on the same examples to write a plan's text."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers
from tqdm import tqdm

from benchmarks.paper.trials import Data
from planner import hardware, hub
from planner.files import write_atomically

BATCH = 8
RATE = 1e-3
BEAMS = 10


def recall(data: Data, name: str, size: int, seed: int, steps: int, out: Path) -> tuple[float, float]:
    """Top-1 and top-10, in percent."""
    text, tests = data.verbalizer.text, [row.example for row in data.tests(seed)]
    path = out / Path(name).name / f"{size}-examples-seed-{seed}-n-{len(tests)}-steps-{steps}.json"
    if not path.exists():
        pairs = [(example.instruction, text(example.plan or ())) for example in data.examples(size, seed)]
        found = _fit_and_write(name, pairs, [test.instruction for test in tests], seed, steps)
        write_atomically(path, json.dumps(found).encode())
    written = list(zip(tests, json.loads(path.read_text()), strict=True))
    first, among = (sum(text(test.plan or ()) in plans[:k] for test, plans in written) for k in (1, BEAMS))
    return 100 * first / len(tests), 100 * among / len(tests)


def _fit_and_write(
    name: str, pairs: Sequence[tuple[str, str]], instructions: Sequence[str], seed: int, steps: int
) -> list[list[str]]:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # they are slow on a CPU
    folder, device, chance = hub.locate(name), hardware.pick_device("auto"), random.Random(seed)
    words = hub.load(transformers.AutoTokenizer, folder)
    model = hub.load(transformers.AutoModelForSeq2SeqLM, folder, use_safetensors=True).to(device).train()
    model.shared.requires_grad_(False)  # a few dozen examples cannot improve the vocabulary
    optimizer = torch.optim.AdamW(model.parameters(), RATE, fused=True)
    for _ in tqdm(range(steps), f"fine-tuning on {len(pairs)}", mininterval=10):
        sources, targets = map(list, zip(*chance.sample(pairs, BATCH), strict=True))
        batch = words(sources, text_target=targets, padding=True, return_tensors="pt").to(device)
        batch["labels"][batch["labels"] == words.pad_token_id] = -100
        model(**batch).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    model.eval()
    search = {"num_beams": BEAMS, "num_return_sequences": BEAMS, "early_stopping": True, "max_new_tokens": 48}
    found: list[str] = []
    for start in tqdm(range(0, len(instructions), BATCH), "writing plans", mininterval=10):
        batch = words(list(instructions[start : start + BATCH]), padding=True, return_tensors="pt").to(device)
        found += words.batch_decode(model.generate(**batch, **search), skip_special_tokens=True)
    return [found[start : start + BEAMS] for start in range(0, len(found), BEAMS)]
