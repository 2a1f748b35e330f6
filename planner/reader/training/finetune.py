"""Fine-tunes the shipped reader on a large pool, among generated sentences so that it forgets nothing."""

import hashlib
import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tqdm import tqdm

from planner import hardware
from planner.domain.schema import Domain
from planner.domain.types import Example
from planner.domain.world import World
from planner.errors import InvalidInput
from planner.reader import teaching, weights
from planner.reader.corpus import files
from planner.reader.lessons import lessons
from planner.reader.parse import Parse
from planner.reader.training import labels, linkers, loop, shipped
from planner.reader.training.losses import Losses

FEWEST = 200  # examples. A smaller pool teaches all that it can at a server's start
ROUND, REPLAY = 3000, 700  # examples in a round, and the generated sentences among them
SENTENCES = 50_000  # that the default number of epochs comes to
MAX_EPOCHS = 6
PACE = 0.4  # of the learning rate that the shipped reader had
USUAL = 0.1  # a routine with less than this share of its skill's uses means that some word was missed
CHECKPOINT = "checkpoint.safetensors"


def finetune(
    domain: Domain,
    examples: Sequence[Example],
    held_out: Sequence[Example],
    out: Path,
    epochs: int | None = None,
    seed: int = 0,
) -> dict[str, int]:
    """Learns from `examples`, but for those in `held_out`. A second call resumes."""
    asked = {example.instruction for example in held_out}
    pool = [example for example in examples if example.instruction not in asked]
    if len(examples) < FEWEST:
        raise InvalidInput(
            f"training needs at least {FEWEST} examples, and there are {len(examples)}; "
            "a smaller pool needs none, so give it to `subgoal serve --examples`"
        )
    torch.manual_seed(seed)
    start, text, chance = weights.load(weights.SHIPPED), files.read(), random.Random(seed)
    labelled = _labelled(start, domain, pool)
    if len(labelled) < FEWEST // 2:
        raise InvalidInput(f"only {len(labelled)} examples' words can be matched with their plans")
    chance.shuffle(labelled)
    # The linker has to see how the network does on sentences that it has not learned.
    spare = min(len(labelled) // 8, 1200)
    unseen, seen = labelled[:spare], labelled[spare:]
    epochs = epochs or min(MAX_EPOCHS, math.ceil(SENTENCES / len(seen)))
    order = [parse for _ in range(epochs) for parse in chance.sample(seen, len(seen))]
    setting = linkers.setting_of(domain, labels.WORLD)
    with_pool = replace(text, settings={**text.settings, labels.WORLD: setting})
    household = shipped.TUNED_SHARE * (domain.name == shipped.TUNED)

    def sentences(number: int) -> list[Parse]:
        own = order[number * ROUND : (number + 1) * ROUND]
        return own + shipped.generated(
            text, len(own) * REPLAY // ROUND, (seed + 1) * 100_000 + number, household
        )

    stamp = hashlib.sha256(repr((start.name, pool, list(domain.objects.values()), epochs, seed)).encode())
    with hardware.narrow():
        losses = Losses(start.encoder, with_pool, (shipped.TUNED, labels.WORLD), shipped.unseen(text))
    rounds = math.ceil(len(order) / ROUND)
    loop.train(
        start.encoder, start.network, losses, sentences, rounds, out / CHECKPOINT, stamp.hexdigest(), PACE
    )
    tuned = replace(start, domain=domain.name, classes=tuple(c.text for c in domain.objects.values()))
    linkers.refit(tuned, text, domain, setting, unseen, seed)
    weights.save(tuned, out)
    teaching.Teacher(weights.load(out), domain).write([pool, examples], out / teaching.FILE)
    (out / CHECKPOINT).unlink()
    return {"examples": len(pool), "matched": len(labelled), "epochs": epochs}


def _labelled(start: weights.Weights, domain: Domain, pool: Sequence[Example]) -> list[Parse]:
    teacher, world = teaching.Teacher(start, domain), World(domain)
    found = []
    with hardware.narrow():
        for example, evidence in tqdm(teacher.read(pool), "matching", len(pool), mininterval=5):
            if parse := labels.corrected(evidence, example, world):
                found.append(
                    (
                        parse,
                        [lesson.routine for lesson in lessons(evidence, example, world) if lesson.routine],
                    )
                )
    routines = Counter(routine for _, own in found for routine in own)
    skills = Counter(routine.core.skill for routine in routines.elements())
    return [parse for parse, own in found if all(routines[r] >= USUAL * skills[r.core.skill] for r in own)]
