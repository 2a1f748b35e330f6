"""Generate the household domain's default pool of examples.

    python tools/household_pool.py [--avoid EPISODES.jsonl ...]

The wording and the household knowledge are in household_pool.yaml, which a model wrote. The planner
learns its priors from this pool, so frequencies matter as much as coverage: repeated sentences are
capped, not removed. The same inputs always give the same file.
"""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

WORDING = Path(__file__).with_suffix(".yaml")
DOMAIN = Path(__file__).resolve().parent.parent / "planner" / "domains" / "household" / "domain.yaml"
SIZE = 8000
MAX_REPEATS = 2  # more copies of one sentence would crowd a prompt of nearest neighbours
SLOT = re.compile(r"<([\w.]+)>")
CHOICE = re.compile(r"\[([^\[\]]*)\]")
BAR = re.compile(r"\|(?![^\[]*\])")  # a bar outside brackets
WEIGHTED = re.compile(r"(.*?)(?:\s*\*([\d.]+))?")

Weights = Mapping[str, float]


@dataclass(frozen=True)
class Room:
    rules: Mapping[str, Weights]  # wording that depends on the room, such as its landmarks
    goes: Mapping[str, Weights]  # thing -> the places where it is put
    rides: Mapping[str, Weights]  # thing -> the carriers that it travels in
    loaded: Mapping[str, Weights]  # carrier -> the places where it is put with something inside


@dataclass(frozen=True)
class Task:
    name: str
    share: float
    plan: str  # over roles or classes: "Pickup thing, Put place"
    rules: Mapping[str, Weights]
    things: Mapping[str, Weights]  # room -> things; the weights also decide how often each room occurs
    never: Collection[str]  # places that make no sense for this task


@dataclass(frozen=True)
class Household:
    rules: Mapping[str, Weights]
    names: Mapping[str, Mapping[str, Weights]]  # class -> the rules that it overrides
    rooms: Mapping[str, Room]
    tasks: tuple[Task, ...]


@dataclass(frozen=True)
class Example:
    instruction: str
    steps: tuple[tuple[str, str], ...]


def weights(options: str) -> Weights:
    """Read "a *3 | b", or one option to a line. An option without a weight has weight 1."""
    parsed: dict[str, float] = {}
    for option in options.splitlines() if "\n" in options else BAR.split(options):
        match = WEIGHTED.fullmatch(option.strip())
        assert match is not None  # the pattern matches any single line
        parsed[match[1]] = float(match[2] or 1)
    return parsed


def table(rows: Mapping[str, Any]) -> dict[str, Weights]:
    """Read rows of options. A key such as "Pen Pencil" gives several names the same row."""
    return {name: weights(options) for key, options in rows.items() for name in key.split()}


def load(path: Path) -> Household:
    data = yaml.safe_load(path.read_text())
    rooms = {
        name: Room(*(table(room.get(key, {})) for key in ("rules", "goes", "rides", "loaded")))
        for name, room in data["rooms"].items()
    }
    tasks = tuple(
        Task(name, row["share"], row["plan"], table(row["rules"]), table(row["things"]), row.get("never", ()))
        for name, row in data["tasks"].items()
    )
    names = {name: table(rules) for name, rules in data["names"].items()}
    return Household(table(data["rules"]), names, rooms, tasks)


def draw(rng: random.Random, options: Weights) -> str:
    return rng.choices(list(options), list(options.values()))[0]


def without(options: Weights, unwanted: Collection[str]) -> Weights:
    return {option: weight for option, weight in options.items() if option not in unwanted}


class Scene:
    """One task in one room. A role gets its class when the plan or the wording first needs it."""

    def __init__(self, household: Household, task: Task, rng: random.Random) -> None:
        self.household, self.task, self.rng = household, task, rng
        room = draw(rng, {name: sum(things.values()) for name, things in task.things.items()})
        self.room, self.things = household.rooms[room], task.things[room]
        self.cast = {"thing": draw(rng, self.things)}
        self.nouns: dict[str, str] = {}

    def play(self) -> Example:
        steps = [step.split() for step in self.task.plan.split(", ")]
        plan = tuple((action, self.actor(role)) for action, role in steps)
        return Example(tidy(self.expand("<task>"), self.rng), plan)

    def actor(self, role: str) -> str:
        if role in self.household.names:
            return role
        if role not in self.cast:
            self.cast[role] = draw(self.rng, self.candidates(role))
        return self.cast[role]

    def candidates(self, role: str) -> Weights:
        thing = self.cast["thing"]
        match role:
            case "place" if "carrier" in self.task.plan:
                return self.room.loaded[self.actor("carrier")]
            case "place":
                return without(self.room.goes[thing], self.task.never)
            case "carrier":
                return self.room.rides[thing]
            case "other":
                return without(self.things, [thing])
            case "rest":  # "place" stands for the destination, where leaving the knife saves a trip
                rests = {self.actor(name): weight for name, weight in self.rule(role).items()}
                return without(rests, self.rule("no_knives"))
            case _:
                return self.rule(role)

    def rule(self, name: str) -> Weights:
        return self.task.rules.get(name) or self.room.rules.get(name) or self.household.rules[name]

    def expand(self, template: str, role: str = "") -> str:
        """Resolve [a | b] choices, then <rule> and <role.rule> slots. A role holds for nested slots."""
        while choice := CHOICE.search(template):
            chosen = draw(self.rng, weights(choice[1]))
            template = template[: choice.start()] + chosen + template[choice.end() :]
        return SLOT.sub(lambda slot: self.fill(slot[1], role), template)

    def fill(self, slot: str, role: str) -> str:
        named, _, name = slot.rpartition(".")
        role = named or role
        own = self.household.names[self.actor(role)] if role else {}
        if name == "nouns":
            return plural(self.fill("noun", role))
        if name == "noun":  # a speaker keeps to one word for one thing
            if role not in self.nouns:
                self.nouns[role] = self.expand(draw(self.rng, own["noun"]), role)
            return self.nouns[role]
        return self.expand(draw(self.rng, own.get(name) or self.rule(name)), role)


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if head.endswith("knife"):
        head = head.removesuffix("fe") + "ves"
    elif head.endswith(("x", "ch", "sh", "ss", "to")):
        head += "es"
    elif not head.endswith("s"):
        head += "s"
    return head + of + rest


def tidy(text: str, rng: random.Random) -> str:
    """Repair what joining templates breaks, then vary capitals and full stops as typists do."""
    text = re.sub(r" ([,.?])", r"\1", " ".join(text.split()))
    text = re.sub(r"\ba (?=[aeiou])", "an ", text)
    text = re.sub(r"\ba (?=(?:\w+ )?(?:keys|tissues)\b)", "some ", text)
    if rng.random() < 0.2:
        return text
    text = re.sub(r"(?:^|(?<=\. ))[a-z]", lambda letter: letter[0].upper(), text)
    return text if text.endswith("?") or rng.random() < 0.25 else text + "."


def fingerprint(instruction: str) -> str:
    return "".join(filter(str.isalnum, instruction.lower()))


def generate(household: Household, size: int, avoid: Collection[str], seed: int) -> Iterator[Example]:
    """Yield each task's share of `size` examples, none of which has its fingerprint in `avoid`."""
    total = sum(task.share for task in household.tasks)
    seen: Counter[str] = Counter()
    for task in household.tasks:
        # A stream for each task keeps an edit to one task from rewriting the whole file.
        rng = random.Random(f"{seed}/{task.name}")
        for _ in range(round(size * task.share / total)):
            scene = Scene(household, task, rng)
            # Only the wording is drawn again, or dropping a sentence would thin out the commonest tasks.
            for _attempt in range(20):
                example = scene.play()
                key = fingerprint(example.instruction)
                if key not in avoid and seen[key] < MAX_REPEATS:
                    seen[key] += 1
                    yield example
                    break


def plan_text(steps: Iterable[tuple[str, str]], domain: Mapping[str, Any]) -> str:
    actions, objects = domain["actions"], domain["objects"]
    texts = (actions[action]["text"].format(object=objects[name]["text"]) for action, name in steps)
    return ", ".join(texts) + "."


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate the household domain's default pool of examples.")
    parser.add_argument(
        "--avoid", type=Path, nargs="+", action="extend", default=[], metavar="EPISODES",
        help="JSON Lines files whose instructions must not appear in the pool",
    )  # fmt: skip
    parser.add_argument("--out", type=Path, default=DOMAIN.with_name("examples.jsonl"))
    parser.add_argument("--size", type=int, default=SIZE)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    domain = yaml.safe_load(DOMAIN.read_text())
    lines = (line for path in args.avoid for line in path.read_text().splitlines() if line.strip())
    avoid = {fingerprint(json.loads(line)["instruction"]) for line in lines}
    examples = list(generate(load(WORDING), args.size, avoid, args.seed))
    random.Random(args.seed).shuffle(examples)  # so that the head of the file is a fair sample
    rows = ({"instruction": e.instruction, "plan": plan_text(e.steps, domain)} for e in examples)
    args.out.write_text("".join(json.dumps(row) + "\n" for row in rows))
    print(f"Wrote {len(examples)} examples to {args.out}")


if __name__ == "__main__":
    main()
