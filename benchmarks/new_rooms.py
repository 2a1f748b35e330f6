"""How much of a trained ranker's gain carries over to rooms that it was not trained in."""

from dataclasses import replace
from pathlib import Path

import typer

from benchmarks.tables import print_table
from planner.domain_file import load_domain
from planner.verbalizer import Verbalizer
from ranker.feedback import read_choices
from ranker.habits import room_of
from ranker.training import train


def main(feedback: list[Path]) -> None:
    verbalizer = Verbalizer(load_domain())
    choices = [c for path in feedback for c in read_choices(path, verbalizer) if c.state.complete]
    by_room = [replace(choice, episode=room_of(choice.state)) for choice in choices]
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
