"""/plan's time with the lab domain as it is, and padded to 2,000 objects."""

import itertools
import statistics
import tempfile
from functools import partial
from pathlib import Path

import typer
import yaml

from benchmarks.processes import Server
from benchmarks.workload import timed
from planner.domain.examples import read_examples
from planner.domain.file import DomainFile
from planner.domain.wording import Verbalizer
from planner.domain.world import World

COLOURS = "red blue green amber black white grey violet brown pink".split()  # noqa: SIM905
MATERIALS = "steel brass glass nylon oak cork zinc clay foam silk".split()  # noqa: SIM905
THINGS = "bolt gear hinge lever valve clamp wheel spring nozzle filter coil fuse cable lens rod pipe ring"
THINGS += " plug pump belt"


def main(objects: int = 2000, requests: int = 20) -> None:
    file = DomainFile("lab")
    domain, spec = file.load(), yaml.safe_load(file.path.read_text())
    verbalizer = Verbalizer(World(domain))
    tests = [t for t in read_examples(file.path.with_name("test.jsonl"), verbalizer) if t.plan][:requests]
    groups = itertools.cycle([list(c.groups) for c in domain.objects.values()])
    for words in itertools.islice(
        itertools.product(THINGS.split(), MATERIALS, COLOURS), objects - len(domain.objects)
    ):
        spec["objects"]["".join(word.title() for word in reversed(words))] = {"groups": list(next(groups))}
    with tempfile.TemporaryDirectory() as folder:
        (padded := Path(folder) / "domain.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
        for path in (file.path, padded):
            with Server(domain=path, examples=domain.examples, answer_cache=0) as server:
                runs = [
                    timed(partial(server.http.post, "/plan", json={"instruction": t.instruction}))
                    for t in tests
                ]
                size = len(server.http.get("/info").json()["domain"]["objects"])
            right = sum(
                [plan["text"] for plan in r.json()["plans"][:1]] == [verbalizer.text(t.plan or ())]
                for (_, r), t in zip(runs, tests, strict=True)
            )
            print(
                f"{size:5} objects: median {statistics.median(s for s, _ in runs):.2f} s, "
                f"{right} of {len(tests)} exact"
            )


if __name__ == "__main__":
    typer.run(main)
