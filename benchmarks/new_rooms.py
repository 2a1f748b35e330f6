"""How much of a trained ranker's gain carries over to rooms that it was not trained in."""

from dataclasses import replace
from pathlib import Path

import typer

from benchmarks.tables import print_table
from planner.domain.file import load_domain
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.state import State
from ranker.feedback import read_choices
from ranker.habits import room_of
from ranker.training import train


def main(feedback: list[Path]) -> None:
    verbalizer = Verbalizer(World(load_domain()))
    rooms = [
        (c, room_of(c.episode.state or State())) for path in feedback for c in read_choices(path, verbalizer)
    ]
    choices = [choice for choice, room in rooms if room]
    by_room = [replace(choice, id=room) for choice, room in rooms if room]
    reports = {
        "Trajectories": train(verbalizer, None, choices)[1],
        "Rooms": train(verbalizer, None, by_room)[1],
    }
    rows = [
        [name, r.held_out, f"{100 * r.accuracy_before:.1f}", f"{100 * r.accuracy:.1f}"]
        for name, r in reports.items()
    ]
    print_table(["Held out", "Choices", "Untrained ranker", "Trained"], rows)


if __name__ == "__main__":
    typer.run(main)
