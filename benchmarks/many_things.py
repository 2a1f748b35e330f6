"""The time of `fast` over HTTP in a small building, in one ten times its size, and in a hopeless maze."""

import json
import statistics
from functools import partial
from itertools import product
from random import Random
from typing import Any

import typer

from benchmarks.processes import Server
from benchmarks.workload import timed

SHADES = ("red", "blue", "green", "amber", "black", "white", "grey", "violet", "brown", "pink")
LOOKS = ("small", "large", "flat", "heavy", "long", "torn", "round", "taped", "dented", "striped")
ROOMS_TO_A_WING = 12
ASKED = 20  # parcels that instructions name. Both buildings have them, so both get the same errands


def building(things: int, facts: int, seed: int = 0) -> dict[str, Any]:
    """A fifth of the things are rooms and their doors: wings off a hall, each with rooms off it."""
    random = Random(seed)
    known = [_thing("hall", "Room", "hall"), _thing("left", "Arm"), _thing("right", "Arm")]
    true = [["robot_in", "hall"], ["free", "left"], ["free", "right"]]
    rooms = [f"room_{number}" for number in range(things // 10)]
    for number, room in enumerate(rooms):
        place = number % (ROOMS_TO_A_WING + 1)
        door, outside = f"door_{number}", rooms[number - place] if place else "hall"
        known += [_thing(room, "Room", "room", str(number)), _thing(door, "Door", str(number))]
        true += [["borders", door, room], ["borders", door, outside], *[["open", door]] * (number % 2)]
    labels = list(product(LOOKS, SHADES))
    for number in range(things - len(known)):
        label = labels[number] if number < ASKED else random.choice(labels[ASKED:])
        known.append(_thing(f"parcel_{number}", "Parcel", *label))
        true.append(["at", f"parcel_{number}", random.choice(rooms)])
    while len(true) < facts:  # what else a perception system might report
        true.append([f"seen_{len(true) % 7}", *(thing["id"] for thing in random.sample(known, 2))])
    return {"things": known, "facts": true}


def maze(rooms: int = 120) -> dict[str, Any]:
    """Many doors join all the even rooms, and many the odd ones. The robot cannot get from even to odd."""
    known = [_thing(f"room_{n}", "Room", "room", str(n)) for n in range(rooms)]
    known += [_thing(f"door_{n}", "Door") for n in range(rooms // 2)]
    known += [_thing("left", "Arm"), _thing("parcel_0", "Parcel", "red")]
    pairs = product(range(rooms // 2), range(rooms))
    true = [["borders", f"door_{door}", f"room_{room}"] for door, room in pairs if door % 2 == room % 2]
    true += [["robot_in", "room_0"], ["free", "left"], ["at", "parcel_0", "room_0"]]
    return {"things": known, "facts": true}


def _thing(name: str, kind: str, *words: str) -> dict[str, Any]:
    return {"id": name, "class": kind, "words": list(words)}


def main(requests: int = 40) -> None:
    """Every instruction is new, so each is read; the two sizes take turns."""
    errands = [
        f"Take the {look} {shade} parcel to room {room}."
        for room, (look, shade) in product(range(5), list(product(LOOKS, SHADES))[:ASKED])
    ]
    states = {(50, 200): building(50, 200), (500, 2000): building(500, 2000)}
    runs: dict[tuple[int, int], list[tuple[float, dict[str, Any]]]] = {size: [] for size in states}
    with Server(domain="delivery", engine="none") as server:

        def ask(instruction: str, state: dict[str, Any]) -> tuple[float, dict[str, Any]]:
            body = json.dumps({"instruction": instruction, "state": state})
            headers = {"content-type": "application/json"}
            seconds, response = timed(partial(server.http.post, "/plan", content=body, headers=headers))
            return seconds, response.raise_for_status().json()

        for instruction in Random(0).sample(errands, requests):
            for size, state in states.items():
                runs[size].append(ask(instruction, state))
        seconds, reply = ask("Take the red parcel to room 1.", maze())
    medians = [statistics.median(s for s, _ in found) for found in runs.values()]
    for (things, facts), found, median in zip(runs, runs.values(), medians, strict=True):
        acted = sum(answer["status"] in ("continue", "done") for _, answer in found)
        print(
            f"{things:4} things, {facts:5} facts: median {1000 * median:.1f} ms, {acted}/{requests} planned"
        )
    print(f"ratio {medians[1] / medians[0]:.2f}")
    print(f"a maze with no way through: {1000 * seconds:.0f} ms, {reply['status']}: {reply['warnings'][0]}")


if __name__ == "__main__":
    typer.run(main)
